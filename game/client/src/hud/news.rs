//! Slips at the side of the picture: a mission taken, moved on, ready or done, and other changes to
//! the journal. Both players get them, wherever they are.

use super::{Readings, capitalised, karma, prompt};
use crate::app::Devices;
use crate::art::{Art, LINE_HEIGHT};
use crate::audio::Cue;
use crate::controls::Action;
use crate::stage::Moment;
use crate::village::{Quest, Standing, WareWords, badge, crest_of, perk_of};
use crate::widgets::{self, CREAM, GOLD, INK, MIST};
use macroquad::prelude::*;
use wishfall_sim::{Errand, Event, EventKind, Flags, Hero, Journal, Source, State, Ware, World};

const CORNER: Vec2 = vec2(6.0, 82.0);
const WIDTH: f32 = 154.0;
const INDENT: f32 = 19.0;
const TAKEN: &str = "New in the journal";
const MOST_SHOWN: usize = 3;
const SECONDS: f32 = 5.5;
const LESSON_SECONDS: f32 = 8.0;
const PROGRESS_SECONDS: f32 = 2.5;
/// A longer gap between two states is another game, such as a host's, and no news.
const GREATEST_GAP_TICKS: u32 = 600;

#[derive(Default)]
pub(super) struct News {
    slips: Vec<Slip>,
    /// The quests as they were, and all that their progress is worked out from.
    quests: Vec<Quest>,
    read_from: Option<(Journal, Errand, Flags)>,
    tick: u32,
    had_karma: Option<bool>,
}

struct Slip {
    badge: &'static str,
    heading: String,
    /// A later slip on the same subject replaces this one.
    subject: String,
    detail: String,
    length: f32,
    shown: f32,
}

impl Slip {
    fn new(badge: &'static str, heading: &str, subject: &str, detail: String) -> Self {
        let (heading, subject) = (heading.to_owned(), subject.to_owned());
        Self { badge, heading, subject, detail, length: SECONDS, shown: 0.0 }
    }
}

impl News {
    pub fn follow(&mut self, devices: &mut Devices, moment: &Moment, readings: &Readings) {
        let (surface, state) = (&devices.surface.world, &moment.state);
        // The purse is shared, so all but the buyer are told of a purchase.
        let is_seen_at_the_counter = |event: &&Event| {
            event.kind == EventKind::Bought
                && readings.customer.is_some_and(|hero| event.source == Source::Hero(hero))
        };
        let events = moment.events.iter().filter(|event| !is_seen_at_the_counter(event));
        let mut slips: Vec<_> = events.filter_map(|it| self.slip_for(surface, state, it)).collect();
        slips.extend(self.lessons(devices, moment, &slips));
        let progress = self.progress(surface, state);
        let keepsake = moment.events.iter().find(|it| it.kind == EventKind::KeepsakeTaken);
        if let Some(kind) = keepsake.and_then(|it| it.thing).filter(|_| progress.is_empty()) {
            let detail = "Somebody will be missing this.".to_owned();
            slips.push(Slip::new(
                "done",
                "Found",
                &capitalised(&surface[kind].name.replace('_', " ")),
                detail,
            ));
        }
        slips.extend(progress);
        for mut slip in slips {
            if slip.badge == Standing::Ready.badge() {
                devices.audio.play_cue(Cue::Arrive);
            }
            match self.slips.iter_mut().find(|old| old.subject == slip.subject) {
                Some(old) => {
                    slip.shown = old.shown.min(widgets::FADE_SECONDS);
                    *old = slip;
                }
                None => self.slips.push(slip),
            }
        }
    }

    pub fn draw(&mut self, art: &Art, seconds: f32) {
        let mut top = CORNER.y;
        for slip in self.slips.iter_mut().take(MOST_SHOWN) {
            slip.shown += seconds;
            top = draw_slip(art, slip, top) + 3.0;
        }
        self.slips.retain(|slip| slip.shown < slip.length);
    }

    /// The first mission and the first karma are each explained, once.
    fn lessons(&mut self, devices: &Devices, moment: &Moment, news: &[Slip]) -> Vec<Slip> {
        let mut lessons = Vec::new();
        let is_first = self.quests.iter().all(|quest| quest.standing == Standing::Offered);
        if is_first && news.iter().any(|slip| slip.heading == TAKEN) {
            let menu = prompt(devices, moment, Hero::Pip, Action::Pause);
            lessons.push(Slip::new(
                "board",
                "",
                "The journal",
                format!("It is in the menu [{menu}]."),
            ));
        }
        let has_karma = karma::is_in_play(&moment.state);
        if self.had_karma.replace(has_karma) == Some(false) && has_karma {
            let meaning = "Deeds move it. It decides whether one left down goes to Bright or Dim.";
            let lesson = Slip::new("bright", "", "Karma", meaning.to_owned());
            lessons.push(Slip { length: LESSON_SECONDS, ..lesson });
        }
        lessons
    }

