//! What makes the cat do something else.

use super::{
    Cat, Set,
    appearance::Appearance,
    body::Body,
    state::{Act, Behaviour, Doing, Errand, Leisure, Rub, Trip},
};
use crate::{
    kit::{Beckon, ClipName, DoorShown},
    places::care::scripts::prelude::*,
};
use matchy_rules::{TransactionState, Willingness};

impl Behaviour {
    pub fn new(graph: &mut Graph, node: Handle<Node>, cat: &Cat, report: Report) -> Self {
        Self {
            body: Body::new(graph, node, cat),
            appearance: Appearance::new(graph, node),
            doing: Doing::Idling,
            chosen: false,
            report,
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
        let challenge = &self.report.challenge;
        let cost = challenge.setup().live_station().map_or(Willingness(1), |station| station.cost);
        match challenge.phase() {
            Phase::Complete => 1.0,
            _ => challenge.willingness().0 as f32 / cost.0.max(1) as f32,
        }
    }

    /// The one of some clips, listed from least to most willing, that suits it now.
    pub fn graded<'a>(&self, clips: &'a [ClipName]) -> &'a str {
        let step = clips.len().saturating_sub(1) as f32 * self.warmth().min(1.0);
        clips.get(step as usize).map_or("", |clip| clip)
    }

    /// Where the live station is, in the flat world.
    pub fn station_place(&self, graph: &Graph) -> Option<Point> {
        Some(plane::world_position(graph, self.report.content.parts.live_station()?.body))
    }

    pub fn hear(&mut self, set: &mut Set, report: &Report) {
        self.report = report.clone();
        let parts = &report.content.parts;
        match &report.what {
            Change::Began(intro) => {
                set.reactions.reseed(intro.seed);
                (self.temper, self.leisure) = (0, Leisure::opening(set.cat, intro, report));
                self.set_off(set, Errand::Rest);
            }
            Change::Event(Event::Transaction(interaction, TransactionState::Reserved)) => {
                set.sender.send_global(Request(Command::Start));
                self.set_off(set, Errand::Perform(parts.station(interaction.id()).cloned()));
            }
            Change::Event(Event::Transaction(_, TransactionState::Idle)) => {
                self.set_off(set, Errand::Rest)
            }
            Change::Event(Event::Charmed { .. } | Event::Cared { .. }) => self.temper = 0,
            Change::Event(Event::TrickBegan(trick)) => {
                self.set_off(set, Errand::Trick(trick.clip.clone()))
            }
            Change::Refused(Command::Care(_), Refusal::NotNeeded)
                if !set.cat.shrug_clip.is_empty() =>
            {
                self.set_off(set, Errand::Shrug)
            }
            Change::Rewarded(outlook) => self.leisure.look_forward(set.cat, outlook, report),
            Change::Event(Event::Won) => self.set_off(set, Errand::Celebrate),
            Change::Refused(Command::Care(id), Refusal::Unwilling { .. } | Refusal::NotNeeded) => {
                self.set_off(set, parts.station(id).cloned().map_or(Errand::Rest, Errand::Refuse));
            }
            _ => {}
        }
    }

    /// Plays along with what another script does.
    pub fn follow(&mut self, set: &mut Set, message: &dyn ScriptMessagePayload) {
        if let Some(occasion) = message.downcast_ref().and_then(BoardCue::occasion) {
            self.marvel(set, occasion);
        }
        if let Some(&BoardCue::Wave(wave)) = message.downcast_ref() {
            self.watch(set, wave);
        } else if let Some(&Beckon(door)) = message.downcast_ref() {
            if matches!(self.doing, Doing::Idling)
                && self.leisure.has_opened()
                && self.report.challenge.phase() == Phase::Deciding
            {
                set.sender.send_to_target(door, DoorShown);
                self.set_off(set, Errand::ShowDoor(plane::world_position(set.graph, door)));
            }
        } else if message.downcast_ref().is_some_and(|&Landed(node)| node == self.body.node) {
            self.body.bump();
        } else if let Some(Suggested(suggestion)) = message.downcast_ref() {
            self.coaxed = matches!(suggestion, Some(Suggestion::Carry { affordable: true, .. }));
        } else if let (Some(&CatCue::Summoned(station)), true) =
            (message.downcast_ref(), self.chosen)
        {
            set.sender.send_global(CatCue::Delivered(station));
        } else if let Some(UiEvent::Operated(ControlKind::Go)) = message.downcast_ref() {
            self.leisure.is_hidden = false;
        } else if let (Some(UiEvent::Back), true) = (message.downcast_ref(), self.chosen) {
            self.choose(set, false);
        } else if let Some(&Touch::Pressed(node)) = message.downcast_ref() {
            self.make_way(set, node);
        }
    }

    /// The player has pressed something, and so has finished watching the cat.
    fn make_way(&mut self, set: &mut Set, pressed: Handle<Node>) {
        let parts = &self.report.content.parts;
        let is_station = parts.stations.iter().any(|station| station.node == pressed);
        match &mut self.doing {
            Doing::Reacting(Act { errand: Errand::Use(..), .. }) => self.go_home(set),
            Doing::Reacting(act) => act.unwatched = true,
            Doing::Stumbling | Doing::Walking(_) if pressed == parts.board.node => {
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
        set.sender.send_global(CatCue::InHand(chosen));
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
        let seat = match &self.doing {
            Doing::Travelling(Trip { errand, .. }) | Doing::Reacting(Act { errand, .. }) => {
                errand.seat()
            }
            _ => None,
        };
        self.body.fit(set.graph, seat, dt);
        let passed = self.body.update(set, dt);
        self.appearance.update(set, &self.report.challenge, &self.report.content, dt);
        self.act(set, &passed, dt);
        match self.doing {
            Doing::Landing | Doing::Fidgeting if passed.end => self.doing = Doing::Idling,
            Doing::Stumbling if passed.end => self.start_walking(set),
            _ => {}
        }
        passed.sound_off(set.sender);
    }
}
