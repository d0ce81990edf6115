//! One of the drink's tastes, or how close a visitor is.

use super::prelude::*;
use crate::kit::Gauge;
use strum_macros::{AsRefStr, EnumString, VariantArray, VariantNames};

/// Scenes store this by position: only ever append to it.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[type_uuid(id = "a3c5b0de-1f47-4c1e-8b62-5e9d07a4c321")]
#[non_exhaustive]
pub enum Measure {
    #[default]
    Sweet,
    Rich,
    Lively,
    Soothing,
    /// That of the visitor who spoke last. It shows only during talk.
    Closeness,
}

impl Measure {
    /// The message that names a taste.
    pub(crate) fn label(self) -> Option<&'static str> {
        match self {
            Self::Sweet => Some("taste-sweet"),
            Self::Rich => Some("taste-rich"),
            Self::Lively => Some("taste-lively"),
            Self::Soothing => Some("taste-soothing"),
            Self::Closeness => None,
        }
    }

    /// In segments. `None` while there is nothing to measure.
    fn read(self, session: &Session) -> Option<f32> {
        let taste = || session.rules.cup().taste();
        Some(match self {
            Self::Closeness if session.screen().is_talk() => {
                session.rules.closeness(session.companion()?)
            }
            Self::Closeness => return None,
            _ if session.at_counter == 0.0 => 0.0,
            Self::Sweet => taste().sweet.into(),
            Self::Rich => taste().rich.into(),
            Self::Lively => taste().lively.into(),
            Self::Soothing => taste().soothing.into(),
        })
    }
}

/// Shows an amount in segments: six for a taste, whose name is written on its node, and four hearts.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9059")]
#[visit(optional)]
#[non_exhaustive]
pub struct CafeMeter {
    /// What it measures.
    pub shows: InheritableVariable<Measure>,
    /// The picture that bumps when the amount changes, and fades while there is none.
    pub body: Link,
    /// A node whose children are the segments. Each has its full look as its first child.
    pub segments: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    gauge: Gauge,
    amount: f32,
    fade: f32,
}

impl ScriptTrait for CafeMeter {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((session, services)) = lend(&mut context.plugins) else { return Ok(()) };
        let (live, graph, dt) = (&mut self.live, &mut context.scene.graph, context.dt);
        let amount = self.shows.read(session);
        if let Some(amount) = amount.filter(|&it| it != live.amount) {
            live.amount = amount;
            live.gauge.bump(0.4);
        }
        glide(&mut live.fade, f32::from(amount.is_some()), 0.15, dt);
        nodes::set_opacity(graph, *self.body, live.fade);
        live.gauge.show(graph, [*self.body, *self.segments], live.amount, services.motion(), dt);
        Ok(())
    }
}
