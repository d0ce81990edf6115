//! What nearly every script imports.

pub(crate) use crate::{
    input::{Gesture, Touch},
    motion::*,
    nodes::{self, row},
    services::Surroundings,
};
pub(crate) use fyrox::{
    core::{
        algebra::Vector2, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    plugin::error::GameResult,
    scene::{graph::Graph, node::Node},
    script::{
        ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptMessageSender, ScriptTrait,
    },
};
pub(crate) use matchy_sprites::{
    SpriteName,
    plane::{self, Placement, Point},
};

/// A field that points at another node.
pub type Link = InheritableVariable<Handle<Node>>;

/// Subscribes a script to some kinds of message: `listen!(context, Gesture, Touch)`.
macro_rules! listen {
    ($context:ident, $($message:ty),+) => {
        $($context.message_dispatcher.subscribe_to::<$message>($context.handle);)+
    };
}
pub(crate) use listen;
