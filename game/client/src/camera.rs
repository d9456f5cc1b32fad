//! Which part of the world is on screen.

use crate::canvas::SIZE;
use crate::shake::Shake;
use crate::stage::{Moment, has_teleported};
use crate::storage::Settings;
use crate::view::{area_of, place_of};
use macroquad::math::{Rect, Vec2, vec2};
use wishfall_sim::{Entity, Hero, Mood, RoomId, World};

/// The hero is kept below the middle, since what matters is mostly overhead. A diver is not.
const LOOK_UP: f32 = 56.0;
/// The camera leads by as far as a hero goes in this many ticks, and is slow to change its mind.
const LOOK_AHEAD_TICKS: f32 = 22.0;
const LOOK_AHEAD_HALF_LIFE: f32 = 0.4;
/// In a fight the camera leans towards the boss by this share of the way, and at most this far.
const BOSS_PULL: f32 = 0.4;
const MOST_BOSS_PULL: Vec2 = vec2(110.0, 80.0);
const HALF_LIFE_SECONDS: Vec2 = vec2(0.09, 0.16);
/// On the couch the screen splits when the heroes are this far apart, and merges again a good way
/// sooner, so that it does not flicker.
const SPLIT_AT: Vec2 = vec2(480.0, 210.0);
const MERGE_AT: Vec2 = vec2(320.0, 150.0);
/// A room that is only this much taller than the screen, as the Hollow's are, still fits on it.
const UNSEEN_ROCK: Vec2 = vec2(0.0, 24.0);
const CLOSE_UP: f32 = 2.0;
const ZOOM_A_SECOND: f32 = 3.0;
pub const DIVIDER: f32 = 4.0;

/// A rectangle of the world, and where on the canvas it goes.
#[derive(Clone, Copy)]
pub struct Pane {
    pub sight: Rect,
    pub area: Rect,
    pub zoom: f32,
    /// Whose it is. `None` when the two share it.
    pub hero: Option<Hero>,
}

impl Pane {
    pub fn on_canvas(&self, place: Vec2) -> Vec2 {
        (place - self.sight.point()) * self.zoom + self.area.point()
    }
}

#[derive(Default)]
pub struct Cameras {
    /// The centres of the left pane, or the only one, and of the right pane.
    centres: [Option<Vec2>; 2],
    /// While the screen is split, who has the left pane.
    split: Option<Hero>,
    leads: [Vec2; 2],
    aside: f32,
    zoom: Option<f32>,
    /// Of what Pip sees, and of what Gable sees.
    shakes: [Shake; 2],
}

impl Cameras {
    pub fn looking(aside: f32) -> Self {
        Self { aside, ..Self::default() }
    }
    pub fn follow(
        &mut self,
        world: &World,
        moment: &Moment,
        settings: &Settings,
        seconds: f32,
    ) -> Vec<Pane> {
        let wanted = if settings.zoom { CLOSE_UP } else { 1.0 };
        let from = self.zoom.filter(|_| !settings.reduced_motion).unwrap_or(wanted);
        let zoom = *self
            .zoom
            .insert(wanted.clamp(from - seconds * ZOOM_A_SECOND, from + seconds * ZOOM_A_SECOND));
        for (lead, hero) in self.leads.iter_mut().zip(Hero::BOTH) {
            let ahead = lead_for(world, moment, hero) / zoom;
            *lead = ahead + (*lead - ahead) * 0.5f32.powf(seconds / LOOK_AHEAD_HALF_LIFE);
        }
        if moment.hero.is_none() {
            self.split_or_merge(world, moment, zoom);
        }
        let shakes = Hero::BOTH.map(|hero| {
            self.shakes[hero.index()].follow(world, &moment.events, hero, moment.heroes, seconds)
        });
        let (leads, shakes) = if settings.reduced_motion {
            ([Vec2::ZERO; 2], [Vec2::ZERO; 2])
        } else {
            (self.leads, shakes)
        };

        let half = (SIZE.x - DIVIDER) / 2.0;
        let layout = self.split.map_or(vec![(moment.hero, SIZE.x)], |left| {
            vec![(Some(left), half), (Some(left.partner()), half)]
        });
        let pane = |((hero, width), centre): ((Option<Hero>, f32), &mut Option<Vec2>), slot: u8| {
            let ahead_of = |hero: Hero| {
                // Half a screen has half the room to lead in.
                let lead = leads[hero.index()] * vec2(width / SIZE.x, 1.0);
                moment.heroes[hero.index()] + lead + vec2(self.aside, -LOOK_UP) / zoom
            };
            // Two who share a pane may be near its edges, and leave no room to lead.
            let target = hero.map_or(
                (moment.heroes[0] + moment.heroes[1]) / 2.0 - vec2(0.0, LOOK_UP / zoom),
                ahead_of,
            );
            let size = (vec2(width, SIZE.y) / zoom).round();
            let mut shown = Hero::BOTH.into_iter().filter(|&it| hero.is_none_or(|hero| hero == it));
            if shown.any(|hero| has_teleported(&moment.events, hero)) {
                *centre = None;
            }
            let shake = hero.map_or(shakes[0].midpoint(shakes[1]), |hero| shakes[hero.index()]);
            let centre = ease(
                centre,
                aim(world, moment.state[hero.unwrap_or(Hero::Pip)].room, target, size),
                seconds,
            );
            let corner = (centre - size / 2.0 + shake).round();
            let area = Rect::new(f32::from(slot) * (SIZE.x - width), 0.0, width, SIZE.y);
            Pane { sight: Rect::new(corner.x, corner.y, size.x, size.y), area, zoom, hero }
        };
        layout
            .into_iter()
            .zip(&mut self.centres)
            .zip(0..)
            .map(|(what, slot)| pane(what, slot))
            .collect()
    }

