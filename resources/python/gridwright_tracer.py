"""Follows the user's file line by line, and reports each line with what it printed and changed."""

from __future__ import annotations

import ast
import io
import sys
import time
from collections import defaultdict
from importlib.util import decode_source

from gridwright_variables import Variables

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType
    from typing import Any

    from gridwright_runner import Connection, Graph

MOST_SECONDS = 10  # After these, the rest of the run goes at full speed.
MOST_STEPS = 900_000


class Output(io.TextIOBase):
    """Sends what is printed through the protocol, which keeps it in order with the steps."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    def write(self, text: str) -> int:
        *lines, rest = text.split("\n")
        for line in lines:
            self.connection.write(f"print {line}\n")
        if rest:
            self.connection.write(f"write {rest}\n")
        self.connection.flush()
        return len(text)


def name_of(node: ast.AST) -> str:
    """Of a variable or an attribute. Empty for anything else."""
    return getattr(node, "id", "") or getattr(node, "attr", "")


def names_by_line(tree: ast.AST) -> defaultdict[int, set[str]]:
    """The names in the statement on each line. Only those can have been changed in place by it."""
    names: defaultdict[int, set[str]] = defaultdict(set)
    for node in ast.walk(tree):
        parts: list[ast.stmt | ast.expr] = []
        if isinstance(node, (ast.If, ast.While, ast.For)):
            parts = [child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]
        elif isinstance(node, ast.stmt) and not hasattr(node, "body"):
            parts = [node]
        for part in parts:
            found = set(map(name_of, ast.walk(part)))
            for line in range(part.lineno, (part.end_lineno or part.lineno) + 1):
                names[line] |= found
    return names


def heap_names(tree: ast.AST) -> set[str]:
    """A heap is a plain list, and shows only in how it is used."""
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args)
    return {name_of(call.args[0]) for call in calls if name_of(call.func).startswith("heap")}


class Tracer:
    """Python announces a line before it runs. A step is reported once it has run, with its effects."""

    def __init__(self, path: str, source: bytes, graph: Graph, hidden_types: tuple[type, ...]) -> None:
        self.path = path
        self.connection = graph.connection
        try:
            text = decode_source(source)
        except (SyntaxError, UnicodeError):  # Loading the file will name the cause.
            text = ""
        for line in text.rstrip("\n").split("\n"):
            self.connection.write(f"source {line.expandtabs(4)}\n")
        self.connection.flush()
        try:
            tree = ast.parse(text)
        except (SyntaxError, ValueError):
            tree = ast.parse("")
        self.names = names_by_line(tree)
        self.variables = Variables(graph, heap_names(tree), hidden_types)
        self.line = 0  # The one that is running.
        self.depth = 0
        self.steps = 0
        self.deadline = 0.0
        self.is_following = True
        output: Any = Output(self.connection)
        sys.stdout = sys.stderr = output

    def call(self, function: Callable[[Any], Any], argument: Any) -> Any:
        self.variables.follow_globals(getattr(function, "__globals__", {}))
        self.deadline = time.monotonic() + MOST_SECONDS
        sys.settrace(self.on_call)
        try:
            return function(argument)
        finally:
            sys.settrace(None)

    def on_call(self, frame: FrameType, _event: str, _argument: Any) -> Any:
        # Comprehensions and lambdas belong to the line that holds them.
        if frame.f_code.co_filename != self.path or frame.f_code.co_name.startswith("<"):
            return None
        self.depth += 1
        return self.on_event

    def on_event(self, frame: FrameType, event: str, _argument: Any) -> Any:
        had_line = self.line != 0
        if had_line and self.is_following:
            self.report_line(frame)
        self.line = frame.f_lineno if event == "line" else 0
        if event == "return":
            self.depth -= 1
            caller = frame.f_back
            # The rest of the calling line runs next, unless an exception is on its way up.
            if had_line and caller and caller.f_trace:
                self.line = caller.f_lineno
        return self.on_event if self.is_following else None

    def report_line(self, frame: FrameType) -> None:
        self.variables.report(frame.f_locals, self.depth, self.names[self.line])
        self.connection.write(f"step {self.line}\n")
        self.steps += 1
        if self.steps == MOST_STEPS or time.monotonic() > self.deadline:
            self.is_following = False
            sys.settrace(None)
            self.connection.write("unwatch\n")
        self.connection.flush()  # A crash or a hang in the next line must not lose this one.
