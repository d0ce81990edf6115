//! Saving at each commit, and counting a win.

use super::{Context, Play};
use crate::places::care::scripts::prelude::*;
use matchy_rules::{Gift, NeedLevel, Save, Unlock};
use std::path::Path;

fn key(room: &Path) -> String {
    room.to_string_lossy().into_owned()
}

impl Play {
    /// Saves if any of these events changed a number or the board. Returns what a win brings,
    /// which is saved together with the care that earned them.
    pub(super) fn keep(&self, events: &[Event], context: &mut Context) -> Option<Outlook> {
        let is_care = events.iter().any(|event| matches!(event, Event::Cared { .. }));
        let commits = |event: &Event| {
            matches!(
                event,
                Event::ColoursBanked { .. }
                    | Event::Charmed { .. }
                    | Event::TrickLanded(_)
                    | Event::HelperActed(_)
            )
        };
        if !is_care && !events.iter().any(commits) {
            return None;
        }
        let Context { care, services, .. } = context;
        care.pass_time(services);
        let (progress, mut outlook) = (&mut services.progress, None);
        progress.was_lost &= !is_care;
        let save = &mut progress.save;
        save.record_events(&self.challenge, events);
        save.guidance_seen |= is_care;
        let (is_at_home, catalogue) = (save.helpers.run().is_none(), &self.content.catalogue);
        if is_at_home {
            save.room = Some(key(&self.content.room_file));
        }
        if self.challenge.need() == NeedLevel::ZERO {
            let winnings = save.win_on(&self.challenge, catalogue, &self.content.course);
            if is_at_home {
                save.room = self.next_room(save, winnings.gift.as_ref());
            }
            let room = care.content.as_ref().unwrap_or(&self.content);
            let has_album = save.has(&Gift::Album, &catalogue.progression);
            let finds =
                if has_album { save.album.len().saturating_sub(self.known_clips) } else { 0 };
            outlook = Some(Outlook {
                winnings,
                next_need: room.check_in(save).check_in.setup.need,
                finds,
            });
        }
        save.follow_rooms(&self.content.room_ids);
        services.save();
        outlook
    }

    /// A room that has just been given, or else the next in order that the player has.
    fn next_room(&self, save: &Save, gift: Option<&Unlock>) -> Option<String> {
        let (rooms, progression) = (&self.content.rooms, &self.content.catalogue.progression);
        if let Some(Unlock { gift: Gift::Room(room), .. }) = gift {
            return Some(room.clone());
        }
        let place = rooms.iter().position(|room| *room == self.content.room_file)?;
        let mut onwards = rooms.iter().cycle().skip(place + 1).take(rooms.len()).map(|it| key(it));
        onwards.find(|room| save.has(&Gift::Room(room.clone()), progression))
    }
}
