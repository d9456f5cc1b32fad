//! The computer partner in the Hollow's real pieces, with a route for the player.

use crate::places::{CONTENT, in_the_hollow};
use std::sync::Arc;
use wishfall_bot::Step::{self, *};
use wishfall_bot::{Budget, Companion, Route, RouteFollower, Tile};
use wishfall_content::Content;
use wishfall_lab::hollow::{Solutions, proof_of};
use wishfall_lab::playthrough::News;
use wishfall_sim::Hero::{self, Gable, Pip};
use wishfall_sim::{Behaviour, Input, Point, RoomId, State, TILE};

struct Pair {
    content: Arc<Content>,
    state: State,
    player: Hero,
    partner: Companion,
}

impl Pair {
    /// Both stand at that tile of a piece. Harm is not what is tested, so neither takes any.
    fn in_piece(piece: &str, player: Hero, tile: Tile) -> Self {
        let proof = proof_of(&CONTENT, &Solutions::built_in().unwrap(), piece, false).unwrap();
        let (content, mut state) = (proof.content, proof.start);
        let bounds = content.world[RoomId(0)].bounds();
        let feet =
            Point::new(bounds.left + tile.0 * TILE + TILE / 2, bounds.top + (tile.1 + 1) * TILE);
        assert!(Hero::BOTH.into_iter().all(|hero| state.stand(&content.world, hero, feet)));
        Self { content, state, player, partner: Companion::default() }
    }

    fn press(&mut self, input: Input) {
        let (world, other) = (&self.content.around(&self.state).world, self.player.partner());
        let mut inputs = [input | Input::UNHURT; 2];
        inputs[other.index()] = self.partner.input(world, &self.state, other) | Input::UNHURT;
        self.content.step(&mut self.state, inputs);
    }

    fn play(&mut self, room: RoomId, step: Step) -> &mut Self {
        let here = self.content.around(&self.state);
        let route = Route::new(&here.world, [(&*here.world[room].name, &[step][..])]).unwrap();
        let route = if self.state.floor().is_some() {
            Route::guided(move |_| route.clone())
        } else {
            route
        };
        let mut follower = RouteFollower::new(route, Budget::UNLIMITED);
        while !follower.has_finished() {
            let input = follower.input(&here.world, &self.state, self.player);
            self.press(input);
            if let Some(setback) = follower.take_setbacks().first() {
                panic!("{setback}\n{}", setback.picture);
            }
        }
        self
    }

    fn act(&mut self, step: Step) -> &mut Self {
        self.play(RoomId(0), step)
    }

    fn ping(&mut self, aim: Input) -> &mut Self {
        self.press(Input::PING | aim);
        self.press(Input::empty());
        self
    }

    fn sees_soon(&mut self, has_happened: impl Fn(&State) -> bool) -> bool {
        (0..20 * 60).any(|_| {
            self.press(Input::empty());
            has_happened(&self.state)
        })
    }

    fn assert_the_seal_lights(&mut self) {
        let seal = self.content.world.first_in(RoomId(0), &Behaviour::Seal).unwrap();
        let flag = self.content.world[seal].flag;
        assert!(self.sees_soon(|state| state.flags.has(flag)));
    }
}

/// The player stops wherever the piece's proof does, and the partner must turn up.
fn places_not_reached(piece: &str, player: Hero) -> Vec<String> {
    let proof = proof_of(&CONTENT, &Solutions::built_in().unwrap(), piece, false).unwrap();
    let mut stops = Vec::new();
    let outcome = proof.run(|news| {
        if let News::Step(.., state) = news {
            stops.extend(state.pip.is_on_a_floor().then_some((state.pip.room, state.pip.body.at)));
        }
    });
    assert!(outcome.unwrap().reached_the_end);
    stops.dedup();
    let content = proof.content;
    let mut pair = Pair {
        content: content.clone(),
        state: proof.start,
        player,
        partner: Companion::default(),
    };
    let misses = stops.into_iter().filter_map(|(room, feet)| {
        let bounds = content.world[room].bounds();
        let (column, row) = ((feet.x - bounds.left) / TILE, (feet.y - 1 - bounds.top) / TILE);
        pair.play(room, Go(player, column, row));
        let is_near =
            |state: &State| state.pip.body.at.distance_to(state.gable.body.at) <= 4 * TILE;
        (!pair.sees_soon(is_near)).then(|| format!("{piece}: {column}, {row} after {player:?}"))
    });
    misses.take(1).collect()
}

#[test]
fn it_follows_either_hero_through_winding_halls() {
    let tries_all = std::env::var("WISHFALL_SEEDS").is_ok();
    let winding = ["hall-a-downward-spiral"];
    let halls = CONTENT
        .piece_names()
        .filter(|it| winding.contains(it) || (tries_all && it.starts_with("hall")));
    let trials = halls.flat_map(|hall| Hero::BOTH.map(|player| places_not_reached(hall, player)));
    assert_eq!(trials.flatten().collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn it_takes_a_boon_once_the_player_has() {
    let (content, state) = (CONTENT.clone(), in_the_hollow(1, 2));
    let mut pair = Pair { content, state, player: Pip, partner: Companion::default() };
    let (world, room) = (&CONTENT.around(&state).world, state.pip.room);
    let mut placed = world[room].placements.iter();
    let boon = placed.find(|it| matches!(world[it.kind].behaviour, Behaviour::Boon(_))).unwrap();
    let (feet, bounds) = (boon.area.feet(), world[room].bounds());
    pair.play(room, Go(Pip, (feet.x - bounds.left) / TILE, (feet.y - 1 - bounds.top) / TILE));
    assert!(!pair.sees_soon(|state| !state.is_owed_a_boon(Gable)));
    pair.press(Input::GRAB);
    assert!(pair.sees_soon(|state| !state.is_owed_a_boon(Gable)));
}

#[test]
fn it_drills_its_way_to_one_plate_of_two_and_holds_it() {
    let mut pair = Pair::in_piece("seal-double-standards", Gable, (17, 12));
    pair.act(Go(Gable, 28, 12)).ping(Input::RIGHT).act(AwaitBroken(30, 12));
    pair.act(Go(Gable, 30, 12)).ping(Input::RIGHT).act(Break(7, 5));
    pair.act(Go(Gable, 4, 6)).assert_the_seal_lights();
}

#[test]
fn it_picks_a_lock_that_is_pinged_through_a_wall() {
    let mut pair = Pair::in_piece("seal-highs-and-lows", Gable, (18, 12));
    pair.act(Break(30, 5)).act(Switch(Gable, 34, 6)).act(Go(Gable, 12, 13));
    pair.ping(Input::LEFT).assert_the_seal_lights();
}

#[test]
fn it_stands_on_the_heavy_plate_to_be_turned_to_stone() {
    let mut pair = Pair::in_piece("seal-statue-of-limitations", Pip, (22, 20));
    pair.act(Go(Pip, 8, 9)).ping(Input::empty()).act(Go(Pip, 22, 20));
    pair.act(Switch(Pip, 25, 18)).act(Go(Pip, 34, 8)).assert_the_seal_lights();
}
