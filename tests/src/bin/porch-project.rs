//! Writes the project that the browser tests of doors export: the game's own, with a porch that has
//! a picture of its own.

use matchy_tests::Project;
use std::{env, fs, path::PathBuf};

const BELL: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90" viewBox="0 0 30 30">
  <path d="M4 23Q8 19 8 12A7 7 0 0 1 22 12Q22 19 26 23ZM12 23A3 3 0 0 0 18 23" fill="#FFC53D" stroke="#43283A"/>
</svg>"##;

fn main() {
    let out = PathBuf::from(env::args_os().nth(1).expect("name a folder to write the project to"));
    let project = Project::copy();
    project.write("data/art/porch/bell.svg", BELL);
    project.add_porch("porch/bell");
    // Files of an earlier run may since have been removed from the game.
    fs::remove_dir_all(out.join("data")).ok();
    for file in project.files(".") {
        fs::create_dir_all(out.join(&file).parent().unwrap()).unwrap();
        fs::copy(project.root().join(&file), out.join(&file)).unwrap();
    }
}
