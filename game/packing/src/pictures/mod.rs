//! Packs the pictures that are embedded in the wasm, by foretelling each pixel from its neighbours.
//!
//! `game/client/build.rs` describes the form that they have there.

mod coder;
mod odds;
mod painter;
mod predictor;

use coder::Reader;
use painter::Painter;

const MARK: &[u8] = b"\x89pixels\n";
const LONGEST_SIDE: usize = 4096;

/// Red, green, blue and alpha, from the lowest byte.
type Colour = u32;

/// All of a picture but its pixels.
struct Frame {
    width: usize,
    height: usize,
    /// Empty if each pixel is a colour, and not an index.
    palette: Vec<Colour>,
}

impl Frame {
    /// Copies bytes up to the next picture's pixels, or else to their end.
    fn next(bytes: &mut &[u8], copy: &mut Vec<u8>) -> Option<Self> {
        let found =
            (0..bytes.len()).find_map(|start| Self::read(bytes[start..].strip_prefix(MARK)?));
        let (frame, rest) = found.unzip();
        let (passed, rest) = bytes.split_at(bytes.len() - rest.map_or(0, <[u8]>::len));
        copy.extend_from_slice(passed);
        *bytes = rest;
        frame
    }

    fn read(bytes: &[u8]) -> Option<(Self, &[u8])> {
        let (header, words) = bytes.as_chunks().0.split_first_chunk()?;
        let [width, height, colours] = header.map(|word| u32::from_le_bytes(word) as usize);
        let palette = words.get(..colours).filter(|_| colours <= 256)?;
        let rest = &bytes[size_of_val(header) + size_of_val(palette)..];
        let palette = palette.iter().map(|&colour| Colour::from_le_bytes(colour)).collect();
        (width.max(height) <= LONGEST_SIDE).then_some((Self { width, height, palette }, rest))
    }

    fn pixel_bytes(&self) -> usize {
        self.width * self.height * if self.palette.is_empty() { size_of::<Colour>() } else { 1 }
    }
}

/// The data without any pixels, and the pixels packed.
#[cfg(not(target_arch = "wasm32"))]
pub fn cut_out(mut data: &[u8]) -> Option<(Vec<u8>, Vec<u8>)> {
    let (mut bare, mut painter) = (Vec::new(), Painter::new(coder::Writer::default()));
    while let Some(frame) = Frame::next(&mut data, &mut bare) {
        painter.paint(&frame, &mut data.split_off(..frame.pixel_bytes())?.to_vec())?;
    }
    Some((bare, painter.coder.finish()))
}

pub fn put_back(mut bare: &[u8], packed: &[u8]) -> Option<Vec<u8>> {
    let (mut data, mut painter) = (Vec::new(), Painter::new(Reader::new(packed)));
    while let Some(frame) = Frame::next(&mut bare, &mut data) {
        let start = data.len();
        data.resize(start + frame.pixel_bytes(), 0);
        painter.paint(&frame, &mut data[start..])?;
    }
    Some(data)
}
