//! A beam leaves a sun lamp, a mirror that any sunlight falls on, or the twin of such a doorway.

use super::Light;
use crate::{Behaviour, Direction, Rect, RoomId, State, World, cover::Cover};
use arrayvec::ArrayVec;

/// The most mirrors and sun lamps that a room may have.
pub const MAX_OPTICS: usize = 14;
const WITH_DOORWAYS: usize = MAX_OPTICS + 2;
const HALF_WIDTH: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beam {
    pub area: Rect,
    pub way: Direction,
}

pub(super) type Beams = ArrayVec<Beam, WITH_DOORWAYS>;

struct Optic {
    /// What catches light. A beam leaves its middle.
    face: Rect,
    way: Direction,
    /// The optic that shines when this one is lit.
    feeds: Option<usize>,
}

pub(super) fn follow<'w>(
    cover: impl Fn() -> Cover<'w>,
    rays: Option<&Light>,
    world: &World,
    state: &State,
    room: RoomId,
) -> Beams {
    let (optics, mut shining) = optics_in(world, state, room);
    let mut beams = Beams::new();
    if optics.is_empty() {
        return beams;
    }
    let in_the_sun = |optic: &&Optic| rays.is_some_and(|rays| rays.shines_into(optic.face));
    shining.extend(optics.iter().filter(in_the_sun).filter_map(|optic| optic.feeds));

    let cover = cover();
    // Each shines at most once, so mirrors that face each other cannot keep this going.
    while let Some(&source) = shining.get(beams.len()) {
        let Optic { face, way, .. } = optics[source];
        let (from, bounds) = (Rect::around(face.centre(), HALF_WIDTH), world[room].bounds());
        let length = cover.clearance(from, way, from.room_in(bounds, way).max(0));
        let struck = (optics.iter().enumerate())
            .filter(|&(other, it)| other != source && it.face.overlaps(from.ahead(way, 0..length)))
            .map(|(_, it)| (from.gap_to(Rect::around(it.face.centre(), 0), way), it.feeds))
            .min_by_key(|&(gap, _)| gap);
        let length = struck.map_or(length, |(gap, _)| gap.clamp(0, length));
        beams.push(Beam { area: from.ahead(way, 0..length), way });
        shining.extend(struck.and_then(|(_, feeds)| feeds).filter(|it| !shining.contains(it)));
    }
    beams
}

/// Also returns those that shine by themselves.
fn optics_in(
    world: &World,
    state: &State,
    room: RoomId,
) -> (ArrayVec<Optic, WITH_DOORWAYS>, ArrayVec<usize, WITH_DOORWAYS>) {
    let (mut optics, mut shining) = (ArrayVec::new(), ArrayVec::new());
    let things = state.things_in(room).filter(|thing| world[thing.kind].behaviour.is_optic());
    for (index, thing) in things.take(MAX_OPTICS).enumerate() {
        let is_mirror = world[thing.kind].behaviour == Behaviour::Mirror;
        let (face, way) = (thing.head(world), thing.pointing(world));
        optics.push(Optic { face, way, feeds: is_mirror.then_some(index) });
        shining.extend((!is_mirror && thing.is_on()).then_some(index));
    }
    if let Some(pair) = state.linked_doorways().filter(|pair| pair.iter().all(|it| it.room == room))
    {
        let first = optics.len();
        for (doorway, twin) in pair.iter().zip([first + 1, first]) {
            optics.push(Optic { face: doorway.area(), way: doorway.way(), feeds: Some(twin) });
        }
    }
    (optics, shining)
}
