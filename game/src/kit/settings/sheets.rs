//! Filling in the overlay's buttons, the settings, and the sheets that those lead to.

use crate::{
    ui::{ControlKind, OVERLAY_SHEET, Role, Sheet, SheetCheck, UiEvent},
    words::{Language, Phrase},
};
use fyrox::{core::color::Color, script::ScriptMessagePayload};
use matchy_rules::Settings;

pub const SETTINGS: &str = "settings";
pub const QUESTION: &str = "question";
pub const LANGUAGES: &str = "languages";
/// Every place has these.
pub const SHARED_SHEETS: [&str; 4] = [OVERLAY_SHEET, SETTINGS, QUESTION, LANGUAGES];
const REFUSALS: [&str; 3] = ["import-newer", "import-too-large", "import-damaged"];
const CHOSEN: Color = Color::opaque(255, 232, 150);

#[derive(Clone, Copy, Debug, ScriptMessagePayload)]
pub enum LanguagePick {
    Open,
    Choose(Language),
}

/// Asks for a recording of the challenge, to attach to a bug report.
#[derive(Clone, Copy, Debug, ScriptMessagePayload)]
pub struct SaveRecording;

/// What a sheet of the settings shows.
#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    Settings(Standing),
    StartOver,
    Import,
    Languages(Language),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub settings: Settings,
    pub has_full_motion: bool,
    pub offers_full_screen: bool,
    pub offers_import: bool,
    pub offers_recording: bool,
    pub language: Option<Language>,
    pub is_import_refused: bool,
    pub note: Option<Phrase>,
}

impl Contents {
    pub fn file(&self) -> &'static str {
        match self {
            Self::Settings(_) => SETTINGS,
            Self::StartOver | Self::Import => QUESTION,
            Self::Languages(_) => LANGUAGES,
        }
    }

    pub fn fill(&self, sheet: &mut Sheet) {
        match self {
            Self::Settings(standing) => fill_settings(sheet, standing),
            Self::StartOver => fill_question(sheet, "start-over", "Bin"),
            Self::Import => fill_question(sheet, "import", "File"),
            Self::Languages(spoken) => fill_languages(sheet, *spoken),
        }
        sheet.mark(sheet.top(), ControlKind::Inert.as_ref().into(), false);
    }
}

fn labelled(sheet: &mut Sheet, kind: ControlKind, is_offered: bool, label: &str) {
    let button = sheet.control(kind, is_offered);
    sheet.describe(button, Role::Button, Phrase::new(label));
}

pub fn fill_overlay(sheet: &mut Sheet, has_album: bool) {
    labelled(sheet, ControlKind::Open, true, "settings-title");
    labelled(sheet, ControlKind::OpenAlbum, has_album, "label-album");
}

fn fill_settings(sheet: &mut Sheet, standing: &Standing) {
    let (top, Settings { music, effects, full_screen, .. }) = (sheet.top(), standing.settings);
    sheet.slider(ControlKind::Music, music.share(), Phrase::new("settings-music"));
    sheet.slider(ControlKind::Effects, effects.share(), Phrase::new("settings-effects"));
    sheet.switch(
        ControlKind::Motion,
        Some(standing.has_full_motion),
        Phrase::new("settings-motion"),
    );
    let full_screen = standing.offers_full_screen.then_some(full_screen);
    sheet.switch(ControlKind::FullScreen, full_screen, Phrase::new("settings-full-screen"));
    // A note stands in the place of these two for a few seconds.
    let language = standing.language.filter(|_| standing.note.is_none());
    let button = sheet.button("Language", language.map(|_| LanguagePick::Open));
    if let Some(language) = language {
        sheet.say(button, "Name", Phrase::Plain(language.name.into()));
    }
    if sheet.has(top, "Recording") {
        let is_offered = standing.offers_recording && standing.note.is_none();
        sheet.button("Recording", is_offered.then_some(SaveRecording));
    }
    labelled(sheet, ControlKind::Export, true, "settings-export");
    labelled(sheet, ControlKind::Import, standing.offers_import, "settings-import");
    labelled(sheet, ControlKind::StartOver, true, "settings-start-over");
    sheet.show(top, "Refused", standing.is_import_refused);
    let note = sheet.show(top, "Note", standing.note.is_some());
    standing.note.iter().for_each(|phrase| _ = sheet.say(note, "Words", phrase.clone()));
    sheet.control(ControlKind::Close, true);
    sheet.on_back(UiEvent::Operated(ControlKind::Close));
}

/// `fate` is the picture of what will become of the player's progress.
fn fill_question(sheet: &mut Sheet, topic: &str, fate: &str) {
    let (top, confirm) = (sheet.top(), format!("{topic}-confirm"));
    sheet.say(top, "Title", Phrase::new(format!("{topic}-title")));
    sheet.say(top, "Question", Phrase::new(format!("{topic}-text")));
    ["Bin", "File"].into_iter().for_each(|name| _ = sheet.show(top, name, name == fate));
    labelled(sheet, ControlKind::Decline, true, "question-decline");
    labelled(sheet, ControlKind::Confirm, true, &confirm);
    let button = sheet.find(top, ControlKind::Confirm.as_ref());
    sheet.say(button, "Label", Phrase::new(confirm));
    sheet.on_back(UiEvent::Operated(ControlKind::Decline));
}

fn fill_languages(sheet: &mut Sheet, spoken: Language) {
    for (button, language) in sheet.deal(sheet.top(), "Languages", Language::ALL) {
        let name = Phrase::Plain(language.name.into());
        sheet.on_tap(button, format!("Language:{}", language.code), LanguagePick::Choose(language));
        sheet.say(button, "Name", name.clone());
        sheet.describe(button, Role::Switch(language == spoken), name);
        sheet.show(button, "Tick", language == spoken);
        if language == spoken {
            sheet.set_tint(button, CHOSEN);
        }
    }
    sheet.button("Close", Some(UiEvent::Operated(ControlKind::Open)));
    sheet.on_back(UiEvent::Operated(ControlKind::Open));
}

/// Fills in each of the [`SHARED_SHEETS`] with all that it can show.
pub fn check_shared_sheets(check: &mut SheetCheck) {
    check.fill(OVERLAY_SHEET, |sheet| fill_overlay(sheet, true));
    let notes = REFUSALS.into_iter().map(|note| Some(Phrase::new(note))).chain([None]);
    let settings = notes.map(|note| Standing {
        settings: Settings::default(),
        has_full_motion: true,
        offers_full_screen: true,
        offers_import: true,
        offers_recording: true,
        language: Some(Language::ENGLISH),
        is_import_refused: true,
        note,
    });
    let others = [Contents::StartOver, Contents::Import, Contents::Languages(Language::ENGLISH)];
    for contents in settings.map(Contents::Settings).chain(others) {
        check.fill(contents.file(), |sheet| contents.fill(sheet));
    }
}
