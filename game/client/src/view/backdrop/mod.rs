//! What lies behind the terrain: the sky and the land under it, and the halls behind caves. Software
//! GL pays for each hidden pixel, so a layer is drawn only where it may show.

mod freed_stars;
mod halls;
mod heavens;
mod layer;
mod little_sun;
mod parallax;
mod ridges;

use super::light::Lighting;
use super::picture::Picture;
use super::region::Region;
use super::terrain::Terrain;
use super::{Scene, Shot, effects};
use crate::art::Atlas;
use halls::Halls;
use heavens::Heavens;
use parallax::Horizons;
use ridges::Ridges;

pub struct Backdrop {
    horizons: Horizons,
    heavens: Heavens,
    lands: [(Region, Ridges); 2],
    halls: Halls,
    little_sun: Picture,
}

impl Backdrop {
    pub fn new(atlas: &Atlas) -> Self {
        Self {
            horizons: Horizons::default(),
            heavens: Heavens::new(atlas),
            lands: [
                (Region::Dawnfield, Ridges::of_dawnfield(atlas)),
                (Region::Observatory, Ridges::of_the_mountain(atlas)),
            ],
            halls: Halls::new(atlas),
            little_sun: Picture::named(atlas, "little_sun"),
        }
    }

    pub fn reset(&mut self) {
        self.heavens.reset();
    }

    /// For another world.
    pub fn forget(&mut self) {
        self.horizons = Horizons::default();
    }

    pub fn update(&mut self, scene: &Scene, seconds: f32) {
        self.heavens.update(scene, seconds);
    }

    /// It leaves the unshaded material active.
    pub fn draw(&mut self, shot: &Shot, terrain: &Terrain, lighting: &Lighting) {
        let gaps_of = |region| terrain.gaps_in(shot.sight, region);
        lighting.draw_unshaded();
        self.halls.draw(shot, gaps_of, self.horizons.hall(shot));
        for (region, ridges) in &self.lands {
            let window = self.horizons.window(shot, *region, gaps_of(*region));
            if !window.gaps.is_empty() {
                let sky = &ridges.sky_of(shot, &window);
                lighting.draw_as_sky();
                self.heavens.draw_sky(shot, sky);
                lighting.draw_unshaded();
                self.heavens.draw(shot, sky);
                effects::draw_falling_stars(shot);
                ridges.draw(shot, &window);
            }
        }
        little_sun::draw(shot, &self.little_sun);
        freed_stars::draw_rising(shot);
    }
}
