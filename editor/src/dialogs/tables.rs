//! The window of the tables' forms. Each change is saved at once, and is one undo step.

use super::{Dialog, Progress};
use crate::{
    board_brush::painted,
    open_room::{self, FieldChange},
    project,
    widgets::{self, Page, Widget},
};
use fyrox::{
    core::log::Log,
    gui::{
        BuildContext, Orientation, Thickness, message::UiMessage, window::WindowAlignment,
        wrap_panel::WrapPanelBuilder,
    },
};
use fyroxed_base::{
    Editor,
    command::{CommandContext, CommandTrait},
};
use matchy_cat::scripts::Board;
use room_tools::forms::{Control, Edit, Form, Look, Revision, Row, Subject};
use strum::VariantArray;

const SIZE: [f32; 2] = [760.0, 560.0];
const INDENT: f32 = 18.0;
const ENTRY_BUTTONS: [(&str, Edit); 4] = [
    ("Copy", Edit::Copy),
    ("Delete", Edit::Delete),
    ("Earlier", Edit::Earlier),
    ("Later", Edit::Later),
];

#[derive(Debug)]
struct Revise(Revision);

impl CommandTrait for Revise {
    /// It leaves nothing in the scene to be saved.
    fn is_significant(&self) -> bool {
        false
    }

    fn name(&mut self, _context: &dyn CommandContext) -> String {
        "Change Table".into()
    }

    fn execute(&mut self, _context: &mut dyn CommandContext) {
        Log::verify(self.0.make().map_err(|fault| fault.to_string()));
    }

    fn revert(&mut self, _context: &mut dyn CommandContext) {
        Log::verify(self.0.take_back().map_err(|fault| fault.to_string()));
    }
}

/// Uses a form's control as one undo step.
pub fn revise(
    editor: &Editor,
    form: &mut Form,
    edit: &Edit,
    input: &str,
) -> Result<Progress, String> {
    let revision = form.apply(edit, input)?;
    if revision.is_empty() {
        return Ok(Progress::Open);
    }
    editor.message_sender.do_command(Revise(revision));
    Ok(Progress::Changed(form.subject()))
}

struct Tables {
    window: Widget,
    page: Page,
    form: Form,
    subjects: Widget,
    entries: Widget,
    /// With what each does, and a list's options.
    controls: Vec<(Widget, Edit, Vec<String>)>,
}

pub fn tables(editor: &mut Editor) -> Result<Box<dyn Dialog>, String> {
    let form = Form::open(project(), Subject::Generators).map_err(|fault| fault.to_string())?;
    let ui = editor.engine.user_interfaces.first_mut();
    let page = Page::new(&mut ui.build_ctx());
    let window =
        widgets::open_window(ui, "Tables", SIZE, vec![page.holder], WindowAlignment::Center);
    let [subjects, entries] = [Widget::NONE; 2];
    let mut tables = Tables { window, page, form, subjects, entries, controls: Vec::new() };
    tables.show(editor);
    Ok(Box::new(tables))
}

fn board_of_open_room(editor: &Editor) -> Option<String> {
    let graph = open_room::graph(editor)?;
    Some(painted(graph, *open_room::all::<Board>(graph).first()?)?.1.to_rows().join(","))
}

/// The painting has gone to the day, so the room gets back the board that it was saved with.
fn restore_board(editor: &Editor) -> Option<()> {
    let layout = |graph| {
        let board = *open_room::all::<Board>(graph).first()?;
        Some((board, open_room::get::<Board, String>(graph, board, "layout")?))
    };
    let saved = room_tools::saved_scene(project(), &open_room::file(editor)).ok()?;
    let ((_, saved), (board, painted)) =
        layout(&saved.graph).zip(layout(open_room::graph(editor)?))?;
    let change = (saved != painted)
        .then(|| FieldChange::new::<Board>("Restore Board", board, "layout", saved))?;
    editor.message_sender.do_command(change);
    Some(())
}

impl Tables {
    fn build(
        &mut self,
        context: &mut BuildContext,
        Control { look, text, edit, .. }: Control,
    ) -> Widget {
        let (mut options, wide) = (Vec::new(), 24.0 + 7.0 * text.chars().count() as f32);
        let widget = match look {
            Look::Number => widgets::field(context, &text, 52.0),
            Look::Text => widgets::field(context, &text, wide.max(150.0)),
            Look::BoardRow => widgets::field(context, &text, 220.0),
            Look::Sentence => widgets::field(context, &text, 540.0),
            Look::Button => widgets::small_button(context, &text),
            Look::List(names) => {
                options = names;
                let place = options.iter().position(|it| *it == text).unwrap_or_else(|| {
                    options.insert(0, text);
                    0
                });
                widgets::list(context, &options, place, wide.max(56.0) + 24.0)
            }
            _ => widgets::label(context, &text, wide - 18.0),
        };
        self.controls.extend(edit.map(|edit| (widget, edit, options)));
        widget
    }

