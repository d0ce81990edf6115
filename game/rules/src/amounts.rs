//! One type for each link of the chain, so that paying for a care with colours does not compile.

use serde::{Deserialize, Serialize};

macro_rules! amount {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub u32);

        impl $name {
            pub const ZERO: Self = Self(0);

            #[must_use]
            pub fn plus(self, other: Self) -> Self {
                Self(self.0.saturating_add(other.0))
            }

            /// The difference, stopping at zero.
            #[must_use]
            pub fn minus(self, other: Self) -> Self {
                Self(self.0.saturating_sub(other.0))
            }
        }
    };
}

amount! {
    /// How much of one colour.
    ColourAmount
}
amount! {
    /// How ready the cat is to be cared for.
    Willingness
}
amount! {
    /// How badly the cat wants something. Zero is content.
    NeedLevel
}
amount! {
    /// How the cat feels about life. It lasts between challenges.
    Mood
}
amount! {
    /// Score. It buys nothing.
    Points
}
amount! {
    /// A multiplier, or a part of one, in hundredths.
    Percent
}

/// As a factor: 150 is "1.5".
impl std::fmt::Display for Percent {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let text = format!("{}.{:02}", self.0 / 100, self.0 % 100);
        formatter.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}
