#!/usr/bin/env python3
"""Times the editor from its start until its window is fully painted, with a clean profile, under Xvfb."""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

PATIENCE = 2.0  # Seconds. The last change of the screen within them counts.


def seconds_until_painted(program: Path, display: str, screen: Path) -> float:
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "DISPLAY": display, "HOME": home, "XDG_RUNTIME_DIR": home}
        shown = screen.read_bytes()
        started = changed = time.monotonic()
        with subprocess.Popen([program], env=environment) as editor:
            while time.monotonic() - started < PATIENCE:
                time.sleep(0.005)
                if (now := screen.read_bytes()) != shown:
                    shown, changed = now, time.monotonic()
            editor.kill()
        time.sleep(0.2)
        return changed - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=Path(__file__).parents[2] / "build/bin/gridwright")
    program = parser.parse_args().program
    with tempfile.TemporaryDirectory() as folder:
        call = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24", "-fbdir", folder]
        with subprocess.Popen(call, stdout=subprocess.PIPE, text=True) as server:
            assert server.stdout
            display = ":" + server.stdout.readline().strip()
            times = [seconds_until_painted(program, display, Path(folder, "Xvfb_screen0")) for _ in range(10)]
            server.terminate()
    print(f"Median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")


if __name__ == "__main__":
    main()
