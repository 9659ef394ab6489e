crate::text::templates! {
    NO_STAR "no-star"
    STAR_CHARACTER "star-character"
    OFF_STAR "off-star"
    FILLER_IN_CELL "filler-in-cell"
    CELL_COUNT "cell-count"
    CELL_LIST "cell-list"
    CELL_VALUE "cell-value"
    STEP_NUMBER "step-number"
    OTHER_STEP "other-step"
    SEVERAL_STARS "several-stars"
    REPEATED_VALUE "repeated-value"
    LINE_SUM "line-sum"
    LINE_UNREACHABLE "line-unreachable"
    NO_ANSWER "no-answer"
    NO_MAGIC_STAR "no-magic-star"
}

#[cfg(feature = "app-omok")]
crate::text::templates! {
    HINT_MISTAKE "hint-mistake"
    HINT_LAST_CELL "hint-last-cell"
    HINT_ONE_PAIR "hint-one-pair"
    HINT_PAIRS "hint-pairs"
    HINT_ONLY_VALUE "hint-only-value"
    HINT_ONLY_CELL "hint-only-cell"
    HINT_TRIAL "hint-trial"
    HINT_SEARCH "hint-search"
    END_WRONG_SUM "end-wrong-sum"
    END_OUT_OF_RANGE "end-out-of-range"
    END_TAKEN "end-taken"
    END_RULED_OUT "end-ruled-out"
    END_NO_PAIR "end-no-pair"
    END_NO_VALUE "end-no-value"
    END_NO_CELL "end-no-cell"
}

#[cfg(feature = "app-star")]
crate::text::templates! {
    NOT_A_PUZZLE "not-a-puzzle"
}
