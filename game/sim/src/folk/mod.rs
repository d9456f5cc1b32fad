//! The harmless: people and critters. They stroll from their door and back, on level ground.

pub(crate) mod talk;

use crate::life::deed;
use crate::thing::Turn;
use crate::weapon::{Answer, Force, Zone};
use crate::{Behaviour, Deed, Entity, EventKind, Fx, Hero, Placement, Random, State, Status};
use crate::{TILE, Ticks, World};
use serde::{Deserialize, Serialize};

/// Each sets off for a new place this often.
const TICKS_PER_WHIM: u32 = 300;
const COWERING: Ticks = Ticks(90);
/// A person waits for a hero who is this near, and can be traded with.
const COMPANY: i32 = 2 * TILE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Neighbour,
    Merchant,
    /// Of their kind's guild.
    Warden,
    Beggar,
}

/// When a person or critter is out of doors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Hours {
    Always,
    Day,
    Night,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doing {
    Standing,
    Walking,
    Talking,
    Cowering,
    Indoors,
}

impl Entity {
    pub fn doing(&self) -> Doing {
        use Doing::{Cowering, Indoors, Standing, Talking, Walking};
        let all = [Standing, Walking, Talking, Cowering, Indoors];
        all.get(usize::from(self.mood)).copied().unwrap_or(Standing)
    }

    fn take_up(&mut self, doing: Doing, time: Ticks) {
        (self.mood, self.timer) = (doing as u8, time);
        self.status.set(Status::SPENT, doing == Doing::Indoors);
    }
}

impl State {
    /// Someone in this role who is near enough, and willing, to do business with a hero.
    pub fn person_beside(&self, world: &World, hero: Hero, wanted: Role) -> Option<&Entity> {
        let reach = self[hero].hitbox(&world.tuning).grown(COMPANY);
        self.things_in(self[hero].room).find(|thing| {
            matches!(world[thing.kind].behaviour, Behaviour::Person { role, .. } if role == wanted)
                && !matches!(thing.doing(), Doing::Cowering | Doing::Indoors)
                && thing.area(world).overlaps(reach)
        })
    }

    /// How far across the room someone wants to be, or `None` for indoors.
    fn whim_of(&self, placed: &Placement) -> Option<i32> {
        let is_out = match placed.hours {
            Hours::Always => true,
            Hours::Day => self.sun_is_up(),
            Hours::Night => !self.sun_is_up(),
        };
        // Staggered, so that the village does not move as one.
        let whims = self.tick.wrapping_add(placed.object.wrapping_mul(97)) / TICKS_PER_WHIM;
        let far =
            Random::seeded(placed.object.into(), whims).below(placed.travel.x.unsigned_abs() + 1);
        is_out.then(|| placed.area.feet().x + far.cast_signed() * placed.travel.x.signum())
    }
}

/// Puts someone who has just been set out where they would be by now.
pub(crate) fn wake(me: &mut Entity, world: &World, state: &State) {
    match state.whim_of(me.placement(world)) {
        Some(x) => me.body.at.x = x,
        None => me.take_up(Doing::Indoors, Ticks::NONE),
    }
}

pub(crate) fn go_about(turn: &mut Turn, pace: Fx) {
    if turn.me().timer.is_running() {
        return turn.me().timer.count_down();
    }
    let (whim, door) = (turn.tick.state.whim_of(turn.placed()), turn.placed().area.feet().x);
    let (here, nearby) = (turn.me().body.at.x, turn.area().grown(COMPANY));
    let has_manners = matches!(turn.kind().behaviour, Behaviour::Person { .. });
    let guests = Hero::BOTH.into_iter().filter(|&hero| has_manners && turn.touches(hero, nearby));
    let guest =
        guests.map(|hero| turn.tick.state[hero].body.at.x - here).min_by_key(|gap| gap.abs());

    let (me, gap) = (turn.me(), whim.unwrap_or(door) - here);
    let doing = match guest {
        Some(_) if !me.is_spent() => Doing::Standing,
        _ if gap != 0 => Doing::Walking,
        _ if whim.is_none() => Doing::Indoors,
        _ => Doing::Standing,
    };
    me.face(guest.unwrap_or(gap).signum());
    me.body.velocity.x = pace.min(Fx::from_num(gap.abs().min(TILE))) * gap.signum();
    if doing == Doing::Walking {
        me.body.drift();
    } else {
        me.body.stop_x();
    }
    let was_indoors = me.is_spent();
    me.take_up(doing, Ticks::NONE);
    if has_manners && was_indoors != me.is_spent() {
        turn.announce(EventKind::HouseDoorShut);
    }
}

/// Nothing kills them, and only what a hero aims by hand is held against that hero.
pub(crate) fn answer(turn: &mut Turn, zone: &Zone) -> Answer {
    let is_aimed = matches!(zone.force, Force::Blade | Force::Drill | Force::Pick | Force::Frost)
        || (zone.force == Force::Fire && zone.damage > 0);
    let culprit = zone.force.wielder().filter(|_| is_aimed && turn.me().doing() != Doing::Cowering);
    let Some(hero) = culprit else { return Answer::Missed };
    turn.me().take_up(Doing::Cowering, COWERING);
    turn.announce_amount(EventKind::HarmlessHurt, hero.index() as u16);
    deed::credit(turn.tick, hero, Deed::HurtHarmless);
    Answer::Yielded
}
