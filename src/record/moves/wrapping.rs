//! What other programs put around a move list.

use crate::text::clean::{Symbol, spelt};

#[derive(Default)]
pub struct Wrapping {
    pub players: [String; 2],
    pub shown: Option<usize>,
    /// Black's set-up stones and white's.
    pub setup: [Vec<Symbol>; 2],
}

/// Takes all of it out of the lines.
pub fn unwrap(lines: &mut [Vec<Symbol>]) -> Wrapping {
    let mut wrapping = Wrapping::default();
    for line in lines.iter_mut() {
        let text = spelt(line);
        if text.trim_start().starts_with("```") {
            line.clear();
        } else if let Some((name, value)) = tag(&text) {
            if let Some(side) = ["Black", "White"].iter().position(|&side| side == name) {
                wrapping.players[side] = value.to_owned();
            }
            // These are left for the title to read.
            if !["Rule", "Rules", "Size", "BoardSize"].contains(&name) {
                line.clear();
            }
        } else if let Some(moves) = address_field(line, 'g') {
            wrapping.shown = address_field(line, 'c').and_then(|shown| spelt(shown).parse().ok());
            *line = moves.to_vec();
        } else {
            close_up_sizes(line);
            *line = parted(line);
        }
    }
    let is_written = |line: &&mut Vec<Symbol>| line.iter().any(|symbol| symbol.value != ' ');
    if let Some(last) = lines.iter_mut().rfind(is_written) {
        wrapping.setup = take_braces(last).unwrap_or_default();
    }
    wrapping
}

/// A line such as PlayOK's `[Black "kim"]`.
fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.trim().strip_prefix('[')?.strip_suffix("\"]")?.split_once(" \"")?;
    name.chars().all(|symbol| symbol.is_ascii_alphabetic()).then_some((name, value))
}

/// A field of Renju Note's address, which ends `#g:H8I9J10,c:2`.
fn address_field(line: &[Symbol], name: char) -> Option<&[Symbol]> {
    let fields = &line[line.iter().position(|symbol| symbol.value == '#')? + 1..];
    fields.split(|symbol| symbol.value == ',').find_map(|field| match field {
        [first, colon, value @ ..] if (first.value, colon.value) == (name, ':') => Some(value),
        _ => None,
    })
}

/// Korean and Chinese join a colour to its move, and a word for "move" to its number: `흑H8`, `1수`.
/// A number may be in a circle.
fn parted(line: &[Symbol]) -> Vec<Symbol> {
    let mut parted = Vec::new();
    for (at, &symbol) in line.iter().enumerate() {
        let follows_digit = at > 0 && line[at - 1].value.is_ascii_digit();
        let next = line.get(at + 1).map_or(' ', |next| next.value);
        if let circled @ '①'..='⑳' = symbol.value {
            let number = format!(" {}.", u32::from(circled) - u32::from('①') + 1);
            parted.extend(number.chars().map(|value| Symbol { value, ..symbol }));
            continue;
        }
        let is_counter = "수手".contains(symbol.value) && follows_digit && next.is_ascii();
        parted.push(if is_counter { Symbol { value: '.', ..symbol } } else { symbol });
        if "흑백黑白●○".contains(symbol.value) && next.is_ascii_alphanumeric() {
            parted.push(Symbol { value: ' ', ..symbol });
        }
    }
    parted
}

/// Makes one word of `19 x 19` and of `19*19`.
fn close_up_sizes(line: &mut Vec<Symbol>) {
    // 0, 1 and 2 are a grid's.
    let is_number = |word: &[Symbol]| spelt(word).parse::<u32>().is_ok_and(|number| number > 2);
    let is_times = |word: &[Symbol]| matches!(word, [sign] if "xX*".contains(sign.value));
    let runs: Vec<&[Symbol]> = line
        .chunk_by(|a, b| a.value.is_alphanumeric() && b.value.is_alphanumeric())
        .filter(|run| run[0].value != ' ')
        .collect();
    let size =
        runs.windows(3).find(|run| is_number(run[0]) && is_times(run[1]) && is_number(run[2]));
    let Some(&[width, times, height]) = size else { return };
    let (inside, sign) = (width[0].place.column..height[0].place.column, times[0].place);
    line.retain(|symbol| symbol.value != ' ' || !inside.contains(&symbol.place.column));
    line.iter_mut().filter(|symbol| symbol.place == sign).for_each(|symbol| symbol.value = 'x');
}

/// Renju Tool ends a list with `{black's set-up stones}{white's}`.
fn take_braces(line: &mut Vec<Symbol>) -> Option<[Vec<Symbol>; 2]> {
    let start = line.iter().position(|symbol| symbol.value == '{')?;
    let is_brace = |symbol: &Symbol| "{}".contains(symbol.value);
    let braces: Vec<Symbol> = line.iter().copied().filter(is_brace).collect();
    let pieces: Vec<&[Symbol]> = line[start + 1..].split(is_brace).collect();
    let &[black, between, white, after] = &pieces[..] else { return None };
    let is_blank = between.iter().chain(after).all(|symbol| symbol.value == ' ');
    let groups =
        (is_blank && spelt(&braces) == "{}{}").then(|| [black.to_vec(), white.to_vec()])?;
    line.truncate(start);
    Some(groups)
}
