//! Picking the cat up, carrying it and putting it down.

use super::{
    Set,
    behaviour::{Behaviour, Doing, Errand},
};
use crate::{
    PointerAction,
    scripts::{DropArea, prelude::*},
};

impl Behaviour {
    pub fn handle(&mut self, set: &mut Set, gesture: &Gesture) {
        let phase = self.news.challenge.phase();
        match (gesture.action, &self.doing) {
            (PointerAction::Press, _) => self.body.bump(),
            (PointerAction::Move, &Doing::Held { grip }) => self.carry(set, grip, gesture.at),
            (PointerAction::Move, _) if gesture.is_drag && phase == Phase::Deciding => {
                self.pick_up(set, gesture)
            }
            (PointerAction::Move, _) if gesture.is_drag && phase == Phase::Interacting => {
                set.sender.send_global(Request(Command::Cancel));
            }
            (PointerAction::Release, Doing::Held { .. }) => self.put_down(set, Some(gesture.at)),
            (PointerAction::Cancel, Doing::Held { .. }) => self.put_down(set, None),
            (PointerAction::Release, _)
                if gesture.is_tap() && matches!(phase, Phase::Deciding | Phase::Resolving) =>
            {
                self.choose(set, !self.chosen);
            }
            _ => {}
        }
    }

    pub fn choose(&mut self, set: &mut Set, chosen: bool) {
        self.chosen = chosen;
        set.sender.send_global(Cue::CatInHand(chosen));
    }

    fn pick_up(&mut self, set: &mut Set, gesture: &Gesture) {
        let grip = self.body.position - self.body.localise(set.graph, gesture.pressed_at);
        (self.doing, self.chosen, self.body.lifted) = (Doing::Held { grip }, false, true);
        self.body.puppet.keep_playing(set.graph, &set.cat.carried_clip);
        set.sender.send_global(Cue::CatInHand(true));
        self.carry(set, grip, gesture.at);
    }

    fn carry(&mut self, set: &mut Set, grip: Point, pointer: Point) {
        let position = self.body.localise(set.graph, pointer) + grip;
        let floor = self.body.place_of(set.graph, *set.cat.home).y;
        self.body.move_to(set.graph, position, floor);
    }

    /// Players aim with the pointer or with the cat, so either may be over the drop area.
    fn put_down(&mut self, set: &mut Set, pointer: Option<Point>) {
        let middle = plane::world_position(set.graph, *set.cat.touch_area);
        let stations = &self.news.content.roster.stations;
        let station = pointer.and_then(|pointer| {
            let under = |point| {
                stations.iter().find(|station| DropArea::holds(set.graph, station.drop_area, point))
            };
            Some(under(pointer).or_else(|| under(middle))?.node)
        });
        // Home is where it goes unless the station's answer, which comes this update, says otherwise.
        self.set_off(set, Errand::Rest);
        if let Some(station) = station {
            set.sender.send_global(Cue::Delivered(station));
        }
    }
}
