//! The merchant's shelf: every ware with its price, and what the one that is pointed at does.

use super::Offer;
use crate::audio::Cue;
use crate::controls::{InputEvent, Nav};
use crate::hud::RelicWords;
use crate::screen::Frame;
use crate::stage::Moment;
use crate::view::draw_dressed;
use crate::village::{WareWords, badge, dressing, ware_icon};
use crate::widgets::{self, BORDER, CORAL, CREAM, GOLD, GREEN, MIST};
use macroquad::prelude::*;
use wishfall_sim::{Hero, KindId, Order, Refusal, Regard, State, Ware, World};

const CELL_HEIGHT: f32 = 38.0;
const PICTURE_WIDTH: f32 = 46.0;

#[derive(Default)]
pub(super) struct Shelf {
    pointed: usize,
}

impl Shelf {
    pub fn run(
        &mut self,
        frame: &mut Frame,
        moment: &Moment,
        (hero, merchant): (Hero, KindId),
        area: Rect,
    ) -> Offer {
        self.steer(frame, area);
        let (art, world, state) = (&frame.devices.art, &frame.devices.content.world, &moment.state);
        for (place, ware) in Ware::ALL.into_iter().enumerate() {
            let (cell, offer) = (cell_of(place, area), state.offer(world, hero, ware));
            let is_pointed = place == self.pointed;
            widgets::rounded(art, cell, BORDER.with_alpha(if is_pointed { 0.7 } else { 0.3 }));
            if is_pointed {
                widgets::edges(cell).into_iter().for_each(|edge| art.fill(edge, GOLD));
            }
            let top = vec2(cell.center().x, cell.y).round();
            let tint = if matches!(offer, Err(Refusal::Needs(_))) { DARKGRAY } else { WHITE };
            ware_icon(art, ware).draw_scaled(top + Vec2::Y * 13.0, Vec2::ONE, tint);
            let tag = top + Vec2::Y * 24.0;
            match offer {
                Ok(price) => widgets::caption(art, &price.to_string(), tag, GOLD),
                Err(Refusal::TooDear(price)) => {
                    widgets::caption(art, &price.to_string(), tag, CORAL)
                }
                Err(Refusal::HasEnough) => badge(art, "done").draw(tag + Vec2::Y * 5.0),
                Err(_) => art.animation("map", "lock").frame(0).draw(tag + Vec2::Y * 5.0),
            }
        }

        let ware = Ware::ALL[self.pointed];
        let words = WareWords::of(ware, &world.tuning);
        let corner = area.point() + vec2(0.0, CELL_HEIGHT + 5.0);
        if ware.is_outfit() {
            draw_dressed(art, hero, Some(ware), corner + vec2(20.0, 40.0), 1.0, state.tick as f32);
        } else {
            ware_icon(art, ware).draw_scaled(corner + vec2(20.0, 22.0), Vec2::splat(2.0), WHITE);
        }
        let (at, room) = (corner + Vec2::X * PICTURE_WIDTH, area.w - PICTURE_WIDTH);
        widgets::label(art, words.title, at, 1.0, GOLD);
        widgets::flush_right(art, &stock(world, state, hero, ware), at + Vec2::X * room, MIST);
        widgets::wrapped(art, &words.does, at + Vec2::Y * 14.0, room, CREAM);
        let (remark, colour) = match state.regard(world, hero, merchant) {
            Regard::Friend => ("Guild prices, for a friend.", GREEN),
            Regard::Stranger => ("", MIST),
            Regard::Enemy => ("Higher prices, for the other guild.", CORAL),
        };
        widgets::label(art, remark, at + Vec2::Y * 35.0, 1.0, colour);
        offer_of(world, state, hero, ware)
    }

    /// A tap only points, so that looking at a ware never spends anything.
    fn steer(&mut self, frame: &mut Frame, area: Rect) {
        let (before, count) = (self.pointed, Ware::ALL.len());
        for event in frame.input {
            match *event {
                InputEvent::Nav(Nav::Left) => self.pointed = (self.pointed + count - 1) % count,
                InputEvent::Nav(Nav::Right) => self.pointed = (self.pointed + 1) % count,
                // Not on hovering: the way to the button would lead over other wares.
                InputEvent::Point { at, pressed: true } => {
                    let hit = (0..count).find(|&place| cell_of(place, area).contains(at));
                    self.pointed = hit.unwrap_or(self.pointed);
                }
                _ => {}
            }
        }
        if self.pointed != before {
            frame.devices.audio.play_cue(Cue::Move);
        }
    }
}

fn cell_of(place: usize, area: Rect) -> Rect {
    let pitch = (area.w / Ware::ALL.len() as f32).floor();
    Rect::new(area.x + 1.0 + pitch * place as f32, area.y, pitch - 1.0, CELL_HEIGHT)
}

fn stock(world: &World, state: &State, hero: Hero, ware: Ware) -> String {
    let owner = ware.owner(hero);
    match (state.life[owner].owns(ware), world.tuning.life.shop.prices(ware).len()) {
        (0, 1) => format!("For {owner:?}"),
        (_, 1) => format!("{owner:?} has it"),
        (owned, most) => format!("{owner:?} has {owned} of {most}"),
    }
}

fn offer_of(world: &World, state: &State, hero: Hero, ware: Ware) -> Offer {
    let (words, order) = match state.offer(world, hero, ware) {
        Ok(price) => (format!("Buy for {price}"), Some(Order::Buy(ware))),
        Err(Refusal::HasEnough) if ware.is_outfit() => {
            let (words, order) = dressing(state, hero, ware);
            (words.to_owned(), Some(order))
        }
        Err(Refusal::HasEnough) if ware.is_used_up() => ("No room for more".to_owned(), None),
        Err(Refusal::HasEnough | Refusal::NoMerchant) => ("Sold out".to_owned(), None),
        Err(Refusal::Needs(relic)) => (format!("Needs the {}", RelicWords::of(relic).title), None),
        Err(Refusal::TooDear(price)) => (format!("Too dear by {}", price - state.coins), None),
    };
    Offer { words, order }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Latch;
    use wishfall_sim::{Behaviour, Input, Role, step};

    #[test]
    fn one_button_buys_an_outfit_takes_it_off_and_puts_it_on_again() {
        let world = wishfall_content::Content::built_in().unwrap().world;
        let is_merchant = |kind: wishfall_sim::KindId| {
            matches!(world[kind].behaviour, Behaviour::Person { role: Role::Merchant, .. })
        };
        let has_shop = |&room: &wishfall_sim::RoomId| {
            world[room].placements.iter().any(|placed| is_merchant(placed.kind))
        };
        let room = world.room_ids().find(has_shop).unwrap();
        let mut state = State::visiting(&world, room, wishfall_sim::Bag::FULL);
        let merchant = state.live_entities().find(|it| is_merchant(it.kind) && !it.is_spent());
        state.pip.body.at = merchant.unwrap().body.at;
        let price = world.tuning.life.shop.prices(Ware::Starry)[0];
        state.coins = price - 1;
        assert_eq!(offer_of(&world, &state, Hero::Pip, Ware::Starry).words, "Too dear by 1");

        state.coins = price;
        let mut latch = Latch::default();
        for worn in [Some(Ware::Starry), None, Some(Ware::Starry)] {
            latch.tap(offer_of(&world, &state, Hero::Pip, Ware::Starry).order.unwrap().into());
            (0..2).for_each(|_| _ = step(&world, &mut state, [latch.take(), Input::empty()]));
            assert_eq!((state.life[Hero::Pip].outfit(), state.coins), (worn, 0));
        }
    }
}
