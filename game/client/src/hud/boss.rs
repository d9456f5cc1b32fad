//! The boss's name and health while it is awake, and a hint when a phase drags on.

use super::{Boss, bar::Bar};
use crate::app::Devices;
use crate::art::Art;
use crate::stage::Moment;
use crate::widgets::{self, CREAM, INK, MIDDLE};
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Entity, Hero, Mood, State, World};

const BAR: Vec2 = vec2(210.0, 6.0);
const PHASES: u8 = 3;
const FILLING_SECONDS: f32 = 1.2;
/// Long enough to have worked it out unaided.
const HINT_AFTER_SECONDS: f32 = 25.0;
const FLESH: Color = Color::from_hex(0xf85868);

/// The boss that is fighting in this hero's room.
pub fn awake_boss<'s>(world: &World, state: &'s State, hero: Hero) -> Option<&'s Entity> {
    state.live_entities().find(|thing| {
        world[thing.kind].behaviour.is_boss()
            && thing.room == state[hero].room
            && thing.mood() != Mood::Calm
            && !thing.is_on()
    })
}

#[derive(Default)]
pub(super) struct BossBar {
    bar: Bar,
    shown_seconds: f32,
    /// Its health, and for how many seconds that has not changed.
    stalemate: (u16, f32),
}

impl BossBar {
    pub fn draw(&mut self, devices: &Devices, moment: &Moment, top: f32, seconds: f32) {
        let (art, world) = (&devices.art, &devices.content.world);
        let mut ours = super::our_heroes(moment);
        let Some(boss) = ours.find_map(|hero| awake_boss(world, &moment.state, hero)) else {
            return *self = Self::default();
        };
        let kind = &world[boss.kind];
        let (Behaviour::Foe(foe), Some(words)) = (&kind.behaviour, Boss::of(kind)) else { return };
        self.shown_seconds += seconds;
        let (health, stuck) = self.stalemate;
        self.stalemate = (boss.health, if health == boss.health { stuck + seconds } else { 0.0 });

        let share = f32::from(boss.health) / f32::from(foe.health);
        let share = share.min(self.shown_seconds / FILLING_SECONDS);
        self.draw_health(art, words.title, top, share, seconds);
        if let Some(phase) = boss.phase(world).filter(|_| stuck > HINT_AFTER_SECONDS) {
            let hint = words.hints[phase as usize];
            let at = vec2(MIDDLE - art.font.width(hint) / 2.0, top + 31.0);
            widgets::plated(art, hint, at.round(), CREAM);
        }
    }

    fn draw_health(&mut self, art: &Art, title: &str, top: f32, share: f32, seconds: f32) {
        let bar = Rect::new(MIDDLE - BAR.x / 2.0, top + 16.0, BAR.x, BAR.y);
        widgets::rounded(
            art,
            Rect::new(bar.x - 5.0, top, bar.w + 10.0, 27.0),
            INK.with_alpha(0.85),
        );
        widgets::centred(art, title, top + 2.0, 1.0, CREAM);
        self.bar.draw(art, bar, share, FLESH, seconds);
        for phase in 1..PHASES {
            let x = bar.x + bar.w * f32::from(phase) / f32::from(PHASES);
            art.fill(Rect { x: x - 1.0, w: 2.0, ..bar }, INK);
        }
    }
}
