//! Cool shadow and warm light.
//!
//! Each sight first gets a light map. Its colour is the mood: the shade, plus every glow. Its alpha
//! is the rule: where the sun shines. Terrain and plants are then drawn through a shader that looks
//! each of their pixels up in it. Heroes and things are not, so that the eye finds them first.

mod beams;
mod darkness;
mod dream;
mod skylight;
mod sunbeams;

pub use beams::Beams;
pub use darkness::{Darkness, Outline};
pub use dream::Dream;
pub use skylight::open_air_haze;
pub use sunbeams::Sunbeams;

use super::picture::Quads;
use super::terrain::Terrain;
use super::{CANVAS, Shot, area_of, place_of};
use crate::art::{Folder, upload};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;
use skylight::Skylight;

/// The map holds half of the light, so that a glow can make a colour up to twice as bright.
const MAP_SCALE: f32 = 0.5;
/// How bright a halo is beside the light that its glow casts.
const HALO_STRENGTH: f32 = 0.42;
/// A glow of up to this strength does nothing against the dark.
const GLINT: f32 = 0.65;

/// A glow is drawn in this shape, which has fewer dark pixels to pay for than a square.
const OCTAGON: [[Vec2; 4]; 3] = {
    let (long, short) = (0.94, 0.39);
    [
        [vec2(-short, -long), vec2(short, -long), vec2(long, -short), vec2(-long, -short)],
        [vec2(-long, -short), vec2(long, -short), vec2(long, short), vec2(-long, short)],
        [vec2(-long, short), vec2(long, short), vec2(short, long), vec2(-short, long)],
    ]
};

/// A soft, round light.
pub struct Glow {
    at: Vec2,
    radius: f32,
    colour: Vec3,
    halo_radius: f32,
    /// How far it lifts the dark, from 0 to 1.
    reveals: f32,
}

impl Glow {
    pub fn new(at: Vec2, radius: f32, hex: u32, strength: f32) -> Self {
        let colour = Color::from_hex(hex).to_vec().truncate() * strength;
        Self { at, radius, colour, halo_radius: 0.0, reveals: 0.0 }
    }

    /// Also makes the air around it shine. If it is a flame and no mere glint, that lifts the dark.
    pub fn with_halo(self, halo_radius: f32) -> Self {
        let reveals = (2.0 * (self.colour.max_element() - GLINT)).clamp(0.0, 1.0);
        Self { halo_radius, reveals, ..self }
    }

    pub fn revealing(self, reveals: f32) -> Self {
        Self { reveals, ..self }
    }

    fn add_to(&self, quads: &mut Quads, radius: f32, scale: f32) {
        let colour = Color::from_vec((self.colour * scale).min(Vec3::ONE).extend(1.0));
        for third in OCTAGON {
            quads.add_warped(third, third.map(|corner| self.at + corner * radius), [colour; 4]);
        }
    }
}

pub struct Lighting {
    pub map: RenderTarget,
    sun: Material,
    glow: Material,
    shaded: Material,
    unshaded: Material,
    sky: Material,
    water: Material,
    shade: Material,
    caustics: Texture2D,
}

impl Lighting {
    pub fn new() -> Self {
        let (map, keep, add, over) = (screen_map(), keeping(), adding(), covering());
        let replace = replacing();

        let shaded = material(include_str!("shaded.glsl"), over, over);
        shaded.set_texture("LightMap", map.texture.clone());
        Self {
            map,
            sun: material(include_str!("sun.glsl"), keep, replace),
            glow: material(include_str!("glow.glsl"), add, keep),
            shaded,
            sky: material(include_str!("sky.glsl"), replace, replace),
            water: material(include_str!("water.glsl"), over, over),
            shade: material(include_str!("shade.glsl"), over, over),
            caustics: upload(&Folder::Scenery.decode("caustics")),
            // macroquad's own blending would leave the canvas translucent under a faint sprite.
            unshaded: material(include_str!("unshaded.glsl"), over, over),
        }
    }

    /// The camera must be on [`Self::map`].
    pub fn fill_map(&self, shot: &Shot, sunbeams: &Sunbeams, glows: &[Glow]) {
        clear_background(Color::from_vec((skylight::shade(shot) * MAP_SCALE).extend(0.0)));
        self.sun.set_uniform("Clock", shot.shimmer);
        gl_use_material(&self.sun);
        sunbeams.draw();

        gl_use_material(&self.glow);
        let mut quads = Quads::untextured();
        glows.iter().for_each(|glow| glow.add_to(&mut quads, glow.radius, MAP_SCALE));
    }

