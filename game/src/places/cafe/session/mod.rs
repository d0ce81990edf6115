//! One stay in the café: the story in play, and how far the screen has got with showing it.

mod stories;

use super::{
    content::{Content, StationPart},
    messages::{Chapter, Menu, Request},
    reading::Reading,
    saves::{SLOTS, Saves, Story},
    stage::Stage,
};
use crate::{fault::Fault, prelude::*};
use fyrox::core::log::Log;
use matchy_cafe_rules::{Cafe, Command, Day, Event, Find, Ingredient, Line, Prompt, Weather};
use std::collections::{BTreeMap, VecDeque};

/// In seconds. Answers and the day's end wait for the taps to stop, so that one meant for a line
/// never lands on them.
const BEFORE_ANSWERS: f32 = 0.4;
const BEFORE_DAY_END: f32 = 1.8;
const BETWEEN_SKIPS: f32 = 0.08;
const SLIDING_TIME: f32 = 0.4;
const NOTICE_TIME: f32 = 3.5;
/// How much faster time passes for a player who taps through a wait.
const HURRY: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    /// Something is happening in the room, and nothing is asked of the player.
    Room,
    Title,
    Line,
    /// The answers are about to appear.
    BeforeAnswers,
    Answers,
    Counter,
    DayEnd,
    StoryEnd,
}

impl Screen {
    pub fn is_talk(self) -> bool {
        matches!(self, Self::Line | Self::BeforeAnswers | Self::Answers)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Found(Find),
    /// A visitor's page has a new line.
    Noted(String),
    SceneRestarted,
}

pub struct Session {
    pub content: Content,
    pub rules: Cafe,
    pub saves: Saves,
    pub stage: Stage,
    pub reading: Reading,
    /// With the leaf that it is open at.
    pub menu: Option<(Menu, usize)>,
    /// The one that the cup stands at.
    pub station: Handle<Node>,
    pub notices: VecDeque<Notice>,
    pub is_skipping: bool,
    /// How far the room has made way for the counter, from 0 to 1.
    pub at_counter: f32,
    /// Goes up whenever a sheet may have something else to show.
    pub edition: u32,
    /// Whether the saves have changed since they were stored.
    pub is_unsaved: bool,
    /// Seconds for which the story, or a picture on screen, has been awaited.
    pub waited: f32,
    story: Story,
    /// Whether the rules have that story.
    is_resumed: bool,
    /// How things outside the story are, whichever story is played.
    observed: BTreeMap<&'static str, Command>,
    seed: u64,
    pause: Timer,
    notice_age: f32,
    is_hurried: bool,
}

impl Session {
    /// `seed` is for a story that has yet to begin.
    pub fn new(mut content: Content, saves: Saves, seed: u64) -> Result<Self, Fault> {
        content.take_whole_story()?;
        let story = stories::current_story(&saves, seed);
        let mut session = Self {
            rules: content.rules(&story.now)?,
            content,
            saves,
            stage: Stage::default(),
            reading: Reading::default(),
            menu: None,
            station: Handle::NONE,
            notices: VecDeque::new(),
            is_skipping: false,
            at_counter: 0.0,
            edition: 0,
            is_unsaved: false,
            waited: 0.0,
            is_resumed: false,
            story,
            observed: BTreeMap::new(),
            seed,
            pause: Timer::default(),
            notice_age: 0.0,
            is_hurried: false,
        };
        session.resume();
        Ok(session)
    }

    pub fn observe(&mut self, name: &'static str, value: &str) {
        let command = Command::Observe(name.into(), value.into());
        _ = self.rules.apply(&command);
        self.observed.insert(name, command);
    }

    pub fn story(&self) -> &Story {
        &self.story
    }

    /// The day that is shown, which at the story's end is the last.
    pub fn day(&self) -> (usize, Option<&Day>) {
        let has_ended = self.is_resumed && self.rules.today().is_none();
        let number = if has_ended { self.content.tables.days.len() } else { self.story.now.day() };
        (number, self.content.tables.day(number))
    }

    pub fn weather(&self) -> Weather {
        self.day().1.map_or(Weather::Clear, |day| day.weather)
    }

    /// What a station offers today.
    pub fn stock_of(&self, station: &StationPart) -> Vec<&Ingredient> {
        let stock = self.rules.stock();
        station
            .offers
            .iter()
            .filter_map(|id| stock.iter().copied().find(|it| it.id == *id))
            .collect()
    }

    /// How much faster than usual the room is moving.
    pub fn pace(&self) -> f32 {
        if self.is_hurried || self.is_skipping { HURRY } else { 1.0 }
    }

    pub fn present(&self) -> Vec<&str> {
        self.rules.present().filter(|_| self.is_under_way()).collect()
    }

