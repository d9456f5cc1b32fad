//! Over each of our heroes, the one thing that a button would do here.

use super::deeds::{Deed, deed_for};
use super::downed::time_left;
use super::{destinations, our_heroes, pane_of, prompt};
use crate::app::Devices;
use crate::art::Art;
use crate::camera::Pane;
use crate::controls::Action;
use crate::stage::Moment;
use crate::widgets::{self, CORAL, CREAM, GOLD, INK, MIST};
use macroquad::prelude::*;
use wishfall_sim::{Condition, Hero, HeroState, Input, World};

/// Whoever runs past a lantern, or talks beside it, is not asked to rest.
const LINGER_SECONDS: f32 = 0.4;
/// Only one who loiters is told about pockets.
const TEMPTED_SECONDS: f32 = 1.5;
/// A prompt clears a hero who stands before the thing.
const HEADROOM: f32 = 28.0;

#[derive(Default)]
pub(super) struct Prompts {
    /// For how long each hero has been able to rest or talk.
    lingered: [f32; 2],
}

impl Prompts {
    /// A prompt that would be behind one of the speech `bubbles` goes under the thing instead.
    /// A `customer` has the counter's buttons.
    pub fn draw(
        &mut self,
        devices: &Devices,
        moment: &Moment,
        panes: &[Pane],
        bubbles: &[Rect],
        customer: Option<Hero>,
        seconds: f32,
    ) {
        let (art, world, state) = (&devices.art, &devices.content.world, &moment.state);
        let (mut taken, mut offered) = (bubbles.to_vec(), None);
        for hero in our_heroes(moment).filter(|&hero| Some(hero) != customer) {
            let pane = pane_of(panes, hero);
            if let Some((sign, partner)) = revival(world, moment, pane, hero) {
                sign.show(art, moment, pane, partner, &mut taken);
            }
            let deed = deed_for(world, state, hero).filter(|_| !state[hero].is(Condition::DOWNED));
            let lingered = &mut self.lingered[hero.index()];
            let lingers = matches!(deed, Some((Deed::Rest | Deed::Talk(..), _)));
            *lingered = if lingers && bubbles.is_empty() { *lingered + seconds } else { 0.0 };
            let is_asking = state[hero].held.contains(Input::UP);
            let key = |action| prompt(devices, moment, hero, action);
            let keyed = |action, text| Sign { key: Some(key(action)), ..Sign::new(text, CREAM) };
            let (sign, aside, thing) = match deed {
                None => continue,
                Some((Deed::Rest, _)) if *lingered < LINGER_SECONDS && !is_asking => continue,
                // On the couch one offer to rest serves both.
                Some((Deed::Rest, lantern)) if offered == Some(lantern) && !is_asking => continue,
                Some((Deed::Rest, lantern)) => {
                    offered = Some(lantern);
                    let until = if state.sun_is_up() { "night" } else { "morning" };
                    let progress =
                        f32::from(state[hero].resting.0) / f32::from(HeroState::RESTS_AFTER.0);
                    let rest = keyed(Action::Up, format!("Hold to rest until {until}"));
                    let travels =
                        *lingered >= LINGER_SECONDS && !destinations(world, state, hero).is_empty();
                    let travel = travels.then(|| Sign {
                        key: Some(prompt(devices, moment, Hero::Pip, Action::Map)),
                        ..Sign::new("Travel by the map".to_owned(), CREAM)
                    });
                    (Sign { progress, ..rest }, travel, lantern)
                }
                Some((Deed::Talk(text, has_coins), person)) => {
                    let theft = (has_coins && *lingered >= TEMPTED_SECONDS).then(|| Sign {
                        key: Some(format!("{} + {}", key(Action::Down), key(Action::Grab))),
                        ..Sign::new("Pick pocket".to_owned(), MIST)
                    });
                    (keyed(Action::Grab, text), theft, person)
                }
                Some((Deed::Press(action, text), thing)) => (keyed(action, text), None, thing),
                Some((Deed::Steal(text), thing)) => {
                    (Sign { colour: CORAL, ..keyed(Action::Grab, text) }, None, thing)
                }
                Some((Deed::Hindered(text), thing)) => (Sign::new(text, MIST), None, thing),
            };
            sign.show(art, moment, pane, thing, &mut taken);
            aside.into_iter().for_each(|aside| aside.show(art, moment, pane, thing, &mut taken));
        }
    }
}

