//! The toast itself: it is poked, stroked and carried, goes to its stations, and reacts.

use super::{look::Rig, prelude::*, stroke::Stroke};
use crate::kit::{
    DropArea, Hang,
    particles::{Burst, Particles},
};
use matchy_toast_rules::Feeling;

/// In seconds.
const HOP_TIME: f32 = 0.45;
const TIME_AT_THE_JAR: f32 = 1.8;
const BETWEEN_CUDDLES: f32 = 0.7;
/// In design pixels: how far a finger may stray from it before a stroke becomes a lift.
const SLACK: f32 = 22.0;
/// In its own coordinates.
const GRIP: Point = Point::new(0.0, -118.0);
/// Its scale while it is carried, and its depth.
const CARRIED: (f32, f32) = (0.75, -1.0);

/// The toast. Its node is between its feet, and the scene has exactly one.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9074")]
#[visit(optional)]
#[non_exhaustive]
pub struct Slice {
    /// The root of its rig, which has a SliceLook script.
    pub look: Link,
    /// That root's parent, which swings and stretches.
    pub hanger: Link,
    /// The picture that takes presses.
    pub touch_area: Link,
    /// A node with an Anchor script: where it stands.
    pub home: Link,
    /// The sprite that rises from it as its affection grows.
    pub heart: InheritableVariable<SpriteName>,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Copy, Debug, Default)]
struct Stand {
    at: Point,
    zoom: f32,
    depth: f32,
}

#[derive(Clone, Copy, Debug, Default)]
enum Hand {
    #[default]
    Off,
    Stroking(Stroke),
    Carrying(Point),
}

#[derive(Clone, Debug, Default)]
struct Live {
    rig: Rig,
    hang: Hang,
    hand: Hand,
    stand: Stand,
    /// The anchor that it is at or is hopping to, where from, and how far it has got.
    hop: Option<(Handle<Node>, Stand, f32)>,
    at_the_jar: Timer,
    cuddled: Timer,
    /// It waits for the present reaction to end.
    next_clip: Option<&'static str>,
    reactions: usize,
    particles: Particles,
}

impl Stand {
    fn of(graph: &Graph, anchor: Handle<Node>) -> Self {
        let on = Placement::of(graph, anchor);
        Self { at: on.origin(), zoom: on.zoom(), depth: nodes::world_depth(graph, anchor) }
    }
}

impl Live {
    fn react_with_one_of(&mut self, graph: &mut Graph, clips: &[&str]) {
        self.reactions += 1;
        self.rig.react(graph, clips.iter().cycle().nth(self.reactions % 6).unwrap_or(&""));
    }

    /// Returns its speed while it is in the air.
    fn travel(
        &mut self,
        graph: &Graph,
        anchor: Handle<Node>,
        motion: Motion,
        dt: f32,
    ) -> Option<Point> {
        let before = self.stand;
        if let Hand::Carrying(pointer) = self.hand {
            glide(&mut self.stand.zoom, CARRIED.0, 0.2, dt);
            glide_point(&mut self.stand.at, pointer - GRIP * self.stand.zoom, 0.08, dt);
            (self.stand.depth, self.hop) = (CARRIED.1, Some((Handle::NONE, self.stand, 0.0)));
        } else {
            let (goal, from, t) = self.hop.get_or_insert((anchor, before, 1.0));
            if *goal != anchor {
                (*goal, *from, *t) = (anchor, before, 0.0);
            }
            let (to, was_there) = (Stand::of(graph, anchor), *t >= 1.0);
            *t = (*t + dt / HOP_TIME).min(1.0);
            // High enough to clear the toaster's rim, either way.
            let height = 50.0 + (from.at.y - to.at.y).abs() / 2.0;
            self.stand = Stand {
                at: arc(from.at, to.at, -Point::y() * height * motion.amount(), *t),
                zoom: from.zoom + (to.zoom - from.zoom) * ease(*t),
                depth: if *t < 0.3 {
                    from.depth
                } else if *t < 0.75 {
                    CARRIED.1
                } else {
                    to.depth
                },
            };
            if *t >= 1.0 {
                (!was_there).then(|| self.hang.twang());
                return None;
            }
        }
        Some((self.stand.at - before.at) / dt.max(1e-3))
    }

