"""A micromouse for the mms protocol. It assumes no walls until it sees them, and heads for the centre."""
import sys
from collections import deque

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # North, east, south and west.


def ask(command):
    print(command, flush=True)
    return sys.stdin.readline().strip()


def distances(width, height, walls):
    """Moves to the centre from each cell, by the walls that are known."""
    far = {(x, y): 0 for x in ((width - 1) // 2, width // 2) for y in ((height - 1) // 2, height // 2)}
    queue = deque(far)
    while queue:
        x, y = cell = queue.popleft()
        for near in [(x + dx, y + dy) for dx, dy in STEPS]:
            is_inside = 0 <= near[0] < width and 0 <= near[1] < height
            if is_inside and near not in far and frozenset((cell, near)) not in walls:
                far[near] = far[cell] + 1
                queue.append(near)
    return far


def main():
    width, height = int(ask("mazeWidth")), int(ask("mazeHeight"))
    cell, heading, walls, shown = (0, 0), 0, set(), {}
    while True:
        if ask("wasReset") == "true":
            ask("ackReset")
            cell, heading = (0, 0), 0
        around = [(cell[0] + dx, cell[1] + dy) for dx, dy in STEPS]
        for turn, sensor in enumerate(["wallFront", "wallRight", "wallBack", "wallLeft"]):
            if ask(sensor) == "true":
                walls.add(frozenset((cell, around[(heading + turn) % 4])))
        far = distances(width, height, walls)
        for (x, y), moves in far.items() - shown.items():
            print("setText", x, y, moves)
        shown = far
        if far.get(cell, 0) == 0:
            print("At the centre." if cell in far else "The centre is walled off.", file=sys.stderr)
            return
        best = next(side for side in (heading, 0, 1, 2, 3)
                    if far.get(around[side]) == far[cell] - 1 and frozenset((cell, around[side])) not in walls)
        for command in [[], ["turnRight"], ["turnRight"] * 2, ["turnLeft"]][(best - heading) % 4]:
            ask(command)
        ask("moveForward")
        cell, heading = around[best], best


main()
