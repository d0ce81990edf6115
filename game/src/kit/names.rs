//! Fields that the Inspector shows as a list of names to pick from.

use crate::prelude::*;

matchy_sprites::name_type! {
    /// The name of one of the cat's animations.
    ClipName = "a3c5b0de-1f47-4c1e-8b62-5e9d07a4c306"
}

matchy_sprites::name_type! {
    /// The name of a recipe in data/art/sounds or an Ogg Vorbis file in data/sounds, without its extension.
    SoundName = "a3c5b0de-1f47-4c1e-8b62-5e9d07a4c311"
}
