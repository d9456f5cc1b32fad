//! Codes a picture pixel by pixel: as part of a plain area, as one of a few guesses, or in full.

use super::coder::Coder;
use super::odds::Habit;
use super::predictor::{Predictor, hash};
use super::{Colour, Frame};

/// Blank columns on each side of a picture and rows above it, so that every pixel has neighbours.
const MARGIN: usize = 2;
const PLACE_BITS: u32 = 20;

/// The pixels near one that are known before it.
struct Near {
    left: Colour,
    up: Colour,
    up_left: Colour,
    up_right: Colour,
    /// The next ring: twice to the left, twice up, and the four between and beside those.
    further: [Colour; 6],
    /// Of the nearest two, four, six and nine.
    hashes: [u32; 4],
}

impl Near {
    fn read(canvas: &[Colour], at: usize, stride: usize) -> Self {
        let row = |up: usize| &canvas[at - up * stride - MARGIN..][..2 * MARGIN + 1];
        let (here, above, top) = (row(0), row(1), row(2));
        let (left, up, up_left, up_right) = (here[1], above[2], above[1], above[3]);
        let further = [here[0], top[2], above[4], top[3], above[0], top[1]];
        let two = hash(left, up);
        let four = hash(hash(two, up_left), up_right);
        let six = further[..2].iter().copied().fold(four, hash);
        let hashes = [two, four, six, further[2..5].iter().copied().fold(six, hash)];
        Self { left, up, up_left, up_right, further, hashes }
    }

    /// A bit for each that has the colour.
    fn shape_of(&self, colour: Colour) -> u32 {
        let all = [self.left, self.up, self.up_left, self.up_right].into_iter().chain(self.further);
        all.fold(0, |shape, other| shape * 2 + u32::from(other == colour))
    }
}

#[derive(Clone, Copy)]
struct Spot {
    at: usize,
    stride: usize,
    /// Its place in a square of four by four.
    dither: u32,
    /// The colour that it has been found not to have.
    plain: Option<Colour>,
}

pub struct Painter<C> {
    pub coder: C,
    predictor: Predictor,
    plain_areas: [Habit; 4],
    /// Every picture so far, since frames and whole sheets repeat each other.
    canvas: Vec<Colour>,
    /// Where on the canvas each neighbourhood was last seen.
    places: Vec<u32>,
    /// The earlier pixel that the present one may be a copy of.
    twin: usize,
    /// A bit for each of the latest pixels, set if it was such a copy.
    copies: u32,
    picture: u32,
}

impl<C: Coder> Painter<C> {
    pub fn new(coder: C) -> Self {
        Self {
            coder,
            predictor: Predictor::new(),
            plain_areas: [Habit::NONE; _],
            canvas: Vec::new(),
            places: vec![0; 1 << PLACE_BITS],
            twin: 0,
            copies: 0,
            picture: 0,
        }
    }

    /// Writes the pixels, or reads them over what is there. `None` if one is not in the palette.
    pub fn paint(&mut self, frame: &Frame, pixels: &mut [u8]) -> Option<()> {
        let Frame { width, height, ref palette } = *frame;
        let blank = palette.first().copied().unwrap_or(0);
        let (top, stride) = (self.canvas.len(), width + 2 * MARGIN);
        self.canvas.resize(top + stride * (height + MARGIN), blank);
        self.picture += 1;
        self.twin = 0;

        for y in 0..height {
            for x in 0..width {
                let (at, nth) = (top + (y + MARGIN) * stride + MARGIN + x, y * width + x);
                let wanted = match palette.is_empty() {
                    true => Colour::from_le_bytes(pixels.as_chunks().0[nth]),
                    false => *palette.get(usize::from(pixels[nth]))?,
                };
                let plain = self.plain_colour(at, stride);
                let colour = match plain {
                    Some(colour) if self.stays_plain(wanted, colour, blank) => colour,
                    _ => {
                        let spot = Spot { at, stride, dither: (y % 4 * 4 + x % 4) as u32, plain };
                        self.pixel(wanted, spot, palette)?
                    }
                };
                self.canvas[at] = colour;
                self.twin += 1;
                if palette.is_empty() {
                    pixels.as_chunks_mut().0[nth] = colour.to_le_bytes();
                } else if colour != wanted {
                    pixels[nth] = index_in(palette, colour)?;
                }
            }
            self.twin += 2 * MARGIN;
        }
        Some(())
    }

    /// The colour of all the near pixels, unless a twin that has been right for long says otherwise.
    fn plain_colour(&self, at: usize, stride: usize) -> Option<Colour> {
        let (left, above) = (self.canvas[at - 1], &self.canvas[at - stride - 1..][..4]);
        let differences = above.iter().fold(self.canvas[at - 2] ^ left, |sum, up| sum | up ^ left);
        (differences == 0 && (self.canvas[self.twin] == left || !self.has_copied(16)))
            .then_some(left)
    }

