//! What a follower does beyond its steps, in little sketched rooms.

use wishfall_bot::Step::{Go, Lantern, Meet, Switch, Wait};
use wishfall_bot::{Budget, Route, RouteFollower, Setback, Step};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Condition, Hero, Point, State, TILE, World, step};

const GATE: &str = "####################
                    ####################
                    ............#.......
                    ............#.......
                    ....................
                    ..L..._.....D...../.
                    ####################
                    ####################
                    ####################";

struct Run {
    world: World,
    state: State,
    follower: RouteFollower,
    setbacks: Vec<Setback>,
}

impl Run {
    fn new(drawing: &str, steps: &[Step], per_tick: Budget) -> Self {
        let world = wishfall_content::sketch(drawing, None).world;
        let route = Route::new(&world, [(world.rooms[0].name.as_str(), steps)]).unwrap();
        let state = State::new(&world, world.start);
        Self { follower: RouteFollower::new(route, per_tick), world, state, setbacks: Vec::new() }
    }

    /// Returns whether `wanted` came about within a minute.
    fn until(&mut self, wanted: impl Fn(&Self) -> bool) -> bool {
        (0..3600).any(|_| {
            let inputs = Hero::BOTH.map(|hero| self.follower.input(&self.world, &self.state, hero));
            step(&self.world, &mut self.state, inputs);
            self.setbacks.extend(self.follower.take_setbacks());
            wanted(self)
        })
    }

    fn finishes(&mut self) -> bool {
        self.until(|run| run.follower.has_finished()) && self.setbacks.is_empty()
    }
}

#[test]
fn a_route_is_finished_whether_or_not_time_passes_during_the_search() {
    for per_tick in [Budget::UNLIMITED, Budget(20)] {
        let steps = [Go(Gable, 6, 5), Switch(Pip, 18, 5), Meet(16, 5)];
        assert!(Run::new(GATE, &steps, per_tick).finishes(), "{per_tick:?}");
    }
}

#[test]
fn a_hero_who_is_knocked_off_a_plate_goes_back_onto_it() {
    let steps = [Go(Gable, 6, 5), Wait(60), Switch(Pip, 18, 5)];
    let mut run = Run::new(GATE, &steps, Budget::UNLIMITED);
    assert!(run.until(|run| run.follower.step() == Some(1)));
    assert!(run.state.stand(&run.world, Gable, Point::new(9 * TILE, 6 * TILE)));
    assert!(run.finishes());
}

#[test]
fn a_downed_partner_is_revived_first() {
    let mut run = Run::new(GATE, &[Go(Gable, 10, 5), Wait(60), Go(Gable, 4, 5)], Budget::UNLIMITED);
    assert!(run.until(|run| run.follower.step() == Some(1)));
    run.state.gable.health = 0;
    run.state.gable.condition.insert(Condition::DOWNED);
    assert!(run.finishes() && run.state.gable.body.at.x / TILE == 4);
}

#[test]
fn a_step_that_sticks_is_reported_and_the_route_is_taken_up_from_the_lantern() {
    let steps = [Lantern(2, 5), Go(Gable, 10, 5), Switch(Pip, 18, 5)];
    let mut run = Run::new(GATE, &steps, Budget::UNLIMITED);
    assert!(run.until(|run| !run.setbacks.is_empty()));
    let report = run.setbacks[0].to_string();
    assert!(
        report.contains("step 3, Switch(Pip, 18, 5)") && report.contains("(11, 5)"),
        "{report}"
    );
    assert!(
        run.until(|run| run.follower.step() == Some(1)) && run.state.gable.body.at.x < 4 * TILE
    );
}

#[test]
fn a_route_that_does_not_fit_the_world_is_refused_with_the_reason() {
    let world = wishfall_content::sketch(GATE, None).world;
    let problem = |room, step| Route::new(&world, [(room, &[step][..])]).err().unwrap();
    let room = world.rooms[0].name.as_str();
    assert!(problem("attic", Wait(1)).contains("\"attic\""));
    assert!(problem(room, Switch(Pip, 3, 5)).contains("the nearest is at (18, 5)"));
    assert!(problem(room, Meet(i32::MAX, 0)).contains("is in no room"));
}
