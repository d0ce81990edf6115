//! The few widgets that the tools' windows are made of.

use fyrox::{
    core::pool::Handle,
    gui::{
        BuildContext, Orientation, Thickness, UiNode, UserInterface, VerticalAlignment,
        button::{ButtonBuilder, ButtonMessage},
        formatted_text::WrapMode,
        message::UiMessage,
        scroll_viewer::ScrollViewerBuilder,
        stack_panel::StackPanelBuilder,
        text::TextBuilder,
        widget::WidgetBuilder,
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

pub fn close(ui: &UserInterface, window: Widget) {
    if fyrox::graph::SceneGraph::is_valid_handle(ui, window) {
        ui.send(window, WindowMessage::Close);
    }
}
