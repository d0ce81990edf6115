//! Moving code that the first room does not run into modules of its own.
//!
//! Nothing is removed, so a wrong guess costs time and never changes what the game does. Every
//! module numbers its functions as the original did, which lets bodies be copied untouched. A
//! function that lives in another module is a stub that calls it through a shared table, the bridge,
//! and first has the page link that module if its slot is empty.
//!
//! A module also brings every constant and table slot that its code can point at and the main
//! module's cannot. So whoever holds a pointer has had it from a module that is linked.

mod links;
mod list;
mod module;
mod parts;
#[cfg(test)]
mod pointer_tests;
#[cfg(test)]
pub mod tests;
mod write;

pub use list::SpareList;
pub use parts::Part;

use anyhow::{Context, Result};
use links::{Links, Target};
use module::Module;
use std::collections::BTreeSet;

/// The export that has the page link a module, given its number.
const HOOK: &str = "need_spare_code";
/// The main module's number. The others count on from it.
const MAIN: usize = 0;

struct Plan<'a> {
    module: Module<'a>,
    links: Links,
    hook: usize,
    /// What each module is.
    parts: Vec<Part>,
    /// The module that each function lives in.
    homes: Vec<usize>,
    /// For each module: the constants and the slots that it fills in.
    targets: Vec<BTreeSet<Target>>,
    /// For each module: the functions of other modules that it refers to.
    stubs: Vec<BTreeSet<usize>>,
    /// The home and the function of each slot, in order, so that a module's slots are together.
    bridge: Vec<(usize, usize)>,
}

/// The modules by their numbers. None has names. `linked` is the program from before wasm-bindgen.
pub fn split(wasm: &[u8], linked: Option<&[u8]>, list: &SpareList) -> Result<Vec<(Part, Vec<u8>)>> {
    let module = Module::read(wasm)?;
    let links = linked.map_or(Ok(Links::unknown(&module)), |it| Links::read(it, &module))?;
    let plan = Plan::new(module, links, list)?;
    let write = |(number, part): (usize, &Part)| {
        let wasm = if number == MAIN { plan.write_main()? } else { plan.write_side(number)? };
        wasmparser::validate(&wasm).with_context(|| format!("{} came out invalid", part.file()))?;
        Ok((part.clone(), wasm))
    };
    plan.parts.iter().enumerate().map(write).collect()
}

impl<'a> Plan<'a> {
    fn new(module: Module<'a>, links: Links, list: &SpareList) -> Result<Self> {
        let hook = module.exports.iter().find(|export| export.name == HOOK);
        let hook = hook.with_context(|| format!("it does not export `{HOOK}`"))?.index as usize;
        let assigned = parts::assign(&module, &links, list);
        let parts = Vec::from_iter(BTreeSet::from_iter(assigned.iter().cloned()));
        let homes = Vec::from_iter(assigned.iter().map(|it| parts.partition_point(|p| p < it)));
        let reach = |part: usize| {
            let own = homes.iter().enumerate().filter(|it| *it.1 == part);
            let roots = links.roots.iter().filter(|_| part == MAIN);
            links.reach(own.flat_map(|(function, _)| links.of_function(function)).chain(roots))
        };
        let mut targets = vec![reach(MAIN)];
        for part in MAIN + 1..parts.len() {
            targets.push(&reach(part) - &targets[MAIN]);
        }
        let in_slot = |target: &Target| target.function(&module);
        let pointed_at = |own: &BTreeSet<_>| BTreeSet::from_iter(own.iter().filter_map(in_slot));
        let mut stubs = Vec::from_iter(targets.iter().map(pointed_at));
        stubs[MAIN].extend(&module.entries);
        stubs[MAIN + 1..].iter_mut().for_each(|stubs| stubs.extend([hook]));
        for (function, &home) in module.functions.iter().zip(&homes) {
            stubs[home].extend(&function.callees);
        }
        for (part, stubs) in stubs.iter_mut().enumerate() {
            stubs.retain(|&function| homes[function] != part);
        }
        let bridge: BTreeSet<_> = stubs.iter().flatten().map(|&it| (homes[it], it)).collect();
        let bridge = bridge.into_iter().collect();
        Ok(Self { module, links, hook, parts, homes, targets, stubs, bridge })
    }
}
