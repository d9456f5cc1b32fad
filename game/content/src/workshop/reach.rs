//! Where each hero can get to from the start, as relics are found and gates open.
//!
//! It floods the tiles. Heights, timing and sunbeams are taken to be no obstacle, so what it does
//! not reach cannot be reached, while what it reaches may still be too hard. A tile is looked at
//! again only for a new relic, a shallower dive or a gate beside it, so the work is linear.

use super::survey::{Spot, Survey, Target, around, filled_by, spot_of};
use std::collections::{HashMap, HashSet};
use wishfall_sim::{
    Bag, Behaviour, Foe, Hero, Mind, Placement, PlacementId, Relic, RoomId, Terrain, World,
};

/// How many tiles under water a fall or the drill can take a hero without the Tide Sash.
const DEEPEST_DIVE: u8 = 5;

pub(super) struct Reach<'w> {
    world: &'w World,
    survey: Survey,
    /// For each hero, where their feet can be, and the shallowest dive that gets them there.
    dives: [HashMap<Spot, u8>; 2],
    to_visit: Vec<(Hero, Spot)>,
    /// Places from which another relic might lead further.
    to_revisit: Vec<(Hero, Spot)>,
    pub relics: Bag,
    /// Either can be brought to slag from any room that has been entered.
    has_cart_or_keg: bool,
    entered: Vec<[bool; 2]>,
    /// By the flags of things and pieces.
    touched: [HashSet<u16>; 2],
    opened: HashSet<u16>,
}

impl<'w> Reach<'w> {
    pub fn explore(world: &'w World, relics: Bag) -> Self {
        let mut reach = Self {
            world,
            survey: Survey::of(world),
            dives: Default::default(),
            to_visit: Vec::new(),
            to_revisit: Vec::new(),
            relics,
            has_cart_or_keg: false,
            entered: vec![[false; 2]; world.rooms.len()],
            touched: Default::default(),
            opened: HashSet::new(),
        };
        for place in world.room_ids().filter_map(|room| world.gate_in(room)).chain([world.start]) {
            Hero::BOTH.into_iter().for_each(|hero| reach.appear_at(hero, place));
        }
        while let Some((hero, spot)) = reach.to_visit.pop() {
            reach.visit(hero, spot);
        }
        reach
    }

    pub fn touches(&self, hero: Hero, thing: &Placement) -> bool {
        self.touched[hero.index()].contains(&thing.flag.0)
    }

    pub fn opens(&self, thing: &Placement) -> bool {
        self.opened.contains(&thing.flag.0)
    }

    pub fn enters(&self, hero: Hero, room: RoomId) -> bool {
        self.entered[usize::from(room.0)][hero.index()]
    }

    /// A boss needs both heroes, and relics for each of its phases.
    pub fn beats(&self, boss: &Mind, room: RoomId) -> bool {
        Hero::BOTH.into_iter().all(|hero| self.enters(hero, room))
            && boss.relics_needed().iter().all(|it| self.has(*it))
    }

    fn has(&self, relic: Relic) -> bool {
        self.relics.has(relic)
    }

    fn appear_at(&mut self, hero: Hero, place: PlacementId) {
        self.step(hero, spot_of(self.world[place].area.feet().moved(0, -1)), 0);
    }

    fn step(&mut self, hero: Hero, (column, row): Spot, dive: u8) {
        let open = |row| {
            self.survey
                .cells
                .get(&(column, row))
                .filter(|cell| !cell.is_wall && cell.obstacles == 0)
        };
        // Pip crawls, and Gable is two tiles tall.
        let Some(cell) = open(row).filter(|_| hero == Hero::Pip || open(row - 1).is_some()) else {
            return;
        };
        let dive = if cell.is_shaded_water && !self.has(Relic::TideSash) { dive } else { 0 };
        let known = self.dives[hero.index()].get(&(column, row));
        if dive <= DEEPEST_DIVE && known.is_none_or(|&known| dive < known) {
            self.dives[hero.index()].insert((column, row), dive);
            self.to_visit.push((hero, (column, row)));
        }
    }

    fn visit(&mut self, hero: Hero, (column, row): Spot) {
        let (dive, cell) =
            (self.dives[hero.index()][&(column, row)], &self.survey.cells[&(column, row)]);
        let (room, mut targets) = (cell.room, cell.in_reach.clone());
        // Standing up, either hero's head is in the tile above.
        let above = self.survey.cells.get(&(column, row - 1));
        targets.extend(
            above
                .filter(|cell| !cell.is_wall && cell.obstacles == 0)
                .into_iter()
                .flat_map(|cell| &cell.in_reach),
        );
        if !std::mem::replace(&mut self.entered[usize::from(room.0)][hero.index()], true) {
            self.open_doors(room);
            if !self.has_cart_or_keg
                && self.has_in(room, |it| *it == Behaviour::Cart || it.is_keg())
            {
                self.has_cart_or_keg = true;
                self.to_visit.append(&mut self.to_revisit);
            }
        }
        if dive > 0 || targets.iter().any(|target| matches!(target, Target::Piece(..))) {
            self.to_revisit.push((hero, (column, row)));
        }
        for target in targets {
            match (target, hero) {
                (Target::Thing(thing), _) => self.touch(hero, thing),
                (Target::Piece(Terrain::Cracked, flag), Hero::Pip) => {
                    self.cut(flag, Relic::DrillBracers)
                }
                (Target::Piece(Terrain::Vines, flag), Hero::Gable) => {
                    self.cut(flag, Relic::InkSword)
                }
                (Target::Piece(Terrain::Rubble, flag), Hero::Pip) => {
                    self.cut(flag, Relic::MasonsPick)
                }
                (Target::Piece(Terrain::Slag, flag), _) if self.has_cart_or_keg => {
                    self.break_piece(flag)
                }
                (Target::Piece(..), _) => {}
            }
        }
        for (right, down) in [(0, 1), (0, -1), (-1, 0), (1, 0)] {
            self.step(hero, (column + right, row + down), dive + u8::from(down > 0));
        }
    }

