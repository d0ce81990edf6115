//! The public items of `matchy-cat`, apart from its scripts.

use fyrox::{
    asset::{
        io::{ResourceIo, ResourceIoFuture},
        manager::ResourceManager,
    },
    core::{
        algebra::Vector2, color::Color, dyntype::DynTypeConstructorContainer,
        futures::executor::block_on as wait, io::FileError, pool::Handle,
    },
    engine::{SerializationContext, executor::Executor},
    event_loop::EventLoop,
    resource::texture::TextureResource,
    scene::{Scene, graph::Graph, node::Node, sound::SoundBufferResource},
    window::WindowAttributes,
};
use matchy_atlas::Atlas;
use matchy_cat::{check::Verdict, content::*, menu::Page, snapshot::*, *};
use matchy_rules::{
    self as rules, Catalogue, Colour, Colours, Gift, Mood, Need, NeedLevel, Phase, Points, Scheme,
    Setup, TransactionState, Volume, Willingness,
};
use matchy_sprites::{
    Quad,
    plane::{Placement, Point},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
    sync::Arc,
};

type Names = Vec<String>;
type Rects = BTreeMap<String, CssRect>;
type Reading = ResourceIoFuture<'static, Result<Vec<u8>, FileError>>;

variants! { PointerId { Mouse, Finger(u64) } }
variants! { PointerAction { Press, Move, Release, Cancel } }
variants! { Orientation { Landscape, Portrait } }
variants! { Destination { File(PathBuf), Listed(Option<PathBuf>) } }
variants! { Page { Levels, Collection, Card(String), Victory } }
variants! { Hint { Swap { from: [usize; 2], to: [usize; 2], guided: bool }, Generator { guided: bool },
Carry { guided: bool } } }

fields! { Fault { file: String, place: Option<String>, cause: String, node: Handle<Node> } }
fields! { Verdict { faults: Vec<Fault>, setup: Option<Setup>, whole_game: Option<(Catalogue, usize)> } }
fields! { Rehearsal { seconds: f32, marker_after: Option<f32>, cast: Vec<Handle<Node>>; .. } }
fields! { Loader { resources: ResourceManager, constructors: Arc<SerializationContext>,
dyn_types: Arc<DynTypeConstructorContainer> } }
fields! { Content { room_file: PathBuf, rooms: Vec<PathBuf>, looks: Looks, atlas: Atlas,
playlist: Playlist, catalogue: Catalogue, album: Vec<Chapter>; .. } }
fields! { Chapter { icon: String, stills: Vec<Still> } }
fields! { Still { clip: String, quads: Arc<[Quad]> } }
fields! { Playlist { effects: BTreeSet<String>, music: Option<(String, f32)> } }
fields! { Recorded { buffer: SoundBufferResource, seconds: f32; .. } }
fields! { Looks { need_segments: BTreeMap<Need, String>, willingness: String, wildcard: String, blocker: String,
times: String, extra_turn: String, mischief: String, ending: String, helpers: HelperLooks; .. } }
fields! { HelperLooks { aim: String, any_colour: String, care: String, points: String, link: String,
broken_link: String, plus: String, decimal_point: String; .. } }

fields! { Snapshot { phase: Phase, board: Names, bank: Colours, bank_cap: Colours, willingness: Willingness,
active_need: Need, needs: BTreeMap<Need, NeedLevel>, shown: Shown, interaction: Option<Interaction>,
reaction: Option<String>, last_swap: Option<LastSwap>, board_rect: [f32; 4], cat_rect: CssRect,
generators: Vec<Generator>, station: Station, mood: Mood, turns_used: u32, seed: String, room: String,
hint: Option<Hint>, flights: Vec<Flight>, again_rect: Option<CssRect>, cat: Activity, settings: Settings,
controls: Rects, sounds: Vec<Sound>, affection: u32, unlocks: Vec<Gift>, mischief: Option<Scheme>,
choices: Vec<Choice>, album: BTreeSet<String>, coat: Option<String>, accessory: Option<String>,
save_warning: bool, nodes: u32, pointer_down: bool, helpers: Helpers, score: Option<Score>,
seats: Vec<Seat>, run: Option<Run>, bests: BTreeMap<String, Points>, menu: Option<Menu> } }
fields! { Choice { id: String, rect: CssRect, chosen: bool } }
fields! { Activity { doing: &str, clip: String } }
fields! { Settings { music: Volume, effects: Volume, reduced_motion: bool, full_screen: bool } }
fields! { Sound { name: String, pitch: f32, gain: f32 } }
fields! { Shown { bank: Colours, willingness: Willingness, need: NeedLevel } }
fields! { Interaction { id: String, state: TransactionState } }
fields! { LastSwap { waves: Vec<Wave> } }
fields! { Wave { board: Names, cleared: Vec<[usize; 2]> } }
fields! { Generator { id: String, rect: CssRect, costs: Colours, reward: Willingness, enabled: bool } }
fields! { Station { id: String, drop_rect: CssRect, cost: Willingness, reduction: NeedLevel, enabled: bool } }
fields! { Flight { sprite: String, from: [f32; 2], to: [f32; 2], at: [f32; 2] } }
fields! { Helpers { catalogue: Vec<Helper>, owned: Names, deck: Names } }
fields! { Helper { id: String, kind: &str, combo: Option<&str> } }
fields! { Score { points: Points, shown: Points, chain: u32, multiplier: f64 } }
fields! { Run { level: String, day: usize, days: usize } }
fields! { Seat { id: String, rect: CssRect, progress: [usize; 2], rest: u32, fired: u32, aiming: bool } }
fields! { Menu { page: &str, buttons: Rects, words: Names } }

