//! The album: which reactions have been found, and what the cat can wear.

use super::prelude::*;
use crate::{
    places::care::{
        Care,
        content::{Content, Still},
    },
    services::Game,
};
use fyrox::core::color::Color;
use matchy_rules::{Gift, Save};

const CELLS_ON_A_PAGE: usize = 12;
/// What has not been found yet shows as a shadow of itself.
const SHADOW: Color = Color::from_rgba(0, 0, 0, 255);
const SHADOW_VEIL: f32 = 0.62;

/// Put it on the album's sheet.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9021")]
#[visit(optional)]
pub struct Album {
    /// The button that opens it, which is hidden until the album is unlocked.
    pub button: Link,
    /// The picture that takes the page's icon.
    pub title: Link,
    /// A row of dots, one for each page.
    pub dots: Link,
    /// A picture with a Choices control. Each child is a cell, and holds in this order: a picture
    /// for a still, one for an icon, a veil for what is not found, and a tick.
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
    page: usize,
    cells: Vec<Choice>,
    /// What the cat would wear if each cell were tapped.
    outfits: Vec<Option<Pick>>,
    is_stale: bool,
}

struct Entry<'a> {
    id: &'a str,
    icon: &'a str,
    still: Option<&'a Still>,
    is_found: bool,
    is_worn: bool,
    outfit: Option<Pick>,
}

impl Album {
    /// The open page. A reaction counts as chosen once it is found, and an outfit while it is worn.
    pub(crate) fn on_offer(&self) -> &[Choice] {
        &self.live.cells
    }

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
        let wardrobe = self.wardrobe(content, save);
        let is_stocked = wardrobe.iter().filter(|entry| entry.is_found).count() > 1;
        let entry = |still: &'a Still| {
            let is_found = save.album.contains(&still.clip);
            Entry {
                id: &still.clip,
                icon: "",
                still: Some(still),
                is_found,
                is_worn: false,
                outfit: None,
            }
        };
        let reactions = (content.album.iter())
            .map(|chapter| (chapter.icon.as_str(), chapter.stills.iter().map(entry).collect()));
        is_stocked.then_some((&**self.wardrobe, wardrobe)).into_iter().chain(reactions).collect()
    }

    fn draw(&self, graph: &mut Graph, content: &Content, save: &Save) -> Option<Live> {
        let chapters = self.chapters(content, save);
        let pages: Vec<_> = (chapters.iter())
            .flat_map(|(icon, entries)| entries.chunks(CELLS_ON_A_PAGE).map(move |it| (icon, it)))
            .collect();
        // Turning back from the first page has wrapped round to the largest number.
        let page = self
            .live
            .page
            .cast_signed()
            .checked_rem_euclid(pages.len().cast_signed())?
            .cast_unsigned();
        let (title, entries) = pages[page];
        nodes::set_sprite(graph, *self.title, title);
        let dots = row::resize(graph, *self.dots, pages.len());
        row::share_width(graph, *self.dots, &dots);
        for (index, dot) in dots.into_iter().enumerate() {
            nodes::set_opacity(graph, dot, if index == page { 1.0 } else { 0.25 });
        }
        let mut live = Live { page, ..Live::default() };
        for (node, entry) in row::grid(graph, *self.cells, entries.len()).into_iter().zip(entries) {
            let [still, icon, veil, tick, ..] = nodes::children(graph, node)[..] else { continue };
            let tint = if entry.is_found { Color::WHITE } else { SHADOW };
            nodes::edit(graph, still, |picture| {
                (picture.collage, *picture.tint) = (entry.still.map(|it| it.quads.clone()), tint)
            });
            let atlas = &content.atlas;
            nodes::fit_sprite(
                graph,
                icon,
                entry.icon,
                atlas,
                0.72 * nodes::size(graph, node).min(),
            );
            nodes::edit(graph, icon, |picture| *picture.tint = tint);
            nodes::set_opacity(graph, veil, SHADOW_VEIL * f32::from(!entry.is_found));
            plane::set_visible(graph, tick, entry.is_worn);
            let is_chosen = if entry.still.is_some() { entry.is_found } else { entry.is_worn };
            live.cells.push(Choice { id: entry.id.into(), node, is_chosen });
            live.outfits.push(entry.outfit.clone().filter(|_| entry.is_found));
        }
        Some(live)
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
        let (graph, save) = (&mut context.scene.graph, &services.progress.save);
        let is_unlocked = save.has(&Gift::Album, &content.catalogue.progression);
        plane::set_visible(graph, *self.button, is_unlocked);
        if !nodes::is_shown(graph, context.handle) {
            self.live = Live { page: self.live.page, is_stale: true, ..Live::default() };
        } else if self.live.is_stale {
            self.live = self.draw(graph, content, save).unwrap_or_default();
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let live = &mut self.live;
        match message.downcast_ref() {
            Some(UiEvent::Operated(ControlKind::NextPage)) => live.page = live.page.wrapping_add(1),
            Some(UiEvent::Operated(ControlKind::PreviousPage)) => {
                live.page = live.page.wrapping_sub(1)
            }
            Some(&UiEvent::Chose(node)) => {
                let mut cells = live.cells.iter().zip(&live.outfits);
                if let Some((_, Some(outfit))) = cells.find(|(cell, _)| cell.node == node) {
                    context.message_sender.send_global(outfit.clone());
                }
            }
            _ => return Ok(()),
        }
        live.is_stale = true;
        Ok(())
    }
}