    fn build_row(
        &mut self,
        context: &mut BuildContext,
        Row { depth, controls, .. }: Row,
    ) -> Widget {
        let mut cells = Vec::new();
        for (place, control) in controls.into_iter().enumerate() {
            cells.push(match control.look {
                // So that the fields line up.
                Look::Label if place == 0 => widgets::label(context, &control.text, 110.0),
                _ => self.build(context, control),
            });
        }
        let indent = INDENT * depth as f32;
        let row = widgets::spaced()
            .with_margin(Thickness::left(indent))
            .with_width(SIZE[0] - 36.0 - indent);
        WrapPanelBuilder::new(row.with_children(cells))
            .with_orientation(Orientation::Horizontal)
            .build(context)
            .to_base()
    }

    fn show(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        let (context, subject) = (&mut ui.build_ctx(), self.form.subject());
        let subjects = Vec::from_iter(Subject::VARIANTS.iter().map(Subject::to_string));
        let place = Subject::VARIANTS.iter().position(|&it| it == subject).unwrap_or(0);
        self.subjects = widgets::list(context, &subjects, place, 120.0);
        self.entries = widgets::list(context, &self.form.labels(), self.form.chosen, 240.0);
        let board = (subject == Subject::LevelDays).then_some(("Take Board", Edit::SetBoard));
        let buttons = ENTRY_BUTTONS.into_iter().chain(board);
        self.controls = buttons
            .map(|(words, edit)| (widgets::small_button(context, words), edit, Vec::new()))
            .collect();
        let head =
            [self.subjects, self.entries].into_iter().chain(self.controls.iter().map(|it| it.0));
        let mut rows = vec![widgets::stack(context, Orientation::Horizontal, head.collect())];
        rows.push(widgets::text(
            context,
            "Each change is saved at once, and Ctrl+Z takes it back.",
        ));
        rows.extend(self.form.rows().into_iter().map(|row| self.build_row(context, row)));
        self.page.replace(ui, rows);
    }

    /// The edit that a message asks for, with what was typed or picked.
    fn request(&self, message: &UiMessage) -> Option<(Edit, String)> {
        let (widget, edit, options) =
            self.controls.iter().find(|it| it.0 == message.destination())?;
        let picked = || options.get(widgets::picked(message)?.1).cloned();
        let click = widgets::is_click_on(message, *widget).then(String::new);
        Some((edit.clone(), click.or_else(picked).or_else(|| widgets::typed(message))?))
    }
}

impl Dialog for Tables {
    fn window(&self) -> Widget {
        self.window
    }

    fn on_ui_message(
        &mut self,
        message: &UiMessage,
        editor: &mut Editor,
    ) -> Result<Progress, String> {
        match widgets::picked(message) {
            Some((list, place)) if list == self.subjects => {
                let form = Form::open(project(), Subject::VARIANTS[place]);
                let outcome = form.map(|form| self.form = form).map_err(|fault| fault.to_string());
                self.show(editor);
                return outcome.map(|()| Progress::Open);
            }
            Some((list, place)) if list == self.entries => {
                self.form.chosen = place;
                self.show(editor);
            }
            _ => {}
        }
        let Some((edit, mut input)) = self.request(message) else { return Ok(Progress::Open) };
        if edit == Edit::SetBoard {
            input = board_of_open_room(editor).ok_or("Open a room, and paint its board first.")?;
        }
        let labels = self.form.labels();
        let outcome = revise(editor, &mut self.form, &edit, &input);
        if edit == Edit::SetBoard && outcome.is_ok() {
            restore_board(editor);
        }
        // A page that is built again loses the focus, and a click that is under way.
        if outcome.is_err()
            || !matches!(edit, Edit::Set(_) | Edit::Say(1.., _))
            || labels != self.form.labels()
        {
            self.show(editor);
        }
        outcome
    }

    fn refresh(&mut self, editor: &mut Editor) -> Result<Progress, String> {
        if !self.form.is_stale() {
            return Ok(Progress::Open);
        }
        self.form.reopen().map_err(|fault| fault.to_string())?;
        self.show(editor);
        Ok(Progress::Changed(self.form.subject()))
    }
}
