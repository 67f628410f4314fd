#!/usr/bin/env python3
"""Prints how many levels of each collection the checker solves, beside Festival and YASS if given.

Every program gets one process and one thread for each level, and is stopped after the same CPU time.
"""

import argparse
import json
import re
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from timing import print_header, print_row, run

Times = list[float | None]  # CPU seconds for each level, or None where it was not solved.
Solver = Callable[[Path], float | None]

TRIVIAL_LEVEL = "#####\n#@$.#\n#####\n"


def ours(cli: str, options: list[str], seconds: float) -> Solver:
    """The checker's own limit is in wall-clock time, so it is set out of reach."""

    def solve(level: Path) -> float | None:
        done = run([cli, "solve", level.name, "--json", "--time-limit", "1e6", *options], level.parent, seconds)
        return done.seconds if done.seconds <= seconds and '"verdict":"solved"' in done.output else None

    return solve


def peer(cli: str, program: Path, options: list[str], seconds: float) -> Solver:
    """A peer has solved a level if any file that it writes holds moves that replay."""

    def solve(level: Path) -> float | None:
        used = run([str(program.resolve()), level.name, *options], level.parent, seconds).seconds
        written = [path for path in level.parent.iterdir() if path != level]
        answer = level.read_text()
        for path in written:
            for moves in re.findall(r"(?:^[lurdLURD]+\n)+", path.read_text("latin-1"), re.MULTILINE):
                answer += f"\nSolution\n{moves}"
            path.unlink()
        info = subprocess.run([cli, "info", "-", "--json"], input=answer, capture_output=True, text=True)
        return used if used <= seconds and json.loads(info.stdout)["solutions"] > 0 else None

    return solve


def boards_of(cli: str, collection: Path) -> list[str]:
    text = subprocess.check_output([cli, "convert", str(collection), "-"], text=True)
    return re.findall(r"(?:^[ #@+$*.-]*[#*-][ #@+$*.-]*\n){3,}", text, re.MULTILINE)


def measure(solver: Solver, boards: list[str]) -> Times:
    times: Times = []
    for board in boards:
        with tempfile.TemporaryDirectory() as folder:
            level = Path(folder, "level.sok")
            level.write_text(board)
            times.append(solver(level))
    return times


def comparison(mine: Times, theirs: Times, start_up: float) -> str:
    both = [(a, b) for a, b in zip(mine, theirs, strict=True) if a is not None and b is not None]
    my_total = sum(a for a, _ in both)
    their_total = sum(max(0.0, b - start_up) for _, b in both)
    return f"{my_total:.1f} s / {their_total:.1f} s on {len(both)}"


def time_empty_rooms(cli: str) -> None:
    print_header(["Empty room, solved by one push", "CPU time", "Memory"])
    for side in (250, 500, 1000):
        rows = [f"#{row.ljust(side - 2)}#" for row in ["@$.", *[""] * (side - 3)]]
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "room.sok").write_text("\n".join(["#" * side, *rows, "#" * side, ""]))
            done = run([cli, "solve", "room.sok"], Path(folder))
        print_row([f"{side} x {side}", f"{done.seconds:.2f} s", f"{done.megabytes} MB"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("collections", type=Path, nargs="*", help="with none, it times empty rooms")
    parser.add_argument("--cli", type=Path, default=Path("build/bin/gridwright-cli"))
    parser.add_argument("--time-limit", type=float, default=10, help="CPU seconds for each level")
    parser.add_argument("--optimal", choices=["pushes", "moves"], help="for the checker alone")
    parser.add_argument("--threads", type=int, default=1, help="for the checker alone; each gets the time limit")
    parser.add_argument("--festival", type=Path, help="Festival's program")
    parser.add_argument("--yass", type=Path, help="YASS's program")
    arguments = parser.parse_args()
    cli, seconds = str(arguments.cli.resolve()), arguments.time_limit
    if not arguments.collections:
        time_empty_rooms(cli)
        return
    our_options = ["--threads", str(arguments.threads)]
    if arguments.optimal:
        our_options += ["--optimal", arguments.optimal]

    peers: dict[str, Solver] = {}
    if arguments.festival:
        options = ["-cores", "1", "-time", "600", "-out_file", "out.sok"]
        peers["Festival"] = peer(cli, arguments.festival, options, seconds)
    if arguments.yass:
        peers["YASS"] = peer(cli, arguments.yass, ["-maxtime", "600", "-memory", "1024", "-prompt", "no"], seconds)
    start_ups = {name: min(t or 0.0 for t in measure(solver, [TRIVIAL_LEVEL] * 5)) for name, solver in peers.items()}

    header = ["Collection", "Levels", "Gridwright", "CPU time"]
    for name, start_up in start_ups.items():
        header += [name, f"Ours / {name}'s less {start_up:.2f} s a level"]
    header.append("We leave")
    print_header(header)
    for collection in arguments.collections:
        boards = boards_of(cli, collection)
        mine = measure(ours(cli, our_options, seconds * arguments.threads), boards)
        solved = [time for time in mine if time is not None]
        row = [collection.stem, str(len(boards)), str(len(solved)), f"{sum(solved):.1f} s"]
        for name, solver in peers.items():
            theirs = measure(solver, boards)
            row += [str(len(theirs) - theirs.count(None)), comparison(mine, theirs, start_ups[name])]
        row.append(" ".join(str(number) for number, time in enumerate(mine, 1) if time is None))
        print_row(row)


if __name__ == "__main__":
    main()
