//! The map of the star levels, each level's days, and today's board.

use super::{MenuData, MenuTap, Screen, cards, levels, note::day_name};
use crate::{
    places::care::messages::{MenuPage, Pick},
    ui::{Role, Sheet, Widget},
    words::Phrase,
};
use matchy_rules::{DayPlan, Level, Outing};

const UNEARNED: f32 = 0.22;
const LOCKED_OPACITY: f32 = 0.45;
/// The sign for a paw in a result that is shared.
const PAW: &str = "\u{1f43e}";

impl MenuData<'_> {
    fn paws_of(self, level: &Level) -> [u32; 2] {
        let days = 0..level.days.len().min(self.course.days_of(&level.id).len());
        let earned = days.clone().map(|place| self.save.paws_of(level, place, self.course));
        [earned.sum(), days.len() as u32 * DayPlan::MOST_PAWS]
    }

    /// The level being played, or else the first that has not been finished.
    fn furthest(self) -> usize {
        let (levels, helpers) = (&self.catalogue.levels, self.collection);
        let playing = levels.iter().position(|level| helpers.playing.as_ref() == Some(&level.id));
        playing
            .or(levels.iter().position(|level| !helpers.bests.contains_key(&level.id)))
            .unwrap_or(0)
    }
}

fn count([earned, all]: [u32; 2]) -> Phrase {
    Phrase::Plain(format!("{earned}/{all}"))
}

fn show_paws(sheet: &mut Sheet, within: Widget, earned: u32) {
    for (paw, place) in sheet.deal(within, "Paws", 0..DayPlan::MOST_PAWS) {
        sheet.set_opacity(paw, if place < earned { 1.0 } else { UNEARNED });
    }
}

fn play(level: &Level) -> MenuTap {
    MenuTap::Close(Some(Pick::Level(Some(level.id.clone()))))
}

pub fn fill_map(sheet: &mut Sheet, data: MenuData) {
    let (levels, has_daily) = (&data.catalogue.levels, data.today.is_some());
    sheet.button("Close", Some(MenuTap::Close(None)));
    sheet.button("Collection", Some(MenuTap::Open(MenuPage::Collection.into())));
    sheet.button("Days", Some(MenuTap::OpenAt(Screen::Days, data.furthest())));
    sheet.button("Today", has_daily.then_some(MenuTap::Open(Screen::Today)));
    sheet.button("Household", Some(MenuTap::Open(Screen::Household)));
    let leave = MenuTap::Close(Some(Pick::Level(None)));
    sheet.button("Home", data.collection.playing.is_some().then_some(leave));
    for (stop, (place, level)) in
        sheet.list("Map", levels.iter().enumerate().collect(), data.leaf, MenuTap::TurnTo)
    {
        let (id, is_open) = (&level.id, data.collection.is_open(&level.id, levels));
        let picture = sheet.find(stop, "Picture");
        sheet.set_sprite(picture, data.board_looks.levels.get(id).map_or("", String::as_str));
        sheet.set_opacity(picture, if is_open { 1.0 } else { LOCKED_OPACITY });
        sheet.say(stop, "Name", cards::level_name(id));
        sheet.show(stop, "Lock", !is_open);
        sheet.show(stop, "Here", is_open && place == data.furthest());
        let chip = sheet.show(stop, "Earned", is_open);
        sheet.say(chip, "Count", count(data.paws_of(level)));
        if is_open {
            sheet.on_tap(stop, format!("Level:{id}"), play(level));
        }
    }
}

/// The leaf is the level's place on the map.
pub fn fill_days(sheet: &mut Sheet, data: MenuData) {
    let (top, all) = (sheet.top(), &data.catalogue.levels);
    sheet.button("Back", Some(MenuTap::Back(None)));
    sheet.button("Close", Some(MenuTap::Close(None)));
    let Some(level) = all.get(data.leaf) else { return };
    sheet.button("PreviousPage", data.leaf.checked_sub(1).map(MenuTap::TurnTo));
    sheet.button("NextPage", (data.leaf + 1 < all.len()).then_some(MenuTap::TurnTo(data.leaf + 1)));
    sheet.say(top, "Title", cards::level_name(&level.id));
    levels::fill_record(sheet, data, top, level);
    let (course, is_open) = (data.course, data.collection.is_open(&level.id, all));
    let next = data.collection.runs.get(&level.id).map_or(0, |run| run.day);
    let days = Vec::from_iter(course.days_of(&level.id).iter().take(level.days.len()));
    let list = sheet.find(top, "Days");
    for (place, (row, day)) in sheet.grid(list, days.len()).into_iter().zip(days).enumerate() {
        let (paws, icon) = (data.save.paws_of(level, place, course), sheet.find(row, "Icon"));
        sheet.set_sprite(icon, data.board_looks.demand(day.demand));
        sheet.say(row, "Name", day_name(day));
        show_paws(sheet, row, paws);
        let again = MenuTap::Close(Some(Pick::Outing(Outing::Replay(day.id.clone()))));
        let tap = (paws > 0).then_some(again).or((is_open && place == next).then(|| play(level)));
        sheet.show(row, "Go", tap.is_some());
        sheet.show(row, "Lock", tap.is_none());
        if let Some(tap) = tap {
            sheet.on_tap(row, format!("Day:{}", day.id), tap);
            let label =
                Phrase::new("label-day").with("day", day_name(day)).with_plain("paws", paws);
            sheet.describe(row, Role::Button, label);
        }
    }
}

pub fn fill_today(sheet: &mut Sheet, data: MenuData) {
    let top = sheet.top();
    sheet.button("Back", Some(MenuTap::Back(None)));
    sheet.button("Close", Some(MenuTap::Close(None)));
    let Some(number) = data.today else { return };
    let outing = Outing::Daily(number);
    let Some((_, _, day)) = data.course.day_of(&outing, data.catalogue) else { return };
    sheet.say(
        top,
        "Number",
        Phrase::new("today-number").with_plain("number", number).with("day", day_name(day)),
    );
    sheet.say(top, "Demand", Phrase::new(format!("demand-{}", day.demand)));
    let icon = sheet.find(top, "Picture");
    sheet.set_sprite(icon, data.board_looks.demand(day.demand));
    let result = data.save.household.daily.as_ref().filter(|it| it.number == Some(number));
    show_paws(sheet, top, result.map_or(0, |result| result.paws));
    let outcome = result.map(|it| {
        Phrase::new("today-result").with_plain("turns", it.turns).with_plain("points", it.points.0)
    });
    sheet.say(top, "Result", outcome.clone().unwrap_or(Phrase::new("today-unplayed")));
    sheet.button("Play", Some(MenuTap::Close(Some(Pick::Outing(outing)))));
    let shared = result.zip(outcome).map(|(result, outcome)| {
        let phrase =
            Phrase::new("today-shared").with_plain("number", number).with("result", outcome);
        format!(
            "{} {}",
            sheet.words_for(&phrase),
            PAW.repeat(result.paws.min(DayPlan::MOST_PAWS) as usize)
        )
    });
    let copy = sheet.button("Copy", shared.map(MenuTap::Copy));
    sheet.say(
        copy,
        "Label",
        Phrase::new(if data.has_copied { "today-copied" } else { "today-copy" }),
    );
}
