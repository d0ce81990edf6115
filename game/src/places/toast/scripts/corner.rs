//! Runs the toast's corner: it lets time pass, takes the player's requests to the rules, and saves.

use super::{Drawer, prelude::*};
use crate::{
    kit::Fixtures,
    places::toast::bar::{BAR, fill_bar},
    services::{Game, Services},
    ui::{Action, Layer, Offer, Page, Playfield, Spot, UiEvent},
    words::Phrase,
};
use matchy_toast_rules::Stat;

/// Makes a scene the toast's corner. It has exactly one.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9070")]
#[visit(optional)]
#[non_exhaustive]
pub struct ToastCorner {
    /// The node that the middle of the four buttons stands on.
    pub buttons: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    fixtures: Option<Fixtures>,
}

impl ToastCorner {
    /// Once its scene has started.
    pub(crate) fn playing(graph: &Graph) -> Option<&Self> {
        nodes::scripts::<Self>(graph).map(|it| it.1).find(|it| it.fixtures.is_some())
    }

    pub(crate) fn offer(&self, graph: &Graph, stay: &Stay) -> Offer {
        let (parts, toast) = (&stay.parts, &stay.toast);
        let thing = |id: &str, node, area| {
            let label = Phrase::new(format!("label-{id}").replace(':', "-").to_lowercase());
            Action::new(id, label, node, nodes::bounds(graph, area)).aside()
        };
        let drawer = nodes::script::<Drawer>(graph, parts.drawer);
        let mut actions = drawer.map(|it| it.actions(graph, stay)).unwrap_or_default();
        if !stay.is_decorating {
            actions.push(thing("Toast", parts.slice, parts.slice_area));
            actions.extend(
                parts
                    .stations
                    .iter()
                    .map(|it| thing(&format!("Station:{:?}", it.care), it.node, it.body)),
            );
            let company = parts.company.iter().filter(|it| nodes::is_shown(graph, it.1.area));
            actions.extend(company.map(|(id, it)| thing(id, it.node, it.area)));
        }
        actions.extend(self.fixtures.iter().flat_map(|it| it.actions(graph)));
        // In tens, or a screen reader would never stop.
        let level =
            |phrase: Phrase, (name, stat)| phrase.with_plain(name, (toast.points(stat) + 5) / 10);
        let levels = ["warmth", "mood", "energy", "crustiness"].into_iter().zip(Stat::ALL);
        let feeling = Phrase::new(format!("label-{:?}", toast.feeling()).to_lowercase());
        Offer {
            screen: "toast".into(),
            takes_back: stay.is_decorating,
            is_break: false,
            actions,
            status: vec![feeling, levels.fold(Phrase::new("label-levels"), level)],
        }
    }

    fn node_at(&self, graph: &Graph, stay: &Stay, at: Point) -> Option<Handle<Node>> {
        let parts = &stay.parts;
        if nodes::script::<Drawer>(graph, parts.drawer)?.takes(graph, stay, at) {
            return Some(parts.drawer);
        }
        let stations = parts.stations.iter().map(|it| (it.node, it.body));
        let company = parts.company.iter().map(|it| (it.1.node, it.1.area));
        let mut things =
            [(parts.slice, parts.slice_area)].into_iter().chain(stations).chain(company);
        let thing =
            things.find(|it| nodes::is_shown(graph, it.1) && nodes::covers(graph, it.1, at));
        self.fixtures.as_ref()?.door_at(graph, at).or(thing.map(|it| it.0))
    }
}

/// Tells the scripts what has happened, and stores it.
fn publish(
    events: Vec<Event>,
    stay: &mut Stay,
    services: &mut Services,
    sender: &ScriptMessageSender,
) {
    events.into_iter().for_each(|event| sender.send_global(Report(event)));
    stay.take_save()
        .into_iter()
        .for_each(|kept| services.progress.keep(&kept, &mut *services.host));
}

impl ScriptTrait for ToastCorner {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Request, UiEvent);
        self.fixtures = Some(Fixtures::read(&context.scene.graph));
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((ToastPlace(Some(stay)), services)) = Game::lend(&mut context.plugins) else {
            return Ok(());
        };
        let now = services.host.now().unwrap_or(0);
        if let Some(theirs) = services.progress.read_news::<Kept>(&mut *services.host) {
            stay.toast = theirs.into_toast(&stay.tuning, now);
        }
        let (graph, sender, dt) = (&context.scene.graph, context.message_sender, context.dt);
        let offer = || self.offer(graph, stay);
        let node_at = |at| self.node_at(graph, stay, at).unwrap_or_default();
        services.take_input(&Playfield { offer: &offer, node_at: &node_at, sender }, dt);
        // After starting over, the toast that is left here must not be saved.
        if !services.audio.is_hidden && !services.travel.is_leaving() {
            let is_covered =
                services.interface.has_modal_sheet() || services.interface.is_curtained;
            publish(stay.update(now, is_covered, dt), stay, services, sender);
        }

        let contents = (
            stay.busy_with(),
            stay.toast.wish(&stay.tuning).or(stay.is_done().then_some(Care::HeatUp)),
        );
        let bar = Page { file: BAR, spot: Spot::On(Placement::of(graph, *self.buttons)), contents };
        let stage = (&mut *context.user_interfaces, dt);
        services.show(Layer::Bar, (!stay.is_decorating).then_some(bar), stage, |sheet, it| {
            fill_bar(sheet, it.0, it.1)
        });
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some((ToastPlace(Some(stay)), services)) = Game::lend(&mut context.plugins) else {
            return Ok(());
        };
        let back = matches!(message.downcast_ref(), Some(UiEvent::Back))
            .then_some(&Request::Decorate(false));
        if let Some(request) = back.or(message.downcast_ref()) {
            publish(stay.obey(request), stay, services, context.message_sender);
        }
        Ok(())
    }
}
