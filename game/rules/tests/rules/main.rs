//! The rules through their public interface: scenarios, then seeded properties.

mod board;
mod cards;
mod clutter;
mod combos;
mod course;
mod helpers;
mod journey;
mod ledger;
mod limits;
mod mischief;
mod properties;
mod runs;
mod saves;
mod shaped;
mod support;
mod tools;
mod toys;
mod transactions;
