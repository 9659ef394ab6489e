# Wrong: its look back has no lower bound, so a negative index wraps round.
board = [input().split() for _ in range(19)]
for r, c in ((r, c) for r in range(19) for c in range(19) if board[r][c] != "0"):
    for dr, dc in (0, 1), (1, 1), (1, 0), (-1, 1):
        n = 0
        if r - dr < 19 and board[r - dr][c - dc] == board[r][c]:
            continue
        while 0 <= r + n * dr < 19 and c + n * dc < 19 and board[r + n * dr][c + n * dc] == board[r][c]:
            n += 1
        if n == 5:
            print(board[r][c])
            print(r + 1, c + 1)
            exit()
print(0)
