//! What a scene asks of the room, beyond who is in it. It lasts until the scene ends.

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Staging {
    /// `None` leaves the music to the hour.
    pub tune: Option<Tune>,
    /// The id of the picture that covers the room.
    pub picture: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tune {
    Tender,
    Caper,
    Fair,
}

impl Tune {
    pub(crate) fn named(label: &str) -> Option<Self> {
        let tunes = [("tender", Self::Tender), ("caper", Self::Caper), ("fair", Self::Fair)];
        tunes.into_iter().find(|it| it.0 == label).map(|it| it.1)
    }
}
