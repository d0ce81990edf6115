//! Lets the player pick generators as a challenge opens.

use super::{Meter, prelude::*};

/// Covers the board until the player goes on, whenever there are more generators than fit.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9020")]
#[visit(optional)]
pub struct LoadoutPicker {
    /// The picture that is laid over the board.
    pub sheet: Link,
    /// The picture that takes the icon of the challenge's need.
    pub need: Link,
    /// A picture with a Choices control. Each child is a generator, and holds in this order: an
    /// icon, a row of colours, a row of hearts, a mark for an extra turn and a tick.
    pub choices: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    /// Empty while it is closed.
    choices: Vec<Choice>,
    board: Handle<Node>,
    presence: f32,
}

impl LoadoutPicker {
    pub(crate) fn on_offer(&self) -> &[Choice] {
        &self.live.choices
    }

    fn open(&mut self, graph: &mut Graph, report: &Report, ids: &[String]) {
        let (content, need) = (&report.content, report.challenge.setup().need);
        nodes::set_sprite(graph, *self.need, content.looks.need_icon(need).unwrap_or_default());
        let tiles = row::grid(graph, *self.choices, ids.len());
        self.live = Live { board: content.parts.board.area, ..Live::default() };
        for (node, generator) in
            tiles.into_iter().zip(ids.iter().filter_map(|id| content.catalogue.generator(id)))
        {
            let [icon, colours, hearts, extra_turn, ..] = nodes::children(graph, node)[..] else {
                continue;
            };
            nodes::set_sprite(graph, icon, &generator.icon);
            plane::set_visible(graph, extra_turn, !generator.uses_turn);
            let costs = row::resize(graph, colours, generator.costs.len());
            for (&cost, &colour) in costs.iter().zip(generator.costs.keys()) {
                nodes::set_sprite(graph, cost, content.looks.icon(colour));
            }
            let reward = Meter::hearts(graph, &content.parts, generator.reward_for(need));
            let reward = row::measure_out(graph, hearts, reward);
            row::share_width(graph, colours, &costs);
            row::share_width(graph, hearts, &reward);
            self.live.choices.push(Choice { id: generator.id.clone(), node, is_chosen: false });
        }
    }

    fn cover_board(&self, graph: &mut Graph) {
        let live = &self.live;
        plane::set_visible(graph, *self.sheet, !live.choices.is_empty());
        if !live.choices.is_empty() {
            nodes::set_opacity(graph, *self.sheet, live.presence);
            nodes::place(graph, *self.sheet, plane::world_position(graph, live.board));
            plane::set_zoom(graph, *self.sheet, Placement::of(graph, live.board).zoom());
        }
    }

    fn hear(&mut self, graph: &mut Graph, report: &Report) {
        match &report.what {
            Change::Began(intro) => self.open(graph, report, &intro.choices),
            Change::NewLoadout => {}
            _ => return,
        }
        self.cover_board(graph);
        for choice in &mut self.live.choices {
            choice.is_chosen = report.challenge.setup().generator(&choice.id).is_some();
            nodes::set_opacity(graph, choice.node, if choice.is_chosen { 1.0 } else { 0.62 });
            let tick = nodes::children(graph, choice.node).get(4).copied().unwrap_or_default();
            plane::set_visible(graph, tick, choice.is_chosen);
        }
    }
}

impl ScriptTrait for LoadoutPicker {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Report, UiEvent);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        glide(&mut self.live.presence, 1.0, 0.2, context.dt);
        self.cover_board(&mut context.scene.graph);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(report) = message.downcast_ref() {
            self.hear(&mut context.scene.graph, report);
        }
        match message.downcast_ref() {
            Some(UiEvent::Operated(ControlKind::Go)) => {
                self.live.choices.clear();
                // The engine visits every node on every step, hidden or not.
                row::resize(&mut context.scene.graph, *self.choices, 1);
            }
            Some(&UiEvent::Chose(node)) => {
                if let Some(choice) = self.live.choices.iter().find(|choice| choice.node == node) {
                    context.message_sender.send_global(Pick::Generator(choice.id.clone()));
                }
            }
            _ => {}
        }
        Ok(())
    }
}
