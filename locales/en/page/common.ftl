problem_star = Magic Star
problem_omok = Omok

view_solve = Solve
view_judge = Judge
view_game = Play
view_study = Study
view_puzzle = Puzzles
view_gallery = Gallery
view_watch = Watch
view_check = Check code

shell_problems = Problems
shell_views = Views
# This language's own name, for the switch.
shell_languageName = English
shell_language = Language of the page
shell_theme = Switch between light and dark
shell_private = Everything runs on your device; nothing is sent anywhere.
shell_licences = Licences
shell_singleFile = Download as one file
shell_unknownAddress = This link is damaged, so here is the first view.

release_ready = A new version is ready.
release_use = Reload

storage_unavailable = This browser's storage is full or blocked, so your latest work is not saved yet. The page keeps trying. To make room, delete something under Earlier work.
storage_unloaded = This browser would not open its storage, so some saved work may not be showing. Nothing is written over; reload to try again.
storage_unwritable = The last change could not be saved. The work as it stood before is safe.
storage_corrupt = The latest saved work could not be read. It stays under Earlier work, untouched.
backup_save = Save all my work to a file
backup_restore = Restore from a file
backup_saved =
    { $count ->
        [one] Saved 1 piece of work.
       *[other] Saved { $count } pieces of work.
    }
backup_savedWithGames =
    { $count ->
        [0] Saved the game collection.
        [one] Saved 1 piece of work, and the game collection.
       *[other] Saved { $count } pieces of work, and the game collection.
    }
backup_noCollection = If you have a game collection, it could not be read, and is not in the file.
backup_restoredGames =
    { $count ->
        [one] Restored 1 game to the collection.
       *[other] Restored { $count } games to the collection.
    }
backup_gamesFailed = The game collection was not restored.
backup_restored =
    { $count ->
        [0] Everything in that file is here already.
        [one] Restored 1 piece of work, in { $views }. Each view shows its latest, and has the rest under Earlier work.
       *[other] Restored { $count } pieces of work, in { $views }. Each view shows its latest, and has the rest under Earlier work.
    }
backup_unreadable = That file is damaged, or was not made by "Save all my work to a file". Nothing has changed.
backup_newer = That file was made by a newer version of star-omok. Reload the page, and try again.

work_wrongLink = This link holds nothing that this view can show.
work_visiting = This came from a link. Your own work is untouched.
work_back = Back to my work
work_keep = Make this my work
work_share = Copy link
work_edited = These are your changes to a link. They are saved apart from your own work.
work_continue = Continue where you left off
work_original = Show the link as it is
work_earlier = Earlier work ({ $count })
work_earlierHow = Whatever was replaced is kept here. Press one to bring it back.
work_fromLink = from a link
work_unreadable = Could not be read
work_undelete = Deleted. Press to undo.
work_more = Show more ({ $count })
work_picture = Preview
work_discard = Delete this earlier work

task_failed = That did not work. Check your connection and try again.

undo = Undo
redo = Redo
clear = Clear
erase = Erase
restart = Start over
cancel = Cancel
close = Close
copy = Copy
copied = Copied.
copyByHand = Copy it from here:
examples = Examples
empty = empty
hint = Hint
savePng = Save as PNG

file_picture = Picture
file_open = Open a file
file_tooLarge = That file is too large: the limit is 1 MiB of text.
file_recordTooLarge = That file is too large: the limit is { $max } MiB.
file_unreadable = That file could not be read.

text_title = The judge's text
text_input = Input
text_output = Output
text_place = Line { $line }, column { $column }: { $message }
text_goTo = Go there

step_first = To the start
step_back = Back
step_next = Forward
step_last = Skip to the end
step_play = Play
step_pause = Pause
step_slider = Step
step_speed = Speed
step_perSecond =
    { $count ->
        [one] { $count } step a second
       *[other] { $count } steps a second
    }

puzzle_one = Puzzle
puzzle_more = More puzzles

watch_start = Press Play, or go step by step.
watch_example = This is an example.

intro_title = The two problems
intro_close = Hide the introduction
intro_star = Magic Star (Baekjoon 3967).
intro_star_task = Place 1 to 12 so that each line sums to 26.
intro_omok = Omok (Baekjoon 2615).
intro_omok_task = Who has exactly five stones in a row?
intro_check = Read it and judge my code
intro_puzzle = Today's puzzle
intro_game = Play the computer
