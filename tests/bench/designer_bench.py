#!/usr/bin/env python3
"""Prints how hard the generated levels are, and how much the optimiser saves on a solved collection."""

import argparse
import json
import statistics
import tempfile
from pathlib import Path

from timing import print_header, print_row, run


def column(output: str, field: str) -> list[int]:
    return [json.loads(line)[field] for line in output.splitlines()]


def report_generator(cli: str, folder: Path, seeds: list[int]) -> None:
    print_header(["Seed", "CPU time for 20 hard levels", "Proved fewest pushes: least", "Median", "Most"])
    for seed in seeds:
        recipe = ["--size", "10x10", "--boxes", "4", "--difficulty", "hard", "--count", "20", "--seed", str(seed)]
        made = run([cli, "generate", "sokoban", *recipe, "-o", "made.sok"], folder)
        pushes = column(run([cli, "solve", "made.sok", "--optimal", "pushes", "--json"], folder).output, "pushes")
        figures = [min(pushes), statistics.median(pushes), max(pushes)]
        print_row([str(seed), f"{made.seconds:.1f} s", *map(str, figures)])


def report_optimiser(cli: str, folder: Path, solved: Path, seconds: float) -> None:
    output = run([cli, "optimize", str(solved.resolve()), "--time-limit", str(seconds), "--json"], folder).output
    before, after = column(output, "stored_pushes"), column(output, "pushes")
    print_header(["Collection", "Levels", "Pushes before", f"After {seconds:g} s a level"])
    print_row([solved.stem, str(len(after)), str(sum(before)), str(sum(after))])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("solved", type=Path, help="a collection with a solution for every level")
    parser.add_argument("--cli", type=Path, default=Path("build/bin/gridwright-cli"))
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 101])
    parser.add_argument("--time-limit", type=float, default=5, help="the optimiser's seconds for each level")
    arguments = parser.parse_args()
    cli = str(arguments.cli.resolve())
    with tempfile.TemporaryDirectory() as folder:
        report_generator(cli, Path(folder), arguments.seeds)
        report_optimiser(cli, Path(folder), arguments.solved, arguments.time_limit)


if __name__ == "__main__":
    main()
