//! Being poked, picked up, carried and put down.

use super::{
    Set,
    paws::{Grasp, Reach},
    state::{Behaviour, Doing, Errand, Hold},
};
use crate::{
    input::PointerAction,
    kit::DropArea,
    places::care::{
        parts::StationEntry,
        scripts::{Handhold, prelude::*},
    },
};

/// Design pixels that the pointer may stray from its press while it is only stroking.
const STROKE_RADIUS: f32 = 72.0;
/// How far above the cat's middle its head begins, and how far a rub across it may rise or sink.
const HEAD_HEIGHT: f32 = 8.0;
const LEVEL: f32 = 20.0;
/// How near a station must be for the cat to lean, in design pixels, and how far it does, in radians.
const LEAN_RANGE: f32 = 220.0;
const LEAN_AWAY: f32 = -0.55;
const LEAN_TOWARDS: f32 = 0.3;

impl Behaviour {
    pub fn handle(&mut self, set: &mut Set, gesture: &Gesture) {
        let phase = self.report.challenge.phase();
        let is_near = gesture.at.metric_distance(&gesture.pressed_at) < STROKE_RADIUS;
        // That is how a stroke begins, so it must not lift the cat.
        let way = gesture.at - gesture.pressed_at;
        let is_on_head = gesture.pressed_at.y
            < plane::world_position(set.graph, *set.cat.touch_area).y - HEAD_HEIGHT;
        let is_across_head = is_on_head && way.y.abs() < LEVEL && self.is_at_ease();
        match (gesture.action, &mut self.doing) {
            (PointerAction::Press, _) => self.rub = Default::default(),
            (PointerAction::Move, Doing::Held(hold)) => {
                hold.may_be_stroke &= is_near;
                self.carry(set, gesture.at);
            }
            (PointerAction::Move, _) if self.rub.is_stroking() && is_near => {}
            (PointerAction::Move, _) if is_near && is_across_head => {}
            (PointerAction::Move, _) if gesture.is_drag && phase == Phase::Deciding => {
                self.pick_up(set, gesture, is_near)
            }
            (PointerAction::Move, _) if gesture.is_drag && phase == Phase::Interacting => {
                set.sender.send_global(Request(Command::Cancel));
            }
            (PointerAction::Release, Doing::Held(_)) => self.put_down(set, gesture.at),
            (PointerAction::Cancel, Doing::Held(_)) => self.drop(set, Point::zeros()),
            (PointerAction::Release, _) if gesture.is_tap() => {
                self.fidget(set, self.graded(&set.cat.poke_clips));
                if matches!(phase, Phase::Deciding | Phase::Resolving) {
                    self.choose(set, !self.chosen);
                }
            }
            _ => {}
        }
    }

    fn pick_up(&mut self, set: &mut Set, gesture: &Gesture, is_near: bool) {
        let dug_in = self.warmth() < 1.0 && !self.body.lifted;
        let hold = Hold { dug_in, may_be_stroke: is_near && self.is_at_ease(), tried: Vec::new() };
        // A rub or a cascade may have kept the pointer from lifting it until it is far from the cat.
        let is_on_cat = nodes::covers(set.graph, *set.cat.touch_area, gesture.pressed_at);
        let middle = plane::world_position(set.graph, *set.cat.touch_area);
        self.take_up(set, Doing::Held(hold));
        (self.chosen, self.body.lifted) = (false, true);
        self.body.grab(set.graph, set.cat, if is_on_cat { gesture.pressed_at } else { middle });
        if dug_in {
            self.body.paws.dig_in(set.graph);
        }
        set.sender.send_global(CatCue::InHand(true));
        set.sender.send_global(CatCue::Handled(Handling::Lifted));
        self.carry(set, gesture.at);
    }

    fn carry(&mut self, set: &mut Set, pointer: Point) {
        let half = set.surroundings.view.extent() / 2.0;
        let floor = self.body.place_of(set.graph, *set.cat.home).y;
        self.body.move_grip_to(set.graph, pointer.sup(&-half).inf(&half), floor);
    }

    /// Plays the clip for hanging in the air.
    pub fn dangle(&mut self, set: &mut Set) {
        let clip = Some(self.graded(&set.cat.held_clips)).filter(|clip| !clip.is_empty());
        self.body.puppet.keep_playing(set.graph, clip.unwrap_or(&set.cat.carried_clip));
    }

    /// What a held cat does about it: clings and leans away, or reaches for the station.
    pub fn hang_on(&mut self, set: &mut Set, dt: f32) {
        let (is_willing, station) = (self.warmth() >= 1.0, self.station_place(set.graph));
        let Doing::Held(hold) = &mut self.doing else { return };
        let (paws, middle) =
            (&mut self.body.paws, plane::world_position(set.graph, *set.cat.touch_area));
        if let Reach::Clinging(grasp) = &paws.reach {
            hold.tried.extend((!hold.tried.contains(&grasp.handhold)).then_some(grasp.handhold));
            set.sender.send_global(CatCue::Tugged(grasp.handhold, middle));
            if paws.is_overstretched(set.graph) {
                (paws.reach, hold.dug_in) = (Reach::Free, false);
                self.body.hang.twang();
                set.sender.send_global(CatCue::Handled(Handling::PulledFree));
            }
        } else if is_willing {
            paws.reach = station.map_or(Reach::Free, Reach::Wanting);
        } else if paws.are_back() {
            let mut untried = nodes::scripts::<Handhold>(set.graph)
                .filter(|(handhold, _)| !hold.tried.contains(handhold));
            let grasp = untried.find_map(|(handhold, _)| Grasp::of(set.graph, paws, handhold));
            paws.reach = grasp.map_or(Reach::Free, Reach::Clinging);
        }
        let towards = station.map_or(0.0, |station| {
            let way = station - middle;
            (way.x / 30.0).clamp(-1.0, 1.0) * ease(2.0 * (1.0 - way.norm() / LEAN_RANGE))
        });
        let lean = towards * if is_willing { LEAN_TOWARDS } else { LEAN_AWAY };
        glide(&mut self.body.hang.lean, lean, 0.2, dt);
        self.body.hang.is_anchored = matches!(paws.reach, Reach::Clinging(_));
        if hold.dug_in && !set.cat.cling_clip.is_empty() {
            self.body.puppet.keep_playing(set.graph, &set.cat.cling_clip);
        } else {
            self.dangle(set);
        }
    }

    /// Players aim with the pointer or with the cat, so either may be over the drop area.
    fn put_down(&mut self, set: &mut Set, pointer: Point) {
        let middle = plane::world_position(set.graph, *set.cat.touch_area);
        let parts = &self.report.content.parts;
        let is_under = |station: &&StationEntry| {
            [pointer, middle].iter().any(|&at| DropArea::holds(set.graph, station.drop_area, at))
        };
        let station = parts.stations_in_sight(set.graph).find(is_under);
        let Some(station) = station.map(|station| station.node) else {
            return self.drop(set, self.body.velocity);
        };
        // Home is where it goes unless the station's answer, which comes this update, says otherwise.
        self.set_off(set, Errand::Rest);
        set.sender.send_global(CatCue::Delivered(station));
    }
}
