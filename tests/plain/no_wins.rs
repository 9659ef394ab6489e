//! Positions from games of the engine's lower levels, in which the side to move has threats but no
//! win by them. The prover's constants were not tuned on these.

use star_omok::{Board, Color, Position, Rule};

/// The rule, black's stones and white's, on 15×15.
const POSITIONS: &[(Rule, &str, &str)] = &[
    (Rule::Renju, "i12 f10 k10 g9 h9 e8 j8", "g10 h10 i10 f9 i9 h8"),
    (Rule::Omok, "i8 f7 g7 f6 i6 j6", "h9 g8 h8 i7 g6"),
    (Rule::Standard, "g11 j11 i10 k10 h9 h8 j7 i6", "h10 j10 g9 j9 i8 j8 h7"),
    (Rule::Omok, "i10 h9 g8 g7 i7", "j11 g9 h8 j8 h7"),
    (Rule::Renju, "e10 i8 j8 g7 g6 h6 j6 h5 j5 i4 h3", "f9 e8 g8 h8 h7 i7 j7 i6 k6 i5"),
    (Rule::Freestyle, "h9 j8 f7 i7", "g9 h8 g7 h6"),
    (Rule::Standard, "i9 j9 f8 i7", "k9 j8 k7"),
    (Rule::Freestyle, "g10 i10 h8 h7 j7 i6", "j10 h9 j9 g8 i8"),
    (Rule::Omok, "g9 h7 i7 j7 e6 f6 h6 g4", "i9 g8 h8 g7 k7 g6 g5 h5"),
    (Rule::Renju, "k10 i9 j9 l9 h8 i8 f7 k7", "h9 j8 k8 g7 h7 i7 j7"),
    (Rule::Standard, "g10 h10 f9 g9 i9 d8 g8 j7", "g11 f10 i10 e9 h9 f8 h8"),
    (Rule::Omok, "d9 g9 i9 e8 j8 h7 h6", "f8 g8 h8 i8 i7 j6 i5"),
    (Rule::Omok, "k11 g9 k9 f8 j8 k8 d7 h7 i7 e6", "i9 j9 g8 h8 l8 e7 f7 k7 h6"),
    (Rule::Renju, "f10 f9 g9 i9 h8 g7", "e11 e9 g8 h7 f6"),
    (Rule::Omok, "i12 j12 k11 g10 f9 j9 d8 g8 h8 e7 f6", "h12 h11 i11 j11 i10 g9 h9 e8 f8 h7 g5"),
    (Rule::Renju, "g9 j7 k7 i6", "i7 j6 i5"),
    (Rule::Omok, "h11 f10 g9 f8 g8 h8 g7", "e11 g11 g10 h10 f9 e8"),
    (Rule::Freestyle, "h9 h7 i7 f6 i5", "g7 h6 g5 h5"),
    (Rule::Renju, "h11 h8 f7 h7 c6 f6 g6 f5", "g10 f9 e8 f8 g8 i8 d7"),
    (Rule::Freestyle, "j13 j11 i10 g9 h9 e8 f8 g8 j8 g7 h5", "i12 k12 h11 g10 f9 i9 h8 f7 i7 g6"),
];

pub fn positions() -> impl Iterator<Item = Position> {
    POSITIONS.iter().map(|&(rule, black, white)| {
        let mut board = Board::new(15).unwrap();
        for (color, stones) in [(Color::Black, black), (Color::White, white)] {
            stones.split(' ').for_each(|name| board.place(name.parse().unwrap(), color).unwrap());
        }
        Position::new(board.into(), rule)
    })
}
