//! Which page of the star levels and the helper cats is up.

use super::prelude::*;
use crate::{
    kit::QUESTION,
    places::care::{
        Care,
        menus::{HELPER_SHEETS, MenuData, MenuTap, Screen, fill_restart},
    },
    services::{Game, Services},
    ui::{Layer, Page, Spot},
};
use fyrox::gui::copypasta::ClipboardProvider;
use matchy_rules::{Collection, Outing, Stage};

/// Seconds from a run's last win to its victory page, for the cat to take its bow.
const VICTORY_DELAY: f32 = 1.1;

/// Shows the map, the days, the collection, the cards, the victory and the cat's own page, from data/ui.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9024")]
#[visit(optional)]
pub struct Menus {
    /// The button that opens them. It pulses until the player has tried a level.
    pub button: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    /// The pages that are open, each with its leaf. The last is in front.
    trail: Vec<(Screen, usize)>,
    /// The level whose run the player is being asked about, in front of those.
    restarting: Option<String>,
    /// Whether the layer's sheet is one of these pages, and not the album.
    is_showing: bool,
    /// Seconds before a victory may show. `None` while the cat is busy.
    patience: Option<f32>,
    stage: Stage,
    /// The number of today's board, from its win until its result has been shown and left.
    daily: Option<u64>,
    is_daily_due: bool,
    has_copied: bool,
    /// Seconds that a finale adds to the wait after a win.
    finale: f32,
}

impl Menus {
    pub(crate) fn page(&self) -> Option<&Screen> {
        self.live.trail.last().map(|(page, _)| page)
    }
}

impl Live {
    fn follow_victory(&mut self, collection: &Collection, is_free: bool, dt: f32) {
        self.patience = self.patience.map(|seconds| seconds - dt);
        let is_due = is_free && self.patience.is_some_and(|seconds| seconds <= 0.0);
        match (&collection.victory, self.trail.first()) {
            (Some(_), None) if is_due => self.trail.push((MenuPage::Victory.into(), 0)),
            (None, None) if is_due && std::mem::take(&mut self.is_daily_due) => {
                self.trail.push((Screen::Today, 0))
            }
            (None, Some((Screen::Page(MenuPage::Victory), _))) => self.trail.clear(),
            _ => {}
        }
    }

    fn act(&mut self, tap: MenuTap) -> Option<Pick> {
        let was_asking = self.restarting.take().is_some();
        self.has_copied = matches!(tap, MenuTap::Copy(_));
        let (kept, pick) = match tap {
            MenuTap::Copy(_) => return None,
            MenuTap::OpenAt(screen, leaf) => {
                self.trail.push((screen, leaf));
                return None;
            }
            MenuTap::Replace(screen) => {
                self.trail.last_mut()?.0 = screen;
                return None;
            }
            MenuTap::AskToRestart(level) => {
                self.restarting = Some(level);
                return None;
            }
            MenuTap::Back(pick) if was_asking => return pick,
            MenuTap::Open(page) => {
                self.trail.push((page, 0));
                return None;
            }
            MenuTap::TurnTo(leaf) => {
                self.trail.last_mut()?.1 = leaf;
                return None;
            }
            MenuTap::Back(pick) => (self.trail.len().saturating_sub(1), pick),
            MenuTap::Close(pick) => (0, pick),
        };
        self.trail.truncate(kept);
        pick
    }

    fn hear(&mut self, report: &Report) {
        match &report.what {
            Change::Began(intro) => {
                (self.stage, self.daily, self.is_daily_due) = (intro.stage, None, false);
                self.patience = report.challenge.tally().map(|_| 0.0).or(self.patience);
            }
            Change::Rewarded(outlook) => {
                self.daily = outlook.winnings.day.as_ref().and_then(|day| day.number);
                self.is_daily_due = self.daily.is_some();
                self.finale = if outlook.spare_turns() > 0 { FINALE_TIME } else { 0.0 };
            }
            Change::Event(Event::Cared { .. }) => self.patience = None,
            Change::Event(Event::Unlocked) => self.patience = Some(0.0),
            Change::Event(Event::Won) => self.patience = Some(VICTORY_DELAY + self.finale),
            _ => {}
        }
    }

