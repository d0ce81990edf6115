//! The café's own buttons, the day and the hour, and notices.

use super::view::{View, icon_of, part, set_icon};
use crate::{
    places::cafe::{
        messages::{Chapter, Menu, Request},
        session::{Notice, Screen},
    },
    ui::{Role, Sheet},
    words::Phrase,
};

impl View<'_> {
    pub fn fill_bar(&self, sheet: &mut Sheet) {
        let (session, screen) = (self.session, self.session.screen());
        part(sheet, "Buttons", self.pins.buttons, true);
        let has_log = !session.rules.log().is_empty() && !session.story().is_at_title;
        let menus = [
            ("Menu", Menu::Stories, "stories-title", true),
            ("Journal", Menu::Journal(Chapter::Neighbours), "label-journal", true),
            ("Log", Menu::Log, "log-title", has_log),
        ];
        for (name, menu, label, is_offered) in menus {
            let button = sheet.button(name, is_offered.then_some(Request::Open(menu, 0)));
            sheet.describe(button, Role::Button, Phrase::new(label));
        }

        if part(sheet, "Reading", self.pins.reading, screen == Screen::Line).is_some() {
            let switches = [
                ("Auto", Some(Request::SwitchAuto), session.saves.is_auto, "reading-auto"),
                (
                    "Skip",
                    session.can_skip().then_some(Request::SwitchSkip),
                    session.is_skipping,
                    "reading-skip",
                ),
            ];
            for (name, request, is_on, label) in switches {
                let button = sheet.button(name, request);
                sheet.show(button, "Tick", is_on);
                sheet.describe(button, Role::Switch(is_on), Phrase::new(label));
            }
        }

        let notice = session.notice().and_then(|notice| self.wording(notice));
        if let Some(day) =
            part(sheet, "Day", self.pins.day, notice.is_none() && session.at_counter == 0.0)
        {
            let hour = session.rules.time_of_day();
            let words = Phrase::new("day-and-hour").with_plain("day", session.day().0);
            sheet.say(
                day,
                "Words",
                words.with("hour", Phrase::new(format!("hour-{hour:?}").to_lowercase())),
            );
            set_icon(sheet, day, &icon_of(hour));
        }
        if let Some((widget, (icon, words))) =
            part(sheet, "Notice", self.pins.day, notice.is_some()).zip(notice)
        {
            sheet.say(widget, "Words", words);
            set_icon(sheet, widget, icon);
        }
    }

    fn wording(&self, notice: &Notice) -> Option<(&str, Phrase)> {
        match notice {
            Notice::Found(find) => self.describe(find),
            Notice::Noted(visitor) => Some((self.portrait(visitor), Phrase::new("notice-noted"))),
            Notice::SceneRestarted => Some(("cafe/ui/undo", Phrase::new("notice-restarted"))),
        }
    }
}
