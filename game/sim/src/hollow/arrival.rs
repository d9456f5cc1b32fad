//! Moves the state from one world into another.

use super::{Boons, Floor, Hollow, Surface};
use crate::{
    Bag, Descent, Flags, Hero, HeroState, PlacementId, Random, Relic, State, World, thing,
};
use bytemuck::Zeroable;

/// What a save keeps of a run. It goes on from the start of its floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub floor: Floor,
    /// The tick on which it left the camp.
    pub began: u32,
    pub health: [u16; 2],
    pub boons: [Boons; 2],
    pub flags: Flags,
    pub visited: Flags,
}

impl Run {
    /// The relics of every run, however far the story has got.
    pub const KIT: [Relic; 2] = [Relic::InkSword, Relic::DrillBracers];
}

impl State {
    /// Puts both heroes at the start of `floor`, whose world is `to`, or back on the surface.
    pub fn arrive(&mut self, from: &World, to: &World, floor: Option<Floor>) {
        let health =
            Hero::BOTH.map(|hero| if self.is_up(from, hero) { self[hero].health } else { 0 });
        let was_on_a_run = self.is_on_a_run();
        thing::put_all_away(from, self);
        if self.floor().is_none() {
            self.leave_the_surface();
        }
        let start = match floor {
            Some(floor) => self.enter_floor(to, floor),
            None => self.regain_the_surface(),
        };
        let goes_on = was_on_a_run && self.is_on_a_run();
        let mended = |health: u16| health.saturating_add(to.tuning.life.hollow.stairs_mend);
        self.set_down(to, start, if goes_on { health.map(mended) } else { [u16::MAX; 2] });
    }

    /// Goes on with a saved run, from the surface. `to` is the world of its floor.
    pub fn rejoin_run(&mut self, surface: &World, to: &World, run: Run) {
        self.arrive(surface, to, Some(run.floor));
        thing::put_all_away(to, self);
        (self.hollow.began, self.hollow.boons) = (run.began, run.boons);
        (self.flags, self.visited) = (run.flags, run.visited);
        let at_least = to.tuning.life.afterlife.unearned_health;
        self.set_down(to, to.start, run.health.map(|it| if it == 0 { at_least } else { it }));
    }

    pub(crate) fn run(&self) -> Option<Run> {
        let Hollow { began, boons, .. } = self.hollow;
        // With both out, putting the game down must not be a way of getting up.
        let is_lost = self.pip.out_for.is_running() && self.gable.out_for.is_running();
        let is_over = is_lost || self.hollow.bound() == Some(super::Leads::In);
        let floor = self.floor().filter(|_| self.is_on_a_run() && !is_over)?;
        let health = Hero::BOTH.map(|hero| self[hero].health);
        Some(Run { floor, began, health, boons, flags: self.flags, visited: self.visited })
    }

    fn leave_the_surface(&mut self) {
        let (surface, tick) = (self.surface(), self.tick);
        let gate = self.hollow.leaving.is_running().then_some(self.hollow.surface.came_by);
        self.hollow.surface = Surface { came_by: gate.unwrap_or(surface.lantern), ..surface };
        // Short enough to read out, until the players choose their own.
        self.hollow.seed = Random::seeded(self.id(), tick).below(1_000_000);
        self.hollow.began = tick;
    }

    fn enter_floor(&mut self, world: &World, floor: Floor) -> PlacementId {
        let hollow = &mut self.hollow;
        (hollow.is_inside, hollow.depth) = (1, floor.depth);
        if floor == Floor::CAMP {
            hollow.boons = [Boons::zeroed(); 2];
        } else {
            (hollow.seed, hollow.last) = (floor.seed, Descent::zeroed());
        }
        (self.flags, self.visited) = (Flags::zeroed(), Flags::zeroed());
        (self.lantern, self.bag, self.blocks) = (world.start, Bag::from_iter(Run::KIT), 0);
        world.start
    }

    fn regain_the_surface(&mut self) -> PlacementId {
        let Surface { flags, visited, lantern, came_by, bag, blocks } = self.hollow.surface;
        (self.flags, self.visited, self.lantern) = (flags, visited, lantern);
        (self.bag, self.blocks, self.hollow) = (bag, blocks, Hollow::zeroed());
        came_by
    }

    fn set_down(&mut self, world: &World, start: PlacementId, health: [u16; 2]) {
        (self.hollow.leaving, self.hollow.ticks_here) = Default::default();
        (self.doorways, self.echo) = Zeroable::zeroed();
        for hero in Hero::BOTH {
            let (held, health) =
                (self[hero].held, health[hero.index()].min(self.full_health(hero)));
            self[hero] =
                HeroState { held, health, ..HeroState::beside_lantern(world, start, hero) };
        }
        self.begin_in_room(world);
    }
}
