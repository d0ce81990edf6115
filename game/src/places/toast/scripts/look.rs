//! How the toast looks and moves, both in its corner and on the café's counter.

use crate::{
    kit::puppet::{Pace, Passed, Puppet},
    prelude::*,
};
use fyrox::{
    core::{algebra::Vector4, color::Color},
    graph::SceneGraph,
};
use matchy_toast_rules::{Feeling, Spot, Stat, Toast, Trouble};

type Jam = InheritableVariable<Color>;

/// In seconds.
const BLENDING_TIME: f32 = 3.0;
const TIME_A_TROUBLE: f32 = 3.0;
const STICKING_TIME: f32 = 0.3;
/// The clips that move the whole rig.
const WHOLE_CLIPS: &str = "held asleep toasting scorching hello overjoyed poke_giggle poke_boing \
    poke_sneeze poke_grumble cuddle_melt cuddle_hug cuddle_wiggle jam_lick jam_shiver jam_dance \
    pop_pale pop_golden pop_dark pop_burnt land wake_stretch wake_grumpy refuse_cuddle refuse_jam \
    refuse_heat refuse_nap show_off gift spot_cat";

/// Marks the picture of a topping, a skin or the pet. A topping goes where it stands here, unless
/// the player drags it.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9071")]
#[visit(optional)]
#[non_exhaustive]
pub struct Decoration {
    /// Its id among the unlocks of data/toast/tuning.ron.
    pub id: InheritableVariable<String>,
}

impl ScriptTrait for Decoration {}

/// Names the parts of the toast's rig. Put it on the rig's root.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9072")]
#[visit(optional)]
#[non_exhaustive]
pub struct SliceLook {
    /// The animation player that holds its clips.
    pub animations: Link,
    /// The picture that takes the sprite of each skin.
    pub bread: Link,
    /// A picture that fades in with its crustiness.
    pub browning: Link,
    /// A picture that fades in when it is singed.
    pub singe: Link,
    /// The node whose children are the toppings.
    pub toppings: Link,
    /// White pictures that take the colour of the jam.
    pub jam: InheritableVariable<Vec<Handle<Node>>>,
    /// The nodes by which clips make it jump and spin. They stay put under reduced motion.
    pub steadied: InheritableVariable<Vec<Handle<Node>>>,
    /// The jam of a happy toast.
    pub happy: Jam,
    /// The jam of a cosy toast.
    pub cosy: Jam,
    /// The jam of a giddy toast.
    pub giddy: Jam,
    /// The jam of a sleepy toast.
    pub sleepy: Jam,
    /// The jam of a glum toast.
    pub glum: Jam,
    /// The jam of a sad toast.
    pub sad: Jam,
    /// The jam of a cross toast.
    pub cross: Jam,
}

impl ScriptTrait for SliceLook {}

fn clip_of(prefix: &str, value: impl std::fmt::Debug) -> String {
    format!("{prefix}{value:?}").to_lowercase()
}

impl SliceLook {
    /// Those that the rig must have.
    pub(crate) fn clips() -> impl Iterator<Item = String> {
        let feelings =
            Feeling::ALL.into_iter().flat_map(|it| [clip_of("face_", it), clip_of("body_", it)]);
        feelings
            .chain(Trouble::ALL.map(|it| clip_of("", it)))
            .chain(WHOLE_CLIPS.split(' ').map(String::from))
    }

    fn jam_for(&self, feeling: Feeling) -> Color {
        match feeling {
            Feeling::Cosy => *self.cosy,
            Feeling::Giddy => *self.giddy,
            Feeling::Sleepy => *self.sleepy,
            Feeling::Glum => *self.glum,
            Feeling::Sad => *self.sad,
            Feeling::Cross => *self.cross,
            _ => *self.happy,
        }
    }
}

/// The spot of the bread that is at a point of the flat world.
pub fn spot_of(graph: &Graph, bread: Handle<Node>, world: Point) -> Spot {
    let corner = nodes::picture(graph, bread).map(|it| it.top_left()).unwrap_or_default();
    let local = plane::to_local(graph, bread, world).unwrap_or_default() - corner;
    let spot = (local.component_div(&nodes::size(graph, bread)) * 100.0).add_scalar(-50.0);
    (spot.x.round() as i8, spot.y.round() as i8)
}

/// A [`SliceLook`] in play.
#[derive(Clone, Debug, Default)]
pub struct Rig {
    look: SliceLook,
    puppet: Puppet,
    plain_skin: String,
    /// Each with its node, and how far it has appeared.
    decorations: Vec<(String, Handle<Node>, Option<f32>)>,
    rest: Vec<Point>,
    jam: Option<Vector4<f32>>,
    is_reacting: bool,
    /// Its troubles show one after another.
    turn: (usize, Timer),
}