    fn slip_for(&self, surface: &World, state: &State, event: &Event) -> Option<Slip> {
        let Source::Hero(hero) = event.source else { return None };
        let (place, who) = (usize::from(event.amount), format!("{hero:?}"));
        let taken = |quest: Quest| {
            let step = quest.next_step(surface);
            Slip::new(Standing::Offered.badge(), TAKEN, &quest.title, step)
        };
        let done = |quest: &Quest| {
            Slip::new(Standing::Done.badge(), "Done!", &quest.title, quest.reward(surface))
        };
        Some(match event.kind {
            EventKind::MissionTaken => taken(Quest::mission(surface, state, place)?),
            EventKind::ErrandTaken => taken(Quest::errand(surface, state)?),
            EventKind::MissionDone => done(&Quest::mission(surface, state, place)?),
            EventKind::ErrandDone => done(self.quests.iter().find(|it| it.mission.is_none())?),
            EventKind::GuildJoined => {
                let guild = state.life[hero].guild()?;
                let (title, perk) = (format!("The {guild:?}"), perk_of(surface, guild));
                Slip::new(crest_of(guild), &format!("{who} has joined"), &title, perk)
            }
            EventKind::GuildLeft => Slip::new("board", &who, "Has left the guild", String::new()),
            EventKind::Bought => {
                let words = WareWords::of(*Ware::ALL.get(place)?, &surface.tuning);
                Slip::new("shop", &format!("{who} has bought"), words.title, words.does)
            }
            EventKind::UsedUp => {
                let ware = *Ware::ALL.get(place)?;
                let left = format!("{} left.", state.life[ware.owner(hero)].owns(ware));
                let title = WareWords::of(ware, &surface.tuning).title;
                Slip::new("shop", &format!("{who} has used"), title, left)
            }
            _ => return None,
        })
    }

    /// The rules have no event for a step towards a goal, so this compares.
    fn progress(&mut self, surface: &World, state: &State) -> Vec<Slip> {
        let gap = std::mem::replace(&mut self.tick, state.tick).abs_diff(state.tick);
        let sources = (state.life.journal, state.life.errand, *state.surface_flags());
        if self.read_from.replace(sources) == Some(sources) {
            return Vec::new();
        }
        let before = std::mem::replace(&mut self.quests, Quest::known(surface, state));
        let has_advanced = |now: &&Quest| {
            let mut underway = before.iter().filter(|it| it.standing == Standing::Underway);
            gap < GREATEST_GAP_TICKS
                && now.standing <= Standing::Underway
                && underway.any(|it| it.mission == now.mission && it.tally.found < now.tally.found)
        };
        let slip = |quest: &Quest| {
            let (badge, title) = (quest.standing.badge(), &quest.title);
            if quest.standing == Standing::Ready {
                return Slip::new(badge, "Ready to hand in", title, quest.next_step(surface));
            }
            let slip = Slip::new(badge, &quest.progress(), title, String::new());
            Slip { length: PROGRESS_SECONDS, ..slip }
        };
        self.quests.iter().filter(has_advanced).map(slip).collect()
    }
}

/// Returns its bottom.
fn draw_slip(art: &Art, slip: &Slip, top: f32) -> f32 {
    let (opacity, room) = (widgets::fade(slip.shown, slip.length), WIDTH - INDENT - 3.0);
    let parts = [(&slip.heading, MIST), (&slip.subject, GOLD), (&slip.detail, CREAM)];
    let rows: usize = parts.iter().map(|(text, _)| art.font.wrap(text, room).len()).sum();
    let area = Rect::new(CORNER.x, top, WIDTH, rows as f32 * LINE_HEIGHT + 6.0);
    widgets::rounded(art, area, INK.with_alpha(0.88 * opacity));
    art.fill(Rect::new(area.x, top + 1.0, 1.0, area.h - 2.0), GOLD.with_alpha(opacity));
    badge(art, slip.badge).draw_scaled(area.point() + 10.0, Vec2::ONE, WHITE.with_alpha(opacity));
    let mut at = area.point() + vec2(INDENT, 3.0);
    for (text, colour) in parts {
        at.y = widgets::wrapped(art, text, at, room, colour.with_alpha(opacity));
    }
    area.bottom()
}

#[cfg(test)]
mod tests {
    use super::*;
    use wishfall_sim::Feat;

    #[test]
    fn each_step_of_an_errand_is_told_once_but_not_what_another_game_had_done() {
        let world = wishfall_content::Content::built_in().unwrap().world;
        let (mut state, mut news) = (State::new(&world, world.start), News::default());
        state.life.errand = Errand::new(Feat::Descend, 3, 50);
        let mut told_after = |count, ticks| {
            (state.life.errand.count, state.tick) = (count, state.tick + ticks);
            let slips = news.progress(&world, &state).into_iter();
            slips.map(|slip| slip.heading).collect::<String>()
        };
        assert_eq!(told_after(0, 1), "");
        assert_eq!(told_after(1, 1), "1/3");
        assert_eq!(told_after(1, 1), "");
        assert_eq!(told_after(2, GREATEST_GAP_TICKS), "");
        assert_eq!(told_after(3, 1), "Ready to hand in");
    }
}
