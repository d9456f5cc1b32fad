//! What a button would do where a hero stands, and the words for it.

use crate::controls::Action;
use crate::view::area_of;
use crate::village::{name_of, signed};
use macroquad::math::Rect;
use wishfall_sim::{Behaviour, Condition, Entity, Hero, Hindrance, Leads, Role, State, World};

/// How tall a person is drawn, with their hat.
const STATURE: f32 = 34.0;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Deed {
    Press(Action, String),
    /// With whether there is a pocket to pick instead.
    Talk(String, bool),
    Steal(String),
    /// Why the button does nothing.
    Hindered(String),
    Rest,
}

/// What a hero could do where they stand, and to what.
pub(super) fn deed_for(world: &World, state: &State, hero: Hero) -> Option<(Deed, Rect)> {
    let (me, body) = (&state[hero], state[hero].hitbox(&world.tuning));
    let press = |action, words: &str| Deed::Press(action, words.to_owned());
    let grab = state.grabbable_by(world, hero).map(|slot| {
        let (thing, mut area) = (&state.entities[slot], area_of(state.entities[slot].area(world)));
        if world[thing.kind].behaviour.is_harmless() {
            (area.y, area.h) = (area.bottom() - STATURE, STATURE);
        }
        (grabbing(world, state, hero, thing), area)
    });
    let ride = || {
        let cart = &state.entities[state.boardable_by(world, hero)?];
        Some((press(Action::Grab, "Ride"), cart.area(world)))
    };
    let enter = || {
        let twin = state.way_in_for(world, hero)?;
        Some((press(Action::Up, "Enter"), world[world[twin].leads_to?].area))
    };
    let pass = || {
        let is_free = !state.hollow.leaving.is_running();
        let (passage, hindrance) = state.passage_at(world, hero).filter(|_| is_free)?;
        let deed = match (hindrance, &world[passage.kind].behaviour) {
            (Some(Hindrance::Sealed), _) => Deed::Hindered("Shut until its seal is lit".to_owned()),
            (Some(_), _) => Deed::Hindered(format!("Waiting for {:?}", hero.partner())),
            (_, Behaviour::Passage(Leads::In)) => press(Action::Up, "Enter the Hollow"),
            (_, Behaviour::Passage(Leads::Out)) => press(Action::Up, "Climb out"),
            _ => press(Action::Up, &format!("Go down to floor {}", state.hollow.depth + 1)),
        };
        Some((deed, passage.area(world)))
    };
    let rest = || {
        let may_rest = state.wished_after > 0
            && state.floor().is_none()
            && !state.clock.is_hurrying()
            && me.is(Condition::GROUNDED);
        let lit = state.live_entities().filter(|thing| {
            may_rest && thing.is_on() && world[thing.kind].behaviour == Behaviour::Lantern
        });
        let mut lanterns = lit.map(|lantern| lantern.area(world));
        Some((Deed::Rest, lanterns.find(|area| area.grown(world.tuning.reach).overlaps(body))?))
    };
    grab.or_else(|| {
        ride().or_else(enter).or_else(pass).or_else(rest).map(|(deed, area)| (deed, area_of(area)))
    })
}

fn grabbing(world: &World, state: &State, hero: Hero, thing: &Entity) -> Deed {
    let (life, errand) = (&world.tuning.life, state.life.errand);
    let steal = |words: &str| {
        let worth = life.deeds.iter().find(|it| it.deed == wishfall_sim::Deed::Robbed);
        Deed::Steal(format!("{words} ({} karma)", signed(worth.map_or(0, |it| it.karma.into()))))
    };
    let words = match world[thing.kind].behaviour {
        Behaviour::Person { role, .. } => {
            let (name, has_coins) =
                (name_of(&world[thing.kind]), !state.life.robbed.has(thing.kind));
            let begs = state.coins >= life.alms && !state.life.given_alms.has(thing.kind);
            let words = match role {
                _ if state[hero].is_sneaking() && has_coins => return steal("Pick pocket"),
                _ if state[hero].is_sneaking() => {
                    return Deed::Hindered("Empty until dawn".to_owned());
                }
                Role::Merchant => format!("Shop with {name}"),
                Role::Beggar if begs => format!("Give {} coins", life.alms),
                _ => format!("Talk to {name}"),
            };
            return Deed::Talk(words, has_coins);
        }
        Behaviour::Chest { owned: true, .. } => return steal("Rob"),
        Behaviour::Noticeboard if errand.feat().is_none() => "Take an errand",
        Behaviour::Noticeboard if errand.tally().is_full() => {
            &format!("Claim {} coins", errand.coins)
        }
        Behaviour::Noticeboard | Behaviour::Readable => "Read",
        Behaviour::Dreamcap => "Sniff",
        Behaviour::Boon(_) => "Take",
        Behaviour::Lever => "Pull",
        Behaviour::Lock { .. } => "Pick",
        Behaviour::Mirror => "Turn",
        _ => "Open",
    };
    Deed::Press(Action::Grab, words.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use wishfall_content::Content;
    use wishfall_sim::{Bag, EventKind, HeroState, Input, step};

    /// Pip walks past the first lantern, and at each step a copy of the game tries to rest.
    #[test]
    fn rest_is_offered_exactly_where_holding_up_would_rest() {
        let world = Content::built_in().unwrap().world;
        let rests = |mut state: State| {
            state.pip.body.velocity = Default::default();
            (0..=HeroState::RESTS_AFTER.0).any(|_| {
                let events = step(&world, &mut state, [Input::UP, Input::empty()]);
                events.iter().any(|event| event.kind == EventKind::Rested)
            })
        };
        let mut offers = Vec::new();
        for bag in [Bag::EMPTY, Bag::FULL] {
            let mut state = State::visiting(&world, world.start.room, bag);
            for _ in 0..12 {
                step(&world, &mut state, [Input::RIGHT, Input::empty()]);
                let offer = matches!(deed_for(&world, &state, Hero::Pip), Some((Deed::Rest, _)));
                assert_eq!(offer, rests(state), "at {:?} with {bag:?}", state.pip.body.at);
                offers.push(offer);
            }
        }
        offers.dedup();
        assert_eq!(offers, [false, true, false]);
    }
}
