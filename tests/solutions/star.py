# A generator of answers, of which it takes the first.
grid = list(open(0).read())
cells = [at for at, symbol in enumerate(grid) if symbol not in ".\n"]
lines = [(4, 13, 22, 31), (4, 15, 26, 37), (11, 13, 15, 17), (31, 33, 35, 37), (11, 22, 33, 44)]


def answers(gaps):
    if not gaps:
        yield "".join(grid)
        return
    for letter in sorted(set("ABCDEFGHIJKL") - set(grid)):
        grid[gaps[0]] = letter
        mine = (line for line in lines if gaps[0] in line and all(grid[at] != "x" for at in line))
        if all(sum(ord(grid[at]) - 64 for at in line) == 26 for line in mine):
            yield from answers(gaps[1:])
    grid[gaps[0]] = "x"


print(next(answers([at for at in cells if grid[at] == "x"])))
