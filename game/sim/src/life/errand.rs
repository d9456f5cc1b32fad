//! The noticeboard never runs out. Each errand is made from the game's id and how many came before,
//! out of what the heroes have already seen.

use super::{Deed, Feat, deed};
use crate::{
    Behaviour, EventKind, Hero, KindId, Leads, Placement, Random, State, Tally, Tick, World,
};
use bytemuck::{Pod, Zeroable};
use serde::Serialize;

/// After so many, errands stop growing.
const HARDEST: u32 = 12;

const BEAT: u8 = 1;
const TELL: u8 = 2;
const DO: u8 = 3;
const DESCEND: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Errand {
    verb: u8,
    object: u8,
    pub wanted: u16,
    pub count: u16,
    pub coins: u16,
}

impl Errand {
    pub fn new(feat: Feat, wanted: u16, coins: u16) -> Self {
        let (verb, object) = match feat {
            Feat::Beat(foe) => (BEAT, foe.0),
            Feat::Tell(person) => (TELL, person.0),
            Feat::Do(deed) => (DO, deed as u8),
            Feat::Descend => (DESCEND, 0),
        };
        Self { verb, object, wanted, count: 0, coins }
    }

    /// `None` while there is no errand.
    pub fn feat(&self) -> Option<Feat> {
        match self.verb {
            BEAT => Some(Feat::Beat(KindId(self.object))),
            TELL => Some(Feat::Tell(KindId(self.object))),
            DO => Deed::ALL.get(usize::from(self.object)).copied().map(Feat::Do),
            DESCEND => Some(Feat::Descend),
            _ => None,
        }
    }

    pub fn tally(&self) -> Tally {
        Tally { found: self.count.min(self.wanted).into(), of: self.wanted.into() }
    }
}

pub(super) fn note(errand: &mut Errand, feat: Feat, amount: u16) {
    if errand.feat() == Some(feat) {
        errand.count = feat.added(errand.count, amount).min(errand.wanted);
    }
}

pub(crate) fn read_the_board(tick: &mut Tick, hero: Hero) {
    let errand = tick.state.life.errand;
    if errand.feat().is_none() {
        tick.state.life.errand = next(tick.world, tick.state);
        tick.announce(hero, EventKind::ErrandTaken);
    } else if errand.tally().is_full() {
        tick.state.life.errand = Errand::zeroed();
        tick.state.earn(errand.coins.into());
        deed::credit(tick, hero, Deed::RanErrand);
        deed::credit(tick, hero, Deed::Helped);
        tick.announce_amount(hero, EventKind::ErrandDone, errand.coins);
    }
}

fn next(world: &World, state: &State) -> Errand {
    let (run, chapter) = (state.life.count(Deed::RanErrand), state.chapter(world));
    let (mut random, level) = (Random::seeded(state.id(), run), run.min(HARDEST) as u16);
    let sort = random.below(4);
    let mut seen = |test: &dyn Fn(&Placement, &Behaviour) -> bool| {
        let rooms = world.room_ids().filter(|room| state.visited.has(room.flag()));
        let all = rooms.flat_map(|room| &world[room].placements);
        random.choice(all.filter(|placed| test(placed, &world[placed.kind].behaviour)))
    };
    let errand = match sort {
        0 => seen(&|_, it| matches!(it, Behaviour::Foe(_)) && !it.is_boss())
            .map(|foe| Errand::new(Feat::Beat(foe.kind), 3 + level / 2, 30 + 5 * level)),
        1 => seen(&|placed, it| {
            let stays = placed.chapters.contains(&chapter) && placed.chapters.end == u8::MAX;
            matches!(it, Behaviour::Person { .. }) && stays
        })
        .map(|person| Errand::new(Feat::Tell(person.kind), 1, 15)),
        2 => seen(&|_, it| *it == Behaviour::Passage(Leads::In))
            .map(|_| Errand::new(Feat::Descend, 2 + level / 3, 50 + 10 * level)),
        _ => None,
    };
    errand.unwrap_or(Errand::new(Feat::Do(Deed::GatheredCoin), 40 + 10 * level, 25 + 5 * level))
}
