//! Loading sounds, and playing them.

mod decode;
mod library;
mod mixer;
mod sounds;

pub use library::Audio;
pub use mixer::{Mixer, PlaySound, Voice};
pub use sounds::{Playlist, Recorded, SOUND_SIGNAL, SOUNDS, Sounds};
