//! Names that the editor offers from a list.

/// Declares a string with a type of its own, because the Inspector chooses editors by type. A scene
/// stores it as a plain string.
#[macro_export]
macro_rules! name_type {
    ($(#[$doc:meta])* $name:ident = $uuid:literal) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, Eq, Reflect, TypeUuidProvider)]
        #[type_uuid(id = $uuid)]
        pub struct $name(pub String);

        impl Visit for $name {
            fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
                self.0.visit(name, visitor)
            }
        }

        impl std::ops::Deref for $name {
            type Target = str;

            fn deref(&self) -> &str {
                &self.0
            }
        }

        impl From<&str> for $name {
            fn from(name: &str) -> Self {
                Self(name.into())
            }
        }
    };
}

use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};

name_type! {
    /// A file's path under data/art, without its extension.
    SpriteName = "6d1f0c52-7b0e-4a55-9d53-0f6a3c1b8e11"
}
