//! The committed data, or a copy of it to change.

use fyrox::{
    core::{futures::executor::block_on, log::Log, pool::Handle, visitor::Visitor},
    engine::Engine,
    graph::SceneGraph,
    scene::{Scene, graph::Graph, node::Node},
    script::ScriptTrait,
};
use matchy_atlas::Atlas;
use matchy_cat::{Game, content::Loader};
use room_tools::Painter;
use std::{
    env, fs,
    path::{Path, PathBuf},
};
use tempfile::TempDir;
use walkdir::WalkDir;

pub const FIRST_ROOM: &str = "data/rooms/kitchen.rgs";

pub struct Project {
    root: PathBuf,
    /// Present for a copy, which alone may be changed.
    scratch: Option<TempDir>,
}

impl Project {
    pub fn committed() -> Self {
        // Cargo runs a test in its package's folder.
        let package = env::current_dir().unwrap();
        let root =
            package.ancestors().find(|folder| folder.join("Cargo.lock").exists()).unwrap().into();
        Self { root, scratch: None }
    }

    pub fn copy() -> Self {
        let (original, scratch) = (Self::committed(), TempDir::new().unwrap());
        for file in original.files("data") {
            let target = scratch.path().join(&file);
            fs::create_dir_all(target.parent().unwrap()).unwrap();
            fs::copy(original.root.join(file), target).unwrap();
        }
        Self { root: scratch.path().into(), scratch: Some(scratch) }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Every file under a folder, as paths from the root.
    pub fn files(&self, folder: &str) -> Vec<String> {
        let entries = WalkDir::new(self.root.join(folder))
            .sort_by_file_name()
            .into_iter()
            .map(Result::unwrap);
        let files = entries.filter(|entry| entry.file_type().is_file());
        files
            .map(|file| {
                file.path().strip_prefix(&self.root).unwrap().to_string_lossy().replace('\\', "/")
            })
            .collect()
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.root.join(file)).unwrap()
    }

    fn changeable(&self, file: &str) -> PathBuf {
        self.scratch.as_ref().expect("only a copy may be changed").path().join(file)
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.changeable(file), contents).unwrap();
    }

    pub fn remove(&self, file: &str) {
        fs::remove_file(self.changeable(file)).unwrap();
    }

    /// Replaces the first `old` in a file, and returns the line that it was on.
    pub fn replace(&self, file: &str, old: &str, new: &str) -> usize {
        let text = self.read(file);
        let start = text.find(old).unwrap_or_else(|| panic!("{file} has no {old:?}"));
        self.write(file, text.replacen(old, new, 1));
        text[..start].matches('\n').count() + 1
    }

    pub fn scene(&self, file: &str) -> Scene {
        block_on(self.engine(Game::default()).1.load_scene(file.as_ref())).unwrap()
    }

    /// Loads a scene or prefab, changes it and saves it, as the editor would.
    pub fn edit(&self, file: &str, change: impl FnOnce(&mut Graph)) {
        let mut scene = self.scene(file);
        change(&mut scene.graph);
        let mut visitor = Visitor::new();
        scene.save("Scene", &mut visitor).unwrap();
        self.write(file, visitor.save_ascii_to_string());
    }

    pub fn painter(&self, atlas: &Atlas) -> Painter {
        Painter::new(&self.root, atlas).unwrap()
    }

    pub(crate) fn engine(&self, game: Game) -> (Engine, Loader) {
        Log::set_log_info(false);
        Log::set_log_warning(false);
        room_tools::headless_engine(&self.root, game).unwrap()
    }
}

/// The node at the end of a path of names, each somewhere below the last.
pub fn find(graph: &Graph, path: &str) -> Handle<Node> {
    path.split('/').fold(graph.get_root(), |from, name| {
        graph.find_by_name(from, name).unwrap_or_else(|| panic!("no node {name:?} in {path:?}")).0
    })
}

pub fn script_mut<'a, S: ScriptTrait>(graph: &'a mut Graph, path: &str) -> &'a mut S {
    let node = find(graph, path);
    graph[node].try_get_script_mut().unwrap()
}

pub fn count_scripts(scene: &Scene) -> usize {
    scene.graph.linear_iter().map(|node| node.scripts().count()).sum()
}
