//! A star of any size as text: its cells along the outline, `x` for an empty one, after its step
//! if that is not 2.

use super::{POINTS, Pattern, Star, messages};
use crate::text::{Error, Place, check_length, choice::excerpt, clean, joined};

const SEPARATORS: &str = " ,;:=|[]{}()`\"'>";
/// A line with fewer cells than this, among other words, is a title.
const FEWEST_IN_A_ROW: usize = 3;

/// The cells alone.
pub fn cells(star: &Star) -> String {
    joined(star.cells().map(|cell| cell.map_or("x".into(), |value| value.to_string())), " ")
}

pub fn write(star: &Star) -> String {
    match star.pattern().stated_step() {
        Some(step) => format!("step {step}: {}", cells(star)),
        None => cells(star),
    }
}

struct Word {
    text: String,
    place: Place,
}

impl Word {
    fn is_gap(&self) -> bool {
        ["x", "X", "_", "?", "null", "None"].contains(&self.text.as_str())
    }

    fn number(&self) -> Option<usize> {
        self.text.parse().ok()
    }

    fn is_cell(&self) -> bool {
        self.is_gap() || self.number().is_some()
    }
}

fn words(line: &[clean::Symbol]) -> impl Iterator<Item = Word> {
    let parts = line.split(|symbol| SEPARATORS.contains(symbol.value));
    parts.filter_map(|word| Some(Word { place: word.first()?.place, text: clean::spelt(word) }))
}

#[derive(Clone, Copy, Default)]
struct Labels {
    points: Option<usize>,
    step: Option<(usize, Place)>,
}

impl Labels {
    fn or(self, other: Self) -> Self {
        Self { points: self.points.or(other.points), step: self.step.or(other.step) }
    }
}

#[derive(Default)]
struct Row {
    words: Vec<Word>,
    labels: Labels,
}

/// The lines that hold cells. Labels on any other line count for all that follow it, or, at the
/// end of the text, for all that have none.
fn rows(text: &str) -> Result<Vec<Row>, Error> {
    let (mut rows, mut heading, mut footing) = (Vec::new(), Labels::default(), Labels::default());
    for line in clean::symbol_lines(text) {
        let Row { words, labels } = Row::new(&line)?;
        // A lone letter among the cells is a slip, and no title.
        let is_meant = |word: &&Word| word.is_cell() || !rows.is_empty() && word.text.len() == 1;
        let cells = words.iter().filter(is_meant).count();
        if cells == 0 || rows.is_empty() && cells < FEWEST_IN_A_ROW.min(words.len()) {
            (heading, footing) = (labels.or(heading), labels.or(footing));
        } else {
            rows.push(Row { words, labels: labels.or(heading) });
            footing = Labels::default();
        }
    }
    rows.iter_mut().for_each(|row| row.labels = row.labels.or(footing));
    Ok(rows)
}

impl Row {
    /// Labels are read as `generate` prints them, with or without `--json`.
    fn new(line: &[clean::Symbol]) -> Result<Self, Error> {
        let (mut given, mut row) = (words(line).peekable(), Self::default());
        while let Some(word) = given.next() {
            let number = given.peek().and_then(|next| Some((next.number()?, next.place)));
            match (word.text.to_ascii_lowercase().trim_start_matches('-'), number) {
                ("step", None) => return Err(messages::STEP_NUMBER.message().at(word.place)),
                ("step", _) => row.labels.step = number,
                ("points", Some((points, _))) => row.labels.points = Some(points),
                ("seed", Some(_)) => {}
                ("cells", _) => continue,
                _ => {
                    row.words.push(word);
                    continue;
                }
            }
            given.next();
        }
        Ok(row)
    }

    fn star(&self, asked_step: Option<usize>) -> Result<Star, Error> {
        let size = self.words.len();
        let end = self.words.last().map_or(Place { line: 1, column: 1 }, |word| word.place);
        if size % 2 == 1 || !POINTS.contains(&(size / 2)) {
            return Err(messages::CELL_LIST.with("found", size).at(end));
        }
        let mut cells = Vec::new();
        for word in &self.words {
            let value = word.number().filter(|value| (1..=size).contains(value));
            if value.is_none() && !word.is_gap() {
                let message = messages::CELL_VALUE.with("max", size);
                return Err(message.with("found", excerpt(&word.text)).at(word.place));
            }
            cells.push(value.map(|value| value as u8));
        }
        let points = self.labels.points.unwrap_or(size / 2);
        let pattern = match (self.labels.step, asked_step) {
            (Some((step, place)), Some(asked)) if step != asked => {
                return Err(messages::OTHER_STEP
                    .with("expected", asked)
                    .with("found", step)
                    .at(place));
            }
            (Some((step, place)), _) => {
                Pattern::new(points, step).map_err(|error| error.at(place))?
            }
            (None, asked) => Pattern::new(points, asked.unwrap_or(Pattern::USUAL_STEP))?,
        };
        Star::with_pattern(pattern, &cells).map_err(|error| error.at(end))
    }
}

/// Whether the text has cells enough to be meant as an outline.
pub fn is_in(text: &str) -> bool {
    clean::symbol_lines(text).map(|line| words(&line).filter(Word::is_cell).count()).sum::<usize>()
        >= FEWEST_IN_A_ROW
}

/// The stars, and where each starts: one on each line if the first is a star and none is too
/// short, and else one from them all. An answer pasted after its clues is left out.
pub fn read(text: &str, asked_step: Option<usize>) -> Result<Vec<(Star, Place)>, Error> {
    check_length(text.len())?;
    let mut rows = rows(text)?;
    if rows.first().is_none_or(|first| first.star(asked_step).is_err())
        || rows.iter().any(|row| row.words.len() < 2 * POINTS.start())
    {
        let whole = rows.into_iter().reduce(|mut whole, row| {
            whole.words.extend(row.words);
            whole.labels = whole.labels.or(row.labels);
            whole
        });
        rows = vec![whole.unwrap_or_default()];
    }
    let placed = |row: &Row| Ok((row.star(asked_step)?, row.words[0].place));
    let mut stars = rows.iter().map(placed).collect::<Result<Vec<_>, Error>>()?;
    stars.dedup_by(|(next, _), (clues, _)| {
        // An answer may be pasted without its step.
        let cells: Vec<_> = next.cells().collect();
        next.is_full()
            && Star::with_pattern(clues.pattern(), &cells)
                .is_ok_and(|answer| clues.is_kept_by(&answer))
    });
    Ok(stars)
}
