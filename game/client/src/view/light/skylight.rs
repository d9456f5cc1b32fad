//! The colour of the light that falls from the sky: the sun's, and after it the moon's.

use crate::view::Shot;
use crate::view::dusk::Hues;
use crate::view::region::Region;
use macroquad::prelude::*;
use wishfall_sim::RoomId;

/// Under the ground or the dome there is other light, which the night hardly dims.
const SHADES: [(Region, Hues); 11] = [
    (Region::Dawnfield, [0x8F94D1, 0x948ECA, 0x9484C4, 0x7C7CC6, 0x7280C8]),
    (Region::Grotto, [0xA4ACE0, 0xA4A8DC, 0xA4A0DC, 0x9C9CDC, 0x949CDC]),
    (Region::Mine, [0xC4B0BC, 0xC4ACB8, 0xC4A8B8, 0xBCA4B8, 0xB8A4BC]),
    (Region::Observatory, [0xA0ACE4, 0xA0A4DC, 0xA094D0, 0x8484CC, 0x7888D0]),
    (Region::Dome, [0xC4BCDC, 0xC4B8D8, 0xC4B4D8, 0xB8B0D8, 0xB4B0DC]),
    (Region::Village, [0xFFF8F0, 0xFFE0C4, 0xE8A8A8, 0x9484C0, 0x5C68B4]),
    (Region::Bright, [0xFFFCF8; 5]),
    (Region::Dim, [0xB8B0DC; 5]),
    (Region::Roots, [0xC4D0C0; 5]),
    (Region::Geodes, [0xC4BCE0; 5]),
    (Region::Embers, [0xF0D4D0; 5]),
];
/// Premultiplied. Gable has to see where he may fly, with no wall to see the beams on.
const OPEN_AIR_SHADOW: Vec4 = vec4(0.03, 0.03, 0.13, 0.34);
const NIGHT_HAZE: f32 = 0.4;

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
/// Added to a beam in the Grotto or the dome, whose violet would turn it pink.
const GROTTO_BEAM: Vec4 = vec4(0.2, 0.16, 0.0, 0.0);
/// Added on the mountain, whose snow the sun would turn yellow.
const ON_SNOW: Vec4 = vec4(0.0, 0.0, 0.2, 0.0);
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
    // The village's day is bright by itself, but not in its cellars, nor where beams have to show.
    let lit_as = |room| match Region::of(shot.scene.content, room) {
        Region::Village if shot.scene.content.world[room].sun.is_some() => Region::Dawnfield,
        Region::Village if shot.is_roofed(room) => Region::Mine,
        region => region,
    };
    let rooms: Vec<_> = shot.rooms.iter().map(|room| (room.id, lit_as(room.id))).collect();
    let share = |(region, hues)| {
        shot.dusk.colour(hues).to_vec() * shot.share(|room| rooms.contains(&(room, region)))
    };
    let sum: Vec4 = SHADES.into_iter().map(share).sum();
    if sum.w > 0.0 { sum } else { shot.dusk.colour(SHADES[0].1).to_vec() }.truncate()
}

pub fn open_air_shadow(shot: &Shot) -> Vec4 {
    let (world, state) = (&shot.scene.content.world, shot.scene.state);
    OPEN_AIR_SHADOW * shot.share(|room: RoomId| world[room].sun.is_some_and(|sun| sun.is_up(state)))
}

/// A shadow does not show on a night sky, so there an orbiting sun's light has to.
pub fn open_air_haze(shot: &Shot) -> f32 {
    NIGHT_HAZE * shot.orbit_share() * shot.dusk.between(0.35, 0.7)
}

impl Skylight {
    pub fn of(shot: &Shot) -> Self {
        let low = if shot.is_morning() { SUNRISE } else { SUNSET };
        if !shot.sun_is_up() {
            // Beams end with the rule, but the land keeps an afterglow.
            let cooled = shot.dusk.between(0.5, 0.7);
            return Self { on_solids: low.on_solids.lerp(MOON.on_solids, cooled), ..MOON };
        }
        let sunk = shot.dusk.between(0.0, 0.5) * (1.0 - shot.orbit_share());
        let in_blue = shot.share_of(Region::Grotto) + shot.share_of(Region::Dome);
        Self {
            on_solids: DAY.on_solids.lerp(low.on_solids, sunk)
                + ON_SNOW * shot.share_of(Region::Observatory),
            on_wall: DAY.on_wall.lerp(low.on_wall, sunk),
            in_air: DAY.in_air.lerp(low.in_air, sunk) + GROTTO_BEAM * in_blue,
        }
    }
}
