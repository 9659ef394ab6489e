## Verdicts

passed = Passed all { $total } cases.
passed-with-warning = Passed all { $total } cases, with a warning.
passed-samples = Right on the samples. That is not yet the judge's verdict.
passed-own = Right on this input.
unfair-input = The judge never sets an input like this, so any answer will do.
failed-case = { $fault }, after { $passed } of { $total } cases passed.
failed-sample = { $fault } on a sample.
failed-own = { $fault } on this input.
right-elsewhere = Right for { $other }, but you asked for { $judge }.
written-for = Written for { $other }, but you asked for { $judge }.
wrong-answer = Wrong answer
time-limit = Time limit exceeded ({ $seconds } s)
crash = Crash
output-limit = Runaway output (over { $kilobytes } KiB)
memory-limit = Memory limit exceeded ({ $megabytes } MB)
compile-error = Compile error: it does not compile.
syntax-error = Syntax error: it cannot be started.
unsupported = Not judged. This is a limit of the page, not a fault in your code.
too-deep-to-judge = Not judged. The recursion goes deeper than a browser allows.
not-in-library = Not judged. The page's Java library has no such name.
slowest = The slowest run took { $taken } s of the { $limit } s allowed.
still-running = It was still running on this input when the time was up.

## Headings

smallest-input = The smallest input that fails
slow-input = An input that takes too long
input = Input
as-text = As text
expected = Expected
your-output = Your output
your-errors = Your error output
nothing = (nothing)
testing = Testing
shrinking = Making the input smaller
diagnosing = Looking for the cause
inspecting = Checking indices

## Judges

baekjoon-star = Baekjoon 3967
baekjoon-omok = Baekjoon 2615
poj = POJ 1970
codetree = CodeTree O-mok
ascode = ascode 1174
for-baekjoon = It reads one board and prints the five's leftmost stone, as Baekjoon wants.
for-poj = It reads the number of boards first, as POJ wants.
for-codetree = It prints the five's middle stone, as CodeTree wants. Baekjoon wants the leftmost.
for-ascode = It reads the number of boards first and answers in words, as ascode wants.
one-board-only = You answer the first board and then stop. Every board needs its answer.
stale-board = Take any of these boards away and you are right. Something is carried over from one board to the next.

## Output

no-output = Your program printed nothing.
wrong-layout = The answer is right, but its spaces or line breaks are not the judge's.
extra-output = The right answer is there, but your program prints more than that.
debug-output = The right answer is there, but so is "{ $text }". Remove debugging prints, or send them to standard error.
debug-line = Line { $line } prints it.
byte-order-mark = Your output starts with an invisible byte-order mark. Write UTF-8 without one.
opens-file = Line { $line } opens "{ $file }", left from testing at home. A judge has no such file: use standard input and output.
visual-studio = Line { $line } uses { $name }, which only Visual Studio has. It works here, but most judges will refuse it.

## Omok

black = black
white = white
east = east
south-east = south-east
south = south
north-east = north-east
six-wins = You count { $length } in a row as a win. Only exactly five wins. { $cause }
six-wins-for-color = You count 6 in a row as a win for { $color }, though not for the other colour.
six-wins-in-direction = You count 6 in a row as a win when it runs { $direction }.
some-sixes-win = You rightly reject { $rejected } of the { $total } possible sixes, but count the other { $count } as a win. { $common }
only-this = It is the one shown.
this-is-one = One of them is shown.
all-in-row = They all start in row { $row }.
all-in-column = They all start in column { $column }.
all-at-edge = They all touch an edge.
this-six-wins = You count this six as a win, though you reject others in the middle of the board.
long-wins = You count this line of { $length } as a win, though not a shorter one. Only exactly five wins.
short-wins = You count { $length } in a row as a win. It takes exactly five.
this-short-wins = You count this line of { $length } as a win, though not every such line. Look at what you read past its ends.
counts-empty = You count empty points as stones: five 0s in a row are taken for a win. Skip the points that hold 0.
wraps-around = Your line leaves the board at one edge and goes on at the other.
counts-across-gap = You count on past a gap. The five stones must be next to each other.
mixes-colors = You count stones of both colours as one line.
misses-every-five = You miss even a lone five in the middle of the board, in every direction.
misses-color = You never find a five for { $color }.
misses-direction = You miss fives that run { $direction }.
misses-color-in-direction = You miss fives for { $color } that run { $direction }.
misses-edge = You find such a five in the middle of the board, but not this one at the edge.
stone-after-gap = You reject a five because of a stone further along its line. With a gap between them, it is still exactly five.
enemy-at-end = You reject a five because an enemy stone touches its end. Only a stone of the same colour makes it six.
six-hides-five = You find this five alone, but not once there is a line of six or more on the board.
wrong-color = You find the five, but name the other colour. Black is 1 and white is 2.
no-position = The winner is right, but the row and column of the five are missing.
swaps-row-and-column = You print the column before the row.
counts-from-zero = You count rows and columns from 0. The judge counts from 1.
top-of-rising = On a rising diagonal you print the topmost stone. The judge wants the leftmost, which is the lowest.
wrong-stone = You print stone { $number } of a five that runs { $direction }. The judge wants { $wanted }.
leftmost = the leftmost, or the topmost if it is vertical
middle-stone = the middle one

## Magic Star

