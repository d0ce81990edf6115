//! The album: which reactions have been found, and what the cat can wear.

use super::prelude::*;
use crate::{
    kit::Dye,
    kit::OfferAlbum,
    places::care::{
        Care,
        content::{Content, Still},
        menus::{
            ALBUM,
            album::{self, Entry},
        },
    },
    services::Game,
    ui::{Layer, Page, Sheet, Spot},
};
use matchy_rules::{Gift, Save};

const CELLS_ON_A_PAGE: usize = 12;

/// Shows the album, from data/ui/album.ui.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9021")]
#[visit(optional)]
pub struct Album {
    /// Only in an older overlay, whose sheets are pictures: the button that opens it.
    pub button: Link,
    /// Only in an older overlay: the picture that takes the page's icon.
    pub title: Link,
    /// Only in an older overlay: a row of dots, one for each page.
    pub dots: Link,
    /// Only in an older overlay: a picture with a Choices control. Each child is a cell, and holds in
    /// this order: a picture for a still, one for an icon, a veil for what is not found, and a tick.
    pub cells: Link,
    /// The title of the page of coats and accessories.
    pub wardrobe: InheritableVariable<SpriteName>,
    /// The icon of the coat that the cat was born with.
    pub own_coat: InheritableVariable<SpriteName>,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    /// It may be any number, since turning goes round.
    page: isize,
    is_open: bool,
    /// Whether the layer's sheet is the album, and not another menu.
    is_showing: bool,
    is_unlocked: bool,
}

impl Album {
    fn wardrobe<'a>(&'a self, content: &'a Content, save: &Save) -> Vec<Entry<'a>> {
        let dressed = |coat, accessory| Some(Pick::Outfit { coat, accessory });
        let entry = |id, icon, is_found, is_worn, outfit| Entry {
            id,
            icon,
            still: None,
            is_found,
            is_worn,
            outfit,
        };
        let own = entry(
            "",
            &self.own_coat,
            true,
            save.coat.is_none(),
            dressed(None, save.accessory.clone()),
        );
        let (mut coats, mut accessories) = (vec![own], Vec::new());
        for unlock in &content.catalogue.progression.unlocks {
            let is_found = save.unlocks.contains(&unlock.gift);
            match &unlock.gift {
                Gift::Coat(id) => {
                    let outfit = dressed(Some(id.clone()), save.accessory.clone());
                    coats.push(entry(
                        id,
                        &unlock.icon,
                        is_found,
                        save.coat.as_ref() == Some(id),
                        outfit,
                    ));
                }
                Gift::Accessory(id) => {
                    let is_worn = save.accessory.as_ref() == Some(id);
                    let outfit = dressed(save.coat.clone(), (!is_worn).then(|| id.clone()));
                    accessories.push(entry(id, &unlock.icon, is_found, is_worn, outfit));
                }
                _ => {}
            }
        }
        coats.append(&mut accessories);
        coats
    }

    /// Each chapter's icon and entries. The wardrobe comes first, once there is anything in it.
    fn chapters<'a>(&'a self, content: &'a Content, save: &Save) -> Vec<(&'a str, Vec<Entry<'a>>)> {
        let (wardrobe, dye) =
            (self.wardrobe(content, save), Dye::of(&content.atlas, save.coat.as_deref()));
        let is_stocked = wardrobe.iter().filter(|entry| entry.is_found).count() > 1;
        let entry = |still: &'a Still| {
            let is_found = save.album.contains(&still.clip);
            Entry {
                id: &still.clip,
                icon: "",
                still: Some(still.quads.iter().map(|&quad| dye.apply(quad)).collect()),
                is_found,
                is_worn: false,
                outfit: None,
            }
        };
        let reactions = (content.album.iter())
            .map(|chapter| (chapter.icon.as_str(), chapter.stills.iter().map(entry).collect()));
        is_stocked.then_some((&**self.wardrobe, wardrobe)).into_iter().chain(reactions).collect()
    }

    fn fill(&self, sheet: &mut Sheet, content: &Content, save: &Save) {
        let chapters = self.chapters(content, save);
        let pages: Vec<_> = (chapters.iter())
            .flat_map(|(icon, entries)| entries.chunks(CELLS_ON_A_PAGE).map(move |it| (icon, it)))
            .collect();
        let page = self.live.page.rem_euclid(pages.len().max(1).cast_signed()).cast_unsigned();
        let (title, entries) = pages.get(page).map_or(("", &[][..]), |it| (*it.0, it.1));
        album::fill(sheet, title, entries, [page, pages.len()]);
    }
}

impl ScriptTrait for Album {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, UiEvent);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((Care { content: Some(content), .. }, services)) =
            Game::lend(&mut context.plugins)
        else {
            return Ok(());
        };
        let (live, save) = (&mut self.live, &services.progress.save);
        let is_unlocked = save.has(&Gift::Album, &content.catalogue.progression);
        if std::mem::replace(&mut live.is_unlocked, is_unlocked) != is_unlocked {
            context.message_sender.send_global(OfferAlbum(is_unlocked));
        }
        if std::mem::replace(&mut live.is_showing, live.is_open) || live.is_open {
            let page =
                Page { file: ALBUM, spot: Spot::Middle, contents: (live.page, save.clone()) };
            let (page, stage) =
                (live.is_open.then_some(page), (&mut *context.user_interfaces, context.dt));
            services.show(Layer::Menu, page, stage, |sheet, it| self.fill(sheet, content, &it.1));
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        _context: &mut ScriptMessageContext,
    ) -> GameResult {
        let live = &mut self.live;
        match message.downcast_ref() {
            Some(UiEvent::Operated(ControlKind::OpenAlbum)) => live.is_open = true,
            Some(UiEvent::Operated(ControlKind::NextPage)) => live.page += 1,
            Some(UiEvent::Operated(ControlKind::PreviousPage)) => live.page -= 1,
            Some(UiEvent::Operated(ControlKind::Close) | UiEvent::GaveUp(Layer::Menu)) => {
                live.is_open = false
            }
            _ => {}
        }
        Ok(())
    }
}
