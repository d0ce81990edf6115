//! Edits what each generator costs.

use super::{Dialog, Progress};
use crate::{
    project,
    widgets::{self, Widget},
};
use fyrox::gui::{
    Orientation,
    message::UiMessage,
    numeric::{NumericUpDownBuilder, NumericUpDownMessage},
    window::WindowAlignment,
};
use fyroxed_base::Editor;
use matchy_cat::content::GENERATORS;
use matchy_rules::{Colour, ColourAmount, Generator};
use room_tools::tables;

const COLUMN: f32 = 110.0;

struct GeneratorCosts {
    window: Widget,
    save: Widget,
    generators: Vec<Generator>,
    fields: Vec<(Widget, usize, Colour)>,
}

pub fn generator_costs(editor: &mut Editor) -> Result<Box<dyn Dialog>, String> {
    let generators: Vec<Generator> =
        tables::read(project(), GENERATORS).map_err(|fault| fault.to_string())?;
    let ui = editor.engine.user_interfaces.first_mut();
    let context = &mut ui.build_ctx();
    let (mut rows, mut fields) = (Vec::new(), Vec::new());
    let heads = std::iter::once("Tiles (0 for none)".to_owned())
        .chain(Colour::all().map(|it| it.to_string()));
    let heads = heads.map(|head| widgets::label(context, &head, COLUMN)).collect();
    rows.push(widgets::stack(context, Orientation::Horizontal, heads));
    for (index, generator) in generators.iter().enumerate() {
        let mut cells = vec![widgets::label(context, &generator.id, COLUMN)];
        for colour in Colour::all() {
            let cost = generator.costs.get(&colour).map_or(0, |cost| cost.0);
            let field =
                NumericUpDownBuilder::new(widgets::spaced().with_width(COLUMN).with_height(24.0));
            let field = field
                .with_min_value(0)
                .with_max_value(999)
                .with_step(1)
                .with_value(cost)
                .build(context)
                .to_base();
            cells.push(field);
            fields.push((field, index, colour));
        }
        rows.push(widgets::stack(context, Orientation::Horizontal, cells));
    }
    let save = widgets::button(context, "Save");
    rows.push(save);
    let window =
        widgets::open_window(ui, "Generator Costs", [840.0, 290.0], rows, WindowAlignment::Center);
    Ok(Box::new(GeneratorCosts { window, save, generators, fields }))
}

impl Dialog for GeneratorCosts {
    fn window(&self) -> Widget {
        self.window
    }

    fn on_ui_message(
        &mut self,
        message: &UiMessage,
        _editor: &mut Editor,
    ) -> Result<Progress, String> {
        for &(field, index, colour) in &self.fields {
            if let Some(&NumericUpDownMessage::Value(cost)) = message.data_from(field) {
                let costs = &mut self.generators[index].costs;
                costs.insert(colour, ColourAmount(cost));
                costs.retain(|_, cost| cost.0 > 0);
            }
        }
        if !widgets::is_click_on(message, self.save) {
            return Ok(Progress::Open);
        }
        for generator in &self.generators {
            tables::set_costs(project(), &generator.id, &generator.costs)
                .map_err(|fault| fault.to_string())?;
        }
        Ok(Progress::Done)
    }
}
