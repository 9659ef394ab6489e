## Rules

no-board = Expected a board: a square of 0, 1 and 2, such as 19 rows of 19.
board-character = Expected 0, 1 or 2, but found "{ $found }".
bad-point = Expected a point such as h8, from a1 to v22, but found "{ $found }".
off-board = Expected a point on the { $size }x{ $size } board, but found { $point }.
occupied = Expected an empty point, but { $point } already holds a stone.
bad-move = Move { $move }: expected a move, but found "{ $found }".
move-off-board = Move { $move }: expected a point on the { $size }x{ $size } board, but found { $point }.
move-occupied = Move { $move }: expected an empty point, but { $point } already holds a stone.
too-many-moves = Expected at most { $max } moves.
no-game = Expected a game, but found no move and no board. It can be a record file, a diagram, or moves such as h8 i9 j10.
board-size = Expected a square board from 5x5 to 22x22, but found "{ $found }".
sgf-unclosed = Expected a closing bracket for the one that opens here.
sgf-setup = Expected stones to be played as moves, but they are set up or removed in mid-game here.
untried-threes = Only fours were tried. The kinds vct and full-vct also try threes and quieter threats.
untried-threats = Only fours and threes were tried. The kind full-vct also tries quiet moves that threaten to win by fours.
untried-quiet = Only threats were tried. The kind any tries every move, up to a number of moves.
both-win = Both colours have a five, which the judge never sets.
several-fives = One colour has more than one five, which the judge never sets.
not-judge-size = The board is { $size }x{ $size }; the judge always sets 19x19.
foul-overline = { $point } is forbidden: it makes six or more in a row.
foul-double-four = { $point } is forbidden: it makes two fours at once.
foul-double-three = { $point } is forbidden: it makes two open threes at once.
five-beats-foul = { $point } is allowed: it makes a five, which wins whatever else it makes.
three-blocked = { $point } is allowed: the dashed three is false, as an enemy stone leaves no room for a straight four.
three-at-edge = { $point } is allowed: the dashed three is false, as the edge leaves no room for a straight four.
three-overline = { $point } is allowed: the dashed three is false, as its four would run into six or more.
three-forbidden = { $point } is allowed: the dashed three is false, as its straight four needs { $key }, which is itself forbidden.
three-makes-five = { $point } is allowed: the dashed three is false, as its straight four needs { $key }, which makes a five instead.

## Records

doubtful-title = Expected moves alone on this line: "{ $found }" could be a move or part of a title. Delete the title.
sgf-stray = Expected a property such as B[hh] inside the game's parentheses, but found "{ $found }".
bad-property = Expected a property's name in capitals, other than a move's, a comment's or a set-up stone's, but found "{ $found }".
sgf-half-character = A text here ends in half a { $encoding } character, which swallows its closing bracket. Delete that character and type ] in its place.
sgf-unknown-move = The property { $found } seems to hold a move, but it is not one that we know, so the game cannot be read for certain.
binary-file = This file is a picture, an archive or a program, and not a game record.
damaged-xml = This XML is damaged or cut short here.
diagram-character = Expected a stone or an empty point in this diagram, such as ●, ○, X, O or a dot, but found "{ $found }".
move-count = This number says that there are { $expected } moves, but the file has { $found }.
move-number = The number { $found } stands before move { $move }, so a move is missing or there is one too many.
one-color = These may be one colour's stones alone. List both colours' moves in the order of play, or delete this word.
doubtful-break = After a blank line, these moves may go on with the game or begin another. Delete the blank line, or write "Game 2" before them.
doubtful-alternative = This may be the next move, or an alternative to one. Put alternatives in brackets.
stray-move = Expected one record, but "{ $found }" beside it looks like a move. Delete one or the other.
unclosed-record = Expected a closing brace for the record that opens here.
unknown-rule = Expected a rule such as renju, standard, freestyle, omok or caro, but found "{ $found }".
move-color = Move { $move } is given to the wrong colour: black begins, and the colours take turns.
damaged-lib = This RenLib file is damaged or cut short at byte { $byte }.
newer-lib = Expected a RenLib file of version 3.4 or earlier, but found { $found }.
proof-line = Expected a line of a proof like "{ $form }", but found "{ $found }".
newer-proof = Expected a proof of version 1, but found "{ $found }". A newer release may open it.
lib-size = Expected a 15x15 board, the only one that RenLib has, but this is { $size }x{ $size }.
unknown-encoding = Expected an encoding such as UTF-8, GBK, Big5, Shift_JIS, EUC-KR or windows-1251, but found "{ $found }".
tree-too-large = Expected at most { $max } moves in all variations, and as many marks and properties.
too-large-to-write = As { $format } this would take { $size } MiB, and no record over { $max } MiB can be read back. Choose another format; lib is the smallest.
no-such-node = Expected a move of this tree, but there is none at that place.
garbled = Some text is not valid { $encoding }, and is damaged. Choose the file's encoding.
assumed-rule = The record names no rule. The verdict assumes { $rule }, and differs under { $others }.
assumed-size = The record names no size. The verdict assumes { $size }x{ $size }, and differs on a larger board.
main-line-only = This format holds one line of moves. Variations, comments and marks are left out.
setup-as-moves = This format has no set-up stones, so they are written as moves.
psq-pass = Piskvork itself cannot read a pass.
left-out = RenLib has no place for these SGF properties, which are left out: { $names }.
lib-rule = A RenLib file names no rule, so choose the rule again when you open it.
unencodable = Some characters do not exist in { $encoding }, and are written as numbers. { $other } has them all.

## Collections

file-too-large = Expected a file of at most { $max } MiB.
collection-full = A collection holds at most { $games } games and { $moves } moves, and these files would pass that.
damaged-collection = The stored collection is damaged. Clear it, and add its files again.
newer-collection = The stored collection was made by a newer version of star-omok.

## Pictures

picture-too-large = Expected a picture of at most { $max } million pixels, but it has { $width } by { $height }.
scan-no-board = No board was found in this picture.
scan-placement = The picture does not show the board's size for certain, or which part of the board it is. Check both.
scan-no-stones = A board was found, but no stones on it.
scan-count = One colour has more stones than taking turns would give it.
scan-numbers = The numbers on the stones could not be read as a game, so only the position is given.
scan-several-boards = The picture has several boards, and the largest was read. Crop it to read another.
