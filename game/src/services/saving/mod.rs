//! The player's progress. Each place has a part of it, which is stored apart from the others, so that
//! damage to one costs no other.

mod part;
mod slot;

pub use part::Part;
pub use slot::CARE;

use crate::host::Host;
use matchy_rules::{Mood, Save, SaveError, Settings, table};
use part::ShellPart;
use slot::Slot;

/// Seconds between attempts to write a part that storage has refused.
const RETRY_PAUSE: f32 = 2.0;

#[derive(Clone, Debug)]
pub struct Progress {
    /// The cat's part.
    pub save: Save,
    pub shell: ShellPart,
    /// Whether a part was set aside, and the player has not cared for the cat since.
    pub was_lost: bool,
    /// Whether the save has moved on without the challenge in play, as when another tab has played.
    pub is_overtaken: bool,
    care: Slot,
    others: Vec<Slot>,
    since_attempt: f32,
}

impl Progress {
    /// `places` has the name and the version of each other place's part.
    pub fn load(places: &[(&'static str, u32)], host: &mut dyn Host) -> Self {
        let parts =
            [(ShellPart::NAME, ShellPart::VERSION)].into_iter().chain(places.iter().copied());
        let mut progress = Self {
            save: Save::new(Mood::ZERO),
            shell: ShellPart::default(),
            was_lost: false,
            is_overtaken: false,
            care: Slot::open(CARE, Save::VERSION, host),
            others: parts.map(|(name, version)| Slot::open(name, version, host)).collect(),
            since_attempt: 0.0,
        };
        match Some(&progress.care.bytes).filter(|it| !it.is_empty()).map(|it| Save::parse(it)) {
            None => {}
            Some(Ok(save)) => progress.save = save,
            Some(Err(error)) => {
                progress.care.set_aside(error, host);
                progress.was_lost = true;
            }
        }
        // An exported file can be used as the save, and then brings the parts that are not here yet.
        let mut brought = progress.save.take_other_parts();
        for slot in progress.others.iter_mut().filter(|slot| slot.bytes.is_empty()) {
            brought.remove(slot.name).into_iter().for_each(|text| slot.replace(text, host));
        }
        progress.shell = progress.read(host);
        progress
    }

    fn slot<P: Part>(&mut self) -> Option<&mut Slot> {
        self.others.iter_mut().find(|slot| slot.name == P::NAME)
    }

    /// A part that is damaged is set aside, and a new one begun.
    pub fn read<P: Part>(&mut self, host: &mut dyn Host) -> P {
        let Some(slot) = self.slot::<P>() else { return P::default() };
        slot.is_news = false;
        let part = part::parse(&slot.bytes).inspect_err(|error| slot.set_aside(error, host));
        self.was_lost |= part.is_err();
        part.unwrap_or_default()
    }

    /// [`Progress::read`], if another tab, an import or starting over has changed the part.
    pub fn read_news<P: Part>(&mut self, host: &mut dyn Host) -> Option<P> {
        self.slot::<P>()?.is_news.then(|| self.read(host))
    }

    pub fn keep<P: Part>(&mut self, part: &P, host: &mut dyn Host) {
        self.slot::<P>().into_iter().for_each(|slot| slot.write(part::to_text(part), host));
    }

    /// Stores the cat's part.
    pub fn write(&mut self, host: &mut dyn Host) {
        self.save.settings = self.settings();
        if let Ok(text) = self.save.to_text() {
            self.care.write(text, host);
        }
    }

    pub fn settings(&self) -> Settings {
        self.shell.settings.unwrap_or(self.save.settings)
    }

    pub fn change_shell(&mut self, host: &mut dyn Host, change: impl FnOnce(&mut ShellPart)) {
        let mut shell = self.shell.clone();
        change(&mut shell);
        if shell != self.shell {
            self.keep(&shell, host);
            self.shell = shell;
        }
    }

    /// Takes up whatever another tab has saved. Call it before anything changes the save.
    pub fn catch_up(&mut self, host: &mut dyn Host) {
        // Each window has its own.
        let full_screen = self.settings().full_screen;
        if self.care.catch_up(host) {
            match Save::parse(&self.care.bytes) {
                Ok(theirs) => {
                    self.is_overtaken |= !theirs.is_at_same_point_as(&self.save);
                    self.save = theirs;
                }
                Err(error) => self.care.leave_alone(error),
            }
        }
        self.others.iter_mut().for_each(|slot| _ = slot.catch_up(host));
        self.read_news(host).into_iter().for_each(|shell| self.shell = shell);
        self.set_full_screen(full_screen);
    }

    fn set_full_screen(&mut self, is_full: bool) {
        let copies = self.shell.settings.iter_mut().chain([&mut self.save.settings]);
        copies.for_each(|settings| settings.full_screen = is_full);
    }

    /// Call it on every step, `dt` seconds after the last.
    pub fn retry(&mut self, host: &mut dyn Host, dt: f32) {
        self.since_attempt += dt;
        if self.since_attempt >= RETRY_PAUSE && self.slots().any(|slot| slot.is_unwritten) {
            self.since_attempt = 0.0;
            self.catch_up(host);
            let slots = self.others.iter_mut().chain([&mut self.care]);
            slots.filter(|slot| slot.is_unwritten).for_each(|slot| slot.write(slot.text(), host));
        }
    }

    fn slots(&self) -> impl Iterator<Item = &Slot> {
        self.others.iter().chain([&self.care])
    }

    fn places(&self) -> impl Iterator<Item = &Slot> {
        self.others.iter().filter(|slot| slot.name != ShellPart::NAME)
    }

    /// Whether the player has progress in the place with this id.
    pub fn has_part(&self, place: &str) -> bool {
        self.places().any(|slot| slot.name == place && !slot.bytes.is_empty())
    }

    pub fn has_something_to_lose(&self) -> bool {
        let has_cat = self.save.guidance_seen || self.save.under_way.is_some();
        has_cat || self.places().any(|slot| !slot.bytes.is_empty())
    }

    /// Whether the player should be shown that progress was, or is being, left behind.
    pub fn is_troubled(&self) -> bool {
        self.was_lost || self.slots().any(|slot| slot.is_unwritten || !slot.may_write)
    }

    /// Gives a cat that has never been met its mood, which is in a table of its own place.
    pub fn fill_blank(&mut self, starting_mood: Mood) {
        if self.save == (Save::new(Mood::ZERO).with_settings(self.save.settings)) {
            self.save.mood = starting_mood;
        }
    }

    /// Every part, as one file.
    pub fn export(&self) -> Result<String, String> {
        let parts = self.others.iter().filter(|slot| !slot.bytes.is_empty());
        let parts = parts.map(|slot| (slot.name.into(), slot.text())).collect();
        let save = self.save.clone().with_settings(self.settings()).with_other_parts(parts);
        save.to_text().map_err(|error| error.to_string())
    }

    /// Takes up an [export](Self::export) of this very game, whose host may have kept nothing.
    pub fn carry_over(&mut self, mut save: Save, host: &mut dyn Host) {
        let mut parts = save.take_other_parts();
        for slot in &mut self.others {
            parts.remove(slot.name).into_iter().for_each(|text| slot.bytes = text.into());
        }
        (self.shell, self.save) = (self.read(host), save);
    }

    /// Reads an exported file, unless a part of it is too new or has no version.
    pub fn parse_export(&self, bytes: &[u8]) -> Result<Save, SaveError> {
        let save = Save::parse(bytes)?;
        for (name, text) in save.clone().take_other_parts() {
            table::version(text.as_bytes())?;
            let slot = self.others.iter().find(|slot| slot.name == name);
            if slot.is_none_or(|slot| slot.is_too_new(text.as_bytes())) {
                return Err(SaveError::UnknownVersion(u32::MAX));
            }
        }
        Ok(save)
    }

    /// Forgets every place's progress, for a new game or for an exported one.
    pub fn start_over(&mut self, import: Option<Save>, host: &mut dyn Host) {
        let own = self.settings();
        // The screen is this device's, whatever the file's was.
        let imported = |save: &Save| Settings { full_screen: own.full_screen, ..save.settings };
        let settings = import.as_ref().map_or(own, imported);
        self.save = import.unwrap_or_else(|| Save::new(Mood::ZERO));
        let mut parts = self.save.take_other_parts();
        let theirs =
            parts.get(ShellPart::NAME).and_then(|it| part::parse::<ShellPart>(it.as_bytes()).ok());
        self.change_shell(host, |shell| {
            shell.settings = Some(settings);
            shell.doors_shown =
                theirs.as_ref().map(|it| it.doors_shown.clone()).unwrap_or_default();
            shell.language = theirs.and_then(|it| it.language).or(shell.language.take());
        });
        for slot in self.others.iter_mut().filter(|slot| slot.name != ShellPart::NAME) {
            let text = parts.remove(slot.name).unwrap_or_default();
            if text.as_bytes() != slot.bytes {
                slot.replace(text, host);
            }
        }
        self.write(host);
        self.is_overtaken = true;
    }
}
