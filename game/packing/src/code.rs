//! Sorts a wasm module's code into streams of alike numbers, which pack better than the mixture.

#[derive(Clone, Copy)]
enum Stream {
    Opcodes,
    Declarations,
    Locals,
    Offsets,
    Labels,
    Callees,
    Integers,
    Longs,
    Floats,
}

type Streams<T> = [T; Stream::Floats as usize + 1];

/// Moves code to or from its streams. One walk serves both ways, so that they cannot disagree.
trait Carrier {
    fn byte(&mut self, stream: Stream) -> Option<u8>;

    fn number(&mut self, stream: Stream) -> Option<usize> {
        number(|| self.byte(stream))
    }

    fn numbers(&mut self, count: usize, stream: Stream) -> Option<()> {
        (0..count).try_for_each(|_| self.number(stream).map(drop))
    }

    fn function(&mut self) -> Option<()> {
        for _ in 0..self.number(Stream::Declarations)? {
            self.numbers(2, Stream::Declarations)?;
        }
        let mut open_blocks = 1;
        while open_blocks > 0 {
            let opcode = self.byte(Stream::Opcodes)?;
            self.operands(opcode)?;
            match opcode {
                BLOCK..=IF => open_blocks += 1,
                END => open_blocks -= 1,
                _ => {}
            }
        }
        Some(())
    }

    /// Those that nearly always follow from the opcode stay beside it.
    fn operands(&mut self, opcode: u8) -> Option<()> {
        match opcode {
            BRANCH | BRANCH_IF => self.numbers(1, Stream::Labels),
            BRANCH_TABLE => {
                let cases = self.number(Stream::Labels)?;
                self.numbers(cases.checked_add(1)?, Stream::Labels)
            }
            CALL => self.numbers(1, Stream::Callees),
            LOCAL_GET..=LOCAL_TEE => self.numbers(1, Stream::Locals),
            FIRST_LOAD..=LAST_STORE => {
                self.numbers(1, Stream::Opcodes)?;
                self.numbers(1, Stream::Offsets)
            }
            I32_CONST => self.numbers(1, Stream::Integers),
            I64_CONST => self.numbers(1, Stream::Longs),
            F32_CONST => (0..4).try_for_each(|_| self.byte(Stream::Floats).map(drop)),
            F64_CONST => (0..8).try_for_each(|_| self.byte(Stream::Floats).map(drop)),
            PREFIX => {
                let count = *PREFIXED_OPERANDS.get(self.number(Stream::Opcodes)?)?;
                self.numbers(count, Stream::Opcodes)
            }
            // The rest of WebAssembly 2.0 but its vectors, by the number of operands.
            0x00 | 0x01 | 0x05 | END | 0x0f | 0x1a | 0x1b | 0x45..=0xc4 | 0xd1 => Some(()),
            BLOCK..=IF | 0x23..=0x26 | 0x3f | 0x40 | 0xd0 | 0xd2 => {
                self.numbers(1, Stream::Opcodes)
            }
            0x11 | 0x1c => self.numbers(2, Stream::Opcodes),
            _ => None,
        }
    }
}

const BLOCK: u8 = 0x02;
const IF: u8 = 0x04;
const END: u8 = 0x0b;
const BRANCH: u8 = 0x0c;
const BRANCH_IF: u8 = 0x0d;
const BRANCH_TABLE: u8 = 0x0e;
const CALL: u8 = 0x10;
const LOCAL_GET: u8 = 0x20;
const LOCAL_TEE: u8 = 0x22;
const FIRST_LOAD: u8 = 0x28;
const LAST_STORE: u8 = 0x3e;
const I32_CONST: u8 = 0x41;
const I64_CONST: u8 = 0x42;
const F32_CONST: u8 = 0x43;
const F64_CONST: u8 = 0x44;
const PREFIX: u8 = 0xfc;
const PREFIXED_OPERANDS: [usize; 18] = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1];

/// Reads LEB128: seven bits a byte, the lowest first, until a byte's top bit is clear.
fn number(mut next: impl FnMut() -> Option<u8>) -> Option<usize> {
    let mut value = 0;
    for shift in (0..u64::BITS).step_by(7) {
        let byte = next()?;
        value |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(value as usize);
        }
    }
    None
}

fn write_number(mut value: usize, bytes: &mut Vec<u8>) {
    while value >= 0x80 {
        bytes.push(value as u8 | 0x80);
        value >>= 7;
    }
    bytes.push(value as u8);
}

fn take(bytes: &mut &[u8]) -> Option<u8> {
    bytes.split_off_first().copied()
}

/// Where the functions are, after their count.
#[cfg(not(target_arch = "wasm32"))]
pub fn section_in(wasm: &[u8]) -> Option<std::ops::Range<usize>> {
    const CODE_SECTION: u8 = 10;
    let mut rest = wasm.strip_prefix(b"\0asm\x01\0\0\0")?;
    loop {
        let (id, length) = (take(&mut rest)?, number(|| take(&mut rest))?);
        let mut section = rest.split_off(..length)?;
        if id == CODE_SECTION {
            number(|| take(&mut section))?;
            let end = wasm.len() - rest.len();
            return Some(end - section.len()..end);
        }
    }
}

/// Each function's length is left out, since its last instruction tells it.
#[cfg(not(target_arch = "wasm32"))]
pub fn sort(code: &[u8]) -> Option<Streams<Vec<u8>>> {
    struct Sorter<'a> {
        code: &'a [u8],
        streams: Streams<Vec<u8>>,
    }
    impl Carrier for Sorter<'_> {
        fn byte(&mut self, stream: Stream) -> Option<u8> {
            take(&mut self.code).inspect(|&byte| self.streams[stream as usize].push(byte))
        }
    }
    let mut sorter = Sorter { code, streams: Streams::default() };
    while number(|| take(&mut sorter.code)).is_some() {
        sorter.function()?;
    }
    Some(sorter.streams)
}

pub fn weave(streams: &Streams<Vec<u8>>) -> Option<Vec<u8>> {
    struct Weaver<'a> {
        streams: Streams<&'a [u8]>,
        function: Vec<u8>,
    }
    impl Carrier for Weaver<'_> {
        fn byte(&mut self, stream: Stream) -> Option<u8> {
            take(&mut self.streams[stream as usize]).inspect(|&byte| self.function.push(byte))
        }
    }
    let streams = streams.each_ref().map(Vec::as_slice);
    let (mut weaver, mut code) = (Weaver { streams, function: Vec::new() }, Vec::new());
    while !weaver.streams[Stream::Opcodes as usize].is_empty() {
        weaver.function()?;
        write_number(weaver.function.len(), &mut code);
        code.append(&mut weaver.function);
    }
    Some(code)
}
