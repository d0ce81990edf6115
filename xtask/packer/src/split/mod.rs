//! Moving code that the game is not expected to run into spare modules.
//!
//! Nothing is removed, so a wrong guess costs time and never changes what the game does. Every
//! module numbers its functions as the original did, which lets bodies be copied untouched. A
//! function that lives in another module is a stub that calls it through a shared table, the bridge,
//! and first has the page link that module if its slot is empty.

mod module;
mod write;

use anyhow::{Context, Result};
use module::Module;
use std::collections::BTreeSet;

/// The export that has the page link a spare module, given its number.
const HOOK: &str = "need_spare_code";
/// Chromium refuses to compile more than 8 MB synchronously.
const MOST_BYTES_IN_A_SPARE: usize = 6_000_000;
/// A stub would save little, and functions this short are often merged under another's name.
const LEAST_BYTES_IN_A_LISTED_FUNCTION: usize = 100;
/// The main module's number. The spares count on from it.
const MAIN: usize = 0;

/// Which functions are spare, by pieces of their names. `executor-wasm/spare-code.txt` explains it.
pub struct SpareList<'a> {
    spare: Vec<&'a str>,
    exceptions: Vec<&'a str>,
}

impl<'a> SpareList<'a> {
    pub fn parse(text: &'a str) -> Self {
        let lines = text.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with('#'));
        let (exceptions, spare): (Vec<_>, _) = lines.partition(|line| line.starts_with('!'));
        Self { spare, exceptions: exceptions.iter().map(|line| &line[1..]).collect() }
    }

    fn has(&self, name: &str) -> bool {
        let names = |pieces: &[&str]| pieces.iter().any(|piece| name.contains(piece));
        names(&self.spare) && !names(&self.exceptions)
    }
}

struct Plan<'a> {
    module: Module<'a>,
    hook: usize,
    /// The module that each function lives in.
    homes: Vec<usize>,
    /// For each module: the functions of other modules that it refers to.
    stubs: Vec<BTreeSet<usize>>,
    /// The home and the function of each slot, in order, so that a module's slots are together.
    bridge: Vec<(usize, usize)>,
}

/// The main module, then the spares. None has names.
pub fn split(wasm: &[u8], list: &SpareList) -> Result<Vec<Vec<u8>>> {
    let plan = Plan::new(Module::read(wasm)?, list)?;
    let write = |part| {
        let wasm = if part == MAIN { plan.write_main()? } else { plan.write_spare(part)? };
        wasmparser::validate(&wasm).with_context(|| format!("module {part} came out invalid"))?;
        Ok(wasm)
    };
    (0..plan.stubs.len()).map(write).collect()
}

impl<'a> Plan<'a> {
    fn new(module: Module<'a>, list: &SpareList) -> Result<Self> {
        let hook = module.exports.iter().find(|export| export.name == HOOK);
        let hook = hook.with_context(|| format!("it does not export `{HOOK}`"))?.index as usize;
        let homes = homes(&module, list);
        let mut stubs = vec![BTreeSet::new(); homes.iter().max().map_or(1, |last| last + 1)];
        stubs[MAIN].extend(&module.entries);
        stubs[MAIN + 1..].iter_mut().for_each(|stubs| stubs.extend([hook]));
        for (function, &home) in module.functions.iter().zip(&homes) {
            stubs[home].extend(&function.callees);
        }
        for (part, stubs) in stubs.iter_mut().enumerate() {
            stubs.retain(|&function| homes[function] != part);
        }
        let bridge: BTreeSet<_> = stubs.iter().flatten().map(|&it| (homes[it], it)).collect();
        Ok(Self { module, hook, homes, stubs, bridge: bridge.into_iter().collect() })
    }
}

/// The main module has whatever can be reached without passing through a listed function.
fn homes(module: &Module, list: &SpareList) -> Vec<usize> {
    let mut is_main: Vec<_> = module.functions.iter().map(|it| it.body.is_none()).collect();
    let mut is_seen = is_main.clone();
    let mut pending = module.entries.clone();
    while let Some(index) = pending.pop() {
        let function = &module.functions[index];
        let is_listed =
            || function.bytes() >= LEAST_BYTES_IN_A_LISTED_FUNCTION && list.has(&function.name);
        if !std::mem::replace(&mut is_seen[index], true) && !is_listed() {
            is_main[index] = true;
            pending.extend(&function.callees);
        }
    }
    let mut spare_bytes = 0;
    let home = |(function, is_main): (&module::Function, bool)| {
        if is_main {
            return MAIN;
        }
        spare_bytes += function.bytes();
        MAIN + 1 + spare_bytes / MOST_BYTES_IN_A_SPARE
    };
    module.functions.iter().zip(is_main).map(home).collect()
}
