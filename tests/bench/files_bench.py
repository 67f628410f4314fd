#!/usr/bin/env python3
"""Prints how long collections of many small levels take to load, which should grow in step with their size."""

import argparse
import tempfile
from pathlib import Path

from timing import print_header, print_row, run

LEVEL = """\
##########
#   #    #
# $ # $  #
#  .#  . #
## ### ###
#   @    #
# $ ## $ #
#  .##.  #
#   ##   #
##########
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", type=Path, default=Path("build/bin/gridwright-cli"))
    cli = str(parser.parse_args().cli.resolve())
    print_header(["Levels of 10 x 10", "Format", "File", "CPU time", "Memory"])
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for count in (10_000, 100_000, 500_000):
            with (folder / "many.sok").open("w") as text:
                text.writelines(f"; {number}\n{LEVEL}\n" for number in range(count))
            run([cli, "convert", "many.sok", "many.slc"], folder)
            for file in (folder / "many.sok", folder / "many.slc"):
                loads = [run([cli, "info", file.name, "--levels", str(count)], folder) for _ in range(3)]
                best = min(loads, key=lambda load: load.seconds)
                if not best.output.startswith(f"Level {count}"):
                    raise SystemExit(best.output)
                size = f"{file.stat().st_size >> 20} MB"
                print_row([f"{count:,}", file.suffix, size, f"{best.seconds:.2f} s", f"{best.megabytes} MB"])


if __name__ == "__main__":
    main()
