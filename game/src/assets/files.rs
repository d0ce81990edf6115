//! Reading a file, or a RON table.

use super::turns::give_way;
use crate::fault::Fault;
use fyrox::{asset::io::ResourceIo, core::io::FileError};
use matchy_rules::table;
use serde::de::DeserializeOwned;
use std::{io::ErrorKind, path::Path};

pub async fn read(io: &dyn ResourceIo, file: &Path) -> Result<Vec<u8>, Fault> {
    let bytes = io.load_file(file).await;
    give_way().await;
    bytes.map_err(|error| Fault::new(file, format!("it cannot be read ({error})")))
}

pub async fn load_table<T: DeserializeOwned>(io: &dyn ResourceIo, file: &str) -> Result<T, Fault> {
    parse_table(file, &read(io, file.as_ref()).await?)
}

/// A table that a project may be without. On the web, any that the release has came with the game.
pub async fn load_optional_table<T: DeserializeOwned + Default>(
    io: &dyn ResourceIo,
    file: &str,
) -> Result<T, Fault> {
    match io.load_file(file.as_ref()).await {
        Ok(bytes) => parse_table(file, &bytes),
        Err(FileError::Io(error)) if error.kind() != ErrorKind::NotFound => {
            Err(Fault::new(file, format!("it cannot be read ({error})")))
        }
        Err(_) => Ok(T::default()),
    }
}

pub fn parse_table<T: DeserializeOwned>(file: &str, bytes: &[u8]) -> Result<T, Fault> {
    table::parse(bytes).map_err(|error| {
        Fault::new(file, error.cause).at(format!("line {}, column {}", error.line, error.column))
    })
}
