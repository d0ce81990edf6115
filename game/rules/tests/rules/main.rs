//! The rules through their public interface: scenarios, then seeded properties.

mod board;
mod cards;
mod combos;
mod helpers;
mod journey;
mod ledger;
mod limits;
mod mischief;
mod properties;
mod runs;
mod saves;
mod support;
mod tools;
mod transactions;
