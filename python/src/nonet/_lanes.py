"""The fast way to solve in bulk: classic grids go to the engine's vector lanes as raw bytes."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from typing import Any

from ._process import Child, Data
from ._protocol import GRID_SIZE, solve_frame

STEP = 4096  # grids converted at a time, which stay in the cache
NO_DIGIT = 255


def solve(puzzles: Any) -> tuple[Any, list[int] | None]:
    """Return the solutions and the positions that got none, or None for both if the puzzles are of another kind."""
    if isinstance(puzzles, list):
        return _solve_lines(puzzles)
    if puzzles.shape[1:] in ((GRID_SIZE,), (9, 9)) and puzzles.dtype.kind in "iuf":
        return _solve_digits(puzzles)
    if puzzles.ndim == 1:
        return _solve_lines(puzzles.tolist())
    return None, None


def _solve_lines(puzzles: list[Any]) -> tuple[list[str | None], list[int]]:
    places = [i for i, p in enumerate(puzzles) if isinstance(p, str) and len(p) == GRID_SIZE and p.isascii()]
    steps = [places[i : i + STEP] for i in range(0, len(places), STEP)]

    def read(child: Child) -> list[str | None]:
        solutions: list[str | None] = [None] * len(puzzles)
        for step in steps:
            room = bytearray(GRID_SIZE * len(step))
            child.read_into(memoryview(room))
            text = room.decode()
            for i, at in zip(step, range(0, len(room), GRID_SIZE), strict=True):
                if room[at]:
                    solutions[i] = text[at : at + GRID_SIZE]
        return solutions

    def lines() -> Iterator[Data]:
        return ("".join([puzzles[i] for i in step]).encode() for step in steps)

    solutions = solve_frame("lines", len(places), lines, read)
    return solutions, [i for i, solution in enumerate(solutions) if solution is None]


def _solve_digits(puzzles: Any) -> tuple[Any, list[int]]:
    numpy = sys.modules["numpy"]
    solutions = numpy.empty((len(puzzles), GRID_SIZE), puzzles.dtype)
    starts, unsolved = range(0, len(puzzles), STEP), numpy.empty(len(puzzles), bool)

    def digits() -> Iterator[Data]:
        for start in starts:
            values = puzzles[start : start + STEP]
            with numpy.errstate(invalid="ignore"):
                grids = values.astype(numpy.uint8, order="C", copy=False)
            if values.dtype.kind == "f" or (values.itemsize > 1 and numpy.bitwise_or.reduce(values, None) >> 8):
                grids[grids != values] = NO_DIGIT  # 257 and 1.5 must not pass for 1
            yield grids.reshape(-1).data

    def read(child: Child) -> None:
        spare = numpy.empty((STEP, GRID_SIZE), numpy.uint8)
        for start in starts:
            place = solutions[start : start + STEP]
            room = place if place.itemsize == 1 else spare[: len(place)]
            child.read_into(room.data.cast("B"))
            if room is not place:
                place[:] = room
            unsolved[start : start + STEP] = room[:, 0] == 0

    solve_frame("digits", len(puzzles), digits, read)
    return solutions.reshape(puzzles.shape), numpy.flatnonzero(unsolved).tolist()
