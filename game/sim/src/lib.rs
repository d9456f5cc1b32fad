//! The rules of Wishfall: [`step`] turns a [`State`] and two [`Input`]s into the next state.
//!
//! The same steps must give the same bytes on every machine, so this crate may not touch floats,
//! clocks, hash order or anything a player sees or hears. It reports what happened as [`Event`]s.
#![no_std]
#![deny(clippy::float_arithmetic, clippy::disallowed_types)]

extern crate alloc;

mod afterlife;
mod body;
mod cover;
mod day;
mod doorway;
mod dream;
mod event;
mod foe;
mod folk;
mod geometry;
mod ground;
mod hero;
mod hollow;
mod input;
mod life;
mod light;
mod number;
mod order;
mod relic;
mod rooms;
mod solids;
mod state;
mod thing;
mod weapon;
mod weather;
mod world;

pub use afterlife::Afterlife;
pub use body::Body;
pub use day::Clock;
pub use doorway::Doorway;
pub use event::{Event, EventKind, Events, Source};
pub use foe::{Mood, Phase};
pub use folk::{Doing, Hours, Role};
pub use geometry::{Direction, Disc, Point, Rect, Size, TILE};
pub use ground::Ground;
pub use hero::{Condition, Hero, HeroState, Ping, recall::AT_A_LANTERN};
pub use hollow::{Boon, Boons, Floor, Hindrance, Hollow, Leads, Run};
pub use input::{Aim, Input};
pub use life::{Character, Deed, Descent, Errand, Feat, Guild, Journal, Life, People, Records};
pub use life::{MAX_MISSIONS, MOST_KARMA, Refusal, Regard, Stage, Ware};
pub use light::{Beam, Light, MAX_OPTICS, Sun, Sunshine};
pub use number::{Fx, Random, Ticks, Vector, percent};
pub use order::Order;
pub use relic::{Act, Bag, Echo, Hand, MAX_BLOCKS, Relic};
pub use solids::{MAX_DOORS, MAX_FOOTHOLDS};
pub use state::{Completion, Flags, Impossible, MAX_ENTITIES, Progress, State, Tally};
pub use thing::{Entity, Status};
pub use weapon::Force;
pub use weather::{Downpour, MAX_AIRS, Shower, Weather, Wind};
pub use world::*;

use input::Buttons;

/// Identifies the rules that this build plays by.
pub const RULES_HASH: &str = env!("RULES_HASH");

/// Plays one tick. `inputs` holds Pip's buttons, then Gable's.
pub fn step(world: &World, state: &mut State, inputs: [Input; 2]) -> Events {
    let buttons = Hero::BOTH.map(|hero| state.read_buttons(world, hero, inputs[hero.index()]));
    let mut tick = Tick { world, state, buttons, events: Events::default() };

    day::pass(&mut tick);
    order::obey(&mut tick);
    hero::recall::return_or_warp(&mut tick);
    hollow::passage::take(&mut tick);
    thing::entrance::go_through(&mut tick);
    hero::stone::follow_the_light(&mut tick);
    hero::carry::lift_and_let_go(&mut tick);
    relic::choose_and_use(&mut tick);
    relic::strike(&mut tick);
    thing::move_footholds(&mut tick);
    hero::seat::ride(&mut tick);
    weather::buffet_heroes(&mut tick);
    hero::move_both(&mut tick);
    hero::carry::bring_along(&mut tick);
    rooms::follow_heroes(&mut tick);
    doorway::let_through(&mut tick);
    hero::footing::step_and_splash(&mut tick);
    hero::health::suffer_falls_and_thorns(&mut tick);
    hero::ping::mark_and_count(&mut tick);
    dream::wear_off(&mut tick);
    thing::run_all(&mut tick);
    hero::health::revive(&mut tick);
    afterlife::pass_and_return(&mut tick);
    afterlife::go_through_gates(&mut tick);

    tick.state.trim_pool();
    tick.state.tick = tick.state.tick.wrapping_add(1);
    tick.events
}

/// What every phase of [`step`] works on.
struct Tick<'a> {
    world: &'a World,
    state: &'a mut State,
    buttons: [Buttons; 2],
    events: Events,
}

impl Tick<'_> {
    fn buttons(&self, hero: Hero) -> Buttons {
        self.buttons[hero.index()]
    }

    fn hitbox(&self, hero: Hero) -> Rect {
        self.state[hero].hitbox(&self.world.tuning)
    }

    fn announce(&mut self, hero: Hero, kind: EventKind) {
        self.announce_amount(hero, kind, 0);
    }

    fn announce_amount(&mut self, hero: Hero, kind: EventKind, amount: u16) {
        let event = Event::new(Source::Hero(hero), kind, self.state[hero].body.at);
        self.events.push(Event { amount, ..event });
    }
}
