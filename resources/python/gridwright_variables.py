"""Finds what a line has changed in the user's variables, and reports only that.

Comparing every collection after every line would take time in the square of the maze's size. So each has a copy,
which is brought up to date by a guess at the usual change. The guess is checked against the whole collection
each time while that is small, and a large one is checked the less often the larger it is.
"""

from __future__ import annotations

from collections import deque
from itertools import islice
from types import ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from gridwright_runner import Graph

ITEMS_CHECKED_A_LINE = 400
MOST_PARTS_SHOWN = 5
MOST_ATTRIBUTES = 20
MISSING = object()


def is_users_object(value: object) -> bool:
    return type(value).__module__ in ("algorithm", "queue") and hasattr(value, "__dict__")


def is_coordinates(value: object) -> bool:
    """Such a tuple is safe to look up. Another may hold a list, which cannot be hashed."""
    if not isinstance(value, tuple) or not 2 <= len(value) <= 3:
        return False
    return type(value[0]) is type(value[1]) is type(value[-1]) is int


def describe(value: Any, depth: int = 2) -> str:
    """Like repr(), but short, and it never runs the user's code."""
    kind = type(value)
    if kind is float:
        return f"{value:.6g}"
    if kind is int:
        return str(value) if value.bit_length() < 200 else "…"
    if kind is str:
        return repr(value[:60])
    if kind is bool or value is None:
        return str(value)
    if isinstance(value, tuple) and depth > 0:
        parts = [describe(part, depth - 1) for part in value[:MOST_PARTS_SHOWN]]
        return f"({', '.join(parts)}{', …' if len(value) > MOST_PARTS_SHOWN else ''})"
    if isinstance(value, (list, deque)) and value and depth > 0:
        return f"[{'…, ' if len(value) > 1 else ''}{describe(value[-1], 1)}]"
    if is_users_object(value) and depth > 1:
        fields = islice(vars(value).items(), MOST_PARTS_SHOWN)
        return f"{kind.__name__}({', '.join(f'{name}={describe(part, 1)}' for name, part in fields)})"
    return "[]" if kind is list and not value else f"<{kind.__name__}>"


class Watch:
    """One variable with a plain value. Subclasses follow collections."""

    kind = "value"

    def __init__(self, name: str, depth: int, graph: Graph) -> None:
        self.name = name
        self.last_name = name.rpartition(".")[2]
        self.depth = depth  # Of the call that it belongs to.
        self.numbers = graph.numbers
        self.write = graph.connection.write
        self.value: Any = MISSING
        self.credit = 0

    def is_cell(self, value: object) -> bool:
        return is_coordinates(value) and value in self.numbers

    def cell_in(self, item: Any) -> str:
        """The cell that an item is about: itself, the one in (cost, cell), or the last of a path."""
        parts: Iterable[Any] = ()
        if isinstance(item, tuple):
            parts = item[:MOST_PARTS_SHOWN]
        elif isinstance(item, list) and item:
            parts = (item[-1], *item[:MOST_PARTS_SHOWN])
        elif is_users_object(item):
            parts = islice(vars(item).values(), MOST_PARTS_SHOWN)
        for part in (item, *parts):
            last = part[-1] if isinstance(part, list) and part else part
            if self.is_cell(last):
                return str(self.numbers[last])
        return "-"

    def put(self, slot: int, item: Any) -> None:
        if self.is_cell(item):
            self.write(f"put {self.name} {slot} {self.numbers[item]}\n")
        else:
            self.write(f"put {self.name} {slot} {self.cell_in(item)} {describe(item)}\n")

    def drop(self, slot: int) -> None:
        self.write(f"drop {self.name} {slot}\n")

    def has_other_size(self) -> bool:
        return False

    def follow(self, value: Any, _variables: Iterable[Any]) -> None:
        if value is not self.value:
            self.value = value
            self.put(0, value)

    def differs(self, copy: Any, original: Any) -> bool:
        """Compares in full, if that is due."""
        if len(copy) != len(original):
            return True
        self.credit += ITEMS_CHECKED_A_LINE
        if self.credit < len(copy) and self.kind != "heap":
            return False
        self.credit = 0
        try:
            return bool(copy != (list(original) if isinstance(original, deque) else original))
        except Exception:  # The items' own comparison has failed.
            return True


