black = Black
white = White
size = Board

watch_board = The board being scanned

scan_lead = The rule is { $rule }. The blue ring is the point being looked at.
scan_title = How the scan works
scan_about = It visits the stones in reading order, and counts from each in four directions: east, south-east, south and north-east. None goes left, so a five is found from its leftmost stone, which is the one that the judge wants.
scan_aboutBack = It first looks one point back. Without that look, the second stone of a six would seem to start a five.
scan_aboutPast = After five it looks one point further. Without that look, the first five stones of a six would win.
scan_from = Row { $row }, column { $col }, { $direction }: { $finding }
scan_east = east →
scan_south-east = south-east ↘
scan_south = south ↓
scan_north-east = north-east ↗
scan_not-the-start = the same colour is one back, so the run does not start here.
scan_start = no such stone one back, so count from here.
scan_counted = { $count } in a row.
scan_too-short = the run ends at { $count }.
scan_too-long = there is a sixth, so it does not count.
scan_five = { $count } in a row, and that wins!
scan_ownBoard = This is your board from Judge.
scan_shut-in = both ends are blocked, so it does not count.

board_canvas = The board. Arrow keys move; Enter places a stone.
board_place = Row { $row }, column { $col }
board_forbidden = forbidden
board_tapAgain = Tap { $point } again to play there.

rule = Rule

rule_standard = Standard
rule_freestyle = Freestyle
rule_renju = Renju
rule_omok = Omok
rule_caro = Caro
rule_about_standard = Exactly five wins. Nothing is forbidden.
rule_about_freestyle = Five or more wins. Nothing is forbidden.
rule_about_renju = Black may make no double three, double four or overline. Tap or point at a ✕ or a □ to see why it is, or is not, forbidden.
rule_about_omok = Exactly five wins, and neither colour may make a double three. Tap or point at a ✕ or a □ to see why.
rule_about_caro = Exactly five wins, unless enemy stones block both its ends.

foul_double-three = double three
foul_double-four = double four
foul_overline = overline

judge_firstGame = This is the first of several games. Play shows them all.
judge_lead = Who has exactly five in a row? Place stones, or paste the judge's input below.
judge_tool = Stone to place
judge_wins = { $color } wins. The five starts at row { $row }, column { $col }.
judge_winsAt = { $color } wins. The five starts at { $point }.
judge_none = Nobody has five in a row.
judge_tooLong = Nobody wins: { $count } in a row does not count.
judge_shutIn = Nobody wins: a five blocked at both ends does not count.
judge_doesNotCount = does not count
judge_under = (Rule: { $rule })
judge_options = Rule and size
judge_kept =
    { $count ->
        [one] { $size }×{ $size }, { $rule }, { $count } stone
       *[other] { $size }×{ $size }, { $rule }, { $count } stones
    }

omok_example_rising = A rising diagonal
omok_example_six = Six does not count
omok_example_crossing = A five crosses a six
omok_example_edge = A five in the corner
omok_example_gap = A stone past a gap
omok_example_both = Both have five
omok_example_fouls = Renju: true and false fouls

proof_find = Find a forced win
proof_searching = Searching…
proof_found =
    { $count ->
        [one] { $color } wins by force, in { $count } move on this line. Try any defence.
       *[other] { $color } wins by force, in { $count } moves on this line. Try any defence.
    }
proof_refuted = { $defence } does not help: { $color } answers { $point }.
proof_five = { $color } makes five at { $point }.
proof_foul = { $point } is forbidden, so { $color } wins.
proof_unknown = Unknown: the time ran out before a proof either way.
proof_over = This game is already decided.
proof_try = Play any defence on the board to see it refuted. Your own stones are not changed.
proof_next = Follow the line
proof_close = Close the proof
proof_for = { $color } to play and win
proof_shortest =
    { $count ->
        [one] { $color } wins in { $count } move, and no such win is shorter. Try any defence.
       *[other] { $color } wins in { $count } moves, and no such win is shorter. Try any defence.
    }
proof_atMost =
    { $count ->
        [one] { $color } wins by force, in at most { $count } move. Try any defence.
       *[other] { $color } wins by force, in at most { $count } moves. Try any defence.
    }
proof_shorten = Look for a shorter win
proof_foursOnly = Wins by fours only (VCF)
proof_none_vcf = { $color } has no win by fours alone. Threes and other threats were not tried.
proof_none_full-vct = { $color } has no win by continuous threats here.
proof_no-threat_vcf = { $color } threatens no win by fours alone.
proof_no-threat_full-vct = { $color } threatens no win by continuous threats.

