//! Outfits and spirits are the heroes' own sheets in other colours.

use image::{Rgba, RgbaImage};
use macroquad::math::{UVec2, uvec2};

/// From light to dark.
type Ramp = [u32; 3];

/// Pip's tunic and Gable's waistcoat.
const CLOTH: [Ramp; 2] = [[0x5FE0B8, 0x25AB9A, 0x1A6C78], [0xF2586A, 0xC22C50, 0x7E1C44]];
/// Her leather, her tail and his wings.
const TRIM: [Ramp; 3] = [
    [0xC48A52, 0x8A5238, 0x57303A],
    [0x90F8D8, 0x30C0B0, 0x1A7C8C],
    [0xA468D0, 0x8048B0, 0x5A3088],
];
/// From dark to light, so that a skin's own colours pale too.
const SPIRIT: [u32; 6] = [0x2C3880, 0x5888D0, 0x88C4F0, 0xB8ECFF, 0xE4FCFF, 0xFFFFFF];
const STAR: u32 = 0xFFF09A;
const STAR_SPACING: u32 = 13;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dye {
    Lamplit,
    Midnight,
    Starry,
    Spirit,
}

impl Dye {
    pub const COUNT: usize = 4;

    pub(super) fn dip(self, mut picture: RgbaImage, frame: UVec2) -> RgbaImage {
        for (x, y, pixel) in picture.enumerate_pixels_mut().filter(|(.., pixel)| pixel[3] > 0) {
            let Rgba([red, green, blue, alpha]) = *pixel;
            let dyed = self.of(u32::from_be_bytes([0, red, green, blue]), uvec2(x, y) % frame);
            let [_, red, green, blue] = dyed.to_be_bytes();
            *pixel = Rgba([red, green, blue, alpha]);
        }
        picture
    }

    /// What becomes of a colour at a place in its frame.
    pub fn of(self, colour: u32, at: UVec2) -> u32 {
        let [cloth, trim]: [Ramp; 2] = match self {
            Self::Lamplit => [[0xFFFFFF, 0xFFF4D6, 0xD9B48E], [0xFFCB3D, 0xF08A28, 0xB04C2C]],
            Self::Midnight => [[0x8886A0, 0x4E4A6C, 0x2E2A48], [0xD8487C, 0x8E2858, 0x4A2044]],
            Self::Starry => [[0x8CA0FF, 0x4C48D8, 0x2C2480], [0x5888F0, 0x3850C0, 0x2C2480]],
            Self::Spirit => {
                let [_, red, green, blue] = colour.to_be_bytes().map(usize::from);
                return SPIRIT[(3 * red + 4 * green + blue) / 8 * SPIRIT.len() / 256];
            }
        };
        let shade_in = |ramps: &[Ramp]| {
            Some(ramps.as_flattened().iter().position(|&it| it == colour)? % cloth.len())
        };
        let is_star = self == Self::Starry && (at.x + 5 * at.y).is_multiple_of(STAR_SPACING);
        match (shade_in(&CLOTH), shade_in(&TRIM)) {
            (None, None) => colour,
            _ if is_star => STAR,
            (Some(shade), _) => cloth[shade],
            (_, Some(shade)) => trim[shade],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::Folder;

    #[test]
    fn each_outfit_changes_every_sheet_of_a_hero_but_not_the_face() {
        const FACES: [[u8; 4]; 2] = [[0xFF, 0xD9, 0xB0, 0xFF], [0xAB, 0x92, 0xEE, 0xFF]];
        for name in ["pip", "pip_moves", "mermaid", "gable", "gable_moves"] {
            let plain = Folder::Sprites.original(name);
            let inked = plain.pixels().filter(|pixel| pixel[3] > 0).count();
            for dye in [Dye::Lamplit, Dye::Midnight, Dye::Starry] {
                let dyed = dye.dip(plain.clone(), UVec2::splat(32));
                let pairs = plain.pixels().zip(dyed.pixels());
                let changed: Vec<_> = pairs.filter(|(old, new)| old != new).collect();
                assert!(changed.len() > inked / 8, "{name} in {dye:?}");
                assert!(
                    !changed.iter().any(|(old, _)| FACES.contains(&old.0)),
                    "{name} in {dye:?}"
                );
            }
        }
    }
}
