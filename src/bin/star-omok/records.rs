//! The record files that a path stands for.

use crate::output::{Output, Status, printable};
use star_omok::internals::record::format::is_record_name;
use std::path::{Path, PathBuf};

pub const NONE_FOUND: &str = "no .psq, .sgf, .lib, .pos, .rif or .sav files are in it";

/// A file itself, or the records in a folder and below it; and whether all of that could be listed.
pub fn files_at(path: &Path, out: &mut Output) -> (Vec<PathBuf>, Status) {
    if !path.is_dir() {
        return (vec![path.to_owned()], Status::Done);
    }
    let mut files = Vec::new();
    let status = gather(path, &mut files, out);
    if files.is_empty() {
        let name = printable(&path.display().to_string());
        out.remark(format_args!("{name}: {NONE_FOUND}"));
    }
    (files, status)
}

/// By name.
fn gather(folder: &Path, files: &mut Vec<PathBuf>, out: &mut Output) -> Status {
    let mut entries = match folder.read_dir().and_then(Iterator::collect::<Result<Vec<_>, _>>) {
        Ok(entries) => entries,
        Err(error) => {
            out.complain(Some(&folder.display().to_string()), &error.into());
            return Status::BadInput;
        }
    };
    entries.sort_by_cached_key(|entry| entry.file_name());
    let mut status = Status::Done;
    for entry in entries {
        let path = entry.path();
        match entry.file_type() {
            Ok(kind) if kind.is_dir() => status = status.max(gather(&path, files, out)),
            Ok(kind) if kind.is_symlink() && path.is_dir() => {
                let name = printable(&path.display().to_string());
                out.remark(format_args!("{name}: a link to a folder is not followed"));
            }
            _ => files.extend(is_record_name(&entry.file_name().to_string_lossy()).then_some(path)),
        }
    }
    status
}
