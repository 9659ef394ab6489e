super::templates! {
    TOO_LARGE "too-large"
    SHORT_ROW "short-row"
    LONG_ROW "long-row"
    MISSING_ROW "missing-row"
    EXTRA_ROW "extra-row"
    MISSING_GRID "missing-grid"
    SEVERAL_GRIDS "several-grids"
    UNKNOWN_NAME "unknown-name"
    OUT_OF_RANGE "out-of-range"
}

#[cfg(feature = "internals")]
super::templates! {
    UNREADABLE "unreadable"
}
