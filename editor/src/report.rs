//! The window in which the tools answer. A click on a finding selects its node.

use crate::widgets::{self, Widget};
use fyrox::{
    core::{log::Log, pool::Handle, uuid::Uuid},
    gui::{
        HorizontalAlignment, Thickness, VerticalAlignment, button::ButtonBuilder,
        message::UiMessage, messagebox::MessageBoxMessage, window::WindowAlignment,
    },
    scene::node::Node,
};
use fyroxed_base::{Editor, message::Message};
use matchy_cat::Fault;

/// Tells the artist of something in a box that they must close, and in the log.
pub fn warn(editor: &Editor, title: &str, text: &str) {
    Log::warn(format!("{title}: {text}"));
    let message = MessageBoxMessage::Open { title: Some(title.into()), text: Some(text.into()) };
    editor.engine.user_interfaces.first().send(editor.validation_message_box, message);
}

#[derive(Default)]
pub struct Report {
    window: Widget,
    findings: Vec<(Widget, Handle<Node>)>,
    /// The open scene that the findings are about.
    scene: Uuid,
}

impl Report {
    /// Replaces what the window shows. It goes to the log too, where it outlasts the window.
    pub fn show(
        &mut self,
        editor: &mut Editor,
        title: &str,
        lines: &[String],
        faults: &[Fault],
        scene: Uuid,
    ) {
        lines.iter().for_each(|line| Log::info(format!("{title}: {line}")));
        faults.iter().for_each(|fault| Log::warn(format!("{title}: {fault}")));
        self.close(editor);
        let ui = editor.engine.user_interfaces.first_mut();
        let context = &mut ui.build_ctx();
        let mut rows: Vec<_> = lines.iter().map(|line| widgets::text(context, line)).collect();
        for fault in faults {
            let place = fault.place.as_ref();
            let heading = match place.filter(|_| fault.node.is_some()) {
                Some(node) => node.clone(),
                None => {
                    place.map_or(fault.file.clone(), |place| format!("{}, {place}", fault.file))
                }
            };
            let words = widgets::text(context, &format!("{heading}\n{}", fault.cause));
            let finding =
                ButtonBuilder::new(widgets::spaced()).with_content(words).build(context).to_base();
            self.findings.push((finding, fault.node));
            rows.push(finding);
        }
        let alignment = WindowAlignment::Relative {
            relative_to: editor.scene_viewer.frame().to_base(),
            horizontal_alignment: HorizontalAlignment::Right,
            vertical_alignment: VerticalAlignment::Bottom,
            margin: Thickness::uniform(4.0),
        };
        let height = 50.0
            + 22.0
                * lines.iter().map(|line| line.lines().count() + line.len() / 200).sum::<usize>()
                    as f32
            + 70.0 * faults.len() as f32;
        (self.window, self.scene) = (
            widgets::open_window(ui, title, [440.0, height.clamp(90.0, 260.0)], rows, alignment),
            scene,
        );
    }

    pub fn say(&mut self, editor: &mut Editor, title: &str, line: impl Into<String>) {
        self.show(editor, title, &[line.into()], &[], Uuid::nil());
    }

    pub fn close(&mut self, editor: &Editor) {
        widgets::close(editor.engine.user_interfaces.first(), std::mem::take(&mut self.window));
        self.findings.clear();
    }

    /// Findings about one scene must not stand over another.
    pub fn follow_the_tabs(&mut self, editor: &Editor) {
        if !self.scene.is_nil() && self.scene != editor.scenes.current_scene_entry_ref().id {
            self.scene = Uuid::nil();
            self.close(editor);
        }
    }

    pub fn on_ui_message(&self, message: &UiMessage, editor: &Editor) {
        let clicked =
            self.findings.iter().find(|&&(finding, _)| widgets::is_click_on(message, finding));
        if let Some(&(_, node)) =
            clicked.filter(|_| editor.scenes.entry_by_scene_id(self.scene).is_some())
        {
            editor.message_sender.send(Message::SetCurrentScene(self.scene));
            editor.message_sender.send(Message::SelectObject { handle: node.into() });
        }
    }
}
