// What the editor opens on: learners' programs with one mistake each, for the checker to find.

export const STARTERS = {
  omok: {
    python: `board = [input().split() for _ in range(19)]

def at(r, c):
    return board[r][c] if 0 <= r < 19 and 0 <= c < 19 else "0"

for r in range(19):
    for c in range(19):
        for dr, dc in (0, 1), (1, 1), (1, 0), (-1, 1):
            n = 0
            while at(r + n * dr, c + n * dc) == at(r, c) != "0":
                n += 1
            if n == 5:
                print(at(r, c))
                print(r + 1, c + 1)
                exit()
print(0)
`,
    javascript: `const rows = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const board = rows.map((row) => row.split(" ").map(Number));

for (let r = 0; r < 19; r++)
  for (let c = 0; c < 19; c++)
    for (const [dr, dc] of [[0, 1], [1, 1], [1, 0], [1, -1]]) {
      const same = (n) => board[r + n * dr]?.[c + n * dc] === board[r][c];
      if (board[r][c] && [1, 2, 3, 4].every(same) && !same(-1) && !same(5)) {
        console.log(board[r][c]);
        console.log(r + 1, c + 1);
        process.exit();
      }
    }
console.log(0);
`,
  },
  star: {
    python: `lines = [(4, 13, 22, 31), (4, 15, 26, 37), (11, 13, 15, 17),
         (31, 33, 35, 37), (11, 22, 33, 44), (17, 26, 35, 44)]

def fill(grid):
    for line in lines:
        cells = [grid[at] for at in line]
        if "x" not in cells and sum(ord(c) - 64 for c in cells) != 26:
            return
    gap = grid.rfind("x")
    if gap < 0:
        print(grid)
        exit()
    for letter in "ABCDEFGHIJKL":
        if letter not in grid:
            fill(grid[:gap] + letter + grid[gap + 1:])

fill(open(0).read())
`,
    javascript: `const lines = [[4, 13, 22, 31], [4, 15, 26, 37], [11, 13, 15, 17], [31, 33, 35, 37]];

function fill(grid) {
  for (const line of lines) {
    const sum = line.reduce((total, at) => total + grid.charCodeAt(at) - 64, 0);
    if (line.every((at) => grid[at] !== "x") && sum !== 26) return;
  }
  if (!grid.includes("x")) {
    console.log(grid);
    process.exit();
  }
  for (const letter of "ABCDEFGHIJKL")
    if (!grid.includes(letter)) fill(grid.replace("x", letter));
}

fill(require("fs").readFileSync("/dev/stdin").toString());
`,
  },
};
