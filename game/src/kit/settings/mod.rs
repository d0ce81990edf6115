//! The buttons that are always on screen, and the settings that one of them opens.

mod sheets;

pub use sheets::{LANGUAGES, QUESTION, SETTINGS, SHARED_SHEETS, check_shared_sheets};

use crate::{
    prelude::*,
    services::{CARE, Services},
    ui::{ControlKind, Layer, OVERLAY_SHEET, Page, Spot, UiEvent},
    words::Phrase,
};
use fyrox::core::log::Log;
use matchy_rules::{Save, SaveError, Volume};
use sheets::{Contents, LanguagePick, SaveRecording, Standing, fill_overlay};

/// Seconds that a note stays under the settings, and that a refused import is marked.
const NOTE_TIME: f32 = 8.0;

/// To the settings: whether the album's button is to show.
#[derive(Clone, Copy, Debug, ScriptMessagePayload)]
pub struct OfferAlbum(pub bool);

/// Shows data/ui/overlay.ui and the settings. Every place's scene has one.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9015")]
#[visit(optional)]
pub struct SettingsPanel {
    /// The node that the buttons stand on.
    pub button: Link,
    /// Only in an older overlay, whose sheets are pictures: the one that dims the room.
    pub veil: Link,
    /// Only in an older overlay: the pictures that stand in for settings.ui.
    pub sheet: Link,
    /// Only in an older overlay: the pictures that stand in for question.ui.
    pub question: Link,
    /// Only in an older overlay: the pictures that stand in for album.ui.
    pub album: Link,
    /// Only in an older overlay: a picture that shows for a while when an import is refused.
    pub refusal: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
enum Open {
    #[default]
    Nothing,
    Settings,
    Languages,
    StartOver,
    /// This save waits for the player to confirm that it replaces theirs.
    Import(Box<Save>),
}

#[derive(Clone, Debug, Default)]
struct Live {
    open: Open,
    has_album: bool,
    note: Option<Phrase>,
    is_import_refused: bool,
    note_timer: Timer,
}

fn why_not(error: &SaveError) -> Phrase {
    Phrase::new(match error {
        _ if error.is_from_newer_release() => "import-newer",
        SaveError::TooLarge => "import-too-large",
        _ => "import-damaged",
    })
}

impl Live {
    fn contents(&self, services: &Services) -> Option<Contents> {
        let words = services.interface.library.words.as_ref();
        Some(match self.open {
            Open::Nothing => return None,
            Open::Settings => Contents::Settings(Standing {
                settings: services.settings(),
                has_full_motion: !services.motion().is_reduced(),
                offers_full_screen: services.host.offers_full_screen(),
                offers_import: services.host.offers_import(),
                offers_recording: services.travel.here == CARE,
                language: words.filter(|words| words.is_translated).map(|words| words.language),
                is_import_refused: self.is_import_refused && self.note_timer.is_active(),
                note: self.note.clone().filter(|_| self.note_timer.is_active()),
            }),
            Open::Languages => Contents::Languages(services.language()),
            Open::StartOver => Contents::StartOver,
            Open::Import(_) => Contents::Import,
        })
    }

    fn note(&mut self, note: Option<Phrase>, is_import_refused: bool) {
        (self.note, self.is_import_refused) = (note, is_import_refused);
        (self.open, self.note_timer) = (Open::Settings, Timer::lasting(NOTE_TIME));
    }

    fn receive(&mut self, file: &[u8], services: &mut Services) {
        match services.progress.parse_export(file) {
            Ok(save) if services.progress.has_something_to_lose() => {
                self.open = Open::Import(save.into())
            }
            Ok(save) => self.start_over(Some(save), services),
            Err(error) => {
                Log::warn(format!("An import was refused: {error}"));
                services.host.warn(&services.say(&why_not(&error)).unwrap_or_default());
                self.note((!services.host.shows_warnings()).then(|| why_not(&error)), true);
            }
        }
    }

