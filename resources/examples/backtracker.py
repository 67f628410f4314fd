"""The recursive backtracker: walks at random, and backs up at each dead end."""


def generate(grid):
    stack = [grid.random.choice(grid.cells)]
    seen = set(stack)
    while stack:
        cell = stack[-1]
        new = [near for near in grid.neighbours(cell) if near not in seen]
        if new:
            near = grid.random.choice(new)
            grid.carve(cell, near)
            seen.add(near)
            stack.append(near)
        else:
            stack.pop()
