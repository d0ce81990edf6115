//! Starting a challenge, and leaving for the next.

use super::{Context, Play, Room};
use crate::{
    fault::Fault,
    host::OPENING_BOARD,
    kit::ShowRail,
    places::care::{content::Content, scripts::prelude::*, state::Absence},
};
use matchy_rules::{CheckIn, FullCheckIn, Gift, Recording, StartingPoint};
use std::sync::Arc;

const SECONDS_IN_AN_HOUR: u64 = 3600;
/// Seconds without a step after which the player comes back as to a reloaded page.
const LONG_ABSENCE: u64 = SECONDS_IN_AN_HOUR / 2;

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
        services.progress.save.follow_rooms(&room.room_ids);
        let helpers = &mut services.progress.save.helpers;
        let catalogue = room.course.catalogue_for(helpers, &room.catalogue).into_owned();
        helpers.follow(&catalogue);
        // Time stands still during a pick, or another need could overtake this one.
        let absence = if reason == Reason::CheckIn { care.pass_time(services) } else { 0 };
        let absence = care.absence.take().map_or(absence, |it| it.seconds.max(absence));
        care.level = services.progress.save.helpers.playing.clone();
        let welcomes = absence >= u64::from(progression.welcome_hours) * SECONDS_IN_AN_HOUR;
        let household = &mut services.progress.save.household;
        let keepsake = welcomes.then(|| household.find_keepsake(&room.course.home)).flatten();
        if room.advise_loadout(&mut services.progress.save) || keepsake.is_some() {
            services.save();
        }
        let (save, bookmark) = (&services.progress.save, care.bookmark.clone());
        let FullCheckIn { check_in, rules, stage, day, seed, .. } = room.check_in(save);
        let CheckIn { mut setup, mut opening, makes_need, choices } = check_in;
        let is_this =
            |left: &StartingPoint| (&left.board, left.need) == (&opening.board, opening.need);
        if let Some(left) = care.left_behind.remove(&care.level).filter(is_this) {
            (opening.bank, opening.willingness) = (left.bank, left.willingness);
        }
        // A bookmark with a need is of this very challenge, and knows more than the save does.
        let is_resumed = bookmark.need.is_some();
        let opening = match is_resumed {
            true => bookmark,
            false => StartingPoint {
                seed: seed.unwrap_or(bookmark.seed),
                board: bookmark.board.or(opening.board),
                ..opening
            },
        };
        // A board from the address or the bookmark may have the room's size on a day that has another.
        if let Some(size) = opening.board.as_ref().map(|board| board.size()) {
            setup.board_size =
                if size == room.parts.setup.board_size { size } else { setup.board_size };
        }
        let intro = Intro {
            seed: opening.seed,
            guided: !save.guidance_seen,
            makes_need: makes_need && !is_resumed,
            welcomes,
            keepsake: keepsake.map(Into::into),
            is_arrival: !std::mem::replace(&mut care.has_greeted, true),
            wins: save.affection,
            stage,
            day,
            choices,
            unseen_gift: save.unseen_gift(progression).cloned(),
            needs: (setup.stations.iter().map(|station| station.need))
                .filter(|&need| need == setup.need || save.has(&Gift::Need(need), progression))
                .collect(),
            run: save.helpers.today(&catalogue).zip(save.helpers.run()).map(|((level, _), run)| {
                RunProgress { days_won: run.day, days: level.days.len(), points: run.points }
            }),
        };
        let content =
            Arc::new(Content { parts: room.parts.for_challenge(&setup), ..(*room).clone() });
        match Recording::start_with_rules(setup, rules, opening) {
            Ok((challenge, recording)) => {
                care.bookmark = recording.outcome.clone();
                sender.send_global(ShowRail(challenge.tally().is_some()));
                let (day, known_clips) = (intro.day.clone(), save.album.len());
                let play = Play {
                    challenge,
                    recording,
                    content,
                    day,
                    known_clips,
                    last_cascade: None,
                    deck: None,
                };
                let change = match reason {
                    Reason::CheckIn => Change::Began(intro.into()),
                    Reason::NewLoadout => Change::NewLoadout,
                };
                self.live.insert(play).announce([change], sender);
            }
            // The setup was checked as the room loaded, which leaves only the board to be wrong.
            Err(error) => services.fail(&Fault::new(OPENING_BOARD, error)),
        }
    }

    /// Tabs share one game: when another has played on, this one picks up where that one is.
    pub(super) fn follow_the_save(&mut self, context: &mut Context) {
        let services = &mut *context.services;
        // A room that is on its way will begin from the save as it then stands.
        if std::mem::take(&mut services.progress.is_overtaken)
            && services.travel.destination().is_none()
        {
            services.input.cancel();
            self.move_on(context);
        }
    }

    /// A tab that was hidden for long checks in again, as soon as the player has control.
    pub(super) fn follow_the_clock(&mut self, context: &mut Context) {
        let Context { care, services, .. } = context;
        let (Some(now), Some(play)) = (services.host.now(), &self.live) else { return };
        let seconds = now.saturating_sub(care.last_step.replace(now).unwrap_or(now));
        if seconds >= LONG_ABSENCE {
            care.pass_time(services);
            care.absence = Some(Absence { seconds, mood: services.progress.save.mood });
        }
        let is_calm =
            play.challenge.phase() == Phase::Deciding && services.travel.destination().is_none();
        let Some(absence) = care.absence.filter(|_| is_calm) else { return };
        services.input.cancel();
        let save = &mut services.progress.save;
        save.mood = save.mood.min(absence.mood);
        if save.has_begun_challenge() {
            care.bookmark.mood = Some(save.mood);
            self.begin(Reason::CheckIn, context);
        } else {
            self.move_on(context);
        }
    }

    /// Goes to the room that the save names, which may be this one, for a new check-in.
    pub(super) fn move_on(&mut self, context: &mut Context) {
        let seed =
            self.live.as_ref().map_or(context.care.bookmark.seed, |it| it.recording.opening.seed);
        context.care.bookmark =
            StartingPoint { seed: seed.wrapping_add(1), ..StartingPoint::default() };
        if let Some(room) = &context.care.content {
            context.services.progress.save.follow_rooms(&room.room_ids);
        }
        context.services.travel.head_for(context.care.other_room(context.services));
        if context.services.travel.destination().is_none() {
            self.begin(Reason::CheckIn, context);
        }
    }
}
