# Slides a window of seven along every line.
import sys

board = {(r, c): v for r in range(19) for c, v in enumerate(sys.stdin.readline().split()) if v != "0"}
for (r, c), stone in board.items():
    for dr, dc in (0, 1), (1, 1), (1, 0), (-1, 1):
        window = [board.get((r + n * dr, c + n * dc)) == stone for n in range(-1, 6)]
        if window == [False] + [True] * 5 + [False]:
            print(stone)
            print(r + 1, c + 1)
            exit()
print(0)