upper-row = the upper row
lower-row = the lower row
top-to-left = the line from the top to the lower left
top-to-right = the line from the top to the lower right
left-to-bottom = the line from the upper left to the bottom
right-to-bottom = the line from the upper right to the bottom
not-first = Yours is a valid star, but not the first in reading order.
changes-clue = You changed the given { $letter }.
leaves-empty = Your star still has an empty cell.
repeats-letter = Your star has { $letter } twice.
wrong-sum = In your star, { $name } ({ $letters }) sums to { $sum }, not 26.
not-a-star = Your output is not a star of five rows of nine characters, with the letters A to L.
never-tries = You never try { $letters }, even when it is the only letter left. Look at the bounds of your loop over the letters.
never-checks = You never check these sums: { $lines }. Your answers are just those of a search without them.
missing-undo = You are right only when no letter has to be taken back. After a try fails, undo it: mark the letter unused, and empty the cell.

## Lines

at-line = Line { $line }: { $cause }
quote = { $text }
meaning = { $meaning } ({ $text })
sandbox-lacks = The page cannot run this: { $what }. The command line can.
smaller-library = Check the name's spelling and its import. If both are right, it is our limit: the page's Java library is smaller than a judge's, so use the command line.
bad-index = An index is out of range.
too-deep = The recursion goes too deep.
too-deep-here = This call repeats thousands of times without returning. If it is meant to, judge the program on the command line. If not, check the condition that should stop it.
reads-too-much = It takes an item when none is left, as when reading past the end of the input.
not-a-number = It reads something that is not one number as a number.
no-value = It uses a value that is not there.
divides-by-zero = It divides by zero.
bad-memory = It uses memory that is not its own.
dies = The program stops with an error.
exit-status = The program ends with status { $status }. A judge takes anything but 0 for a crash.
no-return = This function ends without returning its value.
outside-container = It asks a vector, string or other container for an element that it does not have.
outside-array = It goes past the end of an array.
by-luck = What happens then is undefined, and changes with the compiler. So another judge may accept the same code by luck.
index-outside = Index { $index } is outside its array.
reads-outside = Line { $line } reads { $element }, but { $array } has { $size }.
writes-outside = Line { $line } writes to { $element }, but { $array } has { $size }.
elements =
    { $count ->
        [one] { $count } element
       *[other] { $count } elements
    }
rows =
    { $count ->
        [one] { $count } row
       *[other] { $count } rows
    }
columns =
    { $count ->
        [one] { $count } column
       *[other] { $count } columns
    }
layers = room for { $count } there
negative-index = On this input, line { $line } reads { $asked }. Python counts a negative index from the far end, so it gets { $reached }.

## The command line alone

stones-key = (X is black, 1; O is white, 2)
try-judge = To be judged by its rules, add --judge { $judge }.
wrote-cases =
    { $count ->
        [one] Wrote { $count } case to { $folder }
       *[other] Wrote { $count } cases to { $folder }
    }
unknown-language = expected C, C++, Java, Python, JavaScript or Rust; for anything else, give a command after --
missing-tool = expected { $tools } on the PATH
cannot-start = cannot start { $program }: { $cause }
interrupted = interrupted

## Stages

repairing = Looking for a repair
surveying = Running the other groups
tracing = Recording the run

## Groups of cases

groups = Groups of cases
group-samples = Samples
group-lone-fives = A lone five
group-near-misses = Almost five
group-crossings = Crossing lines
group-edges = Edges
group-neighbours = Stones on the five’s line
group-wraps = Across an edge
group-sixes = Every six
group-crowds = Crowded boards
group-one-empty = One empty cell
group-lines = A whole line
group-random-clues = Random clues
group-several-answers = Several answers
group-few-clues = One clue or none

## Causes

ignores-sixth = You take the first five stones for a win without looking at the next, as “>= 5” does, or a count that stops at 5.
ignores-stone-behind = You find five by starting from the second stone: the point behind the start is not checked.
look-at-both-ends = Look at the points past both ends.
single-stone-wins = You count a single stone as a win. Look at whether your count really moves on to the next point.
silent-without-winner = You print nothing when nobody wins. The judge wants an answer then too.
wrong-cell = One of the four cells that you list for { $name } is not on it.
lists-cells = That line of the star is listed here.
still-looping = After { $steps } steps it is still going round this loop.
still-recursing = After { $steps } steps it is still making this recursive call.

## Warnings

never-set = A variable may be used before it has a value.
no-effect = This has no effect.
assigns-in-condition = The condition assigns with =. Did you mean ==?
empty-body = A semicolon ends this statement, so it controls nothing.
misleading-indent = Without braces, only one statement belongs to it, whatever the indentation.
may-not-return = This function can end without returning its value.

## Repair

look-at-lines =
    { $count ->
        [one] Look at line { $lines }. One small change there passes every case.
       *[other] Look at lines { $lines }. Small changes there pass every case.
    }
suspect-lines =
    { $count ->
        [one] No small change was found that passes every case. The most suspect line is { $lines }, which is only a guess.
       *[other] No small change was found that passes every case. The most suspect lines are { $lines }, which is only a guess.
    }
the-change = The change

## Many solutions

no-solutions = There is no solution in it: no .c, .cpp, .java, .py, .js or .rs file.
category-passed = Passed
category-limit = Over a limit of time, memory or output
category-not-judged = Not judged
column-file = File
column-verdict = Verdict
column-passed = Cases passed
column-total = All cases
column-mistake = Mistake
column-repair = Repair
