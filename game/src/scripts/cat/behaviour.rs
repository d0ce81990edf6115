//! What the cat is doing, and what makes it do something else.

use super::{
    Body, Cat, Set,
    appearance::Appearance,
    errands::{Act, Errand, Trip},
    handling::Hold,
    idling::Leisure,
    rub::Rub,
    tumble::Fall,
};
use crate::scripts::prelude::*;
use matchy_rules::{TransactionState, Willingness};
use strum_macros::IntoStaticStr;

/// The names are in the snapshot.
#[derive(Clone, Debug, IntoStaticStr)]
pub(super) enum Doing {
    Idling,
    /// A short clip that anything may interrupt.
    Fidgeting,
    Stroked,
    Held(Hold),
    Falling(Fall),
    Stumbling,
    /// At this many design pixels a second.
    Walking(f32),
    Travelling(Trip),
    Landing,
    Reacting(Act),
}

#[derive(Clone, Debug)]
pub(super) struct Behaviour {
    pub body: Body,
    pub doing: Doing,
    /// Whether it has been tapped, so that a tap on a station carries it there.
    pub chosen: bool,
    /// The latest news, for how things stand.
    pub news: News,
    /// Refusals since it was last charmed or cared for.
    pub temper: u32,
    pub leisure: Leisure,
    pub rub: Rub,
    appearance: Appearance,
    coaxed: bool,
}

impl Behaviour {
    pub fn new(graph: &mut Graph, node: Handle<Node>, cat: &Cat, news: News) -> Self {
        Self {
            body: Body::new(graph, node, cat),
            appearance: Appearance::new(graph, node),
            doing: Doing::Idling,
            chosen: false,
            news,
            temper: 0,
            leisure: Leisure::default(),
            rub: Rub::default(),
            coaxed: false,
        }
    }

    pub fn reaction(&self) -> Option<&str> {
        match &self.doing {
            Doing::Reacting(act) => Some(&act.clip),
            _ => None,
        }
    }

    /// Whether it is at home with nothing that it must do.
    pub fn is_at_ease(&self) -> bool {
        matches!(self.doing, Doing::Idling | Doing::Fidgeting | Doing::Stroked | Doing::Landing)
    }

    /// Willingness as a share of the live station's cost. A won challenge counts as all of it.
    pub fn warmth(&self) -> f32 {
        let challenge = &self.news.challenge;
        let cost = challenge.setup().live_station().map_or(Willingness(1), |station| station.cost);
        match challenge.phase() {
            Phase::Complete => 1.0,
            _ => challenge.willingness().0 as f32 / cost.0.max(1) as f32,
        }
    }

    /// The one of some clips, listed from least to most willing, that suits it now.
    pub fn graded<'a>(&self, clips: &'a [crate::scripts::ClipName]) -> &'a str {
        let step = clips.len().saturating_sub(1) as f32 * self.warmth().min(1.0);
        clips.get(step as usize).map_or("", |clip| clip)
    }

    /// Where the live station is, in the flat world.
    pub fn station_place(&self, graph: &Graph) -> Option<Point> {
        Some(plane::world_position(graph, self.news.content.roster.live_station()?.body))
    }

    pub fn hear(&mut self, set: &mut Set, news: &News) {
        self.news = news.clone();
        let roster = &news.content.roster;
        match &news.what {
            Happening::Began(outset) => {
                set.services.reactions.reseed(outset.seed);
                let need = news.challenge.setup().need;
                (self.temper, self.leisure) = (0, Leisure::opening(set.cat, outset, need));
                self.set_off(set, Errand::Rest);
            }
            Happening::Event(Event::Transaction(interaction, TransactionState::Reserved)) => {
                set.sender.send_global(Request(Command::Start));
                self.set_off(set, Errand::Perform(roster.station(interaction.id()).cloned()));
            }
            Happening::Event(Event::Transaction(_, TransactionState::Idle)) => {
                self.set_off(set, Errand::Rest)
            }
            Happening::Event(Event::Charmed { .. } | Event::Cared { .. }) => self.temper = 0,
            Happening::Event(Event::TrickBegan(trick)) => {
                self.set_off(set, Errand::Trick(trick.clip.clone()))
            }
            Happening::Refused(Command::Care(_), Refusal::NotNeeded)
                if !set.cat.shrug_clip.is_empty() =>
            {
                self.set_off(set, Errand::Shrug)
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
            Cue::Wave(wave) => self.watch(set, wave),
            Cue::Struck(node) if node == self.body.node => self.body.bump(),
            Cue::Suggested(suggestion) => {
                self.coaxed =
                    matches!(suggestion, Some(Suggestion::Carry { affordable: true, .. }));
            }
            Cue::Summoned(station) if self.chosen => {
                set.sender.send_global(Cue::Delivered(station))
            }
            Cue::Pressed(node) => self.make_way(set, node),
            _ => {}
        }
    }

    /// The player has pressed something, and so has finished watching the cat.
    fn make_way(&mut self, set: &mut Set, pressed: Handle<Node>) {
        let roster = &self.news.content.roster;
        let is_station = roster.stations.iter().any(|station| station.node == pressed);
        match &mut self.doing {
            Doing::Reacting(act) => act.unwatched = true,
            Doing::Stumbling | Doing::Walking(_) if pressed == roster.board.node => {
                self.go_home(set)
            }
            _ => {}
        }
        if pressed != self.body.node {
            self.choose(set, self.chosen && is_station);
        }
    }

    pub fn choose(&mut self, set: &mut Set, chosen: bool) {
        self.chosen = chosen;
        set.sender.send_global(Cue::CatInHand(chosen));
    }

    pub fn update(&mut self, set: &mut Set, dt: f32) {
        self.feel_strokes(set, dt);
        self.hang_on(set, dt);
        self.fall(set, dt);
        self.walk(set, dt);
        self.travel(set, dt);
        self.idle(set, dt);
        self.body.looking_at = self.sight(set);
        self.body.glowing = self.chosen || (self.coaxed && self.is_at_ease());
        self.body.in_front = match self.doing {
            Doing::Held(_) | Doing::Falling(_) | Doing::Stumbling | Doing::Walking(_) => true,
            Doing::Travelling(_) | Doing::Landing => self.body.in_front || self.body.lifted,
            // A routine at home may reach over the board. At a station, the station has parts in front.
            Doing::Reacting(ref act) => act.is_at_home(),
            _ => false,
        };
        let passed = self.body.update(set, dt);
        self.appearance.update(set, &self.news.challenge, &self.news.content, dt);
        self.act(set, &passed, dt);
        match self.doing {
            Doing::Landing | Doing::Fidgeting if passed.end => self.doing = Doing::Idling,
            Doing::Stumbling if passed.end => self.start_walking(set),
            _ => {}
        }
        passed.sound_off(set.sender);
    }
}
