//! A host of its own, which loads the rooms itself and plays by pointer.

use anyhow::{Context, Result, ensure};
use fyrox::{
    core::{algebra::Vector2, futures::executor::block_on, pool::Handle},
    engine::{ApplicationLoopController, Engine},
    scene::Scene,
};
use matchy_cat::{
    Fault, Game, Host, Insets, Launch, PointerAction, PointerId, View,
    content::Loader,
    snapshot::{CssRect, Snapshot},
};
use matchy_rules::{Board, Cell, Phase};
use std::{cell::RefCell, path::Path, rc::Rc};

/// What is left of a few turns of play.
pub struct Visit {
    pub save: String,
    pub recording: String,
    pub snapshot: serde_json::Value,
}

#[derive(Clone, Default)]
struct Drawer(Rc<RefCell<(Option<String>, Option<Fault>)>>);

impl Host for Drawer {
    fn read_save(&self) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.borrow().0.clone().map(String::into_bytes))
    }

    fn write_save(&mut self, text: &str) -> Result<(), String> {
        self.0.borrow_mut().0 = Some(text.into());
        Ok(())
    }

    fn set_save_aside(&mut self) -> Result<(), String> {
        self.show_fault(&Fault::new("the save", "it could not be read"));
        Ok(())
    }

    fn show_fault(&mut self, fault: &Fault) {
        self.0.borrow_mut().1 = Some(fault.clone());
    }
}

struct Player {
    engine: Engine,
    loader: Loader,
    scene: Option<Handle<Scene>>,
}

impl Player {
    fn game(&mut self) -> Result<&mut Game> {
        self.engine.plugins_mut()[0].cast_mut().context("there is no game")
    }

    fn step(&mut self) -> Result<Option<Snapshot>> {
        self.game()?.catch_up();
        if let Some(room) = self.game()?.wanted_room() {
            let (scene, content) = block_on(self.loader.clone().load(room))?;
            let scene = self.engine.scenes.add(scene);
            self.scene.replace(scene).into_iter().for_each(|old| self.engine.scenes.remove(old));
            self.game()?.open(scene, content);
            self.engine.register_scripted_scene(scene);
        }
        if self.game()?.asks_for_menus() {
            let menus = block_on(self.loader.clone().load_menus());
            self.game()?.add_menus(menus);
        }
        let controller = ApplicationLoopController::Headless { running: &true.into() };
        self.engine.update(1.0 / 60.0, controller, &mut 0.0, Default::default());
        Ok(self.engine.plugins()[0].cast::<Game>().and_then(|it| it.snapshot(&self.engine.scenes)))
    }

    /// Half a second after it has control.
    fn settle(&mut self) -> Result<Snapshot> {
        let mut calm = 0;
        for _ in 0..3000 {
            let now =
                self.step()?.filter(|it| matches!(it.phase, Phase::Deciding | Phase::Complete));
            calm = if now.is_some() { calm + 1 } else { 0 };
            if let Some(now) = now.filter(|_| calm == 30) {
                return Ok(now);
            }
        }
        anyhow::bail!("the game never gave control back")
    }

    fn drag(&mut self, from: Vector2<f32>, to: Vector2<f32>) -> Result<()> {
        use PointerAction::{Move, Press, Release};
        for (action, share) in [(Press, 0.0), (Move, 0.5), (Move, 1.0), (Release, 1.0)] {
            self.game()?.point(PointerId::Finger(1), action, from.lerp(&to, share));
            self.step()?;
        }
        Ok(())
    }

    fn decide(&mut self, now: &Snapshot) -> Result<()> {
        let centre =
            |[x, y, width, height]: CssRect| Vector2::new(x + width / 2.0, y + height / 2.0);
        let card = now.generators.iter().find(|card| card.enabled).map(|card| card.rect);
        if let Some(button) = now.controls.get("Go").copied().or(now.again_rect) {
            self.drag(centre(button), centre(button))
        } else if now.station.enabled {
            self.drag(centre(now.cat_rect), centre(now.station.drop_rect))
        } else if let Some(card) = card {
            self.drag(centre(card), centre(card))
        } else {
            let board = Board::parse(now.board.iter().map(String::as_str))?;
            let swap = board.moves().last().context("there is no move")?;
            let [x, y, width, _] = now.board_rect;
            let side = width / board.size().columns() as f32;
            let at = |Cell { row, column }| {
                centre([x + side * column as f32, y + side * row as f32, side, side])
            };
            self.drag(at(swap.from), at(swap.to))
        }
    }
}

/// Plays the project at `root` with a save, for so many decisions.
pub fn visit(root: &Path, save: Option<String>, decisions: usize) -> Result<Visit> {
    let host = Drawer(Rc::new(RefCell::new((save, None))));
    let launch = Launch { room: None, seed: 7, board: None, inspect: true };
    let (engine, loader) = room_tools::headless_engine(root, Game::new(host.clone(), launch))?;
    let mut player = Player { engine, loader, scene: None };
    let insets = Insets { left: 0.0, top: 0.0, right: 0.0, bottom: 0.0 };
    player.game()?.set_view(View::new(Vector2::new(360.0, 640.0), 1.0).within(insets));
    for _ in 0..decisions {
        let now = player.settle()?;
        player.decide(&now)?;
    }
    let snapshot = serde_json::to_value(player.settle()?)?;
    let game = player.engine.plugins()[0].cast::<Game>();
    let recording = game.and_then(|game| game.recording(&player.engine.scenes));
    let recording = recording.context("there is no recording")?.to_text()?;
    let (save, fault) = host.0.take();
    ensure!(fault.is_none(), "{fault:?}");
    Ok(Visit { save: save.context("nothing was saved")?, recording, snapshot })
}
