"""Runs a user's solve(maze) or generate(grid) as a client of the line protocol in docs/protocols.md.

It starts for every run, so it imports little.
"""

from __future__ import annotations

import gc
import os
import sys
from itertools import accumulate, repeat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from types import TracebackType
    from typing import Any, Tuple

    from gridwright_tracer import Tracer

    Cell = Tuple[int, ...]

MODULE_NAME = "algorithm"
UNWATCHED_BATCH = 4096  # So many expansions go on one line.
MOST_SANDBOXED_PROCESSES = 64


class Connection:
    """Takes standard input and output for the protocol. What the user's code writes there goes to the log."""

    def __init__(self) -> None:
        self.replies = os.fdopen(os.dup(0), "rb")
        self.requests = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace", newline="\n")
        self.write = self.requests.write
        self.flush = self.requests.flush
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)

    def ask(self, question: str) -> bytes:
        self.write(question + "\n")
        self.flush()
        return self.replies.readline().rstrip()


class Graph:
    """A copy of the cells and their neighbours, since a question for each cell would be slow."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        floors, *row_lengths = map(int, connection.ask("graph").split())
        self.cells: list[Cell] = []
        for floor in range(floors):
            for y, length in enumerate(row_lengths):
                self.cells += zip(range(length), repeat(y), *([repeat(floor)] if floors > 1 else []))
        self.numbers = dict(zip(self.cells, range(len(self.cells))))
        digits = bytes.maketrans(b"0123456789abcdef", bytes(range(16)))
        # The neighbours of cell n are ends[firsts[n]:firsts[n + 1]].
        self.firsts = list(accumulate(connection.replies.readline().rstrip().translate(digits), initial=0))
        self.ends = list(map(self.cells.__getitem__, map(int, connection.replies.readline().split())))

    def number_of(self, cell: Cell) -> int:
        try:
            return self.numbers[cell]
        except (KeyError, TypeError):
            raise not_a_cell(cell) from None

    def neighbours(self, cell: Cell) -> list[Cell]:
        number = self.number_of(cell)
        return self.ends[self.firsts[number]:self.firsts[number + 1]]

    def edge_between(self, cell: Cell, neighbour: Cell) -> int:
        number = self.number_of(cell)
        try:
            return self.ends.index(neighbour, self.firsts[number], self.firsts[number + 1])
        except ValueError:
            raise ValueError(f"{neighbour!r} is not a neighbour of {cell!r}") from None

    def ask_cells(self, question: str) -> list[Cell]:
        return [tuple(map(int, name.split(b","))) for name in self.connection.ask(question).split()]

    def ask_numbers(self, question: str) -> list[float]:
        words = self.connection.ask(question).split()
        values = {word: int(word) if word.isdigit() else float(word) for word in set(words)}
        return list(map(values.__getitem__, words))


def not_a_cell(value: object) -> Exception:
    return ValueError(f"{value!r:.60} is not a cell of this maze. A cell is a tuple, such as (3, 4).")


class Maze:
    """What solve() is given."""

    def __init__(self, graph: Graph, batch: int) -> None:
        self._graph = graph
        self._costs: list[float] = []
        self._estimates: list[float] = []
        self._expanded: list[int] = []
        self.neighbours = self.neighbors = self._make_neighbours(batch)
        self.goals = graph.ask_cells("goals")
        self.is_goal = frozenset(self.goals).__contains__
        self.start = graph.ask_cells("start")[0]

    @property
    def cells(self) -> list[Cell]:
        return self._graph.ask_cells("cells")

    def cost(self, cell: Cell, neighbour: Cell) -> float:
        edge = self._graph.edge_between(cell, neighbour)
        self._costs = self._costs or self._graph.ask_numbers("costs")
        return self._costs[edge]

    def estimate(self, cell: Cell) -> float:
        self._estimates = self._estimates or self._graph.ask_numbers("estimates")
        return self._estimates[self._graph.number_of(cell)]

    def _report_expansions(self) -> None:
        self._graph.connection.write(f"expand {' '.join(map(str, self._expanded))}\n")
        self._expanded.clear()

    def _make_neighbours(self, batch: int) -> Callable[[Cell], list[Cell]]:
        """A closure, because a search spends most of its time here and attributes are slow."""
        numbers, firsts, ends, expanded = self._graph.numbers, self._graph.firsts, self._graph.ends, self._expanded

        def neighbours(cell: Cell) -> list[Cell]:
            try:
                number = numbers[cell]
            except (KeyError, TypeError):
                raise not_a_cell(cell) from None
            expanded.append(number)
            if len(expanded) >= batch:
                self._report_expansions()
            return ends[firsts[number]:firsts[number + 1]]

        return neighbours


class Grid:
    """What generate() is given."""

    def __init__(self, graph: Graph) -> None:
        import random

        self._graph = graph
        self.cells = graph.ask_cells("cells")
        self.neighbours = self.neighbors = graph.neighbours
        seed = int(graph.connection.ask("seed"))
        self.random = random.Random(seed)
        random.seed(seed)  # Code that uses the module itself makes the same maze each time too.

    def carve(self, cell: Cell, neighbour: Cell) -> None:
        graph = self._graph
        graph.edge_between(cell, neighbour)
        graph.connection.write(f"carve {graph.numbers[cell]} {graph.numbers[neighbour]}\n")


def answer_for(route: Iterable[Any] | None, graph: Graph) -> str:
    if route is not None and (isinstance(route, (set, dict, str)) or not hasattr(route, "__iter__")):
        raise TypeError(f"solve() must return a list of cells or None, and it returned a {type(route).__name__}")
    numbers = []
    for item in () if route is None else route:
        try:
            numbers.append(graph.numbers[tuple(item)])
        except (KeyError, TypeError):
            raise ValueError(f"solve() returned a route with {item!r:.60} in it, which is not a cell") from None
    return f"route {' '.join(map(str, numbers))}" if numbers else "no-route"


def failure_of(error: BaseException, path: str) -> str:
    """Blames the innermost line of the user's file."""
    line = 0
    trace: TracebackType | None = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == path:
            line = trace.tb_lineno
        trace = trace.tb_next
    if isinstance(error, MemoryError):
        return f"out-of-memory {line}"
    text = str(error)
    if isinstance(error, SyntaxError) and error.filename == path:
        line, text = error.lineno or 0, error.msg
    return f"fail {line} {type(error).__name__}" + (f": {' '.join(text[:400].split())}" if text else "")


