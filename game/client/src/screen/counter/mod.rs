//! Doing business with a merchant or a guild's warden. It is a small panel in the customer's own part
//! of the picture: the village goes on around it, and so does their partner, on the couch too.

mod shop;
mod warden;

use super::Frame;
use crate::audio::Cue;
use crate::camera::Pane;
use crate::controls::{Action, Nav};
use crate::hud::{pane_of, prompt};
use crate::stage::Moment;
use crate::village::name_of;
use crate::widgets::{self, BORDER, CREAM, GOLD};
use macroquad::prelude::*;
use wishfall_sim::{Hero, KindId, Order, Role};

const SIZE: Vec2 = vec2(308.0, 182.0);
const MARGIN: f32 = 8.0;
const HEADER: f32 = 54.0;
const FIGURE_WIDTH: f32 = 40.0;
const BUTTON_HEIGHT: f32 = 21.0;
/// Enter both talks and buys, so a second press that was meant as talk must not spend anything.
const DEAF_SECONDS: f32 = 0.4;

pub(super) struct Counter {
    pub customer: Hero,
    role: Role,
    greeting: String,
    shelf: shop::Shelf,
    seconds: f32,
    /// Settled as it opens, so that it never jumps.
    is_high: Option<bool>,
}

/// What the customer has chosen in this frame.
pub(super) struct Outcome {
    pub order: Option<Order>,
    pub stays: bool,
}

/// What confirming would do.
struct Offer {
    words: String,
    /// `None` if it would be refused.
    order: Option<Order>,
}

impl Counter {
    pub fn new(customer: Hero, role: Role, greeting: String) -> Self {
        let shelf = shop::Shelf::default();
        Self { customer, role, greeting, shelf, seconds: 0.0, is_high: None }
    }

    pub fn run(&mut self, frame: &mut Frame, moment: &Moment, panes: &[Pane]) -> Outcome {
        let (content, hero) = (frame.devices.content.clone(), self.customer);
        // The customer can be carried off, and the keeper frightened.
        let keeper = moment.state.person_beside(&content.world, hero, self.role);
        let Some(keeper) = keeper.filter(|_| moment.hero.is_none_or(|ours| ours == hero)) else {
            return Outcome { order: None, stays: false };
        };
        self.seconds += frame.seconds;
        let area = self.place(moment, panes);
        self.draw_header(frame, moment, keeper.kind, area);
        let body = Rect::new(
            area.x + MARGIN,
            area.y + HEADER + 4.0,
            area.w - 2.0 * MARGIN,
            area.h - HEADER - BUTTON_HEIGHT - 14.0,
        );
        let offer = match content.world[keeper.kind].guild {
            Some(guild) if self.role == Role::Warden => {
                warden::run(frame, moment, hero, guild, body)
            }
            _ => self.shelf.run(frame, moment, (hero, keeper.kind), body),
        };

        let row = Rect { y: body.bottom() + 4.0, h: BUTTON_HEIGHT, ..body };
        let accept = Rect { w: 180.0, ..row };
        let leave = Rect { x: accept.right() + 4.0, w: row.w - accept.w - 4.0, ..row };
        let key = |nav: Nav, action| match moment.hero {
            Some(_) => nav.key_on(frame.devices.inputs.devices[0]).map(str::to_owned),
            None => Some(prompt(frame.devices, moment, hero, action)),
        };
        let accept_key = key(Nav::Confirm, Action::Jump).filter(|_| offer.order.is_some());
        let confirms = frame.keyed_button(accept, Nav::Confirm, accept_key, &offer.words);
        let leaves = frame.keyed_button(leave, Nav::Back, key(Nav::Back, Action::Use), "Goodbye");
        if offer.order.is_none() {
            widgets::rounded(&frame.devices.art, accept, widgets::INK.with_alpha(0.5));
        }
        let confirms = confirms && self.seconds > DEAF_SECONDS;
        if confirms && offer.order.is_none() {
            frame.devices.audio.play_cue(Cue::Refuse);
        }
        let order = offer.order.filter(|_| confirms);
        Outcome { order, stays: !leaves && !matches!(order, Some(Order::Join(_))) }
    }

    /// Above the customer, or else below.
    fn place(&mut self, moment: &Moment, panes: &[Pane]) -> Rect {
        let pane = pane_of(panes, self.customer);
        let feet = pane.on_canvas(moment.heroes[self.customer.index()]);
        let is_high = *self.is_high.get_or_insert(feet.y > pane.area.center().y);
        let top = if is_high { 4.0 } else { pane.area.h - SIZE.y - 4.0 };
        Rect::new((pane.area.center().x - SIZE.x / 2.0).round(), top, SIZE.x, SIZE.y)
    }

    fn draw_header(&self, frame: &Frame, moment: &Moment, keeper: KindId, area: Rect) {
        let (art, world) = (&frame.devices.art, &frame.devices.content.world);
        widgets::panel(art, area);
        let figure = art.animation(&world[keeper].name, "idle").at(60.0 * self.seconds);
        figure.draw(area.point() + vec2(FIGURE_WIDTH / 2.0 + 2.0, HEADER - 7.0));
        let at = area.point() + vec2(FIGURE_WIDTH + 4.0, 4.0);
        widgets::label(art, name_of(&world[keeper]), at, 1.0, GOLD);
        let room = area.right() - MARGIN - at.x;
        widgets::wrapped(art, &self.greeting, at + vec2(0.0, 13.0), room, CREAM);
        if self.role == Role::Merchant {
            let (coins, corner) = (moment.state.coins.to_string(), at + vec2(room, 0.0));
            let left = widgets::flush_right(art, &coins, corner, GOLD);
            art.animation("coin", "spin").frame(0).draw(vec2(left - 8.0, at.y + 10.0));
        }
        art.fill(Rect::new(area.x + 1.0, area.y + HEADER, area.w - 2.0, 1.0), BORDER);
    }
}
