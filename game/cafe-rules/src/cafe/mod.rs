//! The days and their scenes, one after another.

mod counter;
mod schedule;
mod view;

use crate::{
    Command, DayEnd, Event, Problem, Prompt, Refusal, Save, Tables,
    memory::Memory,
    save::{Bookmark, Step},
    scene::{Context, Scene},
    talk::{Ink, MAIN_STORY, Value},
};

#[non_exhaustive]
pub struct Cafe {
    tables: Tables,
    ink: Ink,
    /// As it was when the latest scene ended.
    progress: Save,
    scene: Option<Scene>,
    /// What is waited for while there is no scene.
    interval: Prompt,
    events: Vec<Event>,
}

impl Cafe {
    /// `story` is compiled Ink. Nothing is under way until a save is [loaded](Self::load).
    pub fn new(tables: Tables, story: &str) -> Result<Self, Problem> {
        Self::ready_for(tables, story, &Save::new(0))
    }

    /// [`Cafe::new`], but loading this save will not have to parse the story again for its seed.
    pub fn ready_for(tables: Tables, story: &str, save: &Save) -> Result<Self, Problem> {
        let ink = Ink::new(story, save.seed).map_err(|cause| Problem::new(MAIN_STORY, 1, cause))?;
        let (progress, interval) = (Save::new(0), Prompt::StoryEnd);
        Ok(Self { tables, ink, progress, scene: None, interval, events: Vec::new() })
    }

    /// Goes to where a save was made. What had happened by then is not announced again.
    pub fn load(&mut self, mut save: Save) -> Vec<Event> {
        let bookmark = save.scene.take();
        save.day = save.day.max(1);
        (self.progress, self.scene) = (save, None);
        // This may also be a day that was written after the player had finished the story.
        let scenes = self.today().map_or(0, |day| day.scenes.len());
        if bookmark.is_none() && self.scenes_left().len() == scenes {
            self.begin_day();
        }
        if let Some(bookmark) = bookmark {
            self.resume(&bookmark);
        }
        self.settle()
    }

    /// One of the story's own, as it now stands.
    #[cfg(feature = "compiler")]
    pub(crate) fn variable(&self, name: &str) -> Option<Value> {
        self.ink.get(name)
    }

    pub fn save(&self) -> Save {
        Save { scene: self.scene.as_ref().map(|it| it.bookmark.clone()), ..self.progress.clone() }
    }

    pub fn apply(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        match command {
            Command::Next if matches!(self.prompt(), Prompt::DayEnd(_)) => {
                self.progress.day = self.progress.day.saturating_add(1);
                self.progress.finished.clear();
                self.progress.memory.start_day(self.tables.days.len());
                self.begin_day();
            }
            Command::Next if *self.prompt() == Prompt::StoryEnd => {
                self.tables.day(self.day()).ok_or(Refusal::NotNow)?;
                self.progress.stays_open = true;
                self.begin_day();
            }
            Command::Observe(name, value) => {
                self.progress.observed.insert(name.clone(), value.clone());
                return Ok(Vec::new());
            }
            Command::Next => self.take(Step::Next)?,
            Command::Answer(index) => self.take(Step::Answer(*index))?,
            _ if !matches!(self.prompt(), Prompt::Order(_)) => return Err(Refusal::NotNow),
            Command::Add(id) => self.add(id)?,
            Command::Remove(id) => self.remove(id)?,
            Command::Make(id) => self.make(id)?,
            Command::PourAway => self.fill(Vec::new())?,
            Command::Undo => self.undo()?,
            Command::Serve if self.cup().parts().is_empty() => return Err(Refusal::EmptyCup),
            Command::Serve => self.take(Step::Serve(self.cup().ids()))?,
        }
        Ok(self.settle())
    }

    fn begin_day(&mut self) {
        if self.today().is_some() {
            self.events.push(Event::DayBegan(self.progress.day));
        }
    }

    fn resume(&mut self, bookmark: &Bookmark) {
        if self.scenes_left().iter().any(|(knot, _)| *knot == bookmark.knot) {
            let (memory, mut context) = self.lend();
            self.scene = Scene::resume(bookmark, memory, &mut context);
        }
        self.events.clear();
        if self.scene.is_none() {
            self.events.push(Event::SceneRestarted);
        }
    }

    fn take(&mut self, step: Step) -> Result<(), Refusal> {
        let mut scene = self.scene.take().ok_or(Refusal::NotNow)?;
        let taken = scene.take(step, &mut self.lend().1);
        self.scene = Some(scene);
        taken
    }

    /// Ends and begins scenes until something waits for the player, and hands over the events.
    fn settle(&mut self) -> Vec<Event> {
        while self.scene.as_ref().is_none_or(|it| it.prompt.is_none()) {
            if let Some(scene) = self.scene.take() {
                self.progress.finished.insert(scene.bookmark.knot.clone());
                self.progress.memory = scene.finish(&self.lend().1);
            }
            let Some((knot, time)) = self.scenes_left().first().map(|it| (it.0.to_owned(), it.1))
            else {
                self.end_day();
                break;
            };
            let guest = self.guest_of(&knot).into_iter().flatten();
            let Save { observed, memory, .. } = &mut self.progress;
            let observed =
                observed.iter().map(|(name, it)| (name.clone(), Value::Text(it.clone())));
            memory.variables.extend(observed.chain(guest));
            self.events.push(Event::SceneBegan(knot.clone(), time));
            let (memory, mut context) = self.lend();
            self.scene = Some(Scene::start(&knot, memory, &mut context));
        }
        std::mem::take(&mut self.events)
    }

    fn end_day(&mut self) {
        let Save { day, memory, .. } = &self.progress;
        let event;
        (self.interval, event) = if self.today().is_some() {
            let end = DayEnd::new(*day, memory, &self.tables);
            (Prompt::DayEnd(end.clone()), Event::DayEnded(end))
        } else {
            (Prompt::StoryEnd, Event::StoryEnded)
        };
        self.events.push(event);
    }

    fn lend(&mut self) -> (&Memory, Context<'_>) {
        let Self { tables, ink, progress, events, .. } = self;
        (&progress.memory, Context { tables, ink, seed: progress.seed, day: progress.day, events })
    }
}
