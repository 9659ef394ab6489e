crate::text::templates! {
    DOUBTFUL_TITLE "doubtful-title"
    SGF_STRAY "sgf-stray"
    BAD_PROPERTY "bad-property"
    DAMAGED_LIB "damaged-lib"
    NEWER_LIB "newer-lib"
    LIB_SIZE "lib-size"
    UNKNOWN_ENCODING "unknown-encoding"
    TREE_TOO_LARGE "tree-too-large"
    TOO_LARGE_TO_WRITE "too-large-to-write"
    GARBLED "garbled"
    ASSUMED_SIZE "assumed-size"
    MAIN_LINE_ONLY "main-line-only"
    SETUP_AS_MOVES "setup-as-moves"
    PSQ_PASS "psq-pass"
    LEFT_OUT "left-out"
    LIB_RULE "lib-rule"
    UNENCODABLE "unencodable"
}

#[cfg(feature = "app-omok")]
crate::text::templates! {
    NO_SUCH_NODE "no-such-node"
    ASSUMED_RULE "assumed-rule"
}
