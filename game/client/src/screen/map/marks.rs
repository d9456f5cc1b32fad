//! What the map marks in a room: ways on, gates that are still shut, and things that were missed.

use crate::art::{Art, Sprite};
use crate::view::place_of;
use crate::village::{Quest, Standing, badge};
use macroquad::math::Vec2;
use wishfall_sim::{
    Bag, Behaviour, Guild, Leads, Piece, Placement, PlacementId, Point, Rect, Relic, Role, RoomId,
    State, TILE, Terrain, World,
};

/// From the least to the most important, which is drawn on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    Gate,
    Lever,
    Lock,
    Vines,
    Cracked,
    Rubble,
    Slag,
    Brazier,
    Board,
    Shop,
    Lamplighters,
    Magpies,
    Lantern,
    Chest,
    Unexplored,
    Entrance,
    Doorway,
    Passage,
    Seal,
    Home,
    Mission,
    Due,
    Star,
    Relic,
    Boss,
}

impl Mark {
    pub fn icon(self, art: &Art) -> Sprite<'_> {
        let sheet = match self {
            Self::Slag | Self::Doorway => "later_marks",
            Self::Board
            | Self::Shop
            | Self::Lamplighters
            | Self::Magpies
            | Self::Passage
            | Self::Seal
            | Self::Mission
            | Self::Due => return badge(art, self.icon_and_name().0),
            _ => "map",
        };
        art.animation(sheet, self.icon_and_name().0).frame(0)
    }

    /// Whether it is a gate to which the bag holds the key.
    pub fn yields_to(self, bag: Bag) -> bool {
        bag.has(match self {
            Self::Vines => Relic::InkSword,
            Self::Cracked => Relic::DrillBracers,
            Self::Rubble => Relic::MasonsPick,
            Self::Slag | Self::Brazier => Relic::EmberInk,
            _ => return false,
        })
    }

    /// Its row of its sheet, and its words in the legend.
    pub fn icon_and_name(self) -> (&'static str, &'static str) {
        match self {
            Self::Gate => ("gate", "Shut gate"),
            Self::Lever => ("lever", "Lever"),
            Self::Lock => ("lock", "Lock"),
            Self::Vines => ("vines", "Vines"),
            Self::Cracked => ("cracked", "Cracked rock"),
            Self::Rubble => ("rubble", "Rubble"),
            Self::Slag => ("slag", "Slag"),
            Self::Doorway => ("doorway", "Drawn door"),
            Self::Brazier => ("brazier", "Cold brazier"),
            Self::Chest => ("chest", "Unopened chest"),
            Self::Unexplored => ("unexplored", "Unexplored"),
            Self::Entrance => ("entrance", "Entrance"),
            Self::Lantern => ("lantern", "Lantern"),
            Self::Home => ("home", "Last lantern"),
            Self::Star => ("star", "The star"),
            Self::Relic => ("relic", "Relic"),
            Self::Board => ("board", "Noticeboard"),
            Self::Shop => ("shop", "Shop"),
            Self::Lamplighters => ("lamplighters", "Lamplighters"),
            Self::Magpies => ("magpies", "Magpies"),
            Self::Passage => ("hollow", "Way down"),
            Self::Seal => ("seal", "Unlit seal"),
            Self::Mission => ("offered", "New mission"),
            Self::Due => ("due", "Waiting for you"),
            Self::Boss => ("boss", "Boss"),
        }
    }

    /// The rest would bury the rooms when the whole world is shown.
    pub fn is_landmark(self) -> bool {
        self >= Self::Chest
    }
}

/// Marks of one kind that are nearer than this, in the world's pixels, would hide each other.
const CROWDED: f32 = 6.0 * TILE as f32;
/// The height of a mark, at the nearest zoom.
const OVER_A_SIGN: f32 = 3.0 * TILE as f32;

pub(super) fn in_room(world: &World, state: &State, id: RoomId) -> Vec<(Mark, Vec2)> {
    let room = &world[id];
    let things = (0..).zip(&room.placements).filter_map(|(index, placed)| {
        Some((for_thing(world, state, PlacementId { room: id, index })?, placed.area.centre()))
    });
    let pieces = room
        .pieces
        .iter()
        .filter_map(|piece| Some((for_piece(state, &room.pieces, piece)?, piece.area.centre())));
    let all = things
        .chain(pieces)
        .chain(ways_to_the_unknown(world, state, id).map(|at| (Mark::Unexplored, at)));
    let mut marks: Vec<(Mark, Vec2)> = Vec::new();
    for (mark, at) in all.map(|(mark, at)| (mark, place_of(at))) {
        if !marks.iter().any(|other| other.0 == mark && other.1.distance(at) < CROWDED) {
            marks.push((mark, at));
        }
    }
    marks
}

/// Where people live, and who of them has business with the heroes.
pub(super) fn of_people(world: &World, state: &State, rooms: &[RoomId]) -> Vec<(Mark, Vec2)> {
    let (quests, chapter) = (Quest::known(world, state), state.chapter(world));
    let all = rooms.iter().flat_map(|&room| &world[room].placements);
    let mut marks = Vec::new();
    for placed in all.filter(|placed| placed.chapters.contains(&chapter)) {
        let (kind, mut at) = (&world[placed.kind], place_of(placed.area.centre()));
        let trade = match (&kind.behaviour, kind.guild) {
            (Behaviour::Noticeboard, _) => Some(Mark::Board),
            (Behaviour::Person { role: Role::Merchant, .. }, _) => Some(Mark::Shop),
            (Behaviour::Person { role: Role::Warden, .. }, Some(Guild::Magpies)) => {
                Some(Mark::Magpies)
            }
            (Behaviour::Person { role: Role::Warden, .. }, _) => Some(Mark::Lamplighters),
            _ => None,
        };
        if let Some(trade) = trade {
            marks.push((trade, at));
            at.y -= OVER_A_SIGN;
        }
        let quest = quests.iter().find(|quest| quest.who_to_see() == Some(placed.kind));
        let is_new = quest.map(|quest| quest.standing == Standing::Offered);
        marks.extend(is_new.map(|is_new| (if is_new { Mark::Mission } else { Mark::Due }, at)));
    }
    marks
}

