//! Declares a station, starts its care when the cat is brought, and shows what it costs.

mod stand;

use super::{Meter, prelude::*};
use crate::kit::puppet::{Pace, Puppet};
use matchy_rules::{NeedLevel, Seconds, Station, Willingness};
use stand::Stand;

/// How far apart the hearts of a cost are, as a share of a heart's width.
const HEART_STEP: f32 = 1.08;
/// How far the cost steps aside, so that it does not hide a refusal.
const BUBBLE_DODGE: Point = Point::new(20.0, -52.0);
const BUMP_TIME: f32 = 0.45;

/// A thing in the room that lowers a need.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9002")]
#[visit(optional)]
pub struct CareStation {
    /// A name that no other station or generator has.
    pub id: InheritableVariable<String>,
    /// The need that it lowers.
    pub need: InheritableVariable<NeedKind>,
    /// The willingness that a care costs.
    #[reflect(min_value = 1.0, max_value = 999.0)]
    pub cost: InheritableVariable<u32>,
    /// How much a care lowers the need.
    #[reflect(min_value = 1.0, max_value = 999.0)]
    pub reduction: InheritableVariable<u32>,
    /// How long a care lasts, in seconds. Its clip is fitted to this.
    #[reflect(min_value = 0.1, max_value = 30.0, step = 0.1)]
    pub duration: InheritableVariable<f32>,
    /// Whether a care uses up the turn.
    pub uses_turn: InheritableVariable<bool>,
    /// Whether pulling the cat away calls a care off.
    pub cancellable: InheritableVariable<bool>,
    /// What the cat may do when it is not willing enough.
    pub refusals: InheritableVariable<Vec<PoolEntry>>,
    /// What the cat may do when it is cared for. Each clip needs a signal named "complete".
    pub successes: InheritableVariable<Vec<PoolEntry>>,
    /// A node with a DropArea script.
    pub drop_area: Link,
    /// A node with a CatAnchor script: where the cat sits to be cared for.
    pub anchor: Link,
    /// Optional: a node whose position and scale it takes for its own challenges.
    pub in_use_at: Link,
    /// Optional: a node whose position and scale it takes for other challenges. With either of
    /// these two it stays out of sight until its need is unlocked.
    pub waits_at: Link,
    /// Optional: an animation player. A clip named like the cat's plays in step with it.
    pub animations: Link,
    /// Optional: one of its own clips, which loops during its challenges.
    pub idle_clip: InheritableVariable<String>,
    /// The part that pulses, and that hearts fly to.
    pub body: Link,
    /// A picture that lights up while the station can be paid.
    pub glow: Link,
    /// The panel around the cost. It is widened to fit, and shrinks away during a care.
    pub bubble: Link,
    /// A row of hearts that counts out the cost.
    pub hearts: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    puppet: Puppet,
    is_performing: bool,
    /// Its position, depth and scale as the artist left them.
    authored: Option<Stand>,
    /// From 0, waiting, to 1. `None` until it has heard which it is.
    presence: Option<f32>,
    /// The cost and the willingness held, in hearts.
    wanted: f32,
    held: f32,
    level: f32,
    /// Whether this challenge is about its need, and whether that is so and it is not yet won.
    is_wanted: bool,
    is_live: bool,
    payable: bool,
    occupied: bool,
    suggested: bool,
    cat_in_hand: bool,
    light: f32,
    beckoning: f32,
    bubble_size: f32,
    bubble_home: Point,
    dodge: f32,
    bump: Timer,
    alarm: Timer,
}

impl Default for CareStation {
    fn default() -> Self {
        Self {
            id: String::from("station").into(),
            need: NeedKind::Hunger.into(),
            cost: 20.into(),
            reduction: 34.into(),
            duration: 3.0.into(),
            uses_turn: true.into(),
            cancellable: false.into(),
            refusals: Default::default(),
            successes: Default::default(),
            drop_area: Link::default(),
            anchor: Link::default(),
            in_use_at: Link::default(),
            waits_at: Link::default(),
            animations: Link::default(),
            idle_clip: Default::default(),
            body: Link::default(),
            glow: Link::default(),
            bubble: Link::default(),
            hearts: Link::default(),
            live: Live::default(),
        }
    }
}

impl CareStation {
    /// The station as the rules know it.
    pub fn definition(&self) -> Station {
        Station {
            id: self.id.to_string(),
            need: (*self.need).into(),
            cost: Willingness(*self.cost),
            reduction: NeedLevel(*self.reduction),
            duration: Seconds(*self.duration),
            refusals: self.refusals.iter().map(Into::into).collect(),
            successes: self.successes.iter().map(Into::into).collect(),
            uses_turn: *self.uses_turn,
            cancellable: *self.cancellable,
        }
    }

    fn dress(&mut self, graph: &mut Graph, report: &Report) {
        let cost = report
            .challenge
            .setup()
            .station(&self.id)
            .map_or(Willingness(*self.cost), |it| it.cost);
        self.live.wanted = Meter::hearts(graph, &report.content.parts, cost);
        self.fill_bubble(graph, self.live.wanted);
    }

    /// Counts out so many hearts, and makes the bubble as wide as they are.
    pub(crate) fn fill_bubble(&self, graph: &mut Graph, hearts: f32) {
        let hearts = row::count_out(graph, *self.hearts, hearts);
        let step = hearts.first().map_or(0.0, |&heart| nodes::size(graph, heart).x) * HEART_STEP;
        row::spread(graph, &hearts, Point::new(step, 0.0));
        nodes::edit(graph, *self.bubble, |panel| {
            panel.size.x = step * hearts.len() as f32 + panel.corner.x
        });
    }

