"""Python's values to the engine's puzzles, and its grids back to values of the same kind."""

from __future__ import annotations

import json
import sys
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any, Protocol

from ._protocol import GRID_SIZE, Object, plain
from ._result import Result, svg


class Array(Protocol):
    """A NumPy array, or anything like one."""

    @property
    def shape(self) -> Any: ...

    def tolist(self) -> Any: ...


Puzzle = str | bytes | Mapping[str, Any] | Sequence[Any] | Array


def source(puzzle: Any) -> Object:
    """Return the keys of a request that state a puzzle."""
    if isinstance(puzzle, Result):
        return {"puzzle": puzzle["puzzle"], "state": puzzle.get("state")}
    return {"puzzle": compact(puzzle)}


_DIGITS = b"0123456789".ljust(256, b"?")


def compact(grid: Any) -> Any:
    """Turn 81 integers from 0 to 9 into a line, which is far quicker to write and to read than JSON's lists."""
    if isinstance(grid, str):
        return grid
    if hasattr(grid, "tolist"):
        grid = grid.tolist()
    if not isinstance(grid, list):
        return grid
    try:
        is_square = len(grid) == 9 and set(map(len, grid)) == {9}
        line = bytes(chain.from_iterable(grid) if is_square else grid).translate(_DIGITS)
    except (TypeError, ValueError):
        return grid
    return line.decode() if len(line) == GRID_SIZE and line.isdigit() else grid


class Drawn:
    """A grid that draws itself in a notebook."""

    _drawing: Object

    def _repr_svg_(self) -> str:
        return svg(**self._drawing)


class Text(Drawn, str):
    """A grid as a line."""

    def __reduce__(self) -> tuple[Any, ...]:
        return str, (str(self),)


class Rows(Drawn, list[Any]):
    """A grid as a list."""

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)


def drawn(grid: Any, drawing: Object) -> Any:
    if isinstance(grid, str | list):
        grid = Text(grid) if isinstance(grid, str) else Rows(grid)
        grid._drawing = drawing
    return grid


def like(puzzle: Any, grid: str) -> Any:
    """Return a grid, which is a line or a puzzle's JSON form, as the same kind of value as the puzzle."""
    if isinstance(puzzle, (str, bytes, int, Result)):  # pandas may read a line of figures as a number
        return grid
    is_json = grid.startswith("{")
    if isinstance(puzzle, Mapping):
        return json.loads(grid) if is_json else grid
    if is_json:
        cells = [str(given or ".") for given in json.loads(grid).get("givens", ())]
    else:
        cells = grid.split() if " " in grid else list(grid)
    if isinstance(puzzle, list | tuple):
        return _refilled(puzzle, cells) or grid
    numpy = sys.modules["numpy"]
    array = numpy.asarray(puzzle)
    if array.dtype.kind in "iuf" and array.size == len(cells):
        return numpy.array(_numbers(cells), array.dtype).reshape(array.shape)
    return numpy.array(like(plain(array), grid), object if array.dtype == object else None)


def _refilled(rows: Sequence[Any], cells: list[str]) -> list[Any] | None:
    """Lay cells out as the rows are, or return None if those are not a grid but, say, a list of givens."""
    if not cells or len(cells) % len(rows):
        return None
    width, first = len(cells) // len(rows), rows[0]
    if width == 1:
        return cells if _is_text(rows) else _numbers(cells)
    values: list[Any] = cells
    if not isinstance(first, str):
        if not hasattr(first, "__len__") or len(first) != width:
            return None
        values = cells if _is_text([cell for row in rows for cell in row]) else _numbers(cells)
    refilled = [values[i : i + width] for i in range(0, len(values), width)]
    if isinstance(first, str):
        separator = " " if any(len(cell) > 1 for cell in cells) else ""
        return [separator.join(row) for row in refilled]
    return refilled


def _is_text(cells: Sequence[Any]) -> bool:
    """Numbers with "" or "." for a blank are still numbers."""
    return all(kind is type(None) or issubclass(kind, str) for kind in set(map(type, cells)))


_VALUES = {".": 0, "-": 0} | {str(n): n for n in range(100)} | {chr(ord("A") + n): 10 + n for n in range(26)}


def _numbers(cells: list[str]) -> list[int]:
    return list(map(_VALUES.__getitem__, cells))
