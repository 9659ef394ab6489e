// The verdicts and explanations are Rust's, in both languages: see src/check/messages.rs.

export const strings = {
  "statement.star.setting":
    "A six-pointed star has twelve cells: its six tips, and the six corners between them. Each of its six straight lines runs through four cells. The star is magic when the cells hold 1 to 12, each once, and every line sums to 26.",
  "statement.star.task":
    "You are given a star with some of its cells filled. Fill the rest so that it is magic.",
  "statement.star.picture": "Sample 1, solved. A is 1 and L is 12. The bright cells were given.",
  "statement.star.input":
    "Five lines of nine characters that draw the star. The letters A to L stand for 1 to 12, x is an empty cell, and a dot is only filler. There is always an empty cell, and always an answer.",
  "statement.star.output":
    "The magic star, in the same five lines. If there are several, join the five lines of each into one word, and print the star whose word comes first in dictionary order.",
  "statement.star.elsewhere": "SPOJ GCPC11D and Luogu SP9120 are the same problem.",
  "statement.omok.setting":
    "Black and white put stones on a board of 19 rows and 19 columns. A colour wins with exactly five of its stones next to each other in a row, a column or a diagonal. Six or more in a line do not win.",
  "statement.omok.task":
    "You are given a board. Say who has won and where, or that nobody has yet. Rows count from 1 at the top, and columns from 1 at the left.",
  "statement.omok.picture":
    "Sample 1. White has five, and its leftmost stone is in row 12, column 6.",
  "statement.omok.count":
    "The first line has the number of boards, from 1 to {most}, and the boards follow.",
  "statement.omok.input":
    "A board is 19 lines of 19 numbers with spaces between them: 0 is empty, 1 is black and 2 is white. It never has more than one winning five.",
  "statement.omok.noSixes": "No board has a line of six or more.",
  "statement.omok.elsewhere": "JUNGOL 1733 and judgeon 3512 are the same as Baekjoon 2615.",
  "statement.output.baekjoon":
    "Print 1 if black has won, 2 if white has, and 0 if nobody has. After a win, print on the next line the row and the column of the five's leftmost stone, or of its topmost if it is vertical.",
  "statement.output.poj":
    "For each board, print 1 if black has won, 2 if white has, and 0 if nobody has. After a win, print on the next line the row and the column of the five's leftmost stone, or of its topmost if it is vertical.",
  "statement.output.codetree":
    "Print 1 if black has won, 2 if white has, and 0 if nobody has. After a win, print on the next line the row and the column of the five's middle stone.",
  "statement.output.ascode":
    "For each board, print one line: “Black wins!”, “White wins!”, or “Yet” if nobody has won.",
  "statement.judge": "Input and output as on",
  "statement.sample": "Sample {number}",
  "statement.limits": "Limits",
  "statement.time": "Time",
  "statement.memory": "Memory",
  "statement.seconds": "{count} s",
  "statement.scaled":
    "These are for one case. A browser is slower than a judge, so here all but JavaScript get twice the time, and a slow or busy device gets more.",
  "statement.toEditor": "To the editor ↓",
  "check.language": "Language",
  "check.otherLanguage": "Another language",
  "check.told": "This looks like {language}.",
  "check.overrule": "No: {language}",
  "check.code": "Your program",
  "check.paste": "Paste",
  "check.pasteByHand": "The browser keeps the clipboard to itself. Paste into the editor instead.",
  "check.openFile": "Open",
  "check.example": "Example",
  "check.tabKey": "Tab indents. Press Esc and then Tab to leave the editor.",
  "check.loadingEditor": "Loading the editor",
  "check.runSamples": "Run the samples",
  "check.ownInput": "My own input",
  "check.ownText": "Type or paste it here, or draw it",
  "check.runOwn": "Run my input",
  "check.useCounterexample": "Use the last counterexample",
  "check.judge": "Judge",
  "check.starter": "This example has a mistake. Press Judge to find it, or paste your own code.",
  "check.ready": "Press Judge to test your program.",
  "check.toDownload":
    "The first run downloads {size} MB for {language}. After that it works offline.",
  "check.running": "Running…",
  "check.downloading": "Downloading {received} of {total} MB",
  "check.starting": "Starting…",
  "check.compiling": "Compiling…",
  "check.crashed":
    "The last run ended the page, most likely by using too much memory. Your code is safe. Look for a list that grows without end.",
  "check.stopped": "The run was stopped.",
  "check.cannotRun": "The page cannot run {language}. Here are three other ways to judge it.",
  "check.runElsewhere": "Here are three ways to judge a program in any language.",
  "check.notInFile":
    "This single-file copy cannot run {language}. Use the site, or one of these ways.",
  "check.result": "Result",
  "check.goToLine": "Show the line",
  "check.fullMessage": "The whole message",
  "check.sampleRight": "Sample {number}: right",
  "check.sampleWrong": "Sample {number}: failed",
  "check.judgeFor": "Judge it for {judge}",
  "check.asOwnInput": "Use as my input",
  "check.open.star": "Open it on the star",
  "check.open.omok": "Open it on the board",
  "check.copyInput": "Copy the input",
  "elsewhere.title": "Other languages, and your own computer",
  "elsewhere.casesHow":
    "Take the cases, each an input (.in) with its answer (.ans). Or run your program on one input, and paste what it prints.",
  "elsewhere.cases": "Download the cases (zip)",
  "elsewhere.paste": "Paste a program's output",
  "elsewhere.pasteHow":
    "Run your program on this input, wherever you like, and paste what it prints.",
  "elsewhere.pasted": "What your program printed",
  "elsewhere.commandHow":
    "The command line judges any program just as this page does. It is one file, with nothing to install.",
  "elsewhere.buildHow":
    "The command line judges any program just as this page does. Build it in the project's folder with “cargo install --path .”.",
  "elsewhere.command": "Download for Windows, macOS or Linux",
};
