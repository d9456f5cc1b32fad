//! Puts a session's world on the canvas: what to draw, where the cameras are, and what to play.

use crate::app::Devices;
use crate::camera::{Cameras, DIVIDER, Pane};
use crate::session::Session;
use crate::smoothing::Smoothed;
use crate::view::{Scene, place_of};
use crate::{Rules, canvas, widgets};
use macroquad::math::{Rect, Vec2};
use wishfall_sim::{Event, EventKind, Hero, Source, State, World};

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
    /// A new game, one tick in so that its lantern is lit.
    pub fn opening(world: &World, mut state: State) -> Self {
        wishfall_sim::step(world, &mut state, Default::default());
        let heroes = Hero::BOTH.map(|hero| place_of(state[hero].body.at));
        Self { state, heroes, hero: Some(Hero::Pip), events: Vec::new() }
    }
}

#[derive(Default)]
pub struct Stage {
    smoothed: [Smoothed; 2],
    cameras: Cameras,
}

impl Stage {
    pub fn capture(&mut self, session: &mut Session, seconds: f32) -> Moment {
        let events = session.take_events();
        let (timeline, phase) = (session.timeline(), session.phase());
        let heroes = Hero::BOTH.map(|hero| {
            let smoothed = &mut self.smoothed[hero.index()];
            if events.iter().any(|event| {
                (event.source, event.kind) == (Source::Hero(hero), EventKind::Recalled)
            }) {
                smoothed.snap();
            }
            let place_at =
                |tick| timeline.state_at(tick).map(|state| place_of(state[hero].body.at));
            smoothed.follow(timeline.tick(), phase, seconds, place_at)
        });
        let hero = (!session.hands.couch).then(|| Rules::hero_in(session.seat()));
        Moment { state: *timeline.state(), heroes, hero, events }
    }

    /// Leaves the canvas ready for the HUD, and returns where the world was drawn.
    pub fn draw(&mut self, devices: &mut Devices, moment: &Moment, seconds: f32) -> Vec<Pane> {
        let Devices { art, content, view, canvas, audio } = devices;
        let scene = Scene { art, content, state: &moment.state, heroes: moment.heroes };
        let panes =
            self.cameras.follow(&content.world, &moment.state, moment.heroes, moment.hero, seconds);
        for &event in &moment.events {
            view.present(&scene, event);
            audio.play_event(event, &panes);
        }
        view.update(&scene, seconds);
        for pane in &panes {
            view.draw(&scene, pane.sight, &canvas.target, pane.corner);
        }
        canvas.begin();
        if let [left, _] = panes[..] {
            art.fill(Rect::new(left.sight.w, 0.0, DIVIDER, canvas::SIZE.y), widgets::INK);
        }
        panes
    }
}
