//! LZMA, for all but the pictures.

use lzma_rust2::{Action, LzmaStream, Status};

#[cfg(not(target_arch = "wasm32"))]
pub fn pack(bytes: &[u8]) -> Vec<u8> {
    use lzma_rust2::{LzmaOptions, LzmaWriter};
    use std::io::Write;

    // Nothing in wasm is aligned, so a byte's position says nothing of it, but the byte before does.
    let options = LzmaOptions { pb: 0, lc: 4, nice_len: 273, ..LzmaOptions::with_preset(5) };
    let write = || {
        let mut writer =
            LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
        writer.write_all(bytes)?;
        writer.finish()
    };
    write().expect("memory can be written")
}

pub fn unpack(mut packed: &[u8]) -> Option<Vec<u8>> {
    const MOST_KIB: u32 = 1 << 16;
    let mut stream = LzmaStream::new_mem_limit(MOST_KIB, None);
    let (mut unpacked, mut room) = (Vec::new(), vec![0; 1 << 16]);
    loop {
        let step = stream.process(packed, &mut room, Action::Finish).ok()?;
        packed = &packed[step.bytes_consumed..];
        unpacked.extend_from_slice(&room[..step.bytes_produced]);
        if step.status == Status::StreamEnd {
            return Some(unpacked);
        }
        if step.bytes_consumed + step.bytes_produced == 0 {
            return None;
        }
    }
}
