//! Deciding which module each function lives in.

use super::{
    SpareList,
    links::{Links, Target},
    module::{Function, Module},
};
use crate::{
    PROGRAM,
    bundle::{CARE, joined},
};
use std::collections::BTreeSet;

/// Chromium refuses to compile more than 8 MB synchronously.
const MOST_BYTES_IN_A_SPARE: usize = 6_000_000;
/// A stub would save little, and functions this short are often merged under another's name.
const LEAST_BYTES_IN_A_LISTED_FUNCTION: usize = 100;
/// A shorter one is still worth moving for the constants that it points at.
const LEAST_BYTES_BEHIND_A_SHORT_ONE: usize = 400;
const CONSTRUCTOR: &str = "GraphNodeConstructor<Node,Ctx>::new::{{closure}}";
const BOXING: &str = "Node as core::convert::From<T>>::from";
/// No two types have the same, so the compiler never merges it with another's.
const OWN_METHOD: &str = "Reflect>::fields_ref";
const HASH_DIGITS: usize = 16;
const PLACES_PATH: &str = "matchy_cat::places::";
/// Such a function tells the engine of a place's scripts as the game starts.
const REGISTRATION: &str = "::register_";

/// One module of the program.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Main,
    /// What reading and showing a menu needs.
    Interface,
    /// What only these places run, by their ids.
    Places(BTreeSet<String>),
    /// What the game is not expected to run. They count from 1.
    Spare(usize),
    /// What nothing in a flat game can lead to. They count from 1 too.
    Unused(usize),
}

impl Part {
    pub fn file(&self) -> String {
        match self {
            Self::Main => PROGRAM.into(),
            Self::Interface => "interface.wasm".into(),
            Self::Places(ids) => format!("{}.wasm", joined(ids)),
            Self::Spare(number) => format!("spare-{number}.wasm"),
            Self::Unused(number) => format!("unused-{number}.wasm"),
        }
    }
}

/// On whose behalf a function is called.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Caller<'a> {
    Registration,
    Main,
    Interface,
    Place(&'a str),
    Spare,
    Unused,
}

/// The part of each function. One whose name gives it no part goes with its callers, and with
/// those that can point at it.
pub fn assign(module: &Module, links: &Links, list: &SpareList) -> Vec<Part> {
    let places = place_ids(&module.functions);
    let named = (0..module.functions.len()).map(|index| {
        let function = &module.functions[index];
        let is_large = function.bytes() >= LEAST_BYTES_IN_A_LISTED_FUNCTION
            || links.bytes_behind(index) >= LEAST_BYTES_BEHIND_A_SHORT_ONE;
        match type_made_by(index, module, links) {
            Some(name) => named_for(name, true, list, &places),
            None => named_for(&function.name, is_large, list, &places),
        }
    });
    let named = Vec::from_iter(named);
    let mut callers = vec![BTreeSet::new(); named.len()];
    let mut pending = Vec::from_iter(module.entries.iter().map(|&entry| (entry, Caller::Main)));
    let mut followed = BTreeSet::new();
    let mut follow = |targets: &[Target], caller| {
        // A script's methods do not run as it is registered.
        let caller = if caller == Caller::Registration { Caller::Main } else { caller };
        let (mut targets, mut found) = (targets.to_vec(), Vec::new());
        while let Some(target) = targets.pop() {
            if followed.insert((target, caller)) {
                targets.extend(links.held_by(target));
                found.extend(target.function(module).map(|function| (function, caller)));
            }
        }
        found
    };
    pending.extend(follow(&links.roots, Caller::Main));
    while let Some((index, caller)) = pending.pop() {
        let caller = match (caller, named[index]) {
            (Caller::Spare, Some(Caller::Interface | Caller::Registration))
            | (Caller::Unused, Some(_))
            | (Caller::Registration | Caller::Place(_), Some(Caller::Place(_)))
            | (_, None) => caller,
            (_, Some(own)) => own,
        };
        if callers[index].insert(caller) {
            let guest = list.places.owner_of(&module.functions[index].name);
            pending.extend(
                guest
                    .filter(|_| matches!(caller, Caller::Place(_)))
                    .map(|id| (index, Caller::Place(id))),
            );
            pending.extend(module.functions[index].callees.iter().map(|&callee| (callee, caller)));
            pending.extend(follow(links.of_function(index), caller));
        }
    }
    let mut bytes_set_aside = [0; 2];
    let part = |(function, callers): (&Function, BTreeSet<Caller>)| {
        let expected = if function.body.is_none() { Some(Part::Main) } else { part_for(&callers) };
        expected.unwrap_or_else(|| {
            let is_unused = !callers.contains(&Caller::Spare);
            let bytes = &mut bytes_set_aside[usize::from(is_unused)];
            *bytes += function.bytes();
            let number = 1 + *bytes / MOST_BYTES_IN_A_SPARE;
            if is_unused { Part::Unused(number) } else { Part::Spare(number) }
        })
    };
    module.functions.iter().zip(callers).map(part).collect()
}