    fn hear(&mut self, graph: &mut Graph, own: Handle<Node>, report: &Report) {
        let challenge = &report.challenge;
        match &report.what {
            Change::Began(intro) => {
                let is_met = intro.needs.contains(&(*self.need).into());
                plane::set_visible(graph, own, is_met || !self.has_two_places());
                self.live.is_wanted = challenge.setup().need == (*self.need).into();
                let presence = *self.live.presence.get_or_insert(f32::from(self.live.is_wanted));
                self.take_place(graph, own, presence);
                self.dress(graph, report);
            }
            Change::NewLoadout => self.dress(graph, report),
            Change::Refused(Command::Care(id), Refusal::Unwilling { .. }) if *id == *self.id => {
                self.live.alarm = Timer::lasting(REFUSAL_PULSE);
            }
            Change::Refused(_, Refusal::NotNeeded) if self.live.is_live => {
                self.live.bump = Timer::lasting(0.8)
            }
            _ => {}
        }
        let live = &mut self.live;
        live.is_live = live.is_wanted && challenge.phase() != Phase::Complete;
        live.payable = challenge.available_station(&self.id).is_ok();
        live.occupied = challenge
            .transaction()
            .is_some_and(|transaction| transaction.interaction.id() == *self.id);
        live.held =
            Meter::hearts(graph, &report.content.parts, challenge.willingness()).min(live.wanted);
    }

    fn follow(&mut self, cue: &CatCue, context: &mut ScriptMessageContext) {
        let (live, own) = (&mut self.live, context.handle);
        match *cue {
            CatCue::Delivered(station) if station == own => {
                context.message_sender.send_global(Request(Command::Care(self.id.to_string())));
            }
            CatCue::Performing { ref clip, seconds, station, .. } if station == own => {
                live.is_performing = true;
                live.puppet.play(&mut context.scene.graph, clip, Pace::Fitted(seconds));
            }
            CatCue::Performed if live.is_performing => {
                live.is_performing = false;
                live.puppet.rest();
            }
            CatCue::Summoned(node) if node == own => live.bump = Timer::lasting(BUMP_TIME),
            CatCue::InHand(in_hand) => live.cat_in_hand = in_hand,
            _ => {}
        }
    }
}

impl ScriptTrait for CareStation {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Report, Gesture, CatCue, Landed, Suggested);
        self.live.puppet = Puppet::new(&mut context.scene.graph, *self.animations, &[]);
        self.live.bubble_home = plane::position(&context.scene.graph, *self.bubble);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let motion = Surroundings::of(&context.plugins).motion;
        let (graph, dt) = (&mut context.scene.graph, context.dt);
        let goal = f32::from(self.live.is_wanted);
        if let Some(mut presence) = self.live.presence.filter(|&presence| presence != goal) {
            glide(&mut presence, goal, 0.35, dt);
            self.live.presence = Some(presence);
            self.take_place(graph, context.handle, presence);
        }
        let live = &mut self.live;
        if !live.is_performing && live.is_wanted && !motion.is_reduced() {
            live.puppet.keep_playing(graph, &self.idle_clip);
        } else if !live.is_performing && !live.puppet.playing().is_empty() {
            live.puppet.rest();
        }
        live.puppet.update(graph, dt).sound_off(context.message_sender);
        live.bump.tick(dt);
        live.alarm.tick(dt);
        // Once a refusal has made its point, the cost gets out of the way of a long routine.
        let is_upstaged = live.is_performing && !live.alarm.is_active();
        let beckons = live.payable || live.suggested || (live.cat_in_hand && live.is_live);
        glide(&mut live.beckoning, f32::from(beckons), 0.25, dt);
        glide(&mut live.light, f32::from(live.payable), 0.25, dt);
        glide(
            &mut live.bubble_size,
            f32::from(live.is_live && !live.occupied && !is_upstaged),
            0.2,
            dt,
        );
        glide(&mut live.level, live.held, 0.3, dt);
        glide(&mut live.dodge, f32::from(live.alarm.is_active()), 0.2, dt);
        plane::set_position(graph, *self.bubble, live.bubble_home + BUBBLE_DODGE * live.dodge);
        let (pulse, alarm) = (motion.throb(context.elapsed_time), motion.beat(live.alarm, 3.0));
        plane::set_zoom(
            graph,
            *self.body,
            1.0 + 0.09 * live.beckoning * pulse + 0.14 * motion.wobble(live.bump, 2.0),
        );
        nodes::set_opacity(graph, *self.glow, live.light * (0.7 + 0.3 * pulse));
        plane::set_angle(graph, *self.glow, context.elapsed_time * 0.5 * motion.amount());
        plane::set_zoom(
            graph,
            *self.bubble,
            live.bubble_size * (1.0 + 0.08 * live.light * pulse + 0.15 * alarm),
        );
        row::fill(graph, *self.hearts, Meter::as_drawn(live.level));
        row::swell_missing(graph, *self.hearts, live.held, live.wanted, 0.3 * alarm);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(report) = message.downcast_ref() {
            self.hear(&mut context.scene.graph, context.handle, report);
        } else if let Some(cue) = message.downcast_ref() {
            self.follow(cue, context);
        } else if message.downcast_ref().is_some_and(|&Landed(node)| node == context.handle) {
            self.live.bump = Timer::lasting(BUMP_TIME);
        } else if let Some(&Suggested(suggestion)) = message.downcast_ref() {
            self.live.suggested = matches!(suggestion, Some(Suggestion::Carry { station, .. }) if station == context.handle);
        } else if let Some(gesture) = message.downcast_ref().filter(|it| Gesture::is_tap(it)) {
            // A key has only this way to carry, so it need not choose the cat first.
            let cue = if gesture.is_by_key { CatCue::Delivered } else { CatCue::Summoned };
            context.message_sender.send_global(cue(context.handle));
        }
        Ok(())
    }
}
