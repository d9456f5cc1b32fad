//! The compressed form in which the browser game is downloaded. Nothing is lost in it.
//!
//! Over plain HTTP a browser accepts only gzip, which would make the game half as large again.
//! A packed game is a row of parts, each after its length as a little-endian `u32`:
//!
//! 1. What follows the wasm's code, with the pictures' pixels cut out, as LZMA.
//! 2. Those pixels. They take longest to unpack, so the rest downloads meanwhile.
//! 3. What precedes the code, as LZMA.
//! 4. The code, sorted into several streams, each as LZMA.
//!
//! This crate may not depend on the game.

mod code;
mod lzma;
mod pictures;

/// The parts before the code's streams.
const LEADING_PARTS: usize = 3;

/// `None` unless it is a wasm module, whose instructions are all known here.
#[cfg(not(target_arch = "wasm32"))]
pub fn pack(wasm: &[u8]) -> Option<Vec<u8>> {
    let section = code::section_in(wasm)?;
    let (head, tail) = (&wasm[..section.start], &wasm[section.end..]);
    let (tail, pixels) = pictures::cut_out(tail)?;
    let streams = code::sort(&wasm[section])?.map(|stream| lzma::pack(&stream));
    let leading: [_; LEADING_PARTS] = [lzma::pack(&tail), pixels, lzma::pack(head)];

    let mut packed = Vec::new();
    for part in leading.into_iter().chain(streams) {
        packed.extend(u32::try_from(part.len()).ok()?.to_le_bytes());
        packed.extend(part);
    }
    Some(packed)
}

/// Unpacks each part as soon as it has arrived. Its methods give `None` for a damaged download.
#[derive(Default)]
pub struct Unpacker {
    arrived: Vec<u8>,
    parts: Vec<Vec<u8>>,
}

impl Unpacker {
    pub fn push(&mut self, packed: &[u8]) -> Option<()> {
        self.arrived.extend_from_slice(packed);
        while let Some((length, rest)) = self.arrived.split_first_chunk()
            && let Some((part, rest)) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)
        {
            let unpacked = match self.parts.as_slice() {
                [bare_tail] => pictures::put_back(bare_tail, part),
                _ => lzma::unpack(part),
            };
            self.parts.push(unpacked?);
            self.arrived = rest.to_vec();
        }
        Some(())
    }

    /// The wasm module.
    pub fn finish(self) -> Option<Vec<u8>> {
        let ([_, tail, head], streams) = self.parts.split_first_chunk::<LEADING_PARTS>()?;
        let code = code::weave(streams.try_into().ok()?)?;
        self.arrived.is_empty().then(|| [head.as_slice(), &code, tail].concat())
    }
}
