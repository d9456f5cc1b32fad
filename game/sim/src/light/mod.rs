//! Where the sun shines. The rules and the view both ask here, so what looks lit is lit.
//!
//! It comes in as a sheaf of [rays](Light) from the sky. A mirror gathers those into a [beam](Beam).
//! Both are followed when they are asked about, so a moving sun leaves nothing to roll back.

mod beams;
mod rays;

pub use beams::{Beam, MAX_OPTICS};
pub use rays::{Light, Sun};

use crate::{Disc, Rect, RoomId, State, World, cover::Cover};

/// All the sunlight in one room at one tick.
pub struct Sunshine<'w> {
    pub rays: Option<Light<'w>>,
    pub beams: beams::Beams,
    /// The Eclipse's, and the shade that keeps it off.
    glare: Option<Disc>,
    shade: Option<Disc>,
}

impl<'w> Sunshine<'w> {
    /// As it is seen, with every shadow.
    pub fn of(world: &'w World, state: &State, room: RoomId) -> Self {
        let cover = || Cover::against_light(world, state, room).with_the_statue(world, state, room);
        Self::behind(cover, world, state, room)
    }

    /// As it is for Gable, who cannot hide in his own shadow.
    pub fn on_gable(world: &'w World, state: &State) -> Self {
        let room = state.gable.room;
        Self::behind(|| Cover::against_light(world, state, room), world, state, room)
    }

    fn behind(
        cover: impl Fn() -> Cover<'w>,
        world: &'w World,
        state: &State,
        room: RoomId,
    ) -> Self {
        let sun = world[room].sun.filter(|sun| sun.is_up(state));
        let rays = sun.map(|sun| Light::new(sun, state, cover()));
        let glare = state.things_in(room).find_map(|thing| thing.glare(world));
        let beams = beams::follow(cover, rays.as_ref(), world, state, room);
        Self { beams, rays, glare, shade: state.shade(&world.tuning) }
    }

    /// Whether any pixel of `area` is lit.
    pub fn falls_on(&self, area: Rect) -> bool {
        let is_sheltered = || self.shade.is_some_and(|shade| shade.holds(area));
        self.beams.iter().any(|beam| beam.area.overlaps(area))
            || self.glare.is_some_and(|glare| glare.overlaps(area) && !is_sheltered())
            || self.rays.as_ref().is_some_and(|rays| rays.shines_into(area))
    }

    /// Whether it would turn Gable to stone if his box were `hitbox`.
    pub fn petrifies(&self, world: &World, hitbox: Rect) -> bool {
        self.falls_on(hitbox.grown(-world.tuning.gable.sun_tolerance))
    }
}
