//! The Mason's Pick: it mines what is in front of Pip, or if nothing is, sets a block there.
//!
//! She owns up to three blocks. Those that are not in the pool are in her satchel, so one cannot be
//! lost or doubled.

use super::Relic;
use crate::thing::{self, Turn};
use crate::weapon::{Answer, Force, Zone};
use crate::{
    Aim, Bag, Behaviour, Body, Condition, Entity, EventKind, Flags, Hero, KindId, Rect, State, TILE,
};
use crate::{Terrain, Tick, World};

pub const MAX_BLOCKS: u16 = 3;

impl State {
    pub fn blocks_in_satchel(&self, world: &World) -> u16 {
        self.blocks.saturating_sub(self.blocks_set_down(world))
    }

    pub(crate) fn blocks_set_down(&self, world: &World) -> u16 {
        self.live_entities().filter(|thing| world[thing.kind].behaviour.is_block()).count() as u16
    }

    /// The square of the tile grid that a swing would mine or fill.
    pub fn pick_target(&self, world: &World, aim: Aim) -> Rect {
        let (body, side) = (self.pip.hitbox(&world.tuning), self.pip.facing());
        let line_before = |at: i32| at - at.rem_euclid(TILE);
        let line_after = |at: i32| -line_before(-at);
        let left = match aim.x {
            1 => line_after(body.right),
            -1 => line_before(body.left) - TILE,
            _ => line_before(body.centre().x + side.min(0)),
        };
        let top = match (aim.x, aim.y) {
            (_, 1) => line_after(body.bottom),
            (0, _) => line_before(body.top) - TILE,
            (_, up) => line_before(body.bottom - TILE / 2) + TILE * i32::from(up),
        };
        Rect { left, top, right: left + TILE, bottom: top + TILE }
    }
}

/// How many she owns, which is why a save need not say. A pick that a game began with, and that was
/// never found, comes with all three.
pub(crate) fn blocks_owned(world: &World, flags: &Flags, bag: Bag) -> u16 {
    let mut things = world.rooms.iter().flat_map(|room| &room.placements);
    let pickup = Behaviour::Relic(Relic::MasonsPick);
    let was_found = things.any(|it| world[it.kind].behaviour == pickup && flags.has(it.flag));
    if bag.has(Relic::MasonsPick) && !was_found { MAX_BLOCKS } else { blocks_mined(world, flags) }
}

fn blocks_mined(world: &World, flags: &Flags) -> u16 {
    let pieces = world.rooms.iter().flat_map(|room| &room.pieces);
    let mined = pieces.filter(|piece| piece.terrain == Terrain::Rubble && flags.has(piece.flag));
    mined.take(MAX_BLOCKS.into()).count() as u16
}

pub(super) fn swing(tick: &mut Tick, aim: Aim) {
    let pick = &tick.world.tuning.relics.pick;
    tick.state.pip.hand.begin(Relic::MasonsPick, aim, pick.lasts);
    tick.announce(Hero::Pip, EventKind::PickSwung);

    let (square, body) = (tick.state.pick_target(tick.world, aim), tick.hitbox(Hero::Pip));
    let mut area = square.grown(-2);
    if aim.y == 0 {
        // From her own place and as tall as she is, so that one swing makes a way to walk through.
        area = area.joined(Rect::around(body.centre(), 0)).joined(Rect { top: body.top, ..area });
    }
    let (room, push) = (tick.state.pip.room, aim.at_speed(pick.push));
    let zone = Zone { room, area, force: Force::Pick, damage: pick.damage, push };
    let was_rubble = tick.state.ground(tick.world, room).has(Terrain::Rubble, area);
    let answer = zone.strike(tick);
    if was_rubble {
        tick.state.blocks = tick.state.blocks.max(blocks_mined(tick.world, &tick.state.flags));
    } else if answer == Answer::Missed && !set_block(tick, square) && !call_blocks_home(tick) {
        tick.announce(Hero::Pip, EventKind::Fumbled);
    }
}

/// It bears nobody until it has landed, or she could climb the air.
fn set_block(tick: &mut Tick, square: Rect) -> bool {
    let (world, room) = (tick.world, tick.state.pip.room);
    let Some(kind) = KindId::named(&world.kinds, &world.tuning.relics.pick.block) else {
        return false;
    };
    let mut block = Entity::loose(kind, room, Body::resting_at(square.feet()));
    block.take_flight();
    let can =
        tick.state.blocks_in_satchel(world) > 0 && tick.state.is_empty_space(world, room, square);
    let slot = can.then(|| thing::add_needed(world, tick.state, block)).flatten();
    slot.map(|slot| Turn { tick, slot }.announce(EventKind::BlockSet)).is_some()
}

/// A swing at the floor under her feet brings them all back.
fn call_blocks_home(tick: &mut Tick) -> bool {
    let pip = &tick.state.pip;
    let is_asked = pip.hand.aim == Aim { x: 0, y: 1 } && pip.is(Condition::GROUNDED);
    let can = is_asked && tick.state.blocks_set_down(tick.world) > 0;
    for room in tick.state.running_rooms().filter(|_| can) {
        thing::each_in(tick, room, |turn| _ = turn.kind().behaviour.is_block().then(|| take(turn)));
    }
    can
}

pub(crate) fn take(turn: &mut Turn) -> Answer {
    turn.announce(EventKind::BlockTaken);
    turn.vanish();
    Answer::Yielded
}
