//! Taking each press and each key to a sheet's button or to a node of the scene.

use super::{
    Action, ControlKind, Interface, Layer, Offer, Role, Steer, UiEvent, action::Target,
    focus::neighbour, interface::Press,
};
use crate::{
    input::{Direction, Input, InputQueue, Intent, PointerAction, Router},
    motion::glide,
    render::View,
};
use fyrox::{core::pool::Handle, scene::node::Node, script::ScriptMessageSender};
use matchy_sprites::plane::Point;

/// How far an arrow key moves a slider, as a share of its way.
const SLIDER_STEP: f32 = 0.1;

/// What a place tells the interface of its scene.
pub struct Playfield<'a> {
    pub offer: &'a dyn Fn() -> Offer,
    /// The node that a press at a point of the flat world is for, or none.
    pub node_at: &'a dyn Fn(Point) -> Handle<Node>,
    pub sender: &'a ScriptMessageSender,
}

impl Interface {
    /// Takes in one step's input. Nothing can be pressed in a scene that `is_out_of_reach`.
    pub fn take_input(
        &mut self,
        input: &mut InputQueue,
        scene: &Playfield,
        (view, is_out_of_reach): (View, bool),
        dt: f32,
    ) {
        if std::mem::take(&mut self.is_giving_up) {
            self.awaited.iter().for_each(|&it| scene.sender.send_global(UiEvent::GaveUp(it)));
        }
        let is_open = !is_out_of_reach && !self.keeps_player_waiting();
        for event in input.take(dt) {
            match event {
                Input::Pointer(action, css) => {
                    self.point(action, view.css_to_world(css), is_open, input, scene)
                }
                Input::Intent(intent) if is_open => self.obey(intent, input, scene),
                Input::Intent(_) => {}
            }
        }
        let is_dim = self.modal().is_some();
        glide(&mut self.dimness, f32::from(is_dim), 0.15, dt);
        self.dimness *= f32::from(is_dim);
        self.ring = None;
        if self.focus.is_shown && !self.keeps_player_waiting() {
            let offer = self.offer(scene.offer);
            self.focus.set(&offer, self.focus.find(&offer));
            self.ring = self.focus_in(&offer).map(|action| match &action.role {
                Role::Grid(cursor) => (cursor.bounds, cursor.is_holding),
                _ => (action.bounds, false),
            });
        }
    }

    fn press_at(&self, at: Point) -> Option<Press> {
        let modal = self.modal();
        self.sheets().rev().find_map(|(layer, _, sheet)| {
            let button = sheet.button_at(at);
            let is_on =
                button.is_some() || (layer == Layer::Panel && sheet.laid.bounds.contains(at));
            let is_for = modal.map_or(is_on, |modal| modal == layer);
            is_for.then_some(Press { layer, from: at, button, is_over: true })
        })
    }

    fn point(
        &mut self,
        action: PointerAction,
        at: Point,
        is_open: bool,
        input: &mut InputQueue,
        scene: &Playfield,
    ) {
        if action == PointerAction::Press {
            self.focus.is_shown = false;
            self.press = self.press_at(at).filter(|_| is_open);
        }
        let is_for_scene = is_open && self.press.is_none();
        let node_at = |at| if is_for_scene { (scene.node_at)(at) } else { Handle::NONE };
        self.router.route(action, at, node_at, scene.sender);
        let Some(mut press) = self.press.take().filter(|_| action != PointerAction::Cancel) else {
            return;
        };
        let Some(sheet) = self.sheet(press.layer) else { return };
        press.is_over = sheet.button_at(at) == press.button;
        let is_tap = action == PointerAction::Release && press.is_over;
        let is_beside = [press.from, at].iter().all(|&it| !sheet.laid.bounds.contains(it));
        let button = press.button.and_then(|it| Some((it, sheet.filled.buttons.get(it)?)));
        match button {
            Some((place, slider)) if matches!(slider.role, Role::Slider(_)) => {
                let track = sheet.laid.tracks[place];
                let along = (at.x - track.center().x) / (track.w() - track.h()).max(1.0);
                (slider.answer)(along + 0.5, scene.sender);
            }
            Some((place, _)) if is_tap => self.press_button(press.layer, place, input, scene),
            None if is_tap && is_beside && press.layer.is_modal() && !sheet.filled.is_insistent => {
                input.ignore_second_tap();
                self.go_back(input, scene);
            }
            _ => {}
        }
        self.press = (action != PointerAction::Release).then_some(press);
    }

