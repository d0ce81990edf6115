//! The list of star levels in a project that has no map, and the end of a run.

use super::{MenuData, MenuTap, cards};
use crate::{
    places::care::messages::{MenuPage, Pick},
    ui::{Role, Sheet, Widget},
    words::Phrase,
};
use fyrox::core::color::Color;
use matchy_rules::{Level, Points, Run};

/// The tints of a level's row.
const LOCKED: Color = Color::opaque(226, 216, 226);
const PLAYING: Color = Color::opaque(255, 232, 150);

pub fn fill_list(sheet: &mut Sheet, data: MenuData) {
    sheet.button("Close", Some(MenuTap::Close(None)));
    sheet.button("Collection", Some(MenuTap::Open(MenuPage::Collection.into())));
    let leave = MenuTap::Close(Some(Pick::Level(None)));
    sheet.button("Home", data.collection.playing.is_some().then_some(leave));
    for (row, (stars, level)) in sheet.list(
        "Levels",
        (1..).zip(&data.catalogue.levels).collect(),
        data.leaf,
        MenuTap::TurnTo,
    ) {
        sheet.deal(row, "Stars", 0..stars);
        fill_row(sheet, data, row, level);
    }
}

fn fill_row(sheet: &mut Sheet, data: MenuData, row: Widget, level: &Level) {
    let (id, collection) = (&level.id, data.collection);
    let is_open = collection.is_open(id, &data.catalogue.levels);
    sheet.say(row, "Name", cards::level_name(id));
    let days = level.days.len();
    let length = match collection.runs.get(id).map(|run| run.day.saturating_add(1).min(days)) {
        Some(day) => Phrase::new("levels.day").with_plain("day", day),
        None => Phrase::new("levels.days"),
    };
    sheet.say(row, "Days", length.with_plain("days", days));
    fill_record(sheet, data, row, level);
    sheet.show(row, "Go", is_open);
    sheet.show(row, "Lock", !is_open);
    if !is_open {
        return sheet.set_tint(row, LOCKED);
    }
    if collection.playing.as_ref() == Some(id) {
        sheet.set_tint(row, PLAYING);
    }
    sheet.on_tap(row, format!("Level:{id}"), MenuTap::Close(Some(Pick::Level(Some(id.clone())))));
}

/// A level's score, its awards, and the button that gives up its run.
pub fn fill_record(sheet: &mut Sheet, data: MenuData, row: Widget, level: &Level) {
    let (id, collection) = (&level.id, data.collection);
    let run = collection.runs.get(id).filter(|run| run.day > 0 || run.under_way.is_some());
    let score = match (run, collection.bests.get(id)) {
        (Some(run), _) => {
            Some(Phrase::new("victory.points").with_plain("points", points_of(run).0))
        }
        (None, best) => best.map(|best| Phrase::new("levels.best").with_plain("points", best.0)),
    };
    sheet.show(row, "Best", score.is_some());
    sheet.say(row, "Best", score.unwrap_or(Phrase::List(Vec::new())));
    let can_restart = run.is_some() && sheet.has(row, "Restart");
    if sheet.has(row, "Restart") {
        sheet.show(row, "Restart", can_restart);
    }
    if can_restart {
        let button = sheet.find(row, "Restart");
        sheet.on_tap(button, format!("Restart:{id}"), MenuTap::AskToRestart(id.clone()));
        sheet.describe(button, Role::Button, restart_title(id));
    }
    let awards = level.awards.iter().filter_map(|id| data.catalogue.helpers.helper(id));
    for (plate, helper) in sheet.deal(row, "Awards", awards.filter(|_| !can_restart)) {
        cards::fill_portrait(sheet, data, plate, helper);
    }
}

fn points_of(run: &Run) -> Points {
    run.points.plus(run.under_way.as_ref().map(|it| it.0.tally.points).unwrap_or_default())
}

fn restart_title(level: &str) -> Phrase {
    Phrase::new("restart-title").with("level", cards::level_name(level))
}

pub fn fill_restart(sheet: &mut Sheet, level: &str) {
    let top = sheet.top();
    sheet.say(top, "Title", Phrase::new("restart-confirm"));
    sheet.say(top, "Question", restart_title(level));
    let confirm = sheet.button("Confirm", Some(MenuTap::Close(Some(Pick::NewRun(level.into())))));
    sheet.say(confirm, "Label", Phrase::new("restart-confirm"));
    sheet.button("Decline", Some(MenuTap::Back(None)));
    sheet.on_back(MenuTap::Back(None));
}

pub fn fill_victory(sheet: &mut Sheet, data: MenuData) {
    let top = sheet.top();
    let go_on = MenuTap::Close(Some(Pick::VictorySeen));
    sheet.button("Continue", Some(go_on.clone()));
    sheet.on_back(go_on);
    sheet.insist();
    let Some(victory) = &data.collection.victory else { return };
    let place = data.catalogue.levels.iter().position(|level| level.id == victory.level);
    for (star, _) in sheet.deal(top, "Stars", 0..place.map_or(0, |place| place + 1)) {
        sheet.add_prize(star);
    }
    let level = place.map_or(Phrase::List(Vec::new()), |_| cards::level_name(&victory.level));
    sheet.say(top, "Title", Phrase::new("victory.title").with("level", level));
    sheet.say(top, "Points", Phrase::new("victory.points").with_plain("points", victory.points.0));
    let best = match victory.old_best.filter(|&best| best >= victory.points) {
        Some(best) => Phrase::new("victory.best").with_plain("points", best.0),
        None => Phrase::new("victory.new_best"),
    };
    sheet.say(top, "Best", best);
    let table = &data.catalogue.helpers;
    let awards: Vec<_> = victory.awards.iter().filter_map(|id| table.helper(id)).collect();
    sheet.show(top, "Awards", !awards.is_empty());
    let medal = sheet.show(top, "Medal", awards.is_empty());
    sheet.add_prize(medal);
    for (card, helper) in sheet.list("Cards", awards, data.leaf, MenuTap::TurnTo) {
        cards::fill_card(sheet, data, card, helper, "Card");
        sheet.say(card, "Name", cards::name(&helper.id));
        let portrait = sheet.find(card, "Portrait");
        sheet.add_prize(portrait);
    }
}
