//! Lists the languages in `locales`, so that a new one is a new folder and nothing else.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, error::Error, fs, io};

const CLI_ONLY: &str = "#[cfg(feature = \"internals\")]";

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    entries.collect::<io::Result<Vec<_>>>().map(|mut paths| {
        paths.sort();
        paths
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let (mut statics, mut all) = (String::new(), String::new());
    for folder in sorted_entries(&root.join("locales"))?.iter().filter(|path| path.is_dir()) {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy();
        let name = tag.to_uppercase().replace('-', "_");
        // Only the command line speaks another language than English.
        statics += if tag == "en" { "" } else { CLI_ONLY };
        write!(statics, "static {name}: Locale = Locale::new({tag:?}, &[")?;
        for file in sorted_entries(&folder.join("core"))? {
            if file.extension().is_some_and(|extension| extension == "ftl") {
                write!(statics, "include_str!({file:?}),")?;
            }
        }
        statics += "]);\n";
        write!(all, "&{name},")?;
    }
    let code = format!("{statics}{CLI_ONLY}static ALL: &[&Locale] = &[{all}];\n");
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("locales.rs"), code)?)
}
