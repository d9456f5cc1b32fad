//! Missions and the errand, in one shape: what to do, how far it has got, who to see and what for.

use super::{WareWords, name_of, plural, signed};
use wishfall_sim::{Behaviour, Deed, Feat, KindId, Reward, Stage, State, Tally, Task, World};

/// In the journal's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Ready,
    Underway,
    Offered,
    Done,
}

impl Standing {
    pub fn badge(self) -> &'static str {
        match self {
            Self::Ready => "due",
            Self::Underway => "underway",
            Self::Offered => "offered",
            Self::Done => "done",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Quest {
    /// Its place in the table, or `None` for the errand.
    pub mission: Option<usize>,
    pub title: String,
    pub goal: String,
    pub tally: Tally,
    pub standing: Standing,
    /// A person, or the noticeboard.
    pub giver: KindId,
    /// Who is waiting for a message.
    recipient: Option<KindId>,
    reward: Reward,
}

/// Each takes the surface's world, also in the Hollow.
impl Quest {
    /// All that the heroes have heard of.
    pub fn known(surface: &World, state: &State) -> Vec<Self> {
        let missions = (0..surface.missions.len()).map(|it| Self::mission(surface, state, it));
        let mut all: Vec<_> = missions.chain([Self::errand(surface, state)]).flatten().collect();
        all.sort_by_key(|quest| quest.standing);
        all
    }

    /// `None` while it is not even on offer.
    pub fn mission(surface: &World, state: &State, place: usize) -> Option<Self> {
        let (mission, tally) = (&surface.missions[place], state.mission_tally(surface, place));
        let giver = KindId::named(&surface.kinds, &mission.giver)?;
        let standing = match state.life.journal.stage(place) {
            Stage::Done => Standing::Done,
            Stage::Taken => standing_at(tally),
            Stage::Unheard => {
                let is_next = state.mission_on_offer(surface, giver) == Some(place);
                (is_next && has_come_across(surface, state, giver)).then_some(Standing::Offered)?
            }
        };
        let recipient = match &mission.task {
            Task::Tell(person) => KindId::named(&surface.kinds, person),
            _ => None,
        };
        let (title, goal, reward) = (mission.title.clone(), mission.goal.clone(), mission.reward);
        Some(Self { mission: Some(place), title, goal, tally, standing, giver, recipient, reward })
    }

    pub fn errand(surface: &World, state: &State) -> Option<Self> {
        let (errand, mut recipient) = (state.life.errand, None);
        let (wanted, tally) = (errand.wanted, errand.tally());
        let (title, goal) = match errand.feat()? {
            Feat::Beat(foe) => {
                ("Pest Control", format!("Beat {wanted} {}.", plural(&surface[foe])))
            }
            Feat::Tell(person) => {
                recipient = Some(person);
                ("The Post", format!("Take a letter to {}.", name_of(&surface[person])))
            }
            Feat::Descend => ("A Sounding", format!("Reach floor {wanted} of the Hollow.")),
            // The board asks for no other deed.
            Feat::Do(_) => ("Loose Change", format!("Pick up {wanted} coins.")),
        };
        let board = surface.kinds.iter().position(|it| it.behaviour == Behaviour::Noticeboard)?;
        Some(Self {
            mission: None,
            title: format!("Errand: {title}"),
            goal,
            tally,
            standing: standing_at(tally),
            giver: KindId(board as u8),
            recipient,
            reward: Reward { coins: errand.coins.into(), ..Reward::default() },
        })
    }

    /// Whom a visit would move it on.
    pub fn who_to_see(&self) -> Option<KindId> {
        match self.standing {
            Standing::Ready | Standing::Offered => Some(self.giver),
            Standing::Underway => self.recipient,
            Standing::Done => None,
        }
    }

    pub fn next_step(&self, surface: &World) -> String {
        let giver = name_of(&surface[self.giver]);
        match self.standing {
            Standing::Ready if self.mission.is_none() => "Claim the pay at the noticeboard.".into(),
            Standing::Ready => format!("Go back to {giver}."),
            Standing::Offered => format!("{giver} has something to ask."),
            Standing::Underway | Standing::Done => self.goal.clone(),
        }
    }

    pub fn progress(&self) -> String {
        format!("{}/{}", self.tally.found, self.tally.of)
    }

    pub fn reward(&self, surface: &World) -> String {
        let Reward { coins, karma, ware } = self.reward;
        let help = surface.tuning.life.deeds.iter().find(|it| it.deed == Deed::Helped);
        let karma = karma + help.filter(|_| karma >= 0).map_or(0, |help| help.karma);
        let parts = [
            (coins > 0).then(|| format!("{coins} coins")),
            ware.map(|ware| WareWords::of(ware, &surface.tuning).title.to_owned()),
            (karma != 0).then(|| format!("{} karma", signed(karma.into()))),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

fn standing_at(tally: Tally) -> Standing {
    if tally.is_full() { Standing::Ready } else { Standing::Underway }
}

/// Whether someone now lives in a room that the heroes have been in. No news reaches the Hollow.
fn has_come_across(surface: &World, state: &State, person: KindId) -> bool {
    let chapter = state.chapter(surface);
    let seen = surface.room_ids().filter(|room| state.visited.has(room.flag()));
    let mut placed = seen.flat_map(|room| &surface[room].placements);
    state.floor().is_none() && placed.any(|it| it.kind == person && it.chapters.contains(&chapter))
}

#[cfg(test)]
mod tests {
    use super::*;
    use wishfall_content::Content;

    #[test]
    fn a_message_leads_to_its_recipient_and_then_back_to_its_giver() {
        let world = Content::built_in().unwrap().world;
        let place = world.missions.iter().position(|it| matches!(it.task, Task::Tell(_))).unwrap();
        let mut state = State::new(&world, world.start);
        let to_see = |state: &State| {
            let quest = Quest::mission(&world, state, place)?;
            Some(world[quest.who_to_see()?].name.clone())
        };
        assert_eq!(to_see(&state), None);
        state.life.journal.set_stage(place, Stage::Taken);
        let Task::Tell(recipient) = &world.missions[place].task else { unreachable!() };
        assert_eq!(to_see(&state).as_ref(), Some(recipient));
        state.life.journal.counts[place] = 1;
        assert_eq!(to_see(&state).as_ref(), Some(&world.missions[place].giver));
        state.life.journal.set_stage(place, Stage::Done);
        assert_eq!(to_see(&state), None);
    }
}
