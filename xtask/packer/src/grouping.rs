//! Which pack each file goes in.

use crate::{
    atlas::Page,
    bundle::{Bundle, joined},
    content::{Content, is_interface, sound_name},
    pack::{Group, When},
    split::Part,
};
use matchy_atlas::DENSITIES;

/// Of a bundle's packs, lower ranks are fetched first. The settings button waits for the interface.
mod rank {
    pub const CODE: u8 = 0;
    pub const INTERFACE: u8 = 1;
    pub const ART: u8 = 2;
    pub const SCENES: u8 = 3;
    pub const SOUNDS: u8 = 4;
    pub const SPARE_CODE: u8 = 5;
}

pub fn of_file(path: &str, content: &Content) -> Group {
    let bundle = content.bundle_of_file(path);
    let (rank, name) = match &bundle {
        Bundle::FirstRoom => (rank::SCENES, "first-room".into()),
        Bundle::Care if sound_name(path).is_some() => (rank::SOUNDS, "sounds".into()),
        Bundle::Care if is_interface(path) => (rank::INTERFACE, "interface".into()),
        Bundle::Care => (rank::SCENES, "rooms".into()),
        // The game says nothing by sound alone, so the door does not wait for them.
        Bundle::Places(ids) if sound_name(path).is_some() => {
            let name = format!("place-{}-sounds", joined(ids));
            return Group { when: When::Behind, ..group(bundle, rank::SOUNDS, name) };
        }
        Bundle::Places(ids) => (rank::SCENES, format!("place-{}", joined(ids))),
        Bundle::Behind(id) if sound_name(path).is_some() => {
            (rank::SOUNDS, format!("place-{id}-later-sounds"))
        }
        Bundle::Behind(id) => (rank::SCENES, format!("place-{id}-later")),
    };
    group(bundle, rank, name)
}

pub fn of_page(page: &Page) -> Group {
    let name = page.file.trim_end_matches(".sprites").to_owned();
    if page.density == DENSITIES[0] {
        return group(page.bundle.clone(), rank::ART, name);
    }
    Group { when: When::Asked, ..group(Bundle::Care, rank::ART, name) }
}

pub fn of_code(part: &Part) -> Group {
    match part {
        Part::Main => group(Bundle::FirstRoom, rank::CODE, "program".into()),
        Part::Interface => group(Bundle::Care, rank::CODE, "interface-code".into()),
        Part::Places(ids) => {
            group(Bundle::Places(ids.clone()), rank::CODE, format!("place-{}-code", joined(ids)))
        }
        // Together, since they have much in common.
        Part::Spare(_) => group(Bundle::Care, rank::SPARE_CODE, "spare".into()),
        Part::Unused(_) => {
            Group { when: When::Asked, ..group(Bundle::Care, rank::SPARE_CODE, "unused".into()) }
        }
    }
}

/// It is gzipped, because it is what undoes Brotli.
pub fn of_unpacker() -> Group {
    Group { brotli: false, ..group(Bundle::FirstRoom, rank::CODE, "unpack".into()) }
}

fn group(bundle: Bundle, rank: u8, name: String) -> Group {
    let (when, places) = match bundle {
        Bundle::FirstRoom => (When::Start, Default::default()),
        Bundle::Care => (When::Later, Default::default()),
        Bundle::Places(ids) => (When::Door, ids),
        Bundle::Behind(id) => (When::Behind, [id].into()),
    };
    Group { when, places, rank, name, brotli: true }
}
