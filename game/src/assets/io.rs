//! Game data from somewhere other than the working folder.

use fyrox::{
    asset::io::{FsResourceIo, ResourceIo, ResourceIoFuture},
    core::io::FileError,
};
use std::{
    ffi::OsStr,
    future::ready,
    path::{Path, PathBuf},
};

type Outcome<'a, T> = ResourceIoFuture<'a, Result<T, FileError>>;

/// A [`ResourceIo`] made from one function that reads a file. Like a web server, it can neither
/// write nor list.
pub struct ReadOnlyIo<F>(pub F);

fn refuse() -> Result<(), FileError> {
    Err("the game's data is read-only".into())
}

impl<F> ResourceIo for ReadOnlyIo<F>
where
    F: Fn(PathBuf) -> Outcome<'static, Vec<u8>> + Send + Sync + 'static,
{
    fn load_file<'a>(&'a self, path: &'a Path) -> Outcome<'a, Vec<u8>> {
        self.0(path.into())
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(async move { self.load_file(path).await.is_ok() })
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        self.exists(path)
    }

    fn exists_sync(&self, _path: &Path) -> bool {
        false
    }

    fn is_dir<'a>(&'a self, _path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(false))
    }

    fn is_valid_file_name(&self, name: &OsStr) -> bool {
        FsResourceIo.is_valid_file_name(name)
    }

    fn can_write(&self) -> bool {
        false
    }

    fn can_read_directories(&self) -> bool {
        false
    }

    fn write_file<'a>(&'a self, _path: &'a Path, _data: Vec<u8>) -> Outcome<'a, ()> {
        Box::pin(ready(refuse()))
    }

    fn write_file_sync(&self, _path: &Path, _data: &[u8]) -> Result<(), FileError> {
        refuse()
    }

    fn create_dir_all_sync(&self, _path: &Path) -> Result<(), FileError> {
        refuse()
    }

    fn move_file<'a>(&'a self, _from: &'a Path, _to: &'a Path) -> Outcome<'a, ()> {
        Box::pin(ready(refuse()))
    }

    fn copy_file<'a>(&'a self, _from: &'a Path, _to: &'a Path) -> Outcome<'a, ()> {
        Box::pin(ready(refuse()))
    }

    fn delete_file<'a>(&'a self, _path: &'a Path) -> Outcome<'a, ()> {
        Box::pin(ready(refuse()))
    }

    fn delete_file_sync(&self, _path: &Path) -> Result<(), FileError> {
        refuse()
    }
}
