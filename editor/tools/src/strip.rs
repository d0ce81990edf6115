//! A clip as a strip of frames, for judging motion by eye.

use crate::{Painter, headless_engine, painter::PAPER};
use fyrox::{core::futures::executor::block_on, scene::Scene};
use image::{Rgb, RgbImage, imageops};
use matchy_cat::{Fault, Game, Rehearsal, content::Content};
use matchy_sprites::{
    flatten_branches,
    plane::{Placement, Point},
};
use std::path::{Path, PathBuf};

const COLUMNS: u32 = 6;
const ROWS: u32 = 3;
/// A frame's side, and where the cat's feet are in it, in design pixels.
const SIDE: u32 = 290;
const FEET: Point = Point::new(130.0, 245.0);
/// Each frame's foot shows the time: in plum before the completion point, and in pink from there.
const CLOCK: [Rgb<u8>; 2] = [Rgb([67, 40, 58]), Rgb([255, 111, 168])];

/// A room, loaded to draw its cat.
pub struct Studio {
    scene: Scene,
    content: Content,
    painter: Painter,
}

impl Studio {
    /// Opens a room of the project at `root`, or its first.
    pub fn open(root: &Path, room: Option<PathBuf>) -> Result<Self, Fault> {
        let (_engine, loader) = headless_engine(root, Game::default())?;
        let (scene, content) = block_on(loader.load_room(room))?;
        Ok(Self { painter: Painter::new(root, &content.atlas)?, scene, content })
    }

    pub fn clips(&self) -> Vec<String> {
        Rehearsal::clips(&self.scene.graph)
    }

    /// Evenly spaced frames from the clip's start to its end, read like a page.
    pub fn strip(&mut self, clip: &str) -> Result<RgbImage, Fault> {
        let Some(mut rehearsal) = Rehearsal::start(&mut self.scene.graph, &self.content, clip)
        else {
            let cause = format!("the cat has no clip {clip:?}. It has {}", self.clips().join(", "));
            return Err(Fault::new(&self.content.room_file, cause));
        };
        let (graph, last) = (&mut self.scene.graph, COLUMNS * ROWS - 1);
        let seat = Placement::of(graph, rehearsal.cast[0]);
        let view =
            Placement::scale_and_shift(1.0 / seat.zoom(), FEET - seat.origin() / seat.zoom());
        let mut strip = RgbImage::new(COLUMNS * SIDE, ROWS * SIDE);
        for index in 0..=last {
            rehearsal.pose(graph, rehearsal.seconds / last as f32);
            let quads = flatten_branches(graph, &self.content.atlas, &rehearsal.cast);
            let mut frame = RgbImage::from_pixel(SIDE - 1, SIDE - 1, PAPER);
            self.painter.paint(&mut frame, &quads, view);
            let seconds = rehearsal.seconds * index as f32 / last as f32;
            let colour = CLOCK[usize::from(rehearsal.marker_after.is_some_and(|it| seconds >= it))];
            let clock = RgbImage::from_pixel(SIDE * index / last, 4, colour);
            imageops::replace(&mut frame, &clock, 0, (SIDE - 5).into());
            let [x, y] = [index % COLUMNS, index / COLUMNS].map(|place| (place * SIDE).into());
            imageops::replace(&mut strip, &frame, x, y);
        }
        rehearsal.finish(graph);
        Ok(strip)
    }
}
