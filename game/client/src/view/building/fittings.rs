//! Where a building's doors, windows, signs and chimneys go.

use super::{Building, Gable, PART, Part, pick};
use crate::view::chance::Dice;
use macroquad::prelude::*;
use wishfall_content::DecorKind;

/// A roof needs this height for dormers, and a bay this width for shutters.
const DORMER_ROOF: i32 = 34;
const SHUTTERED_BAY: i32 = 25;
/// How far above its floor a window's frame stands.
const SILL: i32 = 6;

impl Building {
    pub(super) fn fit_roof(&mut self, dice: &mut Dice) {
        let (width, eaves) = (self.size.x, self.eaves());
        let (middle, side) = (width / 2, pick(dice, &[-1, 1]));
        let ridge_end = middle - self.hip() - 10;
        match self.kind {
            DecorKind::Guildhall => {
                self.fit(Part::Cupola, middle, 1);
                self.fit(Part::Chimney, middle + side * ridge_end, 4);
            }
            DecorKind::Roost => self.fit(Part::Vane, middle + side * ridge_end, 1),
            _ => self.fit(Part::Chimney, middle + side * ridge_end, 5 + dice.below(8) as i32),
        }
        let half_width = (eaves - 1).min(middle - 6).min(40);
        if self.kind != DecorKind::Cottage || dice.chance(0.6) {
            let aside =
                i32::from(self.kind == DecorKind::Cottage) * (middle - half_width - 8).max(0);
            let x = middle - side * aside;
            self.gable = Some(Gable { x, half_width });
            match self.kind {
                DecorKind::Shop => self.fit(Part::Sign, x, eaves + 1),
                _ if half_width >= 22 => self.fit(Part::RoundWindow, x, eaves - half_width / 6),
                _ => {}
            }
        }
        let dormers = if eaves < DORMER_ROOF { 0 } else { (width - 2 * self.hip()) / 30 };
        for x in (0..dormers).map(|dormer| middle + (2 * dormer + 1 - dormers) * 15) {
            if self.gable.is_none_or(|gable| (x - gable.x).abs() > gable.half_width + 2) {
                self.fit(Part::Dormer, x, eaves - 7);
            }
        }
    }

    pub(super) fn fit_walls(&mut self, dice: &mut Dice) {
        let mut windows = Vec::new();
        for (level, storey) in self.storeys.iter().enumerate() {
            for bay in (0..storey.bays).filter(|&bay| !storey.is_blind(bay)) {
                let (left, right) = (storey.post(bay), storey.post(bay + 1));
                let (from_middle, is_wide) =
                    ((bay - storey.bays / 2).abs(), right - left >= SHUTTERED_BAY);
                let part = match (self.kind, level) {
                    (_, 0) if from_middle == 0 => continue,
                    (DecorKind::Shop, 0) if is_wide => Part::BowWindow,
                    (DecorKind::Guildhall, 0) if from_middle == 1 => Part::LampBanner,
                    (DecorKind::Guildhall, 0) => Part::TallWindow,
                    (DecorKind::Roost, 1..) if (level as i32 + bay) % 3 == 1 => Part::MagpieBanner,
                    (DecorKind::Roost, _) if is_wide => Part::Shutters,
                    (DecorKind::Roost, _) => Part::RoundWindow,
                    _ if is_wide => pick(dice, &[Part::Shutters, Part::FlowerShutters]),
                    _ => Part::FlowerWindow,
                };
                let raised = match part {
                    Part::RoundWindow => 14,
                    Part::MagpieBanner => 0,
                    Part::BowWindow => 4,
                    Part::LampBanner => 12,
                    _ => SILL + 2 * i32::from(level == 0),
                };
                windows.push((part, (left + right) / 2, storey.bottom - raised));
            }
        }
        windows.into_iter().for_each(|(part, x, y)| self.fit(part, x, y));
        let door = if self.kind == DecorKind::Guildhall { Part::GreatDoor } else { Part::Door };
        self.fit(door, self.size.x / 2, self.size.y);
    }

    /// Stands a part at a place that is measured from the building's corner.
    fn fit(&mut self, part: Part, x: i32, y: i32) {
        self.parts.push((part, self.corner + ivec2(x - PART.x / 2, y - PART.y)));
    }
}
