//! The rules through their public interface: scenarios, then seeded properties.

mod board;
mod journey;
mod limits;
mod mischief;
mod properties;
mod saves;
mod support;
mod tools;
mod transactions;
