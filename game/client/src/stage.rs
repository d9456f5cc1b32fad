//! Puts a session's world on the canvas: what to draw, where the cameras are, and what to play.

use crate::app::Devices;
use crate::camera::{Cameras, DIVIDER, Pane};
use crate::session::Session;
use crate::smoothing::{Smoothed, SmoothedEntities, Strays};
use crate::storage::Settings;
use crate::view::{Scene, place_of};
use crate::{Rules, canvas, widgets};
use macroquad::math::{Rect, Vec2};
use wishfall_sim::{Event, EventKind, Floor, Hero, Source, State};

/// A copy of what one frame needs, so that the session can tick on while it is drawn.
pub struct Moment {
    pub state: State,
    /// Where Pip's and Gable's feet are drawn.
    pub heroes: [Vec2; 2],
    /// The hero to follow, or `None` for both.
    pub hero: Option<Hero>,
    pub events: Vec<Event>,
}

impl Moment {
    /// Where the player is looking.
    pub fn focus(&self) -> Vec2 {
        self.heroes[self.hero.unwrap_or(Hero::Pip).index()]
    }
}

pub fn has_teleported(events: &[Event], hero: Hero) -> bool {
    events.iter().any(|event| {
        event.source == Source::Hero(hero)
            && matches!(
                event.kind,
                EventKind::Recalled
                    | EventKind::Entered
                    | EventKind::Travelled
                    | EventKind::DoorwayLeft
                    | EventKind::Passed
                    | EventKind::Returned
            )
    })
}

#[derive(Default)]
pub struct Stage {
    smoothed: [Smoothed; 2],
    entities: SmoothedEntities,
    strays: Strays,
    cameras: Cameras,
    is_silent: bool,
    /// Where all of the above were last.
    floor: Option<Floor>,
}

impl Stage {
    /// For a picture that nobody plays. The camera looks `aside` pixels to the right of the hero.
    pub fn silent(aside: f32) -> Self {
        Self { is_silent: true, cameras: Cameras::looking(aside), ..Self::default() }
    }
    pub fn capture(&mut self, session: &mut Session, seconds: f32) -> Moment {
        let events = session.take_events();
        let (timeline, phase) = (session.driver.timeline(), session.phase());
        let floor = timeline.state().floor();
        if self.floor != floor {
            *self = Self { floor, ..Self::default() };
        }
        let state_at = |tick| timeline.state_at(tick).filter(|state| state.floor() == floor);
        let heroes = Hero::BOTH.map(|hero| {
            let smoothed = &mut self.smoothed[hero.index()];
            if has_teleported(&events, hero) {
                smoothed.snap();
            }
            let place_at = |tick| state_at(tick).map(|state| place_of(state[hero].body.at));
            smoothed.follow(timeline.tick(), phase, seconds, place_at)
        });
        self.strays = self.entities.follow(timeline.tick(), phase, seconds, state_at);
        let hero = (!session.hands.couch).then(|| Rules::hero_in(session.seat()));
        Moment { state: *timeline.state(), heroes, hero, events }
    }

    /// Leaves the canvas ready for the HUD, and returns where the world was drawn.
    pub fn draw(&mut self, devices: &mut Devices, moment: &Moment, seconds: f32) -> Vec<Pane> {
        let Devices { art, content, view, canvas, audio, settings, .. } = devices;
        let Settings { reduced_motion, reduced_flashing, .. } = settings.now;
        let scene = Scene {
            art,
            content,
            state: &moment.state,
            heroes: moment.heroes,
            strays: &self.strays,
            viewer: moment.hero,
            reduced_motion,
            reduced_flashing,
        };
        let panes = self.cameras.follow(&content.world, moment, &settings.now, seconds);
        moment.events.iter().for_each(|&event| view.present(&scene, event));
        if !self.is_silent {
            audio.accompany(content, moment, &panes);
        }

        view.update(&scene, seconds);
        for pane in &panes {
            let target = if pane.zoom > 1.0 { &canvas.close_up } else { &canvas.target };
            view.draw(&Scene { viewer: pane.hero, ..scene }, pane.sight, target, pane.area.point());
        }
        canvas.begin();
        panes
            .iter()
            .filter(|pane| pane.zoom > 1.0)
            .for_each(|pane| canvas.magnify(pane.sight.size(), pane.area));
        if let [left, _] = panes[..] {
            art.fill(Rect::new(left.area.w, 0.0, DIVIDER, canvas::SIZE.y), widgets::INK);
        }
        panes
    }
}
