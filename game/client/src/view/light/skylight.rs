//! The colour of the light that falls from the sky: the sun's, and after it the moon's.

use crate::view::Shot;
use crate::view::dusk::Hues;
use crate::view::region::Region;
use macroquad::prelude::*;
use wishfall_sim::RoomId;

const SHADE: Hues = [0x8F94D1, 0x948ECA, 0x9484C4, 0x7C7CC6, 0x7280C8];
/// The Grotto has a light of its own, which the night hardly dims.
const GROTTO_SHADE: Hues = [0xA4ACE0, 0xA4A8DC, 0xA4A0DC, 0x9C9CDC, 0x949CDC];
/// Premultiplied. Gable has to see where he may fly, with no wall to see the beams on.
const OPEN_AIR_SHADOW: Vec4 = vec4(0.03, 0.03, 0.13, 0.34);

/// Sunlight outshines most of the mood, or a lantern beside a beam would burn it white.
const DAY: Skylight = Skylight {
    on_solids: vec4(1.18, 0.92, 0.52, 0.3),
    on_wall: vec4(0.86, 0.74, 0.66, 0.3),
    in_air: vec4(1.0, 0.77, 0.30, 0.0),
};
const SUNSET: Skylight = Skylight {
    on_solids: vec4(1.15, 0.42, 0.22, 0.4),
    on_wall: vec4(0.85, 0.45, 0.4, 0.4),
    in_air: vec4(0.95, 0.33, 0.14, 0.0),
};
const SUNRISE: Skylight = Skylight {
    on_solids: vec4(1.1, 0.6, 0.5, 0.4),
    on_wall: vec4(0.85, 0.58, 0.6, 0.4),
    in_air: vec4(0.95, 0.52, 0.42, 0.0),
};
/// Added to a beam in the Grotto, whose violet would turn it pink.
const GROTTO_BEAM: Vec4 = vec4(0.2, 0.16, 0.0, 0.0);
/// It only silvers what it lands on. A beam would be taken for one that turns Gable to stone.
const MOON: Skylight = Skylight {
    on_solids: vec4(-0.08, 0.08, 0.36, 0.95),
    on_wall: vec4(0.0, 0.0, 0.0, 1.0),
    in_air: Vec4::ZERO,
};

/// Each is a colour to add, and then the share of the light map's mood to keep.
pub struct Skylight {
    pub on_solids: Vec4,
    pub on_wall: Vec4,
    pub in_air: Vec4,
}

/// The light that there is where no other falls.
pub fn shade(shot: &Shot) -> Vec3 {
    let [above, below] =
        [SHADE, GROTTO_SHADE].map(|hues| shot.dusk.colour(hues).to_vec().truncate());
    above.lerp(below, grotto_share(shot))
}

fn grotto_share(shot: &Shot) -> f32 {
    let is_grotto = |room| Some(f32::from(Region::of(shot.scene.content, room) == Region::Grotto));
    shot.blend(is_grotto).unwrap_or(0.0)
}

pub fn open_air_shadow(shot: &Shot) -> Vec4 {
    let has_sun = |room: RoomId| Some(f32::from(shot.scene.content.world[room].sun.is_some()));
    let is_day = f32::from(shot.scene.state.sun_is_up());
    OPEN_AIR_SHADOW * is_day * shot.blend(has_sun).unwrap_or(0.0)
}

impl Skylight {
    pub fn of(shot: &Shot) -> Self {
        let low = if shot.is_morning() { SUNRISE } else { SUNSET };
        if !shot.scene.state.sun_is_up() {
            // Beams end with the rule, but the land keeps an afterglow.
            let cooled = shot.dusk.between(0.5, 0.7);
            return Self { on_solids: low.on_solids.lerp(MOON.on_solids, cooled), ..MOON };
        }
        let sunk = shot.dusk.between(0.0, 0.5);
        Self {
            on_solids: DAY.on_solids.lerp(low.on_solids, sunk),
            on_wall: DAY.on_wall.lerp(low.on_wall, sunk),
            in_air: DAY.in_air.lerp(low.in_air, sunk) + GROTTO_BEAM * grotto_share(shot),
        }
    }
}
