//! A small wasm module that unpacks the game's large one while it downloads.
//!
//! Over plain HTTP a browser accepts only gzip, which packs the game far less well than LZMA.

#![cfg(target_arch = "wasm32")]

use lzma_rust2::{Action, LzmaStream, Status};
use wasm_bindgen::prelude::*;

const STEP_BYTES: usize = 1 << 16;

#[wasm_bindgen]
pub struct Unpacker(LzmaStream);

#[wasm_bindgen]
impl Unpacker {
    pub fn start() -> Self {
        Self(LzmaStream::new_mem_limit(u32::MAX, None))
    }

    /// What the next part of the download unpacks to.
    pub fn push(&mut self, packed: &[u8]) -> Result<Vec<u8>, JsError> {
        self.unpack(packed, Action::Run)
    }

    /// What was held back until the download ended.
    pub fn finish(mut self) -> Result<Vec<u8>, JsError> {
        self.unpack(&[], Action::Finish)
    }

    fn unpack(&mut self, mut packed: &[u8], action: Action) -> Result<Vec<u8>, JsError> {
        let (mut unpacked, mut room) = (Vec::new(), vec![0; STEP_BYTES]);
        loop {
            let step = self.0.process(packed, &mut room, action);
            let step = step.map_err(|_| JsError::new("its download is damaged"))?;
            packed = &packed[step.bytes_consumed..];
            unpacked.extend_from_slice(&room[..step.bytes_produced]);
            if step.status == Status::StreamEnd || step.bytes_consumed + step.bytes_produced == 0 {
                return Ok(unpacked);
            }
        }
    }
}