    fn split_or_merge(&mut self, world: &World, moment: &Moment, zoom: f32) {
        let [pip, gable] = moment.heroes;
        let limit = if self.split.is_some() { MERGE_AT } else { SPLIT_AT } / zoom;
        let room = area_of(world[moment.state.pip.room].bounds()).size();
        let outgrows_the_screen = room.cmpgt(SIZE / zoom + UNSEEN_ROCK);
        let apart = moment.state.pip.room != moment.state.gable.room
            || ((pip - gable).abs().cmpgt(limit) & outgrows_the_screen).any();
        // Each pane starts from what its part of the canvas was showing, so nothing jumps.
        let quarter = vec2((SIZE.x + DIVIDER) / 4.0 / zoom, 0.0);
        if apart && self.split.is_none() {
            self.split = Some(if pip.x <= gable.x { Hero::Pip } else { Hero::Gable });
            self.centres =
                [-quarter, quarter].map(|side| self.centres[0].map(|centre| centre + side));
        } else if !apart && self.split.take().is_some() {
            self.centres[0] =
                self.centres[0].zip(self.centres[1]).map(|(left, right)| (left + right) / 2.0);
        }
    }
}

/// How far from its usual place the camera would like to look.
fn lead_for(world: &World, moment: &Moment, hero: Hero) -> Vec2 {
    let me = &moment.state[hero];
    let speed = vec2(me.body.velocity.x.to_num(), me.body.velocity.y.to_num());
    let dive = if me.is_under_water() { LOOK_UP + speed.y * LOOK_AHEAD_TICKS / 2.0 } else { 0.0 };
    let ahead = vec2(speed.x * LOOK_AHEAD_TICKS, dive);
    let is_fighting = |it: &&Entity| {
        it.room == me.room && world[it.kind].behaviour.is_boss() && it.mood() != Mood::Calm
    };
    moment.state.live_entities().find(is_fighting).map_or(ahead, |boss| {
        let pull = (place_of(boss.body.at) - moment.heroes[hero.index()]) * BOSS_PULL;
        ahead / 2.0 + pull.clamp(-MOST_BOSS_PULL, MOST_BOSS_PULL)
    })
}

/// The centre that shows `target` best without looking out of the room.
fn aim(world: &World, room: RoomId, target: Vec2, size: Vec2) -> Vec2 {
    let bounds = area_of(world[room].bounds());
    let slack = ((bounds.size() - size) / 2.0).max(Vec2::ZERO);
    target.clamp(bounds.center() - slack, bounds.center() + slack)
}

/// Glides, which makes a change of room a slide. Much further than that, it cuts.
fn ease(centre: &mut Option<Vec2>, target: Vec2, seconds: f32) -> Vec2 {
    let from = centre.filter(|from| from.distance(target) < SIZE.x * 1.5).unwrap_or(target);
    let kept = (-seconds / HALF_LIFE_SECONDS * std::f32::consts::LN_2).exp();
    *centre.insert(target + (from - target) * kept)
}

#[cfg(test)]
mod tests {
    use super::*;
    use wishfall_sim::{Bag, Event, EventKind, Source, State};

    /// How far the picture moves in the frame in which Pip turns up 300 pixels away.
    fn cut_after(kind: EventKind) -> f32 {
        let row = |middle: &str| format!("#{}{middle}{}# ", ".".repeat(40), ".".repeat(60));
        let rock = "#".repeat(103) + " ";
        let content = wishfall_content::sketch(
            &[&*rock, &row("."), &row("."), &row("L"), &rock].concat(),
            None,
        );
        let state = State::visiting(&content.world, RoomId(0), Bag::EMPTY);
        let heroes = [place_of(state.pip.body.at); 2];
        let mut moment = Moment { state, heroes, hero: Some(Hero::Pip), events: Vec::new() };
        let mut cameras = Cameras::default();
        let mut left_edge = |moment: &Moment| {
            cameras.follow(&content.world, moment, &Settings::default(), 1.0 / 60.0)[0].sight.x
        };
        let before = left_edge(&moment);
        moment.heroes[0].x += 300.0;
        moment.events.push(Event::new(Source::Hero(Hero::Pip), kind, state.pip.body.at));
        left_edge(&moment) - before
    }

    #[test]
    fn the_couch_splits_only_in_a_room_that_is_too_big_for_the_screen() {
        let panes_in = |columns: usize| {
            let (rock, air) = ("#".repeat(columns), ".".repeat(columns - 4));
            let content = wishfall_content::sketch(
                &format!("{rock} #..{air}# #..{air}# #.L{air}# {rock}"),
                None,
            );
            let state = State::visiting(&content.world, RoomId(0), Bag::EMPTY);
            let heroes = [0.0, 560.0].map(|x| place_of(state.pip.body.at) + Vec2::X * x);
            let moment = Moment { state, heroes, hero: None, events: Vec::new() };
            Cameras::default().follow(&content.world, &moment, &Settings::default(), 0.0).len()
        };
        assert_eq!([40, 60].map(panes_in), [1, 2]);
    }

    #[test]
    fn an_entrance_cuts_like_a_recall_and_anything_else_glides() {
        assert_eq!([EventKind::Entered, EventKind::Recalled].map(cut_after), [300.0; 2]);
        assert!(cut_after(EventKind::Jumped) < 60.0);
    }
}
