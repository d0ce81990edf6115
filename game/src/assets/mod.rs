//! Reading scenes, clips, tables and art, with errors that name the file and the cause.

mod atlas;
pub mod clips;
mod files;
mod io;
mod keys;
mod loader;
mod scene;
#[cfg(target_arch = "wasm32")]
mod stepwise;
mod task;
mod tree;
mod turns;

pub use atlas::{check_sprite, load_atlas, load_packed_page, load_pages};
pub use files::{load_optional_table, load_table, parse_table, read};
pub use io::ReadOnlyIo;
pub use loader::Loader;
pub use scene::syntax_fault;
pub use task::Task;
pub use tree::check_ui;
pub use turns::give_way;
