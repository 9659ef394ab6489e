## A board from a picture

scan_reading = Reading the picture…
scan_unreadable = That picture could not be opened. Try a PNG, JPEG, GIF or WebP.
scan_picture = Your picture, with the stones that were read
scan_noBoard = No board was found. If there is one, drag the rings to its corner points.
scan_position = { $black } black and { $white } white. Touch a point to change it.
scan_game =
    { $count ->
        [one] One numbered move. Touch a point to change it.
       *[other] { $count } moves in order. Touch a point to change it.
    }
scan_unsure =
    { $count ->
        [one] One point is in doubt. Check the pink mark, and touch it to change it.
       *[other] { $count } points are in doubt. Check the pink marks, and touch one to change it.
    }
scan_unsurePoints = In doubt: { $points }
scan_orderLost = A numbered stone was changed, so the position will open without the order of moves.
scan_how_numbers = Touch two stones of one colour to exchange their numbers.
scan_how_corners = Drag the rings to where the outermost lines cross.
scan_correct = What to correct
scan_tool_stones = Stones
scan_tool_numbers = Numbers
scan_tool_corners = Corners
scan_shift_left = Move the stones left
scan_shift_up = Move the stones up
scan_shift_down = Move the stones down
scan_shift_right = Move the stones right
scan_open = Open on the board
scan_again = Read with these corners
