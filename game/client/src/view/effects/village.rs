//! Effects of dealing with people: karma, missions, the shop and the guilds.

use super::particles::{Particles, Spray};
use super::sprays::*;
use super::tokens::{Token, Tokens};
use crate::hud::doer_of;
use crate::view::foes::{body_at, nearest_of_the_heroes};
use crate::view::{Scene, place_of};
use macroquad::prelude::*;
use wishfall_sim::{Event, EventKind, Guild, Hero, Role, Ware};

const GLOOM: u32 = 0x584878;
const MAGPIE_BLUE: u32 = 0x6FDCF0;
const CONFETTI: [u32; 4] = [GOLDEN, PAIN, TIDE, GABLE_VIOLET];

pub fn present_hero(
    particles: &mut Particles,
    tokens: &mut Tokens,
    scene: &Scene,
    hero: Hero,
    event: Event,
) {
    let feet = place_of(event.at);
    let (middle, crown) = (feet + super::CHEST_HEIGHT, feet + UP * 28.0);
    let ware = Ware::ALL.get(usize::from(event.amount)).copied();
    let token = match (event.kind, ware) {
        (EventKind::KarmaRose, _) => {
            particles.ring(crown, 14.0, STARLIGHT);
            particles.fan(SPARKLES, 3 + u32::from(event.amount.min(20)) / 2, crown, UP);
            particles.flash(crown, 60.0, GOLDEN);
            Token::Sign("rose")
        }
        (EventKind::KarmaFell, _) => {
            let sinking = Spray { gravity: 70.0, ..smoke(GLOOM) };
            particles.burst(sinking, 4 + u32::from(event.amount.min(20)) / 2, crown);
            particles.fan(streaks(SHADE, 150.0), 8, crown, -UP);
            Token::Sign("fell")
        }
        (EventKind::MissionTaken | EventKind::ErrandTaken, _) => {
            particles.ring(middle, 22.0, GOLDEN);
            return particles.fan(SPARKLES, 4, crown, UP);
        }
        (EventKind::MissionDone | EventKind::ErrandDone, _) => {
            throw_confetti(particles, crown);
            Token::Sign("laurel")
        }
        (EventKind::Bought, Some(ware)) => {
            let world = &scene.content.world;
            if let Some(merchant) = scene.state.person_beside(world, hero, Role::Merchant) {
                tokens.show(Token::CoinsTo(place_of(merchant.body.at) + super::CHEST_HEIGHT), hero);
            }
            if ware.is_outfit() {
                change_clothes(particles, middle);
            }
            particles.fan(SPARKLES, 4, crown, UP);
            Token::Ware(ware)
        }
        (EventKind::UsedUp, Some(Ware::Tonic)) => {
            particles.ring(middle, 34.0, HEALTH);
            particles.burst(Spray { gravity: -110.0, ..sparks(HEALTH) }, 20, middle);
            particles.fan(SHARDS, 6, middle, UP);
            particles.flash(middle, 90.0, HEALTH);
            Token::Ware(Ware::Tonic)
        }
        (EventKind::UsedUp, Some(fuel)) => {
            particles.fan(sparks(FLAME), 14, middle, UP);
            particles.flash(middle, 60.0, FLAME);
            Token::Ware(fuel)
        }
        (EventKind::Dressed | EventKind::GuildLeft, _) => return change_clothes(particles, middle),
        (EventKind::GuildJoined, _) => {
            let is_magpie = scene.state.life[hero].guild() == Some(Guild::Magpies);
            let colour = if is_magpie { MAGPIE_BLUE } else { FLAME };
            particles.gather(colour, 18, middle, 40.0);
            return particles.after(0.2, |particles| {
                particles.ring(middle, 40.0, colour);
                particles.burst(SPARKLES, 8, crown);
                particles.flash(middle, 110.0, colour);
            });
        }
        _ => return,
    };
    tokens.show(token, hero);
}

pub fn present_thing(particles: &mut Particles, tokens: &mut Tokens, scene: &Scene, event: Event) {
    let (Some(kind), feet) = (event.thing, place_of(event.at)) else { return };
    let (body, doer) = (body_at(scene, kind, feet), doer_of(&event).unwrap_or(Hero::Pip));
    let (middle, top) = (body.center(), feet.with_y(body.y));
    match event.kind {
        EventKind::Talked | EventKind::Read => particles.fan(streaks(STARLIGHT, 90.0), 3, top, UP),
        EventKind::Robbed => {
            tokens.show(Token::CoinsFrom(middle), doer);
            tokens.show(Token::Sign("purse"), doer);
            particles.fan(DROPLETS, 5, top, UP);
        }
        EventKind::AlmsGiven => tokens.show(Token::CoinsTo(middle), doer),
        EventKind::HarmlessHurt => {
            particles.burst(FEATHERS, 8, middle);
            particles.fan(debris("star", 150.0), 3, top, UP);
        }
        EventKind::HouseDoorShut => particles.skirt(DUST, 2, feet),
        EventKind::KeepsakeTaken => {
            tokens.show(Token::Took(kind), nearest_of_the_heroes(scene, middle));
            particles.ring(middle, 30.0, GOLDEN);
            particles.burst(SPARKLES, 9, middle);
            particles.flash(middle, 100.0, GOLDEN);
        }
        _ => {}
    }
}

fn throw_confetti(particles: &mut Particles, from: Vec2) {
    particles.ring(from, 36.0, GOLDEN);
    particles.flash(from, 120.0, GOLDEN);
    particles.fan(Spray { speed: 170.0, seconds: 0.8, ..SPARKLES }, 8, from, UP);
    for colour in CONFETTI {
        let paper = Spray { speed: 240.0, gravity: 130.0, seconds: 1.6, ..sparks(colour) };
        particles.fan(paper, 14, from, UP);
    }
}

fn change_clothes(particles: &mut Particles, middle: Vec2) {
    particles.burst(Spray { speed: 90.0, seconds: 0.5, ..DUST }, 10, middle + Vec2::Y * 4.0);
    particles.burst(SPARKLES, 5, middle);
}
