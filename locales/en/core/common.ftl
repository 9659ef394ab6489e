## Text

too-large = Expected at most { $max } MiB of text.
unreadable = The input could not be read: { $cause }.
short-row =
    { $expected ->
        [one] Expected { $expected } cell in this row, but it has only { $found }.
       *[other] Expected { $expected } cells in this row, but it has only { $found }.
    }
long-row = Expected { $expected } cells in this row, but it has { $found }.
missing-row =
    { $found ->
        [one] Expected { $expected } rows, but there is only { $found }.
       *[other] Expected { $expected } rows, but there are only { $found }.
    }
extra-row = Expected { $expected } rows, since they are { $width } cells wide, but here is one more. Several grids need their number on the first line.
missing-grid =
    { $expected ->
        [one] Expected { $expected } grid, as this number says, but found { $found }.
       *[other] Expected { $expected } grids, as this number says, but found { $found }.
    }
several-grids = Expected one grid, but this number announces { $found }.
unknown-name = Expected { $name } to be one of { $choices }, but found "{ $found }".
out-of-range = Expected { $name } to be a whole number from { $min } to { $max }, but found { $found }.

## Links

damaged-link = This link is damaged or cut short.
newer-link = This link was made by a newer version of star-omok.

## Arguments from JavaScript

wrong-type = Expected { $name } to be { $expected }, but found { $found }.
unknown-option = Expected only the options { $choices }, but found "{ $found }".
too-many-items =
    { $max ->
        [one] Expected at most { $max } item in { $name }, but found { $found }.
       *[other] Expected at most { $max } items in { $name }, but found { $found }.
    }
