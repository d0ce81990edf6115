//! The "Matchy Cat" menu.

use crate::{
    additions::{self, cafe, room, toast},
    dialogs::{self, Dialog, Progress},
    jobs::{self, Answer},
    open_room,
    report::Report,
    viewport::Viewport,
    widgets::{self, Widget},
};
use fyrox::{
    core::uuid::Uuid,
    engine::ApplicationLoopController,
    graph::SceneGraph,
    gui::{
        menu::{MenuItemMessage, MenuItemPlacement},
        message::UiMessage,
        widget::WidgetMessage,
    },
};
use fyroxed_base::{
    Editor,
    menu::{create_menu_item, create_root_menu_item},
    message::Message,
    plugin::EditorPlugin,
};
use room_tools::forms::Subject;
use std::{
    path::{Path, PathBuf},
    thread::{self, JoinHandle},
};
use strum::VariantArray;
use strum_macros::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "title_case")]
enum Item {
    NewRoom,
    AddPicture,
    AddStation,
    AddDropArea,
    AddCatAnchor,
    AddAnchor,
    AddSeat,
    AddMeter,
    AddDoor,
    Sprites,
    PaintBoard,
    SwitchOrientation,
    #[strum(serialize = "Stage of the Game")]
    GameStage,
    CheckRoom,
    Simulate,
    Tables,
    Reaction,
    GeneratorCosts,
    RoomOrder,
    #[strum(serialize = "Export for Web")]
    Export,
}

struct Job {
    item: Item,
    scene: Uuid,
    /// Whether the artist asked for it. If not, it speaks only of faults.
    asked: bool,
    thread: JoinHandle<Answer>,
}

#[derive(Default)]
pub struct RoomMenu {
    items: Vec<(Widget, Item)>,
    report: Report,
    dialog: Option<(Item, Box<dyn Dialog>)>,
    jobs: Vec<Job>,
    /// Scenes that were opened or saved in this update.
    to_check: Vec<PathBuf>,
    /// They are checked once no other job is under way.
    changed_tables: Option<Subject>,
}

impl RoomMenu {
    fn choose(&mut self, item: Item, editor: &mut Editor) -> Result<(), String> {
        let is_cafe = open_room::graph(editor).is_some_and(open_room::is_cafe);
        let is_toast = open_room::graph(editor).is_some_and(open_room::is_toast);
        match item {
            Item::AddDropArea if is_toast => toast::add_drop_area(editor)?,
            Item::AddAnchor if is_toast => toast::add_anchor(editor)?,
            Item::AddStation | Item::AddCatAnchor | Item::AddMeter | Item::Simulate if is_toast => {
                return Err(
                    "That is not for the toast's corner, which has one of each station and meter."
                        .into(),
                );
            }
            Item::AddStation if is_cafe => cafe::add_station(editor)?,
            Item::AddStation => room::add_station(editor)?,
            Item::AddDropArea if is_cafe => cafe::add_drop_area(editor)?,
            Item::AddDropArea => room::add_drop_area(editor)?,
            Item::AddCatAnchor if is_cafe => {
                return Err("In a café, move the node CafeCat, or the Lap of a seat.".into());
            }
            Item::AddCatAnchor => room::add_anchor(editor)?,
            Item::AddAnchor => cafe::add_anchor(editor)?,
            Item::AddSeat => cafe::add_seat(editor)?,
            Item::AddMeter if is_cafe => cafe::add_meter(editor)?,
            Item::AddMeter => room::add_meter(editor)?,
            Item::AddPicture => additions::add_picture(editor)?,
            Item::AddDoor => additions::add_door(editor)?,
            Item::SwitchOrientation => editor.plugins.get_mut::<Viewport>().switch_orientation(),
            Item::CheckRoom => self.examine(item, editor, jobs::check)?,
            Item::Simulate if is_cafe => {
                return Err(
                    "Simulate is for the cat's rooms. Here, Check Room has a bot play the story."
                        .into(),
                );
            }
            Item::Simulate => self.examine(item, editor, jobs::simulate)?,
            Item::NewRoom => self.open(item, editor, dialogs::new_room)?,
            Item::GeneratorCosts => self.open(item, editor, dialogs::generator_costs)?,
            Item::PaintBoard => self.open(item, editor, dialogs::paint_board)?,
            Item::GameStage => self.open(item, editor, dialogs::game_stage)?,
            Item::Sprites => self.open(item, editor, dialogs::sprites)?,
            Item::Tables => self.open(item, editor, dialogs::tables)?,
            Item::Reaction => self.open(item, editor, dialogs::reaction)?,
            Item::RoomOrder => self.open(item, editor, dialogs::room_order)?,
            Item::Export if self.jobs.iter().any(|job| job.item == item) => {
                return Err("An export is under way.".into());
            }
            Item::Export if editor.scenes.unsaved_scene_count() > 0 => {
                return Err("Save your changes first: the export reads the files.".into());
            }
            Item::Export => {
                self.report.say(
                    editor,
                    item.into(),
                    "Exporting. The first time compiles the game, which takes minutes.",
                );
                self.jobs.push(Job {
                    item,
                    scene: Uuid::nil(),
                    asked: true,
                    thread: thread::spawn(jobs::export),
                });
            }
        }
        Ok(())
    }

