//! A player, who is the test, and the computer partner.

use wishfall_bot::Companion;
use wishfall_sim::{Bag, Condition, Hero, Input, Point, RoomId, State, TILE, World, step};

pub const NONE: Input = Input::empty();

pub struct Pair {
    pub world: World,
    pub state: State,
    player: Hero,
    pub companion: Companion,
    /// Every condition that the computer's hero has been in.
    pub has_been: Condition,
}

impl Pair {
    pub fn new(player: Hero, bag: Bag, sun: Option<&str>, drawing: &str) -> Self {
        let world = wishfall_content::sketch(drawing, sun).world;
        let state = State::visiting(&world, RoomId(0), bag);
        Self { world, state, player, companion: Companion::default(), has_been: Condition::empty() }
    }

    pub fn indoors(player: Hero, drawing: &str) -> Self {
        Self::new(player, Bag::FULL, None, drawing)
    }

    pub fn put(mut self, hero: Hero, column: i32, row: i32) -> Self {
        let feet = Point::new(column * TILE + TILE / 2, (row + 1) * TILE);
        assert!(self.state.stand(&self.world, hero, feet));
        self
    }

    pub fn hold(&mut self, input: Input, ticks: u32) -> &mut Self {
        let computer = self.player.partner();
        for _ in 0..ticks {
            let mut inputs = [input; 2];
            inputs[computer.index()] = self.companion.input(&self.world, &self.state, computer);
            step(&self.world, &mut self.state, inputs);
            self.has_been |= self.state[computer].condition;
        }
        self
    }

    pub fn wait(&mut self, seconds: u32) -> &mut Self {
        self.hold(NONE, 60 * seconds)
    }

    pub fn ping(&mut self, aim: Input) -> &mut Self {
        self.hold(Input::PING | aim, 1)
    }

    pub fn column(&self, hero: Hero) -> i32 {
        self.state[hero].body.at.x / TILE
    }

    pub fn is_together(&self) -> bool {
        self.state.pip.body.at.distance_to(self.state.gable.body.at) <= 4 * TILE
    }

    pub fn is_on(&self, kind: &str) -> bool {
        self.state.live_entities().any(|thing| self.world[thing.kind].name == kind && thing.is_on())
    }
}
