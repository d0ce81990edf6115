//! The script types, and the fields that an artist sets.

use fyrox::{
    core::{algebra::Vector2, math::Rect, pool::Handle, variable::InheritableVariable as Field},
    scene::{graph::Graph, node::Node},
};
use matchy_cat::{Orientation, scripts::*};
use matchy_rules::{BoardSize, Cell, Colour, Need, Reaction, Station, Swap};
use matchy_sprites::{
    SpriteName,
    plane::{Placement, Point},
};

type Link = Field<Handle<Node>>;

variants! { NeedKind { Hunger, Thirst, Hygiene, Play } }
variants! { Shape { Box, Circle } }
variants! { MeterKind { GreenTuna, OrangeBowl, PurpleFoodBox, BlueMilk, RedFish, YellowCupcake,
Willingness, Need } }
variants! { ControlKind { Inert, Open, Close, Music, Effects, Motion, FullScreen, StartOver, Confirm,
Decline, Export, Import, OpenAlbum, NextPage, PreviousPage, Choices, Go, OpenLevels, Deck } }

fields! { PoolEntry { clip: ClipName, weight: u32, temper: u32, duration: f32 } }
fields! { Limb { parts: Vec<Handle<Node>>, give: f32 } }
fields! { MoodPart { node: Handle<Node>, lift: f32, turn: f32 } }
fields! { NeedAct { need: NeedKind, clip: ClipName, making: ClipName } }
fields! { Grid { node: Handle<Node>, size: BoardSize; .. } }
fields! { Album { button: Link, title: Link, dots: Link, cells: Link, wardrobe: Field<SpriteName>,
own_coat: Field<SpriteName>; .. } }
fields! { Board { rows: Field<u32>, columns: Field<u32>, cells: Link, frame: Link,
selection: Link; .. } }
fields! { CardRack { step: Field<Vector2<f32>> } }
fields! { CareStation { id: Field<String>, idle_clip: Field<String>, need: Field<NeedKind>,
cost: Field<u32>, reduction: Field<u32>, duration: Field<f32>, uses_turn: Field<bool>,
cancellable: Field<bool>, refusals: Field<Vec<PoolEntry>>, successes: Field<Vec<PoolEntry>>,
drop_area: Link, anchor: Link, in_use_at: Link, waits_at: Link, animations: Link, body: Link,
glow: Link, bubble: Link, hearts: Link; .. } }
fields! { Cat { home: Link, animations: Link, touch_area: Link, scruff: Link, shadow: Link,
glow: Link, head: Link, collar: Link, mood_parts: Field<Vec<MoodPart>>,
pupils: Field<Vec<Handle<Node>>>, arms: Field<Vec<Limb>>, limbs: Field<Vec<Limb>>,
idle_clips: Field<Vec<ClipName>>, poke_clips: Field<Vec<ClipName>>,
stroke_clips: Field<Vec<ClipName>>, held_clips: Field<Vec<ClipName>>, antics: Field<Vec<PoolEntry>>,
endings: Field<Vec<PoolEntry>>, need_acts: Field<Vec<NeedAct>>, melting_clip: Field<ClipName>,
welcome_clip: Field<ClipName>, shrug_clip: Field<ClipName>, startle_clip: Field<ClipName>,
carried_clip: Field<ClipName>, cling_clip: Field<ClipName>, airborne_clip: Field<ClipName>,
landing_clip: Field<ClipName>, stumble_clip: Field<ClipName>, walk_clip: Field<ClipName>,
finale_clip: Field<ClipName>, satisfied_clip: Field<ClipName>; .. } }
fields! { Control { kind: Field<ControlKind>, body: Link, track: Link, knob: Link,
off_mark: Link; .. } }
fields! { Countdown { body: Link, icon: Link, digits: Link; .. } }
fields! { Deck { seats: Link; .. } }
fields! { DropArea { shape: Field<Shape>, size: Field<Vector2<f32>> } }
fields! { Effects { sparkle: Field<SpriteName>, ring: Field<SpriteName>, star: Field<SpriteName>,
confetti: Field<SpriteName>; .. } }
fields! { Ending { panel: Link, medal: Link, gift: Link, rays: Link, button: Link; .. } }
fields! { GeneratorCard { generator: Field<GeneratorId>, touch_area: Link, body: Link, icon: Link,
glow: Link, costs: Link, reward: Link, extra_turn: Link, sulk: Link; .. } }
fields! { Guide { hand: Link, path: Link, rings: Link, opening_time: Field<f32>,
guided_delay: Field<f32>, quiet_delay: Field<f32>; .. } }
fields! { Handhold { give: Field<f32>; .. } }
fields! { LayoutSlot { group: Link, orientation: Field<Orientation>, pin: Field<Vector2<f32>>,
rail_shift: Field<Vector2<f32>>, growth: Field<f32>, rail_zoom: Field<f32>; .. } }
fields! { LoadoutPicker { sheet: Link, need: Link, choices: Link; .. } }
fields! { Menus { button: Link; .. } }
fields! { Meter { shows: Field<MeterKind>, capacity: Field<u32>, body: Link, segments: Link,
icon: Link, digits: Link, craving: Link; .. } }
fields! { Room { need: Field<NeedKind>, save_warning: Link; .. } }
fields! { Scoreboard { rail: Link, points: Link, multiplier: Link, days: Link; .. } }
fields! { SettingsPanel { button: Link, veil: Link, sheet: Link, question: Link, album: Link,
refusal: Link; .. } }
fields! { Speaker { music_seconds: Field<f32>, music: Field<SoundName>, swap: Field<SoundName>,
denial: Field<SoundName>, pop: Field<SoundName>, cascade: Field<SoundName>,
landing: Field<SoundName>, shuffle: Field<SoundName>, flight: Field<SoundName>,
arrival: Field<SoundName>, heart: Field<SoundName>, ready: Field<SoundName>, tap: Field<SoundName>,
fanfare: Field<SoundName>, gift: Field<SoundName>, wildcard: Field<SoundName>,
extra_turn: Field<SoundName>, mischief: Field<SoundName>, protest: Field<SoundName>,
delight: Field<SoundName>, pulled_free: Field<SoundName>, bounce: Field<SoundName>,
helper: Field<SoundName>, slash: Field<SoundName>, gobble: Field<SoundName>,
conjure: Field<SoundName>, song: Field<SoundName>; .. } }
fields! { Wearable { id: Field<String> } }

