//! Finds all that is wrong with a world: what keeps it from loading, and what spoils it in play.

use super::{exits, reach::Reach};
use crate::room::Draft;
use crate::{BrokenFile, WorldFiles, assemble, tables::Tables};
use serde::Serialize;
use std::collections::BTreeSet;
use std::fmt;
use wishfall_sim::{Bag, Behaviour, Foe, Hero, Placement, RoomId, TILE, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    /// It may be meant, as a gate for a later relic is.
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    pub severity: Severity,
    pub file: String,
    pub problem: String,
}

impl fmt::Display for Finding {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let severity = if self.severity == Severity::Error { "error" } else { "warning" };
        write!(formatter, "{}: {severity}: {}.", self.file, self.problem)
    }
}

/// By file, with the errors first.
pub fn check(files: &WorldFiles) -> Vec<Finding> {
    let mut found = Findings::default();
    if let Err(fatal) = found.examine(files) {
        found.errors.push(fatal);
    }
    let rated = |severity, faults: Vec<BrokenFile>| {
        faults.into_iter().map(move |BrokenFile { file, problem }| Finding {
            severity,
            file,
            problem,
        })
    };
    let mut all: Vec<_> = rated(Severity::Error, found.errors)
        .chain(rated(Severity::Warning, found.warnings))
        .collect();
    all.sort_by(|one, other| one.file.cmp(&other.file));
    all
}

#[derive(Default)]
struct Findings {
    errors: Vec<BrokenFile>,
    warnings: Vec<BrokenFile>,
}

impl Findings {
    fn examine(&mut self, files: &WorldFiles) -> Result<(), BrokenFile> {
        let tables = Tables::load()?;
        let drafts = assemble::read_rooms(files, &tables.kinds, &mut self.errors)?;
        let is_whole = self.errors.is_empty();
        let mut world = assemble::join_despite_faults(&drafts, tables, &mut self.errors)?;
        for (room, draft) in world.room_ids().zip(&drafts) {
            draft.notes.oddities.iter().for_each(|oddity| self.warn(draft, oddity.clone()));
            self.check_signals(&world, draft);
            self.check_exits(&world, room, draft, is_whole);
        }
        // With a room missing, every way through it would seem to be at fault.
        if !is_whole {
            let problem = "what can be reached is not checked until every room can be read";
            self.warnings.push(BrokenFile::new("the world", problem));
            return Ok(());
        }
        let listed: BTreeSet<_> = drafts.iter().map(|draft| draft.file.as_str()).collect();
        let strays = files.names_ending(".tmx").filter(|file| !listed.contains(file));
        self.warnings
            .extend(strays.map(|file| BrokenFile::new(file, "it is not in the .world file")));

        assemble::choose_start(&mut world, &drafts)?;
        let reach = Reach::explore(&world, Bag::EMPTY);
        for (room, draft) in world.room_ids().zip(&drafts) {
            self.check_reach(&world, &reach, room, draft);
        }
        Ok(())
    }

    fn check_signals(&mut self, world: &World, draft: &Draft) {
        let behaviour = |placed: &Placement| &world[placed.kind].behaviour;
        let listens = |it: &Behaviour| {
            matches!(
                it,
                Behaviour::Door { .. }
                    | Behaviour::Platform { .. }
                    | Behaviour::Wind { .. }
                    | Behaviour::SunLamp
                    | Behaviour::Seal
            )
        };
        let signals_of = |role: &dyn Fn(&Behaviour) -> bool| {
            let things = draft.placements.iter().filter(|placed| role(behaviour(placed)));
            things.fold(0, |all, placed| all | placed.signal.0)
        };
        let (sent, heard) = (signals_of(&Behaviour::sends), signals_of(&listens));
        for placed in &draft.placements {
            let (thing, it, bit) =
                (draft.describe(world, placed), behaviour(placed), placed.signal.0);
            match draft.notes.signal_names.get(bit.trailing_zeros() as usize).filter(|_| bit != 0) {
                Some(name) if listens(it) && bit & sent == 0 => {
                    self.fail(
                        draft,
                        format!("{thing} waits for `{name}`, which nothing in its room sends"),
                    );
                }
                Some(name) if it.sends() && bit & heard == 0 => {
                    self.warn(
                        draft,
                        format!("{thing} sends `{name}`, which nothing in its room waits for"),
                    );
                }
                None if matches!(it, Behaviour::Door { .. }) => {
                    self.warn(draft, format!("{thing} has no `signal`, so it never moves"));
                }
                _ => {}
            }
        }
    }

    fn check_exits(&mut self, world: &World, room: RoomId, draft: &Draft, is_whole: bool) {
        let surroundings = draft.bounds.grown(TILE);
        let bounds = world.rooms.iter().map(|room| room.bounds());
        let near: Vec<_> = bounds.filter(|other| other.overlaps(surroundings)).collect();
        for exit in exits::unmatched(&world[room], &near) {
            if exit.faces_a_room || is_whole {
                self.fail(draft, format!("at {}, {exit}", draft.tile_at(exit.at)));
            }
        }
        for placed in world[room].placements.iter().filter(|_| is_whole) {
            if world[placed.kind].behaviour == Behaviour::Entrance && placed.leads_to.is_none() {
                let entrance = draft.describe(world, placed);
                self.warn(
                    draft,
                    format!("{entrance} is sealed: it needs one other with its `link`"),
                );
            }
        }
    }

    fn check_reach(&mut self, world: &World, reach: &Reach, room: RoomId, draft: &Draft) {
        if !Hero::BOTH.into_iter().any(|hero| reach.enters(hero, room)) {
            self.warn(draft, "neither hero can get into this room".to_owned());
        }
        for placed in &world[room].placements {
            let thing = draft.describe(world, placed);
            let needed = match &world[placed.kind].behaviour {
                Behaviour::Relic(relic) => &[relic.hero()][..],
                Behaviour::Star | Behaviour::LastStar => &Hero::BOTH,
                Behaviour::Foe(Foe { mind, .. }) if mind.is_boss() && !reach.beats(mind, room) => {
                    let relics: Vec<_> = mind.relics_needed().iter().map(|it| it.name()).collect();
                    let needs = format!("both heroes, with the {}", relics.join(", "));
                    self.fail(draft, format!("{thing} cannot be beaten: that takes {needs}"));
                    continue;
                }
                _ => continue,
            };
            if let Some(hero) = needed.iter().find(|&&hero| !reach.touches(hero, placed)) {
                let held: Vec<_> = reach.relics.relics().map(|relic| relic.name()).collect();
                let held = if held.is_empty() { "none".to_owned() } else { held.join(", ") };
                self.fail(draft, format!("{thing} is unreachable for {hero:?}, with the relics that can be had ({held})"));
            }
        }
    }

    fn fail(&mut self, draft: &Draft, problem: String) {
        self.errors.push(BrokenFile::new(&draft.file, problem));
    }

    fn warn(&mut self, draft: &Draft, problem: String) {
        self.warnings.push(BrokenFile::new(&draft.file, problem));
    }
}