    fn press_button(&self, layer: Layer, place: usize, input: &mut InputQueue, scene: &Playfield) {
        let Some(button) = self.sheet(layer).and_then(|it| it.filled.buttons.get(place)) else {
            return;
        };
        match button.role {
            // With nothing but a press, a slider goes up and then starts again from nothing.
            Role::Slider(share) => {
                return (button.answer)(
                    if share < 1.0 { share + SLIDER_STEP } else { 0.0 },
                    scene.sender,
                );
            }
            Role::Button if !button.repeats => input.ignore_second_tap(),
            _ => input.pause(),
        }
        scene.sender.send_global(UiEvent::Tapped);
        (button.answer)(0.0, scene.sender);
    }

    fn go_back(&self, input: &mut InputQueue, scene: &Playfield) {
        input.pause();
        match self.sheets().rev().find_map(|it| it.2.filled.on_back.as_ref()) {
            Some(answer) => {
                scene.sender.send_global(UiEvent::Tapped);
                answer(0.0, scene.sender);
            }
            None => scene.sender.send_global(UiEvent::Back),
        }
    }

    fn obey(&mut self, intent: Intent, input: &mut InputQueue, scene: &Playfield) {
        let offer = self.offer(scene.offer);
        let (from, count) = (self.focus.find(&offer), offer.actions.len());
        let place_of = |id: &str| offer.actions.iter().position(|action| action.id == id);
        let was_shown = self.focus.is_shown;
        let to = match intent {
            Intent::Back => return self.go_back(input, scene),
            Intent::Record => return,
            Intent::Focus(None) => return self.focus.is_shown = false,
            Intent::Focus(Some(id)) => place_of(&id),
            Intent::OpenSettings => {
                let gear = place_of(ControlKind::Open.as_ref());
                gear.inspect(|&gear| self.press_action(&offer.actions[gear], input, scene))
            }
            // The first key only shows where the focus is.
            _ if !was_shown => None,
            Intent::FocusNext => from.map_or(0, |from| from + 1).checked_rem(count),
            Intent::FocusPrevious => {
                (from.unwrap_or(0) + count).checked_sub(1).map(|it| it % count)
            }
            Intent::Accept => {
                from.inspect(|&it| self.press_action(&offer.actions[it], input, scene))
            }
            Intent::Arrow(way) | Intent::Stick(way) => match from {
                Some(from) => {
                    input.pause();
                    self.steer(&offer, from, way, intent == Intent::Stick(way), scene)
                }
                None => (count > 0).then_some(0),
            },
        };
        self.focus.is_shown = true;
        self.focus.set(&offer, to.or(self.focus.find(&offer)));
    }

    fn press_action(&self, action: &Action, input: &mut InputQueue, scene: &Playfield) {
        input.pause();
        match action.target {
            Target::Button(layer, place) => self.press_button(layer, place, input, scene),
            Target::Node(node) => Router::tap(node, action.bounds.center(), scene.sender),
        }
    }

    /// Returns where the focus goes, if it moves.
    fn steer(
        &self,
        offer: &Offer,
        from: usize,
        way: Direction,
        may_leave: bool,
        scene: &Playfield,
    ) -> Option<usize> {
        let action = &offer.actions[from];
        match (&action.role, action.target) {
            (Role::Grid(cursor), Target::Node(node))
                if !may_leave || cursor.is_holding || !cursor.edges.contains(&way) =>
            {
                scene.sender.send_to_target(node, Steer(way))
            }
            (Role::Slider(share), Target::Button(layer, place)) if way.step().x != 0.0 => {
                let slider = self.sheet(layer)?.filled.buttons.get(place)?;
                (slider.answer)(share + SLIDER_STEP * way.step().x, scene.sender);
            }
            _ => return neighbour(&offer.actions, from, way),
        }
        None
    }
}
