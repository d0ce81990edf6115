//! The talk box, the answers, and the title of a day.

use super::view::{View, icon_of, part, set_icon};
use crate::{
    places::cafe::{messages::Request, session::Screen},
    prelude::*,
    ui::{Sheet, Widget},
    words::Phrase,
};
use fyrox::core::color::Color;
use matchy_cafe_rules::{Answer, Command, Line, Prompt, Speaker};

/// Narration is told from speech by its colour, and by having no name.
const NARRATION: Color = Color::opaque(112, 78, 60);

impl View<'_> {
    pub(super) fn fill_talk(&self, sheet: &mut Sheet) {
        let (session, screen) = (self.session, self.session.screen());
        if let Some(title) = part(sheet, "Title", self.pins.talk, !screen.is_talk()) {
            self.fill_title(sheet, title);
        }
        let line = session.line().filter(|_| screen.is_talk());
        if let Some((talk_box, line)) = part(sheet, "Box", self.pins.talk, line.is_some()).zip(line)
        {
            self.fill_box(sheet, talk_box, line);
        }
        // Above the box they share the window's width with the visitors, and so are narrower.
        let is_above = self.pins.answers.origin().y < self.pins.talk.origin().y;
        for (name, is_wanted) in [("Answers", !is_above), ("AnswersAbove", is_above)] {
            let list = part(sheet, name, self.pins.answers, is_wanted && screen == Screen::Answers);
            if let (Some(list), Prompt::Answers(answers)) = (list, session.rules.prompt()) {
                fill_answers(sheet, list, answers, is_above);
            }
        }
    }

    fn fill_title(&self, sheet: &mut Sheet, title: Widget) {
        let (session, (number, day)) = (self.session, self.session.day());
        let (heading, name, note) = match session.screen() {
            Screen::StoryEnd => {
                let ending =
                    session.rules.ending().and_then(|id| session.content.tables.cast.ending(id));
                let title = ending.map(|it| it.title.clone()).unwrap_or_default();
                (Phrase::new("end-heading"), Phrase::Plain(title), "end-note")
            }
            _ => (
                Phrase::new("day").with_plain("day", number),
                Phrase::Plain(day.map(|it| it.title.clone()).unwrap_or_default()),
                "title-note",
            ),
        };
        sheet.say(title, "Heading", heading);
        sheet.say(title, "Name", name);
        sheet.say(title, "Note", Phrase::new(note));
        set_icon(sheet, title, &icon_of(session.weather()));
    }

    pub(super) fn name_of(&self, line: &Line) -> Option<Phrase> {
        match &line.speaker {
            Speaker::Visitor { id, .. } => {
                Some(Phrase::Plain(self.session.content.visitor_name(id)))
            }
            Speaker::Owner => Some(Phrase::new("owner")),
            _ => None,
        }
    }

    fn fill_box(&self, sheet: &mut Sheet, talk_box: Widget, line: &Line) {
        let (session, name) = (self.session, self.name_of(line));
        let words = sheet.say(talk_box, "Words", Phrase::Plain(session.reading.words().into()));
        sheet.enlarge_text(words, session.saves.size.zoom());
        sheet.type_out(words);
        sheet.show(
            talk_box,
            "More",
            session.screen() == Screen::Line && !session.reading.is_typing(),
        );
        let tag = sheet.show(talk_box, "Tag", name.is_some());
        match name {
            Some(name) => _ = sheet.say(tag, "Name", name),
            None => sheet.colour_text(words, NARRATION),
        }
        if let Some(visitor) = line.visitor().and_then(|id| session.content.parts.visitors.get(id))
        {
            sheet.set_tint(tag, visitor.colour);
        }
    }
}

fn fill_answers(sheet: &mut Sheet, list: Widget, answers: &[Answer], is_above: bool) {
    let (cells, room) = (sheet.repeat(list, answers.len()), sheet.size(list).y);
    for (place, (&cell, answer)) in cells.iter().zip(answers).enumerate() {
        let step = sheet.size(cell).y + 2.0;
        let top = if is_above { room / 2.0 - step * cells.len() as f32 } else { -room / 2.0 };
        sheet.put(cell, list, Point::y() * (top + step * (place as f32 + 0.5)), 1.0);
        sheet.say(cell, "Words", Phrase::Plain(answer.text.clone()));
        let topic = answer.topic.as_ref().map_or("", |_| "cafe/ui/topic");
        set_icon(sheet, cell, if answer.is_cat { "cafe/ui/paw" } else { topic });
        sheet.on_tap(cell, format!("Answer:{place}"), Request::Rules(Command::Answer(place)));
    }
}
