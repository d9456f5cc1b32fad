//! A guild's terms, as its warden puts them.

use super::Offer;
use crate::screen::Frame;
use crate::stage::Moment;
use crate::village::draw_terms;
use macroquad::math::Rect;
use wishfall_sim::{Guild, Hero, Order};

pub(super) fn run(frame: &Frame, moment: &Moment, hero: Hero, guild: Guild, area: Rect) -> Offer {
    draw_terms(&frame.devices.art, &frame.devices.content.world, guild, area);
    let (words, wanted) = match moment.state.life[hero].guild() {
        None => (format!("Join the {guild:?}"), Some(guild)),
        Some(own) if own == guild => (format!("Leave the {guild:?}"), None),
        Some(_) => ("Change sides, and join".to_owned(), Some(guild)),
    };
    Offer { words, order: Some(Order::Join(wanted)) }
}
