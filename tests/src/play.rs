//! The real game and its real scripts, stepped by hand with no window.

use crate::{FIRST_ROOM, Project, Storage, prefab_pool::Loan};
use fyrox::{
    core::{algebra::Vector2, color::Color, futures::executor::block_on, pool::Handle},
    graph::SceneGraph,
    scene::{
        graph::Graph,
        node::Node,
        sound::{Sound, Status},
    },
};
use image::RgbImage;
use matchy_atlas::Atlas;
use matchy_cat::{
    Fault, Game, Launch, Outline, PointerId, View,
    content::{Sounds, load_atlas},
    snapshot::{FullSnapshot, Snapshot},
};
use matchy_rules::Recording;
use matchy_sprites::{Picture, Quad, plane};
use room_tools::{EventLoop, FRAME, Painter};
use std::sync::OnceLock;

/// Game time, so it is the same on every machine.
const PATIENCE: usize = 60 * 20;

/// A window and a pointer.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub size: [f32; 2],
    pub pointer: PointerId,
}

impl Setting {
    pub const LANDSCAPE_MOUSE: Self = Self { size: [640.0, 360.0], pointer: PointerId::Mouse };
    pub const PORTRAIT_TOUCH: Self = Self { size: [360.0, 640.0], pointer: PointerId::Finger(7) };
    pub const ALL: [Self; 4] = [
        Self::LANDSCAPE_MOUSE,
        Self::PORTRAIT_TOUCH,
        Self { size: [844.0, 390.0], pointer: PointerId::Finger(0) },
        Self { size: [390.0, 844.0], pointer: PointerId::Mouse },
    ];
}

/// One quad of a frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawn {
    pub node: Handle<Node>,
    pub sprite: String,
    pub colour: Color,
    /// In CSS pixels.
    pub corners: [Vector2<f32>; 4],
}

impl Drawn {
    pub fn centre(&self) -> Vector2<f32> {
        (self.corners[0] + self.corners[2]) / 2.0
    }
}

/// Decoding takes longer than most tests, so they share the committed sounds.
fn decoded_sounds() -> &'static Sounds {
    static SOUNDS: OnceLock<Sounds> = OnceLock::new();
    SOUNDS.get_or_init(|| {
        let project = Project::committed();
        project.sounds(project.playlist())
    })
}

pub struct Play {
    pub setting: Setting,
    pub storage: Storage,
    pub atlas: Atlas,
    event_loop: EventLoop,
    _prefabs: Loan,
}

impl Play {
    /// A new player in the committed room.
    pub fn new(setting: Setting) -> Self {
        Self::of(&Project::committed(), setting)
    }

    pub fn of(project: &Project, setting: Setting) -> Self {
        Self::visit(project, setting, &Storage::default(), 1)
    }

    /// A new player in the first room as its artist plays it, with no lesson laid over its numbers.
    pub fn as_authored(project: &Project, setting: Setting) -> Self {
        let launch = Launch { seed: 1, room: Some(FIRST_ROOM.into()), ..Launch::default() };
        Self::open(project, setting, launch, Storage::default()).unwrap()
    }

    /// A player who comes with this storage.
    pub fn visit(project: &Project, setting: Setting, storage: &Storage, seed: u64) -> Self {
        Self::open(project, setting, Launch { seed, ..Launch::default() }, storage.clone()).unwrap()
    }

    pub fn open(
        project: &Project,
        setting: Setting,
        launch: Launch,
        storage: Storage,
    ) -> Result<Self, Fault> {
        Self::start(
            project,
            setting,
            Game::new(storage.clone(), launch),
            storage,
            decoded_sounds().clone(),
        )
    }

    /// A player who comes with this storage, by an address that has changed the game.
    pub fn by_address(
        project: &Project,
        storage: &Storage,
        address: impl FnOnce(Game) -> Game,
    ) -> Self {
        let game = address(Game::new(storage.clone(), Launch { seed: 1, ..Launch::default() }));
        let sounds = decoded_sounds().clone();
        Self::start(project, Setting::PORTRAIT_TOUCH, game, storage.clone(), sounds).unwrap()
    }

    /// A new player, whose game reads and decodes the project's own sounds.
    pub fn listening(project: &Project, setting: Setting) -> Self {
        let storage = Storage::default();
        let game = Game::new(storage.clone(), Launch { seed: 1, ..Launch::default() });
        Self::start(project, setting, game, storage, Sounds::new()).unwrap()
    }

    /// The same, in another place's scene.
    pub fn listening_in(project: &Project, scene: &str, storage: Storage) -> Self {
        let room = Some(scene.into());
        let game = Game::new(storage.clone(), Launch { seed: 1, room, ..Launch::default() });
        Self::start(project, Setting::PORTRAIT_TOUCH, game, storage, Sounds::new()).unwrap()
    }

    /// The names of the sound nodes that are playing.
    pub fn sounds(&self) -> Vec<String> {
        let sounds = self.graph().linear_iter().filter_map(|node| node.cast::<Sound>());
        sounds.filter(|it| it.status() == Status::Playing).map(|it| it.name().into()).collect()
    }

