// Backtracks in reading order, and checks each line as soon as it is full.
#include <stdio.h>
#include <stdlib.h>

char grid[5][10];
int place[12] = {4, 11, 13, 15, 17, 22, 26, 31, 33, 35, 37, 44};
int lines[6][4] = {{0, 2, 5, 7}, {0, 3, 6, 10}, {1, 2, 3, 4}, {7, 8, 9, 10}, {1, 5, 8, 11}, {4, 6, 9, 11}};
int value[12], used[13];

int fits(void) {
    for (int l = 0; l < 6; l++) {
        int sum = 0, full = 1;
        for (int k = 0; k < 4; k++) sum += value[lines[l][k]], full &= value[lines[l][k]] > 0;
        if (full && sum != 26) return 0;
    }
    return 1;
}

void fill(int step) {
    if (!fits()) return;
    if (step == 12) {
        for (int i = 0; i < 12; i++) grid[place[i] / 10][place[i] % 10] = 'A' + value[i] - 1;
        for (int r = 0; r < 5; r++) printf("%s\n", grid[r]);
        exit(0);
    }
    int cell = step;
    if (value[cell]) return fill(step + 1);
    for (int v = 1; v <= 12; v++) {
        if (used[v]) continue;
        used[v] = 1, value[cell] = v;
        fill(step + 1);
        used[v] = 0, value[cell] = 0;
    }
}

int main(void) {
    for (int r = 0; r < 5; r++) scanf("%9s", grid[r]);
    for (int i = 0; i < 12; i++) {
        char letter = grid[place[i] / 10][place[i] % 10];
        if (letter != 'x') value[i] = letter - 'A' + 1, used[value[i]] = 1;
    }
    fill(0);
    return 0;
}
