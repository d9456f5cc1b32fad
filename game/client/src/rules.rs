//! Wishfall, as the netcode sees it.

use std::sync::{Arc, LazyLock};
use wishfall_content::{BrokenFile, Content};
use wishfall_netcode::{Game, Seat, Tick};
use wishfall_sim::{Bag, Event, Hero, Input, Progress, State};

/// Three quarters of the speed.
const SLOWER_TICK: f32 = 4.0 / 3.0;

#[derive(Clone)]
pub struct Rules {
    pub content: Arc<Content>,
    /// A tick that this peer plays wrongly on purpose, to show how a desync is mended.
    pub planted_desync: Option<Tick>,
}

impl Rules {
    pub fn new(content: Arc<Content>) -> Self {
        Self { content, planted_desync: None }
    }

    /// A new game, from the start or in a room, with some relics.
    pub fn new_game(&self, room: Option<&str>, bag: Bag) -> Result<State, String> {
        let world = &self.content.world;
        let Some(name) = room else { return Ok(State::visiting(world, world.start.room, bag)) };
        let room = self.content.room_named(name).ok_or_else(|| {
            let names: Vec<_> =
                world.rooms.iter().take(12).map(|room| room.name.as_str()).collect();
            format!("There is no room called {name:?}; try one of {}.", names.join(", "))
        })?;
        let state = State::visiting(world, room, bag);
        let is_there = state.is_running(room);
        is_there
            .then_some(state)
            .ok_or(format!("{name:?} has no lantern or floor to start at; add one."))
    }

    /// A new game begun again with other progress, which its room is then set out by.
    pub fn begun_with(&self, fresh: &State, progress: Progress) -> State {
        let world = &self.content.world;
        let mut state = State::resume(world, progress);
        // Progress knows only of lanterns, and the room may have none.
        if state.pip.room != fresh.pip.room {
            for hero in Hero::BOTH {
                state.stand(world, hero, fresh[hero].body.at);
            }
        }
        state
    }

    pub fn hero_in(seat: Seat) -> Hero {
        Hero::BOTH[seat.index()]
    }
}

impl Game for Rules {
    type State = State;
    type Input = Input;
    type Event = Event;

    fn fingerprint(&self) -> u64 {
        self.content.fingerprint()
    }

    fn version(&self) -> u64 {
        static OF_THE_BUILT_IN_WORLD: LazyLock<u64> =
            LazyLock::new(|| Content::built_in().map_or(0, |content| content.fingerprint()));
        if self.content.source.is_some() { *OF_THE_BUILT_IN_WORLD } else { self.fingerprint() }
    }

    fn levels(&self) -> Vec<u8> {
        self.content.pack()
    }

    fn with_levels(&self, packed: &[u8]) -> Result<Self, String> {
        let content = Content::unpack(packed)
            .map_err(|BrokenFile { file, problem }| format!("{file}: {problem}"))?;
        Ok(Self { content: Arc::new(content), ..self.clone() })
    }

    fn step(&self, state: &mut State, inputs: [Input; 2], announce: impl FnMut(Event)) {
        self.content.step(state, inputs).iter().copied().for_each(announce);
        if self.planted_desync == Some(state.tick) {
            state.coins ^= 1;
        }
    }

    fn tick_length(state: &State) -> f32 {
        if state.is_slowed() { SLOWER_TICK } else { 1.0 }
    }

    fn tick(state: &State) -> Tick {
        state.tick
    }

    fn check(&self, state: &State) -> Result<(), String> {
        self.content.check(state).map_err(|impossible| impossible.to_string())
    }

    fn is_same_event(first: &Event, second: &Event) -> bool {
        (first.source, first.kind) == (second.source, second.kind)
    }
}