    fn start_over(&mut self, import: Option<Save>, services: &mut Services) {
        self.open = Open::Nothing;
        services.progress.start_over(import, &mut *services.host);
        services.travel.go_through(Some(CARE.into()));
    }

    fn export(&mut self, services: &mut Services) {
        match services.progress.export() {
            Ok(text) => services.host.hand_out_save(&text),
            Err(error) => {
                return services.host.warn(&format!("The save cannot be exported: {error}"));
            }
        }
        if let Some(file) = services.host.exported_file() {
            self.note(Some(Phrase::new("export-done").with_plain("file", file)), false);
        }
    }

    fn operate(&mut self, control: ControlKind, services: &mut Services) {
        let mut settings = services.settings();
        match control {
            ControlKind::Open | ControlKind::Decline => {
                self.open = Open::Settings;
                services.interface.library.want(QUESTION);
            }
            ControlKind::StartOver => self.open = Open::StartOver,
            ControlKind::Close => (self.open, self.note_timer) = (Open::Nothing, Timer::default()),
            ControlKind::Confirm => match std::mem::take(&mut self.open) {
                Open::StartOver => self.start_over(None, services),
                Open::Import(save) => self.start_over(Some(*save), services),
                other => self.open = other,
            },
            ControlKind::Import => services.host.ask_for_save(),
            ControlKind::Export => self.export(services),
            ControlKind::Motion => {
                settings.reduced_motion = Some(!services.motion().is_reduced());
                services.adjust(settings);
            }
            ControlKind::FullScreen => {
                settings.full_screen ^= true;
                services.adjust(settings);
            }
            _ => {}
        }
    }
}

/// Returns whether the slider has moved a step.
fn slide(control: ControlKind, share: f32, services: &mut Services) -> bool {
    let (old, mut new) = (services.settings(), services.settings());
    let volume = if control == ControlKind::Music { &mut new.music } else { &mut new.effects };
    *volume = Volume::from_share(share);
    services.adjust(new);
    new != old
}

impl ScriptTrait for SettingsPanel {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, UiEvent, LanguagePick, OfferAlbum, SaveRecording);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some(services) = Services::of(&mut context.plugins) else { return Ok(()) };
        let (live, dt) = (&mut self.live, context.dt);
        if let Some(file) = services.host.take_import() {
            live.receive(&file, services);
        }
        live.note_timer.tick(dt);
        let spot = Spot::Beside(Placement::of(&context.scene.graph, *self.button));
        let buttons = Page { file: OVERLAY_SHEET, spot, contents: live.has_album };
        services.show(Layer::Overlay, Some(buttons), (context.user_interfaces, dt), |sheet, it| {
            fill_overlay(sheet, *it)
        });
        let page =
            |contents: Contents| Page { file: contents.file(), spot: Spot::Middle, contents };
        let page = live.contents(services).map(page);
        services
            .show(Layer::Settings, page, (context.user_interfaces, dt), |sheet, it| it.fill(sheet));
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some(services) = Services::of(&mut context.plugins) else { return Ok(()) };
        let live = &mut self.live;
        match message.downcast_ref() {
            Some(&UiEvent::Operated(control)) => live.operate(control, services),
            Some(&UiEvent::Slid(control, share)) if slide(control, share, services) => {
                context.message_sender.send_global(UiEvent::Tapped)
            }
            Some(UiEvent::GaveUp(Layer::Settings)) => live.open = Open::Nothing,
            _ => {}
        }
        match message.downcast_ref() {
            Some(LanguagePick::Open) => live.open = Open::Languages,
            Some(&LanguagePick::Choose(language)) => {
                services.choose_language(language);
                live.open = Open::Settings;
            }
            None => {}
        }
        services.wants_recording |= message.downcast_ref::<SaveRecording>().is_some();
        if let Some(&OfferAlbum(has_album)) = message.downcast_ref() {
            live.has_album = has_album;
        }
        Ok(())
    }
}