def load(path: str, source: bytes, task: str) -> Callable[[Any], Any]:
    if source.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise SyntaxError("Python cannot read a file that is saved as UTF-16. Save it as UTF-8.")
    module = sys.modules[MODULE_NAME] = type(sys)(MODULE_NAME)
    module.__file__ = path
    sys.argv[:] = [path]
    sys.path[0] = os.path.dirname(path)
    exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    function: Callable[[Any], Any] | None = vars(module).get(task)
    if not callable(function):
        raise NameError(f"the file has no function {'solve(maze)' if task == 'solve' else 'generate(grid)'}")
    return function


def run(path: str, connection: Connection) -> str:
    """Returns the last line of the conversation."""
    task = connection.ask("task").decode()
    is_watched = connection.ask("watched") == b"true"
    gc.disable()  # The graph is many small objects, and holds no garbage.
    graph = Graph(connection)
    gc.freeze()
    gc.enable()
    sys.setrecursionlimit(1000 + 2 * len(graph.cells))  # A recursive walk may go through every cell.
    with open(path, "rb") as file:
        source = file.read()

    tracer: Tracer | None = None
    if is_watched:
        import gridwright_tracer

        tracer = gridwright_tracer.Tracer(path, source, graph, (Maze, Grid))
    if task == "generate":
        import random  # noqa: F401 (Ahead of the user's folder, which may have a random.py of its own.)
    function = load(path, source, task)
    argument = Maze(graph, 1 if tracer else UNWATCHED_BATCH) if task == "solve" else Grid(graph)
    try:
        result = tracer.call(function, argument) if tracer else function(argument)
        return answer_for(result, graph) if task == "solve" else "done"
    finally:
        if isinstance(argument, Maze):
            argument._report_expansions()


def main() -> None:
    path = sys.argv[1]
    if "GRIDWRIGHT_SANDBOX" in os.environ:
        import resource

        resource.setrlimit(resource.RLIMIT_NPROC, (MOST_SANDBOXED_PROCESSES, MOST_SANDBOXED_PROCESSES))
    connection = Connection()
    sys.stdout = sys.stderr  # It is flushed at each line, so a run that is killed loses no output.
    reserve = bytes(8 << 20)  # Given up to report that the memory has run out.
    try:
        last_line = run(path, connection)
    except BaseException as error:
        del reserve
        last_line = failure_of(error, path)
    sys.stdout.flush()
    connection.write(last_line + "\n")
    connection.flush()
    os._exit(0)  # Freeing each object would take a while.


if __name__ == "__main__":
    main()
