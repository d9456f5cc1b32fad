//! Controls for a phone: a stick wherever the left thumb lands, and buttons for the right.

use super::Action;
use crate::art::{Art, Sprite};
use crate::widgets::{CREAM, INK};
use macroquad::prelude::*;

const STICK_ZONE: Rect = Rect { x: -1000.0, y: 60.0, w: 1280.0, h: 1000.0 };
const STICK_REST: Vec2 = vec2(44.0, 296.0);
const STICK_RADIUS: f32 = 30.0;
/// Up and down need more, since a thumb that means to run wanders.
const DEAD_ZONE: Vec2 = vec2(8.0, 17.0);
/// A thumb this near a button's edge has hit it.
const FORGIVENESS: f32 = 1.45;

const BUTTONS: [(Action, &str, Vec2, f32); 8] = [
    (Action::Jump, "jump", vec2(594.0, 284.0), 30.0),
    (Action::Grab, "grab", vec2(524.0, 302.0), 24.0),
    (Action::Use, "use", vec2(540.0, 240.0), 25.0),
    (Action::Next, "next", vec2(552.0, 184.0), 17.0),
    (Action::Ping, "ping", vec2(602.0, 214.0), 19.0),
    (Action::Pause, "pause", vec2(24.0, 24.0), 17.0),
    (Action::Map, "map", vec2(64.0, 24.0), 17.0),
    (Action::Swap, "swap", vec2(104.0, 24.0), 17.0),
];

#[derive(Default)]
pub(super) struct Thumbs {
    /// The finger, where it landed, and where it is.
    stick: Option<(u64, Vec2, Vec2)>,
    buttons: Vec<(u64, Action)>,
}

impl Thumbs {
    /// Follows a finger, which has lifted if `at` is `None`. Returns whether it is on a control.
    pub fn follow(&mut self, id: u64, at: Option<Vec2>, began: bool) -> bool {
        let Some(at) = at else {
            self.stick.take_if(|(finger, ..)| *finger == id);
            self.buttons.retain(|(finger, _)| *finger != id);
            return true;
        };
        if let Some((_, origin, thumb)) = self.stick.as_mut().filter(|(finger, ..)| *finger == id) {
            // The stick's base trails the thumb, so turning round never takes a long stroke.
            (*origin, *thumb) = (at + (*origin - at).clamp_length_max(STICK_RADIUS), at);
        } else if began {
            let reach = BUTTONS
                .iter()
                .map(|(action, _, centre, radius)| (centre.distance(at) / radius, *action));
            match reach.filter(|(reach, _)| *reach < FORGIVENESS).min_by(|a, b| a.0.total_cmp(&b.0))
            {
                Some((_, action)) => self.buttons.push((id, action)),
                None if STICK_ZONE.contains(at) => self.stick = Some((id, at, at)),
                None => return false,
            }
        }
        true
    }

    pub fn actions(&self) -> Vec<Action> {
        let push = self.stick.map_or(Vec2::ZERO, |(_, origin, thumb)| (thumb - origin) / DEAD_ZONE);
        let sides = [
            (Action::Left, -push.x),
            (Action::Right, push.x),
            (Action::Up, -push.y),
            (Action::Down, push.y),
        ];
        let pushed =
            sides.into_iter().filter(|(_, amount)| *amount > 1.0).map(|(action, _)| action);
        pushed.chain(self.buttons.iter().map(|(_, action)| *action)).collect()
    }

    /// The relics' buttons show once there is a `relic` in hand, which is one's picture.
    pub fn draw(&self, art: &Art, relic: Option<Sprite>) {
        let disc = |at: Vec2, radius, lit: bool| {
            draw_poly(
                at.x,
                at.y,
                32,
                radius,
                0.0,
                if lit { CREAM.with_alpha(0.4) } else { INK.with_alpha(0.4) },
            );
            draw_poly_lines(at.x, at.y, 32, radius, 0.0, 1.0, CREAM.with_alpha(0.45));
        };
        let (origin, thumb) =
            self.stick.map_or((STICK_REST, STICK_REST), |(_, origin, thumb)| (origin, thumb));
        disc(origin, STICK_RADIUS, false);
        disc(thumb, STICK_RADIUS / 2.0, true);
        let held = self.actions();
        let shown = BUTTONS.into_iter().filter(|(action, ..)| {
            relic.is_some() || !matches!(action, Action::Use | Action::Next)
        });
        shown
            .clone()
            .for_each(|(action, _, centre, radius)| disc(centre, radius, held.contains(&action)));
        for (action, name, centre, _) in shown {
            match relic.filter(|_| action == Action::Use) {
                Some(relic) => relic.draw_scaled(centre, Vec2::splat(2.0), WHITE),
                None => art.animation("buttons", name).frame(0).draw(centre),
            }
        }
    }
}
