//! From one challenge to the next: time passing, the check-in, and gifts.

use crate::{
    BoardSize, Catalogue, Challenge, ChallengeOptions, Day, Gift, Mood, Need, NeedLevel,
    Progression, Save, Setup, StartingPoint, UnderWay, Unlock,
};

/// A room, as the check-in needs to know it.
#[derive(Clone, Copy, Debug)]
pub struct RoomSetup<'a> {
    pub setup: &'a Setup,
    /// How many generators its rack can show. Without one it offers only its own cards.
    pub rack: usize,
}

/// The challenge to play next.
#[derive(Clone, Debug)]
pub struct CheckIn {
    pub setup: Setup,
    pub opening: StartingPoint,
    /// Whether no need was high enough, so that the cat makes one.
    pub makes_need: bool,
    /// The generators to pick a loadout from, if there are more than fit and play has not begun.
    pub choices: Vec<String>,
}

/// What a lesson or a day asks of a check-in.
#[derive(Default)]
pub(crate) struct Wishes<'a> {
    /// At home, unless a challenge is under way.
    pub need: Option<Need>,
    /// In place of a loadout that the player picks.
    pub cards: &'a [String],
    pub size: Option<BoardSize>,
    pub has_helpers: bool,
}

/// What a check-in settles on.
struct ChosenNeed<'a> {
    need: Need,
    /// `None` if the cat has yet to make the need.
    level: Option<NeedLevel>,
    under_way: Option<&'a UnderWay>,
}

impl Save {
    /// Lets needs drift until `now`, in seconds since 1970. Returns the seconds that passed.
    ///
    /// A need rises whenever the clock crosses a multiple of its interval, so it does not matter how
    /// the time is cut up. A clock that went back is simply believed.
    pub fn pass_time(&mut self, now: u64, progression: &Progression, best_mood: Mood) -> u64 {
        let then = self.clock.replace(now).unwrap_or(now).min(now);
        let (cap, mut has_risen) = (progression.drift_cap, false);
        let resting = self.under_way.as_ref().map(|under_way| under_way.need);
        for (need, level) in self.needs.iter_mut().filter(|(need, _)| Some(**need) != resting) {
            let Some(minutes) = progression.drift_minutes.get(need) else { continue };
            let interval = 60 * u64::from(minutes.get());
            let points = u32::try_from(now / interval - then / interval).unwrap_or(u32::MAX);
            let risen = level.plus(NeedLevel(points)).min(cap).max(*level);
            has_risen |= std::mem::replace(level, risen) != risen;
        }
        if has_risen {
            let wanting: u64 = self.needs.values().map(|level| u64::from(level.min(&cap).0)).sum();
            let range = u64::from(best_mood.minus(progression.lowest_mood).0);
            let gloom = range * wanting / (u64::from(cap.0) * self.needs.len() as u64);
            self.mood = self.mood.min(best_mood.minus(Mood(gloom as u32)));
        }
        now - then
    }

    /// Whether it is the player's: whatever no unlock names is theirs from the start.
    pub fn has(&self, gift: &Gift, progression: &Progression) -> bool {
        self.unlocks.contains(gift) || progression.unlocks.iter().all(|it| it.gift != *gift)
    }

    /// Whether the last need has been won once. Score, star levels and helper cats come then, unless
    /// a lesson brings them.
    pub fn has_met_every_need(&self, progression: &Progression) -> bool {
        let mut needs = progression.unlocks.iter().filter(|it| matches!(it.gift, Gift::Need(_)));
        // A need is played straight after the win that gives it.
        self.affection > 0
            && needs.all(|it| self.unlocks.contains(&it.gift) && self.affection > it.affection)
    }

    /// The generators that the player could take into a room, in the order that they came.
    pub fn generators(&self, room_setup: RoomSetup, catalogue: &Catalogue) -> Vec<String> {
        let mut ids: Vec<_> = room_setup.setup.generators.iter().map(|it| it.id.clone()).collect();
        for gift in self.unlocks.iter().filter(|_| room_setup.rack > 0) {
            if let Gift::Generator(id) = gift
                && catalogue.generator(id).is_some_and(|it| room_setup.setup.can_hold(it))
                && !ids.contains(id)
            {
                ids.push(id.clone());
            }
        }
        ids
    }

