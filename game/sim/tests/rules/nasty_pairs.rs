//! Random play in rooms so small that blocks, doorways, carts, kegs and bodies keep meeting.

use crate::play::Play;
use crate::properties::{armed, mash};
use wishfall_sim::{Behaviour, Entity, EventKind, Hero, Input, MAX_ENTITIES, Relic, State, World};

pub const WORKSHOP: &str = "
    ###..#####..############
    ......o.........i.......
    ..]......::.......(.....
    .........::...E.........
    ..#.-.........n..v..@@..
    ......M........h....@@..
    .........#..#......<....
    ..L.T.Xk..fB...u.b.a....
    ####~~###...######-#####
    ####~~..>...............
    ####~~....=..V.T.D..X...
    ########################
    ########################
    ########################";

/// Three rooms, with a cart and crates near both edges.
const SIDINGS: &str = "
    ..........|....|..........
    ..........|....|..........
    ..........|....|.....#....
    ..........|....|..........
    ..L.T.X.k.|.X..|.T..k..::.
    ##########|####|##########";

/// What `State::check` does not ask: that things are out of the walls, and that none has gone.
fn fault(world: &World, state: &State) -> Option<String> {
    let name = |thing: &Entity| &world[thing.kind].name;
    let is_walled_in = |thing: &&Entity| {
        let (behaviour, area) = (&world[thing.kind].behaviour, thing.area(world));
        let mut doors = state.things_in(thing.room).filter_map(|door| door.door_leaf(world));
        (behaviour.is_portable() || behaviour.is_liftable())
            && (state.ground(world, thing.room).is_solid_in(area)
                || (behaviour.is_portable() && doors.any(|door| door.overlaps(area))))
    };
    let walled_in =
        state.live_entities().find(is_walled_in).map(|it| format!("a {} is in a wall", name(it)));
    let lost = state.running_rooms().find_map(|room| {
        let placed = (0..).zip(&world[room].placements);
        let mut kept =
            placed.filter(|(_, it)| !matches!(world[it.kind].behaviour, Behaviour::Foe(_)));
        let (_, lost) = kept.find(|&(index, placed)| {
            let id = wishfall_sim::PlacementId { room, index };
            !state.live_entities().any(|it| it.kind == placed.kind && it.placement_id() == id)
        })?;
        Some(format!("a {} is lost", world[lost.kind].name))
    });
    state.check(world).err().map(|fault| fault.to_string()).or(walled_in).or(lost)
}

/// Returns all that was heard.
fn mash_with(drawing: &str, relics: [Relic; 2], before_tick: fn(&mut Play)) -> Vec<EventKind> {
    let mut heard = Vec::new();
    for seed in 0..24 {
        let (mut play, mut inputs) = (armed("0.42", drawing), mash(seed));
        play.take(relics[0]).take(relics[1]);
        for tick in 0..2500 {
            // Every third game also goes through the other relics.
            let [pip, gable] = inputs().map(|it| if seed % 3 == 0 { it } else { it - Input::NEXT });
            before_tick(&mut play);
            play.both(pip, gable, 1);
            let fault = fault(&play.world, &play.state);
            assert_eq!(fault, None, "seed {seed}, tick {tick}");
        }
        heard.append(&mut play.heard);
    }
    heard
}

fn assert_heard(heard: &[EventKind], kinds: &[EventKind]) {
    kinds.iter().for_each(|kind| assert!(heard.contains(kind), "never {kind:?}"));
}

#[test]
fn blocks_and_doorways_leave_nothing_in_a_wall_doubled_or_lost() {
    for drawing in [WORKSHOP, SIDINGS] {
        let heard = mash_with(drawing, [Relic::MasonsPick, Relic::DoorQuill], |_| {});
        assert_heard(&heard, &[EventKind::BlockSet, EventKind::DoorwayLeft, EventKind::Boarded]);
    }
}

#[test]
fn nor_do_the_lodestone_and_blasts() {
    for drawing in [WORKSHOP, SIDINGS] {
        let heard = [Relic::Lodestone, Relic::EmberInk]
            .map(|it| mash_with(drawing, [Relic::MasonsPick, it], |_| {}));
        assert_heard(&heard.concat(), &[EventKind::Flung, EventKind::KegBurst]);
    }
}

#[test]
fn nor_does_a_full_pool() {
    fn fill(play: &mut Play) {
        let coin = wishfall_sim::KindId::named(&play.world.kinds, "coin").unwrap();
        let (room, mut loot) = (play.state[Hero::Pip].room, play.state.entities[MAX_ENTITIES - 1]);
        loot.body = wishfall_sim::Body::resting_at(play.world[room].bounds().centre());
        (loot.kind, loot.room, loot.status) = (coin, room, wishfall_sim::Status::LIVE);
        (loot.health, loot.frozen) = (0, Default::default());
        while play.state.spawn(loot).is_some() {}
    }
    let heard = mash_with(SIDINGS, [Relic::MasonsPick, Relic::DoorQuill], fill);
    assert_heard(&heard, &[EventKind::BlockSet, EventKind::DoorwayLeft]);
}
