//! The public items of the smaller crates.

use anyhow::Result;
use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle, variable::InheritableVariable as Field},
    gui::{BuildContext, UserInterface, widget::WidgetBuilder},
    resource::texture::TextureResource,
    scene::{
        base::{Base, BaseBuilder},
        graph::Graph,
        node::Node,
    },
};
use image::RgbImage;
use matchy_atlas::*;
use matchy_cat::{Fault, Game, check::Verdict};
use matchy_hot_reload::ReloadingGame;
use matchy_packer::{Files, PROGRAM, UNPACKER};
use matchy_rules::{
    Colours,
    balance::{Survey, Trial},
};
use matchy_sprites::{plane::*, *};
use room_tools::{Painter, strip::Studio, tables};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::{Arc, mpsc::Receiver},
};

type Pair = Vector2<f32>;

fields! { Atlas { pages: Vec<(u32, u32)>, sprites: BTreeMap<String, Region> } }
fields! { Region { page: usize, x: u32, y: u32, width: u32, height: u32 } }
fields! { Window { page: usize, u: [f32; 2], v: [f32; 2] } }
fields! { Quad { node: Handle<Node>, page: usize, corners: [Point; 4], texture_corners: [Pair; 4], colour: Color } }
fields! { Picture { sprite: Field<SpriteName>, size: Field<Pair>, pivot: Field<Pair>, tint: Field<Color>,
opacity: Field<f32>, corner: Field<Pair>, repeat: Field<Vector2<u32>>, fill: Field<f32>,
collage: Option<Arc<[Quad]>>; .. } }
fields! { Plate { sprite: Field<SpriteName>, tint: Field<Color>, corner: Field<Pair>; .. } }

items! {
    [ART_FOLDER, ATLAS_FOLDER, INDEX_FILE, COATS, PROGRAM, UNPACKER] => [&str; 6];
    DENSITIES => [u32; 2];
    page_file => fn(usize, u32) -> String;
    is_for_later => fn(&str) -> bool;
    |it| (it.in_coat("", ""), it.window("")) => fn(&Atlas) -> (Option<&str>, Option<Window>);
    matchy_baker::bake => fn(&Path) -> Result<Atlas>;
    matchy_baker::watch => fn(&Path, &'static [&'static str]) -> Receiver<Result<()>>;
    matchy_synth::bake => fn(&Path) -> Result<Vec<String>>;
    matchy_packer::pack => fn(Files, &str, &Path) -> Result<BTreeMap<String, Vec<u8>>>;
    matchy_packer::slimmed => fn(&str, Vec<u8>) -> Vec<u8>;
    executor::game => fn() -> Game;
    None => Option<executor::Options>;
    ReloadingGame::load("game_for_desktop").ok() => Option<ReloadingGame>;

    SpriteName("".into()).0 => String;
    page_texture(&[]).ok() => Option<TextureResource>;
    Picture::new => fn(BaseBuilder, &str, Pair) -> Picture;
    Picture::top_left => fn(&Picture) -> Point;
    Plate::build => fn(WidgetBuilder, &str, &mut BuildContext) -> Handle<Plate>;
    Plate::pages_in_use => fn(&UserInterface, &Atlas) -> usize;
    Plate::dress_all => fn(&mut UserInterface, &Atlas, &AtlasBrush);
    AtlasBrush::new().ok() => Option<AtlasBrush>;
    AtlasBrush::set_pages => fn(&mut AtlasBrush, &[TextureResource]);
    |ui| SpriteBatch::add_to(ui).ok() => fn(&mut UserInterface) -> Option<Handle<SpriteBatch>>;
    SpriteBatch::show => fn(&mut SpriteBatch, Vec<Quad>, &[TextureResource], Placement);
    SpriteBatch::brush => fn(&SpriteBatch) -> &AtlasBrush;
    Preview::new(Atlas::default(), Vec::new()).ok() => Option<Preview>;
    Preview::atlas => fn(&Preview) -> &Atlas;
    Preview::hide => fn(&mut Graph);
    Preview::show => fn(&Preview, &mut Graph, &[Quad]);
    Quad::of => fn(Handle<Node>, Window, Placement, Point, Pair) -> Quad;
    flatten => fn(&Graph, &Atlas) -> Vec<Quad>;
    flatten_branches => fn(&Graph, &Atlas, &[Handle<Node>]) -> Vec<Quad>;
    Placement::of => fn(&Graph, Handle<Node>) -> Placement;
    Placement::in_parent => fn(&Base) -> Placement;
    Placement::scale_and_shift => fn(f32, Point) -> Placement;
    |it| it.then(it).undo(it.apply(it.origin() * it.zoom())) => fn(Placement) -> Option<Point>;
    |graph| ancestry(graph, Handle::NONE).next() => fn(&Graph) -> Option<&Node>;
    [world_position, position] => [fn(&Graph, Handle<Node>) -> Point; 2];
    to_local => fn(&Graph, Handle<Node>, Point) -> Option<Point>;
    depth => fn(&Graph, Handle<Node>) -> f32;
    [set_position, set_scale] => [fn(&mut Graph, Handle<Node>, Pair); 2];
    [set_depth, set_angle, turn, set_zoom] => [fn(&mut Graph, Handle<Node>, f32); 4];
    set_visible => fn(&mut Graph, Handle<Node>, bool);
    adopt => fn(&mut Graph, Handle<Node>, Handle<Node>);

    room_tools::check => fn(&Path, &Path, Option<Vec<u8>>) -> Verdict;
    room_tools::survey => fn(&Verdict) -> Option<Survey>;
    room_tools::trial => fn(&Verdict) -> Option<Trial>;
    room_tools::balance => fn(Verdict) -> Result<Vec<String>, Vec<Fault>>;
    Painter::new => fn(&Path, &Atlas) -> Result<Painter, Fault>;
    Painter::paint => fn(&Painter, &mut RgbImage, &[Quad], Placement);
    Studio::open => fn(&Path, Option<PathBuf>) -> Result<Studio, Fault>;
    Studio::clips => fn(&Studio) -> Vec<String>;
    Studio::strip => fn(&mut Studio, &str) -> Result<RgbImage, Fault>;
    tables::read => fn(&Path, &str) -> Result<Vec<PathBuf>, Fault>;
    tables::set_costs => fn(&Path, &str, &Colours) -> Result<(), Fault>;
    tables::set_rooms => fn(&Path, &[PathBuf]) -> Result<(), Fault>;
}
