//! The strip at the bottom: each hero's face, health and relic, the purse, and the time of day.

use super::bar::Bar;
use super::{dial, icon_of};
use crate::art::Art;
use crate::canvas::SIZE;
use crate::stage::Moment;
use crate::widgets::{self, BORDER, CORAL, GOLD, INK, MIST};
use macroquad::prelude::*;
use wishfall_sim::{Condition, Hero, HeroState, State};

const CORNER: Vec2 = vec2(6.0, SIZE.y - 30.0);
const HEIGHT: f32 = 24.0;
const HERO_WIDTH: f32 = 96.0;
const BAR: Vec2 = vec2(48.0, 6.0);
const LOW_HEALTH: f32 = 0.4;
const HEALTHY: Color = Color::from_hex(0x74dc64);
const AILING: Color = Color::from_hex(0xff5a50);

#[derive(Default)]
pub(super) struct Party {
    bars: [Bar; 2],
}

impl Party {
    /// `computer` is the hero that the computer plays. Returns the panel that it drew.
    pub fn draw(
        &mut self,
        art: &Art,
        moment: &Moment,
        computer: Option<Hero>,
        seconds: f32,
    ) -> Rect {
        let state = &moment.state;
        let (coins, has_dial) = (state.coins.to_string(), state.wished_after > 0);
        let purse = CORNER.x + 2.0 * HERO_WIDTH;
        let after_purse = purse + 22.0 + art.font.width(&coins);
        let right = after_purse + if has_dial { dial::SIZE.x + 4.0 } else { 0.0 };
        let area = Rect::new(CORNER.x, CORNER.y, right - CORNER.x, HEIGHT);
        widgets::rounded(art, area, INK.with_alpha(0.85));
        for hero in Hero::BOTH {
            self.draw_hero(art, moment, hero, computer == Some(hero), seconds);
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
        art: &Art,
        moment: &Moment,
        hero: Hero,
        is_computer: bool,
        seconds: f32,
    ) {
        let me = &moment.state[hero];
        let (left, is_down) =
            (CORNER.x + HERO_WIDTH * hero.index() as f32, me.is(Condition::DOWNED));
        let face = art.animation("portraits", portrait_of(&moment.state, hero)).frame(0);
        let feet = vec2(left + 12.0, CORNER.y + 20.0);
        face.draw_scaled(feet, Vec2::ONE, if is_down { GRAY } else { WHITE });
        if moment.hero == Some(hero) {
            art.fill(Rect::new(feet.x - 7.0, feet.y + 2.0, 18.0 + BAR.x, 1.0), GOLD);
        }

        let share = f32::from(me.health) / f32::from(HeroState::FULL_HEALTH);
        let bar = Rect::new(left + 23.0, CORNER.y + 14.0, BAR.x, BAR.y);
        let colour = if share < LOW_HEALTH { AILING } else { HEALTHY };
        self.bars[hero.index()].draw(art, bar, share, colour, seconds);
        if share < LOW_HEALTH {
            let icon = art.animation("icons", if is_down { "downed" } else { "heart" });
            icon.frame(0).draw(vec2(bar.right() - 5.0, bar.bottom() + 3.0));
        }
        let (name, colour) = match hero {
            _ if is_down => ("Down!".to_owned(), CORAL),
            _ if is_computer => ("Computer".to_owned(), MIST),
            _ => (format!("{hero:?}"), if moment.hero == Some(hero) { GOLD } else { MIST }),
        };
        widgets::label(art, &name, vec2(bar.x, CORNER.y + 1.0), 1.0, colour);

        draw_slot(art, slot_of(hero), BORDER.with_alpha(0.6));
        me.selected().into_iter().for_each(|relic| icon_of(art, relic).draw(slot_of(hero)));
    }
}

/// The middle of the slot that shows a hero's relic.
pub(super) fn slot_of(hero: Hero) -> Vec2 {
    CORNER + vec2(HERO_WIDTH * hero.index() as f32 + 84.0, HEIGHT / 2.0)
}

/// Where a click or a tap opens the bag.
pub fn slot_area(hero: Hero) -> Rect {
    Rect::new(-HEIGHT / 2.0, -HEIGHT / 2.0, HEIGHT, HEIGHT).offset(slot_of(hero))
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
