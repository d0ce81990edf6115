//! Unpacks Brotli for `site/unpacker.js`, one pack at a time.
#![cfg(target_arch = "wasm32")]
#![expect(unsafe_code, reason = "the page calls these by name")]

use brotli_decompressor::{BrotliDecompressStream, BrotliResult, BrotliState, StandardAlloc};
use std::cell::RefCell;

struct Job {
    packed: Vec<u8>,
    read: usize,
    unpacked: Vec<u8>,
    written: usize,
    state: BrotliState<StandardAlloc, StandardAlloc, StandardAlloc>,
}

thread_local! {
    static JOB: RefCell<Option<Job>> = const { RefCell::new(None) };
}

/// Takes the two lengths, and returns where the page is to write the packed bytes.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(packed: usize, unpacked: usize) -> *mut u8 {
    // First, so that the new job can have the last one's memory.
    JOB.set(None);
    let job = Job {
        packed: vec![0; packed],
        read: 0,
        unpacked: vec![0; unpacked],
        written: 0,
        state: BrotliState::new(Default::default(), Default::default(), Default::default()),
    };
    JOB.with_borrow_mut(|slot| slot.insert(job).packed.as_mut_ptr())
}

/// Carries on through the first `arrived` bytes. Returns where the unpacked bytes are once there
/// are exactly as many as were reserved, and otherwise null.
#[unsafe(no_mangle)]
pub extern "C" fn unpack(arrived: usize) -> *const u8 {
    let carry_on = |slot: &mut Option<Job>| {
        let job = slot.as_mut()?;
        let packed = job.packed.get(..arrived)?;
        let outcome = BrotliDecompressStream(
            &mut arrived.checked_sub(job.read)?,
            &mut job.read,
            packed,
            &mut (job.unpacked.len() - job.written),
            &mut job.written,
            &mut job.unpacked,
            &mut 0,
            &mut job.state,
        );
        match outcome {
            BrotliResult::ResultSuccess if job.written == job.unpacked.len() => {
                return Some(job.unpacked.as_ptr());
            }
            BrotliResult::NeedsMoreInput => {}
            _ => *slot = None,
        }
        None
    };
    JOB.with_borrow_mut(carry_on).unwrap_or(std::ptr::null())
}
