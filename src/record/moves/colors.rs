//! Lists that name each move's colour: `흑 H8 백 I9`, or `h8(흑) i9(백)`.

use super::word::Word;
use crate::omok::Color;
use crate::record::messages::{MOVE_COLOR, ONE_COLOR};
use crate::text::Error;

const NAMES: [[&str; 4]; 2] = [["black", "흑", "흑돌", "黑"], ["white", "백", "백돌", "白"]];
const SIGNS: [[&str; 2]; 2] = [["b", "●"], ["w", "○"]];

/// The word must be in small letters.
pub fn color_named(word: &str) -> Option<Color> {
    NAMES.iter().position(|names| names.contains(&word)).map(|side| Color::ALL[side])
}

/// The colour that a word names, if a move follows it on its line; or, if it `trails`, if it stands
/// alone in brackets after one.
fn label(words: &[Word], at: usize, trails: bool) -> Option<Color> {
    let text = words[at].text().to_lowercase();
    let signed = SIGNS.iter().position(|signs| signs.contains(&text.as_str()));
    let color = color_named(&text).or(signed.map(|side| Color::ALL[side]))?;
    if trails {
        let (word, before) = (words[at], words[at.checked_sub(1)?]);
        let is_bracketed = word.depth > before.depth && ")]".contains(word.after);
        return before.first_move().filter(|_| is_bracketed).map(|_| color);
    }
    words[at + 1..].iter().find(|word| !word.is_number())?.first_move().map(|_| color)
}

/// Each label: how many moves come before its own, its colour, its line and its place there. And the
/// number of moves.
fn labels(lines: &[Vec<Word>], trails: bool) -> (Vec<(usize, Color, usize, usize)>, usize) {
    let (mut labels, mut count) = (Vec::new(), 0);
    for (line, words) in lines.iter().enumerate() {
        for (at, word) in words.iter().enumerate() {
            labels.extend(
                label(words, at, trails)
                    .map(|color| (count - usize::from(trails), color, line, at)),
            );
            count += word.first_move().and(word.moves()).map_or(0, |moves| moves.len());
        }
    }
    (labels, count)
}

/// Takes the colours out, if the first two moves have them. They must then take turns.
pub fn take(lines: &mut [Vec<Word>]) -> Result<(), Error> {
    let [leading, trailing] = [false, true].map(|trails| labels(lines, trails));
    let labels_the_first =
        |labels: &[(usize, Color, usize, usize)]| matches!(labels, [(0, ..), ..]);
    let trails = labels_the_first(&trailing.0) && !labels_the_first(&leading.0);
    let (labels, count) = if trails { trailing } else { leading };
    let is_labelled = matches!(labels[..], [(0, ..), (1, ..), ..]) || count == 1;
    // `Black: h8 j10` may be black's stones alone.
    let heads_a_list = |&&(played, _, line, at): &&(usize, Color, usize, usize)| {
        played == 0 && !is_labelled && lines[line][at].after == ':'
    };
    if let Some(&(.., line, at)) = labels.iter().find(heads_a_list) {
        return Err(ONE_COLOR.message().at(lines[line][at].place()));
    }
    // In any list, a first move that is said to be white's would be misread.
    for &(played, color, line, at) in labels.iter().filter(|label| is_labelled || label.0 == 0) {
        if color != Color::ALL[played % 2] {
            return Err(MOVE_COLOR.with("move", played + 1).at(lines[line][at].place()));
        }
    }
    for &(.., line, at) in labels.iter().rev().filter(|_| is_labelled) {
        let label = lines[line].remove(at);
        if let Some(next) = lines[line].get_mut(at) {
            next.floor = label.floor.min(next.floor);
        }
    }
    Ok(())
}
