//! Over each of our heroes, the one thing that a button would do here.

use super::{destinations, our_heroes, pane_of, prompt};
use crate::app::Devices;
use crate::art::Art;
use crate::camera::Pane;
use crate::controls::Action;
use crate::stage::Moment;
use crate::view::area_of;
use crate::widgets::{self, CREAM, GOLD, INK};
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Condition, Hero, HeroState, Input, State, World};

/// Whoever runs past a lantern, or talks beside it, is not asked to rest.
const LINGER_SECONDS: f32 = 0.4;
/// A prompt clears a hero who stands before the thing.
const HEADROOM: f32 = 28.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Deed {
    Open,
    Pick,
    Pull,
    Turn,
    Ride,
    Enter,
    Rest,
}

#[derive(Default)]
pub(super) struct Prompts {
    /// For how long each hero has been able to rest.
    lingered: [f32; 2],
}

impl Prompts {
    /// A prompt that would be behind the speech `bubble` goes under the thing instead.
    pub fn draw(
        &mut self,
        devices: &Devices,
        moment: &Moment,
        panes: &[Pane],
        bubble: Option<Rect>,
        seconds: f32,
    ) {
        let (art, world, state) = (&devices.art, &devices.content.world, &moment.state);
        let mut taken: Vec<Rect> = bubble.into_iter().collect();
        let mut offered = None;
        for hero in our_heroes(moment) {
            let pane = pane_of(panes, hero);
            let deed = deed_for(world, state, hero);
            let lingered = &mut self.lingered[hero.index()];
            *lingered = if matches!(deed, Some((Deed::Rest, _))) && bubble.is_none() {
                *lingered + seconds
            } else {
                0.0
            };
            let (partner, is_asking) = (hero.partner(), state[hero].held.contains(Input::UP));
            let over = |hero: Hero| {
                let feet = moment.heroes[hero.index()];
                Rect::new(feet.x, feet.y, 0.0, 0.0)
            };
            let key = |action| Some(prompt(devices, moment, hero, action));
            let is_down = |hero: Hero| state[hero].is(Condition::DOWNED);
            let (sign, thing) = match deed {
                _ if is_down(hero) => continue,
                None if is_down(partner) && pane.sight.contains(over(partner).point()) => {
                    let text = format!("Touch {partner:?} to revive");
                    (Sign { key: None, text, progress: 0.0 }, over(partner))
                }
                Some((Deed::Rest, _)) if *lingered < LINGER_SECONDS && !is_asking => {
                    continue;
                }
                // On the couch one offer to rest serves both.
                Some((Deed::Rest, lantern)) if offered == Some(lantern) && !is_asking => continue,
                Some((Deed::Rest, lantern)) => {
                    offered = Some(lantern);
                    let until = if state.sun_is_up() { "night" } else { "morning" };
                    let progress =
                        f32::from(state[hero].resting.0) / f32::from(HeroState::RESTS_AFTER.0);
                    let text = format!("Hold to rest until {until}");
                    (Sign { key: key(Action::Up), text, progress }, lantern)
                }
                Some((deed, thing)) => {
                    let action = if deed == Deed::Enter { Action::Up } else { Action::Grab };
                    (Sign { key: key(action), text: format!("{deed:?}"), progress: 0.0 }, thing)
                }
                None => continue,
            };
            let area = sign.place(art, pane, thing, &taken);
            let hides = |feet: &Vec2| area.contains(pane.on_canvas(*feet - Vec2::Y * 12.0));
            if !moment.heroes.iter().any(hides) {
                sign.draw(art, area);
            }
            taken.push(area);
            if *lingered >= LINGER_SECONDS && !destinations(world, state, hero).is_empty() {
                let key = Some(prompt(devices, moment, Hero::Pip, Action::Map));
                let sign = Sign { key, text: "Travel by the map".to_owned(), progress: 0.0 };
                let beside = sign.place(art, pane, thing, &[]);
                let is_under = area.y > beside.y;
                let y = area.y + if is_under { area.h + 1.0 } else { -area.h - 1.0 };
                sign.draw(art, Rect { y, ..beside });
            }
        }
    }
}

/// What a hero could do where they stand, and to what.
fn deed_for(world: &World, state: &State, hero: Hero) -> Option<(Deed, Rect)> {
    let (me, body) = (&state[hero], state[hero].hitbox(&world.tuning));
    let grab = state.grabbable_by(world, hero).map(|slot| {
        let thing = &state.entities[slot];
        let deed = match world[thing.kind].behaviour {
            Behaviour::Lever => Deed::Pull,
            Behaviour::Lock { .. } => Deed::Pick,
            Behaviour::Mirror => Deed::Turn,
            _ => Deed::Open,
        };
        (deed, thing.area(world))
    });
    let ride = || Some((Deed::Ride, state.entities[state.boardable_by(world, hero)?].area(world)));
    let enter = || {
        let twin = state.way_in_for(world, hero)?;
        Some((Deed::Enter, world[world[twin].leads_to?].area))
    };
    let rest = || {
        let may_rest =
            state.wished_after > 0 && !state.clock.is_hurrying() && me.is(Condition::GROUNDED);
        let lit = state.live_entities().filter(|thing| {
            may_rest && thing.is_on() && world[thing.kind].behaviour == Behaviour::Lantern
        });
        let mut lanterns = lit.map(|lantern| lantern.area(world));
        Some((Deed::Rest, lanterns.find(|area| area.grown(world.tuning.reach).overlaps(body))?))
    };
    grab.or_else(ride).or_else(enter).or_else(rest).map(|(deed, area)| (deed, area_of(area)))
}

struct Sign {
    key: Option<String>,
    text: String,
    /// How much of a hold is done.
    progress: f32,
}

impl Sign {
    fn place(&self, art: &Art, pane: &Pane, thing: Rect, taken: &[Rect]) -> Rect {
        let size = vec2(self.indent(art) + art.font.width(&self.text) + 5.0, 19.0);
        let feet = pane.on_canvas(vec2(thing.center().x, thing.bottom()));
        let at_height = |y: f32| {
            let last = pane.area.point() + pane.area.size() - size;
            let corner = vec2(feet.x - size.x / 2.0, y).min(last).max(pane.area.point()).round();
            Rect::new(corner.x, corner.y, size.x, size.y)
        };
        let above = at_height(feet.y - thing.h.max(HEADROOM) * pane.zoom - size.y - 3.0);
        if taken.iter().any(|other| other.overlaps(&above)) {
            at_height(feet.y + 5.0)
        } else {
            above
        }
    }

    fn indent(&self, art: &Art) -> f32 {
        self.key.as_ref().map_or(5.0, |key| widgets::key_cap_width(art, key) + 6.0)
    }

    fn draw(&self, art: &Art, area: Rect) {
        widgets::rounded(art, area, INK.with_alpha(0.8));
        if let Some(key) = &self.key {
            widgets::key_cap(art, key, area.point() + 2.0);
        }
        widgets::label(art, &self.text, area.point() + vec2(self.indent(art), 3.0), 1.0, CREAM);
        let done = ((area.w - 2.0) * self.progress.min(1.0)).round();
        art.fill(Rect::new(area.x + 1.0, area.bottom() - 1.0, done, 2.0), GOLD);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use wishfall_content::Content;
    use wishfall_sim::{Bag, EventKind, step};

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
