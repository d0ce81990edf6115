//! What scripts would add or change at run time: the board's tiles, and the meters' icons.

use crate::open_room::{all, get, link};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use matchy_atlas::Atlas;
use matchy_cat::{
    content::Looks,
    scripts::{Board, Grid, Meter, MeterKind},
};
use matchy_rules::{BoardSize, Colour};
use matchy_sprites::{Picture, Quad, plane::Placement};

pub fn add(quads: &mut Vec<Quad>, graph: &Graph, atlas: &Atlas, looks: &Looks) {
    let picture = |node| graph.try_get_of_type::<Picture>(node).ok();
    let quad = |node, sprite: &str, centre, size| {
        Some(Quad::of(node, atlas.window(sprite)?, Placement::of(graph, node), centre, size))
    };
    for board in all::<Board>(graph) {
        let (node, side) = (link::<Board>(graph, board, "cells"), |field| {
            get::<Board, u32>(graph, board, field).unwrap_or(0) as usize
        });
        let (Some(cells), Ok(size)) =
            (picture(node), BoardSize::new(side("rows"), side("columns")))
        else {
            continue;
        };
        let grid = Grid::fitted(node, size, *cells.size);
        let sample = size.cells().flat_map(|cell| {
            let colour =
                Colour::all().nth((cell.column + 2 * cell.row + cell.column * cell.row / 2) % 6);
            let centre = grid.centre(Grid::spot(cell));
            [
                quad(node, &cells.sprite, centre, grid.cell_size()),
                colour.and_then(|colour| quad(node, looks.icon(colour), centre, grid.tile_size())),
            ]
        });
        replace(quads, node, sample.flatten());
    }
    for meter in all::<Meter>(graph) {
        let node = link::<Meter>(graph, meter, "icon");
        if let Some((icon, colour)) = picture(node)
            .zip(get::<Meter, MeterKind>(graph, meter, "shows").and_then(MeterKind::colour))
        {
            replace(quads, node, quad(node, looks.icon(colour), Vector2::zeros(), *icon.size));
        }
    }
}

/// Swaps a visible node's quads for others, at the same place in the drawing order.
fn replace(quads: &mut Vec<Quad>, node: Handle<Node>, others: impl IntoIterator<Item = Quad>) {
    if let Some(start) = quads.iter().position(|quad| quad.node == node) {
        let count = quads[start..].iter().take_while(|quad| quad.node == node).count();
        quads.splice(start..start + count, others);
    }
}
