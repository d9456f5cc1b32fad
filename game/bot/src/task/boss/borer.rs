//! How to beat the Deep Borer.

use crate::sight;
use crate::task::{Goal, Load, Needs, Scene};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Behaviour, Condition, Entity, Hero, Mood, Phase, Point, Relic, TILE};

/// It heeds nothing just after a crash, and a keg takes a moment to arrive.
const SETTLED: u16 = 45;

impl Scene<'_> {
    pub(super) fn part_against_borer(self, boss: &Entity, hero: Hero) -> Needs {
        let (id, is_stalled) = (boss.placement_id(), boss.mood() == Mood::Stunned);
        match (hero, boss.phase(self.world).unwrap_or(Phase::One), is_stalled) {
            (Pip, Phase::One, false) => self.block_its_way(boss),
            (Pip, Phase::Two, false) => self.beat(Pip, id, Some(Relic::EchoEars)),
            (Pip, Phase::Three, _) => self.ram(boss, is_stalled),
            (Gable, Phase::One, _) => self.fling_a_keg(boss, is_stalled),
            (Gable, Phase::Two, true) => self.beat(Gable, id, Some(Relic::EmberInk)),
            (Gable, Phase::Two, false) => {
                self.ensure(Gable, Goal::Release).or_else(|_| self.lodestone_free())
            }
            (Gable, Phase::Three, false) => {
                let is_waiting = boss.mood() == Mood::Hunting && boss.timer.0 >= SETTLED;
                self.fling_a_keg(boss, is_waiting)
            }
            (_, _, true) => Ok(()),
        }
    }

    /// She sets a block between herself and it, and waits behind that.
    fn block_its_way(self, boss: &Entity) -> Needs {
        let (gallery, at) = (boss.placement(self.world).area, boss.body.at);
        if let Some(block) = sight::blocks(self.world, self.state).next() {
            let behind = 2 * TILE * (block.body.at.x - at.x).signum();
            let place = Point::new(block.body.at.x + behind, gallery.bottom);
            return self.ensure(Pip, self.walk(Pip, place, TILE / 2).goal);
        }
        let places =
            (4..gallery.width() / TILE - 4).map(|column| gallery.left + column * TILE + TILE / 2);
        let clear = places.filter(|x| (x - at.x).abs() >= 6 * TILE);
        let x = clear.min_by_key(|x| (x - self.state.pip.body.at.x).abs()).unwrap_or(at.x);
        self.unladen(Pip)?;
        self.armed(Relic::MasonsPick)
            .and(self.ensure(Pip, Goal::Build(Point::new(x, gallery.bottom))))
    }

    /// He has one ready, and flings it when `is_time`.
    fn fling_a_keg(self, boss: &Entity, is_time: bool) -> Needs {
        let kegs =
            || self.state.things_in(boss.room).filter(|it| self.world[it.kind].behaviour.is_keg());
        if kegs().any(|keg| keg.is_on() || (keg.is_airborne() && !keg.is_held())) {
            return Ok(());
        }
        let gap =
            |keg: &&Entity| (!keg.is_held(), keg.body.at.distance_to(self.state.gable.body.at));
        let Some(keg) = kegs().filter(|keg| !keg.is_spent()).min_by_key(gap) else { return Ok(()) };
        let load = Load::Placed(keg.placement_id());
        self.wielding(load)?;
        if is_time { self.beat(Gable, boss.placement_id(), Some(Relic::Lodestone)) } else { Ok(()) }
    }

    /// She waits in the cart where it was placed, which is outside the gallery.
    fn ram(self, boss: &Entity, is_stalled: bool) -> Needs {
        let mut things = self.state.things_in(boss.room);
        let Some(cart) = things.find(|it| self.world[it.kind].behaviour == Behaviour::Cart) else {
            return Ok(());
        };
        if !self.state.pip.is(Condition::SEATED) {
            return self.unladen(Pip).and(self.ensure(Pip, Goal::Board(cart.placement_id())));
        }
        let to = cart.placement(self.world).area.feet();
        let has_a_run_up = (boss.body.at.x - cart.body.at.x).abs() >= 6 * TILE;
        match is_stalled && has_a_run_up {
            true => self.ensure(Pip, Goal::Ram { boss: boss.placement_id(), health: boss.health }),
            false => self.ensure(Pip, Goal::Ride { to, stops: true }),
        }
    }
}
