//! Where cells are.

use crate::places::care::scripts::prelude::*;
use matchy_rules::{BoardSize, Cell, Swap};

/// Square cells, centred on a node. A "spot" is a column and a row that need not be whole.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub node: Handle<Node>,
    pub size: BoardSize,
    cell_side: f32,
}

impl Grid {
    pub fn fitted(node: Handle<Node>, size: BoardSize, room: Vector2<f32>) -> Self {
        Self {
            node,
            size,
            cell_side: (room.x / size.columns() as f32).min(room.y / size.rows() as f32),
        }
    }

    pub fn extent(self) -> Vector2<f32> {
        Vector2::new(self.size.columns() as f32, self.size.rows() as f32) * self.cell_side
    }

    pub fn cell_size(self) -> Vector2<f32> {
        Vector2::repeat(self.cell_side)
    }

    pub fn tile_size(self) -> Vector2<f32> {
        self.cell_size() * 0.95
    }

    pub fn spot(cell: Cell) -> Point {
        Point::new(cell.column as f32, cell.row as f32)
    }

    pub fn step(swap: Swap) -> Point {
        Self::spot(swap.to) - Self::spot(swap.from)
    }

    /// The middle of a spot, in the node's coordinates.
    pub fn centre(self, spot: Point) -> Point {
        spot.add_scalar(0.5) * self.cell_side - self.extent() / 2.0
    }

    pub fn world_centre(self, graph: &Graph, cell: Cell) -> Point {
        Placement::of(graph, self.node).apply(self.centre(Self::spot(cell)))
    }

    fn spot_at(self, graph: &Graph, world: Point) -> Option<Point> {
        Some(
            ((plane::to_local(graph, self.node, world)? + self.extent() / 2.0) / self.cell_side)
                .add_scalar(-0.5),
        )
    }

    fn nearest_cell(self, spot: Point) -> Option<Cell> {
        let [column, row] =
            [spot.x, spot.y].map(|axis| usize::try_from(axis.round() as isize).ok());
        Some(Cell::new(row?, column?)).filter(|&cell| self.size.contains(cell))
    }

    pub fn cell_at(self, graph: &Graph, world: Point) -> Option<Cell> {
        self.nearest_cell(self.spot_at(graph, world)?)
    }

    /// A drag in cells, along its longer axis only.
    pub fn pull(self, graph: &Graph, from: Point, to: Point) -> Option<Point> {
        let drag = self.spot_at(graph, to)? - self.spot_at(graph, from)?;
        Some(if drag.x.abs() >= drag.y.abs() {
            Point::new(drag.x, 0.0)
        } else {
            Point::new(0.0, drag.y)
        })
    }

    /// The next cell in the direction of a pull, however long the pull.
    pub fn neighbour(self, cell: Cell, pull: Point) -> Option<Cell> {
        self.nearest_cell(Self::spot(cell) + pull.try_normalize(f32::EPSILON)?)
    }
}
