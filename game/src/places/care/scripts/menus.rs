//! Which page of the menus is up.

use super::prelude::*;
use crate::{
    input::PointerAction,
    places::care::{
        Care,
        menus::{Action, MenuData, MenuLoader, Urgency},
    },
    render::View,
    services::{Game, Services},
    ui::OnScreen,
};
use fyrox::{core::log::Log, gui::UiContainer};
use matchy_rules::Collection;

/// Seconds from a run's last win to its victory page, for the cat to take its bow.
const VICTORY_DELAY: f32 = 1.1;

/// Shows the star levels, the collection, the cards and the victory, from data/ui. Put it on
/// the picture that dims the room, with an Inert control.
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
    trail: Vec<(MenuPage, usize)>,
    on_screen: Option<(Showing, OnScreen<Action>)>,
    dimness: f32,
    /// Seconds before a victory may show. `None` while the cat is busy.
    patience: Option<f32>,
}

/// What a page was filled in for.
#[derive(Clone, Debug, PartialEq)]
struct Showing {
    page: (MenuPage, usize),
    collection: Collection,
    view: View,
}

impl Menus {
    pub(crate) fn on_screen(&self) -> Option<(&MenuPage, &OnScreen<Action>)> {
        self.live.on_screen.as_ref().map(|(showing, on_screen)| (&showing.page.0, on_screen))
    }
}

impl Live {
    fn follow_victory(&mut self, collection: &Collection, dt: f32) {
        self.patience = self.patience.map(|seconds| seconds - dt);
        let is_due = self.patience.is_some_and(|seconds| seconds <= 0.0);
        match (&collection.victory, self.trail.first()) {
            (Some(_), None) if is_due => self.trail.push((MenuPage::Victory, 0)),
            (None, Some((MenuPage::Victory, _))) => self.trail.clear(),
            _ => {}
        }
    }

    /// Fills in the front page afresh, if anything that it depends on has changed.
    fn refresh(
        &mut self,
        care: &mut Care,
        services: &mut Services,
        interfaces: &mut UiContainer,
    ) -> Option<()> {
        let screen = &mut services.screen;
        let (collection, view) = (&services.progress.save.helpers, screen.view);
        let is_current = |(old, _): &(Showing, _)| {
            (Some(&old.page), &old.collection, old.view) == (self.trail.last(), collection, view)
        };
        if self.on_screen.as_ref().is_some_and(is_current) {
            return None;
        }
        screen.remove_sheet(interfaces);
        let (old, page) = (self.on_screen.take(), self.trail.last()?.clone());
        care.menus.want(Urgency::Now);
        let (files, content) = care.menus.files.as_ref().zip(care.content.as_ref())?;
        let data = MenuData { collection, catalogue: &content.catalogue, looks: &content.looks };
        let ui = screen.ui(interfaces)?;
        let shown = files.show(&page.0, page.1, data, ui);
        shown.faults.iter().for_each(|fault| Log::err(fault.to_string()));
        screen.sheet = shown.top;
        let is_entering = old.is_none_or(|(old, _)| old.page.0 != page.0);
        let showing = Showing { page, collection: collection.clone(), view };
        self.on_screen = Some((showing, OnScreen::new(shown, is_entering, ui, view)));
        Some(())
    }

    /// What a gesture asks for. A tap beside a page goes back, except from a victory.
    fn read(&mut self, gesture: &Gesture) -> Option<Action> {
        let Some((showing, page)) = &mut self.on_screen else {
            return gesture.is_tap().then_some(Action::Back(None));
        };
        let [first, last] = [gesture.pressed_at, gesture.at].map(|at| page.button_at(at));
        let button = first.filter(|_| first == last);
        let is_down = matches!(gesture.action, PointerAction::Press | PointerAction::Move);
        page.pressed = button.filter(|_| is_down);
        match button {
            _ if gesture.action != PointerAction::Release => None,
            Some(place) => page.buttons().nth(place).map(|(button, _)| button.action.clone()),
            None => (gesture.is_tap()
                && page.is_outside(gesture.at)
                && showing.page.0 != MenuPage::Victory)
                .then_some(Action::Back(None)),
        }
    }

