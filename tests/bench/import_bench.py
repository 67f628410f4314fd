#!/usr/bin/env python3
"""Prints how long photographs take to read, which should grow no faster than their pixels. Needs ImageMagick."""

import argparse
import random
import tempfile
from pathlib import Path

from timing import print_header, print_row, run

SUBJECTS: dict[str, list[str]] = {
    "a maze": [],
    "a maze with loops": ["--braid", "0.5"],
    "a maze on a bent sheet": [],
    "a round maze": ["--grid", "polar"],
    "a maze under clutter": ["--braid", "0.1"],
}


def add_clutter(folder: Path, source: str) -> None:
    """Blots and scribbles over and round the maze, so that every reading is tried and none holds."""
    chance = random.Random(1)
    shapes = []
    for _ in range(300):
        x, y = chance.randrange(3600), chance.randrange(2700)
        far = f"{x + chance.randrange(-250, 250)},{y + chance.randrange(-250, 250)}"
        colour = f"#{chance.randrange(1 << 24):06x}"
        shapes.append(f"stroke '{colour}' fill '{colour}' {chance.choice(['line', 'line', 'rectangle'])} {x},{y} {far}")
    canvas = ["-gravity", "center", "-extent", "3600x2700", "+gravity", "-strokewidth", "9"]
    run(["convert", source, *canvas, "-draw", " ".join(shapes), source], folder)


def photograph(folder: Path, source: str, width: int) -> None:
    """Askew on a sheet that is unevenly lit, with the grain of a camera."""
    size = f"{width}x{width * 3 // 4}"
    placed = [source, "-resize", f"{width * 3 // 5}x", "-rotate", "2.5", "-gravity", "center", "-extent", size]
    light = ["(", "-size", size, "gradient:white-gray60", ")", "-compose", "multiply", "-composite"]
    run(["convert", *placed, *light, "-attenuate", "0.3", "+noise", "Gaussian", "-quality", "85", "photo.jpg"], folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", type=Path, default=Path("build/bin/gridwright-cli"))
    cli = str(parser.parse_args().cli.resolve())
    print_header(["Photograph of", "Pixels", "Read as", "CPU time", "Memory"])
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for subject, options in SUBJECTS.items():
            size = "21x21" if "polar" in options else "40x30"
            run([cli, "generate", "maze", "--size", size, "--seed", "1", "-o", "m.maze", *options], folder)
            run([cli, "convert", "m.maze", "m.png", "--cell-size", "60"], folder)
            if "clutter" in subject:
                add_clutter(folder, "m.png")
            if "bent" in subject:
                run(["convert", "m.png", "-wave", "45x3000", "m.png"], folder)
            for width in (2000, 4000, 8000) if subject == "a maze" else (4000,):
                photograph(folder, "m.png", width)
                best = min((run([cli, "info", "photo.jpg"], folder) for _ in range(3)), key=lambda read: read.seconds)
                reading = best.output.partition("It was read as ")[2].partition(",")[0] or "asked"
                pixels = f"{width:,} x {width * 3 // 4:,}"
                print_row([subject, pixels, reading, f"{best.seconds:.2f} s", f"{best.megabytes} MB"])


if __name__ == "__main__":
    main()