class ListWatch(Watch):
    """Slots count on from the first item there ever was, so taking the oldest moves no other."""

    kind = "list"

    def __init__(self, name: str, depth: int, graph: Graph) -> None:
        super().__init__(name, depth, graph)
        self.copy: list[Any] = []
        self.first = 0

    def has_other_size(self) -> bool:
        return len(self.value) != len(self.copy)

    def follow(self, value: Any, _variables: Iterable[Any]) -> None:
        is_other = value is not self.value
        self.value = value
        if self.kind != "heap" and self.copy and value:
            self.follow_front(value)
        self.follow_back(value)
        if is_other or self.differs(self.copy, value):
            for index, (old, new) in enumerate(zip(self.copy, value)):
                if old is not new:
                    self.copy[index] = new
                    self.put(self.first + index, new)

    def follow_front(self, value: Any) -> None:
        growth = len(value) - len(self.copy)
        if value[-1] is not self.copy[-1] or value[0] is self.copy[0]:
            return
        if growth == -1:
            del self.copy[0]
            self.drop(self.first)
            self.first += 1
        elif growth == 1:
            self.copy.insert(0, value[0])
            self.first -= 1
            self.put(self.first, value[0])

    def follow_back(self, value: Any) -> None:
        while len(self.copy) > len(value):
            self.copy.pop()
            self.drop(self.first + len(self.copy))
        if self.copy and value[len(self.copy) - 1] is not self.copy[-1]:
            self.credit = len(value)  # The change was elsewhere, so check now.
        for index in range(len(self.copy), len(value)):
            self.copy.append(value[index])
            self.put(self.first + index, value[index])


class QueueWatch(ListWatch):
    kind = "queue"


class HeapWatch(ListWatch):
    kind = "heap"


class SetWatch(Watch):
    """Slots are in the order of adding."""

    kind = "set"

    def __init__(self, name: str, depth: int, graph: Graph) -> None:
        super().__init__(name, depth, graph)
        self.copy: Any = {} if self.kind == "dict" else set()
        self.slots: dict[Any, int] = {}
        self.next_slot = 0

    def has_other_size(self) -> bool:
        return len(self.value) != len(self.copy)

    def follow(self, value: Any, variables: Iterable[Any]) -> None:
        if value is not self.value:
            self.value, self.credit = value, len(value)
        for key in filter(is_coordinates, variables):  # The change is nearly always at a cell in some variable.
            self.follow_key(key)
        if self.differs(self.copy, value):
            for key in self.changed_keys():
                self.follow_key(key)

    def changed_keys(self) -> list[Any]:
        return list(self.copy ^ self.value)

    def follow_key(self, key: Any) -> None:
        if key in self.value and key not in self.copy:
            self.copy.add(key)
            self.put(self.slot_of(key), key)
        elif key in self.copy and key not in self.value:
            self.copy.remove(key)
            self.drop(self.slots.pop(key))

    def slot_of(self, key: Any) -> int:
        self.next_slot += 1
        return self.slots.setdefault(key, self.next_slot)


class DictWatch(SetWatch):
    kind = "dict"

    def changed_keys(self) -> list[Any]:
        changed = [key for key, value in self.value.items() if self.copy.get(key, MISSING) is not value]
        return changed + [key for key in self.copy if key not in self.value]

    def follow_key(self, key: Any) -> None:
        value = dict.get(self.value, key, MISSING)
        if value is self.copy.get(key, MISSING):
            return
        if value is MISSING:
            del self.copy[key]
            self.drop(self.slots.pop(key))
            return
        self.copy[key] = value
        text = describe(value) if self.is_cell(key) else f"{describe(key)}: {describe(value)}"
        cell = self.numbers[key] if self.is_cell(key) else "-"
        self.write(f"put {self.name} {self.slot_of(key)} {cell} {text}\n")


