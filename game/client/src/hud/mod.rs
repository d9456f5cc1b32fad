//! What is drawn over the world during play.

mod afterlife;
mod bar;
mod boss;
mod bosses;
mod captions;
mod cards;
mod connection;
mod deeds;
mod developer;
mod dial;
mod dialogue;
mod downed;
mod gauges;
mod hollow;
mod karma;
mod keys;
mod markers;
mod news;
mod party;
mod prompts;
mod readings;
mod selector;
mod speech;
mod talk;
mod travel;
mod words;

pub use boss::awake_boss;
pub use bosses::Boss;
pub use connection::INVITE_CORNER;
pub use developer::Developer;
pub use keys::asking;
pub use party::{portrait_of, slot_area};
pub use readings::Readings;
pub use talk::{business_of, doer_of};
pub use travel::destinations;
pub use words::{RelicWords, completion_parts, icon_of, region_title, with_keys_named};

use crate::app::Devices;
use crate::audio::Cue;
use crate::camera::Pane;
use crate::controls::{Action, Device};
use crate::session::Notice;
use crate::stage::Moment;
use crate::widgets::{self, CREAM, GOLD, MIST, clock};
use macroquad::prelude::*;
use readings::ReplayReadings;
use selector::Selector;
use wishfall_netcode::Status;
use wishfall_sim::{Hero, Input};

/// The party and the hints. A click here opens the menu.
pub const MENU_STRIP: Rect = Rect { x: 0.0, y: 330.0, w: 480.0, h: 30.0 };
const SAVED_SECONDS: f32 = 1.5;

#[derive(Default)]
pub struct Hud {
    dialogue: dialogue::Dialogue,
    talk: talk::Talk,
    news: news::News,
    beyond: afterlife::Beyond,
    hollow: hollow::HollowHud,
    cards: cards::Cards,
    keys: keys::Keys,
    prompts: prompts::Prompts,
    party: party::Party,
    selectors: [Selector; 2],
    boss: boss::BossBar,
    captions: captions::Captions,
    saved_seconds_left: f32,
    partner_wants_slower: bool,
}

impl Hud {
    /// Forgets all that names a room or a thing.
    pub fn change_floor(&mut self) {
        self.dialogue.change_floor();
        (self.captions, self.prompts, self.boss) = Default::default();
    }

    pub fn draw(
        &mut self,
        devices: &mut Devices,
        moment: &Moment,
        panes: &[Pane],
        readings: &Readings,
        seconds: f32,
    ) {
        readings
            .notices
            .iter()
            .for_each(|notice| self.tell(devices, notice, moment, readings.plays));
        self.pass_on_vote(devices, moment, readings);
        if readings.plays {
            travel::advise(devices, moment, readings);
        }
        self.cards.follow(moment, readings.milestones, &devices.content.world, seconds);
        let shows_invite = readings.online.is_some() && readings.status == Status::Alone;
        self.hollow.draw(devices, moment, panes, shows_invite, seconds);
        markers::draw(devices, moment, panes);
        self.cards.draw(devices, moment, panes);
        let bubbles = self.speak(devices, moment, panes, seconds);
        if !self.cards.is_opening() {
            if readings.plays {
                self.prompts.draw(devices, moment, panes, &bubbles, seconds);
                let can_swap = moment.hero.is_some() && readings.status == Status::Alone;
                downed::advise(devices, moment, panes, can_swap);
            }
            self.captions.draw(devices, moment, self.cards.is_idle(), seconds);
            let has_room = self.captions.is_idle() && !self.selectors.iter().any(Selector::is_open);
            if readings.plays && has_room {
                self.keys.draw(devices, moment, readings.computer, seconds);
            }
        }

        hollow::darken_passage(&devices.art, &moment.state);
        let top_is_taken = readings.replay.is_some() || readings.is_sync_test;
        self.boss.draw(devices, moment, if top_is_taken { 50.0 } else { 6.0 }, seconds);
        self.beyond.draw(devices, moment, panes, seconds);
        self.news.follow(devices, moment);
        self.news.draw(&devices.art, seconds);

        self.saved_seconds_left -= seconds;
        let party = self.party.draw(devices, moment, readings.computer, seconds);
        gauges::draw_under_heroes(devices, moment, panes);
        if !self.selectors.iter().any(Selector::is_open) {
            gauges::draw_plates(devices, moment);
        }
        for (selector, hero) in self.selectors.iter_mut().zip(Hero::BOTH) {
            selector.draw(devices, moment, hero, seconds);
        }
        let hints = self.hints(devices, moment, readings).join("     ");
        if !hints.is_empty() {
            widgets::plated(&devices.art, &hints, vec2(party.right() + 9.0, party.y + 6.0), MIST);
        }
        if let Some(online) = &readings.online {
            online.draw(devices, moment, readings.status, readings.plays);
        }
        if let Some(replay) = &readings.replay {
            draw_replay_bar(devices, moment, replay);
        }
        if readings.is_sync_test {
            widgets::banner(
                &devices.art,
                &format!("Sync test: {} ticks agree", moment.state.tick),
                6.0,
                MIST,
            );
        }
    }