    /// What is drawn next takes its light from the map.
    pub fn draw_shaded(&self, shot: &Shot) {
        let skylight = Skylight::of(shot);
        self.shaded.set_uniform("OnSolids", skylight.on_solids);
        self.shaded.set_uniform("OnWall", skylight.on_wall);
        self.shaded.set_uniform("InAir", skylight.in_air);
        self.shaded.set_uniform("Shadow", Vec4::ZERO);
        self.shaded.set_uniform("OpenHaze", 0.0_f32);
        gl_use_material(&self.shaded);
    }

    /// The same, and what it leaves open shows where the sun does not reach.
    pub fn draw_as_terrain(&self, shot: &Shot) {
        self.draw_shaded(shot);
        self.shaded.set_uniform("Shadow", skylight::open_air_shadow(shot));
        self.shaded.set_uniform("OpenHaze", open_air_haze(shot));
    }

    /// What is drawn next keeps its own colours.
    pub fn draw_unshaded(&self) {
        gl_use_material(&self.unshaded);
    }

    pub fn draw_as_sky(&self) {
        gl_use_material(&self.sky);
    }

    pub fn draw_as_water(&self, shot: &Shot) {
        self.water.set_uniform("Clock", shot.shimmer);
        self.water.set_texture("Caustics", self.caustics.clone());
        gl_use_material(&self.water);
    }

    /// The Shade Lantern's disc. Its shadow is part of the sunlight.
    pub fn draw_shade(&self, shot: &Shot, terrain: &Terrain) {
        let (state, tuning) = (shot.scene.state, &shot.scene.content.world.tuning);
        let Some(disc) = state.shade(tuning) else { return };
        let burnt = f32::from(state.wick_burnt.0) / f32::from(tuning.relics.shade.wick.0.max(1));
        let uniform = place_of(disc.centre).extend(disc.radius as f32).extend(1.0 - burnt);
        self.shade.set_uniform("Disc", uniform);
        self.shade.set_uniform("Clock", shot.shimmer);
        gl_use_material(&self.shade);
        terrain.draw(area_of(disc.bounds()), |_| false);
    }

    pub fn draw_halos(&self, glows: &[Glow]) {
        gl_use_material(&self.glow);
        let mut quads = Quads::untextured();
        for glow in glows.iter().filter(|glow| glow.halo_radius > 0.0) {
            glow.add_to(&mut quads, glow.halo_radius, HALO_STRENGTH);
        }
    }
}

/// A target with a texel for each pixel of the canvas.
fn screen_map() -> RenderTarget {
    let map = render_target(CANVAS.x as u32, CANVAS.y as u32);
    map.texture.set_filter(FilterMode::Nearest);
    map
}

fn keeping() -> BlendState {
    BlendState::new(Equation::Add, BlendFactor::Zero, BlendFactor::One)
}

fn replacing() -> BlendState {
    BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::Zero)
}

fn adding() -> BlendState {
    BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::One)
}

/// For premultiplied colours.
fn covering() -> BlendState {
    let remainder = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    BlendState::new(Equation::Add, BlendFactor::One, remainder)
}

fn material(fragment: &str, colour: BlendState, alpha: BlendState) -> Material {
    let fragment = &[include_str!("prelude.glsl"), fragment].concat();
    let pipeline_params = PipelineParams {
        color_blend: Some(colour),
        alpha_blend: Some(alpha),
        ..Default::default()
    };
    let params = MaterialParams {
        pipeline_params,
        uniforms: vec![
            UniformDesc::new("Clock", UniformType::Float1),
            UniformDesc::new("OpenHaze", UniformType::Float1),
            UniformDesc::new("OnSolids", UniformType::Float4),
            UniformDesc::new("OnWall", UniformType::Float4),
            UniformDesc::new("InAir", UniformType::Float4),
            UniformDesc::new("Shadow", UniformType::Float4),
            UniformDesc::new("Channel", UniformType::Float4),
            UniformDesc::new("Disc", UniformType::Float4),
            UniformDesc::new("Echo", UniformType::Float4),
        ],
        textures: vec!["LightMap".to_owned(), "Caustics".to_owned()],
    };
    let source = ShaderSource::Glsl { vertex: include_str!("vertex.glsl"), fragment };
    load_material(source, params).expect("the shaders are plain GLSL 100")
}