    fn answer(&mut self, graph: &mut Graph, event: &Event) {
        let clips: &[&str] = match *event {
            Event::Greeted { is_overjoyed: true } => &["overjoyed"],
            Event::Greeted { .. } => &["hello"],
            Event::Took(Care::Cuddle) => &["cuddle_melt", "cuddle_hug", "cuddle_wiggle"],
            Event::Took(Care::FeedJam) => &["jam_lick", "jam_shiver", "jam_dance"],
            Event::Took(_) => &[],
            Event::Refused(Care::Cuddle) => &["refuse_cuddle"],
            Event::Refused(Care::FeedJam) => &["refuse_jam"],
            Event::Refused(Care::HeatUp) => &["refuse_heat"],
            Event::Refused(_) => &["refuse_nap"],
            Event::Popped(Doneness::Pale) => &["pop_pale"],
            Event::Popped(Doneness::Golden) => &["pop_golden"],
            Event::Popped(Doneness::Dark) => &["pop_dark"],
            Event::Popped(_) => &["pop_burnt"],
            Event::Woke { is_rested: true } => &["wake_stretch"],
            Event::Woke { .. } => &["wake_grumpy"],
            Event::NewLook => &["show_off"],
            Event::Unlocked(_) => return self.next_clip = Some("gift"),
            _ => return,
        };
        self.react_with_one_of(graph, clips);
    }
}

impl Slice {
    pub(crate) fn rig(&self) -> &Rig {
        &self.live.rig
    }

    /// Where the pointer is, while the toast hangs from it.
    pub(crate) fn carried_at(graph: &Graph, stay: &Stay) -> Option<Point> {
        let Hand::Carrying(at) = nodes::script::<Self>(graph, stay.parts.slice)?.live.hand else {
            return None;
        };
        Some(at)
    }

    fn handle(&mut self, gesture: &Gesture, graph: &mut Graph, stay: &Stay) -> Option<Command> {
        let (live, at) = (&mut self.live, gesture.at);
        let is_near = nodes::bounds(graph, *self.touch_area).inflate(SLACK, SLACK).contains(at);
        let is_stroke = match (gesture.action, std::mem::take(&mut live.hand)) {
            (PointerAction::Press, _) => {
                live.hand = Hand::Stroking(Stroke::from(at));
                live.hang.twang();
                false
            }
            (PointerAction::Move, Hand::Stroking(mut stroke)) if is_near => {
                let is_complete = stroke.follow(at);
                live.hand = Hand::Stroking(stroke);
                live.hang.lean = ((at.x - gesture.pressed_at.x) / 500.0).clamp(-0.15, 0.15);
                is_complete
            }
            (PointerAction::Move, Hand::Stroking(_)) => {
                live.hand = Hand::Carrying(at);
                live.hang.let_go();
                live.hang.hold(GRIP, GRIP / 2.0);
                live.rig.react(graph, "");
                return Some(Command::GetUp);
            }
            (PointerAction::Move, Hand::Carrying(_)) => {
                live.hand = Hand::Carrying(at);
                false
            }
            (PointerAction::Release, Hand::Carrying(_)) => {
                let under =
                    stay.parts.stations.iter().find(|it| DropArea::holds(graph, it.drop_area, at));
                if under.is_some_and(|it| it.care == Care::FeedJam) {
                    live.at_the_jar = Timer::lasting(TIME_AT_THE_JAR);
                }
                live.rig.react(graph, "land");
                return under.map(|it| Command::Give(it.care));
            }
            _ if gesture.is_tap() && stay.busy_with().is_some() => return Some(Command::GetUp),
            _ if gesture.is_tap() => {
                let is_cross = stay.toast.feeling() == Feeling::Cross;
                live.react_with_one_of(
                    graph,
                    if is_cross {
                        &["poke_grumble"]
                    } else {
                        &["poke_giggle", "poke_boing", "poke_sneeze"]
                    },
                );
                false
            }
            (PointerAction::Release, Hand::Stroking(stroke)) => stroke.is_long_enough(),
            _ => false,
        };
        (is_stroke && !live.cuddled.is_active()).then(|| {
            live.cuddled = Timer::lasting(BETWEEN_CUDDLES);
            Command::Give(Care::Cuddle)
        })
    }
}

