//! Zips: the names in one, and a zip of solutions as a folder.

use crate::output::Failure;
use encoding_rs::Encoding;
use star_omok::internals::report::gradebook::is_solution;
use star_omok::internals::text::decode::MAX_FILE;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use tempfile::TempDir;
use zip::{ZipArchive, read::ZipFile};

const MOST_FILES: usize = 1000;

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

/// `encoding` is that of names that are not marked as UTF-8.
pub fn name_of(entry: &ZipFile<impl Read>, encoding: &'static Encoding) -> String {
    let is_marked = entry.name().as_bytes() == entry.name_raw();
    let name = if is_marked { entry.name().into() } else { encoding.decode(entry.name_raw()).0 };
    name.replace('\\', "/")
}

/// Its solutions, in a folder that goes when it is dropped. `encoding` is that of their names.
pub fn unpack(zip: &Path, encoding: &'static Encoding) -> Result<TempDir, Failure> {
    let unpack = || {
        let (folder, mut archive) = (tempfile::tempdir()?, ZipArchive::new(File::open(zip)?)?);
        let mut count = 0;
        for index in 0..archive.len() {
            let entry = archive.by_index(index)?;
            let name = name_of(&entry, encoding);
            if !entry.is_file() || !is_solution(&name) {
                continue;
            }
            count += 1;
            if count > MOST_FILES {
                return Err(io::Error::other(format!("expected at most {MOST_FILES} solutions")));
            }
            let parts = Path::new(&name).components();
            let inner: PathBuf = parts.filter(|it| matches!(it, Component::Normal(_))).collect();
            let path = folder.path().join(inner);
            fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
            // Names that the wrong encoding has garbled may be alike, and one must not hide another.
            let advice = |_| io::Error::other(format!("{name} is there twice; try --encoding"));
            let mut file = File::create_new(&path).map_err(advice)?;
            io::copy(&mut entry.take(MAX_FILE as u64 + 1), &mut file)?;
        }
        Ok(folder)
    };
    unpack().map_err(|error| Failure::of_file(zip, error))
}