impl Rig {
    pub fn new(graph: &mut Graph, node: Handle<Node>) -> Self {
        let look = nodes::script::<SliceLook>(graph, node).cloned().unwrap_or_default();
        let within = graph
            .is_valid_handle(node)
            .then(|| graph.traverse_handle_iter(node))
            .into_iter()
            .flatten();
        let decoration =
            |node| Some((nodes::script::<Decoration>(graph, node)?.id.to_string(), node, None));
        Self {
            decorations: within.filter_map(decoration).collect(),
            plain_skin: nodes::picture(graph, *look.bread)
                .map(|it| it.sprite.to_string())
                .unwrap_or_default(),
            rest: look.steadied.iter().map(|&it| plane::position(graph, it)).collect(),
            puppet: Puppet::new(graph, *look.animations, &[]),
            look,
            ..Self::default()
        }
    }

    pub fn jam(&self) -> Color {
        self.jam.map_or(Color::WHITE, Into::into)
    }

    pub fn clip(&self) -> &str {
        self.puppet.playing()
    }

    pub fn is_reacting(&self) -> bool {
        self.is_reacting
    }

    /// Plays a clip once. With no name, it only breaks off the last.
    pub fn react(&mut self, graph: &mut Graph, clip: &str) {
        self.is_reacting = self.puppet.play(graph, clip, Pace::Once).is_some();
    }

    /// Between reactions it loops `activity`, or else shows its feeling and its troubles.
    pub fn update(
        &mut self,
        graph: &mut Graph,
        toast: &Toast,
        activity: Option<&str>,
        motion: Motion,
        dt: f32,
    ) -> Passed {
        match activity {
            _ if self.is_reacting => {}
            Some(clip) => self.puppet.keep_playing(graph, clip),
            None => self.idle(graph, toast, dt),
        }
        let passed = self.puppet.update(graph, dt);
        self.is_reacting &= !passed.end;
        for (&node, &rest) in
            self.look.steadied.iter().zip(&self.rest).filter(|_| motion.is_reduced())
        {
            plane::set_position(graph, node, rest);
            plane::set_angle(graph, node, 0.0);
            plane::set_zoom(graph, node, 1.0);
        }
        self.colour(graph, toast, dt);
        self.dress(graph, toast, dt);
        passed
    }

    fn idle(&mut self, graph: &mut Graph, toast: &Toast, dt: f32) {
        let ((turn, timer), troubles) = (&mut self.turn, toast.troubles());
        timer.tick(dt);
        *turn += usize::from(!timer.is_active());
        let body = match turn.checked_rem(troubles.len()) {
            Some(place) => clip_of("", troubles[place]),
            None => clip_of("body_", toast.feeling()),
        };
        let seconds =
            self.puppet.keep_playing_with(graph, &body, &clip_of("face_", toast.feeling()));
        if !timer.is_active() {
            // A whole number of loops, so that no flip is broken off.
            *timer = Timer::lasting(
                seconds.map_or(TIME_A_TROUBLE, |it| (TIME_A_TROUBLE / it).ceil() * it),
            );
        }
    }

    fn colour(&mut self, graph: &mut Graph, toast: &Toast, dt: f32) {
        let wanted = self.look.jam_for(toast.feeling()).as_frgba();
        let jam = self.jam.get_or_insert(wanted);
        jam.zip_apply(&wanted, |part, goal| glide(part, goal, BLENDING_TIME, dt));
        self.look.jam.iter().for_each(|&node| nodes::edit(graph, node, |it| *it.tint = self.jam()));
        let crust = toast.share(Stat::Crustiness);
        nodes::set_opacity(graph, *self.look.browning, ease((crust - 0.15) / 0.7));
        nodes::set_opacity(graph, *self.look.singe, ease((crust - 0.84) / 0.12));
    }

    fn dress(&mut self, graph: &mut Graph, toast: &Toast, dt: f32) {
        let (outfit, size) = (toast.outfit(), nodes::size(graph, *self.look.bread));
        let skin = self.decorations.iter().find(|it| Some(&it.0) == outfit.skin.as_ref());
        let skin = skin.and_then(|it| nodes::picture(graph, it.1)).map(|it| it.sprite.to_string());
        nodes::set_sprite(graph, *self.look.bread, skin.as_ref().unwrap_or(&self.plain_skin));
        for (id, node, growth) in &mut self.decorations {
            let worn = outfit.toppings.iter().zip(1..=u8::MAX).find(|it| it.0.0 == *id);
            let worn = worn.filter(|_| nodes::parent(graph, *node) == *self.look.toppings);
            let growth = growth.get_or_insert(1.0);
            *growth = f32::from(worn.is_some()) * (*growth + dt / STICKING_TIME).min(1.0);
            plane::set_visible(graph, *node, worn.is_some());
            if let Some((&(_, (x, y)), layer)) = worn {
                plane::set_position(
                    graph,
                    *node,
                    Point::new(x.into(), y.into()).component_mul(&size) / 100.0,
                );
                plane::set_depth(graph, *node, -1e-4 * f32::from(layer));
                plane::set_zoom(graph, *node, overshoot(*growth).max(0.01));
            }
        }
    }
}
