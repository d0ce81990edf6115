//! Which constants and table slots each function can come to point at.
//!
//! In finished code a pointer is just a number. The linker's relocations say which numbers are
//! pointers, but wasm-bindgen does not keep them up, so they are read from the program as it was linked.
//! Addresses and slots are the same in both, and functions are matched by name.

use super::module::Module;
use anyhow::{Context, Result, ensure};
use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    ops::Range,
};
use wasmparser::{
    KnownCustom, Linking, Parser, Payload, RelocationEntry, RelocationType, SymbolInfo,
};

/// The linker puts what is never written in the first segment. Only that can be left to another module.
const CONSTANTS: u32 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    /// By its place in [`Links::constants`].
    Constant(usize),
    /// Of the table of functions.
    Slot(u32),
}

impl Target {
    pub fn slot(self) -> Option<u32> {
        if let Self::Slot(slot) = self { Some(slot) } else { None }
    }

    /// The function in its slot.
    pub fn function(self, module: &Module) -> Option<usize> {
        module.slots.get(&self.slot()?).copied()
    }
}

#[derive(Default)]
pub struct Links {
    /// The addresses of each, in order, with what it points at.
    pub constants: Vec<(Range<usize>, Vec<Target>)>,
    /// By the function's number in the program.
    pub functions: BTreeMap<usize, Vec<Target>>,
    /// What variables point at, and whatever cannot be accounted for.
    pub roots: Vec<Target>,
}

#[derive(Default)]
struct Linked<'a> {
    symbols: Vec<SymbolInfo<'a>>,
    /// The entries for each section, by its name.
    relocations: HashMap<&'a str, Vec<RelocationEntry>>,
}

impl<'a> Linked<'a> {
    fn read(wasm: &'a [u8]) -> Result<Self> {
        let mut linked = Self::default();
        for payload in Parser::new(0).parse_all(wasm) {
            let Payload::CustomSection(section) = payload? else { continue };
            match section.as_known() {
                KnownCustom::Reloc(entries) => {
                    let entries = entries.entries().into_iter().collect::<Result<_, _>>()?;
                    linked.relocations.insert(section.name(), entries);
                }
                KnownCustom::Linking(parts) => {
                    for part in parts {
                        if let Linking::SymbolTable(symbols) = part? {
                            linked.symbols = symbols.into_iter().collect::<Result<_, _>>()?;
                        }
                    }
                }
                _ => {}
            }
        }
        Ok(linked)
    }

    fn pointers_in(&self, section: &str) -> Result<impl Iterator<Item = &RelocationEntry>> {
        use RelocationType::*;
        let entries = self.relocations.get(section);
        let entries =
            entries.with_context(|| format!("it has no {section}: link it with --emit-relocs"))?;
        Ok(entries.iter().filter(|it| {
            !matches!(it.ty, FunctionIndexLeb | TypeIndexLeb | GlobalIndexLeb | TableNumberLeb)
        }))
    }
}

impl Links {
    /// With nothing known, everything stays in reach of the main module.
    pub fn unknown(program: &Module) -> Self {
        Self { roots: program.slots.keys().copied().map(Target::Slot).collect(), ..Self::default() }
    }