/// Over a downed partner who is in sight, with the time that there is to reach them.
fn revival(world: &World, moment: &Moment, pane: &Pane, hero: Hero) -> Option<(Sign, Rect)> {
    let (state, partner) = (&moment.state, hero.partner());
    let feet = moment.heroes[partner.index()];
    let is_wanted = state.is_up(world, hero) && state[partner].is(Condition::DOWNED);
    (is_wanted && pane.sight.contains(feet)).then(|| {
        let left = time_left(world, state, partner).map_or(0, |left| left.0);
        let progress = f32::from(left) / f32::from(world.tuning.life.afterlife.passes.0);
        let sign = Sign { progress, ..Sign::new(format!("Touch {partner:?} to revive"), CREAM) };
        (sign, Rect::new(feet.x, feet.y, 0.0, 0.0))
    })
}

struct Sign {
    key: Option<String>,
    text: String,
    colour: Color,
    /// How much of a hold is done, or of a countdown is left.
    progress: f32,
}

impl Sign {
    fn new(text: String, colour: Color) -> Self {
        Self { key: None, text, colour, progress: 0.0 }
    }

    fn place(&self, art: &Art, pane: &Pane, thing: Rect, taken: &[Rect]) -> Rect {
        let size = vec2(self.indent(art) + art.font.width(&self.text) + 5.0, 19.0);
        let feet = pane.on_canvas(vec2(thing.center().x, thing.bottom()));
        let at_height = |y: f32| {
            let last = pane.area.point() + pane.area.size() - size;
            let corner = vec2(feet.x - size.x / 2.0, y).min(last).max(pane.area.point()).round();
            Rect::new(corner.x, corner.y, size.x, size.y)
        };
        let (above, under) =
            (feet.y - thing.h.max(HEADROOM) * pane.zoom - size.y - 3.0, feet.y + 5.0);
        let row = size.y + 1.0;
        let places = [above, above - row, under, under + row, under + 2.0 * row].map(at_height);
        let is_free = |place: &Rect| !taken.iter().any(|other| other.overlaps(place));
        places.into_iter().find(is_free).unwrap_or(places[0])
    }

    /// Takes the first free place by the thing, but never hides a hero.
    fn show(&self, art: &Art, moment: &Moment, pane: &Pane, thing: Rect, taken: &mut Vec<Rect>) {
        let area = self.place(art, pane, thing, taken);
        let hides = |feet: &Vec2| area.contains(pane.on_canvas(*feet - Vec2::Y * 12.0));
        if !moment.heroes.iter().any(hides) {
            self.draw(art, area);
        }
        taken.push(area);
    }

    fn indent(&self, art: &Art) -> f32 {
        self.key.as_ref().map_or(5.0, |key| widgets::key_cap_width(art, key) + 6.0)
    }

    fn draw(&self, art: &Art, area: Rect) {
        widgets::rounded(art, area, INK.with_alpha(0.8));
        if let Some(key) = &self.key {
            widgets::key_cap(art, key, area.point() + 2.0);
        }
        widgets::label(
            art,
            &self.text,
            area.point() + vec2(self.indent(art), 3.0),
            1.0,
            self.colour,
        );
        let done = ((area.w - 2.0) * self.progress.min(1.0)).round();
        art.fill(Rect::new(area.x + 1.0, area.bottom() - 1.0, done, 2.0), GOLD);
    }
}
