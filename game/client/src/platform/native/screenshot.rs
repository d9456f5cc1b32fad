//! `wishfall screenshot`: a room as a picture.

use super::arguments::{Hour, Screenshot};
use super::window;
use crate::Rules;
use crate::app::Devices;
use crate::canvas::SIZE;
use crate::options::Options;
use crate::stage::{Moment, Stage};
use crate::view::{Scene, area_of, place_of};
use image::{ImageFormat, RgbImage, imageops};
use macroquad::prelude::*;
use std::sync::Arc;
use wishfall_content::Content;
use wishfall_sim::{Clock, Hero, Progress, RoomId, State};

/// Long enough for dust to drift in and the scarf to settle.
const FRAMES: usize = 30;

pub fn take(
    content: Arc<Content>,
    Screenshot { out, whole, lit, hour, .. }: Screenshot,
    options: Options,
) -> Result<(), String> {
    let rules = Rules::new(content.clone());
    let mut state = rules.new_game(options.room.as_deref(), options.relics)?;
    if let Some(hour) = hour {
        let hour = match hour {
            Hour::Dawn => Clock::TWILIGHT / 2,
            Hour::Noon => Clock::NOON,
            Hour::Dusk => Clock::SUNSET - Clock::TWILIGHT / 2,
            Hour::Night => Clock::SUNSET.midpoint(Clock::CYCLE),
        };
        state = rules.begun_with(&state, Progress { hour, ..state.progress(&content.world) });
    }
    if let Some(seed) = options.hollow {
        state = content.enter_hollow(state, seed, options.floor);
    }
    // One tick in, the lantern is lit.
    content.step(&mut state, Default::default());
    let picture = window::open(draw(content, state, whole, lit, options))?;
    picture.save_with_format(&out, ImageFormat::Png).map_err(|error| {
        format!("Cannot write {} ({error}); choose another file with --out.", out.display())
    })
}

async fn draw(
    content: Arc<Content>,
    state: State,
    whole: bool,
    lit: bool,
    options: Options,
) -> RgbImage {
    let heroes = Hero::BOTH.map(|hero| place_of(state[hero].body.at));
    let moment = Moment { state, heroes, hero: Some(Hero::Pip), events: Vec::new() };
    let (mut devices, mut stage) =
        (Devices::open(content.around(&state), &options), Stage::silent(0.0));
    if lit {
        devices.view.light_dark_rooms();
    }
    for _ in 0..FRAMES {
        stage.draw(&mut devices, &moment, 1.0 / 60.0);
        end_frame().await;
    }
    if !whole {
        return read_canvas(&devices);
    }

    let content = devices.content.clone();
    let (world, maze) = (&content.world, content.maze.as_ref());
    let rooms =
        maze.map_or(vec![state.pip.room], |maze| world.room_ids().take(maze.cells.len()).collect());
    let bounds = rooms.iter().map(|&room| area_of(world[room].bounds()));
    let all = bounds.reduce(Rect::combine_with).unwrap_or_default();
    let mut picture = RgbImage::new(all.w as u32, all.h as u32);
    for room in rooms {
        // Only a room with a hero in it has its things. They are still drawn where they arrived.
        let mut visit = state;
        if let Some(feet) = world.standing_place_in(room).filter(|_| room != state.pip.room) {
            Hero::BOTH.into_iter().for_each(|hero| _ = visit.stand(world, hero, feet));
        }
        let drawn = stitch(&mut devices, &visit, heroes, room).await;
        let corner = area_of(world[room].bounds()).point() - all.point();
        imageops::replace(&mut picture, &drawn, corner.x as i64, corner.y as i64);
    }
    picture
}

async fn stitch(devices: &mut Devices, state: &State, heroes: [Vec2; 2], room: RoomId) -> RgbImage {
    let room = area_of(devices.content.world[room].bounds());
    let mut picture = RgbImage::new(room.w as u32, room.h as u32);
    for top in (0..picture.height()).step_by(SIZE.y as usize) {
        for left in (0..picture.width()).step_by(SIZE.x as usize) {
            // Like the camera, the last sight of a row or column stays inside the room.
            let corner = uvec2(left, top).as_vec2().min(room.size() - SIZE).max(Vec2::ZERO);
            let sight = Rect::new(room.x, room.y, SIZE.x, SIZE.y).offset(corner);
            let Devices { art, content, view, canvas, .. } = &mut *devices;
            let (reduced_motion, reduced_flashing) = (false, false);
            let scene = Scene {
                art,
                content,
                state,
                heroes,
                strays: &Default::default(),
                viewer: Some(Hero::Pip),
                reduced_motion,
                reduced_flashing,
            };
            view.update(&scene, 0.0);
            view.draw(&scene, sight, &canvas.target, Vec2::ZERO);
            end_frame().await;
            imageops::replace(
                &mut picture,
                &read_canvas(devices),
                corner.x as i64,
                corner.y as i64,
            );
        }
    }
    picture
}

async fn end_frame() {
    set_default_camera();
    next_frame().await;
}

fn read_canvas(devices: &Devices) -> RgbImage {
    let Image { width, height, bytes } = devices.canvas.target.texture.get_texture_data();
    let pixels = image::RgbaImage::from_raw(width.into(), height.into(), bytes);
    image::DynamicImage::from(pixels.expect("the canvas is RGBA")).flipv().into_rgb8()
}
