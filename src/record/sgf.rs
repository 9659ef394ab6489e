//! Smart Game Format: the main line of each game.
//!
//! The SGF crates insist on valid text and build the whole tree. Real files have labels whose
//! bytes end in a backslash or a bracket, and errors here must name a line and column.

use super::{rule_in, sized_game};
use crate::omok::{Color, game::Game, messages};
use crate::text::{Error, clean::place_of};

struct Property<'a> {
    name: &'a str,
    value: &'a str,
    offset: usize,
}

/// The game of each tree in the text.
pub fn read(text: &str, size: usize) -> impl Iterator<Item = Result<Game, Error>> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let opens_a_tree = |&at: &usize| {
            let rest = text[at + 1..].trim_start();
            rest.starts_with(';') || starts_with_property(rest)
        };
        let start = text[from..].match_indices('(').map(|(at, _)| from + at).find(opens_a_tree)?;
        let tree = main_line(text, start);
        from = tree.as_ref().map_or(text.len(), |(_, end)| *end);
        Some(tree.and_then(|(properties, _)| replay(text, &properties, size)))
    })
}

fn starts_with_property(text: &str) -> bool {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_uppercase());
    rest.len() < text.len() && rest.trim_start().starts_with('[')
}

/// The properties of a tree's main line, and where the tree ends. The main line always takes the
/// first branch, so it is everything before the first closing parenthesis.
fn main_line(text: &str, start: usize) -> Result<(Vec<Property<'_>>, usize), Error> {
    let unclosed = |offset| messages::SGF_UNCLOSED.message().at(place_of(text, offset));
    let mut properties = Vec::new();
    let (mut name, mut at, mut depth, mut on_main_line) = ("", start, 0, true);
    loop {
        let mut length = 1;
        match text.as_bytes().get(at).ok_or_else(|| unclosed(start))? {
            b'(' => depth += 1,
            b')' if depth == 1 => return Ok((properties, at)),
            b')' => (depth, on_main_line) = (depth - 1, false),
            b'[' => {
                let rest = &text[at + 1..];
                let value = &rest[..value_length(rest).ok_or_else(|| unclosed(at))?];
                properties.extend(on_main_line.then_some(Property { name, value, offset: at + 1 }));
                length = value.len() + 2;
            }
            letter if letter.is_ascii_alphabetic() => {
                length = text[at..].bytes().take_while(u8::is_ascii_alphabetic).count();
                name = &text[at..at + length];
            }
            _ => {}
        }
        at += length;
    }
}

fn value_length(text: &str) -> Option<usize> {
    let mut symbols = text.char_indices();
    let (mut garbled, mut after_wide) = (false, false);
    loop {
        let (at, symbol) = symbols.next()?;
        // In GBK or Shift JIS, `\` and `]` can be the second byte of a character.
        let doubtful = garbled && after_wide;
        let goes_on = |from: usize| {
            let rest = text[from..].trim_start();
            rest.starts_with([';', '(', ')', '[']) || starts_with_property(rest)
        };
        match symbol {
            ']' if !doubtful || goes_on(at + 1) => return Some(at),
            '\\' if !(doubtful && text[at + 1..].starts_with(']') && goes_on(at + 2)) => {
                symbols.next();
            }
            _ => {}
        }
        garbled |= symbol == char::REPLACEMENT_CHARACTER;
        after_wide = !symbol.is_ascii();
    }
}

fn replay(text: &str, properties: &[Property], size: usize) -> Result<Game, Error> {
    let named =
        |name: &'static str| properties.iter().filter(move |p| p.name.eq_ignore_ascii_case(name));
    let located = |property: &Property, error: Error| error.at(place_of(text, property.offset));
    let mut game = match named("SZ").next() {
        Some(size) => sized_game(size.value).map_err(|error| located(size, error))?,
        None => Game::new(size, None)?,
    };
    game.rule = named("RU").next().and_then(|rule| rule_in(rule.value));

    // Stones set up before the first move are listed with the colours taking turns.
    let color_of = |property: &Property| match property.name {
        "B" | "b" => Some(Color::Black),
        "W" | "w" => Some(Color::White),
        _ => None,
    };
    let first_move =
        properties.iter().find(|p| color_of(p).is_some()).map_or(text.len(), |p| p.offset);
    let late = named("AB").chain(named("AW")).filter(|stone| stone.offset > first_move);
    if let Some(setup) = late.chain(named("AE")).next() {
        return Err(located(setup, messages::SGF_SETUP.message().into()));
    }
    let mut set_up = [named("AB"), named("AW")];
    let opening = std::iter::from_fn(|| Some([set_up[0].next(), set_up[1].next()]))
        .take_while(|pair| pair.iter().any(Option::is_some))
        .flat_map(|pair| pair.into_iter().zip([Color::Black, Color::White]))
        .filter_map(|(stone, color)| Some((stone?, color)));
    let moves = properties.iter().filter_map(|property| Some((property, color_of(property)?)));
    for (property, color) in opening {
        play(&mut game, color, property.value.trim()).map_err(|error| located(property, error))?;
    }
    game.end_setup();
    for (property, color) in moves {
        play(&mut game, color, property.value.trim()).map_err(|error| located(property, error))?;
    }
    Ok(game)
}

fn play(game: &mut Game, color: Color, value: &str) -> Result<(), Error> {
    if color != game.turn() {
        game.play(None)?;
    }
    match value.to_ascii_lowercase().as_bytes() {
        [] | b"pass" => game.play(None),
        b"tt" if game.size() <= 19 => game.play(None),
        &[col @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            game.play_from_top((col - b'a').into(), (row - b'a').into(), value)
        }
        _ => Err(game.bad_move(value)),
    }
}

pub fn write(game: &Game) -> String {
    let rule = game.rule().map_or(String::new(), |rule| format!("RU[{rule}]"));
    let mut text = format!("(;GM[4]FF[4]CA[UTF-8]SZ[{}]{rule}\n", game.size());
    let board = game.board();
    let spelt = |point| {
        let (row, col) = board.judge_place(point);
        String::from_iter([col, row].map(|from_one| char::from(b'a' + from_one as u8 - 1)))
    };
    let letter = |color| if color == Color::Black { 'B' } else { 'W' };
    for &color in Color::ALL {
        let set_up = game.moves()[..game.setup_length()].iter().flatten();
        let stones = set_up.filter(|&&point| board.get(point) == Some(color));
        let values: String = stones.map(|&point| format!("[{}]", spelt(point))).collect();
        if !values.is_empty() {
            text += &format!("A{}{values}", letter(color));
        }
    }
    let turns = game.positions(game.rule().unwrap_or_default()).map(|position| position.turn());
    for (index, (chosen, color)) in game.played().zip(turns).enumerate() {
        text += &format!(";{}[{}]", letter(color), chosen.point().map_or(String::new(), spelt));
        text += if index % 10 == 9 { "\n" } else { "" };
    }
    text + ")\n"
}
