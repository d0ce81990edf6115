//! Starting a challenge, and leaving for the next.

use super::{Play, Room, routing::Router};
use crate::{Fault, content::Content, scripts::prelude::*, services::Services};
use matchy_rules::{CheckIn, Gift, Opening, Recording};
use std::sync::Arc;

const SECONDS_IN_AN_HOUR: u64 = 3600;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reason {
    CheckIn,
    /// The same challenge, not yet played, with other generators.
    NewLoadout,
}

impl Room {
    pub(super) fn begin(
        &mut self,
        reason: Reason,
        services: &mut Services,
        sender: &ScriptMessageSender,
    ) {
        let Some(room) = services.content.clone() else { return };
        let (tuning, progression) = (&room.roster.setup.tuning, &room.catalogue.progression);
        services.progress.fill_blank(tuning.starting_mood);
        services.progress.save.helpers.follow(&room.catalogue);
        // Time stands still during a pick, or another need could overtake this one.
        let absence = if reason == Reason::CheckIn { services.pass_time() } else { 0 };
        let (save, bookmark) = (&services.progress.save, services.bookmark.clone());
        let CheckIn { setup, opening, makes_need, choices } =
            save.check_in(room.roster.venue(), &room.catalogue);
        // A bookmark with a need is of this very challenge, and knows more than the save does.
        let is_resumed = bookmark.need.is_some();
        let opening = match is_resumed {
            true => bookmark,
            false => {
                Opening { seed: bookmark.seed, board: bookmark.board.or(opening.board), ..opening }
            }
        };
        let outset = Outset {
            seed: opening.seed,
            guided: !save.guidance_seen,
            makes_need: makes_need && !is_resumed,
            welcomes: absence >= u64::from(progression.welcome_hours) * SECONDS_IN_AN_HOUR,
            choices,
            needs: (setup.stations.iter().map(|station| station.need))
                .filter(|&need| need == setup.need || save.has(&Gift::Need(need), progression))
                .collect(),
            run: save.helpers.today(&room.catalogue).zip(save.helpers.run()).map(
                |((level, _), run)| Itinerary {
                    days_won: run.day,
                    days: level.days.len(),
                    points: run.points,
                },
            ),
        };
        let content = Arc::new(Content { roster: room.roster.cast(&setup), ..(*room).clone() });
        match Recording::start(setup, opening) {
            Ok((challenge, recording)) => {
                services.bookmark = recording.outcome.clone();
                let router = self.live.take().map_or_else(Router::default, |play| play.router);
                let play =
                    Play { challenge, recording, content, last_cascade: None, router, deck: None };
                let happening = match reason {
                    Reason::CheckIn => Happening::Began(outset),
                    Reason::NewLoadout => Happening::Recast,
                };
                self.live.insert(play).announce([happening], sender);
            }
            // The setup was checked as the room loaded, which leaves only the board to be wrong.
            Err(error) => services.fail(&Fault::new("the opening board", error)),
        }
    }

    /// Tabs share one game: when another has played on, this one picks up where that one is.
    pub(super) fn follow_other_tabs(
        &mut self,
        services: &mut Services,
        sender: &ScriptMessageSender,
    ) {
        // A room that is on its way will begin from the save as it then stands.
        if std::mem::take(&mut services.progress.is_overtaken) && services.wanted_room.is_none() {
            services.pointer.cancel();
            self.move_on(services.bookmark.seed.wrapping_add(1), services, sender);
        }
    }

    /// Goes to the room that the save names, which may be this one, for a new check-in.
    pub(super) fn move_on(
        &mut self,
        seed: u64,
        services: &mut Services,
        sender: &ScriptMessageSender,
    ) {
        services.bookmark = Opening { seed, ..Opening::default() };
        services.wanted_room = services.other_room();
        if services.wanted_room.is_none() {
            self.begin(Reason::CheckIn, services, sender);
        }
    }
}
