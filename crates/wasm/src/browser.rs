//! What the worker does for the library.

use gambol_base::host::Host;
use gambol_base::memory::Machine;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::allocator;

/// What a phone lets a page take. Browsers do not tell, and end a page that takes too much.
const MEMORY: u64 = 512 << 20;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    #[wasm_bindgen(js_name = isCancelled)]
    pub fn is_cancelled() -> bool;
    pub fn progress(json: &str);
    pub fn panicked(message: &str);
    fn building(is_building: bool);
    fn size(name: &str) -> Option<f64>;
    fn read(name: &str, from: usize, bytes: &mut [u8]) -> bool;
    fn write(name: &str, header: &[u8], bytes: &[u8]);
}

pub struct Browser;

impl Host for Browser {
    fn memory(&self) -> Machine {
        Machine { total: MEMORY, available: MEMORY.saturating_sub(allocator::in_use()) }
    }

    fn size(&self, name: &str) -> Option<u64> {
        size(name).map(|bytes| bytes as u64)
    }

    fn read(&self, name: &str, from: usize, bytes: &mut [u8]) -> bool {
        read(name, from, bytes)
    }

    fn write(&self, name: &str, header: &[u8], bytes: &[u8]) {
        write(name, header, bytes);
    }

    fn building(&self, is_building: bool) {
        building(is_building);
    }
}
