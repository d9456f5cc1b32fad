//! The mine cart. Its riders are drawn over it, cut off at its rim.

use crate::view::light::Glow;
use crate::view::{Scene, Shot};
use macroquad::prelude::*;
use wishfall_sim::Entity;

/// From its feet, as it faces right.
pub const AXLES: [Vec2; 2] = [vec2(-10.0, -4.0), vec2(9.0, -4.0)];
pub const CHIMNEY: Vec2 = vec2(-20.0, -22.0);
const HEADLAMP: Vec2 = vec2(22.0, -12.0);
const GAUGE: Rect = Rect { x: -4.0, y: -12.0, w: 12.0, h: 3.0 };

const PIXELS_PER_WHEEL_FRAME: f32 = 4.0;
const LOW_FUEL: f32 = 0.25;
const FUEL: Color = Color::from_hex(0xFFCB3D);
const LAST_FUEL: Color = Color::from_hex(0xFF5040);
const NO_FUEL: Color = Color::from_hex(0x4E4864);

/// Where a point of the cart is drawn.
pub fn point_of(scene: &Scene, cart: &Entity, point: Vec2) -> Vec2 {
    scene.feet_of(cart).round() + point * vec2(cart.facing() as f32, 1.0)
}

pub fn draw(shot: &Shot, cart: &Entity) {
    let (scene, world) = (shot.scene, &shot.scene.content.world);
    let tub = scene.art.animation(&world[cart.kind].name, "tub").frame(0);
    tub.draw_scaled(scene.feet_of(cart), vec2(cart.facing() as f32, 1.0), WHITE);

    let roll = scene.art.animation("wheel", "roll");
    let turned = scene.feet_of(cart).x / PIXELS_PER_WHEEL_FRAME;
    let wheel = roll.at(turned.rem_euclid(roll.length_in_ticks()));
    AXLES.into_iter().for_each(|axle| wheel.draw(point_of(scene, cart, axle)));

    let fuel = f32::from(cart.fuel(world)) / f32::from(world.tuning.cart.tank.0.max(1));
    let colour = if fuel < LOW_FUEL { LAST_FUEL } else { FUEL };
    for (share, colour) in [(1.0, NO_FUEL), (fuel, colour)] {
        let width = (GAUGE.w * share).ceil();
        let middle = point_of(scene, cart, GAUGE.point() + Vec2::X * width / 2.0);
        scene.art.fill(Rect::new(middle.x - width / 2.0, middle.y, width, GAUGE.h), colour);
    }
}

/// The lamp throws its light ahead, so that a driver can see what is coming. Only a glow with a
/// halo lifts the dark.
pub fn glows(scene: &Scene, cart: &Entity) -> [Glow; 2] {
    [
        Glow::new(point_of(scene, cart, HEADLAMP), 60.0, 0xFFE0A0, 1.1).with_halo(14.0),
        Glow::new(point_of(scene, cart, HEADLAMP + Vec2::X * 64.0), 100.0, 0xFFE0A0, 1.1)
            .with_halo(1.0),
    ]
}
