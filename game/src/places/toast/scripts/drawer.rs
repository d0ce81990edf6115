//! The toppings and skins, and putting them on.

use super::{prelude::*, spot_of};
use crate::{
    ui::{Action, Role, UiEvent},
    words::Phrase,
};
use matchy_toast_rules::{Gift, Spot};

/// A gift that is still to come shows as its shadow.
const LOCKED: Color = Color::from_rgba(67, 40, 58, 40);
const WORN: Color = Color::opaque(255, 226, 130);
/// In design pixels: how far from the bread a topping may be dropped, as a hat is.
const REACH: f32 = 26.0;

/// Lets the player decorate the toast. The scene has exactly one.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9080")]
#[visit(optional)]
#[non_exhaustive]
pub struct Drawer {
    /// The picture that opens and shuts it. It appears with the first gift.
    pub button: Link,
    /// The picture that shows while it is open.
    pub panel: Link,
    /// A picture within that. Its first child is the pattern for a cell, whose first child is the icon.
    pub cells: Link,
    /// A picture that shows the topping that is being dragged.
    pub carried: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    /// Each with what it holds. `None` is the plain bread.
    cells: Vec<(Handle<Node>, Option<Gift>)>,
    /// The topping under the pointer, and the spot that it was taken from.
    grip: Option<(String, Option<Spot>)>,
    is_dragging: bool,
    openness: f32,
    clock: f32,
}

fn is_worn(stay: &Stay, item: Option<&Gift>) -> bool {
    let outfit = stay.toast.outfit();
    match item {
        Some(Gift::Topping(id)) => outfit.toppings.iter().any(|it| it.0 == *id),
        _ => outfit.skin.as_deref() == item.map(Gift::id),
    }
}

impl Drawer {
    fn owned<'a>(
        &'a self,
        stay: &'a Stay,
    ) -> impl Iterator<Item = (Handle<Node>, Option<&'a Gift>)> {
        let cells = self.live.cells.iter().map(|(cell, item)| (*cell, item.as_ref()));
        cells.filter(|it| {
            stay.is_decorating && it.1.is_none_or(|gift| stay.toast.owns(gift, &stay.tuning))
        })
    }

    fn topping_at(graph: &Graph, stay: &Stay, at: Point) -> Option<(String, Spot)> {
        let node =
            |id: &String| stay.parts.decorations.get(id).map(|it| it.node).unwrap_or_default();
        stay.toast
            .outfit()
            .toppings
            .iter()
            .rfind(|it| nodes::covers(graph, node(&it.0), at))
            .cloned()
    }

    /// Whether a press here is its own.
    pub(crate) fn takes(&self, graph: &Graph, stay: &Stay, at: Point) -> bool {
        let is_on = |node| nodes::is_shown(graph, node) && nodes::covers(graph, node, at);
        is_on(*self.button)
            || (stay.is_decorating
                && (is_on(*self.panel) || Self::topping_at(graph, stay, at).is_some()))
    }

    pub(crate) fn actions(&self, graph: &Graph, stay: &Stay) -> Vec<Action> {
        let action = |id: &str, label, node| {
            Action::new(id, label, stay.parts.drawer, nodes::bounds(graph, node))
        };
        let pick = |(cell, item): (_, Option<&Gift>)| {
            let id = item.map_or("plain", Gift::id);
            action(&format!("Pick:{id}"), Phrase::name("gift", id), cell)
                .with_role(Role::Switch(is_worn(stay, item)))
        };
        let button = action("Decorate", Phrase::new("label-decorate"), *self.button)
            .with_role(Role::Switch(stay.is_decorating));
        self.owned(stay)
            .map(pick)
            .chain(nodes::is_shown(graph, *self.button).then_some(button.aside()))
            .collect()
    }

    fn handle(&mut self, gesture: &Gesture, graph: &Graph, stay: &Stay) -> Option<Command> {
        let item = self
            .owned(stay)
            .find(|it| nodes::covers(graph, it.0, gesture.pressed_at))
            .map(|it| it.1.cloned());
        let (live, bread) = (&mut self.live, stay.parts.bread);
        let was_dragging = std::mem::take(&mut live.is_dragging);
        match (gesture.action, item) {
            (PointerAction::Press, item) => {
                let worn = |id: &String| {
                    stay.toast.outfit().toppings.iter().find(|it| it.0 == *id).map(|it| it.1)
                };
                live.grip = match item {
                    Some(Some(Gift::Topping(id))) => Some((id.clone(), worn(&id))),
                    _ => {
                        Self::topping_at(graph, stay, gesture.at).map(|(id, spot)| (id, Some(spot)))
                    }
                };
                None
            }
            (PointerAction::Move, _) => {
                let (id, _) = live.grip.as_ref().filter(|_| gesture.is_drag)?;
                live.is_dragging = true;
                (!was_dragging).then(|| Command::TakeOff(id.clone()))
            }
            (PointerAction::Release, _) if was_dragging => {
                let is_on_bread =
                    nodes::bounds(graph, bread).inflate(REACH, REACH).contains(gesture.at);
                let (id, _) = live.grip.take().filter(|_| is_on_bread)?;
                Some(Command::Place(id, spot_of(graph, bread, gesture.at)))
            }
            (PointerAction::Release, Some(Some(Gift::Topping(id)))) => {
                Some(match live.grip.take()?.1 {
                    Some(_) => Command::TakeOff(id),
                    None => Command::Place(id.clone(), stay.parts.decorations.get(&id)?.spot),
                })
            }
            (PointerAction::Release, skin) => {
                Some(Command::ChangeSkin(skin?.map(|it| it.id().into())))
            }
            // A drag that is broken off puts it back.
            _ => live
                .grip
                .take()
                .filter(|_| was_dragging)
                .and_then(|(id, spot)| Some(Command::Place(id, spot?))),
        }
    }
}

