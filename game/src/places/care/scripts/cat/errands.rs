//! Going somewhere for a purpose, and playing the reaction that the purpose calls for.

use super::{
    Set,
    state::{Act, Behaviour, Doing, Errand, Trip},
};
use crate::{
    kit::puppet::{Pace, Passed},
    places::care::scripts::prelude::*,
};
use matchy_rules::Reaction;

/// Design pixels a second.
const TRAVEL_SPEED: f32 = 420.0;
/// A refusal is cut this long before its time is up, so that the frame it ends on is in time.
const LAST_FRAME: f32 = 0.02;
/// How often each of a finale's clips plays, against an ordinary ending.
const FINALE_WEIGHT: u32 = 3;

impl Behaviour {
    /// Heads for the errand's place: carried there if it was in the hand, or else with a hop.
    pub fn set_off(&mut self, set: &mut Set, errand: Errand) {
        let anchor = errand.station().map(|station| station.anchor).or(errand.seat());
        let anchor = anchor.unwrap_or(*set.cat.home);
        let distance = self.body.place_of(set.graph, anchor).metric_distance(&self.body.position);
        let (mut seconds, mut height) =
            ((0.16 + distance / TRAVEL_SPEED).min(0.6), (distance * 0.25).min(28.0));
        if errand.station().is_some() && !self.body.lifted {
            // Sent with two taps: show the carry that the player did not make.
            (seconds, height, self.body.lifted) = (0.7, 46.0, true);
        } else if distance < 1.0 {
            seconds = 0.0;
        }
        if self.body.lifted {
            self.dangle(set);
        }
        self.choose(set, false);
        let (from, from_floor) = (self.body.position, self.body.floor);
        let trip = Trip { from, from_floor, anchor, height, seconds, clock: 0.0, errand };
        self.take_up(set, Doing::Travelling(trip));
    }

    /// Goes home without forgetting that it was tapped.
    pub fn go_home(&mut self, set: &mut Set) {
        let chosen = self.chosen;
        self.set_off(set, Errand::Rest);
        self.choose(set, chosen);
    }

    /// Drops whatever it was doing for this.
    pub fn take_up(&mut self, set: &mut Set, doing: Doing) {
        if let Doing::Reacting(_) = std::mem::replace(&mut self.doing, doing) {
            set.sender.send_global(CatCue::Performed);
        }
        self.body.let_go();
    }

    pub fn travel(&mut self, set: &mut Set, dt: f32) {
        let Doing::Travelling(trip) = &mut self.doing else { return };
        trip.clock += dt;
        let t = if trip.clock < trip.seconds { ease(trip.clock / trip.seconds) } else { 1.0 };
        let goal = self.body.place_of(set.graph, trip.anchor);
        let floor = trip.from_floor + (goal.y - trip.from_floor) * t;
        self.body.move_to(set.graph, arc(trip.from, goal, Point::new(0.0, -trip.height), t), floor);
        if trip.clock >= trip.seconds {
            let (errand, moved) = (trip.errand.clone(), trip.seconds > 0.0);
            self.body.lifted = false;
            match errand {
                Errand::Rest if moved => self.land(set),
                Errand::Rest => self.doing = Doing::Idling,
                _ => self.react(set, errand),
            }
        }
    }

    pub fn land(&mut self, set: &mut Set) {
        self.body.puppet.play(set.graph, &set.cat.landing_clip, Pace::Once);
        self.doing = Doing::Landing;
    }

    fn react(&mut self, set: &mut Set, errand: Errand) {
        let (setup, transaction) =
            (self.report.challenge.setup(), self.report.challenge.transaction());
        let (pool, usual_pace) = match (&errand, transaction) {
            (Errand::Refuse(station), _) => (
                setup.station(&station.id).map(|station| station.refusals.clone()),
                Pace::Within(Reaction::BRIEF_REFUSAL.0 - LAST_FRAME),
            ),
            (Errand::Perform(_), Some(transaction)) => {
                set.sender.send_global(Request(Command::Perform));
                let interaction = &transaction.interaction;
                (Some(interaction.reactions().to_vec()), Pace::Fitted(interaction.duration().0))
            }
            (Errand::Trick(clip), _) => {
                let seconds = setup.mischief.as_ref().map_or(1.0, |mischief| mischief.duration.0);
                (Some(vec![Reaction::new(clip, 1)]), Pace::Fitted(seconds))
            }
            (Errand::Shrug | Errand::ShowDoor(_), _) => {
                let own = plane::world_position(set.graph, self.body.node);
                let aim = match errand {
                    Errand::ShowDoor(at) => Some(at),
                    _ => self.station_place(set.graph),
                };
                self.body.hang.faces_left = aim.is_some_and(|it| it.x < own.x);
                (
                    Some(vec![Reaction::new(&set.cat.shrug_clip, 1)]),
                    Pace::Within(Reaction::BRIEF_REFUSAL.0),
                )
            }
            (Errand::Use(_, clip), _) => (Some(vec![Reaction::new(clip, 1)]), Pace::Once),
            (Errand::Celebrate, _) => {
                let mut pool = set.cat.ending_pool();
                pool.extend(
                    self.leisure.finale.iter().map(|clip| Reaction::new(clip, FINALE_WEIGHT)),
                );
                (Some(pool), Pace::Within(Reaction::LONGEST_ROUTINE.0))
            }
            _ => (None, Pace::Once),
        };
        let pool = pool.unwrap_or_default();
        // How long the cat has idled must not change which reactions a seed gives.
        let is_leisure = errand.seat().is_some();
        let reaction =
            if is_leisure { pool.first() } else { set.reactions.draw(&pool, self.temper) };
        self.temper = self.temper.saturating_add(matches!(errand, Errand::Refuse(_)).into());
        let own_duration = reaction.and_then(|reaction| reaction.duration);
        let pace = own_duration.map_or(usual_pace, |duration| Pace::Fitted(duration.0));
        // A clip that cannot play ends at once, which the rules take as an interruption.
        let clip = reaction.map(|reaction| reaction.clip.clone()).unwrap_or_default();
        if let Some(timing) = self.body.puppet.play(set.graph, &clip, pace).filter(|_| !is_leisure)
        {
            set.sender.send_global(CatCue::Performing {
                clip: clip.clone(),
                seconds: timing.seconds,
                marker_after: timing.marker_after,
                station: errand.station().map_or(Handle::NONE, |station| station.node),
            });
        }
        self.doing = Doing::Reacting(Act { clip, unwatched: false, errand, clock: 0.0 });
    }

    /// Reports a reaction's marker and its end.
    pub fn act(&mut self, set: &mut Set, passed: &Passed, dt: f32) {
        let Doing::Reacting(act) = &mut self.doing else { return };
        act.clock += dt;
        let is_cut = matches!(act.errand, Errand::Refuse(_))
            && act.unwatched
            && act.clock >= Reaction::BRIEF_REFUSAL.0 - LAST_FRAME;
        let is_trick = matches!(act.errand, Errand::Trick(_));
        if is_trick || matches!(act.errand, Errand::Perform(_)) {
            let commands = [(passed.marker, Command::ReachMarker), (passed.end, Command::Finish)];
            for (_, command) in commands.into_iter().filter(|&(reached, _)| reached) {
                set.sender.send_global(Request(command));
            }
            if is_trick && passed.end {
                self.go_home(set);
            }
        } else if passed.end || is_cut {
            self.go_home(set);
        }
    }
}
