opening_rule_swap2 = Swap2
opening_rule_soosorv-8 = Soosõrv-8
opening_rule_taraguchi-10 = Taraguchi-10
opening_about_swap2 = The first player places two black stones and a white one. The second takes a colour, or places one more of each and lets the first choose.
opening_about_soosorv-8 = Renju. The first player lays one of the 26 openings; swap or not. White plays move 4 and names a number up to 8; swap or not. Black offers that many fifth moves, and White keeps one.
opening_about_taraguchi-10 = Renju. Each of the first five moves lies in a growing central square, and the other player may then swap. After move 4, Black may instead offer ten fifth moves anywhere, and White keeps one.
opening_procedure = Opening rule
opening_settings = Rule and opponent
opening_seat = You are
opening_player_first = First player
opening_player_second = Second player
opening_player_you = You
opening_player_computer = Computer
opening_turn_first = First player: { $task }
opening_turn_second = Second player: { $task }
opening_turn_you = Your turn: { $task }
opening_turn_computer = The computer's turn: { $task }
opening_place_centre = place move { $number } ({ $color }) on the centre point.
opening_place_square = place move { $number } ({ $color }) in the central { $side }×{ $side } square.
opening_place_anywhere = place move { $number } ({ $color }) anywhere.
opening_ask_swap = choose your colour.
opening_ask_two-more = choose your colour, or place two more stones and leave the choice.
opening_ask_ten-offers = choose your colour, or stay Black and offer ten fifth moves.
opening_swapForOffers =
    { $count ->
        [one] choose your colour. Black must then offer { $count } fifth move.
       *[other] choose your colour. Black must then offer { $count } fifth moves.
    }
opening_ask_declare = name how many fifth moves Black must offer.
opening_ask_offer = offer fifth move { $number } of { $count }, anywhere. No two may be symmetric.
opening_onlyOffer = offer one fifth move, anywhere.
opening_ask_keep = keep one of the offered fifth moves.
opening_ask_game = move { $number }, as { $color }.
opening_over = The opening is over.
opening_take_black = Take Black
opening_take_white = Take White
opening_take_two-more = Place two more
opening_take_ten-offers = Offer ten
opening_took_black = took Black
opening_took_white = took White
opening_took_two-more = chose to place two more
opening_took_ten-offers = chose to offer ten
opening_did_play = placed { $action }
opening_did_declare = named { $action }
opening_did_offer = offered { $action }
opening_did_keep = kept { $action }
opening_story = So far
opening_thinking = The computer is choosing…
opening_playOn = Play on
opening_kept =
    { $count ->
        [one] { $rule }, { $count } stone
       *[other] { $rule }, { $count } stones
    }
opening_direct = { $name }, direct opening { $number }
opening_indirect = { $name }, indirect opening { $number }

openingName_kansei = Kansei
openingName_keigetsu = Keigetsu
openingName_sosei = Sosei
openingName_kagetsu = Kagetsu
openingName_zangetsu = Zangetsu
openingName_ugetsu = Ugetsu
openingName_kinsei = Kinsei
openingName_shogetsu = Shogetsu
openingName_kyugetsu = Kyugetsu
openingName_shingetsu = Shingetsu
openingName_zuisei = Zuisei
openingName_sangetsu = Sangetsu
openingName_yusei = Yusei
openingName_chosei = Chosei
openingName_kyogetsu = Kyogetsu
openingName_kosei = Kosei
openingName_suigetsu = Suigetsu
openingName_ryusei = Ryusei
openingName_ungetsu = Ungetsu
openingName_hogetsu = Hogetsu
openingName_rangetsu = Rangetsu
openingName_gingetsu = Gingetsu
openingName_myojo = Myojo
openingName_shagetsu = Shagetsu
openingName_meigetsu = Meigetsu
openingName_suisei = Suisei
