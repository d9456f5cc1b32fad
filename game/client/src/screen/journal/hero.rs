//! A hero's page of the journal: their goods, their karma and their guild.

use super::list::{Entry, List};
use super::{CONFIRM_BUTTON, LEFT_PAGE, RIGHT_PAGE};
use crate::art::Art;
use crate::controls::Nav;
use crate::hud::our_heroes;
use crate::screen::Frame;
use crate::stage::Moment;
use crate::view::draw_dressed;
use crate::village::{WareWords, badge, draw_terms, dressing, emblem_of, signed, ware_icon};
use crate::widgets::{self, BORDER, CREAM, GOLD, INK, MIST};
use macroquad::prelude::*;
use wishfall_sim::{Afterlife, Hero, MOST_KARMA, Order, State, Ware};

const FIGURE_WIDTH: f32 = 84.0;
const GUILD_TOP: f32 = 134.0;

pub(super) fn run(
    frame: &mut Frame,
    moment: &Moment,
    list: &mut List,
    hero: Hero,
    plays: bool,
) -> Option<Order> {
    let (surface, state) = (frame.devices.surface.clone(), &moment.state);
    let (world, me, art) = (&surface.world, &state.life[hero], &frame.devices.art);
    widgets::rounded(art, RIGHT_PAGE, INK);
    let feet = RIGHT_PAGE.point() + vec2(FIGURE_WIDTH / 2.0, 88.0);
    draw_dressed(art, hero, me.outfit(), feet, 2.0, state.tick as f32);
    widgets::caption(
        art,
        &format!("Health {}", state.full_health(hero)),
        feet + Vec2::Y * 8.0,
        MIST,
    );
    draw_karma(art, state, hero);
    let rule =
        Rect::new(RIGHT_PAGE.x + 8.0, RIGHT_PAGE.y + GUILD_TOP - 5.0, RIGHT_PAGE.w - 16.0, 1.0);
    art.fill(rule, BORDER.with_alpha(0.6));
    let terms = Rect { y: RIGHT_PAGE.y + GUILD_TOP, ..rule };
    match me.guild() {
        Some(guild) => draw_terms(art, world, guild, terms),
        None => {
            widgets::label(art, "No guild", terms.point() + 2.0, 1.0, GOLD);
            let advice = "The Lamplighters and the Magpies each have a warden, who takes in anyone \
                who asks. Each has a perk, friends and enemies.";
            widgets::wrapped(art, advice, terms.point() + vec2(2.0, 16.0), terms.w, MIST);
        }
    }

    let goods: Vec<_> = Ware::ALL.into_iter().filter(|&ware| me.owns(ware) > 0).collect();
    if goods.is_empty() {
        let middle = LEFT_PAGE.center() - Vec2::Y * 12.0;
        widgets::caption(art, "No goods yet.", middle, CREAM);
        widgets::caption(art, "Merchants sell them for coins.", middle + Vec2::Y * 14.0, MIST);
        return None;
    }
    list.steer(frame, goods.len());
    let art = &frame.devices.art;
    let entry = |&ware: &Ware| {
        let note = match me.owns(ware) {
            _ if me.outfit() == Some(ware) => "Worn".to_owned(),
            1 if !ware.is_used_up() => String::new(),
            count => format!("x{count}"),
        };
        let title = WareWords::of(ware, &world.tuning).title;
        Entry { icon: ware_icon(art, ware), title, colour: CREAM, note }
    };
    list.draw(art, &goods.iter().map(entry).collect::<Vec<_>>());
    let ware = goods[list.selected];
    let at = vec2(LEFT_PAGE.x + 4.0, LEFT_PAGE.bottom() - 28.0);
    widgets::wrapped(art, &WareWords::of(ware, &world.tuning).does, at, LEFT_PAGE.w - 8.0, CREAM);

    let (words, order) = dressing(state, hero, ware);
    let may_dress = plays && ware.is_outfit() && our_heroes(moment).any(|ours| ours == hero);
    (may_dress && frame.button(CONFIRM_BUTTON, Nav::Confirm, words)).then_some(order)
}

/// A scale from Dim to Bright, filled from its middle.
fn draw_karma(art: &Art, state: &State, hero: Hero) {
    let (karma, fate) = (state.life[hero].karma, state.fate(hero));
    let (at, room) =
        (RIGHT_PAGE.point() + vec2(FIGURE_WIDTH, 6.0), RIGHT_PAGE.w - FIGURE_WIDTH - 8.0);
    let colour = emblem_of(fate).1;
    widgets::label(art, &format!("Karma {}", signed(karma)), at, 2.0, colour);
    let scale = Rect::new(at.x + 16.0, at.y + 33.0, room - 32.0, 5.0);
    let (middle, reach) = (scale.center().round(), scale.w / 2.0);
    for (side, afterlife) in [(-1.0, Afterlife::Dim), (1.0, Afterlife::Bright)] {
        badge(art, emblem_of(afterlife).0).draw(middle + Vec2::X * side * (reach + 9.0));
    }
    let length = (reach * karma as f32 / MOST_KARMA as f32).round();
    art.fill(scale, BORDER.with_alpha(0.6));
    art.fill(Rect { x: middle.x + length.min(0.0), w: length.abs(), ..scale }, colour);
    art.fill(Rect::new(middle.x, scale.y - 2.0, 1.0, scale.h + 4.0), MIST);
    art.fill(Rect::new(middle.x + length - 1.0, scale.y - 3.0, 3.0, scale.h + 6.0), CREAM);
    let whither = format!("Left down, {hero:?} would pass to {fate:?}.");
    let below = widgets::wrapped(art, &whither, at + Vec2::Y * 50.0, room, CREAM);
    let causes = "Reviving, helping and alms raise it. Theft and hurting the harmless lower it.";
    widgets::wrapped(art, causes, vec2(at.x, below + 4.0), room, MIST);
}