items! {
    CatAnchor {} => CatAnchor;
    [ClipName("".into()).0, GeneratorId::from("").0, SoundName::default().0] => [String; 3];
    NeedKind::Play.into() => Need;
    CareStation::definition => fn(&CareStation) -> Station;
    Cat::reaction => fn(&Cat) -> Option<&str>;
    Cat::ending_pool => fn(&Cat) -> Vec<Reaction>;
    Shape::outline => fn(Shape, Vector2<f32>, Placement) -> Vec<Point>;
    DropArea::holds => fn(&Graph, Handle<Node>, Point) -> bool;
    DropArea::bounds => fn(&Graph, Handle<Node>) -> Rect<f32>;
    Ending::offers_another_go => fn(&Ending) -> bool;
    GeneratorCard::shaking => fn(&GeneratorCard) -> Vec<Colour>;
    MeterKind::colour => fn(MeterKind) -> Option<Colour>;
    Meter::shown => fn(&Meter) -> u32;
    Grid::fitted => fn(Handle<Node>, BoardSize, Vector2<f32>) -> Grid;
    [Grid::extent, Grid::cell_size, Grid::tile_size] => [fn(Grid) -> Vector2<f32>; 3];
    Grid::centre => fn(Grid, Point) -> Point;
    Grid::world_centre => fn(Grid, &Graph, Cell) -> Point;
    Grid::cell_at => fn(Grid, &Graph, Point) -> Option<Cell>;
    Grid::pull => fn(Grid, &Graph, Point, Point) -> Option<Point>;
    Grid::neighbour => fn(Grid, Cell, Point) -> Option<Cell>;
    Grid::spot => fn(Cell) -> Point;
    Grid::step => fn(Swap) -> Point;
}
