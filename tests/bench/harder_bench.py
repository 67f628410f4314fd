#!/usr/bin/env python3
"""Prints what ten rounds of the top suggestion do to a level."""

import argparse
import json
import statistics
import tempfile
from pathlib import Path
from typing import Any

from timing import print_header, print_row, run


def analyse(cli: str, folder: Path, file: Path, level: int) -> Any:
    done = run([cli, "analyse", str(file), "--levels", str(level), "--edits", "--json"], folder)
    return json.loads(done.output.splitlines()[-1])


def hardened(cli: str, folder: Path, file: Path, level: int) -> tuple[int, int]:
    report = analyse(cli, folder, file, level)
    first = twists = report["twists"]
    for _ in range(10):
        top = report["edits"][0]
        if top["verdict"] != "solved" or top["least_twists"] <= twists:
            break
        (folder / "next.sok").write_text("\n".join(top["board"]) + "\n")
        report = analyse(cli, folder, folder / "next.sok", 1)
        assert report["verdict"] == "solved"
        twists = report["least_twists"]
    return first, twists


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", type=Path, help="Microban")
    parser.add_argument("--cli", type=Path, default=Path("build/bin/gridwright-cli"))
    arguments = parser.parse_args()
    cli, levels = str(arguments.cli.resolve()), arguments.levels.resolve()
    ratios = []
    print_header(["Level", "Twists", "After ten rounds"])
    with tempfile.TemporaryDirectory() as folder:
        for level in range(1, 21):
            first, last = hardened(cli, Path(folder), levels, level)
            ratios.append(last / first)
            print_row(map(str, [level, first, last]))
    print(f"Median ratio: {statistics.median(ratios):.2f}")


if __name__ == "__main__":
    main()