    /// Most pixels are settled here, which is what makes unpacking quick.
    fn stays_plain(&mut self, wanted: Colour, plain: Colour, blank: Colour) -> bool {
        let case = usize::from(self.canvas[self.twin] == plain) * 2 + usize::from(plain == blank);
        self.plain_areas[case].code(&mut self.coder, wanted == plain)
    }

    #[inline(never)]
    fn pixel(&mut self, wanted: Colour, spot: Spot, palette: &[Colour]) -> Option<Colour> {
        let near = Near::read(&self.canvas, spot.at, spot.stride);
        let twin = self.find_twin(&near, spot.at);
        let colour = match self.guess(wanted, &near, twin, spot) {
            Some(colour) => colour,
            None if palette.is_empty() => self.spell_channels(wanted, &near, twin),
            None => self.spell_index(wanted, &near, twin, palette)?,
        };
        self.copies = self.copies << 1 | u32::from(colour == twin);
        Some(colour)
    }

    fn has_copied(&self, pixels: u32) -> bool {
        self.copies.trailing_ones() >= pixels
    }

    fn find_twin(&mut self, near: &Near, at: usize) -> Colour {
        let place = &mut self.places[(near.hashes[3] >> (u32::BITS - PLACE_BITS)) as usize];
        let earlier = std::mem::replace(place, at as u32) as usize;
        if earlier > 0 && !self.has_copied(8) && self.canvas[earlier - 1] == near.left {
            self.twin = earlier;
        }
        self.canvas[self.twin]
    }

    fn guess(&mut self, wanted: Colour, near: &Near, twin: Colour, spot: Spot) -> Option<Colour> {
        let along_an_edge = if near.up == near.up_left { near.left } else { near.up };
        let guesses = [if self.has_copied(2) { twin } else { along_an_edge }, near.left, near.up];
        let [two, four, six, _] = near.hashes;
        for (nth, guess) in guesses.into_iter().enumerate() {
            if guesses[..nth].contains(&guess) || spot.plain == Some(guess) {
                continue;
            }
            let turn = nth as u32 * 2 + u32::from(guess == twin);
            let shape = (turn * 2 + u32::from(spot.plain.is_some())) << 10 | near.shape_of(guess);
            let question = hash(guess, nth as u32);
            let contexts = [
                hash(hash(two, guess), turn),
                hash(four, question),
                hash(six, question),
                hash(shape, self.picture),
                hash(self.copies & 0xfff, shape >> 8),
                hash(hash(guess, shape >> 4), spot.dither),
            ];
            let case = turn * 4 + self.copies % 4;
            if self.predictor.answer(&mut self.coder, wanted == guess, case, contexts) {
                return Some(guess);
            }
        }
        None
    }

    fn spell_index(
        &mut self,
        wanted: Colour,
        near: &Near,
        twin: Colour,
        palette: &[Colour],
    ) -> Option<Colour> {
        let [two, four, ..] = near.hashes;
        let contexts = [
            near.left,
            two,
            four,
            hash(twin, self.copies % 4),
            hash(near.up, near.up_right),
            hash(near.left, near.further[0]),
        ];
        let contexts = contexts.map(|context| hash(context, self.picture));
        let (index, bits) = (index_in(palette, wanted)?, palette.len().next_power_of_two().ilog2());
        let index = self.predictor.spell(&mut self.coder, index, bits, 0, contexts);
        palette.get(usize::from(index)).copied()
    }

    /// Green first. Red and blue mostly rise and fall with it, so it is taken from them.
    fn spell_channels(&mut self, wanted: Colour, near: &Near, twin: Colour) -> Colour {
        let channels = |colour: Colour| {
            let [red, green, blue, alpha] = colour.to_le_bytes();
            [green, red.wrapping_sub(green), blue.wrapping_sub(green), alpha]
        };
        let (mut spelt, mut known) = (channels(wanted), self.picture);
        for (nth, value) in spelt.iter_mut().enumerate() {
            let [left, up, up_right, twin] = [near.left, near.up, near.up_right, twin]
                .map(|colour| u32::from(channels(colour)[nth]));
            let contexts = [
                known,
                hash(known, near.left),
                hash(known, near.up),
                hash(known, twin),
                hash(left, up),
                (left + up + up_right) / 3,
            ];
            let contexts = contexts.map(|context| hash(context, nth as u32));
            *value = self.predictor.spell(&mut self.coder, *value, 8, 1 + nth as u32, contexts);
            known = hash(known, u32::from(*value));
        }
        let [green, red, blue, alpha] = spelt;
        Colour::from_le_bytes([red.wrapping_add(green), green, blue.wrapping_add(green), alpha])
    }
}

fn index_in(palette: &[Colour], colour: Colour) -> Option<u8> {
    palette.iter().position(|&other| other == colour).map(|index| index as u8)
}
