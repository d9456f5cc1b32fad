//! What each thing does when a [`Zone`] strikes it or a hero grabs it. Nothing here knows of relics.

use super::{Turn, chest, crates, each_in, fire, lever, mirror, sky};
use crate::hollow::boon;
use crate::life::{deed, errand};
use crate::relic::pick;
use crate::weapon::{Answer, Force, Zone, shot};
use crate::{
    Behaviour, Condition, Deed, Doing, Entity, EventKind, Hero, Make, State, Status, Tick,
};
use crate::{World, dream, foe, folk};

pub(crate) fn strike_all(tick: &mut Tick, zone: &Zone) -> Answer {
    let mut strongest = Answer::Missed;
    each_in(tick, zone.room, |turn| strongest = strongest.max(answer(turn, zone)));
    strongest
}

fn answer(turn: &mut Turn, zone: &Zone) -> Answer {
    use Force::{Blade, Blast, Fire, Frost, Pick, Sound, Sun, Weight, Wind};
    let behaviour = &turn.kind().behaviour;
    match (behaviour, zone.force) {
        _ if turn.me().is_spent() => Answer::Missed,
        (Behaviour::Foe(foe), _) => foe::answer(turn, foe, zone),
        (&Behaviour::Crate { make, .. }, Wind) => crates::blow(turn, zone, make),
        _ if !zone.reaches(turn.area()) => Answer::Missed,
        (it, _) if it.is_harmless() => folk::answer(turn, zone),
        (Behaviour::Shot { .. }, _) => shot::answer(turn, zone),
        (Behaviour::Lever, Blade | Frost | Fire | Pick | Weight | Blast) => {
            if turn.me().is_on() || (zone.force == Fire && zone.damage == 0) {
                return Answer::Missed;
            }
            lever::pull(turn);
            Answer::Yielded
        }
        (&Behaviour::Pinwheel { spins }, Wind) => lever::stir(turn, spins, EventKind::PinwheelSpun),
        (&(Behaviour::Chime { rings } | Behaviour::EchoLedge { rings }), Sound) => {
            lever::stir(turn, rings, EventKind::ChimeRung)
        }
        (Behaviour::Brazier | Behaviour::Fuse, Fire | Blast | Sun)
        | (Behaviour::Crate { make: Make::Keg, .. }, Fire | Blast | Sun) => {
            fire::ignite(turn, zone)
        }
        (Behaviour::Crate { make: Make::Stone, .. }, Pick) => pick::take(turn),
        (Behaviour::Mirror, Blade | Frost | Pick) => mirror::turn_round(turn),
        (Behaviour::Cloud { .. }, Wind) => sky::gust_cloud(turn, zone),
        _ => Answer::Missed,
    }
}

/// Lets a hero work what their grab would go to. Returns whether there was anything.
pub(crate) fn grab_within_reach(tick: &mut Tick, hero: Hero) -> bool {
    let Some(slot) = tick.state.grabbable_by(tick.world, hero) else { return false };
    let turn = &mut Turn { tick, slot };
    match &turn.kind().behaviour {
        Behaviour::Chest { holds, owned, .. } => {
            chest::open(turn, holds);
            if *owned {
                turn.announce_amount(EventKind::Robbed, hero.index() as u16);
                deed::credit(turn.tick, hero, Deed::Robbed);
            }
        }
        &Behaviour::Person { role, .. } => folk::talk::greet(turn, hero, role),
        Behaviour::Noticeboard => {
            turn.announce_amount(EventKind::Read, hero.index() as u16);
            errand::read_the_board(turn.tick, hero);
        }
        Behaviour::Readable => turn.announce_amount(EventKind::Read, hero.index() as u16),
        Behaviour::Dreamcap => dream::breathe_in(turn, hero),
        &Behaviour::Boon(boon) => boon::take(turn, hero, boon),
        Behaviour::Lever => lever::pull(turn),
        Behaviour::Mirror => _ = mirror::turn_round(turn),
        _ => turn.me().status.insert(Status::BUSY),
    }
    true
}

impl State {
    /// The slot of the nearest thing that a hero's grab would work.
    pub fn grabbable_by(&self, world: &World, hero: Hero) -> Option<usize> {
        let hitbox = self[hero].hitbox(&world.tuning);
        let (reach, slots) = (hitbox.grown(world.tuning.reach), self.slots().iter().enumerate());
        let within_reach = slots.filter(|(_, thing)| {
            thing.is_live()
                && self.can_work(world, hero, thing)
                && thing.area(world).overlaps(reach)
        });
        let nearest = within_reach.min_by_key(|(_, it)| it.body.at.distance_to(hitbox.feet()));
        nearest.map(|(slot, _)| slot)
    }

    fn can_work(&self, world: &World, hero: Hero, thing: &Entity) -> bool {
        let (is_idle, me) = (!thing.status.intersects(Status::ON | Status::BUSY), &self[hero]);
        // These are never used up, so they must not stand in the way of setting the partner down.
        let is_at_leisure = || me.has_hands() && !me.is(Condition::CARRYING);
        match world[thing.kind].behaviour {
            Behaviour::Lock { .. } | Behaviour::Chest { .. } => is_idle && hero == Hero::Pip,
            Behaviour::Lever => is_idle && me.has_hands(),
            Behaviour::Mirror => !thing.placement(world).is_fixed && me.has_hands(),
            Behaviour::Person { .. } => {
                is_at_leisure() && !matches!(thing.doing(), Doing::Cowering | Doing::Indoors)
            }
            Behaviour::Noticeboard | Behaviour::Readable | Behaviour::Dreamcap => is_at_leisure(),
            Behaviour::Boon(_) => is_at_leisure() && self.is_owed_a_boon(hero),
            _ => false,
        }
    }
}
