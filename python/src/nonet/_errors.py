"""The exceptions."""

from __future__ import annotations

from typing import Any


class NonetError(Exception):
    """The base of all that this package raises about a puzzle or the engine."""


class InvalidInput(NonetError, ValueError):
    """The puzzle or an option cannot be read, or the operation does not cover that puzzle."""


class NoSolution(NonetError, ValueError):
    """The puzzle has no solution."""


class MultipleSolutions(NonetError, ValueError):
    """The puzzle has several solutions."""


class Timeout(NonetError, TimeoutError):
    """The work took longer than `timeout` seconds."""


class EngineError(NonetError):
    """The nonet command cannot be started, or died twice on one call."""


class DoubtfulScan(InvalidInput):
    """A picture was read, but not surely. `reading` is what `scan` would have returned."""

    reading: Any


class BulkError(NonetError):
    """Some puzzles of a bulk call failed.

    `failures` maps the position of each, counted from 0, to its exception.
    `results` is what `errors="coerce"` would have returned, so no work is lost.
    """

    failures: dict[int, NonetError]
    results: Any