    /// The newest picks that fit. Until there is a choice to make, that is every generator.
    fn loadout_for(
        &self,
        picked: &[String],
        room_setup: RoomSetup,
        catalogue: &Catalogue,
    ) -> Vec<String> {
        let (all, most) =
            (self.generators(room_setup, catalogue), room_setup.loadout_size(catalogue));
        let is_picked = |id: &&String| all.contains(id);
        let mut picks: Vec<_> = picked.iter().filter(is_picked).cloned().collect();
        let mut seen = std::collections::BTreeSet::new();
        picks.retain(|id| seen.insert(id.clone()));
        if picks.is_empty() || all.len() <= most {
            picks = all;
        }
        picks.split_off(picks.len().saturating_sub(most))
    }

    /// Takes a generator out of the loadout, unless it is the last, or puts it in for the oldest.
    pub fn toggle_generator(&mut self, id: &str, room_setup: RoomSetup, catalogue: &Catalogue) {
        self.loadout = self.loadout_for(&self.loadout, room_setup, catalogue);
        match self.loadout.iter().position(|picked| picked == id) {
            Some(_) if self.loadout.len() == 1 => {}
            Some(place) => drop(self.loadout.remove(place)),
            None => self.loadout.push(id.into()),
        }
        self.loadout = self.loadout_for(&self.loadout, room_setup, catalogue);
    }