/// What is left of a heap that has been dug through is no gate.
fn for_piece(state: &State, all: &[Piece], piece: &Piece) -> Option<Mark> {
    let is_dug_nearby = |other: &Piece| {
        let distance = other.area.centre().distance_to(piece.area.centre());
        other.terrain == Terrain::Rubble
            && state.flags.has(other.flag)
            && distance as f32 <= CROWDED
    };
    match piece.terrain {
        _ if state.flags.has(piece.flag) => None,
        Terrain::Rubble => (!all.iter().any(is_dug_nearby)).then_some(Mark::Rubble),
        Terrain::Vines => Some(Mark::Vines),
        Terrain::Slag => Some(Mark::Slag),
        _ => Some(Mark::Cracked),
    }
}

fn for_thing(world: &World, state: &State, id: PlacementId) -> Option<Mark> {
    let placed = &world[id];
    let is_opened = |placed: &Placement| state.flags.has(placed.flag);
    let is_unlocked = || {
        let mut senders = world[id.room].placements.iter().filter(|other| {
            other.signal.0 & placed.signal.0 != 0 && world[other.kind].behaviour.sends()
        });
        if placed.needs_all { senders.all(is_opened) } else { senders.any(is_opened) }
    };
    match &world[placed.kind].behaviour {
        Behaviour::Lantern if state.lantern == id => Some(Mark::Home),
        Behaviour::Lantern => Some(Mark::Lantern),
        Behaviour::Entrance => Some(Mark::Entrance),
        Behaviour::Passage(Leads::Out) => Some(Mark::Entrance),
        Behaviour::Passage(_) => Some(Mark::Passage),
        _ if is_opened(placed) => None,
        Behaviour::Seal => Some(Mark::Seal),
        Behaviour::Chest { owned: true, .. } => None,
        Behaviour::Star | Behaviour::LastStar => Some(Mark::Star),
        Behaviour::Door { .. } if !placed.inverted && !is_unlocked() => Some(Mark::Gate),
        Behaviour::Lever if placed.lasts.is_none() => Some(Mark::Lever),
        Behaviour::Lock { .. } => Some(Mark::Lock),
        Behaviour::Brazier if placed.lasts.is_none() && !placed.signal.is_none() => {
            Some(Mark::Brazier)
        }
        Behaviour::Chest { .. } => Some(Mark::Chest),
        &Behaviour::Relic(relic) if !state.bag.has(relic) => Some(Mark::Relic),
        behaviour => behaviour.is_boss().then_some(Mark::Boss),
    }
}

/// For each unvisited neighbour that the room opens on, a place just beyond the opening.
fn ways_to_the_unknown(world: &World, state: &State, id: RoomId) -> impl Iterator<Item = Point> {
    let (bounds, ground) = (world[id].bounds(), state.ground(world, id));
    let is_passable = move |at| !matches!(ground.at(at), Terrain::Rock | Terrain::Masonry);
    let rim: Vec<_> =
        bounds.grown(TILE).tiles().map(Rect::centre).filter(|&at| !bounds.touches(at)).collect();
    let unknown = world.room_ids().filter(|room| !state.visited.has(room.flag()));
    unknown.filter_map(move |other| {
        let openings = rim.iter().filter_map(|&outside| {
            let inside = bounds.nearest_to(outside);
            let is_corner = inside.x != outside.x && inside.y != outside.y;
            let is_open = world[other].bounds().touches(outside)
                && is_passable(outside)
                && is_passable(inside);
            (is_open && !is_corner).then_some((inside, outside))
        });
        // The lowest is where one walks.
        let (inside, outside) = openings.max_by_key(|(_, outside)| outside.y)?;
        let beyond = |from: i32, to: i32| 3 * TILE * (to - from).signum();
        Some(outside.moved(beyond(inside.x, outside.x), beyond(inside.y, outside.y)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use wishfall_content::Content;

    #[test]
    fn a_mark_goes_once_its_room_is_seen_or_its_thing_is_opened() {
        let world = Content::built_in().unwrap().world;
        let mut state = State::new(&world, world.start);
        let kinds = |state: &State| {
            let marks = world.room_ids().flat_map(|room| in_room(&world, state, room));
            marks.map(|(mark, _)| mark).collect::<std::collections::BTreeSet<_>>()
        };
        let passing = [Mark::Unexplored, Mark::Chest, Mark::Lock, Mark::Star];
        assert!(kinds(&state).is_superset(&passing.into()));

        for id in world.room_ids() {
            state.visited.set(id.flag());
            world[id].placements.iter().for_each(|placed| state.flags.set(placed.flag));
            world[id].pieces.iter().for_each(|piece| state.flags.set(piece.flag));
        }
        let lasting = [Mark::Entrance, Mark::Passage, Mark::Lantern, Mark::Home];
        assert!(kinds(&state).is_subset(&lasting.into()));
    }
}
