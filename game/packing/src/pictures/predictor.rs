//! Codes answers and small numbers by what has followed the same contexts before.

use super::coder::Coder;
use super::odds::{Mixer, Tally};
use std::array::from_fn;

const CONTEXTS: usize = 6;
/// Kinds of question, each of which trusts the contexts in its own way.
const CASES: usize = 24;

pub fn hash(first: u32, second: u32) -> u32 {
    (first.rotate_left(15) ^ second).wrapping_add(1).wrapping_mul(0x9e37_79b1)
}

#[derive(Clone, Copy)]
struct Slot<const TALLIES: usize> {
    /// Tells apart the contexts that share the slot. The latest takes it over.
    check: u16,
    tallies: [Tally; TALLIES],
}

/// A table of slots for each of the contexts.
struct Tables<const TALLIES: usize, const SLOTS: usize>(Vec<Slot<TALLIES>>);

impl<const TALLIES: usize, const SLOTS: usize> Tables<TALLIES, SLOTS> {
    fn new() -> Self {
        Self(vec![Slot { check: 0, tallies: [Tally::EMPTY; _] }; CONTEXTS * SLOTS])
    }

    fn find(&mut self, contexts: [u32; CONTEXTS], salt: u32) -> [usize; CONTEXTS] {
        let mut found = [0; CONTEXTS];
        for (nth, context) in contexts.into_iter().enumerate() {
            let context = hash(context, salt);
            found[nth] = nth * SLOTS + (context >> (u32::BITS - SLOTS.ilog2())) as usize;
            let slot = &mut self.0[found[nth]];
            if slot.check != context as u16 {
                *slot = Slot { check: context as u16, tallies: [Tally::EMPTY; _] };
            }
        }
        found
    }

    #[inline(always)]
    fn code(
        &mut self,
        coder: &mut impl Coder,
        bit: bool,
        mixer: &mut Mixer<CONTEXTS>,
        slots: &[usize; CONTEXTS],
        tally: usize,
    ) -> bool {
        let tallies = from_fn(|nth| self.0[slots[nth]].tallies[tally]);
        let bit = mixer.code(coder, bit, tallies);
        slots.iter().for_each(|&slot| self.0[slot].tallies[tally].learn(bit));
        bit
    }
}

pub struct Predictor {
    answers: Tables<1, { 1 << 18 }>,
    /// A tally for each fork of a tree of four bits.
    nibbles: Tables<15, { 1 << 16 }>,
    answer_mixers: Vec<Mixer<CONTEXTS>>,
    nibble_mixers: Vec<[Mixer<CONTEXTS>; 2]>,
}

impl Predictor {
    pub fn new() -> Self {
        Self {
            answers: Tables::new(),
            nibbles: Tables::new(),
            answer_mixers: vec![Mixer::EVEN; CASES],
            nibble_mixers: vec![[Mixer::EVEN; _]; CASES],
        }
    }

    pub fn answer(
        &mut self,
        coder: &mut impl Coder,
        yes: bool,
        case: u32,
        contexts: [u32; CONTEXTS],
    ) -> bool {
        let slots = self.answers.find(contexts, 0);
        self.answers.code(coder, yes, &mut self.answer_mixers[case as usize], &slots, 0)
    }

    /// Codes the lowest `bits` of a number, from the highest of them down.
    pub fn spell(
        &mut self,
        coder: &mut impl Coder,
        number: u8,
        bits: u32,
        case: u32,
        contexts: [u32; CONTEXTS],
    ) -> u8 {
        // Both this and `fork` begin with a 1, which tells how many bits follow.
        let (mut known, mut left) = (1, bits);
        while left > 0 {
            let mixer = &mut self.nibble_mixers[case as usize][usize::from(left > 4)];
            let slots = self.nibbles.find(contexts, known);
            let mut fork = 1;
            for _ in 0..left.min(4) {
                left -= 1;
                let bit =
                    self.nibbles.code(coder, number >> left & 1 == 1, mixer, &slots, fork - 1);
                fork = fork * 2 + usize::from(bit);
                known = known * 2 + u32::from(bit);
            }
        }
        (known - (1 << bits)) as u8
    }
}
