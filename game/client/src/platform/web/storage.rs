//! The player's data, in the browser's local storage, which replaces an item whole or not at all.

use crate::options::Options;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen(js_namespace = ["page", "storage"])]
extern "C" {
    #[wasm_bindgen(catch)]
    fn read(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn write(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn list(folder: &str) -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn remove(name: &str) -> Result<(), JsValue>;
}

/// Each error finishes the sentence "..., as ...".
#[derive(Clone)]
pub struct Storage;

impl Storage {
    pub fn open(_options: &Options) -> Self {
        Self
    }

    pub fn read(&self, name: &str) -> Result<Option<String>, String> {
        read(name).map_err(refused)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), String> {
        write(name, text).map_err(refused)
    }

    pub fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        list(folder).map_err(refused)
    }

    pub fn remove(&self, name: &str) -> Result<(), String> {
        remove(name).map_err(refused)
    }
}

fn refused(_: JsValue) -> String {
    "this browser's storage is blocked or full".to_owned()
}
