// Tries every order of the unused letters.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::string grid, row, unused;
    while (std::cin >> row) grid += row + "\n";
    for (char letter = 'A'; letter <= 'L'; letter++)
        if (grid.find(letter) == std::string::npos) unused += letter;
    std::vector<size_t> gaps;
    for (size_t at = 0; at < grid.size(); at++)
        if (grid[at] == 'x') gaps.push_back(at);
    auto right = [&](int a, int b, int c, int d) { return grid[a] + grid[b] + grid[c] + grid[d] == 26 + 4 * 64; };
    do {
        for (size_t i = 0; i < gaps.size(); i++) grid[gaps[i]] = unused[i];
    } while (!(right(4, 13, 22, 31) && right(4, 15, 26, 37) && right(11, 13, 15, 17) && right(31, 33, 35, 37) &&
               right(11, 22, 33, 44)) &&
             std::next_permutation(unused.begin(), unused.end()));
    std::cout << grid;
}
