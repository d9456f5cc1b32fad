//! What is drawn over the world during play.

mod connection;
mod markers;
mod speech;

use crate::app::Devices;
use crate::art::Art;
use crate::audio::Cue;
use crate::camera::Pane;
use crate::canvas::SIZE;
use crate::controls::Layout;
use crate::session::{Driver, Notice, Session};
use crate::stage::Moment;
use crate::widgets::{self, CREAM, GOLD, INK, MIST};
use connection::Online;
use macroquad::prelude::*;
use wishfall_netcode::Status;
use wishfall_sim::{Condition, Hero, RoomId, State};

const NOTICE_SECONDS: f32 = 3.5;
const ROOM_TITLE_SECONDS: f32 = 3.5;
const LEGEND_SECONDS: f32 = 9.0;
const ENDING_SECONDS: std::ops::Range<f32> = 2.5..14.0;

/// What the HUD needs from the session, copied out of it.
pub struct Readings {
    pub online: Option<Online>,
    status: Status,
    plays: bool,
    notice: Option<Notice>,
    /// From the confirmed state, since an ending cannot be taken back.
    wished_after: u32,
    replay: Option<ReplayReadings>,
    is_sync_test: bool,
}

struct ReplayReadings {
    progress: (usize, usize),
    speed: Option<f32>,
}

impl Readings {
    pub fn take(session: &mut Session) -> Self {
        Self {
            notice: session.live_mut().and_then(|live| live.notice.take()),
            online: session.live().and_then(Online::of),
            status: session.status(),
            plays: session.is_player(),
            wished_after: session.timeline().confirmed_state().wished_after,
            replay: match &session.driver {
                Driver::Replay(playback) => Some(ReplayReadings {
                    progress: playback.replay.progress(),
                    speed: (!playback.paused).then(|| playback.speed()),
                }),
                _ => None,
            },
            is_sync_test: matches!(session.driver, Driver::SyncTest(..)),
        }
    }
}

#[derive(Default)]
pub struct Hud {
    speech: speech::Speech,
    /// Each with the seconds for which it has been shown.
    notice: Option<(String, f32)>,
    room: Option<(RoomId, f32)>,
    ending: f32,
    played: f32,
}

impl Hud {
    /// Shows a line for a few seconds.
    pub fn tell(&mut self, text: &str) {
        self.notice = Some((text.to_owned(), 0.0));
    }

    pub fn draw(
        &mut self,
        devices: &mut Devices,
        moment: &Moment,
        panes: &[Pane],
        readings: &Readings,
        seconds: f32,
    ) {
        if let Some(notice) = readings.notice {
            let (text, cue) = describe(notice, moment, readings.plays);
            self.tell(text);
            devices.audio.play_cue(cue);
        }
        self.speech.draw(devices, moment, panes, seconds);
        let art = &devices.art;
        markers::draw(devices, moment, panes, readings.plays);
        draw_party(art, moment, readings);
        self.draw_room_title(devices, moment, seconds);
        if readings.plays {
            self.draw_legend(art, moment, seconds);
        }
        if let Some(online) = &readings.online {
            online.draw(art, readings.status, readings.plays);
        }
        if let Some(replay) = &readings.replay {
            draw_replay_bar(art, replay);
        }
        if readings.is_sync_test {
            widgets::banner(
                art,
                &format!("Sync test: {} ticks agree", moment.state.tick),
                6.0,
                MIST,
            );
        }
        self.draw_ending(art, &moment.state, readings.wished_after, seconds);
        if let Some((text, shown)) =
            self.notice.as_mut().filter(|(_, shown)| *shown < NOTICE_SECONDS)
        {
            *shown += seconds;
            widgets::banner(art, text, 70.0, CREAM);
        }
    }

    fn draw_room_title(&mut self, devices: &Devices, moment: &Moment, seconds: f32) {
        let room = moment.state[moment.hero.unwrap_or(Hero::Pip)].room;
        let shown =
            self.room.filter(|(last, _)| *last == room).map_or(0.0, |(_, shown)| shown + seconds);
        self.room = Some((room, shown));
        let colour = CREAM.with_alpha(fade(shown, ROOM_TITLE_SECONDS));
        widgets::centred(&devices.art, &devices.content.scenery(room).title, 304.0, 2.0, colour);
    }

    /// Names the keys, once the first room's title has gone.
    fn draw_legend(&mut self, art: &Art, moment: &Moment, seconds: f32) {
        self.played += seconds;
        let opacity = fade(self.played - ROOM_TITLE_SECONDS, LEGEND_SECONDS);
        for (line, keys) in Layout::legend(moment.hero.is_none()).iter().enumerate() {
            widgets::centred(art, keys, 304.0 + line as f32 * 13.0, 1.0, CREAM.with_alpha(opacity));
        }
    }

