//! Finding what the sheets lack before a player does, by filling in every one in every language.

use super::{
    ALBUM, LOADOUT, MenuData,
    album::{self, Entry},
    files::all_sheets,
    fill_restart,
    loadout::{self, Candidate},
};
use crate::{
    assets::Loader,
    fault::Fault,
    kit::{LANGUAGES, QUESTION, check_shared_sheets},
    places::care::{messages::MenuPage, tables::Tables},
    services::CARE,
    ui::{SheetCheck, Sketches},
};
use matchy_rules::{Catalogue, Collection, Need, Points, Run, Victory};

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

pub async fn check_sheets(loader: &Loader, tables: &Tables, sketches: &Sketches) -> Vec<Fault> {
    let mut names = all_sheets();
    let is_translated = loader.is_translated().await;
    if !is_translated {
        names.retain(|&name| name != LANGUAGES);
    }
    let mut check = SheetCheck::new(loader, CARE, &names, sketches, &tables.atlas).await;
    let (catalogue, looks) = (&tables.catalogue, &tables.looks);
    check_shared_sheets(&mut check);
    let mut fill = |page: MenuPage, collection: &Collection, leaf| {
        check.fill(page.file(), |it| page.fill(it, MenuData { collection, catalogue, looks, leaf }))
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
    check.fill(LOADOUT, |sheet| loadout::fill(sheet, Need::Hunger, &candidates, looks));
    let entry =
        Entry { id: "", icon: "", still: None, is_found: true, is_worn: true, outfit: None };
    check.fill(ALBUM, |sheet| album::fill(sheet, "", std::slice::from_ref(&entry), [0, 1]));
    check.into_faults()
}
