//! How one helper looks and moves on its ledge.

use crate::places::care::{scripts::prelude::*, tables::Looks};
use matchy_rules::{Helper, Seat};

const RISE_TIME: f32 = 0.45;
const SHOW_TIME: f32 = 0.9;
/// How far it leaps out when it performs, in design pixels.
const LEAP: f32 = 30.0;

#[derive(Clone, Debug)]
pub struct SeatView {
    pub id: String,
    pub node: Handle<Node>,
    pub portrait: Handle<Node>,
    /// How often it has performed in this challenge.
    pub shows: u32,
    pub is_ready: bool,
    pub is_dozing: bool,
    glow: Handle<Node>,
    signs: Handle<Node>,
    digits: Handle<Node>,
    is_resting: bool,
    met: usize,
    has_progress: bool,
    /// Negative until it is its turn to peek in.
    clock: f32,
    show: Option<f32>,
    bump: Timer,
    shake: Timer,
}

impl SeatView {
    pub fn new(graph: &Graph, node: Handle<Node>, id: &str, delay: f32) -> Self {
        let parts = nodes::children(graph, node);
        let [glow, perch, _ledge, signs, digits] =
            std::array::from_fn(|place| parts.get(place).copied().unwrap_or_default());
        Self {
            id: id.into(),
            node,
            portrait: row::filling(graph, perch),
            shows: 0,
            is_ready: false,
            is_dozing: false,
            glow,
            signs,
            digits,
            is_resting: false,
            met: 0,
            has_progress: false,
            clock: -delay,
            show: None,
            bump: Timer::default(),
            shake: Timer::default(),
        }
    }

    pub fn dress(&mut self, graph: &mut Graph, helper: &Helper, seat: &Seat, looks: &Looks) {
        nodes::set_sprite(graph, self.portrait, &helper.portrait);
        // Every report of a turn holds its end, so progress is still remembered as the chain breaks.
        self.has_progress |= seat.progress != Default::default();
        self.is_resting = seat.rest > 0;
        plane::set_visible(graph, self.signs, !self.is_resting && !self.is_dozing);
        plane::set_visible(graph, self.digits, self.is_resting);
        row::write_number(graph, self.digits, seat.rest);
        let signs = looks.signs(helper, &seat.progress);
        for (icon, &(sprite, is_met)) in
            row::grid(graph, self.signs, signs.len()).into_iter().zip(&signs)
        {
            let parts = nodes::children(graph, icon);
            let [light, face] = [0, 1].map(|place| parts.get(place).copied().unwrap_or_default());
            nodes::set_sprite(graph, face, sprite);
            nodes::set_opacity(graph, face, if is_met { 1.0 } else { 0.85 });
            plane::set_visible(
                graph,
                light,
                is_met && helper.trigger().is_some() && signs.len() > 1,
            );
        }
        let met = signs.iter().filter(|sign| sign.1).count();
        if std::mem::replace(&mut self.met, met) < met {
            self.bump = Timer::lasting(0.35);
        }
    }

    pub fn perform(&mut self) {
        (self.shows, self.show, self.has_progress) = (self.shows + 1, Some(0.0), false);
    }

    /// It shakes its head, if it had any.
    pub fn lose_progress(&mut self) {
        if std::mem::take(&mut self.has_progress) {
            self.shake();
        }
    }

    pub fn shake(&mut self) {
        self.shake = Timer::lasting(0.5);
    }

    /// `towards` is -1 if the board is to its left, and 1 if to its right.
    pub fn update(
        &mut self,
        graph: &mut Graph,
        is_aiming: bool,
        towards: f32,
        motion: Motion,
        dt: f32,
    ) {
        self.clock += dt;
        self.show = self.show.map(|time| time + dt).filter(|&time| time < SHOW_TIME);
        [&mut self.bump, &mut self.shake].into_iter().for_each(|timer| timer.tick(dt));
        let (show, lively) = (hump(self.show.unwrap_or(0.0) / SHOW_TIME).sqrt(), motion.amount());
        let out = show.max(0.6 * f32::from(is_aiming));
        let risen = if motion.is_reduced() { 1.0 } else { overshoot(self.clock / RISE_TIME) };
        let breath = 0.025 * lively * (self.clock * 2.2).sin();
        let slump = if self.is_resting || self.is_dozing { 0.82 } else { 1.0 };
        let size = Vector2::new(1.0 - breath, (1.0 + breath) * risen * slump) * (1.0 + 0.6 * out);
        plane::set_scale(graph, self.portrait, size);
        plane::set_position(graph, self.portrait, Point::new(towards * 0.7, -0.3) * LEAP * out);
        plane::set_depth(graph, self.portrait, -0.01 * out.ceil());
        let wiggle = 0.2 * lively * show * (self.clock * 18.0).sin();
        plane::set_angle(graph, self.portrait, wiggle + 0.25 * motion.wobble(self.shake, 3.0));
        plane::set_zoom(graph, self.signs, 1.0 + 0.25 * lively * motion.beat(self.bump, 1.0));
        let beckon = f32::from(self.is_ready) * (0.55 + 0.45 * motion.throb(self.clock));
        nodes::set_opacity(graph, self.glow, beckon.max(show));
    }
}
