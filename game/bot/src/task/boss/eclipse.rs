//! How to beat the Eclipse.

use crate::task::{Goal, Needs, Scene, vantage};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Behaviour, Condition, Direction, Doorway, Entity, Hero, Mood, Phase, Point};
use wishfall_sim::{Relic, TILE};

impl Scene<'_> {
    pub(super) fn part_against_eclipse(self, boss: &Entity, hero: Hero) -> Needs {
        let (id, is_pinned) = (boss.placement_id(), boss.mood() == Mood::Stunned);
        let Some(station) = boss.station(self.world) else { return Ok(()) };
        match (hero, boss.phase(self.world).unwrap_or(Phase::One), is_pinned) {
            (Pip, Phase::One, false) => self.turn_mirrors(boss, station),
            (Gable, Phase::One, false) => {
                self.armed(Relic::InkSword).and(self.keep_aside(Gable, boss, station))
            }
            (Gable, Phase::One | Phase::Two, true) => self.beat(Gable, id, Some(Relic::InkSword)),
            (_, Phase::Two, false) => self.snuff(hero, boss),
            (Pip, Phase::Three, false) => self.shade(true),
            (Gable, Phase::Three, false) => self.bring_the_beam(boss, station),
            (Pip, Phase::Three, true) => self.beat(Pip, id, Some(Relic::DrillBracers)),
            (_, _, true) => Ok(()),
        }
    }

    /// The one under it points up, and the one under the sun lamp points at that.
    fn turn_mirrors(self, boss: &Entity, station: Point) -> Needs {
        let mirror_under = |x: i32| {
            let things = self.state.things_in(boss.room);
            let mirrors = things.filter(|it| self.world[it.kind].behaviour == Behaviour::Mirror);
            mirrors.min_by_key(|it| (it.body.at.x - x).abs()).map(Entity::placement_id)
        };
        let middle = boss.placement(self.world).area.centre().x;
        self.unladen(Pip)?;
        self.shade(false)?;
        [(station.x, Direction::Up), (middle, sideways(middle, station.x))]
            .into_iter()
            .try_for_each(|(x, way)| {
                mirror_under(x).map_or(Ok(()), |mirror| {
                    self.ensure(Pip, Goal::Turn { mirror, way, from_afar: false })
                })
            })
    }

    /// At the end of the hall that is on the same side as `side`, clear of beams and the blaze.
    fn keep_aside(self, hero: Hero, boss: &Entity, side: Point) -> Needs {
        let hall = boss.placement(self.world).area;
        let x =
            hall.centre().x + (hall.width() / 2 - 2 * TILE) * (side.x - hall.centre().x).signum();
        self.unladen(hero)?;
        self.ensure(hero, self.walk(hero, Point::new(x, hall.bottom), TILE + TILE / 2).goal)
    }

    /// She brings her shade to him, since he cannot cross the blaze without it.
    fn snuff(self, hero: Hero, boss: &Entity) -> Needs {
        let (pip, gable) = (&self.state.pip, &self.state.gable);
        let is_ready = pip.is(Condition::SHADING) && gable.has_hands();
        let is_aloft = is_ready && gable.is(Condition::CARRYING);
        let is_beside_him = (pip.body.at.x - gable.body.at.x).abs() <= 2 * TILE;
        match hero {
            Gable if is_ready && is_beside_him => {
                self.laden(Gable).and(self.ensure(Gable, Goal::Snuff(boss.placement_id())))
            }
            Pip if !is_aloft => {
                self.unladen(Gable)?;
                let burnt = self.state.wick_burnt.0;
                if burnt > self.world.tuning.relics.shade.wick.0 / 2
                    || (burnt > 0 && !pip.is(Condition::SHADING))
                {
                    self.keep_aside(Pip, boss, pip.body.at.moved(1, 0))?;
                    self.ensure(Pip, Goal::AwaitWick)?;
                }
                self.shade(true)?;
                let below_him =
                    Point { y: boss.placement(self.world).area.bottom, ..gable.body.at };
                if is_beside_him { Ok(()) } else { Err(self.walk(Pip, below_him, TILE)) }
            }
            _ => Ok(()),
        }
    }

    /// One doorway in the sun lamp's beam, and then one beside the boss that points at it.
    fn bring_the_beam(self, boss: &Entity, station: Point) -> Needs {
        let hall = boss.placement(self.world).area;
        let way = sideways(hall.centre().x, station.x);
        let source = (hall.feet().moved(0, -5 * TILE), way.opposite());
        let outlet = (station.moved(-6 * TILE * way.step().x, TILE), way);
        let is = |it: &Doorway, (at, way)| it.is_drawn() && vantage::is_as_asked(it, at, way);
        let [older, newer] = &self.state.doorways;
        if is(older, source) && is(newer, outlet) {
            return Ok(());
        }
        let (at, way) = if is(newer, source) { outlet } else { source };
        self.unladen(Gable)?;
        self.armed(Relic::DoorQuill).and(self.ensure(Gable, Goal::Draw { at, way }))
    }
}

fn sideways(from: i32, to: i32) -> Direction {
    if to < from { Direction::Left } else { Direction::Right }
}
