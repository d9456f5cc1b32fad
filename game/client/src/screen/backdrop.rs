//! What goes on behind the menus: the heroes play through the first room by themselves.

use crate::app::Devices;
use crate::stage::{Moment, Stage};
use crate::view::place_of;
use wishfall_bot::{Budget, Route, RouteFollower};
use wishfall_sim::{Hero, State, World, step};

const RESTING_TICKS: u32 = 150;
const CLEAR_OF_THE_MENU: f32 = 150.0;

pub struct Backdrop {
    stage: Stage,
    state: State,
    follower: RouteFollower,
    ticks_due: f32,
}

impl Backdrop {
    pub fn new(world: &World) -> Self {
        Self {
            stage: Stage::silent(CLEAR_OF_THE_MENU),
            state: State::new(world, world.start),
            follower: follower(world),
            ticks_due: 1.0,
        }
    }

    pub fn draw(&mut self, devices: &mut Devices, seconds: f32) {
        let world = &devices.content.world;
        if self.state.pip.room != world.start.room {
            (self.state, self.follower) = (State::new(world, world.start), follower(world));
        }
        let mut events = Vec::new();
        self.ticks_due += seconds * 60.0;
        while self.ticks_due >= 1.0 {
            self.ticks_due -= 1.0;
            let rests = self.state.tick < RESTING_TICKS || devices.settings.now.reduced_motion;
            let inputs = Hero::BOTH.map(|hero| {
                if rests {
                    Default::default()
                } else {
                    self.follower.input(world, &self.state, hero)
                }
            });
            events.extend_from_slice(&step(world, &mut self.state, inputs));
        }
        let heroes = Hero::BOTH.map(|hero| place_of(self.state[hero].body.at));
        self.stage.draw(
            devices,
            &Moment { state: self.state, heroes, hero: Some(Hero::Pip), events },
            seconds,
        );
    }
}

fn follower(world: &World) -> RouteFollower {
    RouteFollower::new(Route::built_in(world), Budget::FRAME)
}
