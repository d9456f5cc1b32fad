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
mod notices;
mod party;
mod prompts;
mod readings;
mod replay;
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
pub use words::{
    RelicWords, capitalised, completion_parts, icon_of, region_title, with_keys_named,
};

use crate::app::Devices;
use crate::audio::Cue;
use crate::camera::Pane;
use crate::canvas;
use crate::controls::{Action, Device};
use crate::stage::Moment;
use crate::widgets::{self, MIST};
use macroquad::prelude::*;
use selector::Selector;
use wishfall_netcode::Status;
use wishfall_sim::Hero;

/// The party and the hints. A click here opens the menu.
pub const MENU_STRIP: Rect = Rect { x: 0.0, y: 330.0, w: 480.0, h: 30.0 };
/// Online, the round trip and the spectators take the corner from here on.
const BEFORE_THE_PING: f32 = 516.0;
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
        let bubbles = self.speak(devices, moment, panes, readings, seconds);
        if !self.cards.is_opening() {
            if readings.plays {
                self.prompts.draw(devices, moment, panes, &bubbles, readings.customer, seconds);
            }
            downed::advise(devices, moment, panes, readings);
            self.captions.draw(devices, moment, self.cards.is_idle(), seconds);
            let has_room = self.captions.is_idle() && !self.selectors.iter().any(Selector::is_open);
            if readings.plays && has_room && readings.customer.is_none() {
                self.keys.draw(devices, moment, readings.computer, seconds);
            }
        }

        hollow::darken_passage(&devices.art, &moment.state);
        let top_is_taken = readings.replay.is_some() || readings.is_sync_test;
        self.boss.draw(devices, moment, if top_is_taken { 50.0 } else { 6.0 }, seconds);
        self.beyond.draw(devices, moment, panes, seconds);
        self.news.follow(devices, moment, readings);
        // In half a screen a counter would cover them.
        if readings.customer.is_none() || panes.len() == 1 {
            self.news.draw(&devices.art, seconds);
        }

        self.saved_seconds_left -= seconds;
        let party = self.party.draw(devices, moment, readings.computer, seconds);
        gauges::draw_under_heroes(devices, moment, panes);
        if !self.selectors.iter().any(Selector::is_open) {
            gauges::draw_plates(devices, moment);
        }
        for (selector, hero) in self.selectors.iter_mut().zip(Hero::BOTH) {
            selector.draw(devices, moment, hero, seconds);
        }
        // The strip grows with hearts, and the first hints then give way.
        let hints = self.hints(devices, moment, readings);
        let end = if readings.online.is_some() { BEFORE_THE_PING } else { canvas::SIZE.x };
        let fits = |line: &String| party.right() + 16.0 + devices.art.font.width(line) < end;
        if let Some(hints) = (0..hints.len()).map(|first| hints[first..].join("     ")).find(fits) {
            widgets::plated(&devices.art, &hints, vec2(party.right() + 9.0, party.y + 6.0), MIST);
        }
        if let Some(online) = &readings.online {
            online.draw(devices, moment, readings.status, readings.plays);
        }
        if let Some(replay) = &readings.replay {
            replay::draw(devices, moment, replay);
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
        readings: &Readings,
        seconds: f32,
    ) -> Vec<Rect> {
        self.talk.follow(devices, moment, panes, seconds);
        let bubbles = self.talk.draw(devices, moment, panes);
        if self.cards.is_opening() || !bubbles.is_empty() || readings.customer.is_some() {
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
        // A phone has a button for each, and a counter has keys of its own.
        let has_keys = devices.inputs.devices[0] != Device::Touch && readings.customer.is_none();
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