    fn act(&mut self, action: Action) -> Option<Pick> {
        let (kept, pick) = match action {
            Action::Open(page) => {
                self.trail.push((page, 0));
                return None;
            }
            Action::TurnTo(leaf) => {
                self.trail.last_mut()?.1 = leaf;
                return None;
            }
            Action::Back(pick) => (self.trail.len().saturating_sub(1), pick),
            Action::Close(pick) => (0, pick),
        };
        self.trail.truncate(kept);
        pick
    }

    fn hear(&mut self, report: &Report, menus: &mut MenuLoader) {
        match report.what {
            Change::Began(_) if report.challenge.tally().is_some() => {
                menus.want(Urgency::Ahead);
                self.patience = Some(0.0);
            }
            Change::Event(Event::Cared { .. }) => self.patience = None,
            Change::Event(Event::Unlocked) => self.patience = Some(0.0),
            Change::Event(Event::Won) => self.patience = Some(VICTORY_DELAY),
            _ => {}
        }
    }
}

impl ScriptTrait for Menus {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Report, Gesture, UiEvent, OpenMenu);
        // The last room may have left one up.
        if let Some(services) = Services::of(&mut context.plugins) {
            services.screen.remove_sheet(context.user_interfaces);
        }
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((care, services)) = Game::lend::<Care>(&mut context.plugins) else {
            return Ok(());
        };
        let (graph, live, motion) = (&mut context.scene.graph, &mut self.live, services.motion());
        let collection = &services.progress.save.helpers;
        let is_new = collection.bests.is_empty() && collection.runs.is_empty();
        if nodes::is_shown(graph, *self.button) {
            let pulse = 0.14 * f32::from(is_new) * motion.throb(context.elapsed_time);
            plane::set_zoom(graph, *self.button, 1.0 + pulse);
        }
        let view = services.screen.view;
        if care.menus.is_given_up && care.menus.files.is_none() {
            live.trail.clear();
        } else {
            live.follow_victory(collection, context.dt);
        }
        care.menus.is_awaited = !live.trail.is_empty() && care.menus.files.is_none();
        live.refresh(care, services, context.user_interfaces);
        if let Some((_, page)) = &mut live.on_screen
            && let Some(ui) = services.screen.ui(context.user_interfaces)
        {
            page.update(ui, view, motion, context.dt);
        }
        glide(&mut live.dimness, f32::from(!live.trail.is_empty()), 0.15, context.dt);
        plane::set_visible(graph, context.handle, !live.trail.is_empty());
        nodes::set_opacity(graph, context.handle, live.dimness);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some((Care { menus, .. }, services)) = Game::lend(&mut context.plugins) else {
            return Ok(());
        };
        let live = &mut self.live;
        if let Some(report) = message.downcast_ref() {
            live.hear(report, menus);
        } else if let Some(action) = message.downcast_ref().and_then(|gesture| live.read(gesture)) {
            if !matches!(action, Action::TurnTo(_)) {
                services.pointer.ignore_second_tap();
            }
            // Its buttons are out of date until the next update.
            live.on_screen.iter_mut().for_each(|(_, page)| page.forget_bounds());
            context.message_sender.send_global(UiEvent::MenuTapped);
            live.act(action).into_iter().for_each(|pick| context.message_sender.send_global(pick));
        } else if let Some(UiEvent::Operated(ControlKind::OpenLevels)) = message.downcast_ref() {
            (live.trail, menus.is_given_up) = (vec![(MenuPage::Levels, 0)], false);
        } else if let Some(OpenMenu(page)) = message.downcast_ref() {
            services.pointer.ignore_second_tap();
            (live.trail, menus.is_given_up) = (vec![(page.clone(), 0)], false);
        }
        Ok(())
    }
}
