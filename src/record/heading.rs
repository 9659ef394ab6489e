//! The size and the rule, as records spell them.

use crate::omok::{Rule, SIZES, messages};
use crate::text::{Error, choice::excerpt};

/// The size of a record that names none.
pub const USUAL_SIZE: usize = 15;

/// The more particular names come first, since `Standard Renju` is renju.
const RULE_WORDS: [(&str, Rule); 13] = [
    ("renju", Rule::Renju),
    ("rif", Rule::Renju),
    ("yamaguchi", Rule::Renju),
    ("taraguchi", Rule::Renju),
    ("soosyrv", Rule::Renju),
    ("soosorv", Rule::Renju),
    ("sakata", Rule::Renju),
    ("tarannikov", Rule::Renju),
    ("caro", Rule::Caro),
    ("freestyle", Rule::Freestyle),
    ("fastgame", Rule::Freestyle),
    ("omok", Rule::Omok),
    ("standard", Rule::Standard),
];

/// These are found inside a word too, as their languages join words.
const RULE_PARTS: [(&str, Rule); 17] = [
    ("soosõrv", Rule::Renju),
    ("soosörv", Rule::Renju),
    ("soos\u{fffd}", Rule::Renju),
    ("렌주", Rule::Renju),
    ("소시로프", Rule::Renju),
    ("야마구치", Rule::Renju),
    ("타라구치", Rule::Renju),
    ("连珠", Rule::Renju),
    ("連珠", Rule::Renju),
    ("有禁手", Rule::Renju),
    ("无禁手", Rule::Freestyle),
    ("자유룰", Rule::Freestyle),
    ("일반룰", Rule::Omok),
    ("오목룰", Rule::Omok),
    ("고모쿠룰", Rule::Standard),
    ("표준룰", Rule::Standard),
    ("카로룰", Rule::Caro),
];

/// The rule in a label such as `Renju` or `Freestyle15_2`.
pub fn rule_in(label: &str) -> Option<Rule> {
    let words = label.split(|symbol: char| !symbol.is_ascii_alphabetic());
    let is_named = |name: &str| words.clone().any(|word| word.eq_ignore_ascii_case(name));
    let in_parts = || {
        let joined = label.to_lowercase().replace(' ', "");
        RULE_PARTS.iter().find(|(part, _)| joined.contains(part))
    };
    let found = (!label.is_ascii()).then(in_parts).flatten();
    found.or_else(|| RULE_WORDS.iter().find(|(name, _)| is_named(name))).map(|&(_, rule)| rule)
}

/// The rule in SGF's `RU`, where match programs write the engine protocol's number.
pub fn rule_of_property(value: &str) -> Option<Rule> {
    match value.trim() {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" => Some(Rule::Renju),
        "9" => Some(Rule::Caro),
        label => rule_in(label),
    }
}

/// A size such as `15`, `15x15` or `15:15`.
pub fn size_in(spelt: &str) -> Result<usize, Error> {
    let (width, height) = spelt.split_once(['x', 'X', ':']).unwrap_or((spelt, spelt));
    let side = width.trim().parse().ok().filter(|_| width.trim() == height.trim());
    side.filter(|side| SIZES.contains(side))
        .ok_or_else(|| messages::BOARD_SIZE.with("found", excerpt(spelt)).into())
}

/// Whether a word has the form `15x15`.
pub fn is_size(word: &str) -> bool {
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    word.split_once(['x', 'X']).is_some_and(|(width, height)| is_number(width) && is_number(height))
}
