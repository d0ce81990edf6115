//! Playing the café through pointer events alone.

use crate::{CAFE, Play, Project, Setting, Storage, centre, overlap};
use matchy_cafe_rules::{BAKED_STORY, Cafe, FOLDER, Tables, start_at};
use matchy_cat::{Launch, snapshot::Details};
use matchy_rules::table;
use serde_json::Value;

/// Far more than the story takes.
const MOST_DECISIONS: usize = 15_000;

impl Storage {
    /// With the café's story at the morning of a day. Each setting is `NAME=VALUE`.
    pub fn on_cafe_day(project: &Project, day: usize, settings: &[&str]) -> Self {
        let files =
            Tables::FILES.map(|it| (it.into(), project.read(&format!("{FOLDER}/{it}")).into()));
        let tables = Tables::read(&files.into()).unwrap();
        let mut cafe = Cafe::new(tables, &project.read(BAKED_STORY)).unwrap();
        let settings = Vec::from_iter(settings.iter().map(|&it| it.into()));
        // This seed's bot serves no special drink.
        let save = table::to_text(&start_at(&mut cafe, day, 3, &settings).unwrap()).unwrap();
        let story = format!("(now:{save},is_at_title:true,mornings:[])");
        Self::with_cafe_part(&format!("(version:2,data:(slots:(Some({story}),None,None)))"))
    }

    pub fn with_cafe_part(part: &str) -> Self {
        let storage = Self::default();
        storage.contents().parts.insert("cafe".into(), part.into());
        storage
    }
}

impl Play {
    pub fn in_cafe(project: &Project, setting: Setting, storage: &Storage) -> Self {
        let launch = Launch { seed: 1, room: Some(CAFE.into()), ..Launch::default() };
        let mut play = Self::open(project, setting, launch, storage.clone()).unwrap();
        play.wait_for_cafe();
        play
    }

    #[track_caller]
    fn elsewhere(&self) -> Value {
        let Details::Elsewhere(now) = self.full_snapshot().details else { panic!("it is a room") };
        now
    }

    /// The café's part of the snapshot.
    #[track_caller]
    pub fn cafe(&self) -> Value {
        self.elsewhere()["cafe"].take()
    }

    /// Steps until the café waits for the player.
    #[track_caller]
    pub fn wait_for_cafe(&mut self) -> Value {
        for _ in 0..200 {
            self.wait(0.05);
            if self.elsewhere()["phase"] == "Deciding" {
                return self.cafe();
            }
        }
        panic!("the café never waited: {}", self.cafe());
    }

    pub fn offers(&self, action: &str) -> bool {
        self.action_ids().iter().any(|id| id == action)
    }

    pub fn words(&self) -> Vec<String> {
        self.full_snapshot().texts.into_iter().map(|it| it.text).collect()
    }

    /// All words and buttons are inside the window, large enough, and clear of each other.
    #[track_caller]
    pub fn assert_legible(&self) {
        let (now, [width, height]) = (self.full_snapshot(), self.setting.size);
        let is_inside = |[x, y, w, h]: [f32; 4]| {
            x >= -0.5 && y >= -0.5 && x + w <= width + 0.5 && y + h <= height + 0.5
        };
        for (place, text) in now.texts.iter().enumerate() {
            assert!(text.size >= 14.99 && is_inside(text.rect), "{text:?} in {}", self.cafe());
            let other = now.texts[..place].iter().find(|it| overlap(it.rect, text.rect));
            assert_eq!(other, None, "it overlaps {text:?}");
        }
        for action in &now.actions {
            let side = action.rect[2].min(action.rect[3]);
            assert!(is_inside(action.rect) && side >= 43.9, "{action:?} in {}", self.cafe());
        }
    }

    /// Goes on, gives the first answer, or serves a plain black tea.
    #[track_caller]
    pub fn decide_in_cafe(&mut self) {
        let actions = self.full_snapshot().actions;
        if let Some(next) = actions.iter().find(|it| it.id == "Next") {
            self.tap(centre(next.rect));
        } else if self.cafe()["screen"] == "Counter" {
            ["Station:kettle", "Pick:black", "Serve"].into_iter().for_each(|it| self.act(it));
        } else {
            self.act("Answer:0");
        }
    }

    #[track_caller]
    pub fn read_until(&mut self, mut done: impl FnMut(&Self) -> bool) -> Value {
        for _ in 0..MOST_DECISIONS {
            let now = self.wait_for_cafe();
            if done(self) {
                return now;
            }
            self.decide_in_cafe();
        }
        panic!("it never happened; the café ended at {}", self.cafe());
    }

    #[track_caller]
    pub fn read_to(&mut self, screen: &str) -> Value {
        self.read_until(|play| play.cafe()["screen"] == screen)
    }
}
