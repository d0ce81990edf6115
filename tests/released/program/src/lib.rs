//! What a stranger could have written against the release: a host of their own that plays the game,
//! and a list of the public items that such a program may name. Never change it to make it compile.
#![expect(clippy::type_complexity, reason = "each item's type is spelt out on purpose")]

/// A struct that can be built by a literal, or with `..` one that has private fields too.
macro_rules! fields {
    ($name:ident $(<$life:lifetime>)? { $($field:ident: $kind:ty),* $(; $rest:tt)? }) => {
        const _: fn(&$name $(<$life>)?) = |it| {
            let $name { $($field,)* $($rest)? } = it;
            $(let _: &$kind = $field;)*
        };
    };
}

/// An enum that can be matched with no `_`.
macro_rules! variants {
    ($name:ident { $($variant:ident $(($($part:ty),*))? $({$($field:ident: $kind:ty),*})?),* }) => {
        const _: fn(&$name) = |it| match it {
            $($name::$variant { $($($field,)*)? .. } => {
                $(let _: fn($($part),*) -> $name = $name::$variant;)?
                $(let _ = |$($field: $kind),*| $name::$variant { $($field),* };)?
                $($(let _ = $field;)*)?
            })*
        };
    };
}

/// Functions and constants, each with its type.
macro_rules! items {
    ($($item:expr => $kind:ty;)*) => {
        const _: fn() = || {
            $(let _: $kind = $item;)*
        };
    };
}

mod game;
mod player;
mod rules;
mod scripts;
mod tools;

pub use player::{Visit, visit};
