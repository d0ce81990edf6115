//! The committed data, or a copy of it to change.

use crate::prefab_pool::Loan;
use fyrox::{
    core::{futures::executor::block_on, log::Log, pool::Handle, visitor::Visitor},
    engine::Engine,
    graph::SceneGraph,
    scene::{Scene, graph::Graph, node::Node},
    script::ScriptTrait,
};
use matchy_atlas::{Atlas, BAKED_FOLDER};
use matchy_cat::{
    Game,
    check::Verdict,
    content::{Loader, Playlist, ROOMS, Sounds},
};
use matchy_rules::Catalogue;
use room_tools::{ClipFiles, Painter};
use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
    process::Command,
    sync::Once,
};
use tempfile::TempDir;
use walkdir::WalkDir;

pub const FIRST_ROOM: &str = "data/rooms/kitchen.rgs";
pub const CAFE: &str = "data/places/cafe.rgs";
pub const TOAST: &str = "data/places/toast.rgs";
/// What users had of the latest release.
pub const RELEASED: &str = "tests/released";

pub struct Project {
    root: PathBuf,
    /// Present for a copy, which alone may be changed.
    scratch: Option<TempDir>,
}

impl Project {
    pub fn committed() -> Self {
        // Cargo runs a test in its package's folder.
        let package = env::current_dir().unwrap();
        let root: PathBuf =
            package.ancestors().find(|folder| folder.join("Cargo.lock").exists()).unwrap().into();
        static BAKED: Once = Once::new();
        BAKED.call_once(|| matchy_baker::refresh(&root).unwrap());
        Self { root, scratch: None }
    }

    pub fn copy() -> Self {
        Self::copy_of(&["data", BAKED_FOLDER])
    }

    /// The `data` of a release, from `tests/released`.
    pub fn released() -> Self {
        // With what is baked now, which spares a bake for as long as the sources are the same.
        let project = Self::copy_of(&[BAKED_FOLDER]);
        let mut tar = Command::new("tar");
        tar.arg("-xzf").arg(Self::committed().root.join(RELEASED).join("data.tar.gz"));
        assert!(tar.current_dir(&project.root).status().unwrap().success());
        project
    }

    fn copy_of(folders: &[&str]) -> Self {
        let (original, scratch) = (Self::committed(), TempDir::new().unwrap());
        for file in folders.iter().flat_map(|folder| original.files(folder)) {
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
        let path = self.changeable(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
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
        self.load(async |loader| loader.load_scene(file.as_ref()).await.unwrap())
    }

    /// Loads a scene or prefab, changes it and saves it, as the editor would.
    pub fn edit(&self, file: &str, change: impl FnOnce(&mut Graph)) {
        let mut scene = self.scene(file);
        let (mut clips, faults) = ClipFiles::open(&self.changeable(""), &mut scene.graph);
        change(&mut scene.graph);
        assert_eq!([faults, clips.save(&mut scene.graph)].concat(), []);
        self.save(file, &mut scene);
    }

    pub fn save(&self, file: &str, scene: &mut Scene) {
        let mut visitor = Visitor::new();
        scene.save("Scene", &mut visitor).unwrap();
        self.write(file, visitor.save_ascii_to_string());
    }

    /// Check Room.
    pub fn check(&self, room: &str) -> Verdict {
        self.load(async |loader| loader.check_room(room.as_ref(), None).await)
    }

    pub fn rooms(&self) -> Vec<String> {
        room_tools::tables::read(&self.root, ROOMS).unwrap()
    }

    pub fn catalogue(&self) -> Catalogue {
        self.load(async |loader| loader.load_room(None).await.unwrap().1.catalogue)
    }

    /// The sounds that the first room uses.
    pub fn playlist(&self) -> Playlist {
        self.load(async |loader| loader.load_room(None).await.unwrap().1.playlist)
    }

    pub fn sounds(&self, playlist: Playlist) -> Sounds {
        let (sounds, faults) =
            self.load(async |loader| playlist.load(loader.resources.resource_io()).await);
        assert_eq!(faults, []);
        sounds
    }

    pub fn painter(&self, atlas: &Atlas) -> Painter {
        Painter::new(&self.root, atlas).unwrap()
    }

    pub(crate) fn load<T>(&self, load: impl AsyncFnOnce(Loader) -> T) -> T {
        let (_engine, loader, _prefabs) = self.engine(Game::default());
        block_on(load(loader))
    }

    pub(crate) fn engine(&self, game: Game) -> (Engine, Loader, Loan) {
        Log::set_log_info(false);
        Log::set_log_warning(false);
        let (engine, loader) = room_tools::headless_engine(&self.root, game).unwrap();
        let mut digest = DefaultHasher::new();
        let sources = ["data/prefabs", "data/clips", "data/resources.registry"];
        let sources = sources.into_iter().filter(|it| self.root.join(it).exists());
        for file in sources.flat_map(|it| self.files(it)) {
            (fs::read(self.root.join(&file)).unwrap(), file).hash(&mut digest);
        }
        let prefabs = Loan::to(&engine, digest.finish());
        (engine, loader, prefabs)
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
