//! The short note that says what a badge means, or what a day asks for.

use crate::{
    places::care::{
        messages::Report,
        parts::Topic,
        tables::{BoardLooks, Occasion},
    },
    ui::Sheet,
    words::Phrase,
};
use matchy_rules::{DayPlan, Trick, TrickKind};

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    icon: String,
    title: Phrase,
    text: Phrase,
}

pub fn day_name(day: &DayPlan) -> Phrase {
    Phrase::new(format!("day-{}", day.id))
}

impl Note {
    /// Its words are the messages `note-ID-title` and `note-ID`.
    pub fn new(id: &str, icon: &str, numbers: &[(&'static str, u32)]) -> Self {
        let text = Phrase::new(format!("note-{id}"));
        let text = numbers.iter().fold(text, |text, &(name, number)| text.with_plain(name, number));
        Self { icon: icon.into(), title: Phrase::new(format!("note-{id}-title")), text }
    }

    pub fn of_day(day: &DayPlan, looks: &BoardLooks) -> Self {
        let text = Phrase::new(format!("demand-{}", day.demand));
        Self { icon: looks.demand(day.demand).into(), title: day_name(day), text }
    }

    pub fn of_trick(trick: &Trick, turns: u32, can_be_foiled: bool) -> Self {
        let kind = trick.kind.to_string().to_lowercase();
        let deed = Phrase::new(format!("trick-{kind}")).with_plain("strength", trick.strength);
        let id = if can_be_foiled && trick.kind != TrickKind::Crave {
            "note-foil"
        } else {
            "note-trick"
        };
        let title = Phrase::new("note-trick-title").with_plain("turns", turns);
        Self { icon: trick.icon.clone(), title, text: Phrase::new(id).with("trick", deed) }
    }

    pub fn on(topic: Topic, report: &Report, day: Option<&DayPlan>) -> Option<Self> {
        let (challenge, looks, shows) =
            (&report.challenge, &report.content.looks, &report.content.board_looks);
        let trick = |kind| challenge.setup().mischief.as_ref()?.trick(kind);
        Some(match topic {
            Topic::Trick => {
                let (scheme, foil) = (challenge.scheme()?, challenge.rules().payouts.foil);
                Self::of_trick(trick(scheme.next)?, scheme.countdown, foil.0 > 0)
            }
            Topic::Craving => {
                let (colour, times) = challenge.craving()?;
                Self::new("craving", looks.icon(colour), &[("times", times)])
            }
            Topic::Sulk => Self::new("sulk", &trick(TrickKind::Sulk)?.icon, &[]),
            Topic::FreeTurn => Self::new("free", &looks.extra_turn, &[]),
            Topic::Jar => Self::new("jar", &shows.show(Occasion::Jar).sprite, &[]),
            Topic::Paws => {
                let turns = [("three", day?.paws.0), ("two", day?.paws.1)];
                Self::new("paws", &shows.show(Occasion::Finale).sprite, &turns)
            }
            Topic::Score => Self::new("score", &looks.helpers.link, &[]),
        })
    }
}

pub fn fill(sheet: &mut Sheet, note: &Note) {
    let top = sheet.top();
    let icon = sheet.find(top, "Icon");
    sheet.set_sprite(icon, &note.icon);
    sheet.say(top, "Title", note.title.clone());
    sheet.say(top, "Text", note.text.clone());
}
