//! A small wasm module, by which the page unpacks the game's large one while it downloads.

#![cfg(target_arch = "wasm32")]

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Unpacker(wishfall_packing::Unpacker);

#[wasm_bindgen]
impl Unpacker {
    pub fn start() -> Self {
        Self(wishfall_packing::Unpacker::default())
    }

    pub fn push(&mut self, packed: &[u8]) -> Result<(), JsError> {
        self.0.push(packed).ok_or_else(damaged)
    }

    /// The game's wasm.
    pub fn finish(self) -> Result<Vec<u8>, JsError> {
        self.0.finish().ok_or_else(damaged)
    }
}

fn damaged() -> JsError {
    JsError::new("its download is damaged")
}
