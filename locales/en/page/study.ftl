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

record_title = Record
record_text = Moves, or a pasted record
record_save = Save as
record_sgf = SGF
record_psq = Piskvork (.psq)
record_lib = RenLib (.lib)
record_moves = Move list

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
        [one] Review done, up to move { $last }: { $count } finding.
       *[other] Review done, up to move { $last }: { $count } findings.
    }
review_solve = Try
review_solveMove = Try move { $number } again as a puzzle

diagram_title = Diagram
diagram_position = This position ({ $format })
diagram_line = The line from here ({ $format })

study_new = New board
study_backToPlay = Back to Play
study_playFromHere = Play the computer from here
study_makePuzzle = Make a puzzle of this position
study_noPuzzle = This makes no puzzle: neither a forced win nor a defence to a threat was proved here.
study_win = Forced win
study_threat = Threat
study_keepProof = Keep as a variation
study_line = Moves and variations
study_noMoves = Play on the board. A different move in the middle of a game starts a variation.
study_remark = note
study_instead = Another move { $number }
study_more = { $count } more
study_transpositions = This position is also here. Hollow dots are the moves played there.
study_otherOrder = Other order
study_sameMoves = Same moves
study_inGame = Game { $number }
study_moreTranspositions = These are the first { $count }, and there are more.
study_turned = Turned or mirrored
study_comment = Comment
study_commentHere = Comment on this position…
study_promote = Make main line
study_delete = Delete from here
study_mark = Marks
study_moreTools = More
study_setUp = Set up stones
study_turn_clockwise = Turn clockwise
study_turn_left-right = Mirror left and right
study_turn_top-bottom = Mirror top and bottom
study_done = Done
study_marking = Press a point to mark it, and again to take the mark off.
study_pen_triangle = Triangle
study_pen_circle = Circle
study_pen_square = Square
study_pen_cross = Cross
study_pen_label = Label
study_labelText = Text of the label
study_settingUp = Place the stones, and choose who moves.
study_settingUpAnew = A change starts again from here. The moves go to Earlier work.
study_turn = Side to move
study_toMove = { $color } to play
study_setUpFive = { $color } has five among the stones that are set up.
study_players = Players and result
study_black = Black's name
study_white = White's name
study_result = Result
study_gameNumber = Game number
study_ofGames =
    { $count ->
        [one] of { $count } game
       *[other] of { $count } games
    }
study_previousGame = Previous game
study_nextGame = Next game
study_settings = Display and search
study_showNext = Next moves on the board
study_ruleAssumed = The record names no rule. This one is assumed, and is not saved with it.
study_nameRule = Write it in
study_ruleDoubt = The record names no rule, so { $rule } is assumed. This line ends otherwise under { $others }.
study_opened =
    Opened { $count } { $count ->
        [one] move
       *[other] moves
    } in { $games } { $games ->
        [one] game
       *[other] games
    }.
study_opening = Opening your library…
study_keptProof =
    { $count ->
        [one] The line is kept, as a variation beside this one.
       *[other] { $count } lines are kept, as variations beside this one.
    }
study_keptLibrary = A library
study_keptChanges =
    { $count ->
        [one] { $count } change
       *[other] { $count } changes
    }
study_keptComments =
    { $count ->
        [one] { $count } comment
       *[other] { $count } comments
    }
study_libraryLost = The stored library could not be opened, so only its current line is here. Open its file again.
study_saveIn = Save in { $encoding }
study_copiedLine = Copied. This tree is too big for a link, so it holds the current line alone, without comments. Send a file for the rest.
study_savedLine = This format holds the moves of the current line alone. SGF holds everything.
study_garbled = Some of the file's text is garbled. Choose the encoding that it was written in.
study_readAs = Read the file as
study_asNamed = As the file says, or UTF-8
study_libEncoding = Save .lib text as
study_encoding_UTF-8 = Unicode (UTF-8)
study_encoding_GBK = Simplified Chinese (GBK)
study_encoding_Big5 = Traditional Chinese (Big5)
study_encoding_Shift__JIS = Japanese (Shift_JIS)
study_encoding_EUC-KR = Korean (EUC-KR)
study_encoding_windows-1251 = Cyrillic (1251)
study_encoding_windows-1252 = Western (1252)

## The collection of games

collection_title = Game collection
collection_about = Add record files, a folder, a zip or RenjuNet's database, and see what was played from any position. The games stay on this device.
collection_loading = Opening the collection…
collection_addFiles = Add files
collection_addFolder = Add a folder
collection_clear = Remove all
collection_confirm = Remove every game from the collection? Your own files are not touched.
collection_progress = Games read: { $count }
collection_added =
    { $count ->
        [one] Added one game.
       *[other] Added { $count } games.
    }
collection_repeated =
    { $count ->
        [one] One was there already.
       *[other] { $count } were there already.
    }
collection_skipped =
    { $count ->
        [one] One game or file could not be read.
       *[other] { $count } games or files could not be read.
    }
collection_readAs = Read these files as
collection_noRecords = No .sgf, .psq, .rif, .lib, .pos or .sav file was found there.
collection_noStorage = This browser could not store or open the collection, so nothing was changed. The device may be full.
collection_otherTab = Another tab changed the collection meanwhile, so nothing was added. Add the files again.
collection_found = Games with this position: { $count } of { $total }
collection_games =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
collection_results = Black won { $black }, drawn { $draws }, white won { $white }
collection_next = Moves played next
collection_list = Games
collection_more = More games
collection_then = next { $move }
collection_player = Player's name
collection_color = Playing as
collection_either = Either colour
collection_result_black = Black won
collection_unnamed = Game { $number }
collection_result_white = White won
collection_result_draw = Drawn
collection_result_unknown = No result

## Proofs

proofs_mark = Proved moves
proofs_looking = Looking it up…
proofs_noneForRule = There is no proof for this rule and size. There is one for: { $rules }.
proofs_unknownHere = The proof knows no win for { $color } from here.
proofs_wins =
    { $count ->
        [one] Proved: { $color } makes five at { $point }.
       *[other] Proved: with { $point }, { $color } wins within { $count } moves.
    }
proofs_allLose =
    { $count ->
        [one] Proved: after any reply, { $color } makes five.
       *[other] Proved: after any reply, { $color } wins within { $count } moves.
    }
proofs_longest = The marked replies hold out longest: −{ $count } loses within { $count } of { $color }'s moves.
proofs_openings = The 26 openings of renju
proofs_openingsHow = With no opening rule. An estimate is the engine's after a second, and proves nothing. Press one to study it under renju.
proofs_openingProved = { $color } wins, proved
proofs_openingEstimate = Black about { $black }%
proofs_libraryTitle = Check my winning lines
proofs_checkHow = Do these variations win by force from the position on the board? Every defence is tried, and those that lose to threats need no variation.
proofs_check = Check { $color }'s win
proofs_checking = Checking, round { $round }…
proofs_library_holds = It holds: after move { $number }, { $color } wins against every defence.
proofs_library_holes =
    { $count ->
        [one] One hole in { $color }'s win after move { $number }. Press it to put it on the board.
       *[other] { $count } holes in { $color }'s win after move { $number }; a pass counts as a defence. Press one to put it on the board.
    }
proofs_library_unknown = No hole was found, but not every defence was settled.
proofs_outdated = This was before your last change.
proofs_theStart = This position
proofs_fails = loses
proofs_uncovered = not covered
proofs_unsettled = not settled
proofs_more = And { $count } more.