    fn draw_ending(&mut self, art: &Art, state: &State, wished_after: u32, seconds: f32) {
        self.ending = if wished_after == 0 { 0.0 } else { self.ending + seconds };
        if ENDING_SECONDS.contains(&self.ending) {
            let area = widgets::centred_panel(art, 228.0, 320.0, 72.0);
            widgets::centred(art, "You wished on the star", area.y + 8.0, 2.0, GOLD);
            widgets::centred(
                art,
                "Neither will say what for. It may have been the same thing.",
                area.y + 36.0,
                1.0,
                CREAM,
            );
            let score = format!(
                "Dawnfield in {}, with {} coins",
                clock(wished_after as usize),
                state.coins
            );
            widgets::centred(art, &score, area.y + 52.0, 1.0, MIST);
        }
    }
}

fn describe(notice: Notice, moment: &Moment, plays: bool) -> (&'static str, Cue) {
    match notice {
        Notice::Joined if !plays => ("You are watching.", Cue::Arrive),
        Notice::Joined if moment.hero == Some(Hero::Gable) => {
            ("You are Gable, and your friend is Pip.", Cue::Arrive)
        }
        Notice::Joined => ("You are Pip, and your friend is Gable.", Cue::Arrive),
        Notice::Left | Notice::Lost if !plays => {
            ("The host has gone. Looking for the other player.", Cue::Depart)
        }
        Notice::Left => ("Your friend has left. The code still works.", Cue::Depart),
        Notice::Lost => ("Playing on alone until your friend is back.", Cue::Depart),
        Notice::KeptOut => {
            ("Your friend's game has no place for you now. You can play on here.", Cue::Depart)
        }
        Notice::Mended => ("The two games drifted apart, and were mended.", Cue::Move),
        Notice::TurnedAway => {
            ("Someone tried to join with a different version of the game.", Cue::Depart)
        }
    }
}

/// The two portraits, the purse, and how to swap.
fn draw_party(art: &Art, moment: &Moment, readings: &Readings) {
    let coins = moment.state.coins.to_string();
    let area = Rect::new(6.0, SIZE.y - 28.0, 68.0 + art.font.width(&coins), 22.0);
    widgets::rounded(art, area, INK.with_alpha(0.85));
    for hero in Hero::BOTH {
        let feet = vec2(area.x + 12.0 + 20.0 * hero.index() as f32, area.bottom() - 3.0);
        let is_ours = moment.hero.is_none_or(|ours| ours == hero);
        let portrait = art.animation("portraits", portrait_of(&moment.state, hero)).frame(0);
        portrait.draw_scaled(feet, Vec2::ONE, if is_ours { WHITE } else { GRAY });
        if moment.hero == Some(hero) {
            art.fill(Rect::new(feet.x - 6.0, feet.y + 1.0, 12.0, 1.0), GOLD);
        }
    }
    art.animation("coin", "spin").frame(0).draw(vec2(area.x + 53.0, area.bottom() - 7.0));
    widgets::label(art, &coins, vec2(area.x + 61.0, area.y + 5.0), 1.0, GOLD);

    let can_swap = moment.hero.is_some() && (!readings.plays || readings.status == Status::Alone);
    let swap = if readings.plays { "Tab: swap hero     " } else { "Tab: follow the other     " };
    let hint = format!("{}Esc: menu", if can_swap { swap } else { "" });
    widgets::label(art, &hint, vec2(area.right() + 8.0, area.y + 5.0), 1.0, MIST.with_alpha(0.75));
}

fn draw_replay_bar(
    art: &Art,
    ReplayReadings { progress: (position, length), speed }: &ReplayReadings,
) {
    let area = widgets::centred_panel(art, 6.0, 330.0, 40.0);
    let pace = speed.map_or("paused".to_owned(), |speed| format!("x{speed}"));
    widgets::centred(
        art,
        &format!("{} of {}     {pace}", clock(*position), clock(*length)),
        area.y + 3.0,
        1.0,
        CREAM,
    );
    let bar = Rect::new(area.x + 10.0, area.y + 18.0, area.w - 20.0, 3.0);
    art.fill(bar, MIST.with_alpha(0.3));
    art.fill(Rect { w: (bar.w * *position as f32 / (*length).max(1) as f32).round(), ..bar }, GOLD);
    widgets::centred(
        art,
        "Space: pause     Left, Right: seek     Up, Down: speed",
        area.y + 24.0,
        1.0,
        MIST,
    );
}

fn portrait_of(state: &State, hero: Hero) -> &'static str {
    match hero {
        Hero::Pip => "pip",
        Hero::Gable if state.gable.is(Condition::STONE) => "gable_stone",
        Hero::Gable => "gable",
    }
}

/// The keys of whoever plays this hero here.
fn layout_for(moment: &Moment, hero: Hero) -> Layout {
    match (moment.hero, hero) {
        (Some(_), _) => Layout::Whole,
        (None, Hero::Pip) => Layout::LeftHalf,
        (None, Hero::Gable) => Layout::RightHalf,
    }
}

/// The opacity of something that is shown for `length` seconds.
fn fade(shown: f32, length: f32) -> f32 {
    (shown.min(length - shown) * 2.5).clamp(0.0, 1.0)
}

fn clock(ticks: usize) -> String {
    format!("{}:{:02}", ticks / 3600, ticks / 60 % 60)
}
