//! The sheet on which the player picks generators.

use crate::{
    places::care::{messages::Pick, tables::Looks},
    ui::{ControlKind, Role, Sheet, UiEvent},
    words::Phrase,
};
use fyrox::core::color::Color;
use matchy_rules::{Generator, HomeTable, Need};

const CHOSEN: Color = Color::opaque(255, 232, 150);

pub struct Candidate<'a> {
    pub generator: &'a Generator,
    /// Its reward, as the room's meter counts it.
    pub hearts: f32,
    pub is_chosen: bool,
}

pub fn fill(
    sheet: &mut Sheet,
    need: Need,
    candidates: &[Candidate],
    looks: &Looks,
    home: &HomeTable,
) {
    let top = sheet.top();
    let [icon, list] = ["Need", "Choices"].map(|name| sheet.find(top, name));
    sheet.set_sprite(icon, looks.need_icon(need).unwrap_or_default());
    for (cell, candidate) in sheet.grid(list, candidates.len()).into_iter().zip(candidates) {
        let Candidate { generator, hearts, is_chosen } = *candidate;
        let (id, icon) = (&generator.id, sheet.find(cell, "Icon"));
        sheet.set_sprite(icon, &generator.icon);
        sheet.show(cell, "ExtraTurn", !generator.uses_turn);
        sheet.show(cell, "Tick", is_chosen);
        if is_chosen {
            sheet.set_tint(cell, CHOSEN);
        }
        let costs = sheet.row(cell, "Colours", generator.costs.len());
        for (cost, (&colour, amount)) in costs.into_iter().zip(&generator.costs) {
            sheet.set_sprite(cost, looks.icon(colour));
            if sheet.has(cost, "Amount") {
                sheet.say(cost, "Amount", Phrase::Plain(amount.0.to_string()));
            }
        }
        if sheet.has(cell, "Liking") {
            // The faces of the cat's bond, from half a heart upwards.
            let mut faces = home.bonds.iter().take(((2.0 * hearts).round() as usize).max(1));
            let face = sheet.find(cell, "Liking");
            sheet.set_sprite(face, faces.next_back().map_or("", |bond| &bond.icon));
        }
        for (index, heart) in
            sheet.row(cell, "Hearts", hearts.ceil() as usize).into_iter().enumerate()
        {
            sheet.fill_icon(heart, (hearts - index as f32).min(1.0));
        }
        sheet.on_tap(cell, format!("Pick:{id}"), Pick::Generator(id.clone()));
        sheet.describe(cell, Role::Switch(is_chosen), Phrase::name("generator", id));
        sheet.mark(cell, format!("Choice:{id}"), is_chosen);
    }
    sheet.control(ControlKind::Go, true);
    sheet.on_back(UiEvent::Operated(ControlKind::Go));
    sheet.label(Phrase::new("label-loadout"));
    sheet.mark(top, ControlKind::Inert.as_ref().into(), false);
    sheet.mark(list, ControlKind::Choices.as_ref().into(), false);
}