    /// What a person is saying to a hero, which a counter then shows in place of the bubble.
    pub fn take_words_to(&mut self, hero: Hero) -> String {
        self.talk.take_words_to(hero)
    }

    /// Returns the bubbles. A hero's line waits for whoever is talking to them.
    fn speak(
        &mut self,
        devices: &mut Devices,
        moment: &Moment,
        panes: &[Pane],
        seconds: f32,
    ) -> Vec<Rect> {
        self.talk.follow(devices, moment, panes, seconds);
        let bubbles = self.talk.draw(devices, moment, panes);
        if self.cards.is_opening() || !bubbles.is_empty() {
            self.dialogue.gather(&devices.content, &moment.state, moment.hero, seconds);
            return bubbles;
        }
        let begins = self.dialogue.advance(&devices.content, &moment.state, moment.hero, seconds);
        let Some((line, shown)) = self.dialogue.now(&devices.content) else { return bubbles };
        if begins {
            let is_pip = line.speaker == Hero::Pip;
            devices.audio.play_cue(if is_pip { Cue::PipSpeaks } else { Cue::GableSpeaks });
        }
        vec![speech::draw(devices, moment, panes, (line, shown))]
    }

    fn hints(&self, devices: &Devices, moment: &Moment, readings: &Readings) -> Vec<String> {
        let can_swap =
            moment.hero.is_some() && (!readings.plays || readings.status == Status::Alone);
        // A phone has a button for each.
        let has_keys = devices.inputs.devices[0] != Device::Touch;
        let keys = [
            (can_swap, Action::Swap, "swap"),
            (true, Action::Map, "map"),
            (true, Action::Pause, "menu"),
        ];
        let keys = keys.into_iter().filter(|(offered, ..)| *offered && has_keys);
        let keys = keys.map(|(_, action, name)| {
            format!("{}: {name}", prompt(devices, moment, Hero::Pip, action))
        });
        let states =
            [(moment.state.is_slowed(), "Slower"), (self.saved_seconds_left > 0.0, "Saved")];
        keys.chain(states.into_iter().filter(|(holds, _)| *holds).map(|(_, name)| name.to_owned()))
            .collect()
    }

    fn tell(&mut self, devices: &mut Devices, notice: &Notice, moment: &Moment, plays: bool) {
        let (text, cue) = match notice {
            Notice::Saved => return self.saved_seconds_left = SAVED_SECONDS,
            Notice::News(sentence) => (sentence.as_str(), Cue::Move),
            Notice::Problem(sentence) => (sentence.as_str(), Cue::Depart),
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
        };
        devices.toast.tell(text);
        devices.audio.play_cue(cue);
    }

    fn pass_on_vote(&mut self, devices: &mut Devices, moment: &Moment, readings: &Readings) {
        let partner =
            moment.hero.filter(|_| readings.status == Status::Together).map(Hero::partner);
        let wants =
            partner.is_some_and(|partner| moment.state[partner].held.contains(Input::SLOWER));
        if !std::mem::replace(&mut self.partner_wants_slower, wants)
            && wants
            && !devices.settings.now.slower_game
        {
            devices.toast.tell(
                "Your friend would like a slower game. You can agree under Settings, Assists.",
            );
        }
    }
}

fn draw_replay_bar(
    devices: &Devices,
    moment: &Moment,
    ReplayReadings { progress: (position, length), speed }: &ReplayReadings,
) {
    let art = &devices.art;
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
    let keys = format!(
        "{}: pause     Left, right: seek     Up, down: speed",
        prompt(devices, moment, Hero::Pip, Action::Jump)
    );
    widgets::centred(art, &keys, area.y + 24.0, 1.0, MIST);
}

/// Those who are played, or followed, on this screen.
pub fn our_heroes(moment: &Moment) -> impl Iterator<Item = Hero> {
    Hero::BOTH.into_iter().filter(|&hero| moment.hero.is_none_or(|ours| ours == hero))
}

pub fn pane_of(panes: &[Pane], hero: Hero) -> &Pane {
    panes.iter().find(|pane| pane.hero == Some(hero)).unwrap_or(&panes[0])
}

/// The key or button by which whoever plays this hero here does this.
pub fn prompt(devices: &Devices, moment: &Moment, hero: Hero, action: Action) -> String {
    let couch = moment.hero.is_none();
    devices.inputs.prompt(
        &devices.settings.now.controls,
        couch,
        if couch { hero.index() } else { 0 },
        action,
    )
}

/// The number key for this place among a hero's relics, if whoever plays them here has one.
pub fn relic_key(
    devices: &Devices,
    moment: &Moment,
    hero: Hero,
    place: usize,
) -> Option<&'static str> {
    let couch = moment.hero.is_none();
    let player = if couch { hero.index() } else { 0 };
    devices.inputs.relic_key(&devices.settings.now.controls, couch, player, place)
}
