//! Every solution in a folder, for a tutor.

use crate::interrupt;
use crate::output::{Failure, Outcome, Output, Status, printable};
use serde_json::json;
use star_omok::internals::check::messages;
use star_omok::internals::report::check::{CheckResult, Localizable};
use star_omok::internals::report::gradebook::{self, Row};
use star_omok::internals::text::Locale;
use std::path::Path;
use walkdir::WalkDir;

/// `given` is what the user named: the folder, or the zip that it came from.
pub fn run(
    folder: &Path,
    given: &Path,
    judge: &dyn Fn(&Path) -> Result<CheckResult, Failure>,
    csv: Option<&Path>,
    locale: &Locale,
    out: &mut Output,
) -> Outcome {
    let mut rows = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry.map_err(|error| Failure::of_file(folder, error))?;
        let path = entry.path();
        let name = path.strip_prefix(folder).unwrap_or(path).to_string_lossy().into_owned();
        if !path.is_file() || !gradebook::is_solution(&name) {
            continue;
        }
        match judge(path) {
            Ok(result) => {
                let mut report = json!(result);
                report["file"] = json!(name);
                out.print(&report, "")?;
                out.flush()?;
                rows.push(Row::new(name, &result));
            }
            Err(failure) if interrupt::is_raised() => return Err(failure),
            Err(failure) => {
                out.complain(Some(&name), &failure);
                rows.push(Row::not_judged(name));
            }
        }
    }
    if rows.is_empty() {
        return Err(Failure::of_file(given, locale.format(&messages::NO_SOLUTIONS.message())));
    }
    let groups = gradebook::grouped(&rows);
    if !out.json {
        out.print(&(), describe(&groups, locale))?;
    }
    if let Some(path) = csv {
        let texts =
            |row: &Vec<Localizable>| row.iter().map(|cell| locale.format(&cell.0)).collect();
        let table: Vec<_> = gradebook::cells(&groups).iter().map(texts).collect();
        std::fs::write(path, gradebook::csv(&table))
            .map_err(|error| Failure::of_file(path, error))?;
    }
    Ok(if rows.iter().all(|row| row.is_passed) { Status::Done } else { Status::No })
}

fn describe(groups: &[Vec<Row>], locale: &Locale) -> String {
    let mut text = String::new();
    for rows in groups {
        text += &format!("\n{} ({})\n", printable(&locale.format(&rows[0].category.0)), rows.len());
        for row in rows {
            let hint = row
                .hint
                .as_ref()
                .map_or(String::new(), |hint| format!("  {}", locale.format(&hint.0)));
            text += &format!("  {}  {}/{}{hint}\n", printable(&row.file), row.passed, row.total);
        }
    }
    text.trim_start().to_owned()
}
