//! `assets/tables/people.toml`: who people are, and which of their lines comes next.

use serde::{Deserialize, Deserializer, de::Error};
use std::sync::LazyLock;
use wishfall_content::{Content, Milestone};
use wishfall_sim::{Hero, Hours, Kind, KindId, Regard, Stage, State, World};

/// People remark on karma beyond this, either way.
const NOTABLE_KARMA: i32 = 20;

static PEOPLE: LazyLock<Vec<Person>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct Table {
        person: Vec<Person>,
    }
    let table = toml::from_str::<Table>(include_str!("../../../../assets/tables/people.toml"));
    table.expect("people.toml is sound").person
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Person {
    kind: String,
    name: String,
    says: Vec<Saying>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Saying {
    text: String,
    when: Option<When>,
    #[serde(default, deserialize_with = "milestone")]
    after: Option<Milestone>,
    #[serde(default, deserialize_with = "milestone")]
    until: Option<Milestone>,
    to: Option<Listener>,
    /// The mission whose message it replies to.
    answers: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum When {
    Day,
    Night,
    Bright,
    Dim,
    Friend,
    Enemy,
    Robbed,
    Struck,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Listener {
    Pip,
    Gable,
}

fn milestone<'de, D: Deserializer<'de>>(name: D) -> Result<Option<Milestone>, D::Error> {
    Milestone::named(&String::deserialize(name)?).map(Some).map_err(D::Error::custom)
}

/// What a hero has done to a person.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Greeted,
    Robbed,
    Struck,
}

/// The lines that have been said, the latest last.
#[derive(Default)]
pub struct Said(Vec<(KindId, usize)>);

impl Said {
    /// The line that fits and has waited longest. Once someone has introduced themselves, what they
    /// make of the hero comes before their small talk.
    pub fn next(
        &mut self,
        (surface, state): (&World, &State),
        (kind, hero): (KindId, Hero),
        occasion: Occasion,
    ) -> Option<&'static str> {
        let says = &person(&surface[kind])?.says;
        let has_met = self.0.iter().any(|&(speaker, _)| speaker == kind);
        let fitting = (0..says.len())
            .filter(|&line| says[line].fits((surface, state), (kind, hero), occasion));
        let line = fitting.min_by_key(|&line| {
            let is_personal = !matches!(says[line].when, None | Some(When::Day | When::Night));
            (self.0.iter().position(|&said| said == (kind, line)), is_personal != has_met)
        })?;
        Some(self.note(kind, says, line))
    }

    /// What someone says, once, to a mission's message that has reached them.
    pub fn reply(&mut self, surface: &World, state: &State, kind: KindId) -> Option<&'static str> {
        let says = &person(&surface[kind])?.says;
        let has_arrived = |name: &String| {
            surface.mission_named(name).is_some_and(|mission| {
                state.life.journal.stage(mission) == Stage::Taken
                    && state.mission_tally(surface, mission).is_full()
            })
        };
        let line = (0..says.len()).find(|&line| {
            says[line].answers.as_ref().is_some_and(has_arrived) && !self.0.contains(&(kind, line))
        })?;
        Some(self.note(kind, says, line))
    }

    fn note(&mut self, kind: KindId, says: &'static [Saying], line: usize) -> &'static str {
        self.0.retain(|&said| said != (kind, line));
        self.0.push((kind, line));
        &says[line].text
    }
}

impl Saying {
    fn fits(
        &self,
        (surface, state): (&World, &State),
        (kind, hero): (KindId, Hero),
        occasion: Occasion,
    ) -> bool {
        let (karma, regard) = (state.life[hero].karma, state.regard(surface, hero, kind));
        let is_apt = match (occasion, self.when) {
            (Occasion::Robbed, when) => when == Some(When::Robbed),
            (Occasion::Struck, when) => when == Some(When::Struck),
            (_, None) => true,
            (_, Some(When::Day)) => state.sun_is_up(),
            (_, Some(When::Night)) => !state.sun_is_up(),
            (_, Some(When::Bright)) => karma > NOTABLE_KARMA,
            (_, Some(When::Dim)) => karma < -NOTABLE_KARMA,
            (_, Some(When::Friend)) => regard == Regard::Friend,
            (_, Some(When::Enemy)) => regard == Regard::Enemy,
            (_, Some(When::Robbed | When::Struck)) => false,
        };
        let is_reached = |milestone: Milestone| milestone.is_reached(surface, state);
        is_apt
            && self.answers.is_none()
            && self.to.is_none_or(|to| (to == Listener::Pip) == (hero == Hero::Pip))
            && self.after.is_none_or(is_reached)
            && !self.until.is_some_and(is_reached)
    }
}

fn person(kind: &Kind) -> Option<&'static Person> {
    PEOPLE.iter().find(|person| person.kind == kind.name)
}

