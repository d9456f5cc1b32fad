//! Turns a step into the next task that it needs, by what the state lacks.

use super::Stop;
use crate::sight;
use crate::task::{self, Goal, Load, Needs, Scene, Task, Travel};
use crate::{Hour, Step, Way};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::World;
use wishfall_sim::{
    Behaviour, Clock, Direction, Hero, Input, Order, PlacementId, Relic, State, TILE,
};

const IN_THE_TILE: i32 = TILE / 2;

pub(super) enum Next {
    /// Do this, and then ask again.
    First(Task),
    /// Once this is done, so is the step.
    Last(Task),
    /// The step is done, and so many after it are not needed.
    Skip(usize),
}

pub(super) fn next(world: &World, state: &State, stop: &Stop) -> Next {
    match (Scene { world, state }).last_task(stop) {
        Ok(Some(task)) => Next::Last(task),
        Ok(None) => match stop.step {
            Step::SkipIfDone(.., steps) if !stop.is_undone(world, state) => Next::Skip(steps),
            _ => Next::Skip(0),
        },
        Err(task) => Next::First(task),
    }
}

impl Scene<'_> {
    fn last_task(self, stop: &Stop) -> Result<Option<Task>, Task> {
        let Self { world, state } = self;
        let mut places = stop.step.tiles().map(|tile| stop.feet_in(world, tile));
        let (at, to) = (places.next().unwrap_or_default(), places.next().unwrap_or_default());
        let thing = self.likeliest(stop.homes(world)).or(stop.thing).unwrap_or(state.lantern);
        let load = stop.thing.map_or(Load::Block(at), Load::Placed);
        let room = stop
            .step
            .tiles()
            .next()
            .and_then(|tile| stop.room_of(world, tile))
            .unwrap_or(stop.room);
        let pointing = |way: Way| way.direction().unwrap_or(Direction::Up);
        let rest = |by| Goal::Rest { at, slack: IN_THE_TILE, by };

        // The hero, the goal, and what must be so before it is tried.
        let (hero, goal, needs) = match stop.step {
            Step::Go(hero, ..) => (hero, self.walk(hero, at, IN_THE_TILE).goal, self.on_foot(hero)),
            Step::Meet(..) => return self.meet(at).map(Some),
            Step::Lantern(..) => return self.light(thing),
            Step::Carry(Pip, ..) => (Pip, rest(Travel::Carrying), self.hauling(Pip)),
            Step::Carry(Gable, ..) => (Gable, rest(Travel::Ferrying), self.hauling(Gable)),
            Step::Put(hero, ..) => {
                (hero, Goal::Deliver { at, may_throw: false }, self.hauling(hero))
            }
            Step::Throw(hero, ..) => {
                (hero, Goal::Deliver { at, may_throw: true }, self.hauling(hero))
            }
            Step::Hover(..) => (Gable, Goal::Pass(at), self.hauling(Gable)),
            Step::Swim(..) => (Pip, rest(Travel::Freely), self.unladen(Pip).and(self.tail(true))),
            Step::Tow(..) => (Pip, rest(Travel::Carrying), self.tail(true).and(self.laden(Pip))),
            Step::Drill(..) => (Pip, rest(Travel::Drilling), self.armed(Relic::DrillBracers)),
            Step::Break(..) => {
                let relic = sight::broken_by(world, room, at);
                (relic.hero(), Goal::Break { room, at }, self.armed(relic))
            }
            Step::Switch(hero, ..) => match world[world[thing].kind].behaviour {
                Behaviour::Pinwheel { .. } => {
                    let needs = self.unladen(Gable).and(self.armed(Relic::Gust));
                    (Gable, Goal::Work { thing, from_afar: true }, needs)
                }
                _ => (
                    hero,
                    Goal::Work { thing, from_afar: false },
                    self.unladen(hero).and(self.listening(hero)),
                ),
            },
            Step::Shoot(..) => {
                (Gable, Goal::Work { thing, from_afar: true }, self.armed(Relic::FrostInk))
            }
            Step::Enter(hero, ..) => (hero, Goal::Enter(thing), Ok(())),
            Step::Push(hero, ..) => (
                hero,
                Goal::Shove { thing, to, gusts: false, riders: [false; 2] },
                self.unladen(hero),
            ),
            Step::Drive(..)
                if matches!(world[world[thing].kind].behaviour, Behaviour::Cloud { .. }) =>
            {
                (Gable, Goal::Waft { cloud: thing, x: to.x }, self.armed(Relic::Gust))
            }
            Step::Drive(..) => {
                let riders = Hero::BOTH.map(|hero| task::rides(world, state, hero, thing));
                let needs = self.unladen(Gable).and(self.armed(Relic::Gust));
                (Gable, Goal::Shove { thing, to, gusts: true, riders }, needs)
            }
            Step::Blow(..) => {
                (Gable, Goal::Blow { to: at }, self.unladen(Pip).and(self.armed(Relic::Gust)))
            }
            Step::Freeze(..) => (Gable, Goal::Freeze(at), self.armed(Relic::FrostInk)),
            Step::Fight(hero, ..) => {
                return self.beat(hero, thing, self.weapon(hero, thing)).map(|()| None);
            }
            Step::Repel(..) => return self.beat(Gable, thing, Some(Relic::Gust)).map(|()| None),
            Step::FightAll(hero) => return self.beat_guards(hero, stop).map(|()| None),
            Step::SkipIfDone(..) | Step::Sweep => return Ok(None),
            Step::Await(..) => (Pip, Goal::AwaitThing(thing), Ok(())),
            Step::Wait(ticks) => (Pip, Goal::AwaitTick(state.tick.saturating_add(ticks)), Ok(())),
            Step::RestUntil(hour) => return self.rest_until(hour).map(|()| None),
            Step::Boss => return self.fight_boss(thing).map(|()| None),
            Step::Mine(..) => (Pip, Goal::Mine { room, at }, self.armed(Relic::MasonsPick)),
            Step::Build(..) => (Pip, Goal::Build(at), self.armed(Relic::MasonsPick)),
            Step::CallBlocks => (Pip, Goal::CallBlocks, self.armed(Relic::MasonsPick)),
            Step::Ring(..) => {
                (Pip, Goal::Work { thing, from_afar: true }, self.armed(Relic::EchoEars))
            }
            Step::Light(..) => (Gable, Goal::Kindle { thing, at }, self.armed(Relic::EmberInk)),
            Step::AwaitBroken(..) => (Pip, Goal::AwaitBroken { room, at }, Ok(())),
            Step::AwaitOff(..) => (Pip, Goal::AwaitOff(thing), Ok(())),
            Step::Fetch(..) => return self.holding(load).map(|()| None),
            Step::Bring(..) => (Gable, Goal::Land { load, to, flings: false }, self.wielding(load)),
            Step::Fling(..) => (Gable, Goal::Land { load, to, flings: true }, self.wielding(load)),
            Step::Hurl(..) => (Gable, Goal::Hurl { load, through: to }, self.wielding(load)),
            Step::PullPip => (Gable, Goal::PullPip, self.unladen(Pip).and(self.lodestone_free())),
            Step::FlingPip(..) => {
                (Gable, Goal::FlingPip(at), self.lodestone_free().and(self.laden(Gable)))
            }
            Step::Board(hero, ..) => (hero, Goal::Board(thing), self.on_own_feet(hero)),
            Step::Ride(..) => {
                (self.driver(), Goal::Ride { to: at, stops: false }, self.ready_to_drive())
            }
            Step::Park(..) => {
                (self.driver(), Goal::Ride { to: at, stops: true }, self.ready_to_drive())
            }
            Step::Alight(hero) => return self.alighted(hero).map(|()| None),
            Step::Shade(wanted) => return self.shade(wanted).map(|()| None),
            Step::Draw(.., way) => {
                (Gable, Goal::Draw { at, way: pointing(way) }, self.armed(Relic::DoorQuill))
            }
            Step::Through(hero, ..) => {
                (hero, self.through(at), self.on_own_feet(hero).and(self.alighted(hero)))
            }
            Step::Point(hero, .., way) => (
                hero,
                Goal::Turn { mirror: thing, way: pointing(way), from_afar: false },
                self.on_own_feet(hero),
            ),
            Step::PointFromAfar(.., way) => (
                Gable,
                Goal::Turn { mirror: thing, way: pointing(way), from_afar: true },
                self.armed(Relic::FrostInk),
            ),
            Step::Travel(..) => (Pip, Goal::Travel(thing), self.at_a_lantern()),
            Step::Wish(..) => {
                let star = world[thing].area.feet();
                (
                    Pip,
                    Goal::AwaitThing(thing),
                    self.meet(star).and_then(|last| self.ensure(last.hero, last.goal)),
                )
            }
            Step::Talk(hero, _) | Step::Read(hero, ..) | Step::Dream(hero, ..) => {
                // A grab that is still held was the last step's.
                self.ensure(hero, Goal::LetGo)?;
                (hero, Goal::Grab(thing), self.free_to_visit(hero, thing))
            }
            Step::Rob(hero, _) => (hero, Goal::Rob(thing), self.free_to_visit(hero, thing)),
            Step::Buy(hero, _, ware) => return self.deal(hero, thing, Order::Buy(ware)).map(Some),
            Step::Join(hero, guild) if state.life[hero].guild() == Some(guild) => return Ok(None),
            Step::Join(hero, guild) => {
                return self.deal(hero, thing, Order::Join(Some(guild))).map(Some);
            }
            Step::Stairs(..) => {
                let met = self.meet(world[thing].area.feet());
                (Pip, Goal::Depart(thing), met.and_then(|last| self.ensure(last.hero, last.goal)))
            }
            Step::Boons => {
                return self.take_a_boon(Pip).and(self.take_a_boon(Gable)).map(|()| None);
            }
            Step::AwaitSeal => (Pip, Goal::AwaitSeal(thing), Ok(())),
            Step::Use(hero, relic, way) => {
                let needs =
                    self.ensure(hero, Goal::Choose(relic)).and(self.ensure(hero, Goal::Idle));
                (hero, Goal::Hold { buttons: Input::USE | way.buttons(), ticks: 1 }, needs)
            }
            Step::Hold(hero, way, button, ticks) => {
                let buttons = way.buttons() | button.input();
                (hero, Goal::Hold { buttons, ticks }, self.ensure(hero, Goal::LetGo))
            }
        };
        let task = Task { hero, goal };
        if task.is_done(world, state) { Ok(Some(task)) } else { needs.map(|()| Some(task)) }
    }

    fn light(self, lantern: PlacementId) -> Result<Option<Task>, Task> {
        let at = self.world[lantern].area.feet();
        let is_here = |hero: Hero| self.state[hero].body.at.distance_to(at) <= 2 * TILE + 4;
        if self.state.lantern == lantern && Hero::BOTH.into_iter().all(is_here) {
            return Ok(None);
        }
        self.meet(at).map(Some)
    }

    fn at_a_lantern(self) -> Needs {
        let astray = Hero::BOTH.into_iter().find(|&hero| !self.state.can_travel(self.world, hero));
        astray.map_or(Ok(()), |hero| Err(Task { hero, goal: Goal::Recall }))
    }

    fn rest_until(self, hour: Hour) -> Needs {
        const JUST_BEGUN: u16 = 5 * 60;
        self.ensure(Pip, Goal::AwaitCalm)?;
        let begins = Clock::TWILIGHT + if hour == Hour::Day { 0 } else { Clock::SUNSET };
        if (begins..begins + JUST_BEGUN).contains(&self.state.clock.hour) {
            return Ok(());
        }
        self.doze()
    }

    /// The nearest goes first.
    fn beat_guards(self, hero: Hero, stop: &Stop) -> Needs {
        let Self { world, state } = self;
        let ids = (0..world[stop.room].placements.len() as u16)
            .map(|index| PlacementId { room: stop.room, index });
        // Guards come back with a recall, though their door stays open.
        let doors = world[stop.room].placements.iter().filter(|it| it.latches);
        let opened = doors.filter(|door| state.flags.has(door.flag));
        let spent = opened.fold(0, |all, door| all | door.signal.0);
        let guards = ids.filter(|&id| {
            matches!(world[world[id].kind].behaviour, Behaviour::Foe(_))
                && world[id].signal.0 & !spent != 0
                && sight::vigour(world, state, id) > 0
        });
        let gap = |&id: &PlacementId| {
            let members = sight::things_of(world, state, id);
            members.map(|foe| foe.body.at.distance_to(state[hero].body.at)).min()
        };
        guards.min_by_key(gap).map_or(Ok(()), |foe| self.beat(hero, foe, self.weapon(hero, foe)))
    }
}
