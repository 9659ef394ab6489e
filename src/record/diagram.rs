//! A board drawn in text, as forums do with `●○┼` or `XO.`, as a game of set-up stones.

use super::entry::{Entries, Entry, Request};
use super::heading::{rule_in, size_in};
use super::messages::DIAGRAM_CHARACTER;
use super::moves::{check_has_no_moves, color_named};
use super::tree::{Tree, notes::Notes};
use crate::omok::{Board, Color, SIZES, Variation};
use crate::text::clean::{self, Symbol};
use crate::text::messages::{LONG_ROW, MISSING_ROW, SHORT_ROW};
use crate::text::{Error, check_length};

const STONES: [&str; 2] = ["●⚫⬤Xx#", "○⚪◯〇Oo"];
const EMPTY: &str = "┼├┤┬┴┌┐└┘╋┣┫┳┻┏┓┗┛┠┨┯┷➕⬜🟨🟫╬╠╣╦╩╔╗╚╝╟╢╤╧+.,_*∙•・-";
/// Lines between the points, and the mark that makes a stone an emoji.
const SPACING: &str = " ─━═│┃║|\u{fe0f}";
const TURNS: [[&str; 5]; 2] = [
    ["black to", "흑 차례", "흑차례", "흑선", "黑先"],
    ["white to", "백 차례", "백차례", "백선", "白先"],
];

fn stone(symbol: char) -> Option<Color> {
    STONES.iter().position(|known| known.contains(symbol)).map(|side| Color::ALL[side])
}

/// From a line such as `O = black` or `흑: O`: the colour that the sign usually has, and the one meant.
fn legend(line: &str) -> Option<(Color, Color)> {
    let words = || line.split([' ', '=', ':', ',', '(', ')', '-']);
    let sign = words().find_map(|word| stone(word.parse().ok()?))?;
    Some((sign, words().find_map(color_named)?))
}

fn is_cell(symbol: &Symbol) -> bool {
    stone(symbol.value).is_some() || EMPTY.contains(symbol.value)
}

/// A line without its row numbers and its spacing. Beside crosses, a dash is spacing too.
fn cells(line: &[Symbol]) -> Vec<Symbol> {
    let is_margin = |symbol: &&Symbol| symbol.value.is_ascii_digit() || " >".contains(symbol.value);
    let line = &line[line.iter().take_while(is_margin).count()..];
    let line = &line[..line.len() - line.iter().rev().take_while(is_margin).count()];
    let has_crosses = line.iter().any(|symbol| symbol.value == '+');
    let is_spacing = |symbol: char| SPACING.contains(symbol) || has_crosses && symbol == '-';
    line.iter().copied().filter(|symbol| !is_spacing(symbol.value)).collect()
}

/// A rule of dashes above or below the board is none of its rows.
fn is_row(cells: &[Symbol], is_dash_empty: bool) -> bool {
    let is_rule = !is_dash_empty && cells.iter().all(|cell| cell.value == '-');
    cells.len() >= *SIZES.start() && cells.iter().all(is_cell) && !is_rule
}

/// The cells of every line, and which lines run from the first row to the last.
fn find(text: &str) -> Option<(Vec<Vec<Symbol>>, std::ops::RangeInclusive<usize>)> {
    check_length(text.len()).ok()?;
    let lines: Vec<_> = clean::symbol_lines(text).map(|line| cells(&line)).collect();
    let is_dash_empty = lines
        .iter()
        .any(|cells| is_row(cells, false) && cells.iter().any(|cell| cell.value == '-'));
    let rows: Vec<_> = (0..lines.len()).filter(|&at| is_row(&lines[at], is_dash_empty)).collect();
    (rows.len() >= *SIZES.start() - 1).then(|| (lines, rows[0]..=rows[rows.len() - 1]))
}

pub fn opening(text: &str) -> Option<usize> {
    find(text).map(|_| text.len())
}

pub fn read(text: &str, _: Request) -> Entries<'_> {
    Box::new(find(text).map(|(lines, span)| read_board(text, &lines, span)).into_iter())
}

fn read_board(
    text: &str,
    lines: &[Vec<Symbol>],
    span: std::ops::RangeInclusive<usize>,
) -> Result<Entry, Error> {
    let mut caption = String::new();
    for (index, line) in clean::lines(text).enumerate().filter(|(at, _)| !span.contains(at)) {
        check_has_no_moves(line, index + 1)?;
        caption.extend([&line.to_lowercase(), "\n"]);
    }
    let rows: Vec<_> = lines[span].iter().filter(|cells| !cells.is_empty()).collect();
    let (size, start) = (rows[0].len(), rows[0][0].place);
    for row in &rows {
        if let Some(stray) = row.iter().find(|symbol| !is_cell(symbol)) {
            return Err(DIAGRAM_CHARACTER.with("found", stray.value).at(stray.place));
        }
        if row.len() != size {
            let fault = if row.len() < size { &SHORT_ROW } else { &LONG_ROW };
            return Err(fault.with("expected", size).with("found", row.len()).at(row[0].place));
        }
    }
    if rows.len() < size {
        return Err(MISSING_ROW.with("expected", size).with("found", rows.len()).at(start));
    }
    size_in(&format!("{size}x{}", rows.len())).map_err(|error| error.at(start))?;
    let cells = Board::new(size)?.points().zip(rows.into_iter().flatten());
    let is_swapped = caption.lines().find_map(legend).is_some_and(|(usual, meant)| usual != meant);
    let meant = |color: Color| if is_swapped { color.opponent() } else { color };
    let stones =
        cells.filter_map(|(point, cell)| Some((point, meant(stone(cell.value)?)))).collect();
    let turn = TURNS.iter().position(|words| words.iter().any(|word| caption.contains(word)));
    let line = Variation::set_up(size, stones, turn.map(|side| Color::ALL[side]))?;
    Ok(Tree::of_variation(&line, Notes::naming(rule_in(&caption))).into())
}
