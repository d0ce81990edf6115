//! The list of star levels, and the end of a run.

use super::{Action, MenuData, Sheet, cards};
use crate::{
    places::care::messages::{MenuPage, Pick},
    ui::Widget,
};
use fyrox::core::color::Color;
use matchy_rules::Level;

/// The tints of a level's row.
const LOCKED: Color = Color::opaque(226, 216, 226);
const PLAYING: Color = Color::opaque(255, 232, 150);

pub fn fill_list(sheet: &mut Sheet, data: MenuData) {
    sheet.button("Close", Some(Action::Close(None)));
    sheet.button("Collection", Some(Action::Open(MenuPage::Collection)));
    let leave = Action::Close(Some(Pick::Level(None)));
    sheet.button("Home", data.collection.playing.is_some().then_some(leave));
    for (row, (stars, level)) in
        sheet.list("Levels", (1..).zip(&data.catalogue.levels).collect(), Action::TurnTo)
    {
        sheet.deal(row, "Stars", 0..stars);
        fill_row(sheet, data, row, level);
    }
}

fn fill_row(sheet: &mut Sheet, data: MenuData, row: Widget, level: &Level) {
    let (id, collection) = (&level.id, data.collection);
    let is_open = collection.is_open(id, &data.catalogue.levels);
    let name = cards::level_name(sheet, id);
    sheet.write(row, "Name", &name);
    let days = level.days.len();
    match collection.runs.get(id).map(|run| run.day.saturating_add(1).min(days)) {
        Some(day) => sheet.say(row, "Days", "levels.day", &[("day", &day), ("days", &days)]),
        None => sheet.say(row, "Days", "levels.days", &[("days", &days)]),
    }
    let best = collection.bests.get(id);
    sheet.say(row, "Best", "levels.best", &[("points", &best.map_or(0, |best| best.0))]);
    sheet.show(row, "Best", best.is_some());
    let awards = level.awards.iter().filter_map(|id| data.catalogue.helpers.helper(id));
    for (plate, helper) in sheet.deal(row, "Awards", awards) {
        cards::fill_portrait(sheet, data, plate, helper);
    }
    sheet.show(row, "Go", is_open);
    sheet.show(row, "Lock", !is_open);
    if !is_open {
        return sheet.set_tint(row, LOCKED);
    }
    if collection.playing.as_ref() == Some(id) {
        sheet.set_tint(row, PLAYING);
    }
    sheet.on_tap(row, format!("Level:{id}"), Action::Close(Some(Pick::Level(Some(id.clone())))));
}

pub fn fill_victory(sheet: &mut Sheet, data: MenuData) {
    let top = sheet.top();
    sheet.button("Continue", Some(Action::Close(Some(Pick::VictorySeen))));
    let Some(victory) = &data.collection.victory else { return };
    let place = data.catalogue.levels.iter().position(|level| level.id == victory.level);
    for (star, _) in sheet.deal(top, "Stars", 0..place.map_or(0, |place| place + 1)) {
        sheet.add_prize(star);
    }
    let level = place.map(|_| cards::level_name(sheet, &victory.level)).unwrap_or_default();
    sheet.say(top, "Title", "victory.title", &[("level", &level)]);
    sheet.say(top, "Points", "victory.points", &[("points", &victory.points.0)]);
    match victory.old_best.filter(|&best| best >= victory.points) {
        Some(best) => sheet.say(top, "Best", "victory.best", &[("points", &best.0)]),
        None => sheet.say(top, "Best", "victory.new_best", &[]),
    }
    let table = &data.catalogue.helpers;
    let awards: Vec<_> = victory.awards.iter().filter_map(|id| table.helper(id)).collect();
    sheet.show(top, "Awards", !awards.is_empty());
    let medal = sheet.show(top, "Medal", awards.is_empty());
    sheet.add_prize(medal);
    for (card, helper) in sheet.list("Cards", awards, Action::TurnTo) {
        cards::fill_card(sheet, data, card, helper, "Card");
        let (name, portrait) = (cards::name(sheet, &helper.id), sheet.find(card, "Portrait"));
        sheet.write(card, "Name", &name);
        sheet.add_prize(portrait);
    }
}
