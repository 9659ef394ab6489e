//! The record files that a path stands for.

use crate::output::{Output, Status, printable};
use star_omok::internals::record::format::is_record_name;
use std::io;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

pub const NONE_FOUND: &str = "no .psq, .sgf, .lib, .pos, .rif or .sav files are in it";

/// A file itself, or the records in a folder and below it; and whether all of that could be listed.
pub fn files_at(path: &Path, out: &mut Output) -> (Vec<PathBuf>, Status) {
    if !path.is_dir() {
        return (vec![path.to_owned()], Status::Done);
    }
    let (mut files, mut status) = (Vec::new(), Status::Done);
    for entry in WalkDir::new(path).min_depth(1).sort_by_file_name() {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) if entry.path_is_symlink() && entry.path().is_dir() => {
                let name = printable(&entry.path().display().to_string());
                out.remark(format_args!("{name}: a link to a folder is not followed"));
            }
            Ok(entry) if is_record_name(&entry.file_name().to_string_lossy()) => {
                files.push(entry.into_path())
            }
            Ok(_) => {}
            Err(error) => {
                let name = error.path().unwrap_or(path).display().to_string();
                let cause = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                out.complain(Some(&name), &cause.into());
                status = Status::BadInput;
            }
        }
    }
    if files.is_empty() {
        let name = printable(&path.display().to_string());
        out.remark(format_args!("{name}: {NONE_FOUND}"));
    }
    (files, status)
}
