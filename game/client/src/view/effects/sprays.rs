//! The colours and particles that effects are made of.

use super::look::Look;
use super::particles::Spray;
use crate::view::water::SPRAY_COLOUR;
use macroquad::prelude::*;
use wishfall_sim::Hero;

pub const GOLDEN: u32 = 0xFFD860;
pub const FLAME: u32 = 0xFFA850;
pub const AIR: u32 = 0xDCD4FF;
pub const PAIN: u32 = 0xFF6878;
pub const HEALTH: u32 = 0x98F890;
pub const GABLE_VIOLET: u32 = 0xB89CFF;
pub const STARLIGHT: u32 = 0xFFF6D8;
pub const TIDE: u32 = 0x70F0D0;
pub const STEEL: u32 = 0xE0ECFF;
pub const SHADE: u32 = 0x8060E0;

pub const UP: Vec2 = Vec2::NEG_Y;

pub const DUST: Spray = Spray { look: Look::Dust, speed: 45.0, gravity: -25.0, seconds: 0.34 };
pub const CHIPS: Spray = Spray { look: Look::Chip, speed: 130.0, gravity: 520.0, seconds: 0.5 };
pub const SPARKLES: Spray = Spray { look: Look::Sparkle, speed: 90.0, gravity: 0.0, seconds: 0.5 };
pub const FEATHERS: Spray = streaks(AIR, 110.0);
pub const DROPLETS: Spray =
    Spray { look: Look::Spark(SPRAY_COLOUR), speed: 110.0, gravity: 420.0, seconds: 0.42 };
pub const BUBBLES: Spray = Spray { look: Look::Bubble, speed: 60.0, gravity: -110.0, seconds: 1.1 };
pub const PEBBLES: Spray = debris("pebble", 190.0);
pub const SHARDS: Spray = Spray { seconds: 0.7, ..debris("shard", 190.0) };
pub const FLAKES: Spray =
    Spray { look: Look::Bit("flake"), speed: 70.0, gravity: 40.0, seconds: 0.55 };
pub const INK: Spray =
    Spray { look: Look::Bit("blot"), speed: 200.0, gravity: 520.0, seconds: 0.45 };
pub const WISPS: Spray =
    Spray { look: Look::Wisp(0xF0F4FF), speed: 400.0, gravity: 0.0, seconds: 0.5 };
pub const SOOT: Spray = smoke(0x8880A0);
pub const STEAM: Spray = Spray { look: Look::Dust, ..SOOT };
/// What flies off fire, and off steel on stone.
pub const CINDERS: Spray = Spray { gravity: 420.0, ..streaks(GOLDEN, 170.0) };

pub const fn sparks(colour: u32) -> Spray {
    Spray { look: Look::Spark(colour), speed: 100.0, gravity: -30.0, seconds: 0.7 }
}

pub const fn smoke(colour: u32) -> Spray {
    Spray { look: Look::Smoke(colour), speed: 40.0, gravity: -70.0, seconds: 0.7 }
}

pub const fn streaks(colour: u32, speed: f32) -> Spray {
    Spray { look: Look::Streak(colour), speed, gravity: 0.0, seconds: 0.3 }
}

pub const fn debris(row: &'static str, speed: f32) -> Spray {
    Spray { look: Look::Debris(row), speed, gravity: 760.0, seconds: 1.0 }
}

pub fn colour_of(hero: Hero) -> u32 {
    if hero == Hero::Pip { GOLDEN } else { GABLE_VIOLET }
}
