//! Effects of the Door Quill's ink, and of what goes through its doorways.

use super::particles::{Particles, Spray};
use super::sprays::*;
use crate::view::foes::body_at;
use crate::view::heading::along;
use crate::view::{Scene, area_of, place_of};
use wishfall_sim::{Doorway, Event, EventKind};

pub fn present(particles: &mut Particles, scene: &Scene, event: Event) {
    let feet = place_of(event.at);
    let frame = area_of(wishfall_sim::Rect::standing_at(event.at, Doorway::SIZE));
    let body = event.thing.map(|kind| body_at(scene, kind, feet));
    let middle = body.map_or(feet + super::CHEST_HEIGHT, |body| body.center());
    match event.kind {
        EventKind::DoorwayDrawn => {
            particles.strew(Spray { speed: 90.0, ..INK }, 5, frame, UP);
            let pair = scene.state.linked_doorways().into_iter().flatten();
            for opened in pair.map(|doorway| area_of(doorway.area()).center()) {
                particles.after(0.25, |particles| {
                    particles.ring(opened, 30.0, GABLE_VIOLET);
                    particles.flash(opened, 70.0, GABLE_VIOLET);
                });
            }
        }
        EventKind::DoorwayErased => {
            particles.blast("ink", frame.center());
            particles.strew(Spray { speed: 40.0, ..INK }, 14, frame, -UP);
        }
        EventKind::DoorwayEntered => particles.gather(GABLE_VIOLET, 10, middle, 24.0),
        EventKind::DoorwayLeft => {
            let doorways = scene.state.doorways.iter();
            let exit = doorways.min_by_key(|doorway| doorway.at.distance_to(event.at));
            let way = exit.map_or(UP, |doorway| along(doorway.way()));
            particles.ring(middle, 22.0, GABLE_VIOLET);
            particles.fan(streaks(STARLIGHT, 240.0), 7, middle, way);
            particles.fan(INK, 4, middle, way);
        }
        EventKind::Banished => {
            particles.gather(GABLE_VIOLET, 18, middle, 36.0);
            particles.after(0.45, |particles| {
                particles.blast("ink", middle);
                particles.burst(SPARKLES, 5, middle);
                particles.flash(middle, 70.0, GABLE_VIOLET);
            });
        }
        _ => {}
    }
}
