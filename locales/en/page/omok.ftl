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

judge_firstGame = This is the first of several games. Study shows them all.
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
play_thinking = Thinking…
play_hint = Hint: { $point }.
play_kept =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }

review_start = Review

omokPuzzle_lead_win = The rule is { $rule }. Any move that wins by force is accepted.
omokPuzzle_lead_defend = The rule is { $rule }. Any move that leaves the opponent no win by threats is accepted.
omokPuzzle_label =
    { $count ->
        [one] No. { $number }: a win in { $count } move.
       *[other] No. { $number }: a win in { $count } moves.
    }
omokPuzzle_win = { $color } to play and win.
omokPuzzle_defend = { $color } to play and not lose.
omokPuzzle_loses = After { $point }, { $reply } wins by force. Try another move.
omokPuzzle_defended = { $point } holds. Solved.
omokPuzzle_right = That wins. { $color } answers { $reply }; go on.
omokPuzzle_holds = After { $point }, { $reply } stops the win. Try another move.
omokPuzzle_unproved = Whether { $point } works could not be proved in time. Try another move.
omokPuzzle_solved = Five! Solved.
omokPuzzle_solution = Solution
omokPuzzle_short = Fours: 3 or 4 moves
omokPuzzle_medium = Fours: 5 or 6 moves
omokPuzzle_long = Fours: 7 to 12 moves
omokPuzzle_threats = Threats: 4 to 6 moves
omokPuzzle_long-threats = Threats: 7 to 9 moves
omokPuzzle_white = White to play: 4 to 8 moves
omokPuzzle_next = Next puzzle
omokPuzzle_collection = Collection
omokPuzzle_tally = { $count } of { $total } solved
omokPuzzle_number = No. { $number }
omokPuzzle_solvedNumber = No. { $number }, solved
omokPuzzle_print = Print numbers { $first } to { $last }

practice_title = From my games ({ $count })
practice_about = A review makes a puzzle of each missed win and each losing move. It returns after a day, a week and a month. A wrong move or a hint brings it back the next day.
practice_own = From your game.
practice_today = Due today.
practice_returns = It returns on { $day }.
practice_retired = It will not return.
practice_retire = Stop practising this puzzle
practice_print = Print these puzzles
practice_due =
    { $count ->
        [one] Solve today's puzzle from your games
       *[other] Solve today's { $count } puzzles from your games
    }

sheet_preparing = Finding the answers…
sheet_puzzles = Omok puzzles
sheet_answers = Answers
sheet_win = No. { $number }: { $color } to play and win ({ $rule })
sheet_defend = No. { $number }: { $color } to play and not lose ({ $rule })
sheet_answer_win = No. { $number }: one way to win
sheet_answer_defend = No. { $number }: one move that holds
sheet_unknown = No. { $number }: no answer was proved in time
