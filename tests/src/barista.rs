//! Playing the café through pointer events alone.

use crate::{CAFE, Play, Project, Setting, Storage, centre};
use matchy_cat::{Launch, snapshot::Details};
use serde_json::Value;

/// Far more than five days take.
const MOST_DECISIONS: usize = 5000;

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
