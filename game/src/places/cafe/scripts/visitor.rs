//! A visitor's rig, which acts out what the story says of them.

use super::{Seat, prelude::*};
use crate::kit::{
    particles::{Burst, Particles},
    puppet::{Pace, Puppet},
};
use matchy_cafe_rules::{Cast, Speaker};

/// How far beyond the window's edge a walk starts and ends, in design pixels.
const WINGS: f32 = 110.0;
/// The depth at which whoever walks passes behind whoever sits.
const BEHIND: f32 = 0.4;

/// One of the cast. Four clips play at once, and no two of them may move the same node: one of idle,
/// walk, sit and sip; mood_ and a mood; an expression; and talk.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9057")]
#[visit(optional)]
#[non_exhaustive]
pub struct CafeVisitor {
    /// Their id in data/cafe/cast.ron.
    pub id: InheritableVariable<String>,
    /// The animation player that holds their clips.
    pub animations: Link,
    /// A node that the middle of their cup follows as they sip.
    pub hand: Link,
    /// A node above their head, where hearts appear.
    pub crown: Link,
    /// The sprite of those hearts.
    pub heart: InheritableVariable<SpriteName>,
    /// Their picture in the journal.
    pub portrait: InheritableVariable<SpriteName>,
    /// The colour behind their name.
    pub colour: InheritableVariable<Color>,
    /// One syllable, which is repeated as their words appear.
    pub voice: InheritableVariable<SoundName>,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    body: Puppet,
    mood: Puppet,
    face: Puppet,
    mouth: Puppet,
    doing: Option<Doing>,
    /// From -1, facing left, to 1.
    facing: f32,
    /// They wait until the drink has been tasted.
    hearts: u32,
    particles: Particles,
}

impl CafeVisitor {
    /// Those that a rig must have.
    pub(crate) fn clips(cast: &Cast) -> Vec<String> {
        let acts = ["idle", "walk", "sit", "sip", "talk"].map(String::from);
        let moods = cast.moods.iter().map(|mood| format!("mood_{mood}"));
        acts.into_iter().chain(moods).chain(cast.expressions.iter().cloned()).collect()
    }

    /// They wear that of their latest line, and until they speak the first of the cast's.
    fn expression<'a>(&self, session: &'a Session, doing: Doing) -> &'a str {
        let mut said = session.rules.log().iter().rev().filter_map(|line| match &line.speaker {
            Speaker::Visitor { id, expression } if *id == *self.id => Some(expression),
            _ => None,
        });
        // The face would give a line away while the talk still waits.
        if session.stage.is_busy()
            && session.line().is_some_and(|it| it.visitor() == Some(&self.id))
        {
            said.next();
        }
        let said = said.next().filter(|_| !matches!(doing, Doing::BeingServed));
        said.or(session.content.tables.cast.expressions.first()).map_or("", String::as_str)
    }

    fn act(&mut self, graph: &mut Graph, session: &Session, doing: Doing) {
        let (expression, live) = (self.expression(session, doing), &mut self.live);
        let is_new = live.doing.replace(doing) != Some(doing);
        match doing {
            Doing::Arriving | Doing::Leaving => live.body.keep_playing(graph, "walk"),
            Doing::Sitting | Doing::BeingServed => live.body.keep_playing(graph, "idle"),
            Doing::Settling if is_new => {
                _ = live.body.play(graph, "sit", Pace::Within(doing.seconds()))
            }
            Doing::Tasting | Doing::Sipping if is_new => {
                _ = live.body.play(graph, "sip", Pace::Fitted(doing.seconds()))
            }
            _ => {}
        }
        let mood = session.rules.acquaintance(&self.id).map_or("", |it| &it.mood);
        live.mood.keep_playing(graph, &format!("mood_{mood}"));
        if doing != Doing::Leaving {
            live.face.keep_playing(graph, expression);
        }
        if session.talker() == Some(&self.id) {
            live.mouth.keep_playing(graph, "talk");
        } else if !live.mouth.playing().is_empty() {
            live.mouth.rest();
        }
    }
}

impl ScriptTrait for CafeVisitor {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Report);
        let [body, mood, face, mouth] =
            [(); 4].map(|()| Puppet::new(&mut context.scene.graph, *self.animations, &[]));
        self.live = Live { body, mood, face, mouth, ..Live::default() };
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((session, services)) = lend(&mut context.plugins) else { return Ok(()) };
        let (graph, node, dt) = (&mut context.scene.graph, context.handle, context.dt);
        let (parent, guest) = (nodes::parent(graph, node), session.stage.guest(&self.id));
        self.live.particles.motion = services.motion();
        self.live.particles.update(graph, parent, dt);
        plane::set_visible(graph, node, guest.is_some());
        let Some((guest, &seat)) =
            guest.and_then(|it| Some((it, session.content.parts.seats.get(it.seat)?)))
        else {
            self.live.doing = None;
            return Ok(());
        };
        let was_here = self.live.doing.is_some();
        self.act(graph, session, guest.doing);
        let live = &mut self.live;
        for puppet in [&mut live.body, &mut live.mood, &mut live.face, &mut live.mouth] {
            puppet.update(graph, dt * session.pace()).sound_off(context.message_sender);
        }

        let faces_left = nodes::script::<Seat>(graph, seat).is_some_and(|seat| *seat.faces_left);
        let t = guest.progress();
        let (away, is_left) = match guest.doing {
            Doing::Arriving => ((1.0 - t).powf(1.4), true),
            Doing::Leaving => (t.powf(1.4), false),
            Doing::Settling => (0.0, faces_left || t < 0.5),
            _ => (0.0, faces_left),
        };
        let seat = plane::world_position(graph, seat);
        let wings = Point::new(services.screen.view.extent().x / 2.0 + WINGS, seat.y);
        nodes::place(graph, node, seat.lerp(&wings, away));
        let facing = if is_left { -1.0 } else { 1.0 };
        glide(&mut live.facing, facing, if was_here { 0.15 } else { 1e-3 }, dt);
        // Turning round is a quick squash, and never so thin as a card.
        plane::set_scale(
            graph,
            node,
            Vector2::new(live.facing.signum() * (0.75 + 0.25 * live.facing.abs()), 1.0),
        );
        plane::set_depth(graph, node, BEHIND * f32::from(away > 0.0));

        if live.hearts > 0 && !session.stage.is_busy() {
            let (crown, count) =
                (plane::world_position(graph, *self.crown), std::mem::take(&mut live.hearts));
            live.particles.burst(Burst::Hearts, &self.heart, Color::WHITE, crown, 3 * count);
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        _: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(Report(Event::GrewCloser { visitor, .. })) = message.downcast_ref() {
            self.live.hearts += u32::from(*visitor == *self.id);
        }
        Ok(())
    }
}
