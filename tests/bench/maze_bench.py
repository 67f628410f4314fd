#!/usr/bin/env python3
"""Times generators beside Daedalus and pathfinders beside Warthog, and checks every published route cost."""

import argparse
import json
import statistics
import sys
import tempfile
from pathlib import Path

from timing import Run, print_header, print_row, run

DAEDALUS_NAMES = {
    "backtracker": "Recursive",
    "prim-cells": "Prim",
    "kruskal": "Kruskal",
    "wilson": "Wilson",
    "eller": "Eller",
}
CHEAPEST = ["dijkstra", "astar", "bidirectional", "jps"]


def best_of(commands: list[list[str]], rounds: int) -> list[Run]:
    """The commands take turns, so that a busy spell hits them alike."""
    with tempfile.TemporaryDirectory() as folder:
        runs = [run(command, Path(folder)) for command in commands * rounds]
    return [min(runs[index::len(commands)], key=lambda each: each.seconds) for index in range(len(commands))]


def compare_generators(cli: str, daedalus: Path | None, side: int, rounds: int) -> None:
    print_header(["Generator", "Gridwright", "Memory"] + (["Daedalus", "Ratio"] if daedalus else []))
    ratios = []
    for ours, theirs in DAEDALUS_NAMES.items():
        options = f"--algorithm {ours} --size {side}x{side} --seed 1 -o m.maze"
        commands = [[cli, "generate", "maze", *options.split()]]
        if daedalus:
            script = f"fRndOld 0 nRandomSeed 1 Size {2 * side + 1} {2 * side + 1} 0 0 {theirs} SaveBitmap 'm.bmp'"
            commands.append([str(daedalus.resolve()), script])
        mine, *peers = best_of(commands, rounds)
        row = [f"`{ours}`", f"{mine.seconds:.2f} s", f"{mine.megabytes} MB"]
        for peer in peers:
            ratios.append(mine.seconds / peer.seconds)
            row += [f"{peer.seconds:.2f} s", f"{ratios[-1]:.2f}"]
        print_row(row)
    if ratios:
        print(f"\nGeometric mean of the ratios: {statistics.geometric_mean(ratios):.2f}\n")


def solving(cli: str, grid: Path, pathfinder: str) -> list[str]:
    return [cli, "solve", str(grid), "--scenarios", f"{grid}.scen", "--algorithm", pathfinder, "--json"]


def check_routes(cli: str, maps: list[Path]) -> int:
    """Returns how many costs were wrong."""
    print_header(["Map", "Queries", *(f"`{name}`" for name in CHEAPEST), "Wrong"])
    total = 0
    for grid in maps:
        runs = best_of([solving(cli, grid, name) for name in CHEAPEST], 1)
        lines = Path(f"{grid}.scen").read_text().strip().splitlines()[1:]
        wrong = 0
        for each in runs:
            for line, answer in zip(lines, each.output.splitlines(), strict=True):
                cost = json.loads(answer)["cost"]
                wrong += cost is None or abs(cost - float(line.split()[-1])) > 0.01
        print_row([grid.stem, str(len(lines)), *(f"{each.seconds:.2f} s" for each in runs), str(wrong)])
        total += wrong
    return total


def compare_searches(cli: str, warthog: Path, pathfinder: str, maps: list[Path], rounds: int) -> None:
    print_header(["Map", f"Our `{pathfinder}`", "Warthog's", "Ratio"])
    for grid in maps:
        theirs = [str(warthog.resolve()), "--alg", pathfinder, "--scen", f"{grid}.scen", "--map", str(grid)]
        mine, peer = best_of([solving(cli, grid, pathfinder), theirs], rounds)
        print_row([grid.stem, f"{mine.seconds:.2f} s", f"{peer.seconds:.2f} s", f"{mine.seconds / peer.seconds:.2f}"])
    print()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", type=Path, nargs="*", help="Moving AI maps, each with its .scen file beside it")
    parser.add_argument("--cli", type=Path, default=Path("build/bin/gridwright-cli"))
    parser.add_argument("--daedalus", type=Path, help="Daedalus's program")
    parser.add_argument("--warthog", type=Path, help="the warthog-jps program")
    parser.add_argument("--warthog-core", type=Path, help="the warthog program, which has A*")
    parser.add_argument("--side", type=int, default=4000, help="of the generated mazes, in cells")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    cli, maps = str(arguments.cli.resolve()), [path.resolve() for path in arguments.maps]

    compare_generators(cli, arguments.daedalus, arguments.side, arguments.rounds)
    if arguments.warthog:
        compare_searches(cli, arguments.warthog, "jps", maps, arguments.rounds)
    if arguments.warthog_core:
        compare_searches(cli, arguments.warthog_core, "astar", maps, arguments.rounds)
    if maps and check_routes(cli, maps) > 0:
        sys.exit("Some costs differ from the published ones.")


if __name__ == "__main__":
    main()