pub fn name_of(kind: &Kind) -> &str {
    person(kind).map_or(&kind.name, |person| &person.name)
}

/// Where someone lives at this point of the story, and at what hours they are out.
pub fn whereabouts(surface: &Content, state: &State, kind: KindId) -> String {
    let (world, chapter) = (&surface.world, state.chapter(&surface.world));
    let places = world.room_ids().flat_map(|room| {
        let theirs = world[room].placements.iter();
        let theirs = theirs.filter(|it| it.kind == kind && it.chapters.contains(&chapter));
        theirs.map(move |placed| {
            let hours = match placed.hours {
                Hours::Always => "",
                Hours::Day => ", by day",
                Hours::Night => ", by night",
            };
            format!("{}{hours}", surface.scenery(room).title)
        })
    });
    places.collect::<Vec<_>>().join("; ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use wishfall_sim::{Guild, Task};

    fn texts_when(world: &World, kind: KindId, when: When) -> Vec<&'static str> {
        let says = person(&world[kind]).unwrap().says.iter();
        says.filter(|it| it.when == Some(when)).map(|it| it.text.as_str()).collect()
    }

    #[test]
    fn everyone_has_something_to_say_to_each_hero_on_each_occasion() {
        let world = Content::built_in().unwrap().world;
        let state = State::new(&world, world.start);
        let people: Vec<_> = world.people().collect();
        assert_eq!(people.len(), PEOPLE.len());
        for (kind, hero) in people.into_iter().flat_map(|kind| Hero::BOTH.map(|it| (kind, it))) {
            for occasion in [Occasion::Greeted, Occasion::Robbed, Occasion::Struck] {
                let line = Said::default().next((&world, &state), (kind, hero), occasion);
                assert!(line.is_some_and(str::is_ascii), "{}", world[kind].name);
            }
        }
    }

    #[test]
    fn a_reply_is_said_once_by_the_recipient_and_only_when_the_message_has_come() {
        let world = Content::built_in().unwrap().world;
        for (place, mission) in world.missions.iter().enumerate() {
            let Task::Tell(recipient) = &mission.task else { continue };
            let kind = KindId::named(&world.kinds, recipient).unwrap();
            let (mut state, mut said) = (State::new(&world, world.start), Said::default());
            state.life.journal.set_stage(place, Stage::Taken);
            assert_eq!(said.reply(&world, &state, kind), None);
            state.life.journal.counts[place] = 1;
            assert!(said.reply(&world, &state, kind).is_some(), "{}", mission.name);
            assert_eq!(said.reply(&world, &state, kind), None);
        }
    }

    #[test]
    fn a_change_of_guild_or_karma_is_the_next_thing_remarked_on_and_only_to_that_hero() {
        let world = Content::built_in().unwrap().world;
        let grocer = KindId::named(&world.kinds, "grocer").unwrap();
        let (mut state, mut said) = (State::new(&world, world.start), Said::default());
        let mut talk = |state: &State, hero| {
            said.next((&world, state), (grocer, hero), Occasion::Greeted).unwrap()
        };
        talk(&state, Hero::Pip);
        state.life[Hero::Pip].set_guild(Some(Guild::Magpies));
        let cold = texts_when(&world, grocer, When::Enemy);
        assert!(!cold.contains(&talk(&state, Hero::Gable)));
        assert!(cold.contains(&talk(&state, Hero::Pip)));
        state.life[Hero::Gable].karma = NOTABLE_KARMA + 1;
        assert!(texts_when(&world, grocer, When::Bright).contains(&talk(&state, Hero::Gable)));
    }
}
