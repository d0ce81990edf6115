//! The café's menu: its three stories, and how the text appears.

use super::view::View;
use crate::{
    places::cafe::{
        messages::{Menu, Request},
        saves::SLOTS,
    },
    ui::{ControlKind, Role, Sheet},
    words::Phrase,
};
use fyrox::core::color::Color;

const IN_PLAY: Color = Color::opaque(255, 226, 130);

impl View<'_> {
    pub(super) fn fill_stories(&self, sheet: &mut Sheet) {
        let (saves, top) = (&self.session.saves, sheet.top());
        for (row, slot) in sheet.deal(top, "Slots", 0..SLOTS) {
            let (story, is_current) = (saves.slots[slot].as_ref(), slot == saves.current());
            let day = story.map(|it| it.now.day()).or(is_current.then_some(1));
            let words =
                day.map_or_else(|| Phrase::new("stories-new"), |day| self.day_and_title(day));
            let play = sheet.find(row, "Play");
            sheet.say(play, "Number", Phrase::Plain((slot + 1).to_string()));
            sheet.say(play, "Words", words);
            sheet.show(play, "Tick", is_current);
            sheet.on_tap(play, format!("Slot:{slot}"), Request::Play(slot));
            if is_current {
                sheet.set_tint(play, IN_PLAY);
            }
            let bin = sheet.show(row, "Erase", story.is_some());
            if story.is_some() {
                sheet.on_tap(bin, format!("Erase:{slot}"), Request::Open(Menu::Erase(slot), 0));
                sheet.describe(
                    bin,
                    Role::Button,
                    Phrase::new("label-erase").with_plain("slot", slot + 1),
                );
            }
        }
        let preferences = [
            ("TextSpeed", Request::ChangeSpeed, format!("speed-{:?}", saves.speed)),
            ("TextSize", Request::ChangeSize, format!("size-{:?}", saves.size)),
        ];
        for (name, request, value) in preferences {
            let button = sheet.button(name, Some(request));
            sheet.say(button, "Value", Phrase::new(value.to_lowercase()));
            sheet.let_repeat(button);
        }
        let can_replay = !self.finished_days().is_empty();
        sheet.button("Replay", can_replay.then_some(Request::Open(Menu::Replay, 0)));
        sheet.control(ControlKind::Open, true);
        sheet.button("Close", Some(Request::Close));
        sheet.on_back(Request::Close);
    }
}

pub(super) fn fill_erase(sheet: &mut Sheet, slot: usize) {
    let (top, keep) = (sheet.top(), Request::Open(Menu::Stories, 0));
    sheet.say(top, "Title", Phrase::new("label-erase").with_plain("slot", slot + 1));
    sheet.say(top, "Question", Phrase::new("erase-text"));
    let confirm = sheet.button("Confirm", Some(Request::Erase(slot)));
    sheet.say(confirm, "Label", Phrase::new("erase-confirm"));
    sheet.button("Decline", Some(keep.clone()));
    sheet.on_back(keep);
}
