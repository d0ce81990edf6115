//! One frame of the real game, for showing an artist all that it adds to a scene.

use crate::{EventLoop, FRAME, engine_reading, shut_down};
use fyrox::scene::graph::Graph;
use matchy_cat::{Fault, Game, Host, Intent, Launch, Orientation, Start, View};
use matchy_sprites::Quad;
use std::{cell::RefCell, path::Path, rc::Rc};

/// In seconds: until the picker is up, and then until the cat has sat down and a day's note has gone.
const BEFORE_PICKER: f32 = 1.0;
const BEFORE_CALM: f32 = 7.0;

/// Which moment of the game to look at.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Moment {
    pub start: Start,
    /// Whether the player is still choosing cards, where there is a choice.
    pub is_picking: bool,
}

#[non_exhaustive]
pub struct Glimpse {
    /// All that is drawn but the words, from back to front.
    pub quads: Vec<Quad>,
    /// The scene as the game has arranged it.
    pub graph: Graph,
}

/// Keeps no save, and notes the first thing that goes wrong.
struct Onlooker(Rc<RefCell<Option<Fault>>>);

impl Host for Onlooker {
    fn read_save(&self) -> Result<Option<Vec<u8>>, String> {
        Ok(None)
    }

    fn write_save(&mut self, _text: &str) -> Result<(), String> {
        Ok(())
    }

    fn set_save_aside(&mut self) -> Result<(), String> {
        Ok(())
    }

    fn show_fault(&mut self, fault: &Fault) {
        self.0.borrow_mut().get_or_insert(fault.clone());
    }

    /// The game would carry on in another scene.
    fn warn(&mut self, cause: &str) {
        self.show_fault(&Fault::new("the scene did not load", cause));
    }
}

/// Plays a scene's file, or `bytes` in its place, in the smallest window of an orientation.
pub fn glimpse(
    root: &Path,
    (scene, bytes): (&Path, Option<Vec<u8>>),
    moment: &Moment,
    orientation: Orientation,
) -> Result<Glimpse, Fault> {
    let (fault, room) = (Rc::new(RefCell::new(None)), Some(scene.into()));
    let game = Game::new(Onlooker(fault.clone()), Launch { room, seed: 1, ..Launch::default() });
    let mut game = game.without_sound().starting_at(&moment.start, root)?;
    game.set_view(View::new(orientation.safe_frame(), 1.0));
    let (engine, loader) = engine_reading(root, game, bytes.map(|bytes| (scene.into(), bytes)))?;
    let mut game = EventLoop::start(engine);
    let wait = |game: &mut EventLoop, seconds: f32| {
        (0..(seconds / FRAME) as u32).for_each(|_| game.turn())
    };
    wait(&mut game, BEFORE_PICKER);
    let snapshot = game.game().snapshot(&game.engine.scenes);
    if !moment.is_picking && snapshot.is_some_and(|it| it.controls.contains_key("Go")) {
        game.game_mut().intend(Intent::Back);
    }
    wait(&mut game, BEFORE_CALM);
    shut_down(&loader.resources);
    fault.take().map_or(Ok(()), Err)?;
    let quads = game.game().quads(&game.engine.scenes);
    let graph = game.engine.scenes.iter_mut().next().map(|scene| std::mem::take(&mut scene.graph));
    let (quads, graph) =
        quads.zip(graph).ok_or_else(|| Fault::new(scene, "it cannot be played"))?;
    Ok(Glimpse { quads, graph })
}
