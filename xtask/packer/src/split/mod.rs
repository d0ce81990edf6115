//! Moving code that the first room does not run into modules of its own.
//!
//! Nothing is removed, so a wrong guess costs time and never changes what the game does. Every
//! module numbers its functions as the original did, which lets bodies be copied untouched. A
//! function that lives in another module is a stub that calls it through a shared table, the bridge,
//! and first has the page link that module if its slot is empty.

mod list;
mod module;
mod parts;
#[cfg(test)]
pub mod tests;
mod write;

pub use list::SpareList;
pub use parts::Part;

use anyhow::{Context, Result};
use module::Module;
use std::collections::BTreeSet;

/// The export that has the page link a module, given its number.
const HOOK: &str = "need_spare_code";
/// The main module's number. The others count on from it.
const MAIN: usize = 0;

struct Plan<'a> {
    module: Module<'a>,
    hook: usize,
    /// What each module is.
    parts: Vec<Part>,
    /// The module that each function lives in.
    homes: Vec<usize>,
    /// For each module: the functions of other modules that it refers to.
    stubs: Vec<BTreeSet<usize>>,
    /// The home and the function of each slot, in order, so that a module's slots are together.
    bridge: Vec<(usize, usize)>,
}

/// The modules by their numbers. None has names.
pub fn split(wasm: &[u8], list: &SpareList) -> Result<Vec<(Part, Vec<u8>)>> {
    let plan = Plan::new(Module::read(wasm)?, list)?;
    let write = |(number, part): (usize, &Part)| {
        let wasm = if number == MAIN { plan.write_main()? } else { plan.write_side(number)? };
        wasmparser::validate(&wasm).with_context(|| format!("{} came out invalid", part.file()))?;
        Ok((part.clone(), wasm))
    };
    plan.parts.iter().enumerate().map(write).collect()
}

impl<'a> Plan<'a> {
    fn new(module: Module<'a>, list: &SpareList) -> Result<Self> {
        let hook = module.exports.iter().find(|export| export.name == HOOK);
        let hook = hook.with_context(|| format!("it does not export `{HOOK}`"))?.index as usize;
        let assigned = parts::assign(&module, list);
        let parts = Vec::from_iter(BTreeSet::from_iter(assigned.iter().cloned()));
        let homes = Vec::from_iter(assigned.iter().map(|it| parts.partition_point(|p| p < it)));
        let mut stubs = vec![BTreeSet::new(); parts.len()];
        stubs[MAIN].extend(&module.entries);
        stubs[MAIN + 1..].iter_mut().for_each(|stubs| stubs.extend([hook]));
        for (function, &home) in module.functions.iter().zip(&homes) {
            stubs[home].extend(&function.callees);
        }
        for (part, stubs) in stubs.iter_mut().enumerate() {
            stubs.retain(|&function| homes[function] != part);
        }
        let bridge: BTreeSet<_> = stubs.iter().flatten().map(|&it| (homes[it], it)).collect();
        Ok(Self { module, hook, parts, homes, stubs, bridge: bridge.into_iter().collect() })
    }
}
