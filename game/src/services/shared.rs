//! The services, side by side.

use super::{
    Surroundings,
    full_screen::FullScreen,
    saving::{CARE, Progress},
    travel::Travel,
};
use crate::{
    audio::Audio,
    fault::Fault,
    host::{Host, Launch},
    input::InputQueue,
    motion::Motion,
    render::Screen,
    ui::{Interface, Layer, Page, Playfield, Sheet, Stage},
    words::{Language, Phrase},
};
use fyrox::{
    core::{pool::Handle, visitor::prelude::*},
    gui::UiContainer,
    scene::Scene,
};
use matchy_rules::{Save, Settings};

pub struct Services {
    pub host: Box<dyn Host>,
    pub launch: Launch,
    pub input: InputQueue,
    pub screen: Screen,
    pub full_screen: FullScreen,
    pub audio: Audio,
    pub interface: Interface,
    pub progress: Progress,
    pub travel: Travel,
    /// The address's language, which holds until the player picks one.
    pub asked_language: Option<Language>,
    system_language: Option<Language>,
    pub system_reduces_motion: bool,
    /// Whether the event loop has run since the last update. A slow frame has many updates in a row.
    pub has_waited: bool,
    /// Whether the settings have asked for a recording, which only the shell can get at.
    pub wants_recording: bool,
    has_failed: bool,
}

impl Services {
    /// `parts` has the name and the version of each part of the save but the cat's and the shell's.
    pub fn new(mut host: Box<dyn Host>, launch: Launch, parts: &[(&'static str, u32)]) -> Self {
        Self {
            progress: Progress::load(parts, &mut *host),
            system_reduces_motion: host.prefers_reduced_motion(),
            system_language: host.preferred_languages().iter().find_map(|it| Language::of_tag(it)),
            asked_language: None,
            host,
            launch,
            input: InputQueue::default(),
            screen: Screen::default(),
            full_screen: FullScreen::default(),
            audio: Audio::default(),
            interface: Interface::default(),
            travel: Travel::starting_in(CARE),
            has_waited: true,
            wants_recording: false,
            has_failed: false,
        }
    }

    pub fn settings(&self) -> Settings {
        self.progress.settings()
    }

    /// Takes up new settings, and saves them.
    pub fn adjust(&mut self, settings: Settings) {
        if settings != self.settings() {
            self.progress.change_shell(&mut *self.host, |shell| shell.settings = Some(settings));
            // A host may store nothing but the cat's part.
            self.save();
        }
    }

    pub fn language(&self) -> Language {
        let chosen = self.progress.shell.language.as_deref().and_then(Language::of_tag);
        self.asked_language.or(chosen).or(self.system_language).unwrap_or(Language::ENGLISH)
    }

    pub fn choose_language(&mut self, language: Language) {
        self.asked_language = None;
        let code = Some(language.code.into());
        self.progress.change_shell(&mut *self.host, |shell| shell.language = code);
    }

    /// `None` until the words have arrived.
    pub fn say(&self, phrase: &Phrase) -> Option<String> {
        Some(self.interface.library.words.as_ref()?.say(phrase, &mut Vec::new()))
    }

    /// Stores the cat's part of the save.
    pub fn save(&mut self) {
        self.progress.write(&mut *self.host);
    }

    /// Puts a scene into play. Nothing that was pressed, open or wanted in the last one carries over.
    pub fn enter_scene(&mut self, scene: Handle<Scene>) {
        self.input.cancel();
        self.interface.clear();
        self.travel.go_through(None);
        self.travel.head_for(None);
        self.travel.scene = scene;
    }

    /// Takes one step's presses and keys to the sheets and the scene. A place calls it on every step.
    pub fn take_input(&mut self, scene: &Playfield, dt: f32) {
        let state = (self.screen.view, self.travel.is_out_of_reach());
        self.interface.take_input(&mut self.input, scene, state, dt);
    }

    /// Keeps a layer's sheet as a script wants it. Call it on every step.
    pub fn show<S: PartialEq + 'static>(
        &mut self,
        layer: Layer,
        page: Option<Page<S>>,
        (interfaces, dt): (&mut UiContainer, f32),
        fill: impl FnOnce(&mut Sheet, &S),
    ) {
        let Some(page) = page else { return self.interface.take_down(layer) };
        let stage = Stage { motion: self.motion(), screen: &mut self.screen, interfaces, dt };
        self.interface.put_up(layer, page, stage, fill).unwrap_or_else(|fault| self.fail(&fault));
    }

    /// Shows only the first letters of the text that a layer's sheet types out.
    pub fn type_up_to(&mut self, layer: Layer, letters: u32, interfaces: &mut UiContainer) {
        if let Some(ui) = self.screen.ui(interfaces) {
            self.interface.type_up_to(layer, letters, ui);
        }
    }

    pub fn motion(&self) -> Motion {
        match self.settings().reduced_motion.unwrap_or(self.system_reduces_motion) {
            true => Motion::Reduced,
            false => Motion::Full,
        }
    }

    pub fn surroundings(&self) -> Surroundings {
        let view = self.screen.view;
        let pointer = self.input.place().map(|css| view.css_to_world(css));
        Surroundings { view, motion: self.motion(), pointer }
    }

    /// Only the first fault is shown: the others tend to follow from it.
    pub fn fail(&mut self, fault: &Fault) {
        if !std::mem::replace(&mut self.has_failed, true) {
            self.host.show_fault(fault);
        }
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }
}

/// Every part of the save crosses a reload of the code, as text, since its type may have changed.
impl Visit for Services {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let mut region = visitor.enter_region(name)?;
        let mut save = self.progress.export().unwrap_or_default();
        save.visit("Save", &mut region)?;
        if let (Ok(save), true) = (Save::parse(save.as_bytes()), region.is_reading()) {
            self.progress.carry_over(save, &mut *self.host);
        }
        self.screen.visit("Screen", &mut region)?;
        self.travel.scene.visit("Scene", &mut region)
    }
}
