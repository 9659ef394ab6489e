time_seconds = { $count } s
time_minutes = { $count } min
time_hours = { $count } h
time_days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
time_years =
    { $count ->
        [one] { $count } year
       *[other] { $count } years
    }
time_ages = a million years or more

star_canvas = The star. Arrow keys move along its outline; type a number or a letter, or Delete.
star_keypad = Values
star_tip = Tip { $number }: { $content }. Its lines have { $first } and { $second } of { $target }.
star_corner = Corner { $number }: { $content }. Its lines have { $first } and { $second } of { $target }.
star_given = { $value }, given
star_filled = { $value }, filled in
star_pencilled = empty, may be { $values }
star_ruledOut = empty, cannot be { $values }
star_supposed = { $value }, supposed
star_pickFirst = Pick a cell first.
star_tooLarge = { $value } is too large: the values run from 1 to { $size }.
star_marked = Marked. { $text }
star_lead = Use each number once, so that every line has the same sum. Pick a cell and give it a value; the rest is solved for you.
star_points = Points
star_pattern = Pattern
star_step = Step { $step }
star_stepHow = Each tip is joined to the one so many steps further on. From seven points there is a choice.
star_letters = Letters
star_showAnswer = Show the answer
star_searching = Searching…
star_solved = Solved: every line sums to { $target }.
star_another = Answer { $number }: every line sums to { $target }.
star_solvable = These clues have an answer.
star_unsolvable = No answer. { $reason }
star_unknown = Unknown: the search stopped before it could tell.
star_noMore =
    { $count ->
        [one] That is all: these clues have { $count } answer.
       *[other] That is all: these clues have { $count } answers.
    }
star_nextUnknown = Answer { $number }. The search for another stopped before it could tell.
star_explaining = No answer. Looking for the clues to blame…
star_fewest = No fewer clues fail together.
star_dropAny = Dropping any one of these gives an answer:
star_dropThis = This leaves an answer:
star_drop = Drop { $values }
star_atTip = { $value } (tip { $number })
star_atCorner = { $value } (corner { $number })
star_previous = Previous answer
star_otherOutput = Answer { $number }: the judge wants the first
star_next = Next answer
star_example_few = A few clues
star_example_blank = No clues at all
star_example_slowest = Slowest for brute force
star_example_twice = A value given twice
star_example_unreachable = A line that cannot reach 26
star_example_nothing = Looks fine, has no answer
star_example_five = Five points: impossible
star_example_sharp = Seven points, step 3
star_example_twelve = Twelve points
star_kept =
    { $count ->
        [one] { $points } points, { $count } clue
       *[other] { $points } points, { $count } clues
    }
star_options = Size and display

count_title = How many answers
count_start = Count them all
count_running = Counting…
count_progress = { $count } so far, about { $time } left
count_result =
    { $count ->
        [one] These clues have { $count } answer.
       *[other] These clues have { $count } answers.
    }
count_blank =
    { $count ->
        [one] { $count } answer, or { $distinct } apart from turns and mirror images.
       *[other] { $count } answers, or { $distinct } apart from turns and mirror images.
    }
count_atLeast = At least { $count }; the time ran out.
count_endless = This count cannot finish here: it would take roughly { $time }. Each further clue makes it many times shorter.
count_cancelled = Stopped, so the count is unknown.

grade = Difficulty

grade_easy = Easy
grade_medium = Medium
grade_hard = Hard

puzzle_lead = { $title } · { $grade }. Place 1 to { $size } once each, so that every line sums to { $target }. There is exactly one answer.
puzzle_daily = Today's puzzle
puzzle_pastDays = Past days
puzzle_earlierMonth = The month before
puzzle_laterMonth = The month after
puzzle_solvedDay = { $day }, solved
puzzle_left =
    { $count ->
        [one] { $count } cell to go.
       *[other] { $count } cells to go.
    }
puzzle_solved = Solved. Well done!
puzzle_fixed = That value is given, and cannot change.
puzzle_check = Check
puzzle_soFarRight = Everything so far is right.
puzzle_mistakes =
    { $count ->
        [one] { $count } cell is wrong.
       *[other] { $count } cells are wrong.
    }
puzzle_hintMore = And then? ({ $number }/{ $count })
puzzle_thinking = Looking for the shortest argument…
puzzle_narrows = The steps below then rule values out.
puzzle_forces = That forces { $values }.
puzzle_soNot = So it is not { $value }.
puzzle_pencil = Pencil
puzzle_marksKey = Small numbers are all that a cell may still hold; struck ones are those that it cannot. A blank cell may hold any number that is free on the keypad.
puzzle_hintDetails = How the guess leads there. Pick a step to see it.
puzzle_dailyWaits = There is a new puzzle of the day. This one will be kept.
puzzle_openDaily = Open it
puzzle_notNow = Not now
puzzle_newDay = A new day, a new puzzle. The one that you solved is kept under Earlier work.
puzzle_hintApply = Fill it in
puzzle_hintErase = Erase it
puzzle_new = New puzzle
puzzle_print = Print a sheet

print_puzzles = Magic stars
print_lead = Every straight line from tip to tip has four cells. One such line is shaded.
print_answers = Answers
print_caption = No. { $number } ({ $grade }): use 1 to { $size }; each line sums to { $target }.

gallery_lead = All { $count } magic hexagrams. Each can be turned and mirrored in twelve ways. Pick one to open it.
gallery_number = No. { $number }

watch_brute-force = Brute force
watch_pruned = Pruning
watch_about_brute-force = It fills the empty cells in reading order, smallest value first, and looks at the sums only when the star is full. A bad first line is therefore found again for every way to fill the rest.
watch_about_pruned = It goes in the same order, but checks a line the moment that it is full, and turns back at once if the sum is not 26. It skips only what cannot work, so it meets the same first answer, far sooner.
watch_starLead = One step puts one value in one cell.
watch_sixOnly = Your star in Solve does not have six points, so this is an example.
watch_steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
watch_ready = Ready
watch_tries = Tries { $value }
watch_fails = Tries { $value }: a line fails
watch_found = Found the answer
watch_exhausted = No answer
watch_playing = Playing…
watch_both = Brute force: { $slow }. Pruning: { $quick }.
watch_totals =
    { $slow ->
        [one] Brute force took { $slow } step, and pruning { $quick }.
       *[other] Brute force took { $slow } steps, and pruning { $quick }.
    }
watch_linkClues = These are the clues of the link that is open in Solve.
watch_own = My clues
watch_ownClues = These are your clues from Solve.