items! {
    [COMPLETION_SIGNAL, SOUND_SIGNAL, MENUS, STRINGS, OVERLAY, SOUNDS, ROOMS] => [&str; 7];
    [GENERATORS, MISCHIEF, PROGRESSION, HELPERS, LEVELS, LOOKS, TUNING] => [&str; 7];
    Fault::new("file", 1).at(2) => Fault;
    Launch::from_address => fn(&str, Option<&str>, bool) -> Result<Launch, Fault>;
    matchy_cat::executor => fn(EventLoop<()>, WindowAttributes) -> Executor;
    Game::default() => Game;
    Game::add_sounds => fn(&mut Game, BTreeMap<String, Recorded>);
    Game::add_menus => fn(&mut Game, Result<MenuFiles, Fault>);
    Game::set_hidden => fn(&mut Game, bool);
    |it| (it.now(), it.insets()) => fn(&dyn Host) -> (Option<u64>, Insets);
    |it| it.offers_import() && it.prefers_reduced_motion() && it.offers_full_screen() => fn(&dyn Host) -> bool;
    |it| [Host::hand_out_recording, Host::hand_out_save, Host::warn, Host::tell].map(|call| call(it, ""))
        => fn(&mut dyn Host) -> [(); 4];
    |it| (it.ask_for_save(), it.take_import(), it.data_changed()) => fn(&mut dyn Host) -> ((), Option<Vec<u8>>, bool);
    |it, now| it.on_frame((1, 1), now) => fn(&mut dyn Host, Option<Snapshot>);
    Orientation::safe_frame => fn(Orientation) -> Vector2<f32>;
    View::orientation => fn(View) -> Orientation;
    [View::finger_zoom, View::density] => [fn(View) -> f32; 2];
    View::extent => fn(View) -> Vector2<f32>;
    [View::world_to_css, View::world_to_physical] => [fn(View) -> Placement; 2];
    [View::css_to_world, View::physical_to_css] => [fn(View, Point) -> Point; 2];
    Rehearsal::clips => fn(&Graph) -> Names;
    Rehearsal::start => fn(&mut Graph, &Content, &str) -> Option<Rehearsal>;
    Rehearsal::pose => fn(&mut Rehearsal, &mut Graph, f32);
    Rehearsal::finish => fn(Rehearsal, &mut Graph);
    |read| Arc::new(ReadOnlyIo(read)) => fn(fn(PathBuf) -> Reading) -> Arc<dyn ResourceIo>;
    |it| wait(it.load_room(None)) => fn(Loader) -> Result<(Scene, Content), Fault>;
    |it, file| wait(it.load_scene(file)) => fn(Loader, &Path) -> Result<Scene, Fault>;
    |it, file| wait(it.check_room(file, Some(Vec::new()))) => fn(Loader, &Path) -> Verdict;
    |io| wait(load_atlas(io)) => fn(&dyn ResourceIo) -> Result<Atlas, Fault>;
    |io| wait(load_pages(io, 1, 2)) => fn(Arc<dyn ResourceIo>) -> Result<Vec<TextureResource>, Fault>;
    |it, io| wait(it.load(io)) => fn(Playlist, Arc<dyn ResourceIo>) -> (Sounds, Vec<Fault>);
    Recorded::peak_after => fn(&Recorded, f32) -> f32;
    parse_table => fn(&str, &[u8]) -> Result<Looks, Fault>;
    Looks::icon => fn(&Looks, Colour) -> &str;
    Looks::hue => fn(&Looks, Colour) -> Color;
    Looks::tile => fn(&Looks, rules::Tile) -> &str;
    Looks::collar => fn(&Looks, f32) -> Option<Color>;
    Looks::signs => for<'a> fn(&'a Looks, &rules::Helper, &rules::ComboProgress) -> Vec<(&'a str, bool)>;
    Looks::spell => fn(&Looks, &str) -> Names;
    Looks::need_icon => fn(&Looks, Need) -> Option<&str>;
    HelperLooks::kind => for<'a> fn(&'a HelperLooks, &rules::Helper) -> (&'a str, Color);
    HelperLooks::ability => fn(&HelperLooks, rules::Ability) -> Option<&str>;
}
