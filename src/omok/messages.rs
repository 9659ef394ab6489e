crate::text::templates! {
    NO_BOARD "no-board"
    BOARD_CHARACTER "board-character"
    BAD_POINT "bad-point"
    OFF_BOARD "off-board"
    OCCUPIED "occupied"
    BAD_MOVE "bad-move"
    MOVE_OFF_BOARD "move-off-board"
    MOVE_OCCUPIED "move-occupied"
    TOO_MANY_MOVES "too-many-moves"
    NO_GAME "no-game"
    BOARD_SIZE "board-size"
    SGF_UNCLOSED "sgf-unclosed"
    SGF_SETUP "sgf-setup"
}

#[cfg(feature = "app-omok")]
crate::text::templates! {
    UNTRIED_THREES "untried-threes"
    UNTRIED_THREATS "untried-threats"
    UNTRIED_QUIET "untried-quiet"
    BOTH_WIN "both-win"
    SEVERAL_FIVES "several-fives"
    NOT_JUDGE_SIZE "not-judge-size"
    FOUL_OVERLINE "foul-overline"
    FOUL_DOUBLE_FOUR "foul-double-four"
    FOUL_DOUBLE_THREE "foul-double-three"
    FIVE_BEATS_FOUL "five-beats-foul"
    THREE_BLOCKED "three-blocked"
    THREE_AT_EDGE "three-at-edge"
    THREE_OVERLINE "three-overline"
    THREE_FORBIDDEN "three-forbidden"
    THREE_MAKES_FIVE "three-makes-five"
}
