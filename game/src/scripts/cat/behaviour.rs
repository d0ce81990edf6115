//! What the cat is doing, and how it plays its part in a transaction.

use super::{Body, Set};
use crate::{
    kit::puppet::{Pace, Passed},
    roster::StationEntry,
    scripts::prelude::*,
};
use matchy_rules::{ReactionPicker, TransactionState, Willingness};

/// Design pixels a second.
const TRAVEL_SPEED: f32 = 420.0;

#[derive(Clone, Debug)]
pub(super) enum Doing {
    Idling,
    Landing,
    /// `grip` leads from the pointer to the cat's origin.
    Held {
        grip: Point,
    },
    Travelling(Trip),
    Reacting {
        clip: String,
        role: Errand,
    },
}

/// What the cat does when it gets where it is going.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Errand {
    Rest,
    Refuse(StationEntry),
    /// The open transaction, at its station or at home.
    Perform(Option<StationEntry>),
    Celebrate,
}

#[derive(Clone, Debug)]
pub(super) struct Trip {
    from: Point,
    from_floor: f32,
    anchor: Handle<Node>,
    height: f32,
    seconds: f32,
    clock: f32,
    errand: Errand,
}

#[derive(Clone, Debug)]
pub(super) struct Behaviour {
    pub body: Body,
    pub doing: Doing,
    /// Whether it has been tapped, so that a tap on a station carries it there.
    pub chosen: bool,
    /// The latest news, for how things stand.
    pub news: News,
    picker: ReactionPicker,
    coaxed: bool,
    /// Something that caught its eye, and how long it keeps looking.
    glance: (Point, Jolt),
}

impl Behaviour {
    pub fn new(body: Body, news: News) -> Self {
        let picker = ReactionPicker::new(0);
        Self {
            body,
            doing: Doing::Idling,
            chosen: false,
            news,
            picker,
            coaxed: false,
            glance: Default::default(),
        }
    }

    pub fn reaction(&self) -> Option<&str> {
        match &self.doing {
            Doing::Reacting { clip, .. } => Some(clip),
            _ => None,
        }
    }

    pub fn hear(&mut self, set: &mut Set, news: &News) {
        self.news = news.clone();
        let roster = &news.content.roster;
        match &news.what {
            Happening::Began { seed, .. } => {
                self.picker = ReactionPicker::new(*seed);
                self.set_off(set, Errand::Rest);
            }
            Happening::Event(Event::Transaction(interaction, TransactionState::Reserved)) => {
                set.sender.send_global(Request(Command::Start));
                self.set_off(set, Errand::Perform(roster.station(interaction.id()).cloned()));
            }
            Happening::Event(Event::Transaction(_, TransactionState::Idle)) => {
                self.set_off(set, Errand::Rest)
            }
            Happening::Event(Event::Won) => self.set_off(set, Errand::Celebrate),
            Happening::Refused(
                Command::Care(id),
                Refusal::Unwilling { .. } | Refusal::NotNeeded,
            ) => {
                self.set_off(set, roster.station(id).cloned().map_or(Errand::Rest, Errand::Refuse));
            }
            _ => {}
        }
    }

    pub fn follow(&mut self, set: &mut Set, cue: &Cue) {
        match *cue {
            Cue::Cleared(_, at) => self.glance = (at, Jolt::lasting(0.9)),
            Cue::Struck(node) if node == self.body.node => self.body.bump(),
            Cue::Suggested(suggestion) => {
                self.coaxed =
                    matches!(suggestion, Some(Suggestion::Carry { affordable: true, .. }));
            }
            Cue::Summoned(station) if self.chosen => {
                set.sender.send_global(Cue::Delivered(station))
            }
            Cue::Pressed(node) if node != self.body.node => {
                let is_station =
                    self.news.content.roster.stations.iter().any(|station| station.node == node);
                self.choose(set, self.chosen && is_station);
            }
            _ => {}
        }
    }

    /// Heads for the errand's place: carried there if it was in the hand, or else with a hop.
    pub fn set_off(&mut self, set: &mut Set, errand: Errand) {
        let station = match &errand {
            Errand::Refuse(station) | Errand::Perform(Some(station)) => Some(station),
            _ => None,
        };
        let anchor = station.map_or(*set.cat.home, |station| station.anchor);
        let distance = self.body.place_of(set.graph, anchor).metric_distance(&self.body.position);
        let (mut seconds, mut height) =
            ((0.16 + distance / TRAVEL_SPEED).min(0.6), (distance * 0.25).min(28.0));
        if station.is_some() && !self.body.lifted {
            // Sent with two taps: show the carry that the player did not make.
            (seconds, height, self.body.lifted) = (0.7, 46.0, true);
        } else if distance < 1.0 {
            seconds = 0.0;
        }
        if self.body.lifted {
            self.body.puppet.keep_playing(set.graph, &set.cat.carried_clip);
        }
        self.choose(set, false);
        let (from, from_floor) = (self.body.position, self.body.floor);
        self.doing = Doing::Travelling(Trip {
            from,
            from_floor,
            anchor,
            height,
            seconds,
            clock: 0.0,
            errand,
        });
    }

