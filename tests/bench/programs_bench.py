#!/usr/bin/env python3
"""Prints what a user's Python search costs beside plain Python, and how long an experiment takes."""

import argparse
import json
import marshal
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import print_header, print_row, run

EXAMPLE = Path(__file__).parents[2] / "resources/examples/breadth_first.py"

# A solver that stores the maze as a plain dict, and a script that runs the example's search on that alone.
DUMP = """import marshal
def solve(maze):
    marshal.dump((maze.start, maze.goals[0], {c: maze.neighbours(c) for c in maze.cells}), open("dict", "wb"))
"""
PLAIN = """
import marshal, time
start, goal, graph = marshal.loads(open("dict", "rb").read())
begun = time.perf_counter()
solve(start, goal, graph)
print(time.perf_counter() - begun)
"""


def compare_with_plain_python(cli: str, folder: Path, generator: str) -> None:
    run([cli, "generate", "maze", "--algorithm", generator, "--size", "200x200", "--seed", "1", "-o", "m.maze"], folder)
    run([cli, "solve", "m.maze", "--algorithm", "dump.py"], folder)
    assert len(marshal.loads((folder / "dict").read_bytes())[2]) == 200 * 200
    ours, plain = [], []
    for _ in range(15):
        ours.append(run([cli, "solve", "m.maze", "--algorithm", str(EXAMPLE), "--json"], folder))
        plain.append(run([sys.executable, "plain.py"], folder))
    whole = [min(each.seconds for each in runs) for runs in (ours, plain)]
    search = [min(json.loads(each.output)["seconds"] for each in ours), min(float(each.output) for each in plain)]
    for what, (first, second) in (("whole command, CPU time", whole), ("search alone", search)):
        print_row([f"{generator}, {what}", f"{1000 * first:.0f} ms", f"{1000 * second:.0f} ms", f"{first / second:.2f}"])


def time_experiment(cli: str) -> None:
    generators = ["backtracker", "prim", "kruskal", "wilson", "eller", "aldous-broder"]
    command = [cli, "compare", "--size", "40x30", "--seeds", "1-50", "--json"]
    command += [f"--generator={name}" for name in generators]
    command += [f"--algorithm={name}" for name in ("bfs", "dfs", "dijkstra", "astar")]
    begun = time.perf_counter()
    lines = subprocess.run(command, capture_output=True, check=True).stdout.count(b"\n")
    print(f"\n6 generators, 4 solvers and 50 seeds at 40x30: {lines} runs in {time.perf_counter() - begun:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", type=Path, default=Path("build/bin/gridwright-cli"))
    cli = str(parser.parse_args().cli.resolve())
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"  # One Python for both.
    search = EXAMPLE.read_text().replace("solve(maze)", "solve(start, goal, graph)").replace("maze.start", "start")
    search = search.replace("maze.is_goal(cell)", "cell == goal").replace("maze.neighbours(cell)", "graph[cell]")
    print_header(["Breadth-first search on 200x200", "In Gridwright", "Python alone", "Ratio"])
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "dump.py").write_text(DUMP)
        (folder / "plain.py").write_text(search + PLAIN)
        for generator in ("prim", "backtracker"):
            compare_with_plain_python(cli, folder, generator)
    time_experiment(cli)


if __name__ == "__main__":
    main()