    fn is_under_way(&self) -> bool {
        self.is_resumed && !self.story.is_at_title
    }

    /// The id of the one that covers the room. It makes way for a visitor who is walking, and for the counter.
    pub fn picture(&self) -> Option<&str> {
        self.rules.staging()?.picture.as_deref().filter(|_| self.screen().is_talk())
    }

    /// Whether the cat and the doors can be pressed.
    pub fn is_room_in_reach(&self) -> bool {
        self.at_counter == 0.0 && self.picture().is_none()
    }

    /// The line in the talk box.
    pub fn line(&self) -> Option<&Line> {
        match self.rules.prompt() {
            Prompt::Line(line) => Some(line),
            Prompt::Answers(_) => self.rules.log().last(),
            _ => None,
        }
    }

    /// The visitor whose words are appearing.
    pub fn talker(&self) -> Option<&str> {
        self.line().filter(|_| self.is_typing())?.visitor()
    }

    pub fn is_typing(&self) -> bool {
        self.screen() == Screen::Line && self.menu.is_none() && self.reading.is_typing()
    }

    /// The visitor who has ordered, or else the last to have spoken of those who are here.
    pub fn companion(&self) -> Option<&str> {
        if let Prompt::Order(order) = self.rules.prompt() {
            return Some(&order.visitor);
        }
        let (present, speakers) = (self.present(), self.rules.log().iter().rev());
        speakers
            .filter_map(Line::visitor)
            .find(|id| present.contains(id))
            .or(present.first().copied())
    }

    pub fn can_skip(&self) -> bool {
        matches!(self.rules.prompt(), Prompt::Line(it) if self.saves.read.contains(&it.fingerprint()))
    }

    fn wants_counter(&self) -> bool {
        matches!(self.rules.prompt(), Prompt::Order(_))
            && self.is_under_way()
            && !self.stage.is_busy()
    }

    pub fn screen(&self) -> Screen {
        let is_sliding = self.at_counter != f32::from(self.wants_counter());
        match (self.rules.prompt(), self.pause.is_active()) {
            _ if is_sliding || self.stage.is_busy() || self.awaits_story() => Screen::Room,
            (Prompt::StoryEnd, _) => Screen::StoryEnd,
            _ if self.story.is_at_title => Screen::Title,
            (Prompt::Line(_), _) => Screen::Line,
            (Prompt::Answers(_), true) => Screen::BeforeAnswers,
            (Prompt::Answers(_), false) => Screen::Answers,
            (Prompt::Order(_), _) => Screen::Counter,
            (Prompt::DayEnd(_), false) => Screen::DayEnd,
            _ => Screen::Room,
        }
    }

    /// The modal sheet that is up, and its leaf.
    pub fn open_menu(&self) -> Option<(Menu, usize)> {
        self.menu.or((self.screen() == Screen::DayEnd).then_some((Menu::DayEnd, 0)))
    }

    pub fn notice(&self) -> Option<&Notice> {
        let is_free = self.at_counter == 0.0 && self.open_menu().is_none() && !self.stage.is_busy();
        // In a wide window, answers reach up to where it shows.
        let is_free = is_free && self.screen() != Screen::Answers;
        self.notices.front().filter(|_| is_free)
    }

    /// Lets time pass. Nothing is read for the player while a sheet covers the café.
    pub fn update(&mut self, is_covered: bool, dt: f32) -> Vec<Event> {
        self.is_hurried &= self.screen() == Screen::Room;
        let pace = self.pace();
        self.move_stage(pace * dt);
        let slide = pace * dt / SLIDING_TIME * if self.wants_counter() { 1.0 } else { -1.0 };
        self.at_counter = (self.at_counter + slide).clamp(0.0, 1.0);
        if !self.stage.is_busy() {
            self.pause.tick(dt);
        }
        self.notice_age += if self.notice().is_some() { dt } else { 0.0 };
        if self.notice_age > NOTICE_TIME {
            (_, self.notice_age) = (self.notices.pop_front(), 0.0);
        }
        self.is_skipping &= self.can_skip();
        if self.screen() != Screen::Line || is_covered {
            return Vec::new();
        }
        self.reading.update(self.saves.speed.letters_a_second(), dt);
        if self.is_skipping {
            self.reading.finish();
        }
        let is_skipped = self.is_skipping && !self.pause.is_active();
        if is_skipped || (self.saves.is_auto && self.reading.has_lingered()) {
            return self.obey(&Request::GoOn);
        }
        Vec::new()
    }

