//! Learns how likely a bit is. All in whole numbers, so that every machine learns alike.

use super::coder::Coder;

/// Odds are logarithms, in 256ths, from minus this to just below it.
const MOST_ODDS: i32 = 3072;

/// The chance, in 65,536ths, that each value of the odds stands for.
static CHANCES: [u16; 2 * MOST_ODDS as usize] = {
    const E_TO_THE_12: f64 = 162_754.791_419;
    const E_TO_A_256TH: f64 = 1.003_913_889_338;
    let (mut chances, mut against, mut odds) = ([0; _], E_TO_THE_12, 0);
    while odds < chances.len() {
        chances[odds] = (1.0 + 65_535.0 / (1.0 + against)) as u16;
        against /= E_TO_A_256TH;
        odds += 1;
    }
    chances
};

/// The odds of each chance, in 4,096ths.
static ODDS: [i16; 4096] = {
    let (mut table, mut chance, mut odds) = ([0; _], 0, 0);
    while chance < table.len() {
        while (CHANCES[odds] as usize) < chance * 16 + 8 {
            odds += 1;
        }
        table[chance] = odds as i16 - MOST_ODDS as i16;
        chance += 1;
    }
    table
};

const COUNTS: usize = 16;

/// What has followed one context: the chance of a 1 in twelve bits, and a count of cases in four.
#[derive(Clone, Copy)]
pub struct Tally(u16);

impl Tally {
    pub const EMPTY: Self = Self(0x8000);

    fn chance(self) -> usize {
        usize::from(self.0) / COUNTS
    }

    fn count(self) -> usize {
        usize::from(self.0) % COUNTS
    }

    pub fn learn(&mut self, bit: bool) {
        /// How far a case moves the chance, in 256ths. The first few say the most.
        const PULL: [i32; COUNTS] =
            [170, 102, 73, 57, 47, 39, 34, 30, 27, 24, 22, 20, 18, 16, 14, 12];
        let (chance, count) = (self.chance() as i32, self.count());
        let chance = chance + (((i32::from(bit) * 4095 - chance) * PULL[count] + 128) >> 8);
        self.0 = (chance as usize * COUNTS + (count + 1).min(COUNTS - 1)) as u16;
    }
}

/// Learns how far to trust each of `N` tallies, by the number of cases that it has seen.
#[derive(Clone)]
pub struct Mixer<const N: usize>([[i32; COUNTS]; N]);

impl<const N: usize> Mixer<N> {
    pub const EVEN: Self = Self([[(3 << 15) / N as i32; COUNTS]; N]);

    #[inline(always)]
    pub fn code(&mut self, coder: &mut impl Coder, bit: bool, tallies: [Tally; N]) -> bool {
        let (mut odds, mut sum) = ([0; N], 0i32);
        for i in 0..N {
            odds[i] = i32::from(ODDS[tallies[i].chance()]);
            sum = sum.wrapping_add(odds[i].wrapping_mul(self.0[i][tallies[i].count()]) >> 8);
        }
        let chance = CHANCES[((sum >> 8).clamp(-MOST_ODDS, MOST_ODDS - 1) + MOST_ODDS) as usize];
        let bit = coder.code(bit, chance);
        let error = (i32::from(bit) << 16) - i32::from(chance);
        for i in 0..N {
            let weight = &mut self.0[i][tallies[i].count()];
            *weight = weight.wrapping_add((odds[i] * error + (1 << 15)) >> 16);
        }
        bit
    }
}

/// A lone chance, for bits that are too many and too alike to be worth mixing.
#[derive(Clone, Copy)]
pub struct Habit(u32);

impl Habit {
    pub const NONE: Self = Self(1 << 31);

    pub fn code(&mut self, coder: &mut impl Coder, bit: bool) -> bool {
        let bit = coder.code(bit, (self.0 >> 16) as u16 | 1);
        self.0 = if bit { self.0 + (!self.0 >> 8) } else { self.0 - (self.0 >> 8) };
        bit
    }
}
