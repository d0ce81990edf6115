//! What the cat does and looks at when nothing is asked of it.

use super::{
    Cat, Set,
    state::{Behaviour, Doing, Errand, Leisure},
};
use crate::{
    kit::{ClipName, puppet::Pace},
    places::care::{
        scripts::{FurnitureSpot, prelude::*},
        tables::Occasion,
    },
};
use matchy_rules::{Gift, Need, Reaction, ReactionPicker};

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
            is_hidden: false,
            antics: 0,
            fond_clip: None,
            watched: (0, None),
            finale: Vec::new(),
            picker: ReactionPicker::new(0),
            glance: Default::default(),
            pointer: Default::default(),
        }
    }
}

impl Leisure {
    /// Whether it is in view, and has played its greeting.
    pub fn has_opened(&self) -> bool {
        !self.is_hidden && self.overture.is_empty()
    }

    pub fn opening(cat: &Cat, intro: &Intro, report: &Report) -> Self {
        let (need, bond) =
            (report.challenge.setup().need, report.content.course.home.bond(intro.wins));
        let act = cat.need_acts.iter().find(|act| intro.makes_need && need == act.need.into());
        let greeting = bond.filter(|_| intro.is_arrival).map(|bond| bond.greeting.clone());
        let welcome = intro.welcomes.then(|| cat.welcome_clip.to_string());
        let greeting = greeting.filter(|_| !intro.welcomes);
        let overture = [greeting, act.map(|act| act.making.to_string()), welcome];
        let (overture, is_hidden) =
            (overture.into_iter().flatten().collect(), !intro.choices.is_empty());
        Self {
            overture,
            is_hidden,
            fond_clip: bond.map(|bond| bond.idle.clone()),
            ..Self::default()
        }
    }

    /// Plans how to celebrate a win, and how to act out its gift afterwards.
    pub fn look_forward(&mut self, cat: &Cat, outlook: &Outlook, report: &Report) {
        let (catalogue, looks) = (&report.content.catalogue, &report.content.board_looks);
        let begging = |need: Need| cat.need_acts.iter().find(|act| need == act.need.into());
        let act = outlook.winnings.gift.as_ref().and_then(|unlock| match &unlock.gift {
            &Gift::Need(need) => Some(begging(need)?.clip.to_string()),
            Gift::Generator(id) => Some(catalogue.generator(id)?.reactions.first()?.clip.clone()),
            Gift::Mischief => Some(catalogue.mischief.tricks.first()?.clip.clone()),
            Gift::BigMatches => looks.show(Occasion::Laser).clips.first().cloned(),
            _ => looks.show(Occasion::Jar).clips.first().cloned(),
        });
        self.overture = act.into_iter().collect();
        self.finale = looks.show(Occasion::Finale).clips.clone();
        self.finale.retain(|_| outlook.spare_turns() > 0);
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
        // A swap closes the picker too.
        self.leisure.is_hidden = false;
        self.leisure.glance = (wave.at, Timer::lasting(if wave.is_big() { 1.4 } else { 0.6 }));
        if wave.is_big() && matches!(self.doing, Doing::Idling) {
            self.fidget(set, &set.cat.startle_clip);
        }
    }

    /// A pair or a foiled trick is worth watching to its end. Anything else gives way to the next thing.
    pub fn marvel(&mut self, set: &mut Set, occasion: Occasion) {
        let (content, (count, last)) = (self.report.content.clone(), self.leisure.watched);
        let is_gripped = matches!(self.doing, Doing::Fidgeting)
            && last
                .is_some_and(|it| matches!(it, Occasion::Pair | Occasion::Foil) || it == occasion)
            && last.is_some_and(|it| {
                content.board_looks.show(it).clips.iter().any(|it| it == self.body.puppet.playing())
            });
        let mut clips = content.board_looks.show(occasion).clips.iter().cycle();
        if let Some(clip) = clips.nth(count).filter(|_| !is_gripped || occasion == Occasion::Foil) {
            self.leisure.watched = ((count + 1) % 60, Some(occasion));
            self.fidget(set, clip);
        }
    }

    pub fn idle(&mut self, set: &mut Set, dt: f32) {
        let (leisure, pointer) = (&mut self.leisure, set.surroundings.pointer);
        leisure.glance.1.tick(dt);
        leisure.pointer.1.tick(dt);
        if pointer.is_some() && pointer != leisure.pointer.0 {
            leisure.pointer = (pointer, Timer::lasting(ATTENTION_SPAN));
        }
        if let Some(clip) =
            leisure.overture.pop_if(|_| matches!(self.doing, Doing::Idling) && !leisure.is_hidden)
        {
            self.fidget(set, &clip);
        }
        let is_idle = matches!(self.doing, Doing::Idling);
        if is_idle || (matches!(self.doing, Doing::Travelling(_)) && !self.body.lifted) {
            self.body.puppet.keep_playing(set.graph, self.idle_clip(set.cat));
        }
        if is_idle && !self.leisure.is_hidden && self.report.challenge.phase() != Phase::Complete {
            self.leisure.until_antic -= dt;
            if self.leisure.until_antic <= 0.0 {
                self.play_an_antic(set);
            }
        }
    }

    /// It begs every other time. In between it takes turns at its furniture, its own antics, and
    /// showing how fond it is.
    fn play_an_antic(&mut self, set: &mut Set) {
        let (leisure, need) = (&mut self.leisure, self.report.challenge.setup().need);
        let count = leisure.antics;
        (leisure.antics, leisure.until_antic) = (count.wrapping_add(1), BETWEEN_ANTICS);
        let spots = nodes::scripts::<FurnitureSpot>(set.graph).filter_map(|it| it.1.furnished());
        let spots =
            Vec::from_iter(spots.map(|(piece, seat)| Errand::Use(*seat, piece.clip.clone())));
        let visit = spots.into_iter().cycle().nth(count / 6 % 60).filter(|_| count % 6 == 1);
        let is_free = self.report.is_players_turn() && !self.chosen && !self.coaxed;
        if let Some(errand) = visit.filter(|_| is_free) {
            return self.set_off(set, errand);
        }
        let begging =
            set.cat.need_acts.iter().find(|act| count % 2 == 0 && need == act.need.into());
        let pool: Vec<Reaction> = set.cat.antics.iter().map(Into::into).collect();
        let clip = (begging.map(|act| act.clip.to_string()))
            .or(leisure.fond_clip.clone().filter(|_| count % 6 == 3))
            .unwrap_or_else(|| leisure.picker.pick(&pool).unwrap_or_default().into());
        self.fidget(set, &clip);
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
