//! A game in a sketched room.

use wishfall_sim::{
    Body, Condition, Entity, EventKind, Hero, Input, Point, Relic, State, TILE, World, step,
};

pub const NONE: Input = Input::empty();

pub struct Play {
    pub world: World,
    pub state: State,
    pub heard: Vec<EventKind>,
}

impl Play {
    pub fn indoors(drawing: &str) -> Self {
        Self::of(wishfall_content::sketch(drawing, None).world)
    }

    pub fn in_sun(slope: &str, drawing: &str) -> Self {
        Self::of(wishfall_content::sketch(drawing, Some(slope)).world)
    }

    pub fn of(world: World) -> Self {
        Self { state: State::new(&world, world.start), world, heard: Vec::new() }
    }

    /// Puts a hero's feet at the bottom of a tile of their room.
    pub fn put(mut self, hero: Hero, column: i32, row: i32) -> Self {
        let feet = Point::new(column * TILE + TILE / 2, (row + 1) * TILE);
        self.state[hero].body = Body::resting_at(feet);
        (self.state[hero].floor_y, self.state[hero].fell_from) = (feet.y, feet.y);
        self
    }

    pub fn with(mut self, relic: Relic) -> Self {
        self.take(relic);
        self
    }

    pub fn take(&mut self, relic: Relic) -> &mut Self {
        self.state.bag.add(relic);
        self.state[relic.hero()].hand.select(Some(relic));
        self
    }

    /// The first thing of a kind, if there is one.
    pub fn find(&self, name: &str) -> Option<Entity> {
        self.state.live_entities().find(|thing| self.world[thing.kind].name == name).copied()
    }

    pub fn the(&self, name: &str) -> Entity {
        self.find(name).unwrap_or_else(|| panic!("there is no {name}"))
    }

    /// Holds the buttons until something is heard, and returns how many ticks that took.
    pub fn until(&mut self, kind: EventKind, [pip, gable]: [Input; 2]) -> u32 {
        let before = self.count(kind);
        (1..2000)
            .find(|_| self.both(pip, gable, 1).count(kind) > before)
            .unwrap_or_else(|| panic!("never {kind:?}"))
    }

    pub fn both(&mut self, pip: Input, gable: Input, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.heard.extend(
                step(&self.world, &mut self.state, [pip, gable]).iter().map(|event| event.kind),
            );
        }
        self
    }

    pub fn pip(&mut self, input: Input, ticks: u32) -> &mut Self {
        self.both(input, NONE, ticks)
    }

    pub fn gable(&mut self, input: Input, ticks: u32) -> &mut Self {
        self.both(NONE, input, ticks)
    }

    /// Presses for one tick, and lets go for one.
    pub fn tap(&mut self, hero: Hero, input: impl Into<Input>) -> &mut Self {
        let mut inputs = [NONE; 2];
        inputs[hero.index()] = input.into();
        self.both(inputs[0], inputs[1], 1).wait(1)
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        self.both(NONE, NONE, ticks)
    }

    /// How far above where they began a hero gets, while `input` gives each tick's buttons.
    pub fn peak(&mut self, hero: Hero, ticks: u32, input: impl Fn(u32) -> [Input; 2]) -> i32 {
        let start = self.state[hero].body.at.y;
        let rises = (0..ticks)
            .map(input)
            .map(|[pip, gable]| start - self.both(pip, gable, 1).state[hero].body.at.y);
        rises.max().unwrap()
    }

    pub fn at(&self, hero: Hero) -> Point {
        self.state[hero].body.at
    }

    pub fn column(&self, hero: Hero) -> i32 {
        self.at(hero).x / TILE
    }

    pub fn is(&self, hero: Hero, condition: Condition) -> bool {
        self.state[hero].is(condition)
    }

    pub fn count(&self, kind: EventKind) -> usize {
        self.heard.iter().filter(|&&heard| heard == kind).count()
    }
}

/// A tall, wide, empty hall with the lantern at its left.
pub fn hall() -> Play {
    let air = format!("{}\n", ".".repeat(40)).repeat(20);
    Play::indoors(&format!("{air}..L{}\n{}", ".".repeat(37), "#".repeat(40)))
}
