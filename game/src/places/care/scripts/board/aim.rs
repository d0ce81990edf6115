//! Choosing the target of a helper's ability.

use super::Grid;
use crate::places::care::scripts::prelude::*;
use matchy_rules::{Ability, Cell};

/// Seconds that the marks rest on each cell while nothing points at one.
const WANDER_TIME: f32 = 0.7;

#[derive(Clone, Debug)]
pub struct Aim {
    pub helper: String,
    ability: Ability,
    marks: Vec<Handle<Node>>,
    clock: f32,
}

impl Aim {
    pub fn new(helper: String, ability: Ability) -> Self {
        Self { helper, ability, marks: Vec::new(), clock: 0.0 }
    }

    /// Marks what the ability would reach from `pointed`. Without it the marks wander, to show that
    /// any cell will do.
    pub fn update(
        &mut self,
        graph: &mut Graph,
        grid: Grid,
        report: &Report,
        pointed: Option<Cell>,
        motion: Motion,
        dt: f32,
    ) {
        self.clock += dt;
        let step = 2 + (self.clock * motion.amount() / WANDER_TIME) as usize;
        let wandering = Cell::new(step % grid.size.rows(), (2 * step) % grid.size.columns());
        let cells = self.ability.reach(report.challenge.board(), pointed.unwrap_or(wandering));
        self.marks
            .drain(cells.len().min(self.marks.len())..)
            .for_each(|it| nodes::remove(graph, it));
        while self.marks.len() < cells.len() {
            let sprite = &report.content.looks.helpers.aim;
            self.marks.push(nodes::spawn(graph, grid.node, sprite, grid.cell_size()));
        }
        for (&mark, cell) in self.marks.iter().zip(cells) {
            plane::set_position(graph, mark, grid.centre(Grid::spot(cell)));
            plane::set_depth(graph, mark, -0.004);
            plane::set_zoom(graph, mark, 1.0 + 0.08 * motion.throb(self.clock));
        }
    }

    pub fn remove(self, graph: &mut Graph) {
        self.marks.into_iter().for_each(|mark| nodes::remove(graph, mark));
    }
}
