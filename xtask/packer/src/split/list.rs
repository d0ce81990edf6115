//! Reading `executor-wasm/spare-code.txt`, which explains its own format.

use anyhow::{Result, bail};

/// Which functions leave the main module, by pieces of their names.
#[derive(Default)]
pub struct SpareList<'a> {
    pub(super) spare: Section<'a>,
    pub(super) unused: Section<'a>,
    pub(super) interface: Section<'a>,
    /// A place's own functions are known by their paths. Each piece is a place's id, a space and a
    /// piece of the names of other code that it runs: a library's, or another place's.
    pub(super) places: Section<'a>,
}

#[derive(Default)]
pub(super) struct Section<'a> {
    pieces: Vec<&'a str>,
    exceptions: Vec<&'a str>,
}

impl<'a> SpareList<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let mut list = Self::default();
        let mut section = &mut list.spare;
        for line in text.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with('#'))
        {
            // A piece of a name may be in brackets too, as `[T; N]` is.
            let heading = line.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
            match heading.filter(|it| it.len() > 1 && it.bytes().all(|it| it.is_ascii_lowercase()))
            {
                Some("unused") => section = &mut list.unused,
                Some("interface") => section = &mut list.interface,
                Some("places") => section = &mut list.places,
                Some(_) => bail!("the list of spare code has an unknown section, {line}"),
                None if line.starts_with('!') => section.exceptions.push(&line[1..]),
                None => section.pieces.push(line),
            }
        }
        Ok(list)
    }
}

impl Section<'_> {
    pub fn has(&self, name: &str) -> bool {
        self.pieces.iter().any(|piece| name.contains(piece)) && !self.excepts(name)
    }

    /// The place that lists a function as code that it runs.
    pub fn owner_of(&self, name: &str) -> Option<&str> {
        let mut libraries = self.pieces.iter().filter_map(|line| line.split_once(' '));
        libraries.find(|(_, piece)| name.contains(piece)).map(|(id, _)| id)
    }

    pub fn excepts(&self, name: &str) -> bool {
        self.exceptions.iter().any(|piece| name.contains(piece))
    }
}