    fn start(
        project: &Project,
        setting: Setting,
        mut game: Game,
        storage: Storage,
        sounds: Sounds,
    ) -> Result<Self, Fault> {
        game.add_sounds(sounds);
        let (engine, loader, _prefabs) = project.engine(game);
        let event_loop = EventLoop::start(engine);
        let mut play = Self { setting, storage, atlas: Atlas::default(), event_loop, _prefabs };
        play.resize(setting.size);
        let fault = play.storage.contents().fault.take();
        fault.map_or(Ok(()), Err)?;
        play.atlas = block_on(load_atlas(&*loader.resources.resource_io()))?;
        Ok(play)
    }

    pub fn game(&mut self) -> &mut Game {
        self.event_loop.game_mut()
    }

    pub fn graph(&self) -> &Graph {
        &self.event_loop.engine.scenes.iter().next().unwrap().graph
    }

    pub fn graph_mut(&mut self) -> &mut Graph {
        &mut self.event_loop.engine.scenes.iter_mut().next().unwrap().graph
    }

    fn view(&self) -> View {
        View::new(self.setting.size.into(), 1.0)
    }

    pub fn resize(&mut self, size: [f32; 2]) {
        self.setting.size = size;
        let view = self.view();
        self.game().set_view(view);
        // The slots move, and then the sheets that stand on them.
        self.step();
        self.step();
    }

    pub fn step(&mut self) {
        self.event_loop.turn();
    }

    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / FRAME).round() as usize {
            self.step();
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        self.event_loop.game().snapshot(&self.event_loop.engine.scenes).unwrap()
    }

    pub fn full_snapshot(&self) -> FullSnapshot {
        self.event_loop.game().full_snapshot(&self.event_loop.engine.scenes).unwrap()
    }

    pub fn outline(&self) -> Outline {
        self.event_loop.game().outline(&self.event_loop.engine.scenes).unwrap()
    }

    pub fn recording(&self) -> &Recording {
        self.event_loop.game().recording(&self.event_loop.engine.scenes).unwrap()
    }

    pub fn scene_count(&self) -> usize {
        self.event_loop.engine.scenes.iter().count()
    }

    /// Steps until `done`, and returns every frame's snapshot from now to then.
    #[track_caller]
    pub fn film(&mut self, done: impl Fn(&Snapshot) -> bool) -> Vec<Snapshot> {
        let mut frames = vec![self.snapshot()];
        while !done(&frames[frames.len() - 1]) {
            assert!(
                frames.len() < PATIENCE,
                "it never happened; the last frame was {:#?}",
                frames.last()
            );
            self.step();
            frames.push(self.snapshot());
        }
        frames
    }

    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&Snapshot) -> bool) -> Snapshot {
        self.film(done).pop().unwrap()
    }

    /// Where a node is, in CSS pixels.
    pub fn position(&self, path: &str) -> Vector2<f32> {
        self.view()
            .world_to_css()
            .apply(plane::world_position(self.graph(), crate::find(self.graph(), path)))
    }

    pub fn quads(&self) -> Vec<Quad> {
        self.event_loop.game().quads(&self.event_loop.engine.scenes).unwrap()
    }

    /// How many quads of the whole frame show this sprite.
    pub fn count_drawn(&self, sprite: &str) -> usize {
        let window = self.atlas.window(sprite).unwrap();
        let shows = |quad: &Quad| {
            let middle = (quad.texture_corners[0] + quad.texture_corners[2]) / 2.0;
            let [u, v] = [window.u, window.v].map(|[start, end]| start..end);
            quad.page == window.page && u.contains(&middle.x) && v.contains(&middle.y)
        };
        self.quads().into_iter().filter(shows).count()
    }

    /// The screen, at `zoom` pixels for each CSS pixel.
    pub fn picture(&self, painter: &Painter, zoom: f32) -> RgbImage {
        let [width, height] = self.setting.size.map(|side| (side * zoom) as u32);
        let mut picture = RgbImage::new(width, height);
        let view = View::new(self.setting.size.into(), zoom).world_to_physical();
        painter.paint(&mut picture, &self.quads(), view);
        picture
    }

    /// What the screen would show of a node and its descendants.
    pub fn drawn(&self, path: &str) -> Vec<Drawn> {
        let (graph, to_css) = (self.graph(), self.view().world_to_css());
        let top = crate::find(graph, path);
        let below =
            |quad: &Quad| plane::ancestry(graph, quad.node).any(|node| node.handle() == top);
        let drawn = |quad: Quad| Drawn {
            node: quad.node,
            sprite: graph.try_get_of_type::<Picture>(quad.node).unwrap().sprite.to_string(),
            colour: quad.colour,
            corners: quad.corners.map(|corner| to_css.apply(corner)),
        };
        self.quads().into_iter().filter(below).map(drawn).collect()
    }

    /// The opacity of a picture as drawn, from 0 to 255.
    pub fn alpha(&self, path: &str) -> u8 {
        self.drawn(path).first().map_or(0, |drawn| drawn.colour.a)
    }
}
