player_you = You
player_human = Two players
player_friend = Friend
player_proof = The proof
player_beginner = Level 1: beginner
player_easy = Level 2: easy
player_casual = Level 3: casual
player_medium = Level 4: medium
player_strong = Level 5: strong
player_expert = Level 6: expert
player_hard = Level 7: hardest

newGame_company = Opponent
newGame_computer = Computer
newGame_human = Two players
newGame_friend = Friend by link
newGame_proof = Sure win
newGame_survive = Try to survive
newGame_learn = Learn the win
newGame_about_survive = Black is proved to win. The computer plays black from that proof, and cannot be beaten.
newGame_about_learn = You play black against stubborn defences, and are told when a move leaves the proof. What you miss comes back.
newGame_level = Level
newGame_suggested = suggested for you
newGame_seat = You play
newGame_first = Go first
newGame_second = Go second
newGame_random = Random
newGame_clock = Clock
newGame_start = Start

clock_none = No clock
clock_move = 30 s a move
clock_blitz = 3 min + 2 s
clock_rapid = 10 min + 5 s

game_yourFirst = Your turn. You are { $color }.
game_learnFirst = Black has a proved win. Find it, beginning in the centre.
game_yourTurn = Move { $number }: { $point }. Your turn.
game_doomed =
    { $count ->
        [one] Move { $number }: { $point }. Black wins with its next move.
       *[other] Move { $number }: { $point }. Black wins within { $count } more moves.
    }
game_canWin =
    { $count ->
        [one] Move { $number }: { $point }. You can make five now.
       *[other] Move { $number }: { $point }. You can win within { $count } moves.
    }
game_unproved = { $point } is not known to win. Try another move, or play on against the engine.
game_retry = Try another
game_takeBack = Take back
game_resign = Resign
game_resignAs = Resign this game as { $color }?
game_playOn = Play on
game_sound = Sound
game_loading = Loading the computer player…
game_paused = The game is paused.
game_resume = Continue
game_won = You won
game_lost = You lost
game_drawn = A draw
game_unfinished = Unfinished
game_winner = { $color } wins
game_resignation = { $color } resigned, so { $other } wins.
game_time = { $color } ran out of time, so { $other } wins.
game_rematch = Rematch
game_tryLevel = Next: { $level }
game_options = Rule and options
game_allowFouls = Forbidden points can be played, and lose
game_earlier = My other games ({ $count })
game_earlierHow = Every game is kept. Press one to go on with it, or to review it.

score_title = My score
score_won = Won
score_aided = With help
score_drawn = Drawn
score_lost = Lost
score_suggestion = Suggested next: { $level }. A win with no hint or take-back leads a level up, and three losses a level down.

friend_about = After each move you send a link, and your friend sends one back. No account is needed.
friend_title = Our game of omok
friend_due = Send your friend the link.
friend_waiting = Waiting for your friend's link.
friend_send = Send the link
friend_again = Send again
friend_paste = Paste the reply
friend_copied = The link is copied. Paste it into a message to your friend.
friend_noLink = Copy your friend's whole link, and paste it here.
friend_known = That link holds nothing new.
friend_unchecked = This browser has no copy of this game, so its earlier moves could not be checked.
friend_altered = Warning: this link changes your game, from move { $number }.
friend_overreaching = Warning: from move { $number }, this link plays for you too.
friend_keep = Keep my game
friend_accept = Take the link's

opening_rule_swap2 = Swap2
opening_rule_soosorv-8 = Soosõrv-8
opening_rule_taraguchi-10 = Taraguchi-10
opening_rule_rif = RIF
opening_rule_yamaguchi = Yamaguchi
opening_none = None
opening_about_swap2 = The first player places two black stones and a white one. The second takes a colour, or places one more of each and lets the first choose.
opening_about_soosorv-8 = Renju. The first player lays one of the 26 openings; swap or not. White plays move 4 and names a number up to 8; swap or not. Black offers that many fifth moves, and White keeps one.
opening_about_taraguchi-10 = Renju. Each of the first five moves lies in a growing central square, and the other player may then swap. After move 4, Black may instead offer ten fifth moves anywhere, and White keeps one.
opening_about_rif = Renju. The first player lays one of the 26 openings; swap or not. White plays move 4. Black offers two fifth moves, and White keeps one.
opening_about_yamaguchi = Renju. The first player lays one of the 26 openings and names a number; swap or not. White plays move 4. Black offers that many fifth moves, and White keeps one.
opening_procedure = Opening rule
opening_player_first = First player
opening_player_second = Second player
opening_turn_first = First player: { $task }
opening_turn_second = Second player: { $task }
opening_turn_you = Your turn: { $task }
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
opening_story = The opening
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
