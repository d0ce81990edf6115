//! Lets the player pick generators as a challenge opens.

use super::{Meter, prelude::*};
use crate::{
    places::care::menus::{
        LOADOUT,
        loadout::{self, Candidate},
    },
    services::Services,
    ui::{Layer, Page, Spot},
};

/// Shows data/ui/loadout.ui until the player goes on, whenever there are more generators than fit.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9020")]
#[visit(optional)]
pub struct LoadoutPicker {
    /// Optional: the node that the sheet stands on. Without one it covers the board.
    pub anchor: Link,
    /// Optional: a picture that opens the sheet again when it is tapped, until the first swap.
    pub button: Link,
    /// Only in an older overlay, whose sheets are pictures: those that stand in for loadout.ui.
    pub sheet: Link,
    /// Only in an older overlay: the picture that takes the icon of the challenge's need.
    pub need: Link,
    /// Only in an older overlay: a picture with a Choices control. Each child is a generator, and holds
    /// in this order: an icon, a row of colours, a row of hearts, a mark for an extra turn and a tick.
    pub choices: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    /// The generators to pick from. It is empty once play has begun.
    ids: Vec<String>,
    is_open: bool,
    report: Option<Report>,
}

impl ScriptTrait for LoadoutPicker {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Report, Touch, UiEvent);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let (Some(services), Some(Report { challenge, content, .. })) =
            (Services::of(&mut context.plugins), &self.live.report)
        else {
            return Ok(());
        };
        let (graph, ids, setup) = (&mut context.scene.graph, &self.live.ids, challenge.setup());
        plane::set_visible(graph, *self.button, !ids.is_empty() && !self.live.is_open);
        let anchor = if self.anchor.is_some() { *self.anchor } else { content.parts.board.area };
        let page = self.live.is_open.then(|| {
            let chosen = ids.iter().map(|id| (id.clone(), setup.generator(id).is_some()));
            let spot = Spot::On(Placement::of(graph, anchor));
            Page { file: LOADOUT, spot, contents: (setup.need, Vec::from_iter(chosen)) }
        });
        let stage = (&mut *context.user_interfaces, context.dt);
        services.show(Layer::Panel, page, stage, |sheet, (need, chosen)| {
            let candidate = |(id, is_chosen): &(String, bool)| {
                let generator = content.catalogue.generator(id)?;
                let hearts = Meter::hearts(graph, &content.parts, generator.reward_for(*need));
                Some(Candidate {
                    generator,
                    hearts: Meter::as_drawn(hearts),
                    is_chosen: *is_chosen,
                })
            };
            let candidates = Vec::from_iter(chosen.iter().filter_map(candidate));
            loadout::fill(sheet, *need, &candidates, &content.looks, &content.course.home);
        });
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let live = &mut self.live;
        if let Some(report) = message.downcast_ref::<Report>().filter(|it| it.brings_generators()) {
            live.report = Some(report.clone());
            if let Change::Began(intro) = &report.what {
                (live.ids, live.is_open) = (intro.choices.clone(), !intro.choices.is_empty());
            }
            if let (Some(services), false) =
                (Services::of(&mut context.plugins), live.ids.is_empty())
            {
                services.interface.library.want(LOADOUT);
            }
        }
        let change = message.downcast_ref::<Report>().map(|report| &report.what);
        if let Some(Change::Event(Event::Swapped(_) | Event::HelperActed(_))) = change {
            live.ids.clear();
            if live.is_open {
                context.message_sender.send_global(UiEvent::Operated(ControlKind::Go));
            }
        } else if let Some(&Touch::Pressed(node)) = message.downcast_ref() {
            live.is_open |= node.is_some() && node == *self.button && !live.ids.is_empty();
        }
        match message.downcast_ref() {
            Some(UiEvent::Operated(ControlKind::Go)) => live.is_open = false,
            Some(UiEvent::GaveUp(Layer::Panel)) => {
                context.message_sender.send_global(UiEvent::Operated(ControlKind::Go))
            }
            _ => {}
        }
        Ok(())
    }
}
