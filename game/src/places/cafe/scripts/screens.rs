//! Keeps the café's sheets up, each where the scene says.

use super::prelude::*;
use crate::{
    places::cafe::sheets::{self, Pins, View},
    ui::{Layer, Page, Spot},
};

/// Shows the sheets of data/ui/cafe. Each field is the node that a part of them stands on.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9051")]
#[visit(optional)]
#[non_exhaustive]
pub struct CafeScreens {
    /// The buttons for the menu, the journal and the log.
    pub buttons: Link,
    /// The day and the hour, and any notice.
    pub day: Link,
    /// The buttons for auto-advance and skip.
    pub reading: Link,
    /// The talk box, and the day's title.
    pub talk: Link,
    /// The answers. They gather at the side that is nearer to the talk box.
    pub answers: Link,
    /// The order and the thought bubble.
    pub order: Link,
    /// The ingredients and the buttons of the counter.
    pub tray: Link,
}

impl CafeScreens {
    pub(crate) fn pins(&self, graph: &Graph) -> Pins {
        let of = |link: &Link| Placement::of(graph, **link);
        Pins {
            buttons: of(&self.buttons),
            day: of(&self.day),
            reading: of(&self.reading),
            talk: of(&self.talk),
            answers: of(&self.answers),
            order: of(&self.order),
            tray: of(&self.tray),
        }
    }
}

impl ScriptTrait for CafeScreens {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((session, services)) = lend(&mut context.plugins) else { return Ok(()) };
        let (graph, interfaces, dt) =
            (&context.scene.graph, &mut *context.user_interfaces, context.dt);
        let (pins, everywhere) = (self.pins(graph), Spot::On(Placement::default()));
        let view = View { session, graph, pins: &pins };
        let (screen, edition) = (session.screen(), session.edition);

        let state = (pins, edition, screen, session.is_skipping, session.notice().cloned());
        let bar = Page { file: sheets::BAR, spot: everywhere, contents: state };
        services.show(Layer::Bar, Some(bar), (interfaces, dt), |sheet, _| view.fill_bar(sheet));

        let state = (pins, edition, screen, session.reading.is_typing());
        let panel = view.panel().map(|file| Page { file, spot: everywhere, contents: state });
        services.show(Layer::Panel, panel, (interfaces, dt), |sheet, _| view.fill_panel(sheet));
        services.type_up_to(Layer::Panel, session.reading.typed(), interfaces);

        let page = |open: (Menu, usize)| Page {
            file: sheets::file_of(open.0),
            spot: Spot::Middle,
            contents: (open, edition),
        };
        let menu = session.open_menu().map(page);
        services.show(Layer::Menu, menu, (interfaces, dt), |sheet, it| view.fill_menu(sheet, it.0));

        // The first screen does not wait for the others.
        if services.interface.sheet(Layer::Bar).is_some() {
            sheets::FILES.into_iter().for_each(|file| services.interface.library.want(file));
        }
        Ok(())
    }
}
