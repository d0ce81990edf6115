//! The few widgets that the tools' windows are made of.

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{
        BuildContext, HorizontalAlignment, Orientation, Thickness, UiNode, UserInterface,
        VerticalAlignment,
        button::{ButtonBuilder, ButtonMessage},
        dropdown_list::{DropdownListBuilder, DropdownListMessage},
        formatted_text::WrapMode,
        message::{MessageDirection, UiMessage},
        scroll_viewer::ScrollViewerBuilder,
        stack_panel::StackPanelBuilder,
        text::{TextBuilder, TextMessage},
        text_box::{TextBoxBuilder, TextCommitMode},
        utils::make_dropdown_list_option,
        widget::{WidgetBuilder, WidgetMessage},
        window::{WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    },
};

pub type Widget = Handle<UiNode>;

pub fn spaced() -> WidgetBuilder {
    WidgetBuilder::new().with_margin(Thickness::uniform(3.0))
}

pub fn text(context: &mut BuildContext, words: &str) -> Widget {
    TextBuilder::new(spaced()).with_text(words).with_wrap(WrapMode::Word).build(context).to_base()
}

pub fn label(context: &mut BuildContext, words: &str, width: f32) -> Widget {
    let builder = TextBuilder::new(spaced().with_width(width));
    builder
        .with_text(words)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(context)
        .to_base()
}

pub fn button(context: &mut BuildContext, words: &str) -> Widget {
    ButtonBuilder::new(spaced().with_width(110.0).with_height(26.0))
        .with_text(words)
        .build(context)
        .to_base()
}

/// As wide as its words.
pub fn small_button(context: &mut BuildContext, words: &str) -> Widget {
    let size = spaced().with_width(14.0 + 7.0 * words.len() as f32).with_height(22.0);
    ButtonBuilder::new(size).with_text(words).build(context).to_base()
}

pub fn field(context: &mut BuildContext, text: &str, width: f32) -> Widget {
    TextBoxBuilder::new(spaced().with_width(width).with_height(22.0))
        .with_text(text)
        .with_text_commit_mode(TextCommitMode::Changed)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(context)
        .to_base()
}

/// What has been typed into a field, once it is entered or left.
pub fn typed(message: &UiMessage) -> Option<String> {
    match (message.data(), message.direction()) {
        (Some(TextMessage::Text(text)), MessageDirection::FromWidget) => Some(text.clone()),
        _ => None,
    }
}

pub fn list(context: &mut BuildContext, options: &[String], chosen: usize, width: f32) -> Widget {
    let items = options.iter().map(|it| make_dropdown_list_option(context, it)).collect();
    DropdownListBuilder::new(spaced().with_width(width).with_height(25.0))
        .with_items(items)
        .with_opt_selected((chosen < options.len()).then_some(chosen))
        .with_close_on_selection(true)
        .build(context)
        .to_base()
}

/// A list, and the place of the option that has been picked from it.
pub fn picked(message: &UiMessage) -> Option<(Widget, usize)> {
    match (message.data(), message.direction()) {
        (Some(&DropdownListMessage::Selection(Some(place))), MessageDirection::FromWidget) => {
            Some((message.destination(), place))
        }
        _ => None,
    }
}

pub fn stack(
    context: &mut BuildContext,
    orientation: Orientation,
    children: Vec<Widget>,
) -> Widget {
    StackPanelBuilder::new(WidgetBuilder::new().with_children(children))
        .with_orientation(orientation)
        .build(context)
        .to_base()
}

pub fn is_click_on(message: &UiMessage, button: Widget) -> bool {
    matches!(message.data(), Some(ButtonMessage::Click)) && message.destination() == button
}

/// Opens a window of rows, which is removed when it is closed.
pub fn open_window(
    ui: &mut UserInterface,
    title: &str,
    [width, height]: [f32; 2],
    rows: Vec<Widget>,
    alignment: WindowAlignment,
) -> Widget {
    let context = &mut ui.build_ctx();
    let rows = stack(context, Orientation::Vertical, rows);
    let window = WindowBuilder::new(WidgetBuilder::new().with_width(width).with_height(height))
        .with_title(WindowTitle::text(title))
        .with_content(ScrollViewerBuilder::new(spaced()).with_content(rows).build(context))
        .with_remove_on_close(true)
        .can_minimize(false)
        .open(false)
        .build(context);
    ui.send(window, WindowMessage::Open { alignment, modal: false, focus_content: false });
    window.to_base()
}

/// At the foot of the tree of nodes, which leaves the viewport in view.
pub fn open_at_side(
    ui: &mut UserInterface,
    title: &str,
    size: [f32; 2],
    rows: Vec<Widget>,
) -> Widget {
    let corner = WindowAlignment::Relative {
        relative_to: ui.root(),
        horizontal_alignment: HorizontalAlignment::Left,
        vertical_alignment: VerticalAlignment::Bottom,
        margin: Thickness::uniform(8.0),
    };
    open_window(ui, title, size, rows, corner)
}

pub fn close(ui: &UserInterface, window: Widget) {
    if fyrox::graph::SceneGraph::is_valid_handle(ui, window) {
        ui.send(window, WindowMessage::Close);
    }
}

/// A part of a window whose rows are all replaced at once.
pub struct Page {
    pub holder: Widget,
    rows: Widget,
}

impl Page {
    pub fn new(context: &mut BuildContext) -> Self {
        Self { holder: stack(context, Orientation::Vertical, Vec::new()), rows: Widget::NONE }
    }

    pub fn replace(&mut self, ui: &mut UserInterface, rows: Vec<Widget>) {
        if ui.is_valid_handle(self.rows) {
            ui.send(self.rows, WidgetMessage::Remove);
        }
        self.rows = stack(&mut ui.build_ctx(), Orientation::Vertical, rows);
        ui.send(self.rows, WidgetMessage::LinkWith(self.holder));
    }
}
