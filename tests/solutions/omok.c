// Counts on from the first stone of each run.
#include <stdio.h>

int board[19][19];
int dr[4] = {0, 1, 1, -1}, dc[4] = {1, 1, 0, 1};

int at(int r, int c) {
    if (r < 0 || c < 0 || r >= 19 || c >= 19) return 0;
    return board[r][c];
}

int main(void) {
    for (int i = 0; i < 361; i++) scanf("%d", &board[i / 19][i % 19]);
    for (int r = 0; r < 19; r++)
        for (int c = 0; c < 19; c++) {
            int stone = board[r][c];
            if (stone == 0) continue;
            for (int d = 0; d < 4; d++) {
                if (at(r - dr[d], c - dc[d]) == stone) continue;
                int n = 1;
                while (at(r + n * dr[d], c + n * dc[d]) == stone) n++;
                if (n == 5) {
                    printf("%d\n%d %d\n", stone, r + 1, c + 1);
                    return 0;
                }
            }
        }
    puts("0");
    return 0;
}