impl ScriptTrait for Slice {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Gesture, Report, CatPeeked);
        self.live.rig = Rig::new(&mut context.scene.graph, *self.look);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((stay, services)) = lend(&mut context.plugins) else { return Ok(()) };
        let (live, graph, node, dt) =
            (&mut self.live, &mut context.scene.graph, context.handle, context.dt);
        let (motion, parent) = (services.motion(), nodes::parent(graph, node));
        [&mut live.at_the_jar, &mut live.cuddled].into_iter().for_each(|timer| timer.tick(dt));
        let care = stay.busy_with().or(live.at_the_jar.is_active().then_some(Care::FeedJam));
        let anchor =
            care.and_then(|care| stay.parts.station(care)).map_or(*self.home, |it| it.anchor);
        let airspeed = live.travel(graph, anchor, motion, dt);
        nodes::place(graph, node, live.stand.at);
        plane::set_zoom(
            graph,
            node,
            live.stand.zoom / Placement::of(graph, parent).zoom().max(0.01),
        );
        plane::set_depth(graph, node, live.stand.depth - nodes::world_depth(graph, parent));
        if matches!(live.hand, Hand::Off) {
            live.hang.let_go();
            glide_point(&mut live.hang.grip, Point::zeros(), 0.2, dt);
        }
        live.hang.update(airspeed.map(|it| it / 2.0), dt);
        let still = Hang::default();
        if motion.is_reduced() { &still } else { &live.hang }.apply(
            graph,
            *self.hanger,
            Point::zeros(),
            1.0,
        );

        let activity = match (live.hand, stay.busy_with(), stay.toast.doneness(&stay.tuning)) {
            (Hand::Carrying(_), ..) => Some("held"),
            (_, Some(Care::HeatUp), Doneness::Pale | Doneness::Golden) => Some("toasting"),
            (_, Some(Care::HeatUp), _) => Some("scorching"),
            (_, care, _) => care.map(|_| "asleep"),
        };
        if let Some(clip) =
            live.next_clip.take_if(|_| !live.rig.is_reacting() && activity.is_none())
        {
            live.rig.react(graph, clip);
        }
        live.rig.update(graph, &stay.toast, activity, motion, dt).sound_off(context.message_sender);
        live.particles.motion = motion;
        live.particles.update(graph, parent, dt);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some((stay, _)) = lend(&mut context.plugins) else { return Ok(()) };
        let (graph, is_free) = (
            &mut context.scene.graph,
            stay.busy_with().is_none() && matches!(self.live.hand, Hand::Off),
        );
        match message.downcast_ref() {
            Some(Report(Event::GrewFonder)) => {
                let head = self.live.stand.at + GRIP * self.live.stand.zoom;
                self.live.particles.burst(Burst::Hearts, &self.heart, Color::WHITE, head, 5);
            }
            // It sleeps through that.
            Some(Report(Event::Greeted { .. })) if !is_free => {}
            Some(Report(event)) => self.live.answer(graph, event),
            None => {}
        }
        if let Some(command) = message.downcast_ref().and_then(|it| self.handle(it, graph, stay)) {
            context.message_sender.send_global(Request::Rules(command));
        } else if message.downcast_ref::<CatPeeked>().is_some()
            && is_free
            && !self.live.rig.is_reacting()
        {
            self.live.rig.react(graph, "spot_cat");
        }
        Ok(())
    }
}
