//! Piskvork's `.psq`: a header, a line `x,y,ms` for each move, then names and a result.

use super::entry::{Entries, Entry, Request};
use super::game::{Game, judge_game};
use super::heading::{is_size, rule_in, size_in};
use super::tree::{Tree, notes::Notes};
use crate::omok::{Move, Variation};
use crate::text::{Error, MAX_TEXT, Place, clean};

/// The format has no pass, so this point off every board stands for one.
const PASS: [i64; 2] = [-1, -1];
/// Piskvork takes any name for an engine's path, unless it begins so.
const PEOPLE: [&str; 2] = ["homo-1", "homo-2"];
/// Earlier releases wrote these for players without names.
const UNNAMED: [&str; 2] = ["Black", "White"];

/// A line that is not blank, cleaned, and where it starts.
fn cleaned(line: &str, number: usize) -> Option<(Place, String)> {
    // No line of the format is this long, so the start of one is enough to refuse it by.
    let end = line.char_indices().nth(MAX_TEXT).map_or(line.len(), |(at, _)| at);
    let symbols = clean::symbols(&line[..end], number);
    let start = symbols.iter().position(|symbol| symbol.value != ' ')?;
    Some((symbols[start].place, clean::spelt(&symbols[start..]).trim_end().to_owned()))
}

/// The word for the size, if the line is a header.
fn header_size(line: &str) -> Option<&str> {
    let name = line.trim_start_matches('"').get(..8)?;
    let mut words = line.split([' ', ',', ';']).filter(|word| !word.is_empty());
    name.eq_ignore_ascii_case("piskvork").then(|| words.nth(1).unwrap_or(""))
}

/// Where the first header's line starts.
pub fn opening(text: &str) -> Option<usize> {
    let mut start = 0;
    text.split_inclusive(['\n', '\r']).find_map(|line| {
        start += line.len();
        header_size(&cleaned(line, 0)?.1).map(|_| start - line.len())
    })
}

/// The game under each header.
pub fn read(text: &str, _: Request) -> Entries<'_> {
    let lines = clean::lines(text).zip(1..).filter_map(|(line, number)| cleaned(line, number));
    let mut lines = lines.skip_while(|(_, line)| header_size(line).is_none()).peekable();
    Box::new(std::iter::from_fn(move || {
        let (place, header) = lines.next()?;
        // A player may be called Piskvork too.
        let is_body = |(_, line): &(Place, String)| !header_size(line).is_some_and(is_size);
        let mut body = std::iter::from_fn(|| lines.next_if(is_body));
        let size = size_in(header_size(&header)?).map_err(|error| error.at(place));
        let entry = size.and_then(|size| read_body(Variation::new(size)?, &header, &mut body));
        body.for_each(drop);
        Some(entry)
    }))
}

fn read_body(
    mut game: Variation,
    header: &str,
    lines: impl Iterator<Item = (Place, String)>,
) -> Result<Entry, Error> {
    // The first line that is no move. It was a damaged one if more moves follow.
    let mut first_other: Option<(Place, String)> = None;
    let (mut names, mut rule, mut ended) = (Vec::new(), None, false);
    for (place, line) in lines {
        let fields = line.split([',', ';', ' ', '"']).filter(|field| !field.is_empty());
        let numbers: Option<Vec<i64>> = fields.map(|field| field.parse().ok()).collect();
        match numbers.as_deref() {
            Some([]) => {}
            // Its code for how the game ended.
            Some([code]) if *code <= 0 || names.len() == 2 => ended = true,
            Some([_, _, _]) if ended => return Err(game.bad_move(&line).at(place)),
            Some(&[x, y] | &[x, y, _]) if !ended => {
                if let Some((place, line)) = first_other {
                    return Err(game.bad_move(&line).at(place));
                }
                let index = |number: i64| usize::try_from(number).unwrap_or(0).wrapping_sub(1);
                let played = match [x, y] {
                    PASS => game.play(Move::Pass),
                    _ => game.play_from_top(index(x), index(y), format_args!("{x},{y}")),
                };
                played.map_err(|error| error.at(place))?;
            }
            _ if !ended && first_other.is_none() && is_broken_move(&line) => {
                return Err(game.bad_move(&line).at(place));
            }
            _ => {
                let result = line.split_once([',', ';', ' ']).filter(|(winner, label)| {
                    winner.parse::<i8>().is_ok() && (line.contains(',') || rule_in(label).is_some())
                });
                match result {
                    Some((_, label)) => rule = rule.or(rule_in(label)),
                    None if !ended && names.len() < 3 => names.push(line.clone()),
                    None => {}
                }
                first_other = first_other.or(Some((place, line)));
            }
        }
    }
    let mut players = <[String; 2]>::try_from(names).unwrap_or_default();
    for (name, unnamed) in players.iter_mut().zip(UNNAMED) {
        let own = PEOPLE.iter().find_map(|mark| name.strip_prefix(mark));
        *name = own.unwrap_or(if name == unnamed { "" } else { name }).trim().to_owned();
    }
    // The header's last field says which of the two began.
    if header.trim_end_matches([',', ';', ' ', '"']).rsplit([',', ';', ' ', '"']).next()
        == Some("1")
    {
        players.reverse();
    }
    Ok(Tree::of_variation(&game, Notes::naming(rule).with_players(&players)).into())
}

/// Starts like a move, and is not a result such as `1,Freestyle15_2`; or is a move but for its
/// first number.
fn is_broken_move(line: &str) -> bool {
    let is_number = |field: &str| field.trim().parse::<u32>().is_ok();
    line.split_once(',').is_some_and(|(first, rest)| {
        is_number(first) && (rest.len() < 3 || rest.contains(','))
            || rest.split_once(',').is_some_and(|(y, time)| is_number(y) && is_number(time))
    })
}

pub fn write(game: &Game, players: &[String; 2]) -> String {
    let (size, board) = (game.size(), game.board());
    // `0:0` tells Piskvork that two people play.
    let mut text = format!("Piskvorky {size}x{size}, 0:0, 0\n");
    for point in game.moves() {
        text += &match point.map(|point| board.judge_place(point)) {
            Some((row, col)) => format!("{col},{row},0\n"),
            None => format!("{},{},0\n", PASS[0], PASS[1]),
        };
    }
    for (name, mark) in players.iter().zip(PEOPLE) {
        let name = cleaned(name, 0).map_or(String::new(), |(_, line)| line.replace(',', " "));
        text.extend([format!("{mark} {name}").trim_end(), "\n"]);
    }
    text += "-1\n";
    if let Some(rule) = game.rule() {
        let winner = judge_game(game, rule).winner.map_or(0, |winner| winner.number());
        text += &format!("{winner},{rule}\n");
    }
    text
}
