//! What must be so before a task is tried: free arms, the right relic, a tail or none.

use super::{Goal, Load, Task, Travel};
use crate::sight::{self, is_at_rest};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{
    Behaviour, Condition, Force, Hero, PlacementId, Point, Relic, State, TILE, World,
};

const NEARBY: i32 = TILE + TILE / 2;
const SQUARELY: i32 = 3;

/// `Err` is a task that must come first, so that `?` reads as "see to it that".
pub(crate) type Needs = Result<(), Task>;

#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub world: &'a World,
    pub state: &'a State,
}

impl Scene<'_> {
    pub fn ensure(self, hero: Hero, goal: Goal) -> Needs {
        let task = Task { hero, goal };
        if task.is_done(self.world, self.state) { Ok(()) } else { Err(task) }
    }

    /// Gable arrives awake, unless he is sent into the sun.
    pub fn walk(self, hero: Hero, at: Point, slack: i32) -> Task {
        let is_shaded = hero == Gable && !sight::is_sunlit(self.world, self.state, at);
        let by = if is_shaded { Travel::Awake } else { Travel::Freely };
        let is_a_pedestal = hero == Gable && slack < TILE && self.is_a_pedestal(at);
        Task {
            hero,
            goal: Goal::Rest { at, slack: if is_a_pedestal { SQUARELY } else { slack }, by },
        }
    }

    /// A seal's heavy plate has only a lamp's narrow beam to turn him to stone.
    fn is_a_pedestal(self, at: Point) -> bool {
        let (world, room) = (self.world, self.state.gable.room);
        let plate = world.first_in(room, &Behaviour::Plate { needs_stone: true });
        sight::is_in_the_hollow(world, self.state)
            && plate.is_some_and(|plate| world[plate].area.feet().distance_to(at) <= SQUARELY)
    }

    pub fn weapon(self, hero: Hero, foe: PlacementId) -> Option<Relic> {
        let behaviour = &self.world[self.world[foe].kind].behaviour;
        let needs_the_pick =
            matches!(behaviour, Behaviour::Foe(it) if it.yields_to.contains(&Force::Pick));
        match hero {
            Pip if needs_the_pick => Some(Relic::MasonsPick),
            Pip => Some(Relic::DrillBracers).filter(|&drill| self.state.bag.has(drill)),
            Gable => Some(Relic::InkSword),
        }
    }

    pub fn beat(self, hero: Hero, foe: PlacementId, weapon: Option<Relic>) -> Needs {
        let below = sight::vigour(self.world, self.state, foe);
        if below == 0 {
            return Ok(());
        }
        self.unladen(hero)?;
        weapon.map_or(Ok(()), |relic| self.armed(relic))?;
        Err(Task { hero, goal: Goal::Hurt { foe, below } })
    }

    /// Both come to rest near there, Pip first. Returns Gable's part.
    pub fn meet(self, at: Point) -> Result<Task, Task> {
        self.unladen(Gable)?;
        self.unladen(Pip)?;
        let pip = self.walk(Pip, at, NEARBY);
        if !pip.is_done(self.world, self.state) {
            return self.on_foot(Pip).and(Err(pip));
        }
        Ok(self.walk(Gable, at, NEARBY))
    }

    /// Pip rests at the last lantern, and so the day or the night goes by.
    pub fn doze(self) -> Needs {
        let at = self.world[self.state.lantern].area.feet();
        self.unladen(Gable)?;
        self.ensure(Pip, self.walk(Pip, at, NEARBY).goal)?;
        self.ensure(Pip, Goal::Doze)
    }

    pub fn on_foot(self, hero: Hero) -> Needs {
        self.unladen(hero)?;
        if hero == Pip { self.tail(false).and(self.listening(Pip)) } else { Ok(()) }
    }

    pub fn hauling(self, hero: Hero) -> Needs {
        self.tail(false).and(self.listening(hero)).and(self.laden(hero))
    }

    pub fn laden(self, hero: Hero) -> Needs {
        self.unladen(hero.partner())?;
        self.alighted(hero)?;
        self.ensure(hero, Goal::Lift)
            .or_else(|lift| self.clear_of_rivals(hero.partner()).and(Err(lift)))
    }

    /// A grab at someone who stands right in front of a mirror or a person would go to that.
    fn clear_of_rivals(self, hero: Hero) -> Needs {
        let Self { world, state } = self;
        let (me, partner) = (&state[hero], &state[hero.partner()]);
        let in_reach = state.grabbable_by(world, hero).map(|slot| &state.entities[slot]);
        let rival = in_reach.and_then(|it| {
            let (behaviour, gap) = (&world[it.kind].behaviour, (it.body.at.x - me.body.at.x).abs());
            let is_a_mirror = *behaviour == Behaviour::Mirror && gap <= TILE / 4;
            let is_a_bystander = sight::is_a_bystander(behaviour) && gap <= TILE / 2;
            let by = if is_a_mirror { TILE } else { TILE + it.area(world).width() / 2 };
            (is_a_mirror || is_a_bystander).then_some((it.body.at.x, by))
        });
        let side = if partner.body.at.x < me.body.at.x { -1 } else { 1 };
        rival.map_or(Ok(()), |(x, by)| {
            Err(self.walk(hero, Point { x: x + side * by, ..me.body.at }, TILE / 2))
        })
    }

    pub fn unladen(self, hero: Hero) -> Needs {
        self.alighted(hero)?;
        let me = &self.state[hero];
        if !me.is(Condition::CARRYING) {
            return Ok(());
        }
        let is_aloft = !is_at_rest(self.state, hero) && !me.is(Condition::SWIMMING);
        let at = if is_aloft { Point { y: me.floor_y, ..me.body.at } } else { me.body.at };
        Err(Task { hero, goal: Goal::SetDown { at } })
    }

    /// Pip cannot drill with her arms full.
    pub fn armed(self, relic: Relic) -> Needs {
        if relic == Relic::DrillBracers {
            self.unladen(Pip)?;
        }
        self.ensure(relic.hero(), Goal::Choose(relic))
    }

    /// Among echo ledges Pip goes with her ears ready.
    pub fn listening(self, hero: Hero) -> Needs {
        let has_ears = hero == Pip && self.state.bag.has(Relic::EchoEars);
        match has_ears && sight::echo_ledges(self.world, self.state).next().is_some() {
            true => self.armed(Relic::EchoEars),
            false => Ok(()),
        }
    }

    pub fn on_own_feet(self, hero: Hero) -> Needs {
        if self.state.is_carried(hero) {
            self.unladen(hero.partner())
        } else {
            self.listening(hero)
        }
    }

    pub fn alighted(self, hero: Hero) -> Needs {
        if !self.state[hero].is(Condition::SEATED) {
            return Ok(());
        }
        let driver = if self.state[hero].has_hands() { hero } else { self.driver() };
        self.ensure(driver, Goal::Halt).and(self.ensure(hero, Goal::Alight))
    }

    /// The track may cross echo ledges, also in the rooms ahead.
    pub fn ready_to_drive(self) -> Needs {
        let listens = self.driver() == Pip && self.state.bag.has(Relic::EchoEars);
        if listens { self.armed(Relic::EchoEars) } else { Ok(()) }
    }

    pub fn driver(self) -> Hero {
        if self.state.pip.is(Condition::SEATED) { Pip } else { Gable }
    }

    pub fn lodestone_free(self) -> Needs {
        self.armed(Relic::Lodestone).and(self.ensure(Gable, Goal::Release))
    }

    pub fn holding(self, load: Load) -> Needs {
        self.ensure(Gable, Goal::Fetch(load)).or_else(|fetch| {
            let is_coming = load.find(self.world, self.state).is_some_and(|it| it.is_held());
            if is_coming { Err(fetch) } else { self.lodestone_free().and(Err(fetch)) }
        })
    }

    /// Holding it, and ready to let it go.
    pub fn wielding(self, load: Load) -> Needs {
        self.holding(load).and(self.armed(Relic::Lodestone))
    }

    pub fn shade(self, wanted: bool) -> Needs {
        self.ensure(Pip, Goal::Shade(wanted)).or_else(|task| {
            self.armed(Relic::ShadeLantern)?;
            if wanted { self.ensure(Pip, Goal::AwaitWick).and(Err(task)) } else { Err(task) }
        })
    }

    /// The way through the doorway that is nearer to `at`.
    pub fn through(self, at: Point) -> Goal {
        let mut ends = self.state.linked_doorways().map_or([at; 2], |pair| pair.map(|it| it.at));
        ends.sort_by_key(|end| end.distance_to(at));
        Goal::Through { entry: ends[0], exit: ends[1] }
    }

    pub fn tail(self, wanted: bool) -> Needs {
        self.ensure(Pip, Goal::Tail(wanted))
            .or_else(|task| self.armed(Relic::TideSash).and(Err(task)))
    }
}
