//! Finding what the sheets lack before a player does, by filling in every one in every language.

use super::{
    ALBUM, LOADOUT, MAP_SHEETS, MenuData, NOTE, Screen,
    album::{self, Entry},
    files::all_sheets,
    fill_restart,
    loadout::{self, Candidate},
    note::{self, Note},
};
use crate::{
    assets::Loader,
    fault::Fault,
    kit::{LANGUAGES, QUESTION, check_shared_sheets},
    places::care::{messages::MenuPage, tables::Tables},
    services::CARE,
    ui::{SheetCheck, Sketches},
};
use matchy_rules::{Catalogue, Collection, DayResult, Household, Need, Points, Run, Save, Victory};

/// As long a score as a run is likely to reach.
const POINTS: Points = Points(88_888);

/// A player who has nothing, and one who has everything. Between them they see every message.
fn players(catalogue: &Catalogue) -> [Collection; 2] {
    let helpers: Vec<_> = catalogue.helpers.helpers.iter().map(|it| it.id.clone()).collect();
    let levels = || catalogue.levels.iter().map(|level| level.id.clone());
    let veteran = Collection {
        owned: helpers.clone(),
        deck: helpers.clone(),
        bests: levels().map(|id| (id, POINTS)).collect(),
        runs: levels()
            .skip(1)
            .map(|id| (id, Run { day: 1, points: POINTS, ..Run::default() }))
            .collect(),
        playing: levels().next(),
        victory: None,
    };
    [Collection::default(), veteran]
}

pub async fn check_sheets(
    loader: &Loader,
    tables: &Tables,
    sketches: &Sketches,
    anchors: &[String],
) -> Vec<Fault> {
    let mut names = all_sheets();
    let is_translated = loader.is_translated().await;
    if !is_translated {
        names.retain(|&name| name != LANGUAGES);
    }
    let has_days = tables.course.all_days(&tables.catalogue).next().is_some();
    names.extend(MAP_SHEETS.into_iter().chain([NOTE]).filter(|_| has_days));
    let mut check = SheetCheck::new(loader, CARE, &names, sketches, &tables.atlas).await;
    let (catalogue, looks) = (&tables.catalogue, &tables.looks);
    check_shared_sheets(&mut check);
    let blank = Save::default();
    let data = MenuData {
        collection: &blank.helpers,
        save: &blank,
        catalogue,
        looks,
        course: &tables.course,
        board_looks: &tables.board_looks,
        anchors,
        today: Some(0),
        has_copied: false,
        leaf: 0,
    };
    if has_days {
        check_map_sheets(&mut check, data);
    }
    let mut fill = |page: MenuPage, collection: &Collection, leaf| {
        let screen = Screen::Page(page);
        check.fill(screen.file(), |it| screen.fill(it, MenuData { collection, leaf, ..data }))
    };
    let [novice, veteran] = players(catalogue);
    for collection in [&novice, &veteran] {
        let helpers = &catalogue.helpers.helpers;
        helpers.iter().for_each(|it| fill(MenuPage::Card(it.id.clone()), collection, 0));
        fill(MenuPage::Collection, collection, 0);
    }
    for (leaf, level) in catalogue.levels.iter().enumerate() {
        let (level, awards) = (level.id.clone(), level.awards.clone());
        let old_best = (leaf > 0).then_some(POINTS);
        let victory = Some(Victory { level, points: POINTS, old_best, awards });
        fill(MenuPage::Victory, &Collection { victory, ..veteran.clone() }, 0);
        fill(MenuPage::Levels, if leaf == 0 { &novice } else { &veteran }, leaf);
    }
    for level in catalogue.levels.iter().filter(|_| is_translated) {
        check.fill(QUESTION, |sheet| fill_restart(sheet, &level.id));
    }
    let candidate = |generator| Candidate { generator, hearts: 1.0, is_chosen: true };
    let candidates = Vec::from_iter(catalogue.generators.iter().take(1).map(candidate));
    check.fill(LOADOUT, |sheet| {
        loadout::fill(sheet, Need::Hunger, &candidates, looks, &tables.course.home)
    });
    let entry =
        Entry { id: "", icon: "", still: None, is_found: true, is_worn: true, outfit: None };
    check.fill(ALBUM, |sheet| album::fill(sheet, "", std::slice::from_ref(&entry), [0, 1]));
    check.into_faults()
}

fn check_map_sheets(check: &mut SheetCheck, data: MenuData) {
    let (course, [_, veteran]) = (data.course, players(data.catalogue));
    let mut fill =
        |screen: Screen, data: MenuData| check.fill(screen.file(), |it| screen.fill(it, data));
    for leaf in 0..data.catalogue.levels.len() {
        fill(Screen::Days, MenuData { collection: &veteran, leaf, ..data });
    }
    let days = course.all_days(data.catalogue).map(|(_, _, day)| day);
    let mut save = data.save.clone();
    for (number, day) in (0..).zip(days.clone()) {
        save.household.daily =
            (number % 2 == 0).then(|| DayResult::new(day, Some(number), 88, POINTS));
        fill(
            Screen::Today,
            MenuData { save: &save, today: Some(number), has_copied: number % 4 == 0, ..data },
        );
    }
    for bond in &course.home.bonds {
        save.affection = bond.wins;
        save.helpers = veteran.clone();
        fill(Screen::Household, MenuData { save: &save, ..data });
    }
    fill(Screen::Naming("W".repeat(Household::LONGEST_NAME)), data);
    let tricks = data.catalogue.mischief.tricks.iter().map(|trick| Note::of_trick(trick, 12, true));
    let numbers = [("times", 2), ("three", 88), ("two", 88)];
    let badges =
        ["craving", "sulk", "free", "jar", "paws", "score"].map(|id| Note::new(id, "", &numbers));
    for note in days.map(|day| Note::of_day(day, data.board_looks)).chain(tricks).chain(badges) {
        check.fill(NOTE, |sheet| note::fill(sheet, &note));
    }
}
