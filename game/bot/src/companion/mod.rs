//! The computer partner. It decides what matters most each tick, and a pilot finds the buttons.

mod chore;
mod ferry;
mod order;
mod shade;
mod trail;

use crate::pilot::Pilot;
use crate::search::{Budget, NoWay};
use crate::sight::{self, is_at_rest};
use crate::task::{Goal, Needs, Scene, Task, Travel};
use order::Order;
use trail::{Crumb, Trail};
use wishfall_sim::{Condition, Entity, Floor, Hero, Input, Mood, Point, State, TILE, World};

const THINKING_TICKS: i64 = 120;
const PER_SEARCH: Budget = Budget(THINKING_TICKS * Budget::FRAME.0);
/// A spirit has no trail to follow, far to go and little time.
const AS_A_SPIRIT: Budget = Budget(4 * Budget::FRAME.0);
/// It sets off once the player is this far away, and stops this near.
const LEASH: i32 = 3 * TILE + TILE / 2;
const HEEL: i32 = 2 * TILE;
const FIGHTS_WITHIN: i32 = 5 * TILE;
const BOARDS_WITHIN: i32 = 12 * TILE;
/// How long it leaves alone what it has found no way to do.
const SULK_TICKS: u32 = 150;

/// The floor, and which heroes are in an afterlife.
type Places = (Option<Floor>, [bool; 2]);

pub struct Companion {
    /// The hero, the tick and the places of the last call. Any break in them is a fresh start.
    last_call: Option<(Hero, u32, Places)>,
    order: Order,
    trail: Trail,
    pilot: Pilot,
    /// Where it is walking to, while it follows.
    heading: Option<Point>,
    /// It found no way after the player. Until this tick it makes do with this place.
    making_do: Option<(u32, Point)>,
    shuns_foes_until: u32,
}

impl Default for Companion {
    fn default() -> Self {
        Self {
            last_call: None,
            order: Order::Settle { until: 0 },
            trail: Trail::default(),
            pilot: Pilot::new(Budget::FRAME, PER_SEARCH),
            heading: None,
            making_do: None,
            shuns_foes_until: 0,
        }
    }
}

impl Companion {
    /// The buttons for `hero`, whose partner is the player. Call it once a tick.
    pub fn input(&mut self, world: &World, state: &State, hero: Hero) -> Input {
        let places = (state.floor(), Hero::BOTH.map(|hero| state.is_spirit(world, hero)));
        if self.last_call != Some((hero, state.tick.wrapping_sub(1), places)) {
            *self = Self::default();
            if places.1[hero.index()] {
                self.pilot = Pilot::new(AS_A_SPIRIT, Budget(THINKING_TICKS * AS_A_SPIRIT.0));
            }
        }
        self.last_call = Some((hero, state.tick, places));
        let (scene, me) = (Scene { world, state }, &state[hero]);
        if state.hollow.leaving.is_running() {
            return self.without_a_plan(Input::empty());
        } else if places.1.contains(&true) {
            return self.while_parted(scene, hero);
        }
        self.trail.extend(world, state, hero.partner());
        if self.order.update(scene, hero) || me.held.contains(Input::RECALL) {
            self.making_do = None;
        }

        let has_a_part = matches!(part_in_a_boss_fight(scene, hero), Some(Err(_)));
        let is_steered = state[hero.partner()].held.intersects(ferry::STEERING);
        let is_helpless = me.condition.intersects(Condition::STONE | Condition::DOWNED);
        let is_left_behind = is_helpless && me.room != state[hero.partner()].room;
        let player_recalled = state[hero.partner()].held.contains(Input::RECALL);
        let holds = matches!(self.order, Order::Hold(_));
        let joins_the_player = player_recalled && !holds && lantern_is_nearer(scene, hero);
        if joins_the_player || (is_left_behind && may_recall_unasked(scene, hero)) {
            return self.without_a_plan(Input::RECALL.difference(me.held));
        } else if me.is(Condition::CARRYING) && (is_steered || !has_a_part) {
            return self.without_a_plan(ferry::steer(scene, hero));
        } else if is_helpless || state.is_carried(hero) {
            // A statue is where the player wants it, and a passenger never wriggles free.
            return self.without_a_plan(Input::empty());
        }
        let minds_the_sun =
            hero == Hero::Gable && self.order == Order::Follow && !me.is(Condition::SEATED);
        let is_player_afoot = state.pip.has_hands() && !state.pip.is(Condition::SEATED);
        if let Some(input) = shade::keep_by_the_lantern(scene)
            .filter(|_| minds_the_sun && is_player_afoot && !has_a_part)
        {
            return self.without_a_plan(input);
        }
        match self.most_pressing(scene, hero) {
            Ok(()) if minds_the_sun => self.without_a_plan(shade::keep_to_it(scene)),
            Ok(()) => self.without_a_plan(Input::empty()),
            Err(task) => self.attempt(scene, task),
        }
    }

