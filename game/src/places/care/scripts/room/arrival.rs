//! Starting a challenge, and leaving for the next.

use super::{Context, Play, Room};
use crate::{
    fault::Fault,
    input::Router,
    kit::ShowRail,
    places::care::{content::Content, scripts::prelude::*},
};
use matchy_rules::{CheckIn, Gift, Recording, StartingPoint};
use std::sync::Arc;

const SECONDS_IN_AN_HOUR: u64 = 3600;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reason {
    CheckIn,
    /// The same challenge, not yet played, with other generators.
    NewLoadout,
}

impl Room {
    pub(super) fn begin(&mut self, reason: Reason, context: &mut Context) {
        let Context { care, services, sender } = context;
        let Some(room) = care.content.clone() else { return };
        let (tuning, progression) = (&room.parts.setup.tuning, &room.catalogue.progression);
        services.progress.fill_blank(tuning.starting_mood);
        services.progress.save.helpers.follow(&room.catalogue);
        // Time stands still during a pick, or another need could overtake this one.
        let absence = if reason == Reason::CheckIn { care.pass_time(services) } else { 0 };
        let (save, bookmark) = (&services.progress.save, care.bookmark.clone());
        let CheckIn { setup, opening, makes_need, choices } =
            save.check_in(room.parts.room_setup(), &room.catalogue);
        // A bookmark with a need is of this very challenge, and knows more than the save does.
        let is_resumed = bookmark.need.is_some();
        let opening = match is_resumed {
            true => bookmark,
            false => StartingPoint {
                seed: bookmark.seed,
                board: bookmark.board.or(opening.board),
                ..opening
            },
        };
        let intro = Intro {
            seed: opening.seed,
            guided: !save.guidance_seen,
            makes_need: makes_need && !is_resumed,
            welcomes: absence >= u64::from(progression.welcome_hours) * SECONDS_IN_AN_HOUR,
            choices,
            needs: (setup.stations.iter().map(|station| station.need))
                .filter(|&need| need == setup.need || save.has(&Gift::Need(need), progression))
                .collect(),
            run: save.helpers.today(&room.catalogue).zip(save.helpers.run()).map(
                |((level, _), run)| RunProgress {
                    days_won: run.day,
                    days: level.days.len(),
                    points: run.points,
                },
            ),
        };
        let content =
            Arc::new(Content { parts: room.parts.for_challenge(&setup), ..(*room).clone() });
        match Recording::start(setup, opening) {
            Ok((challenge, recording)) => {
                care.bookmark = recording.outcome.clone();
                sender.send_global(ShowRail(challenge.tally().is_some()));
                let router = self.live.take().map_or_else(Router::default, |play| play.router);
                let play =
                    Play { challenge, recording, content, last_cascade: None, router, deck: None };
                let change = match reason {
                    Reason::CheckIn => Change::Began(intro),
                    Reason::NewLoadout => Change::NewLoadout,
                };
                self.live.insert(play).announce([change], sender);
            }
            // The setup was checked as the room loaded, which leaves only the board to be wrong.
            Err(error) => services.fail(&Fault::new("the opening board", error)),
        }
    }

    /// Tabs share one game: when another has played on, this one picks up where that one is.
    pub(super) fn follow_other_tabs(&mut self, context: &mut Context) {
        let services = &mut *context.services;
        // A room that is on its way will begin from the save as it then stands.
        if std::mem::take(&mut services.progress.is_overtaken)
            && services.travel.destination().is_none()
        {
            services.pointer.cancel();
            self.move_on(context);
        }
    }

    /// Goes to the room that the save names, which may be this one, for a new check-in.
    pub(super) fn move_on(&mut self, context: &mut Context) {
        let seed =
            self.live.as_ref().map_or(context.care.bookmark.seed, |it| it.recording.opening.seed);
        context.care.bookmark =
            StartingPoint { seed: seed.wrapping_add(1), ..StartingPoint::default() };
        context.services.travel.head_for(context.care.other_room(context.services));
        if context.services.travel.destination().is_none() {
            self.begin(Reason::CheckIn, context);
        }
    }
}