    fn examine(
        &mut self,
        item: Item,
        editor: &mut Editor,
        work: fn(&Path, Option<Vec<u8>>) -> Answer,
    ) -> Result<(), String> {
        let bytes = open_room::graph(editor)
            .is_some()
            .then(|| open_room::bytes(editor))
            .flatten()
            .ok_or("Open a room first.")?;
        let (scene, path) = (editor.scenes.current_scene_entry_ref().id, open_room::file(editor));
        self.jobs.push(Job {
            item,
            scene,
            asked: true,
            thread: thread::spawn(move || work(&path, Some(bytes))),
        });
        Ok(())
    }

    fn open(
        &mut self,
        item: Item,
        editor: &mut Editor,
        build: fn(&mut Editor) -> Result<Box<dyn Dialog>, String>,
    ) -> Result<(), String> {
        self.close_dialog(editor);
        self.dialog = Some((item, build(editor)?));
        Ok(())
    }

    fn ask_dialog(
        &mut self,
        editor: &mut Editor,
        ask: impl FnOnce(&mut dyn Dialog, &mut Editor) -> Result<Progress, String>,
    ) {
        // The artist may have closed its window.
        self.dialog
            .take_if(|it| !editor.engine.user_interfaces.first().is_valid_handle(it.1.window()));
        let Some((item, dialog)) = &mut self.dialog else { return };
        match (*item, ask(&mut **dialog, editor)) {
            (_, Ok(Progress::Open)) => {}
            (_, Ok(Progress::Changed(subject))) => self.changed_tables = Some(subject),
            (_, Ok(Progress::Done)) => self.close_dialog(editor),
            (item, Err(problem)) => self.report.say(editor, item.into(), problem),
        }
    }

    fn close_dialog(&mut self, editor: &Editor) {
        if let Some((_, dialog)) = self.dialog.take() {
            widgets::close(editor.engine.user_interfaces.first(), dialog.window());
        }
    }

    /// Checks the file itself, which alone can show a script that the editor dropped as it loaded.
    fn check_file(&mut self, path: PathBuf, editor: &Editor) {
        let is_room = open_room::graph(editor).is_some_and(open_room::is_place);
        let entry = editor.scenes.current_scene_entry_ref();
        if (is_room || path.starts_with(dialogs::ROOM_FOLDER)) && entry.path.as_ref() == Some(&path)
        {
            let thread = thread::spawn(move || jobs::check(&path, None));
            self.jobs.push(Job { item: Item::CheckRoom, scene: entry.id, asked: false, thread });
        }
    }

    fn finish(&mut self, job: Job, editor: &mut Editor) {
        match job.thread.join() {
            Ok(answer) if job.asked || !answer.faults.is_empty() => {
                self.report.show(editor, job.item.into(), &answer.lines, &answer.faults, job.scene);
            }
            Ok(_) => {
                fyrox::core::log::Log::info("Check Room: No faults.");
                self.report.close(editor);
            }
            Err(_) => self.report.say(
                editor,
                job.item.into(),
                "It stopped with an error. The terminal has the details.",
            ),
        }
    }
}

impl EditorPlugin for RoomMenu {
    fn on_start(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        let context = &mut ui.build_ctx();
        let items: Vec<_> = Item::VARIANTS
            .iter()
            .map(|&item| create_menu_item(item.into(), Uuid::new_v4(), Vec::new(), context))
            .collect();
        self.items =
            items.iter().map(|item| item.to_base()).zip(Item::VARIANTS.iter().copied()).collect();
        let menu = create_root_menu_item("Matchy Cat", Uuid::new_v4(), items, context);
        // The menu bar cannot be added to, but the panel that holds its items can.
        *ui[menu].placement = MenuItemPlacement::Bottom;
        ui.send(
            menu,
            WidgetMessage::LinkWith(ui.node(editor.menu.help_menu.menu.to_base()).parent()),
        );
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.report.on_ui_message(message, editor);
        self.ask_dialog(editor, |dialog, editor| dialog.on_ui_message(message, editor));
        let clicked = self.items.iter().find(|(widget, _)| message.destination() == *widget);
        if let (Some(MenuItemMessage::Click), Some(&(_, item))) = (message.data(), clicked)
            && let Err(problem) = self.choose(item, editor)
        {
            self.report.say(editor, item.into(), problem);
        }
    }

    fn on_message(&mut self, message: &Message, _editor: &mut Editor) {
        if let Message::SaveScene { path, .. } | Message::AddScene { path, .. } = message {
            self.to_check.extend(fyrox::core::make_relative_path(path));
        }
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        self.ask_dialog(editor, |dialog, editor| dialog.refresh(editor));
    }

    fn on_post_update(&mut self, editor: &mut Editor, _controller: ApplicationLoopController) {
        for path in std::mem::take(&mut self.to_check) {
            self.check_file(path, editor);
        }
        for job in self.jobs.extract_if(.., |job| job.thread.is_finished()).collect::<Vec<_>>() {
            self.finish(job, editor);
        }
        if let Some(subject) = self.changed_tables.take_if(|_| self.jobs.is_empty()) {
            let thread = thread::spawn(move || jobs::check_tables(subject));
            self.jobs.push(Job { item: Item::CheckRoom, scene: Uuid::nil(), asked: false, thread });
        }
        self.report.follow_the_tabs(editor);
    }

    /// Keeps an idle editor awake, so that it sees a job end.
    fn is_in_preview_mode(&self, _editor: &Editor) -> bool {
        !self.jobs.is_empty()
    }
}
