//! The invite, large: the code, the link, and a QR code of it for a phone.

use super::Frame;
use crate::art::{Art, LINE_HEIGHT};
use crate::platform;
use crate::widgets::{self, CORAL, CREAM, GOLD, INK, MIDDLE, Menu, Row};
use macroquad::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};
use wishfall_netcode::Invite;

const WIDTH: f32 = 300.0;
const QR_SIDE: f32 = 150.0;
/// Scanners need this many blank modules all round.
const QUIET_ZONE: i32 = 4;

pub(super) struct InvitePage {
    invite: Invite,
    caveat: Option<&'static str>,
    qr: Option<QrCode>,
    menu: Menu,
}

impl InvitePage {
    pub fn new(invite: Invite, caveat: Option<&'static str>) -> Self {
        Self {
            qr: QrCode::encode_text(&invite.link(), QrCodeEcc::Low).ok(),
            invite,
            caveat,
            menu: Menu::default(),
        }
    }

    pub fn copy_link(invite: &Invite, frame: &mut Frame) {
        platform::copy_text(&invite.link());
        frame.devices.toast.tell("The link is copied. Send it to your friend.");
    }

    /// Returns `None` once it is closed.
    pub fn run(mut self, frame: &mut Frame) -> Option<Self> {
        let link = self.invite.link();
        let height_of = |text| frame.devices.art.font.wrap(text, WIDTH).len() as f32 * LINE_HEIGHT;
        let text_height = height_of(&link) + self.caveat.map_or(0.0, height_of);
        let area =
            frame.panel("Invite a friend", WIDTH, QR_SIDE + text_height + 48.0 + 2.0 * Menu::ROW);
        let art = &frame.devices.art;
        self.qr.iter().for_each(|qr| draw_qr(art, qr, vec2(MIDDLE, area.y + QR_SIDE / 2.0)));
        widgets::centred(
            art,
            &widgets::spaced(self.invite.code),
            area.y + QR_SIDE + 3.0,
            3.0,
            GOLD,
        );
        let below = widgets::paragraph(art, &link, area.y + QR_SIDE + 40.0, WIDTH, CREAM);
        if let Some(caveat) = self.caveat {
            widgets::paragraph(art, caveat, below, WIDTH, CORAL);
        }

        let rows = [Row::new(true, "Copy the link"), Row::new(false, "Back")];
        match frame.choose(&mut self.menu, &rows, area.bottom() - 2.0 * Menu::ROW, WIDTH) {
            Some((true, _)) => Self::copy_link(&self.invite, frame),
            Some((false, _)) => return None,
            None => {}
        }
        (!frame.went_back()).then_some(self)
    }
}

fn draw_qr(art: &Art, qr: &QrCode, centre: Vec2) {
    let modules = (qr.size() + 2 * QUIET_ZONE) as f32;
    let module = (QR_SIDE / modules).floor().max(1.0);
    let corner = (centre - modules * module / 2.0).round();
    art.fill(Rect::new(corner.x, corner.y, modules * module, modules * module), WHITE);
    for (x, y) in (0..qr.size())
        .flat_map(|y| (0..qr.size()).map(move |x| (x, y)))
        .filter(|&(x, y)| qr.get_module(x, y))
    {
        let at = corner + ivec2(x + QUIET_ZONE, y + QUIET_ZONE).as_vec2() * module;
        art.fill(Rect::new(at.x, at.y, module, module), INK);
    }
}