threat_find = Show the threat
threat_for = { $color } to defend
threat_met =
    { $count ->
        [one] { $color } threatens to win from { $point }. { $count } move meets it.
       *[other] { $color } threatens to win from { $point }. { $count } moves meet it.
    }
threat_open = { $color } threatens to win from { $point }. No sure defence was found.
threat_lost = { $color } threatens to win from { $point }, and no move meets it.
threat_defences = ✓ Defences: { $points }
threat_delays = 4 Fours that only put it off: { $points }
threat_unsettled = ? Not settled in time: { $points }
threat_show = Play the threat out
threat_close = Close

analysis_title = Engine analysis
analysis_estimate = Black { $black }% · White { $white }%
analysis_proved =
    { $count ->
        [one] Proved: { $color } wins within { $count } move
       *[other] Proved: { $color } wins within { $count } moves
    }
analysis_wins = wins in { $count }
analysis_loses = loses in { $count }
analysis_lines = The best lines
analysis_count = Lines
analysis_follow = Play this line
analysis_legend = { $color }'s chances, at depth { $depth }. Percentages are estimates; wins and losses are proved.
analysis_deeper = Go deeper

play_game = Game
play_opponent = Opponent
play_human = Two players
play_beginner = Computer 1: beginner
play_easy = Computer 2: easy
play_casual = Computer 3: casual
play_medium = Computer 4: medium
play_strong = Computer 5: strong
play_hard = Computer 6: hard
play_side = You play
play_new = New game
play_numbers = Move numbers
play_pass = Pass
play_slider = Move
play_first = { $color } to play.
play_turn = Move { $number }: { $point }. { $color } to play.
play_five = { $color } wins with a five at move { $number } ({ $point }).
play_forbidden = { $color } wins: move { $number } ({ $point }) is a forbidden { $foul }.
play_two-passes = A draw: both players passed.
play_engineFailed = The engine could not be loaded. Check your connection.
play_retry = Try again
play_full-board = A draw: the board is full.
play_movesAfter =
    { $count ->
        [one] The record has { $count } more move.
       *[other] The record has { $count } more moves.
    }
play_askComputer = Let the computer move
play_thinking = Thinking…
play_hint = Hint: { $point }.
play_kept =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }

record_title = Record
record_text = Moves, or a pasted record
record_save = Save as
record_sgf = SGF
record_psq = Piskvork (.psq)
record_moves = Move list

review_start = Review
review_progress = Move { $move } of { $last }
review_graph = Black's chances move by move. A square marks a proved result.
review_missed-win = Move { $number } ({ $point }): { $color } missed a forced win.
review_losing = Move { $number } ({ $point }): from here { $color } loses by force.
review_blunder = Move { $number } ({ $point }): a blunder that costs { $color } about { $cost }%.
review_mistake = Move { $number } ({ $point }): a mistake that costs { $color } about { $cost }%.
review_inaccuracy = Move { $number } ({ $point }): an inaccuracy that costs { $color } about { $cost }%.
review_better = { $point } was better.
review_unsure = Whether a forced win followed these moves could not be settled in time: { $numbers }.
review_closer = Look closer
review_done =
    { $count ->
        [one] Review done: { $count } finding.
       *[other] Review done: { $count } findings.
    }
review_cancelled = The review was stopped; later moves are unknown.

omokPuzzle_lead = The rule is { $rule }. Any move that wins by force is accepted.
omokPuzzle_label =
    { $count ->
        [one] No. { $number }: a win in { $count } move.
       *[other] No. { $number }: a win in { $count } moves.
    }
omokPuzzle_start = { $color } to play and win.
omokPuzzle_right = That wins. { $color } answers { $reply }; go on.
omokPuzzle_holds = After { $point }, { $reply } stops the win. Try another move.
omokPuzzle_unproved = No win after { $point } could be proved in time. Try another move.
omokPuzzle_solved = Five! Solved.
omokPuzzle_solution = Solution
omokPuzzle_short = Fours: 3 or 4 moves
omokPuzzle_medium = Fours: 5 or 6 moves
omokPuzzle_long = Fours: 7 to 12 moves
omokPuzzle_threats = Threats: 4 to 6 moves
omokPuzzle_long-threats = Threats: 7 to 10 moves
omokPuzzle_white = White to play: 4 to 8 moves
omokPuzzle_next = Next puzzle
omokPuzzle_collection = Collection
omokPuzzle_tally = { $count } of { $total } solved
omokPuzzle_number = No. { $number }
omokPuzzle_solvedNumber = No. { $number }, solved
