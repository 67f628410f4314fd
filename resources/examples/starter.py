# Your own maze solver. Change it and save, and Gridwright runs it again.
#
# A cell is a tuple, such as (3, 4). The maze offers:
#   maze.start              the cell to begin at
#   maze.goals              the cells to reach, any one of them
#   maze.is_goal(cell)      True for a goal
#   maze.neighbours(cell)   the cells one step away
#   maze.cost(cell, near)   what the step to a neighbour costs
#   maze.estimate(cell)     at most the cost from there to a goal
#
# Return the cells from the start to a goal, or None if there is no route.
# What you print appears below the board.
#
# To make mazes instead, define generate(grid). All walls stand at first, and it offers
# grid.cells, grid.neighbours(cell), grid.carve(cell, near) and grid.random.


def solve(maze):
    todo = [maze.start]
    came_from = {maze.start: None}
    while todo:
        cell = todo.pop(0)  # Try pop()
        if maze.is_goal(cell):
            return route_to(cell, came_from)
        for near in maze.neighbours(cell):
            if near not in came_from:
                came_from[near] = cell
                todo.append(near)
    return None


def route_to(cell, came_from):
    route = []
    while cell is not None:
        route.append(cell)
        cell = came_from[cell]
    return route[::-1]
