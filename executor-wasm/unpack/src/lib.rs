//! Unpacks Brotli for `site/files.js`, which makes an instance for each pack and then drops it.
#![cfg(target_arch = "wasm32")]
#![expect(unsafe_code, reason = "the page calls these by name")]

use brotli_decompressor::{BrotliResult, brotli_decode};
use std::cell::RefCell;

thread_local! {
    static PACKED: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Where the page is to write the packed bytes.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    PACKED.set(vec![0; length]);
    PACKED.with_borrow_mut(Vec::as_mut_ptr)
}

/// Where the unpacked bytes are, or null unless there are exactly `length` of them.
#[unsafe(no_mangle)]
pub extern "C" fn unpack(length: usize) -> *const u8 {
    let unpacked = vec![0; length].leak();
    let outcome = brotli_decode(&PACKED.take(), unpacked);
    match outcome.result {
        BrotliResult::ResultSuccess if outcome.decoded_size == length => unpacked.as_ptr(),
        _ => std::ptr::null(),
    }
}