    pub fn update(&mut self, set: &mut Set, dt: f32) {
        self.glance.1.tick(dt);
        self.travel(set, dt);
        let is_idle = matches!(self.doing, Doing::Idling);
        if is_idle || (matches!(self.doing, Doing::Travelling(_)) && !self.body.lifted) {
            self.body.puppet.keep_playing(set.graph, self.idle_clip(set.cat));
        }
        let bowl = self
            .news
            .content
            .roster
            .live_station()
            .map(|station| plane::world_position(set.graph, station.node));
        let sight = if self.glance.1.is_active() { Some(self.glance.0) } else { bowl };
        self.body.looking_at = sight.filter(|_| self.reaction().is_none());
        self.body.glowing = self.chosen || (self.coaxed && is_idle);
        let passed = self.body.update(set, dt);
        self.react_to(passed, set);
    }

    fn idle_clip<'a>(&self, cat: &'a super::Cat) -> &'a str {
        let challenge = &self.news.challenge;
        if challenge.phase() == Phase::Complete {
            return &cat.satisfied_clip;
        }
        let cost = challenge.setup().live_station().map_or(Willingness(1), |station| station.cost);
        let steps = cat.idle_clips.len().saturating_sub(1);
        let step = steps * challenge.willingness().min(cost).0 as usize / cost.0.max(1) as usize;
        cat.idle_clips.get(step).map_or("", |clip| clip)
    }

    fn travel(&mut self, set: &mut Set, dt: f32) {
        let Doing::Travelling(trip) = &mut self.doing else { return };
        trip.clock += dt;
        let t = if trip.clock < trip.seconds { ease(trip.clock / trip.seconds) } else { 1.0 };
        let goal = self.body.place_of(set.graph, trip.anchor);
        let floor = trip.from_floor + (goal.y - trip.from_floor) * t;
        self.body.move_to(set.graph, arc(trip.from, goal, Point::new(0.0, -trip.height), t), floor);
        if trip.clock >= trip.seconds {
            let (errand, moved) = (trip.errand.clone(), trip.seconds > 0.0);
            self.body.lifted = false;
            self.arrive(set, errand, moved);
        }
    }

    fn arrive(&mut self, set: &mut Set, errand: Errand, moved: bool) {
        let challenge = self.news.challenge.clone();
        let (clip, pace, station) = match &errand {
            Errand::Rest => {
                let lands = moved
                    && self
                        .body
                        .puppet
                        .play(set.graph, &set.cat.landing_clip, Pace::Once)
                        .is_some();
                self.doing = if lands { Doing::Landing } else { Doing::Idling };
                return;
            }
            Errand::Celebrate => (Some(&**set.cat.finale_clip as &str), Pace::Once, None),
            Errand::Refuse(station) => {
                let pool = challenge.setup().station(&station.id).map(|station| &station.refusals);
                (pool.and_then(|pool| self.picker.pick(pool)), Pace::Once, Some(station.node))
            }
            Errand::Perform(station) => {
                set.sender.send_global(Request(Command::Perform));
                let interaction =
                    challenge.transaction().map(|transaction| &transaction.interaction);
                let pace = interaction
                    .map_or(Pace::Once, |interaction| Pace::Fitted(interaction.duration().0));
                let clip =
                    interaction.and_then(|interaction| self.picker.pick(interaction.reactions()));
                (clip, pace, station.as_ref().map(|station| station.node))
            }
        };
        // A clip that cannot play ends at once, which the rules take as an interruption.
        let clip = clip.unwrap_or_default().to_owned();
        if let Some(timing) = self.body.puppet.play(set.graph, &clip, pace) {
            let (seconds, marker_after, station) =
                (timing.seconds, timing.marker_after, station.unwrap_or_default());
            set.sender.send_global(Cue::Performing {
                clip: clip.clone(),
                seconds,
                marker_after,
                station,
            });
        }
        self.doing = Doing::Reacting { clip, role: errand };
    }

    fn react_to(&mut self, passed: Passed, set: &mut Set) {
        match &self.doing {
            Doing::Reacting { role: Errand::Perform(_), .. } => {
                let commands =
                    [(passed.marker, Command::ReachMarker), (passed.end, Command::Finish)];
                for (_, command) in commands.into_iter().filter(|&(reached, _)| reached) {
                    set.sender.send_global(Request(command));
                }
            }
            Doing::Reacting { .. } if passed.end => {
                let chosen = self.chosen;
                self.set_off(set, Errand::Rest);
                self.choose(set, chosen);
            }
            Doing::Landing if passed.end => self.doing = Doing::Idling,
            _ => {}
        }
    }
}
