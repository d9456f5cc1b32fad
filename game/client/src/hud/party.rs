//! The strip at the bottom: each hero's face, health, relic and karma, the purse, and the time of day.

use super::afterlife::whole_seconds;
use super::bar::Bar;
use super::downed::time_left;
use super::karma::{self, Karma};
use super::{dial, icon_of};
use crate::app::Devices;
use crate::art::Art;
use crate::canvas::SIZE;
use crate::stage::Moment;
use crate::village::{badge, crest_of, emblem_of};
use crate::widgets::{self, BORDER, CORAL, GOLD, GREEN, INK, MIST};
use macroquad::prelude::*;
use wishfall_sim::{Condition, Hero, HeroState, State};

const CORNER: Vec2 = vec2(6.0, SIZE.y - 30.0);
const HEIGHT: f32 = 24.0;
const FACE_WIDTH: f32 = 23.0;
const SLOT_WIDTH: f32 = 25.0;
/// Before any hearts. It grows with them, but a long run has more than would fit.
const BAR: Vec2 = vec2(48.0, 6.0);
const LONGEST_BAR: f32 = 86.0;
const LOW_HEALTH: f32 = 0.4;
const AILING: Color = Color::from_hex(0xff5a50);

#[derive(Default)]
pub(super) struct Party {
    bars: [Bar; 2],
    karmas: [Karma; 2],
}

impl Party {
    /// `computer` is the hero that the computer plays. Returns the panel that it drew.
    pub fn draw(
        &mut self,
        devices: &Devices,
        moment: &Moment,
        computer: Option<Hero>,
        seconds: f32,
    ) -> Rect {
        let (art, state) = (&devices.art, &moment.state);
        let (coins, has_dial) =
            (state.coins.to_string(), state.wished_after > 0 && state.floor().is_none());
        let purse = left_of(state, Hero::Gable) + width_of(state, Hero::Gable);
        let after_purse = purse + 22.0 + art.font.width(&coins);
        let right = after_purse + if has_dial { dial::SIZE.x + 4.0 } else { 0.0 };
        let area = Rect::new(CORNER.x, CORNER.y, right - CORNER.x, HEIGHT);
        widgets::rounded(art, area, INK.with_alpha(0.85));
        for hero in Hero::BOTH {
            self.draw_hero(devices, moment, hero, computer == Some(hero), seconds);
        }
        art.animation("coin", "spin").frame(0).draw(vec2(purse + 8.0, area.bottom() - 8.0));
        widgets::label(art, &coins, vec2(purse + 16.0, area.y + 6.0), 1.0, GOLD);
        if has_dial {
            dial::draw(art, state, vec2(after_purse, area.y + 3.0));
        }
        area
    }

    fn draw_hero(
        &mut self,
        devices: &Devices,
        moment: &Moment,
        hero: Hero,
        is_computer: bool,
        seconds: f32,
    ) {
        let (art, me) = (&devices.art, &moment.state[hero]);
        let afterlife = moment.state.afterlife(&devices.content.world, hero);
        let (left, is_down) = (left_of(&moment.state, hero), me.is(Condition::DOWNED));
        let bar =
            Rect::new(left + FACE_WIDTH, CORNER.y + 14.0, bar_width(&moment.state, hero), BAR.y);
        let face = art.animation("portraits", portrait_of(&moment.state, hero)).frame(0);
        let feet = vec2(left + 12.0, CORNER.y + 20.0);
        face.draw_scaled(feet, Vec2::ONE, if is_down { GRAY } else { WHITE });
        if moment.hero == Some(hero) {
            art.fill(Rect::new(feet.x - 7.0, feet.y + 2.0, 18.0 + bar.w, 1.0), GOLD);
        }

        let share = f32::from(me.health) / f32::from(moment.state.full_health(hero));
        let colour = if share < LOW_HEALTH { AILING } else { GREEN };
        let colour = afterlife.map_or(colour, |it| emblem_of(it).1);
        self.bars[hero.index()].draw(art, bar, share, colour, seconds);
        if share < LOW_HEALTH && afterlife.is_none() {
            let icon = art.animation("icons", if is_down { "downed" } else { "heart" });
            icon.frame(0).draw(vec2(bar.right() - 5.0, bar.bottom() + 3.0));
        }
        let (name, colour) = match hero {
            _ if is_down => {
                let left = time_left(&devices.content.world, &moment.state, hero);
                let seconds = left.map(|left| format!(" {}", whole_seconds(left)));
                (format!("Down!{}", seconds.unwrap_or_default()), CORAL)
            }
            _ if afterlife.is_some() => ("Spirit".to_owned(), colour),
            _ if is_computer => ("Computer".to_owned(), MIST),
            _ => (format!("{hero:?}"), if moment.hero == Some(hero) { GOLD } else { MIST }),
        };
        widgets::label(art, &name, vec2(bar.x, CORNER.y + 1.0), 1.0, colour);
        let has_room = art.font.width(&name) + 12.0 < bar.w;
        if let Some(guild) = moment.state.life[hero].guild().filter(|_| has_room) {
            badge(art, crest_of(guild))
                .draw(vec2(bar.x + art.font.width(&name) + 8.0, CORNER.y + 7.0));
        }

        let slot = slot_of(&moment.state, hero);
        draw_slot(art, slot, BORDER.with_alpha(0.6));
        if let Some(relic) = me.selected().filter(|_| afterlife.is_none()) {
            icon_of(art, relic).draw(slot);
        }
        if karma::is_in_play(&moment.state) {
            let top = vec2(bar.right() + SLOT_WIDTH + karma::WIDTH / 2.0 - 1.0, CORNER.y);
            self.karmas[hero.index()].draw(art, moment, hero, top, seconds);
        }
    }
}

fn bar_width(state: &State, hero: Hero) -> f32 {
    let growth = f32::from(state.full_health(hero)) / f32::from(HeroState::FULL_HEALTH);
    (BAR.x * growth).round().min(LONGEST_BAR)
}

fn width_of(state: &State, hero: Hero) -> f32 {
    let karma = if karma::is_in_play(state) { karma::WIDTH } else { 0.0 };
    FACE_WIDTH + bar_width(state, hero) + SLOT_WIDTH + karma
}

fn left_of(state: &State, hero: Hero) -> f32 {
    CORNER.x + if hero == Hero::Gable { width_of(state, Hero::Pip) } else { 0.0 }
}

/// The middle of the slot that shows a hero's relic.
pub(super) fn slot_of(state: &State, hero: Hero) -> Vec2 {
    let after_bar = left_of(state, hero) + FACE_WIDTH + bar_width(state, hero);
    vec2(after_bar + (SLOT_WIDTH / 2.0).ceil(), CORNER.y + HEIGHT / 2.0)
}

/// Where a click or a tap opens the bag.
pub fn slot_area(state: &State, hero: Hero) -> Rect {
    Rect::new(-HEIGHT / 2.0, -HEIGHT / 2.0, HEIGHT, HEIGHT).offset(slot_of(state, hero))
}

pub(super) fn draw_slot(art: &Art, middle: Vec2, rim: Color) {
    let square = |half: f32| Rect::new(middle.x - half, middle.y - half, 2.0 * half, 2.0 * half);
    widgets::rounded(art, square(10.0), rim);
    widgets::rounded(art, square(9.0), Color::from_hex(0x2a2044).with_alpha(rim.a));
}

pub fn portrait_of(state: &State, hero: Hero) -> &'static str {
    match hero {
        Hero::Pip => "pip",
        Hero::Gable if state.gable.is(Condition::STONE) => "gable_stone",
        Hero::Gable => "gable",
    }
}
