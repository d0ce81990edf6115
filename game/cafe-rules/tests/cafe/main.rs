//! The café's tests. They compile the story, so they need `--features compiler`.

mod afterwards;
mod check;
mod counter;
mod damage;
mod saves;
mod specials;
mod story;
mod support;
mod talk;
mod writer;
