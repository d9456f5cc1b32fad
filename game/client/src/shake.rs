//! How the picture shakes. It is kept for what is heavy, or happens to one's own hero.

use crate::canvas::SIZE;
use crate::view::{BURSTS_AFTER_SECONDS, place_of};
use macroquad::math::{Vec2, vec2};
use wishfall_sim::{Event, EventKind, Hero, Source, World};

/// A jolt dies away to a third in the first time, and a rumble in the second.
const JOLT_SECONDS: f32 = 0.1;
const RUMBLE_SECONDS: f32 = 0.45;
const UNSEEN_PIXELS: f32 = 0.3;

#[derive(Default)]
pub struct Shake(Vec<Tremor>);

struct Tremor {
    pixels: f32,
    fading_seconds: f32,
    /// Below 0 it is still to come.
    age_seconds: f32,
}

impl Shake {
    /// How far to move what `hero` sees in this frame.
    pub fn follow(
        &mut self,
        world: &World,
        events: &[Event],
        hero: Hero,
        heroes: [Vec2; 2],
        seconds: f32,
    ) -> Vec2 {
        for event in
            events.iter().filter(|it| place_of(it.at).distance(heroes[hero.index()]) < SIZE.x * 0.7)
        {
            let is_boss = event.thing.is_some_and(|kind| world[kind].behaviour.is_boss());
            let is_mine = event.source == Source::Hero(hero);
            let (pixels, fading_seconds) = match event.kind {
                EventKind::Hurt if is_mine => (3.5, JOLT_SECONDS),
                EventKind::Downed => (5.0, JOLT_SECONDS),
                EventKind::StoneLanded | EventKind::RockBroke => (3.5, JOLT_SECONDS),
                EventKind::KegBurst => (6.5, RUMBLE_SECONDS / 3.0),
                EventKind::SlagBroke | EventKind::CartCrashed => (4.0, JOLT_SECONDS),
                EventKind::RubbleMined | EventKind::CartLanded => (1.5, JOLT_SECONDS),
                EventKind::Avenged if is_mine => (4.0, JOLT_SECONDS),
                EventKind::SealLit | EventKind::GateOpened => (2.0, RUMBLE_SECONDS),
                EventKind::StoryEnded => (3.0, RUMBLE_SECONDS),
                EventKind::FoeCrashed if is_boss => (6.0, RUMBLE_SECONDS / 2.0),
                EventKind::FoeHurt if is_boss => {
                    (if event.amount > 0 { 4.0 } else { 2.0 }, JOLT_SECONDS)
                }
                EventKind::FoeCrashed | EventKind::BossLeapt => (2.5, JOLT_SECONDS),
                EventKind::DoorStopped | EventKind::FoeDied => (1.5, JOLT_SECONDS),
                EventKind::BossWoke | EventKind::BossEnraged => (3.5, RUMBLE_SECONDS),
                EventKind::BossDefeated => {
                    let age_seconds = -BURSTS_AFTER_SECONDS;
                    self.0.push(Tremor {
                        pixels: 7.0,
                        fading_seconds: RUMBLE_SECONDS,
                        age_seconds,
                    });
                    (2.5, BURSTS_AFTER_SECONDS / 2.0)
                }
                _ => continue,
            };
            self.0.push(Tremor { pixels, fading_seconds, age_seconds: 0.0 });
        }
        self.0.iter_mut().for_each(|tremor| tremor.age_seconds += seconds);
        self.0.retain(|tremor| tremor.reach() > UNSEEN_PIXELS);
        // The strongest alone, so that many at once do not add up.
        let begun = self.0.iter().filter(|tremor| tremor.age_seconds >= 0.0);
        begun.max_by(|one, other| one.reach().total_cmp(&other.reach())).map_or(Vec2::ZERO, |it| {
            vec2(0.5 * (it.age_seconds * 47.0).sin(), (it.age_seconds * 60.0).cos()) * it.reach()
        })
    }
}

impl Tremor {
    fn reach(&self) -> f32 {
        self.pixels * (-self.age_seconds.max(0.0) / self.fading_seconds).exp()
    }
}