    fn move_stage(&mut self, dt: f32) {
        let mut stage = std::mem::take(&mut self.stage);
        let speaker = self.line().and_then(Line::visitor);
        let may_sip = |id: &str| speaker != Some(id) && !self.rules.served(id).is_empty();
        stage.update(&self.present(), self.content.parts.seats.len(), may_sip, dt);
        self.stage = stage;
    }

    /// For any press, wherever it lands.
    pub fn feel_press(&mut self) {
        if self.pause.is_active()
            && matches!(self.rules.prompt(), Prompt::Answers(_) | Prompt::DayEnd(_))
        {
            self.pause = Timer::lasting(BEFORE_ANSWERS);
        }
    }

    pub fn obey(&mut self, request: &Request) -> Vec<Event> {
        self.edition += 1;
        match *request {
            Request::GoOn => return self.go_on(),
            Request::Rules(_) if self.awaits_story() => {}
            Request::Rules(ref command) => return self.apply(command),
            Request::UseStation(station) => self.station = station,
            Request::Open(menu, leaf) => self.menu = Some((menu, leaf)),
            Request::Close => self.menu = None,
            Request::Play(slot) if slot == self.saves.current() => self.menu = None,
            Request::Play(slot) => self.play(slot),
            Request::Erase(slot) => self.erase(slot.min(SLOTS - 1)),
            Request::Replay(day) => self.replay(day),
            Request::ChangeSpeed => self.prefer(|saves| saves.speed = saves.speed.next()),
            Request::ChangeSize => {
                self.prefer(|saves| saves.size = saves.size.next());
                self.start_reading();
            }
            Request::SwitchAuto => self.prefer(|saves| saves.is_auto ^= true),
            Request::SwitchSkip => self.is_skipping ^= true,
        }
        Vec::new()
    }

    fn prefer(&mut self, change: fn(&mut Saves)) {
        change(&mut self.saves);
        self.is_unsaved = true;
    }

    fn go_on(&mut self) -> Vec<Event> {
        match self.screen() {
            Screen::Room => self.is_hurried = true,
            Screen::Title => {
                self.story.is_at_title = false;
                self.move_stage(0.0);
                self.keep();
            }
            Screen::Line if self.reading.is_typing() => self.reading.finish(),
            Screen::Line if self.reading.turn() => {}
            Screen::Line | Screen::DayEnd => {
                self.saves.read.extend(self.line().map(Line::fingerprint));
                return self.apply(&Command::Next);
            }
            Screen::StoryEnd => return self.apply(&Command::Next),
            Screen::BeforeAnswers | Screen::Answers | Screen::Counter => {}
        }
        Vec::new()
    }

    /// A command that the rules refuse changes nothing. The sheets offer none such.
    fn apply(&mut self, command: &Command) -> Vec<Event> {
        self.menu = None;
        let Ok(events) = self.rules.apply(command) else { return Vec::new() };
        self.take_note(&events);
        self.move_stage(0.0);
        self.start_reading();
        self.keep();
        events
    }

    fn take_note(&mut self, events: &[Event]) {
        self.edition += 1;
        for event in events {
            match event {
                &Event::DayBegan(day) => {
                    self.keep_morning(day);
                    self.story.is_at_title = true;
                    self.notices.clear();
                }
                Event::Said(_) => self.pause = Timer::lasting(BETWEEN_SKIPS),
                Event::Offered(_) => self.pause = Timer::lasting(BEFORE_ANSWERS),
                Event::DayEnded(_) => self.pause = Timer::lasting(BEFORE_DAY_END),
                Event::StoryEnded => {
                    self.menu = Some((Menu::Journal(Chapter::Endings), 0));
                    self.notices.clear();
                }
                Event::Ordered(_) => self.station = Handle::NONE,
                Event::Served { visitor, .. } => self.stage.serve(visitor),
                Event::Found(find) => {
                    if let Find::Ending(id) = find {
                        self.saves.endings.insert(id.clone());
                    }
                    self.notices.push_back(Notice::Found(find.clone()));
                }
                Event::Noted { visitor, .. } => {
                    self.notices.push_back(Notice::Noted(visitor.clone()))
                }
                Event::SceneRestarted => self.notices.push_back(Notice::SceneRestarted),
                Event::Fault(cause) => Log::err(format!("The story has a mistake: {cause}")),
                _ => {}
            }
        }
    }

    fn start_reading(&mut self) {
        let words = self.line().map_or("", |line| &line.text);
        self.reading = match self.rules.prompt() {
            Prompt::Line(_) => Reading::of(words, self.saves.size),
            _ => Reading::end_of(words, self.saves.size),
        };
    }
}

/// The value that the shell holds for the café. Only the save lasts from one stay to the next.
#[derive(Default)]
pub struct CafePlace(pub Option<Session>);
