//! What comes before a route's next step: a partner to get back, a foe to beat, a place to return to.

use crate::sight::{self, is_at_rest, plate_under};
use crate::task::{Goal, Scene, Task};
use wishfall_sim::{
    Behaviour, Condition, Entity, Hero, Mind, Mood, PlacementId, State, TILE, World,
};

/// A foe is fought once it is this near to either hero: one that hunts, and one that does not.
const HUNTER_WITHIN: i32 = 7 * TILE;
const IDLER_WITHIN: i32 = 2 * TILE;

#[derive(Default)]
pub(super) struct Errands {
    /// For a hero who was left somewhere on purpose, the way back there.
    posts: [Option<Task>; 2],
    /// Foes that a hero has found no way to hit.
    shunned: Vec<(Hero, PlacementId)>,
}

impl Errands {
    /// A spirit comes back, or else a downed hero is revived.
    pub fn rescue(world: &World, state: &State) -> Option<Task> {
        let scene = Scene { world, state };
        let return_to_life = Hero::BOTH.into_iter().find_map(|hero| scene.come_back(hero).err());
        let down = Hero::BOTH.into_iter().find(|&hero| state[hero].is(Condition::DOWNED));
        return_to_life.or(down.map(|down| Task { hero: down.partner(), goal: Goal::Revive }))
    }

    /// Notes a step's last task. A plate is a post, and so is any place from which Gable may be
    /// called away to fight.
    pub fn post(&mut self, world: &World, state: &State, task: Task, is_wary: bool) {
        let is_gables_place = task.hero == Hero::Gable
            && matches!(task.goal, Goal::Rest { slack, .. } if slack < TILE);
        let is_a_post = matches!(task.goal, Goal::Rest { .. })
            && !state[task.hero].is(Condition::CARRYING)
            && ((is_wary && is_gables_place) || plate_under(world, state, task.hero).is_some());
        self.posts[task.hero.index()] = is_a_post.then_some(task);
    }

    /// Frees whoever `task` is about to move.
    pub fn relieve(&mut self, task: Task) {
        if !matches!(task.goal, Goal::AwaitSeal(_)) {
            self.posts[task.hero.index()] = None;
        }
        if task.moves_the_partner() {
            self.posts = [None; 2];
        }
    }

    /// For a hero who has been knocked or drawn away from their post while `task` is due.
    pub fn way_back(&self, state: &State, task: Task) -> Option<Task> {
        let is_left = |post: &Task| matches!(post.goal, Goal::Rest { at, .. } if state[post.hero].body.at.distance_to(at) > TILE);
        let is_on_the_way = self.posts.contains(&Some(task));
        self.posts.into_iter().flatten().find(is_left).filter(|_| !is_on_the_way)
    }

    /// Gable fights if he can, since he flies. Nobody is stopped in the middle of a jump or a carry.
    pub fn skirmish(&self, world: &World, state: &State, sweeps: bool) -> Option<Task> {
        let is_settled = |hero: Hero| match state[hero].is(Condition::CARRYING) {
            _ if state.is_spirit(world, hero) => true,
            true => false,
            false => hero == Hero::Gable || state.pip.is_on_a_floor() || is_at_rest(state, hero),
        };
        let is_down = |hero: Hero| state[hero].is(Condition::DOWNED);
        if Hero::BOTH.into_iter().any(|hero| is_down(hero) || !is_settled(hero)) {
            return None;
        }
        let scene = Scene { world, state };
        let fights = |hero: Hero| {
            let foes = sight::foes(state).filter(|foe| {
                foe.room == state[hero].room
                    && ((sweeps && !is_a_wheel(world, foe)) || is_a_threat(state, hero, foe))
                    && !self.shunned.contains(&(hero, foe.placement_id()))
                    && scene.is_fair_game(hero, foe)
            });
            let nearest = foes.min_by_key(|foe| foe.body.at.distance_to(state[hero].body.at))?;
            scene.strike(hero, nearest).err()
        };
        let is_able = |hero: Hero| state.is_up(world, hero) && state[hero].has_hands();
        let by_gable = is_able(Hero::Gable).then(|| fights(Hero::Gable)).flatten();
        by_gable.or_else(|| (is_able(Hero::Pip) && !sweeps).then(|| fights(Hero::Pip)).flatten())
    }

    pub fn is_called_off(state: &State, skirmish: Task) -> bool {
        let has_gone =
            matches!(skirmish.goal, Goal::Hurt { foe, .. } if !state.is_running(foe.room));

        has_gone || state[skirmish.hero.partner()].is(Condition::DOWNED)
    }

    pub fn give_up(&mut self, skirmish: Option<Task>) {
        if let Some(Task { hero, goal: Goal::Hurt { foe, .. } }) = skirmish {
            self.shunned.push((hero, foe));
        }
    }
}

/// It keeps to its round, so it is cheaper to pass than to beat.
fn is_a_wheel(world: &World, foe: &Entity) -> bool {
    matches!(&world[foe.kind].behaviour, Behaviour::Foe(it) if matches!(it.mind, Mind::Wheel(_)))
}

/// Gable also guards Pip.
fn is_a_threat(state: &State, hero: Hero, foe: &Entity) -> bool {
    let within = if foe.mood() == Mood::Calm { IDLER_WITHIN } else { HUNTER_WITHIN };
    [hero, Hero::Pip].iter().any(|&ward| foe.body.at.distance_to(state[ward].body.at) <= within)
}
