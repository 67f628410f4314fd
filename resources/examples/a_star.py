"""A*: finds a cheapest route, and leans towards the goal while it looks."""
import heapq


def solve(maze):
    heap = [(0, maze.start)]
    cost = {maze.start: 0}
    came_from = {}
    done = set()
    while heap:
        _, cell = heapq.heappop(heap)
        if maze.is_goal(cell):
            route = [cell]
            while route[-1] != maze.start:
                route.append(came_from[route[-1]])
            return route[::-1]
        if cell in done:
            continue
        done.add(cell)
        for near in maze.neighbours(cell):
            new = cost[cell] + maze.cost(cell, near)
            if near not in cost or new < cost[near]:
                cost[near] = new
                came_from[near] = cell
                heapq.heappush(heap, (new + maze.estimate(near), near))
    return None
