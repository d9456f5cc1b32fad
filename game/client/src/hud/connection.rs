//! The invite, how good the connection is, and what is being done when it is not.

use super::prompt;
use crate::app::Devices;
use crate::art::{Art, LINE_HEIGHT};
use crate::canvas::SIZE;
use crate::controls::{Action, Device};
use crate::session::Live;
use crate::stage::Moment;
use crate::widgets::{self, CORAL, CREAM, GOLD, INK, MIST};
use macroquad::prelude::*;
use wishfall_netcode::{Invite, Quality, Route, Status};
use wishfall_sim::Hero;

/// Where the invite shows, and can be tapped.
pub const INVITE_CORNER: Rect = Rect { x: SIZE.x - 190.0, y: 0.0, w: 190.0, h: 66.0 };

pub struct Online {
    pub invite: Invite,
    quality: Option<Quality>,
    watchers: usize,
    in_lobby: bool,
    expects_return: bool,
}

impl Online {
    pub(super) fn of(live: &Live) -> Option<Self> {
        Some(Self {
            invite: live.invite()?.clone(),
            quality: live.peer.quality(),
            watchers: live.peer.watchers(),
            in_lobby: live.peer.is_in_lobby(),
            expects_return: live.expects_return,
        })
    }

    pub(super) fn draw(&self, devices: &Devices, moment: &Moment, status: Status, plays: bool) {
        let art = &devices.art;
        self.draw_indicator(art, status);
        if status == Status::Alone {
            self.draw_invite(art, devices.inputs.devices[0]);
        }
        if status == Status::Interrupted {
            let area = widgets::centred_panel(art, 120.0, 220.0, if plays { 56.0 } else { 42.0 });
            widgets::waiting(art, "Reconnecting", area.y + 9.0, 2.0);
            if plays {
                let key = prompt(devices, moment, Hero::Pip, Action::Swap);
                widgets::centred(
                    art,
                    &format!("{key}: go on alone meanwhile"),
                    area.y + 37.0,
                    1.0,
                    MIST,
                );
            }
        }
    }

    fn draw_invite(&self, art: &Art, device: Device) {
        let link = self.invite.link();
        let (note, colour) = match (self.in_lobby, self.expects_return) {
            (false, _) => ("Looking for the server...", CORAL),
            (true, true) => ("Reconnecting to your friend...", CORAL),
            (true, false) if device == Device::Keyboard => ("C: copy the link", MIST),
            (true, false) if device == Device::Touch => ("Tap here to copy the link", MIST),
            (true, false) => ("The menu has a QR code", MIST),
        };
        let width = art.font.width(&link).clamp(150.0, 300.0);
        let lines = art.font.wrap(&link, width);
        let area = Rect::new(
            SIZE.x - width - 22.0,
            6.0,
            width + 16.0,
            46.0 + lines.len() as f32 * LINE_HEIGHT,
        );
        widgets::panel(art, area);

        let (left, code) = (area.x + 8.0, widgets::spaced(self.invite.code));
        widgets::label(art, "Your code", vec2(left, area.y + 11.0), 1.0, CREAM);
        widgets::label(
            art,
            &code,
            vec2(area.right() - 8.0 - 2.0 * art.font.width(&code), area.y + 4.0),
            2.0,
            GOLD,
        );
        for (row, line) in lines.iter().enumerate() {
            widgets::label(
                art,
                line,
                vec2(left, area.y + 28.0 + row as f32 * LINE_HEIGHT),
                1.0,
                CREAM,
            );
        }
        widgets::label(art, note, vec2(left, area.bottom() - 17.0), 1.0, colour);
    }

    /// Bars, ping and route, and an eye when there are spectators.
    fn draw_indicator(&self, art: &Art, status: Status) {
        let signal = self.quality.map(|quality| {
            let route = match quality.route {
                Route::Direct => "direct",
                Route::Turn => "TURN",
                Route::Relay => "relay",
            };
            let bars = if status == Status::Interrupted { "signal_0" } else { bars_for(quality) };
            (bars, format!("{} ms {route}", quality.round_trip.as_millis()))
        });
        let watchers = (self.watchers > 0).then(|| ("eye", self.watchers.to_string()));
        let mut right = SIZE.x - 6.0;
        for (icon, text) in [signal, watchers].into_iter().flatten() {
            let width = art.font.width(&text) + 26.0;
            let area = Rect::new(right - width, SIZE.y - 26.0, width, 18.0);
            widgets::rounded(art, area, INK.with_alpha(0.85));
            art.animation("icons", icon).frame(0).draw(vec2(area.x + 10.0, area.bottom() - 3.0));
            widgets::label(art, &text, vec2(area.x + 20.0, area.y + 3.0), 1.0, MIST);
            right = area.x - 3.0;
        }
    }
}

fn bars_for(Quality { round_trip, loss, .. }: Quality) -> &'static str {
    match (round_trip.as_millis(), loss) {
        (..=120, ..=0.05) => "signal_3",
        (..=250, ..=0.12) => "signal_2",
        _ => "signal_1",
    }
}
