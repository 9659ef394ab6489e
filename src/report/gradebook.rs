//! Many solutions' results as a table, grouped by mistake.

use super::check::{CheckResult, Localizable};
use super::plain;
use crate::check::{Fault, Language, messages};
use crate::text::{Message, joined};

plain! {
    #[derive(Clone)]
    Row {
        file: String,
        /// Rows that are alike in this belong together.
        category: Localizable,
        is_passed: bool,
        passed: usize,
        total: usize,
        verdict: Option<Localizable>,
        mistake: Option<Localizable>,
        hint: Option<Localizable>,
    }
}

/// Whether a path within a folder or a zip is a student's source file, and no system's or tool's.
pub fn is_solution(path: &str) -> bool {
    let is_hidden =
        |name: &str| name.starts_with('.') || ["__MACOSX", "node_modules"].contains(&name);
    let language = path.rsplit_once('.').and_then(|(_, ending)| Language::of_extension(ending));
    language.is_some() && !path.split(['/', '\\']).any(is_hidden)
}

impl Row {
    pub fn new(file: String, result: &CheckResult) -> Self {
        let failure = result.failure.as_ref();
        let mistake = failure.and_then(|failure| failure.mistake.clone());
        let category = match failure.map(|failure| failure.fault) {
            None => &messages::CATEGORY_PASSED,
            Some(_) if result.verdict.0.code() == messages::NOT_IN_LIBRARY.code => {
                &messages::CATEGORY_NOT_JUDGED
            }
            Some(Fault::WrongAnswer) => &messages::WRONG_ANSWER,
            Some(Fault::Crash) => &messages::CRASH,
            Some(Fault::TimeLimit | Fault::OutputLimit | Fault::MemoryLimit) => {
                &messages::CATEGORY_LIMIT
            }
            Some(Fault::CompileError | Fault::SyntaxError) => &messages::COMPILE_ERROR,
            Some(Fault::Unsupported) => &messages::CATEGORY_NOT_JUDGED,
        };
        Self {
            file,
            category: mistake.clone().unwrap_or(Localizable(category.message())),
            is_passed: failure.is_none(),
            passed: result.passed,
            total: result.total,
            verdict: Some(result.verdict.clone()),
            mistake: mistake.or_else(|| Some(result.findings.first()?.text.clone())),
            hint: result.hint.clone().filter(|_| result.repair.is_some()),
        }
    }

    pub fn not_judged(file: String) -> Self {
        let category = Localizable(messages::CATEGORY_NOT_JUDGED.message());
        Self {
            file,
            category,
            is_passed: false,
            passed: 0,
            total: 0,
            verdict: None,
            mistake: None,
            hint: None,
        }
    }

    fn cells(&self) -> Vec<Localizable> {
        let text = |text: &dyn std::fmt::Display| Localizable(messages::QUOTE.with("text", text));
        let or_blank = |cell: &Option<Localizable>| cell.clone().unwrap_or_else(|| text(&""));
        let verdict = self.verdict.as_ref().unwrap_or(&self.category).clone();
        vec![
            text(&self.file),
            verdict,
            text(&self.passed),
            text(&self.total),
            or_blank(&self.mistake),
            or_blank(&self.hint),
        ]
    }
}

/// The headings, and then each row.
pub fn cells(groups: &[Vec<Row>]) -> Vec<Vec<Localizable>> {
    use messages::*;
    let headings = [
        &COLUMN_FILE,
        &COLUMN_VERDICT,
        &COLUMN_PASSED,
        &COLUMN_TOTAL,
        &COLUMN_MISTAKE,
        &COLUMN_REPAIR,
    ];
    let headings = headings.map(|heading| Localizable(heading.message())).into();
    [headings].into_iter().chain(groups.iter().flatten().map(Row::cells)).collect()
}

/// The commonest mistake first, and those that pass last.
pub fn grouped(rows: &[Row]) -> Vec<Vec<Row>> {
    let mut groups: Vec<(&Message, Vec<Row>)> = Vec::new();
    for row in rows {
        match groups.iter_mut().find(|(category, _)| **category == row.category.0) {
            Some((_, group)) => group.push(row.clone()),
            None => groups.push((&row.category.0, vec![row.clone()])),
        }
    }
    groups.sort_by_key(|(_, rows)| (rows[0].is_passed, usize::MAX - rows.len()));
    groups.into_iter().map(|(_, rows)| rows).collect()
}

/// With a byte-order mark, without which Excel garbles Korean. A cell that a spreadsheet would take
/// for a formula starts with an apostrophe.
pub fn csv(table: &[Vec<String>]) -> String {
    let cell = |text: &String| {
        let is_formula =
            text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
        format!("\"{}{}\"", if is_formula { "'" } else { "" }, text.replace('"', "\"\""))
    };
    let lines = table.iter().map(|row| joined(row.iter().map(cell), ",") + "\r\n");
    format!("\u{feff}{}", joined(lines, ""))
}
