//! Piskvork's `.psq`: a header, a line `x,y,ms` for each move, then names and a result.

use super::{rule_in, sized_game};
use crate::omok::game::{Game, judge_game};
use crate::text::{Error, Place, clean};

/// The format has no pass, so this point off every board stands for one.
const PASS: [i64; 2] = [-1, -1];

/// `None` if the text has no Piskvork header.
pub fn read(text: &str) -> Option<Result<Game, Error>> {
    let mut lines = clean::symbol_lines(text).filter_map(|line| {
        let start = line.iter().position(|symbol| symbol.value != ' ')?;
        Some((line[start].place, clean::spelt(&line[start..]).trim_end().to_ascii_lowercase()))
    });
    let (place, header) =
        lines.find(|(_, line)| line.trim_start_matches('"').starts_with("piskvork"))?;
    let size = header.split([' ', ',', ';']).filter(|word| !word.is_empty()).nth(1).unwrap_or("");
    Some(sized_game(size).map_err(|error| error.at(place)).and_then(|game| read_moves(game, lines)))
}

fn read_moves(mut game: Game, lines: impl Iterator<Item = (Place, String)>) -> Result<Game, Error> {
    // The first line that is no move. It was a damaged one if more moves follow.
    let mut first_other: Option<(Place, String)> = None;
    let mut ended = false;
    for (place, line) in lines {
        let fields = line.split([',', ';', ' ', '"']).filter(|field| !field.is_empty());
        let numbers: Option<Vec<i64>> = fields.map(|field| field.parse().ok()).collect();
        match numbers.as_deref() {
            _ if ended => {
                game.rule = game.rule.or(line.split_once(',').and_then(|(_, name)| rule_in(name)))
            }
            Some([]) => {}
            Some([-1]) => ended = true,
            Some(&[x, y] | &[x, y, _]) => {
                if let Some((place, line)) = first_other {
                    return Err(game.bad_move(&line).at(place));
                }
                let index = |number: i64| usize::try_from(number).unwrap_or(0).wrapping_sub(1);
                let played = match [x, y] {
                    PASS => game.play(None),
                    _ => game.play_from_top(index(x), index(y), &format!("{x},{y}")),
                };
                played.map_err(|error| error.at(place))?;
            }
            _ if first_other.is_none() && is_broken_move(&line) => {
                return Err(game.bad_move(&line).at(place));
            }
            _ => first_other = first_other.or(Some((place, line))),
        }
    }
    Ok(game)
}

/// Starts like a move, and is not a result such as `1,Freestyle15_2`.
fn is_broken_move(line: &str) -> bool {
    line.split_once(',').is_some_and(|(first, rest)| {
        first.parse::<u32>().is_ok() && (rest.len() < 3 || rest.contains(','))
    })
}

pub fn write(game: &Game) -> String {
    let (size, board) = (game.size(), game.board());
    let mut text = format!("Piskvorky {size}x{size}, 11:11, 0\n");
    for point in game.moves() {
        text += &match point.map(|point| board.judge_place(point)) {
            Some((row, col)) => format!("{col},{row},0\n"),
            None => format!("{},{},0\n", PASS[0], PASS[1]),
        };
    }
    text += "-1\n";
    if let Some(rule) = game.rule() {
        let winner = judge_game(game, rule).winner.map_or(0, |winner| winner.number());
        text += &format!("{winner},{rule}\n");
    }
    text
}
