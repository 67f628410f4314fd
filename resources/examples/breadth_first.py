"""Breadth-first search: finds a route with the fewest moves."""
from collections import deque


def solve(maze):
    queue = deque([maze.start])
    came_from = {maze.start: None}
    while queue:
        cell = queue.popleft()
        if maze.is_goal(cell):
            route = []
            while cell is not None:
                route.append(cell)
                cell = came_from[cell]
            return route[::-1]
        for near in maze.neighbours(cell):
            if near not in came_from:
                came_from[near] = cell
                queue.append(near)
    return None
