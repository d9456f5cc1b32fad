//! The two heroes' faces and health, the relic in hand, and the purse.

use crate::art::Art;
use crate::canvas::SIZE;
use crate::stage::Moment;
use crate::widgets::{self, GOLD, INK};
use macroquad::prelude::*;
use wishfall_sim::{Condition, Hero, HeroState, State};

const BAR: Vec2 = vec2(40.0, 6.0);
const HERO_WIDTH: f32 = 66.0;
const LOW_HEALTH: f32 = 0.4;
const HEALTHY: Color = Color::from_hex(0x74dc64);
const AILING: Color = Color::from_hex(0xff5a50);
const EMPTY: Color = Color::from_hex(0x3c3050);

/// Returns the panel that it drew.
pub(super) fn draw(art: &Art, moment: &Moment) -> Rect {
    let coins = moment.state.coins.to_string();
    let area =
        Rect::new(6.0, SIZE.y - 28.0, 2.0 * HERO_WIDTH + 42.0 + art.font.width(&coins), 22.0);
    widgets::rounded(art, area, INK.with_alpha(0.85));
    for hero in Hero::BOTH {
        let feet = vec2(area.x + 12.0 + HERO_WIDTH * hero.index() as f32, area.bottom() - 3.0);
        art.animation("portraits", portrait_of(&moment.state, hero)).frame(0).draw(feet);
        if moment.hero == Some(hero) {
            art.fill(Rect::new(feet.x - 7.0, feet.y + 1.0, 18.0 + BAR.x, 1.0), GOLD);
        }
        let share = f32::from(moment.state[hero].health) / f32::from(HeroState::FULL_HEALTH);
        let bar = Rect::new(feet.x + 11.0, area.y + 8.0, BAR.x, BAR.y);
        art.fill(bar, EMPTY);
        art.fill(
            Rect { w: (bar.w * share).ceil(), ..bar },
            if share < LOW_HEALTH { AILING } else { HEALTHY },
        );
        if share < LOW_HEALTH {
            art.animation("icons", "heart")
                .frame(0)
                .draw(vec2(bar.right() - 6.0, bar.bottom() + 3.0));
        }
    }
    let right = area.x + 2.0 * HERO_WIDTH;
    art.animation("icons", "relic_slot").frame(0).draw(vec2(right + 9.0, area.bottom() - 5.0));
    art.animation("coin", "spin").frame(0).draw(vec2(right + 27.0, area.bottom() - 7.0));
    widgets::label(art, &coins, vec2(right + 35.0, area.y + 5.0), 1.0, GOLD);
    area
}

pub fn portrait_of(state: &State, hero: Hero) -> &'static str {
    match hero {
        Hero::Pip => "pip",
        Hero::Gable if state.gable.is(Condition::STONE) => "gable_stone",
        Hero::Gable => "gable",
    }
}