/// `None` for spare and unused code.
fn part_for(callers: &BTreeSet<Caller>) -> Option<Part> {
    let id = |caller: &Caller| if let Caller::Place(id) = *caller { Some(id.into()) } else { None };
    Some(match callers.first()? {
        Caller::Registration | Caller::Main => Part::Main,
        Caller::Interface => Part::Interface,
        // Spare code must run offline without the place, and every place has the interface linked.
        Caller::Place(_) if callers.contains(&Caller::Spare) => Part::Interface,
        Caller::Place(_) => Part::Places(callers.iter().filter_map(id).collect()),
        Caller::Spare | Caller::Unused => return None,
    })
}

/// The engine's constructors of nodes and widgets all have one name. Each is listed as its type is,
/// which is known by a method in the largest table of methods that it points at.
fn type_made_by<'a>(index: usize, module: &'a Module, links: &Links) -> Option<&'a str> {
    let function = Some(&module.functions[index]).filter(|it| it.name.contains(CONSTRUCTOR))?;
    let boxers = function.callees.iter().filter(|&&it| module.functions[it].name.contains(BOXING));
    let targets = boxers.chain([&index]).flat_map(|&it| links.of_function(it));
    let methods = targets.map(|&it| links.held_by(it)).max_by_key(|methods| methods.len())?;
    let mut names =
        methods.iter().filter_map(|it| Some(&module.functions[it.function(module)?].name));
    names.find(|name| name.contains(OWN_METHOD)).map(String::as_str)
}

fn named_for<'a>(
    name: &str,
    is_large: bool,
    list: &SpareList,
    places: &[&'a str],
) -> Option<Caller<'a>> {
    let is_in = |id: &&&str| {
        [format!("{PLACES_PATH}{id}::"), format!("matchy_{id}::"), format!("matchy_{id}_rules::")]
            .iter()
            .any(|path| name.contains(path))
    };
    let listed = || places.iter().find(|&&id| list.places.owner_of(name) == Some(id));
    if name.contains(REGISTRATION) {
        Some(Caller::Registration)
    } else if !is_large {
        None
    } else if let Some(id) = places.iter().find(is_in).or_else(listed) {
        (!list.places.excepts(name)).then_some(Caller::Place(id))
    } else if list.interface.has(name) {
        Some(Caller::Interface)
    } else if list.unused.has(name) && !list.spare.excepts(name) {
        Some(Caller::Unused)
    } else {
        list.spare.has(name).then_some(Caller::Spare)
    }
}

/// The modules under `places` other than the cat's, and the places that have a crate of rules.
fn place_ids<'a>(functions: &'a [Function]) -> Vec<&'a str> {
    let modules_after = |start| {
        let rests = functions.iter().flat_map(move |it| it.name.split(start).skip(1));
        let paths = rests.filter_map(|rest| rest.split_once("::"));
        paths.filter(|(id, item)| is_module(id, item)).map(|(id, _)| id)
    };
    let with_rules = modules_after("matchy_").filter_map(|name| name.strip_suffix("_rules"));
    let ids = BTreeSet::from_iter(modules_after(PLACES_PATH).chain(with_rules));
    ids.into_iter().filter(|id| *id != CARE).collect()
}

/// A type starts with a capital, and a function is followed by its hash, or by a closure in braces.
fn is_module(name: &str, rest: &str) -> bool {
    let hash = rest.strip_prefix('h').and_then(|it| it.get(..HASH_DIGITS));
    let is_hash = hash.is_some_and(|it| it.bytes().all(|digit| digit.is_ascii_hexdigit()));
    let is_snake_case = name.bytes().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'_'));
    is_snake_case && !is_hash && !rest.starts_with('{')
}