impl ScriptTrait for Drawer {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Gesture);
        let Some((stay, services)) = lend(&mut context.plugins) else { return Ok(()) };
        let graph = &mut context.scene.graph;
        let gifts = |wanted: fn(&Gift) -> bool| {
            stay.tuning
                .unlocks()
                .iter()
                .filter(move |it| wanted(&it.1))
                .map(|it| Some(it.1.clone()))
        };
        let items = gifts(|it| matches!(it, Gift::Topping(_)))
            .chain([None])
            .chain(gifts(|it| matches!(it, Gift::Skin(_))));
        let items = Vec::from_iter(items);
        self.live.cells =
            row::grid(graph, *self.cells, items.len()).into_iter().zip(items).collect();
        for (cell, item) in &self.live.cells {
            let sprite =
                item.as_ref().map_or(&*stay.parts.plain_skin, |it| stay.parts.sprite(it.id()));
            let icon = row::filling(graph, *cell);
            nodes::fit_sprite(
                graph,
                icon,
                sprite,
                &services.screen.atlas,
                nodes::size(graph, icon).max(),
            );
        }
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((stay, services)) = lend(&mut context.plugins) else { return Ok(()) };
        let (live, graph, dt) = (&mut self.live, &mut context.scene.graph, context.dt);
        live.clock += dt;
        glide(&mut live.openness, f32::from(stay.is_decorating), 0.15, dt);
        plane::set_visible(
            graph,
            *self.button,
            stay.is_decorating || !stay.toast.unlocks().is_empty(),
        );
        plane::set_zoom(
            graph,
            *self.button,
            1.0 + 0.14 * f32::from(stay.has_news) * services.motion().throb(live.clock),
        );
        nodes::edit(graph, *self.button, |button| {
            *button.tint = Color::WHITE.lerp(WORN, live.openness)
        });
        plane::set_visible(graph, *self.panel, live.openness > 0.0);
        nodes::set_opacity(graph, *self.panel, live.openness);
        for (cell, item) in live.cells.iter().filter(|_| stay.is_decorating) {
            let is_owned = item.as_ref().is_none_or(|gift| stay.toast.owns(gift, &stay.tuning));
            nodes::edit(graph, *cell, |it| {
                *it.tint = if is_worn(stay, item.as_ref()) { WORN } else { Color::WHITE }
            });
            nodes::edit(graph, row::filling(graph, *cell), |it| {
                *it.tint = if is_owned { Color::WHITE } else { LOCKED }
            });
        }
        plane::set_visible(graph, *self.carried, live.is_dragging);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let (Some((stay, _)), Some(gesture)) =
            (lend(&mut context.plugins), message.downcast_ref::<Gesture>())
        else {
            return Ok(());
        };
        let (graph, sender) = (&mut context.scene.graph, context.message_sender);
        if gesture.is_tap() && nodes::covers(graph, *self.button, gesture.at) {
            sender.send_global(UiEvent::Tapped);
            sender.send_global(Request::Decorate(!stay.is_decorating));
        } else if let Some(command) = self.handle(gesture, graph, stay) {
            sender.send_global(Request::Rules(command));
        }
        if let Some(topping) =
            self.live.grip.as_ref().and_then(|it| stay.parts.decorations.get(&it.0))
        {
            let size = nodes::size(graph, topping.node);
            nodes::edit(graph, *self.carried, |it| {
                (*it.sprite, *it.size) = (topping.sprite.as_str().into(), size)
            });
            nodes::place(graph, *self.carried, gesture.at);
        }
        Ok(())
    }
}
