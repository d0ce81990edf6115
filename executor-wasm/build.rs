//! Has the linker say what points at what, which an export needs to split the program.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // Only the web release is built for size. `cargo xtask play` would just link more slowly.
    if var("OPT_LEVEL").is_ok_and(|level| level == "s") {
        println!("cargo::rustc-link-arg-cdylib=--emit-relocs");
    }
}