    fn open(&mut self, page: MenuPage, services: &mut Services) {
        (self.trail, self.restarting) = (vec![(page.into(), 0)], None);
        HELPER_SHEETS.into_iter().for_each(|sheet| services.interface.library.want(sheet));
    }
}

impl ScriptTrait for Menus {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Report, UiEvent, OpenMenu, MenuTap);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((Care { content: Some(content), .. }, services)) =
            Game::lend(&mut context.plugins)
        else {
            return Ok(());
        };
        let (graph, live, motion) = (&mut context.scene.graph, &mut self.live, services.motion());
        let (save, collection) = (&services.progress.save, &services.progress.save.helpers);
        plane::set_visible(graph, *self.button, live.stage.has_map);
        let is_new = collection.bests.is_empty() && collection.runs.is_empty();
        if nodes::is_shown(graph, *self.button) {
            let pulse = 0.14 * f32::from(is_new) * motion.throb(context.elapsed_time);
            plane::set_zoom(graph, *self.button, 1.0 + pulse);
        }
        live.follow_victory(collection, !services.interface.has_modal_sheet(), context.dt);
        let today = live.daily.or_else(|| services.host.now().map(Outing::number_at));
        let (today, has_copied) = (today.filter(|_| live.stage.has_daily), live.has_copied);
        let page = live.trail.last().map(|(page, leaf)| Page {
            file: if live.restarting.is_some() { QUESTION } else { page.file() },
            spot: Spot::Middle,
            contents: (
                page.clone(),
                *leaf,
                save.clone(),
                live.restarting.clone(),
                (today, has_copied),
            ),
        });
        if std::mem::replace(&mut live.is_showing, page.is_some()) || page.is_some() {
            let (stage, catalogue) =
                ((&mut *context.user_interfaces, context.dt), &content.catalogue);
            services.show(Layer::Menu, page, stage, |sheet, (page, leaf, save, restarting, _)| {
                let data = MenuData {
                    collection: &save.helpers,
                    save,
                    catalogue,
                    looks: &content.looks,
                    course: &content.course,
                    board_looks: &content.board_looks,
                    anchors: &content.parts.anchors,
                    today,
                    has_copied,
                    leaf: *leaf,
                };
                match restarting {
                    Some(level) => fill_restart(sheet, level),
                    None => page.fill(sheet, data),
                }
            });
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some(services) = Services::of(&mut context.plugins) else { return Ok(()) };
        let live = &mut self.live;
        if let Some(report) = message.downcast_ref() {
            live.hear(report);
        } else if let Some(tap) = message.downcast_ref::<MenuTap>() {
            if let MenuTap::Copy(text) = tap
                && !services.host.copy_text(text)
            {
                let clipboard = context.user_interfaces.iter().find_map(|ui| ui.clipboard_mut());
                if clipboard.is_none_or(|mut it| it.set_contents(text.clone()).is_err()) {
                    services.host.warn(&format!("There is no clipboard to copy this to: {text}"));
                }
            }
            live.act(tap.clone()).into_iter().for_each(|it| context.message_sender.send_global(it));
        } else if let Some(OpenMenu(page)) = message.downcast_ref() {
            services.input.ignore_second_tap();
            live.open(page.clone(), services);
        }
        match message.downcast_ref() {
            Some(UiEvent::Operated(ControlKind::OpenLevels)) => {
                live.open(MenuPage::Levels, services)
            }
            Some(UiEvent::GaveUp(Layer::Menu)) => (live.trail, live.patience) = (Vec::new(), None),
            _ => {}
        }
        Ok(())
    }
}
