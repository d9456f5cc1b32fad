//! Everything in a room that is not a hero or a tile. Each behaviour has a file beside this one,
//! or in `foe/`.

mod answers;
mod cart;
mod chest;
mod crates;
mod door;
mod entity;
pub(crate) mod entrance;
mod fire;
mod flight;
mod lantern;
mod lever;
mod lock;
pub(crate) mod loot;
mod mirror;
mod pickup;
mod plate;
mod platform;
mod riders;
mod signal;
mod sky;
mod star;
mod sunflower;
mod turn;
mod waking;

pub(crate) use answers::{grab_within_reach, strike_all};
pub use entity::{Entity, Status};
pub(crate) use fire::use_up_keg;
pub(crate) use signal::Heard;
pub(crate) use turn::Turn;
pub(crate) use waking::{add_needed, put_all_away, put_away, restock, set_out};

use crate::hollow::seal;
use crate::number::ZERO;
use crate::solids::Solids;
use crate::weapon::{Force, Zone, shot};
use crate::{Behaviour, EventKind, Make, RoomId, Sunshine, Tick, Vector, Weather};
use crate::{afterlife, dream, foe, folk};

/// What a room is like as its things begin their turns.
pub(crate) struct Surroundings<'w> {
    pub solids: Solids<'w>,
    pub sunshine: Sunshine<'w>,
    pub weather: Weather<'w>,
}

/// Moves what heroes can stand on, ride or shelter under, before they take their own steps.
pub(crate) fn move_footholds(tick: &mut Tick) {
    for room in tick.state.running_rooms() {
        let heard = Heard::in_room(tick.world, tick.state, room);
        let weather = Weather::of(tick.world, tick.state, room);
        each_in(tick, room, |turn| {
            let kind = turn.kind();
            if kind.sail != ZERO && !kind.behaviour.is_drawn() && !weather.winds.is_empty() {
                sky::be_blown(turn, &weather);
            }
            match kind.behaviour {
                _ if turn.me().is_spent() => {}
                _ if turn.me().is_airborne() => flight::run(turn),
                Behaviour::Platform { crossing, pause } => {
                    platform::run(turn, heard, crossing, pause)
                }
                Behaviour::Crate { make, friction } => crates::slide(turn, make, friction),
                Behaviour::Cart => cart::roll(turn),
                Behaviour::Cloud { .. } => sky::drift(turn, &weather),
                Behaviour::Mirror | Behaviour::SunLamp => platform::shuttle(turn),
                _ => {}
            }
        });
    }
}

pub(crate) fn run_all(tick: &mut Tick) {
    for room in tick.state.running_rooms() {
        let around = Surroundings {
            solids: Solids::of(tick.world, tick.state, room),
            sunshine: Sunshine::of(tick.world, tick.state, room),
            weather: Weather::of(tick.world, tick.state, room),
        };
        let heard = Heard::in_room(tick.world, tick.state, room);
        each_in(tick, room, |turn| run(turn, &around, heard));
        for beam in &around.sunshine.beams {
            let (damage, push) = (tick.world.tuning.harm.sunburn, Vector::default());
            Zone { room, area: beam.area, force: Force::Sun, damage, push }.strike(tick);
        }
    }
}

fn run(turn: &mut Turn, around: &Surroundings, heard: Heard) {
    let Surroundings { solids, sunshine, weather } = around;
    match turn.kind().behaviour {
        Behaviour::Plate { needs_stone } => plate::weigh(turn, needs_stone),
        Behaviour::Door { opening_speed, closing_speed } => {
            door::slide(turn, heard, opening_speed, closing_speed);
        }
        Behaviour::Lock { picking } => lock::pick(turn, picking),
        Behaviour::Pinwheel { spins } => lever::catch_the_wind(turn, weather, spins),
        Behaviour::Lever | Behaviour::Chime { .. } | Behaviour::EchoLedge { .. } => {
            lever::run_down(turn)
        }
        Behaviour::Sunflower => sunflower::bask(turn, sunshine),
        Behaviour::Mirror => mirror::gleam(turn, sunshine),
        Behaviour::SunLamp => sky::switch(turn, heard, [EventKind::BeamLost, EventKind::BeamLit]),
        Behaviour::Wind { .. } => {
            sky::switch(turn, heard, [EventKind::WindFell, EventKind::WindRose])
        }
        Behaviour::Brazier => fire::burn_brazier(turn, weather),
        Behaviour::Fuse => fire::burn_fuse(turn, weather),
        Behaviour::Crate { make: Make::Keg, .. } => fire::burn_keg(turn, solids, weather),
        Behaviour::Chest { ref holds, keeps, .. } => chest::top_up(turn, holds, keeps),
        Behaviour::Loot { worth, fall, bounce, settling } => {
            loot::tumble(turn, solids, fall, bounce);
            loot::be_taken(turn, worth, settling);
        }
        Behaviour::Relic(relic) => pickup::offer(turn, relic),
        Behaviour::Lantern => lantern::tend(turn, solids),
        Behaviour::Star => star::grant_wish(turn),
        Behaviour::LastStar => star::end_the_story(turn),
        Behaviour::Person { pace, .. } | Behaviour::Critter { pace } => folk::go_about(turn, pace),
        Behaviour::Keepsake => pickup::offer_keepsake(turn),
        Behaviour::DreamLedge => dream::show_ledge(turn),
        Behaviour::AfterlifeGate(_) => afterlife::keep_gate(turn),
        Behaviour::Soul(of) => afterlife::offer_soul(turn, of),
        Behaviour::Passage(_) => seal::show_whether_open(turn),
        Behaviour::Seal => seal::listen(turn, heard),
        Behaviour::Foe(ref foe) => foe::act(turn, around, foe),
        Behaviour::Shot { speed, lasts, .. } => shot::fly(turn, around, speed, lasts),
        Behaviour::Crate { .. }
        | Behaviour::Cart
        | Behaviour::Bunker
        | Behaviour::Cloud { .. }
        | Behaviour::Platform { .. }
        | Behaviour::Noticeboard
        | Behaviour::Readable
        | Behaviour::Dreamcap
        | Behaviour::Boon(_)
        | Behaviour::Entrance => {}
    }
}

pub(crate) fn each_in(tick: &mut Tick, room: RoomId, mut act: impl FnMut(&mut Turn)) {
    for slot in 0..tick.state.slots().len() {
        let thing = &tick.state.entities[slot];
        if thing.is_live() && thing.room == room {
            act(&mut Turn { tick, slot });
        }
    }
}
