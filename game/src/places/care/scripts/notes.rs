//! Says what a badge means, and what a day asks for.

use super::prelude::*;
use crate::{
    places::care::{
        menus::{
            NOTE,
            note::{self, Note},
        },
        parts::Topic,
    },
    services::Services,
    ui::{Layer, Page, Spot},
};

/// Seconds that a note stays up, unless the player presses something first.
const NOTE_TIME: f32 = 6.0;

/// Shows data/ui/note.ui at its node for a few seconds. Play goes on through it.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d90a3")]
#[visit(optional)]
#[non_exhaustive]
pub struct Notes {
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    report: Option<Report>,
    intro: Option<Intro>,
    note: Option<Note>,
    time_left: f32,
}

impl Live {
    fn show(&mut self, note: Option<Note>) {
        (self.note, self.time_left) = (note, NOTE_TIME);
    }

    fn explain(&mut self, topic: Option<Topic>) {
        let day = self.intro.as_ref().and_then(|intro| intro.day.as_ref());
        self.show(
            topic
                .zip(self.report.as_ref())
                .and_then(|(topic, report)| Note::on(topic, report, day)),
        );
    }

    fn hear(&mut self, report: &Report) {
        self.report = Some(report.clone());
        match &report.what {
            Change::Began(intro) => {
                self.intro = Some(Intro::clone(intro));
                self.show(
                    intro.day.as_ref().map(|day| Note::of_day(day, &report.content.board_looks)),
                );
            }
            // The badges on a card are too small to tap by themselves.
            Change::Refused(Command::UseGenerator(id), Refusal::MissingColours(_)) => {
                let is_sulking =
                    report.challenge.scheme().is_some_and(|it| it.sulk.as_ref() == Some(id));
                let is_free = report.challenge.generator(id).is_some_and(|it| !it.uses_turn);
                self.explain(
                    is_sulking.then_some(Topic::Sulk).or(is_free.then_some(Topic::FreeTurn)),
                );
            }
            Change::Event(Event::Swapped(_) | Event::Won) => self.show(None),
            _ => {}
        }
    }
}

impl ScriptTrait for Notes {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Report, Touch);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let (Some(services), live) = (Services::of(&mut context.plugins), &mut self.live) else {
            return Ok(());
        };
        // Its time starts when its sheet has arrived.
        live.time_left -= context.dt * f32::from(services.interface.sheet(Layer::Bar).is_some());
        live.note.take_if(|_| live.time_left <= 0.0);
        let spot = Spot::On(Placement::of(&context.scene.graph, context.handle));
        let note = live.note.clone().filter(|_| !services.interface.has_modal_sheet());
        let page = note.map(|contents| Page { file: NOTE, spot, contents });
        services.show(Layer::Bar, page, (&mut *context.user_interfaces, context.dt), note::fill);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        _context: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(report) = message.downcast_ref() {
            self.live.hear(report);
        } else if let (Some(&Touch::Pressed(node)), Some(report)) =
            (message.downcast_ref(), &self.live.report)
        {
            let badge = report.content.parts.badges.iter().find(|badge| badge.0 == node);
            self.live.explain(badge.map(|badge| badge.1));
        }
        Ok(())
    }
}
