// What the editor opens on: learners' programs with one mistake each, for the checker to find.

export const STARTERS = {
  omok: {
    cpp: `#include <iostream>
using namespace std;

int board[19][19];
int dr[4] = {0, 1, 1, -1}, dc[4] = {1, 1, 0, 1};

int at(int r, int c) {
    return r < 0 || r > 18 || c < 0 || c > 18 ? 0 : board[r][c];
}

int main() {
    for (auto &row : board)
        for (int &stone : row) cin >> stone;
    for (int r = 0; r < 19; r++)
        for (int c = 0; c < 19; c++)
            for (int d = 0; d < 4; d++) {
                int stone = board[r][c], n = 0;
                if (stone == 0 || board[r - dr[d]][c - dc[d]] == stone) continue;
                while (at(r + n * dr[d], c + n * dc[d]) == stone) n++;
                if (n == 5) {
                    cout << stone << "\\n" << r + 1 << " " << c + 1 << "\\n";
                    return 0;
                }
            }
    cout << "0\\n";
}
`,
    c: `#include <stdio.h>

int board[21][21];

int length(int r, int c, int dr, int dc) {
    return board[r + dr][c + dc] == board[r][c] ? 1 + length(r + dr, c + dc, dr, dc) : 1;
}

int main(void) {
    for (int i = 0; i < 361; i++) scanf("%d", &board[i / 19 + 1][i % 19 + 1]);
    for (int i = 0; i < 361; i++) {
        int r = i / 19 + 1, c = i % 19 + 1;
        for (int dr = -1; dr <= 1 && board[r][c]; dr++)
            if (length(r, c, dr, 1) == 5 && length(r, c, -dr, -1) == 1) {
                printf("%d\\n%d %d\\n", board[r][c], r, c);
                return 0;
            }
    }
    puts("0");
    return 0;
}
`,
    java: `import java.io.*;
import java.util.*;

public class Main {
    static int[][] board = new int[21][21];
    static int[][] WAYS = {{0, 1}, {1, 1}, {1, 0}, {-1, 1}};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (int r = 1; r <= 19; r++) {
            StringTokenizer row = new StringTokenizer(in.readLine());
            for (int c = 1; c <= 19; c++) board[r][c] = Integer.parseInt(row.nextToken());
        }
        for (int r = 1; r <= 19; r++)
            for (int c = 1; c <= 19; c++)
                for (int[] way : WAYS) {
                    int stone = board[r][c], n = 0;
                    if (stone == 0 || board[r - way[0]][c - way[1]] != 0) continue;
                    while (board[r + n * way[0]][c + n * way[1]] == stone) n++;
                    if (n == 5) {
                        System.out.println(stone + "\\n" + r + " " + c);
                        return;
                    }
                }
        System.out.println(0);
    }
}
`,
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
    cpp: `#include <iostream>
#include <string>
using namespace std;

string grid;
bool used[128];
int lines[6][4] = {{4, 13, 22, 31}, {4, 15, 26, 37}, {11, 13, 15, 17},
                   {31, 33, 35, 37}, {11, 22, 33, 44}, {17, 26, 35, 44}};

bool fill() {
    size_t gap = grid.find('x');
    if (gap == string::npos) {
        for (auto &l : lines)
            if (grid[l[0]] + grid[l[1]] + grid[l[2]] + grid[l[3]] - 4 * 64 != 26) return false;
        return true;
    }
    for (int letter = 'A'; letter <= 'L'; letter++) {
        if (used[letter]) continue;
        used[letter] = true;
        grid[gap] = letter;
        if (fill()) return true;
        grid[gap] = 'x';
    }
    return false;
}

int main() {
    for (string row; cin >> row;) grid += row + "\\n";
    for (int symbol : grid) used[symbol] = true;
    if (fill()) cout << grid;
}
`,
    c: `#include <stdio.h>
#include <string.h>

char grid[64];

int is26(int a, int b, int c, int d) {
    return grid[a] + grid[b] + grid[c] + grid[d] - 4 * 64 == 26;
}

int fill(void) {
    char *gap = strchr(grid, 'x');
    if (!gap)
        return is26(4, 13, 22, 31) && is26(4, 15, 26, 37) && is26(11, 13, 15, 17) &&
               is26(31, 33, 35, 37) && is26(11, 22, 33, 44) && is26(17, 26, 35, 44);
    for (char letter = 'A'; letter < 'L'; letter++) {
        if (strchr(grid, letter)) continue;
        *gap = letter;
        if (fill()) return 1;
        *gap = 'x';
    }
    return 0;
}

int main(void) {
    fread(grid, 1, 50, stdin);
    if (fill()) printf("%s", grid);
    return 0;
}
`,
    java: `import java.io.*;

public class Main {
    static int[][] LINES = {{4, 13, 22, 31}, {4, 15, 26, 37}, {11, 13, 15, 17},
                            {31, 33, 35, 37}, {11, 22, 33, 44}, {17, 26, 35, 44}};

    static void fill(String grid) {
        for (int[] line : LINES) {
            int sum = 0;
            for (int at : line) sum += grid.charAt(at) == 'x' ? 100 : grid.charAt(at) - 64;
            if (sum < 100 && sum != 26) return;
        }
        int gap = grid.indexOf('x');
        if (gap < 0) System.out.print(grid);
        for (char letter = 'A'; letter <= 'L' && gap >= 0; letter++)
            if (grid.indexOf(letter) < 0)
                fill(grid.substring(0, gap) + letter + grid.substring(gap + 1));
    }

    public static void main(String[] args) throws IOException {
        fill(new String(System.in.readAllBytes()));
    }
}
`,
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
