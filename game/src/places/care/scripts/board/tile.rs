//! How one tile moves.

use super::Grid;
use crate::places::care::scripts::prelude::*;
use matchy_rules::Piece;

const SLIDE_TIME: f32 = 0.12;
const REBOUND_TIME: f32 = 0.36;
const SHUFFLE_TIME: f32 = 0.7;
const POP_TIME: f32 = 0.13;
const SQUASH_TIME: f32 = 0.2;
/// In cells a second, each second.
const GRAVITY: f32 = 100.0;

/// Each motion ends in the tile's own cell. Its points are spots of the grid.
#[derive(Clone, Copy, Debug, Default)]
pub enum Movement {
    #[default]
    Still,
    Slide {
        from: Point,
    },
    Rebound {
        towards: Point,
    },
    /// Springs up in its cell.
    Appear,
    Fall {
        from: Point,
        delay: f32,
    },
    Shuffle {
        from: Point,
    },
    /// Runs to a spot and swells there, as one of a pair of toys.
    Join {
        at: Point,
    },
    Pop,
}

/// How far from its cell a tile is wanted, in cells.
#[derive(Clone, Copy, Debug)]
pub enum Pull {
    /// There at once, and in front of the others.
    Led(Point),
    Nudged(Point),
}

#[derive(Clone, Debug)]
pub struct Tile {
    pub node: Handle<Node>,
    pub piece: Piece,
    /// The row at which it comes onto the board.
    pub entrance: f32,
    movement: Movement,
    clock: f32,
    /// How far the pointer or a hint has drawn it from its cell.
    lean: Point,
    shock: [Spring; 2],
}

impl Tile {
    pub fn new(node: Handle<Node>, piece: Piece, movement: Movement) -> Self {
        Self {
            node,
            piece,
            entrance: 0.0,
            movement,
            clock: 0.0,
            lean: Point::zeros(),
            shock: Default::default(),
        }
    }

    pub fn start(&mut self, movement: Movement) {
        (self.movement, self.clock, self.entrance) = (movement, 0.0, 0.0);
    }

    pub fn is_joining(&self) -> bool {
        matches!(self.movement, Movement::Join { .. })
    }

    /// `speed` is in cells a second.
    pub fn knock(&mut self, speed: Point) {
        self.shock.iter_mut().zip(&speed).for_each(|(shock, speed)| shock.speed += speed);
    }

    /// Whether the next step of a cascade has to wait for it.
    pub fn is_moving(&self, home: Point) -> bool {
        self.clock < self.travel_time(home)
    }

    fn travel_time(&self, home: Point) -> f32 {
        match self.movement {
            Movement::Still | Movement::Rebound { .. } | Movement::Appear => 0.0,
            Movement::Slide { .. } => SLIDE_TIME,
            Movement::Fall { from, delay } => {
                delay + (2.0 * (home.y - from.y).max(0.0) / GRAVITY).sqrt()
            }
            Movement::Join { .. } => WIND_UP_TIME,
            Movement::Shuffle { .. } => SHUFFLE_TIME,
            Movement::Pop => POP_TIME,
        }
    }

    pub fn update(
        &mut self,
        graph: &mut Graph,
        grid: Grid,
        home: Point,
        pull: Pull,
        motion: Motion,
        dt: f32,
    ) {
        self.clock += dt;
        match pull {
            Pull::Led(lean) => self.lean = lean,
            Pull::Nudged(lean) => glide_point(&mut self.lean, lean, 0.12, dt),
        }
        self.shock.iter_mut().for_each(|shock| shock.chase(0.0, 300.0, 14.0, dt));
        let offset = self.lean + Point::from(self.shock.map(|shock| shock.value));
        let (clock, even) = (self.clock, Vector2::repeat);
        let (spot, scale) = match self.movement {
            Movement::Still => (home, even(1.0)),
            Movement::Slide { from } => (from.lerp(&home, ease(clock / SLIDE_TIME)), even(1.0)),
            Movement::Rebound { towards } => {
                (home.lerp(&towards, hump(clock / REBOUND_TIME).powi(2)), even(1.0))
            }
            Movement::Join { at } => {
                let t = (clock / WIND_UP_TIME).min(1.0);
                let turn = Point::new((t * 12.0).cos(), (t * 12.0).sin()) * 0.3 * motion.amount();
                (
                    home.lerp(&at, ease(2.0 * t))
                        + turn * hump(t) * (home - at).norm().mul_add(2.0, -1.0),
                    even(1.0 + 0.6 * t),
                )
            }
            Movement::Fall { from, delay } => {
                let row = (from.y + 0.5 * GRAVITY * (clock - delay).max(0.0).powi(2)).min(home.y);
                // It slides round what is in its way as it comes down.
                let column =
                    from.x + (home.x - from.x) * ease((row - from.y) / (home.y - from.y).max(0.01));
                let squash =
                    0.2 * motion.amount() * hump((clock - self.travel_time(home)) / SQUASH_TIME);
                (
                    Point::new(column, row + squash / 2.0),
                    Vector2::new(1.0 / (1.0 - squash), 1.0 - squash),
                )
            }
            Movement::Shuffle { from } => {
                let (t, path) = (ease(clock / SHUFFLE_TIME), home - from);
                (arc(from, home, Point::new(-path.y, path.x) * 0.2, t), even(1.0 - 0.3 * hump(t)))
            }
            Movement::Appear => (home, even(0.3 + 0.7 * overshoot(clock / REBOUND_TIME))),
            Movement::Pop => (home, even(1.0 + 0.35 * overshoot(clock / POP_TIME))),
        };
        plane::set_position(graph, self.node, grid.centre(spot + offset));
        let stands_out = matches!(pull, Pull::Led(_))
            || matches!(self.movement, Movement::Pop | Movement::Join { .. });
        plane::set_depth(graph, self.node, if stands_out { -0.002 } else { 0.0 });
        plane::set_scale(graph, self.node, scale);
        if matches!(self.piece, Piece::Tile(matchy_rules::Tile::Wild) | Piece::Toy(_) | Piece::Bell)
        {
            plane::set_angle(graph, self.node, 0.14 * motion.amount() * (clock * 4.0).sin());
        }
        // Nothing clips the board, so a tile that is still above it fades in as it enters.
        nodes::set_opacity(graph, self.node, 1.0 + (spot.y - self.entrance) / 0.6);
    }
}