    fn touch(&mut self, hero: Hero, thing: PlacementId) {
        let (world, placed) = (self.world, &self.world[thing]);
        if !self.touched[hero.index()].insert(placed.flag.0) {
            return;
        }
        self.open_doors(thing.room);
        placed.leads_to.into_iter().for_each(|twin| self.appear_at(hero, twin));
        if let Behaviour::Relic(relic) = world[placed.kind].behaviour
            && relic.hero() == hero
            && !self.has(relic)
        {
            self.relics.add(relic);
            world.room_ids().for_each(|room| self.open_doors(room));
            self.to_visit.append(&mut self.to_revisit);
        }
    }

    fn cut(&mut self, piece: u16, with: Relic) {
        if self.has(with) {
            self.break_piece(piece);
        }
    }

    fn break_piece(&mut self, piece: u16) {
        let tiles = self.survey.pieces.remove(&piece);
        tiles.into_iter().flatten().for_each(|spot| self.clear(spot));
    }

    fn has_in(&self, room: RoomId, test: impl Fn(&Behaviour) -> bool) -> bool {
        self.world[room].placements.iter().any(|placed| test(&self.world[placed.kind].behaviour))
    }

    fn open_doors(&mut self, room: RoomId) {
        let world = self.world;
        let (mut sent, mut withheld) = (0, 0);
        let has_weight =
            world[room].placements.iter().any(|placed| match world[placed.kind].behaviour {
                Behaviour::Crate { .. } => true,
                Behaviour::Foe(_) => self.casts(Relic::FrostInk, room),
                _ => false,
            });
        for placed in &world[room].placements {
            if world[placed.kind].behaviour.sends() && !placed.signal.is_none() {
                let is_sent = self.can_send(room, placed, has_weight);
                *(if is_sent { &mut sent } else { &mut withheld }) |= placed.signal.0;
            }
        }
        for placed in &world[room].placements {
            let heard = if placed.needs_all { sent & !withheld } else { sent };
            if matches!(world[placed.kind].behaviour, Behaviour::Door { .. })
                && (placed.inverted || placed.signal.0 & heard != 0)
                && self.opened.insert(placed.flag.0)
            {
                filled_by(placed.area).for_each(|spot| self.clear(spot));
            }
            if world[placed.kind].behaviour == Behaviour::Seal
                && placed.signal.0 & heard != 0
                && Hero::BOTH.into_iter().all(|hero| self.enters(hero, room))
                && self.opened.insert(placed.flag.0)
            {
                self.open_gates_of(placed);
            }
        }
    }

    fn open_gates_of(&mut self, seal: &Placement) {
        let world = self.world;
        for gate in world.rooms.iter().flat_map(|room| &room.placements) {
            if gate.flag == seal.flag
                && matches!(world[gate.kind].behaviour, Behaviour::Door { .. })
            {
                filled_by(gate.area).for_each(|spot| self.clear(spot));
            }
        }
    }

    /// A bolt or a gust may find its way to anything in Gable's room.
    fn casts(&self, relic: Relic, room: RoomId) -> bool {
        self.has(relic) && self.enters(Hero::Gable, room)
    }

    /// `has_weight` is whether anything but a hero could hold a plate down.
    fn can_send(&self, room: RoomId, sender: &Placement, has_weight: bool) -> bool {
        let world = self.world;
        let by_either = || Hero::BOTH.into_iter().any(|hero| self.touches(hero, sender));
        let wields = |relic| self.has(relic) && self.enters(Hero::Pip, room);
        let has_stone = wields(Relic::MasonsPick) || self.has_in(room, |it| *it == Behaviour::Cart);
        let has_beams = self.has_in(room, Behaviour::is_optic);
        match &world[sender.kind].behaviour {
            Behaviour::Plate { needs_stone: true } => {
                self.touches(Hero::Gable, sender) || has_stone
            }
            Behaviour::Plate { .. } => by_either() || has_weight || has_stone,
            Behaviour::Chime { .. } => wields(Relic::EchoEars),
            Behaviour::Brazier => self.casts(Relic::EmberInk, room) || has_beams,
            Behaviour::Lock { .. } => self.touches(Hero::Pip, sender),
            Behaviour::Lever => {
                by_either()
                    || [Relic::FrostInk, Relic::EmberInk].iter().any(|&ink| self.casts(ink, room))
            }
            Behaviour::Pinwheel { .. } => {
                self.casts(Relic::Gust, room)
                    || self.has_in(room, |it| matches!(it, Behaviour::Wind { .. }))
            }
            Behaviour::Sunflower => world[room].sun.is_some() || has_beams,
            Behaviour::Foe(Foe { mind, .. }) if mind.is_boss() => self.beats(mind, room),
            Behaviour::Foe(_) => true,
            _ => false,
        }
    }

    /// Takes one obstacle from a tile, and looks again from wherever a hero is beside it.
    fn clear(&mut self, spot: Spot) {
        self.survey.cells.entry(spot).and_modify(|cell| cell.obstacles -= 1);
        for hero in Hero::BOTH {
            let beside = around(spot, 2).filter(|spot| self.dives[hero.index()].contains_key(spot));
            self.to_visit.extend(beside.map(|spot| (hero, spot)));
        }
    }
}
