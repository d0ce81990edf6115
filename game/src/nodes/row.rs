//! Rows of icons: hearts, pips and digits.
//!
//! A row is a node whose children are its icons. The artist draws one or more, and a script copies
//! the first to get as many as it needs. An icon that can fill has its full look as its first child.

use crate::nodes;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use matchy_sprites::plane::{self, Point};

/// Adds or removes icons until there are `count`, but keeps one. Returns them.
pub fn resize(graph: &mut Graph, row: Handle<Node>, count: usize) -> Vec<Handle<Node>> {
    let mut icons = nodes::children(graph, row);
    while icons.len() > count.max(1) {
        nodes::remove(graph, icons.pop().unwrap_or_default());
    }
    while let Some(&first) = icons.first().filter(|_| icons.len() < count) {
        icons.push(copy_tree(graph, first, row));
    }
    icons
}

/// `Graph::copy_node_inplace` does not link its copies correctly in Fyrox 1.0.1.
fn copy_tree(graph: &mut Graph, original: Handle<Node>, parent: Handle<Node>) -> Handle<Node> {
    let copy = graph.add_node(graph.copy_single_node(original));
    graph.link_nodes(copy, parent);
    for child in nodes::children(graph, original) {
        copy_tree(graph, child, copy);
    }
    copy
}

/// Centres the icons on the row's node, each `step` from the last.
pub fn spread(graph: &mut Graph, icons: &[Handle<Node>], step: Point) {
    let middle = (icons.len() as f32 - 1.0) / 2.0;
    for (index, &icon) in icons.iter().enumerate() {
        plane::set_position(graph, icon, step * (index as f32 - middle));
    }
}

/// Makes `count` icons, and sets them out in rows as large as the row's picture has room for.
pub fn grid(graph: &mut Graph, row: Handle<Node>, count: usize) -> Vec<Handle<Node>> {
    const GAP: f32 = 5.0;
    let (icons, room) = (resize(graph, row, count), nodes::size(graph, row));
    let cell =
        icons.first().map_or_else(Point::zeros, |&it| nodes::size(graph, it)).add_scalar(GAP);
    let zoom_with = |columns: usize| {
        let shape = Point::new(columns as f32, icons.len().div_ceil(columns) as f32);
        room.component_div(&cell.component_mul(&shape)).min()
    };
    let columns =
        (1..=icons.len()).max_by(|&a, &b| zoom_with(a).total_cmp(&zoom_with(b))).unwrap_or(1);
    let (zoom, rows) = (zoom_with(columns), icons.len().div_ceil(columns));
    for (line, icons) in icons.chunks(columns).enumerate() {
        for (column, &icon) in icons.iter().enumerate() {
            let middle = Point::new(icons.len() as f32 - 1.0, rows as f32 - 1.0) / 2.0;
            let spot = Point::new(column as f32, line as f32) - middle;
            plane::set_position(graph, icon, spot.component_mul(&cell) * zoom);
            plane::set_zoom(graph, icon, zoom);
        }
    }
    icons
}

/// How much of the icon at `index` is covered by `amount` icons.
pub fn share(amount: f32, index: usize) -> f32 {
    (amount - index as f32).clamp(0.0, 1.0)
}

/// The picture that shows an icon as full.
pub fn filling(graph: &Graph, icon: Handle<Node>) -> Handle<Node> {
    graph
        .try_get_node(icon)
        .ok()
        .and_then(|icon| icon.children().first().copied())
        .unwrap_or_default()
}

/// Fills `amount` icons from the left, the last of them partly.
pub fn fill(graph: &mut Graph, row: Handle<Node>, amount: f32) {
    for (index, icon) in nodes::children(graph, row).into_iter().enumerate() {
        nodes::edit(graph, filling(graph, icon), |picture| *picture.fill = share(amount, index));
    }
}

/// Makes the row `amount` icons long, the last of them cut short. Returns them.
pub fn count_out(graph: &mut Graph, row: Handle<Node>, amount: f32) -> Vec<Handle<Node>> {
    let icons = resize(graph, row, amount.ceil() as usize);
    for (index, &icon) in icons.iter().enumerate() {
        nodes::edit(graph, icon, |picture| *picture.fill = share(amount, index));
    }
    icons
}

/// Shows `amount` icons. The last is filled partly if it can fill, or else cut short. Returns them.
pub fn measure_out(graph: &mut Graph, row: Handle<Node>, amount: f32) -> Vec<Handle<Node>> {
    let icons = resize(graph, row, amount.ceil() as usize);
    fill(graph, row, amount);
    if icons.iter().all(|&icon| filling(graph, icon).is_some()) {
        icons
    } else {
        count_out(graph, row, amount)
    }
}

/// Enlarges the icons that stand between `held` and `wanted`, and returns the rest to normal.
pub fn swell_missing(graph: &mut Graph, row: Handle<Node>, held: f32, wanted: f32, swell: f32) {
    for (index, icon) in nodes::children(graph, row).into_iter().enumerate() {
        let is_missing = share(held, index) < share(wanted, index);
        plane::set_zoom(graph, icon, if is_missing { 1.0 + swell } else { 1.0 });
    }
}

/// Digits overlap by their outlines.
pub const ADVANCE: f32 = 0.84;

/// Sets out the sprites of a number, and shrinks them to the width of the row's picture if they must.
pub fn write_signs(graph: &mut Graph, row: Handle<Node>, sprites: &[String], narrow: &str) {
    let icons = resize(graph, row, sprites.len());
    let full = icons.first().map_or(0.0, |&icon| nodes::size(graph, icon).x) * ADVANCE;
    let width = |sprite: &String| if sprite == narrow { full / 2.0 } else { full };
    let total: f32 = sprites.iter().map(width).sum();
    let (zoom, mut left) = ((nodes::size(graph, row).x / total.max(1.0)).min(1.0), -total / 2.0);
    for (&icon, sprite) in icons.iter().zip(sprites) {
        nodes::set_sprite(graph, icon, sprite);
        plane::set_position(graph, icon, Point::new((left + width(sprite) / 2.0) * zoom, 0.0));
        plane::set_zoom(graph, icon, zoom);
        left += width(sprite);
    }
}

/// Writes a number with the `digits/` sprites.
pub fn write_number(graph: &mut Graph, row: Handle<Node>, number: u32) {
    let text = number.to_string();
    let digits = resize(graph, row, text.len());
    for (&node, digit) in digits.iter().zip(text.chars()) {
        nodes::set_sprite(graph, node, &format!("digits/{digit}"));
    }
    let width = digits.first().map_or(0.0, |&digit| nodes::size(graph, digit).x);
    spread(graph, &digits, Point::new(width * ADVANCE, 0.0));
}
