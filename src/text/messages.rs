super::templates! {
    TOO_LARGE "too-large" "Expected at most {max} MiB of text."
    UNREADABLE "unreadable" "The input could not be read: {cause}."
    SHORT_ROW "short-row" "Expected {expected} cells in this row, but it has only {found}."
    LONG_ROW "long-row" "Expected {expected} cells in this row, but it has {found}."
    MISSING_ROW "missing-row" "Expected {expected} rows, but there are only {found}."
    EXTRA_ROW "extra-row" "Expected {expected} rows, since they are {width} cells wide, but here is one more. Several grids need their number on the first line."
    MISSING_GRID "missing-grid" "Expected {expected} grids, as this number says, but found {found}."
    SEVERAL_GRIDS "several-grids" "Expected one grid, but this number announces {found}."
    UNKNOWN_NAME "unknown-name" "Expected {name} to be one of {choices}, but found \"{found}\"."
    OUT_OF_RANGE "out-of-range" "Expected {name} to be a whole number from {min} to {max}, but found {found}."
}
