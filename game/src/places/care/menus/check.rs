//! Finding what the menus lack before a player does, by filling in every page.

use super::{MenuData, MenuFiles};
use crate::{
    fault::Fault,
    places::care::{messages::MenuPage, tables::Tables},
    ui::STRINGS,
};
use fyrox::{graph::SceneGraph, gui::UserInterface};
use matchy_rules::{Catalogue, Collection, Points, Run, Victory};
use matchy_sprites::Plate;

/// A player who has nothing, and one who has everything. Between them they see every string.
fn players(catalogue: &Catalogue) -> [Collection; 2] {
    let helpers: Vec<_> = catalogue.helpers.helpers.iter().map(|it| it.id.clone()).collect();
    let levels = || catalogue.levels.iter().map(|level| level.id.clone());
    let victory = |old_best| {
        let awards = helpers.clone();
        levels().next().map(|level| Victory { level, points: Points(1), old_best, awards })
    };
    let veteran = Collection {
        owned: helpers.clone(),
        deck: helpers.clone(),
        bests: levels().map(|id| (id, Points(1))).collect(),
        runs: levels().map(|id| (id, Run::default())).collect(),
        playing: levels().next(),
        victory: victory(Some(Points(2))),
    };
    [Collection { victory: victory(None), ..Collection::default() }, veteran]
}

impl MenuFiles {
    pub(crate) fn faults(&self, tables: &Tables) -> Vec<Fault> {
        let (catalogue, mut ui) = (&tables.catalogue, UserInterface::default());
        let cards = catalogue.helpers.helpers.iter().map(|it| MenuPage::Card(it.id.clone()));
        let lists = [MenuPage::Levels, MenuPage::Collection, MenuPage::Victory];
        let (mut faults, pages) = (self.art_faults(tables), Vec::from_iter(cards.chain(lists)));
        for collection in &players(catalogue) {
            let data = MenuData { collection, catalogue, looks: &tables.looks };
            for page in &pages {
                for leaf in 0..if *page == MenuPage::Levels { catalogue.levels.len() } else { 1 } {
                    let shown = self.show(page, leaf, data, &mut ui);
                    if shown.top.is_some() {
                        ui.remove_node(shown.top);
                    }
                    for fault in shown.faults {
                        faults.extend((!faults.contains(&fault)).then_some(fault));
                    }
                }
            }
        }
        faults
    }

    /// Sprites that the atlas lacks, and letters that the font does.
    fn art_faults(&self, tables: &Tables) -> Vec<Fault> {
        let mut faults = Vec::new();
        for file in [&self.levels, &self.collection, &self.card, &self.victory] {
            let plates = file.ui.nodes().iter().filter_map(|node| node.cast::<Plate>());
            for plate in plates.filter(|plate| !plate.sprite.is_empty()) {
                let place = format!("widget {:?}", plate.name());
                let cause = tables.check_sprite(&plate.sprite).err();
                faults.extend(cause.map(|cause| Fault::new(&file.path, cause).at(place)));
            }
        }
        let Some((_, font)) = self.card.fonts().next() else { return faults };
        let font = font.data_ref();
        let is_drawn = |letter| font.inner.as_ref().is_some_and(|it| it.has_glyph(letter));
        for (key, words) in &self.strings.0 {
            if let Some(letter) = words.chars().find(|&it| it != '\n' && !is_drawn(it)) {
                let cause = format!("the font has no {letter:?}. Reword it, or use a fuller font");
                faults.push(Fault::new(STRINGS, cause).at(format!("{key:?}")));
            }
        }
        faults
    }
}