class Variables:
    """The variables of the running call, and those of its callers that it does not hide."""

    def __init__(self, graph: Graph, heap_names: set[str], hidden_types: tuple[type, ...]) -> None:
        self.graph = graph
        self.heap_names = heap_names
        self.hidden_types = (*hidden_types, ModuleType)
        self.watches: dict[str, Watch] = {}
        self.collections: list[Watch] = []
        self.module: dict[str, Any] = {}
        self.global_names: list[str] = []
        self.deepest = 0

    def follow_globals(self, module: dict[str, Any]) -> None:
        self.module = module
        self.global_names = [name for name, value in module.items()
                             if name.islower() and not name.startswith("_") and self.is_data(value)]

    def is_data(self, value: object) -> bool:
        return not callable(value) and not isinstance(value, self.hidden_types)

    def report(self, local_values: dict[str, Any], depth: int, mentioned: set[str]) -> None:
        if depth < self.deepest:
            for name in [name for name, watch in self.watches.items() if watch.depth > depth]:
                self.forget(name)
        self.deepest = depth
        due: dict[Watch, Any] = {}
        watches = self.watches
        values = {**{name: self.module.get(name) for name in self.global_names}, **local_values}
        for name, value in self.with_attributes(values):
            watch = watches.get(name)
            if watch is None or watch.value is not value:
                watch = self.watch_for(name, value, depth)
                if watch and (watch.value is not value or name.rpartition(".")[2] in mentioned):
                    due[watch] = value
        for watch in self.collections:
            if watch not in due and (watch.last_name in mentioned or watch.has_other_size()):
                due[watch] = watch.value
        for watch, value in due.items():
            watch.follow(value, values.values())

    def with_attributes(self, values: dict[str, Any]) -> Iterator[tuple[str, Any]]:
        """An object of the user's own class, or a queue.Queue, is shown as its attributes."""
        for name, value in values.items():
            module = type(value).__module__
            if module == "builtins" or not is_users_object(value):
                yield name, value
            elif module == "queue":
                yield name, vars(value).get("queue")
            else:
                for attribute, part in islice(vars(value).items(), MOST_ATTRIBUTES):
                    yield f"{name}.{attribute}", part

    def watch_for(self, name: str, value: Any, depth: int) -> Watch | None:
        """Makes one if need be. A caller's collection that has another name here keeps the caller's."""
        watch = self.watches.get(name)
        kind = self.kind_for(name, value)
        if kind is not Watch and watch is None:
            watch = next((each for each in self.collections if each.value is value and each.depth < depth), None)
            if watch:
                return watch
        if type(watch) is kind:
            return watch
        if watch:
            depth = watch.depth
            self.forget(name)
        if not self.is_data(value) or not name.replace(".", "_").isidentifier():
            return None
        watch = self.watches[name] = kind(name, depth, self.graph)
        if kind is not Watch:
            self.collections.append(watch)
        self.graph.connection.write(f"variable {name} {kind.kind}\n")
        return watch

    def kind_for(self, name: str, value: Any) -> type[Watch]:
        if isinstance(value, list):
            return HeapWatch if name.rpartition(".")[2] in self.heap_names else ListWatch
        if isinstance(value, deque):
            return QueueWatch
        if isinstance(value, dict):
            return DictWatch
        return SetWatch if isinstance(value, (set, frozenset)) else Watch

    def forget(self, name: str) -> None:
        watch = self.watches.pop(name)
        if watch in self.collections:
            self.collections.remove(watch)
        self.graph.connection.write(f"forget {name}\n")
