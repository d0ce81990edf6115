//! Making a drink: the order, what the chosen station offers, and the buttons.

use super::view::{View, capitalised, part, set_icon};
use crate::{
    places::cafe::messages::{Menu, Request},
    prelude::*,
    ui::{Role, Sheet, Widget},
    words::Phrase,
};
use fyrox::core::color::Color;
use matchy_cafe_rules::{Command, Prompt};

const IN_THE_CUP: Color = Color::opaque(255, 226, 130);
/// The opacity of a button that can do nothing just now.
const IDLE: f32 = 0.4;
/// What fits under the cup without its text being made smaller.
const NAME_LETTERS: usize = 42;

impl View<'_> {
    pub(super) fn fill_counter(&self, sheet: &mut Sheet) {
        let (rules, parts) = (&self.session.rules, &self.session.content.parts);
        let Prompt::Order(order) = rules.prompt() else { return };
        let bubbles = part(sheet, "Order", self.pins.order, true).unwrap_or_default();
        sheet.say(bubbles, "Asked", Phrase::Plain(order.words.clone()));
        sheet.say(bubbles, "Thought", Phrase::Plain(order.thought.clone()));
        let stations = parts.stations.iter().map(|it| (it.node, Phrase::name("station", &it.id)));
        self.write_on(sheet, "StationNames", stations.collect());
        self.write_on(
            sheet,
            "TasteNames",
            parts.tastes.iter().map(|it| (it.0, Phrase::new(it.1))).collect(),
        );

        let tray = part(sheet, "Tray", self.pins.tray, true).unwrap_or_default();
        let (cup, has_drink) = (rules.cup(), !rules.cup().parts().is_empty());
        let name = if has_drink { cup.name_within(NAME_LETTERS) } else { String::new() };
        sheet.say(tray, "Drink", capitalised(&name));
        self.fill_picks(sheet, tray);
        let buttons = [
            ("Book", Request::Open(Menu::Book, 0), true),
            ("Undo", Request::Rules(Command::Undo), rules.can_undo()),
            ("PourAway", Request::Rules(Command::PourAway), has_drink),
            ("Serve", Request::Rules(Command::Serve), has_drink),
        ];
        for (name, request, is_offered) in buttons {
            let button = sheet.find(tray, name);
            if is_offered {
                sheet.on_tap(button, name.into(), request);
            } else {
                sheet.set_opacity(button, IDLE);
            }
            if name == "Undo" {
                sheet.let_repeat(button);
            }
        }
    }

    /// Repeats a list's label on each of these nodes.
    fn write_on(&self, sheet: &mut Sheet, list: &str, labels: Vec<(Handle<Node>, Phrase)>) {
        let list = part(sheet, list, Placement::default(), true).unwrap_or_default();
        for (cell, (node, label)) in sheet.repeat(list, labels.len()).into_iter().zip(labels) {
            let on = Placement::of(self.graph, node);
            sheet.put(cell, list, on.origin(), on.zoom());
            sheet.say(cell, "Words", label);
        }
    }

    fn fill_picks(&self, sheet: &mut Sheet, tray: Widget) {
        let (session, cup) = (self.session, self.session.rules.cup());
        let station = session.content.parts.station(session.station);
        let stock = station.map(|it| session.stock_of(it)).unwrap_or_default();
        sheet.show(tray, "Hint", stock.is_empty());
        let (list, names) =
            (sheet.find(tray, "Picks"), stock.iter().map(|it| capitalised(&it.name)));
        let cells = sheet.flow(list, "Words", names.collect());
        for (cell, ingredient) in cells.into_iter().zip(stock) {
            let (id, is_in) = (&ingredient.id, cup.parts().contains(&ingredient));
            set_icon(sheet, cell, session.content.looks.icon(id));
            if is_in {
                sheet.set_tint(cell, IN_THE_CUP);
            }
            sheet.show(cell, "Tick", is_in);
            if cup.supports(ingredient) {
                let command =
                    if is_in { Command::Remove(id.clone()) } else { Command::Add(id.clone()) };
                sheet.on_tap(cell, format!("Pick:{id}"), Request::Rules(command));
                sheet.describe(cell, Role::Switch(is_in), capitalised(&ingredient.name));
            } else {
                sheet.set_opacity(cell, IDLE);
            }
        }
    }
}