    fn attempt(&mut self, scene: Scene, task: Task) -> Input {
        task.plain_buttons(scene.world, scene.state).unwrap_or_else(|| {
            let planned = self.pilot.input(scene.world, scene.state, task);
            planned.unwrap_or_else(|no_way| self.give_up(scene, task, no_way))
        })
    }

    /// A spirit earns the way back, and the living hero holds the ground until then.
    fn while_parted(&mut self, scene: Scene, hero: Hero) -> Input {
        let Scene { world, state } = scene;
        let halfway = self.making_do.filter(|&(until, _)| state.tick < until);
        let need = if state.is_spirit(world, hero) {
            let rest = |(_, at)| scene.ensure(hero, stroll(hero, at, TILE));
            halfway.map_or(Ok(()), rest).and_then(|()| {
                self.making_do = None;
                scene.come_back(hero)
            })
        } else if state[hero].has_hands() && state.tick >= self.shuns_foes_until {
            fight(scene, hero)
        } else {
            Ok(())
        };
        match need {
            Ok(()) if hero == Hero::Gable && state.is_up(world, hero) => {
                self.without_a_plan(shade::keep_to_it(scene))
            }
            Ok(()) => self.without_a_plan(Input::empty()),
            Err(task) => self.attempt(scene, task),
        }
    }

    fn without_a_plan(&mut self, input: Input) -> Input {
        self.pilot.forget();
        self.heading = None;
        input
    }

    fn most_pressing(&mut self, scene: Scene, hero: Hero) -> Needs {
        let Scene { world, state } = scene;
        let is_seated = state[hero].is(Condition::SEATED);
        let clearance = sight::clearance_of_blasts(world, state, state[hero].body.at);
        if !is_seated && clearance.is_some_and(|pixels| pixels < FIGHTS_WITHIN) {
            return scene.ensure(hero, Goal::Shelter);
        }
        if let Some((_, at)) = self.making_do.filter(|&(until, _)| state.tick < until) {
            return scene.ensure(hero, stroll(hero, at, TILE));
        }
        let crumb = self.trail.next_for(state, hero);
        if crumb.is_some_and(|crumb| self.trail.ends_with(crumb)) {
            scene.ensure(hero, Goal::Revive)?;
        }
        self.order.carry_out(scene, hero)?;
        if matches!(self.order, Order::Hold(_) | Order::Stay { .. }) {
            return Ok(());
        }
        if let Some(part) = part_in_a_boss_fight(scene, hero) {
            return part;
        }
        match state.cart_of(world, hero.partner()).map(|slot| &state.entities[slot]) {
            // The player drives.
            Some(_) if is_seated => return Ok(()),
            Some(cart) if cart.body.at.distance_to(state[hero].body.at) <= BOARDS_WITHIN => {
                return scene.ensure(hero, Goal::Board(cart.placement_id()));
            }
            _ => scene.alighted(hero)?,
        }
        if state.tick >= self.shuns_foes_until {
            fight(scene, hero)?;
        }
        // The player chooses first, and may ping one for it meanwhile.
        let player = hero.partner();
        if !state.is_owed_a_boon(player) || state[player].room != state[hero].room {
            scene.take_a_boon(hero)?;
        }
        match (self.order, crumb) {
            (Order::Follow, Some(Crumb::Through(passage))) => scene.ensure(hero, passage.goal()),
            (Order::Follow, Some(Crumb::At(at))) => self.follow(scene, hero, at),
            (Order::Follow, None) if may_recall_unasked(scene, hero) => {
                scene.ensure(hero, Goal::Recall)
            }
            _ => Ok(()),
        }
    }

