//! The layers of the picture, from back to front.

use super::dusk::Dusk;
use super::light::{self, Beams, Outline, Sunbeams};
use super::terrain::Plant;
use super::water::Waters;
use super::weather::{self, Airs};
use super::{Scene, Shot, View, decor, effects, foliage, heroes, look_at, pings};
use macroquad::prelude::*;

impl View {
    pub(super) fn draw_layers(
        &mut self,
        scene: &Scene,
        sight: Rect,
        canvas: &RenderTarget,
        corner: Vec2,
    ) {
        self.terrain.paint_for(scene, sight);
        let rooms = self.rooms.near(scene, sight);
        let (airs, dusk) =
            (Airs::trace(&scene.content.world, &rooms, sight), Dusk::of(scene.state));
        let shot =
            &Shot { scene, sight, rooms, airs, dusk, clock: self.clock, shimmer: self.shimmer };
        let waters = Waters::find(shot, &self.terrain, &self.ripples);
        let (sunbeams, beams) = (Sunbeams::trace(shot), Beams::follow(shot));
        let mut glows = sunbeams.glows(shot);
        glows.extend(beams.glows(shot));
        glows.extend(decor::glows(shot));
        glows.extend(foliage::glows(shot, self.terrain.sprouts_near(sight)));
        glows.extend(self.things.glows(shot));
        glows.extend(self.foes.glows(shot));
        glows.extend(heroes::glows(shot));
        glows.extend(waters.glows());
        glows.extend(self.effects.glows());

        look_at(sight, &self.lighting.map, corner);
        self.lighting.fill_map(shot, &sunbeams, &glows);
        let gloom = self.darkness.adapt(shot, corner);
        if gloom.depth > 0.0 {
            look_at(sight, &self.darkness.map, corner);
            self.darkness.fill_map(shot, &self.lighting, &sunbeams, &glows);
        }
        if gloom.has_outlines(shot) {
            self.draw_what_echoes(shot);
        }

        let dream = self.dream.adapt(scene, sight, corner);
        look_at(sight, if dream > 0.0 { &self.dream.map } else { canvas }, corner);
        self.backdrop.draw(shot, &self.terrain, &self.lighting);
        self.decor.draw_depths(shot);
        effects::draw_wish_rays(shot);

        self.lighting.draw_shaded(shot);
        self.decor.draw_behind_terrain(shot);
        self.lighting.draw_as_terrain(shot);
        let (is_night, is_clear) = (!shot.sun_is_up(), light::open_air_haze(shot) == 0.0);
        self.terrain.draw(sight, |area| is_clear && (is_night || sunbeams.flood(area)));
        self.lighting.draw_unshaded();
        self.decor.draw_homes(shot);
        self.lighting.draw_shaded(shot);
        self.decor.draw_shaded(shot);
        self.foliage.draw_shaded(shot, self.terrain.sprouts_near(sight));

        self.lighting.draw_halos(&glows);
        self.lighting.draw_shade(shot, &self.terrain);
        self.lighting.draw_unshaded();
        self.decor.draw_unshaded(shot);
        self.foliage.draw_unshaded(shot, self.terrain.sprouts_near(sight));
        beams.draw(shot);
        self.things.draw_behind_heroes(shot);
        effects::draw_motes(shot, &sunbeams);
        weather::draw(shot);
        weather::draw_clouds(shot, &self.billows);
        self.foes.draw(shot);
        self.effects.draw(scene);
        self.heroes.draw(scene);
        self.things.draw_before_heroes(shot);

        self.lighting.draw_as_water(shot);
        waters.draw(shot, &self.terrain);
        self.lighting.draw_unshaded();
        waters.draw_specks(shot);
        self.darkness.cover(shot, &self.lighting, gloom);
        self.foes.draw_dangers(shot);
        self.effects.draw_notices(scene);
        pings::draw(shot);
        if dream > 0.0 {
            look_at(sight, canvas, corner);
            self.dream.draw(shot, corner, dream);
        }
    }

    /// The camera must be on the darkness's map.
    fn draw_what_echoes(&self, shot: &Shot) {
        self.darkness.draw_as(Outline::Terrain);
        self.terrain.draw(shot.sight, |_| true);
        self.darkness.draw_as(Outline::Things);
        self.things.draw_behind_heroes(shot);
        self.things.draw_before_heroes(shot);
        self.darkness.draw_as(Outline::Dangers);
        let sprouts = self.terrain.sprouts_near(shot.sight);
        self.foliage.draw_unshaded(shot, sprouts.filter(|it| matches!(it.plant, Plant::Thorns)));
        self.foes.draw(shot);
    }
}