    pub fn read(wasm: &[u8], program: &Module) -> Result<Self> {
        let (module, linked) = (Module::read(wasm)?, Linked::read(wasm)?);
        let segment = module.segments.first().context("it has no constants")?;
        ensure!(
            program.segments.first().is_some_and(|it| it.addresses() == segment.addresses()),
            "it is not the program that was bound"
        );
        let addresses = |symbol: &SymbolInfo| match symbol {
            SymbolInfo::Data { symbol: Some(it), .. } if it.index == CONSTANTS && it.size > 0 => {
                let start = segment.address + it.offset as usize;
                Some(start..start + it.size as usize)
            }
            _ => None,
        };
        let mut links = Self::default();
        links.add_constants(linked.symbols.iter().filter_map(addresses).collect());

        let slots = HashMap::<_, _>::from_iter(module.slots.iter().map(|(slot, it)| (*it, *slot)));
        let target = |links: &Self, entry: &RelocationEntry| match linked
            .symbols
            .get(entry.index as usize)?
        {
            SymbolInfo::Func { index, .. } => {
                slots.get(&(*index as usize)).copied().map(Target::Slot)
            }
            symbol => links.constant_at(addresses(symbol)?.start).map(Target::Constant),
        };
        for entry in linked.pointers_in("reloc.DATA")? {
            let within = (entry.offset as usize).checked_sub(segment.offset);
            let within = within.filter(|at| *at < segment.bytes.len());
            let holder = within.and_then(|at| links.constant_at(segment.address + at));
            let target = target(&links, entry);
            holder.map_or(&mut links.roots, |it| &mut links.constants[it].1).extend(target);
        }
        let mut by_name = HashMap::<&str, Vec<Target>>::new();
        for entry in linked.pointers_in("reloc.CODE")? {
            let after = module.functions.partition_point(|it| it.offset <= entry.offset as usize);
            let name = &module.functions[after.saturating_sub(1)].name;
            by_name.entry(name).or_default().extend(target(&links, entry));
        }
        links.match_functions(by_name, &module, program);

        let pointed_at = links.constants.iter().map(|it| &it.1).chain(links.functions.values());
        let pointed_at = BTreeSet::from_iter(pointed_at.flatten().copied());
        let all = Self::unknown(program).roots.into_iter();
        links.roots.extend(all.filter(|slot| !pointed_at.contains(slot)));
        Ok(links)
    }

    /// Those that overlap become one.
    fn add_constants(&mut self, mut ranges: Vec<Range<usize>>) {
        ranges.sort_by_key(|range| range.start);
        for range in ranges {
            match self.constants.last_mut().filter(|last| range.start < last.0.end) {
                Some((last, _)) => last.end = last.end.max(range.end),
                None => self.constants.push((range, Vec::new())),
            }
        }
    }

    fn constant_at(&self, address: usize) -> Option<usize> {
        let found = self.constants.partition_point(|it| it.0.end <= address);
        self.constants.get(found)?.0.contains(&address).then_some(found)
    }

    /// Namesakes share their targets. One that the binding has renamed or dropped could be anywhere.
    fn match_functions(
        &mut self,
        by_name: HashMap<&str, Vec<Target>>,
        linked: &Module,
        program: &Module,
    ) {
        let mut unmatched = HashMap::<&str, isize>::new();
        linked.functions.iter().for_each(|it| *unmatched.entry(&it.name).or_default() += 1);
        for (index, function) in program.functions.iter().enumerate() {
            // The binding numbers namesakes, as in `name[1]`.
            let numbered = function.name.strip_suffix(']').and_then(|it| it.rsplit_once('['));
            let numbered = numbered.filter(|it| it.1.parse::<u32>().is_ok());
            let name = numbered.map_or(function.name.as_str(), |it| it.0);
            unmatched.get_mut(name).into_iter().for_each(|count| *count -= 1);
            self.functions.extend(by_name.get(name).map(|targets| (index, targets.clone())));
        }
        let lost = by_name.into_iter().filter(|(name, _)| unmatched[name] > 0);
        self.roots.extend(lost.flat_map(|(_, targets)| targets));
    }

    pub fn of_function(&self, function: usize) -> &[Target] {
        self.functions.get(&function).map_or(&[], Vec::as_slice)
    }

    /// What a constant points at.
    pub fn held_by(&self, target: Target) -> &[Target] {
        if let Target::Constant(constant) = target { &self.constants[constant].1 } else { &[] }
    }

    /// Of the constants that a function points at.
    pub fn bytes_behind(&self, function: usize) -> usize {
        let bytes = |it: &Target| {
            if let Target::Constant(it) = *it { self.constants[it].0.len() } else { 0 }
        };
        self.of_function(function).iter().map(bytes).sum()
    }

    /// These targets, and all that they lead to through constants.
    pub fn reach<'a>(&self, starts: impl IntoIterator<Item = &'a Target>) -> BTreeSet<Target> {
        let (mut reached, mut pending) =
            (BTreeSet::new(), Vec::from_iter(starts.into_iter().copied()));
        while let Some(target) = pending.pop() {
            if reached.insert(target) {
                pending.extend(self.held_by(target));
            }
        }
        reached
    }
}
