//! Tells the baker when it was built from other code, so that it redoes what the old code baked.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
};

fn main() -> io::Result<()> {
    let mut code = DefaultHasher::new();
    for folder in ["src", "../synth/src", "../../game/atlas/src"] {
        println!("cargo::rerun-if-changed={folder}");
        let files = fs::read_dir(folder)?.map(|entry| fs::read(entry?.path()));
        let mut files = files.collect::<io::Result<Vec<_>>>()?;
        files.sort();
        files.hash(&mut code);
    }
    println!("cargo::rustc-env=BAKER_CODE={}", code.finish());
    Ok(())
}
