//! Arithmetic coding: a bit costs the less, the better it was foretold.

/// Packing and unpacking run the same models, so that they cannot disagree.
pub trait Coder {
    /// Writes `bit`, or reads one in its place. `chance` is that of a 1, in 65,536ths.
    fn code(&mut self, bit: bool, chance: u16) -> bool;
}

struct Range {
    low: u32,
    high: u32,
}

impl Default for Range {
    fn default() -> Self {
        Self { low: 0, high: u32::MAX }
    }
}

impl Range {
    fn middle(&self, chance: u16) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(chance)) >> 16) as u32
    }

    fn narrow(&mut self, bit: bool, middle: u32) {
        (self.low, self.high) = if bit { (self.low, middle) } else { (middle + 1, self.high) };
    }

    /// Takes the first byte off, once both ends agree on it.
    fn settled(&mut self) -> Option<u8> {
        let first = self.low >> 24;
        (first == self.high >> 24).then(|| {
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
            first as u8
        })
    }
}

#[cfg(not(target_arch = "wasm32"))]
#[derive(Default)]
pub struct Writer {
    range: Range,
    bytes: Vec<u8>,
}

#[cfg(not(target_arch = "wasm32"))]
impl Writer {
    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(self.range.low.to_be_bytes());
        self.bytes
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Coder for Writer {
    fn code(&mut self, bit: bool, chance: u16) -> bool {
        self.range.narrow(bit, self.range.middle(chance));
        while let Some(byte) = self.range.settled() {
            self.bytes.push(byte);
        }
        bit
    }
}

pub struct Reader<'a> {
    range: Range,
    window: u32,
    bytes: std::slice::Iter<'a, u8>,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let mut reader = Self { range: Range::default(), window: 0, bytes: bytes.iter() };
        (0..size_of::<u32>()).for_each(|_| reader.slide());
        reader
    }

    fn slide(&mut self) {
        self.window = self.window << 8 | u32::from(*self.bytes.next().unwrap_or(&0));
    }
}

impl Coder for Reader<'_> {
    fn code(&mut self, _: bool, chance: u16) -> bool {
        let middle = self.range.middle(chance);
        let bit = self.window <= middle;
        self.range.narrow(bit, middle);
        while self.range.settled().is_some() {
            self.slide();
        }
        bit
    }
}
