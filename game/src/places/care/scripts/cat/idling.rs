//! What the cat does and looks at when nothing is asked of it.

use super::{
    Cat, Set,
    state::{Behaviour, Doing, Leisure},
};
use crate::{
    kit::{ClipName, puppet::Pace},
    places::care::scripts::prelude::*,
};
use matchy_rules::{Need, Reaction, ReactionPicker};

/// Seconds of plain idling before its first antic, and between the others.
const FIRST_ANTIC: f32 = 2.5;
const BETWEEN_ANTICS: f32 = 9.0;
/// Seconds that a pointer stays interesting once it has stopped.
const ATTENTION_SPAN: f32 = 2.0;

/// The clips that go with a need.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "a3c5b0de-1f47-4c1e-8b62-5e9d07a4c309")]
#[visit(optional)]
pub struct NeedAct {
    /// The need that it stands for.
    pub need: NeedKind,
    /// The clip that begs for it.
    pub clip: ClipName,
    /// Optional: the clip that brings it on, when no need is high enough for a challenge.
    pub making: ClipName,
}

impl Default for Leisure {
    fn default() -> Self {
        Self {
            overture: Vec::new(),
            until_antic: FIRST_ANTIC,
            begs_next: true,
            picker: ReactionPicker::new(0),
            glance: Default::default(),
            pointer: Default::default(),
        }
    }
}

impl Leisure {
    pub fn opening(cat: &Cat, intro: &Intro, need: Need) -> Self {
        let act = cat.need_acts.iter().find(|act| intro.makes_need && need == act.need.into());
        let welcome = intro.welcomes.then_some(&*cat.welcome_clip);
        let overture = act.map(|act| &act.making).into_iter().chain(welcome).cloned().collect();
        Self { overture, ..Self::default() }
    }
}

impl Behaviour {
    /// Plays a short clip, if it has one of that name and nothing better to do.
    pub fn fidget(&mut self, set: &mut Set, clip: &str) {
        if self.is_at_ease() && !clip.is_empty() {
            self.body.puppet.play(set.graph, clip, Pace::Once);
            (self.doing, self.leisure.until_antic) = (Doing::Fidgeting, BETWEEN_ANTICS);
        }
    }

    pub fn watch(&mut self, set: &mut Set, wave: Wave) {
        self.leisure.glance = (wave.at, Timer::lasting(if wave.is_big() { 1.4 } else { 0.6 }));
        if wave.is_big() && matches!(self.doing, Doing::Idling) {
            self.fidget(set, &set.cat.startle_clip);
        }
    }

    pub fn idle(&mut self, set: &mut Set, dt: f32) {
        let (leisure, pointer) = (&mut self.leisure, set.surroundings.pointer);
        leisure.glance.1.tick(dt);
        leisure.pointer.1.tick(dt);
        if pointer.is_some() && pointer != leisure.pointer.0 {
            leisure.pointer = (pointer, Timer::lasting(ATTENTION_SPAN));
        }
        if let Some(clip) = leisure.overture.pop_if(|_| matches!(self.doing, Doing::Idling)) {
            self.fidget(set, &clip);
        }
        let is_idle = matches!(self.doing, Doing::Idling);
        if is_idle || (matches!(self.doing, Doing::Travelling(_)) && !self.body.lifted) {
            self.body.puppet.keep_playing(set.graph, self.idle_clip(set.cat));
        }
        if is_idle && self.report.challenge.phase() != Phase::Complete {
            self.leisure.until_antic -= dt;
            if self.leisure.until_antic <= 0.0 {
                self.play_an_antic(set);
            }
        }
    }

    fn play_an_antic(&mut self, set: &mut Set) {
        let (leisure, need) = (&mut self.leisure, self.report.challenge.setup().need);
        let begging = set.cat.need_acts.iter().find(|act| need == act.need.into());
        let pool: Vec<Reaction> = set.cat.antics.iter().map(Into::into).collect();
        let clip = match begging.filter(|_| leisure.begs_next) {
            Some(act) => &act.clip,
            None => leisure.picker.pick(&pool).unwrap_or_default(),
        };
        (leisure.begs_next, leisure.until_antic) = (!leisure.begs_next, BETWEEN_ANTICS);
        self.fidget(set, clip);
    }

    fn idle_clip<'a>(&self, cat: &'a Cat) -> &'a str {
        if self.report.challenge.phase() == Phase::Complete {
            &cat.satisfied_clip
        } else if self.warmth() > 1.0 && !cat.melting_clip.is_empty() {
            &cat.melting_clip
        } else {
            self.graded(&cat.idle_clips)
        }
    }

    /// What it looks at, in the flat world. A reaction does its own looking.
    pub fn sight(&self, set: &Set) -> Option<Point> {
        let Leisure { glance, pointer, .. } = &self.leisure;
        match self.doing {
            Doing::Reacting(_) | Doing::Stumbling | Doing::Walking(_) => None,
            Doing::Held(_) => self.station_place(set.graph),
            _ if glance.1.is_active() => Some(glance.0),
            _ if pointer.1.is_active() => pointer.0,
            Doing::Idling => self.station_place(set.graph),
            _ => None,
        }
    }
}
