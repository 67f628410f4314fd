"""What the benchmarks share: running a program, and printing a table."""

import math
import os
import resource
import subprocess
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Run:
    seconds: float  # Of CPU time.
    megabytes: int
    output: str


def run(command: list[str], folder: Path, seconds: float = 3600) -> Run:
    """Runs a command in a folder, and stops it after so much CPU time."""

    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (math.ceil(seconds), math.ceil(seconds)))

    with tempfile.TemporaryFile("w+", errors="replace") as output:
        process = subprocess.Popen(
            command, cwd=folder, stdin=subprocess.DEVNULL, stdout=output, stderr=output, preexec_fn=limit
        )
        _, process.returncode, usage = os.wait4(process.pid, 0)
        output.seek(0)
        return Run(usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024, output.read())


def print_row(cells: Iterable[str]) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_header(cells: list[str]) -> None:
    print_row(cells)
    print_row("---" for _ in cells)
