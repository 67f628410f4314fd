#!/usr/bin/env python3
"""Prints how long it takes to generate and print puzzle books of 100 mazes, one to a page, with their answers."""

import argparse
import tempfile
from pathlib import Path

from timing import print_header, print_row, run

RECIPES: dict[str, list[str]] = {
    "Five shapes, squares and hexagons, 60 to 500": [],
    "The same on all five grids": ["--grids", "square,hex,triangle,polar,weave"],
    "Rectangles, 1,000 to 2,000": ["--shapes", "rectangle", "--difficulty", "1000-2000"],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", type=Path, default=Path("build/bin/gridwright-cli"))
    cli = str(parser.parse_args().cli.resolve())
    print_header(["100 mazes", "CPU time", "Memory", "PDF"])
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for title, options in RECIPES.items():
            made = run([cli, "book", "--count", "100", "--seed", "1", "-o", "book.pdf", *options], folder)
            if "120 pages" not in made.output:
                raise SystemExit(made.output)
            size = (folder / "book.pdf").stat().st_size / 1e6
            print_row([title, f"{made.seconds:.1f} s", f"{made.megabytes} MB", f"{size:.1f} MB"])


if __name__ == "__main__":
    main()