    /// The challenge under way, or else the need that is wished for, the highest or the next in turn.
    fn need_at_home(
        &self,
        room: &Setup,
        progression: &Progression,
        wish: Option<Need>,
    ) -> ChosenNeed<'_> {
        let level =
            |need| self.needs.get(&need).map_or(room.full_need, |&it| it.min(room.full_need));
        let needs = (room.stations.iter().map(|station| station.need))
            .filter(|&need| need == room.need || self.has(&Gift::Need(need), progression));
        let under_way = (self.under_way.as_ref()).filter(|it| {
            level(it.need) > NeedLevel::ZERO && needs.clone().any(|need| need == it.need)
        });
        // Of equals, the room's own need goes first, and after that they take turns.
        let turn = |need: Need| match self.last_need {
            Some(last) => (need > last, std::cmp::Reverse(need)),
            None => (need == room.need, std::cmp::Reverse(need)),
        };
        let is_full_game = |need| {
            let station = room.stations.iter().find(|station| station.need == need);
            let two_cares = station.map_or(NeedLevel::ZERO, |it| it.reduction.plus(it.reduction));
            level(need) > two_cares || level(need) == room.full_need
        };
        let wish = wish.filter(|&wish| needs.clone().any(|need| need == wish));
        let needs =
            needs.filter(|&need| under_way.is_some() || wish.is_none_or(|wish| wish == need));
        let highest =
            needs.clone().filter(|&it| is_full_game(it)).max_by_key(|&it| (level(it), turn(it)));
        let wanted = under_way.map(|under_way| under_way.need).or(highest);
        let need = wanted.or_else(|| needs.max_by_key(|&need| turn(need))).unwrap_or(room.need);
        ChosenNeed { need, level: wanted.map(level), under_way }
    }

    /// Today's need, which the cat makes afresh so that every run of a level is as long.
    fn need_of_run(&self, room: &Setup, today: &Day) -> ChosenNeed<'_> {
        let is_served = room.stations.iter().any(|station| station.need == today.need);
        let need = if is_served { today.need } else { room.need };
        let begun = self.helpers.run().and_then(|run| run.under_way.as_ref());
        let begun = begun.filter(|(under_way, _)| under_way.need == need);
        ChosenNeed { need, level: begun.map(|it| it.1), under_way: begun.map(|it| &it.0) }
    }

    /// Resumes or starts a challenge: the day's in a run, and otherwise the cat's own.
    pub fn check_in(&self, room_setup: RoomSetup, catalogue: &Catalogue) -> CheckIn {
        let has_helpers = self.has_met_every_need(&catalogue.progression);
        self.check_in_with(room_setup, catalogue, &Wishes { has_helpers, ..Wishes::default() })
    }

    pub(crate) fn check_in_with(
        &self,
        room_setup: RoomSetup,
        catalogue: &Catalogue,
        wishes: &Wishes,
    ) -> CheckIn {
        let (room, progression) = (room_setup.setup, &catalogue.progression);
        let today = self.helpers.today(catalogue);
        let ChosenNeed { need, level, under_way } = match today {
            Some((_, day)) => self.need_of_run(room, day),
            None => self.need_at_home(room, progression, wishes.need),
        };
        let all = self.generators(room_setup, catalogue);
        let stake = under_way.and(self.stakes.get(&today.map(|(level, _)| level.id.clone())));
        let picked = stake.map_or(&self.loadout, |stake| &stake.loadout);
        let fits = |id: &&String| catalogue.generator(id).is_some_and(|it| room.can_hold(it));
        let dealt = Vec::from_iter(wishes.cards.iter().filter(fits).take(room_setup.rack).cloned());
        let is_picked = dealt.is_empty() && all.len() > room.generators.len();
        let options = ChallengeOptions {
            need,
            loadout: match is_picked {
                true => Some(self.loadout_for(picked, room_setup, catalogue)),
                false => Some(dealt).filter(|cards| !cards.is_empty()),
            },
            big_matches: self.has(&Gift::BigMatches, progression),
            mischief: self.has(&Gift::Mischief, progression),
        };
        let mut opening =
            StartingPoint { need: level, mood: Some(self.mood), ..StartingPoint::default() };
        if let Some(UnderWay { board, bank, scheme, tally, .. }) = under_way.cloned() {
            let sizes = [Some(room.board_size), wishes.size];
            opening.board =
                board.filter(|it| sizes.contains(&Some(it.size())) && it.has_room_for_a_move());
            (opening.bank, opening.scheme, opening.tally) = (bank, scheme, tally);
        }
        for (&colour, &amount) in stake.iter().flat_map(|stake| &stake.colours) {
            let held = opening.bank.entry(colour).or_default();
            *held = held.plus(amount);
        }
        let mut setup = catalogue.setup(room, &options);
        let size = opening.board.as_ref().map(|board| board.size());
        setup.board_size = size.or(wishes.size).unwrap_or(room.board_size);
        if let Some((level, _)) = today {
            setup.mischief = level.mischief(&catalogue.mischief);
        }
        if today.is_some() || wishes.has_helpers {
            setup.helpers = Some(catalogue.helpers.clone());
            opening.tally.seat(&self.helpers.deck_in(catalogue), &catalogue.helpers);
        }
        let has_choice = is_picked && all.len() > room_setup.loadout_size(catalogue);
        CheckIn {
            setup,
            opening,
            makes_need: level.is_none(),
            choices: if has_choice && under_way.is_none() { all } else { Vec::new() },
        }
    }

    /// Counts a won challenge, and gives at most one gift for it. A gift is put to use at once.
    pub fn win<'a>(
        &mut self,
        challenge: &Challenge,
        progression: &'a Progression,
    ) -> Option<&'a Unlock> {
        self.affection = self.affection.saturating_add(1);
        self.last_need = Some(challenge.setup().need);
        let is_due =
            |it: &&Unlock| it.affection <= self.affection && !self.unlocks.contains(&it.gift);
        let unlock = progression.unlocks.iter().find(is_due)?;
        match &unlock.gift {
            Gift::Need(need) => drop(self.needs.insert(*need, challenge.setup().full_need)),
            Gift::Generator(id) => {
                self.loadout =
                    challenge.setup().generators.iter().map(|it| it.id.clone()).collect();
                self.loadout.push(id.clone());
            }
            Gift::Coat(coat) => self.coat = Some(coat.clone()),
            Gift::Accessory(accessory) => self.accessory = Some(accessory.clone()),
            Gift::Room(_) | Gift::BigMatches | Gift::Mischief | Gift::Album => {}
        }
        self.unlocks.push(unlock.gift.clone());
        self.unseen_gift = Some(unlock.gift.clone());
        Some(unlock)
    }

    /// The latest gift, if it has not been shown to the player.
    pub fn unseen_gift<'a>(&self, progression: &'a Progression) -> Option<&'a Unlock> {
        progression.unlocks.iter().find(|unlock| self.unseen_gift.as_ref() == Some(&unlock.gift))
    }

    pub fn mark_gift_seen(&mut self) {
        self.unseen_gift = None;
    }
}

impl RoomSetup<'_> {
    pub fn loadout_size(self, catalogue: &Catalogue) -> usize {
        self.rack.min(catalogue.progression.stubbornness.len()).max(1)
    }
}