    fn follow(&mut self, scene: Scene, hero: Hero, at: Point) -> Needs {
        let me = &scene.state[hero];
        if hero == Hero::Pip && me.is(Condition::GROUNDED) && !me.is(Condition::SWIMMING) {
            scene.tail(false).and(scene.listening(hero))?;
        }
        // A search is left to finish, or a player on the move would never let one.
        let is_stale = |heading: Point| heading.distance_to(at) > HEEL && !self.pilot.is_thinking();
        // With the Shade Lantern lit she keeps him inside its circle.
        let (leash, heel) = if me.is(Condition::SHADING) { (HEEL, TILE) } else { (LEASH, HEEL) };
        let is_due = me.body.at.distance_to(at) > leash || !is_at_rest(scene.state, hero);
        if self.heading.map_or(is_due, is_stale) {
            self.heading = Some(at);
        }
        self.heading.map_or(Ok(()), |at| scene.ensure(hero, stroll(hero, at, heel)))
    }

    fn give_up(&mut self, scene: Scene, task: Task, no_way: NoWay) -> Input {
        let until = scene.state.tick + SULK_TICKS;
        self.heading = None;
        let is_a_fight = matches!(
            task.goal,
            Goal::Hurt { .. } | Goal::Outwit(_) | Goal::Snuff(_) | Goal::Shelter
        );
        if scene.state.is_spirit(scene.world, task.hero) {
            self.making_do = Some((until + SULK_TICKS, no_way.nearest_rest));
            return Input::empty();
        } else if is_a_fight {
            self.shuns_foes_until = until;
            return Input::empty();
        }
        if self.order != Order::Follow {
            self.order = Order::Settle { until };
        } else if may_recall_unasked(scene, task.hero) {
            return Input::RECALL;
        }
        // It shows how far it can get, but does not jump into a pit for the sake of being nearer.
        let (here, goal) = (scene.state[task.hero].body.at, task.focus(scene.world, scene.state));
        let is_sound = no_way.nearest_rest.y <= here.y.max(goal.y) + TILE;
        self.making_do = Some((until, if is_sound { no_way.nearest_rest } else { here }));
        Input::empty()
    }
}

fn part_in_a_boss_fight(scene: Scene, hero: Hero) -> Option<Needs> {
    let Scene { world, state } = scene;
    let is_awake = |it: &&Entity| world[it.kind].behaviour.is_boss() && it.mood() != Mood::Calm;
    let mut near = sight::foes(state).filter(|foe| foe.room == state[hero].room);
    let boss = near.find(is_awake).filter(|_| state.pip.room == state.gable.room)?;
    scene.part_against(boss.placement_id(), hero)
}

fn stroll(hero: Hero, at: Point, slack: i32) -> Goal {
    Goal::Rest { at, slack, by: if hero == Hero::Gable { Travel::InShade } else { Travel::Freely } }
}

fn fight(scene: Scene, hero: Hero) -> Needs {
    let here = scene.state[hero].body.at;
    // The first, and not the nearest, so that it does not dither between two.
    let threat = sight::foes(scene.state).find(|foe| {
        foe.mood() != Mood::Calm
            && foe.body.at.distance_to(here) <= FIGHTS_WITHIN
            && scene.is_fair_game(hero, foe)
    });
    threat.map_or(Ok(()), |foe| scene.strike(hero, foe))
}

/// Beside the player, a recall would put back the crates that they have moved and the foes that
/// they have beaten.
fn may_recall_unasked(scene: Scene, hero: Hero) -> bool {
    let Scene { world, state } = scene;
    let (player, lantern) = (state[hero.partner()].body.at, world[state.lantern].area.feet());
    let mut placed = world[state.lantern.room].placements.iter();
    let undoes_work = lantern.distance_to(player) <= 5 * TILE
        && placed.any(|placed| world[placed.kind].behaviour.is_restocked());
    lantern_is_nearer(scene, hero) && !undoes_work
}

/// Recalling throws away the way that has been come, so it must bring the two much closer.
fn lantern_is_nearer(Scene { world, state }: Scene, hero: Hero) -> bool {
    let (player, lantern) = (state[hero.partner()].body.at, world[state.lantern].area.feet());
    state.can_recall(world, hero)
        && 2 * lantern.distance_to(player) + 6 * TILE < state[hero].body.at.distance_to(player)
}
