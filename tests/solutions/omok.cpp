// Slides a window over the places where a five fits. An empty comment marks each bound, for the
// test that makes a slip in every one. It is C as well as C++.
#include <stdio.h>

int board[19][19];

int holds(int r, int c, int stone) {
    return r >= /**/0 && r < /**/19 && c >= /**/0 && c < /**/19 && board[r][c] == stone;
}

int finds(int top, int bottom, int right, int dr, int dc) {
    for (int r = top; r <= bottom; r++)
        for (int c = /**/0; c <= right; c++) {
            int stone = board[r][c], n = 1;
            while (n < 5 && board[r + n * dr][c + n * dc] == stone) n++;
            if (stone && n == 5 && !holds(r - dr, c - dc, stone) && !holds(r + 5 * dr, c + 5 * dc, stone))
                return printf("%d\n%d %d\n", stone, r + 1, c + 1);
        }
    return 0;
}

int main(void) {
    for (int i = 0; i < 361; i++) scanf("%d", &board[i / 19][i % 19]);
    if (!finds(/**/0, /**/18, /**/14, 0, 1) && !finds(/**/0, /**/14, /**/18, 1, 0) &&
        !finds(0, /**/14, /**/14, 1, 1) && !finds(/**/4, /**/18, /**/14, -1, 1))
        puts("0");
    return 0;
}
