"""The operations on one puzzle."""

from __future__ import annotations

import base64
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, overload

from . import _types as t
from ._errors import DoubtfulScan, NoSolution, Timeout
from ._grids import Array, Puzzle, Text, compact, drawn, like, source
from ._protocol import Object, ask
from ._result import About, Count, svg

if TYPE_CHECKING:
    from typing_extensions import Unpack

A = TypeVar("A", bound=Array)


class Generated(t.Rated):
    """A new puzzle and its solution. With `rate=True` it has the ratings too."""

    solution: str
    level: str


class Scanned(t.ScanningResult, About):
    """What a picture shows. It can stand for the puzzle in any call, and brings its `state` along."""


def about(name: str, puzzle: Puzzle, options: Mapping[str, Any]) -> Object:
    if isinstance(puzzle, os.PathLike):
        raise TypeError("a puzzle is not a path: read the file's text, or give a picture to nonet.scan")
    if hasattr(puzzle, "shape") and (len(puzzle.shape) > 2 or puzzle.shape[1:] == (81,)):
        raise TypeError(f"an array of shape {tuple(puzzle.shape)} holds many puzzles: use nonet.{name}_many")
    keys = {**source(puzzle), **options}
    try:
        return ask(name, keys)
    except NoSolution as error:
        with suppress(Timeout):
            stated = {key: keys.get(key) for key in ("puzzle", "rule", "ignore_drawings")}
            error.args = (ask("check", {**stated, "timeout": 0.25})["text"],)
        raise


def count_of(result: Object) -> Count:
    number = Count(result["count"])
    number.at_limit = result["at_limit"]
    return number


def generated(result: Object) -> Generated:
    """The level is a column in JSON, as it is in a file of puzzles."""
    result.update(result.pop("columns", {}))
    return Generated(result)


def hint_of(result: Object, options: Mapping[str, Any]) -> t.Hinted:
    hinted = t.Hinted(result)
    hinted._drawing = {"hint": True, "detail": options.get("detail"), "without": options.get("without")}
    return hinted


def rewritten(puzzle: Puzzle, new: str) -> Any:
    return drawn(like(puzzle, new), {"puzzle": new})


@overload
def solve(puzzle: str | bytes | Mapping[str, Any], **options: Unpack[t.SolveOptions]) -> str: ...
@overload
def solve(puzzle: A, **options: Unpack[t.SolveOptions]) -> A: ...
@overload
def solve(puzzle: Sequence[Any], **options: Unpack[t.SolveOptions]) -> list[Any]: ...
def solve(puzzle: Puzzle, **options: Unpack[t.SolveOptions]) -> Any:
    """Return the solution, as the same kind of value as the puzzle, and prove that there is no other.

    Raises NoSolution, or MultipleSolutions unless `any=True`, which gives a classic puzzle's smallest.
    """
    result = about("solve", puzzle, options)
    filled = {"state": result["solution"]} if options.get("any") else {"solution": True}
    return drawn(like(puzzle, result["solution"]), {"puzzle": result["puzzle"], **filled})


def count(puzzle: Puzzle, **options: Unpack[t.CountOptions]) -> Count:
    """Return the number of solutions, up to `limit`: 100,000,000 unless given, and none if 0."""
    return count_of(about("count", puzzle, options))


def estimate(puzzle: Puzzle, **options: Unpack[t.RateOptions]) -> t.Counted:
    """Estimate a number of solutions that is too large to count. `estimate` and `margin` are numbers as text."""
    return t.Counted(about("count", puzzle, {**options, "estimate": True}))


def check(puzzle: Puzzle, **options: Unpack[t.CheckOptions]) -> t.Checked:
    """Say whether a puzzle is proper and the game in `state` is right.

    The `verdict` is unique, multiple, none, conflict, mistake or wrong-solution, and `text` says why.
    `candidates=True` adds each cell's true candidates, `spare=True` the givens that could go, and
    `rules=True` only looks for repeated digits.
    """
    return t.Checked(about("check", puzzle, options))


def score(puzzle: Puzzle, answer: Puzzle | None, **options: Unpack[t.ScoreOptions]) -> t.ScoreMark:
    """Mark an answer: a grid, or free text, of which the last full grid counts.

    The `verdict` is right, wrong or unreadable, `filled` is the share of blanks filled correctly, and
    `broken` counts the houses and rules that fail. Any valid solution is right. A bad answer never raises.
    """
    return t.ScoreMark(about("score", puzzle, {"answer": compact(answer), **options}))


def hint(puzzle: Puzzle, **options: Unpack[t.HintOptions]) -> t.Hinted:
    """Give the next step from the puzzle, or from the game in `state`, or point out a mistake.

    If the `verdict` is found, there is a `technique`, a `text`, digits to `place` or `remove`, and the `next_state`.
    `detail` from 1 to 4 says how much to reveal, and `without` lists techniques to leave out.
    """
    return hint_of(about("hint", puzzle, options), options)


def explain(puzzle: Puzzle, **options: Unpack[t.ExplainOptions]) -> t.Explained:
    """Solve step by step, as a player would.

    The `verdict` is solved if the `steps` reach the end, and otherwise `text` says why they do not.
    `without` lists techniques to leave out, and `rating_path=True` gives the steps behind the rating.
    """
    return t.Explained(about("explain", puzzle, options))


def rate(puzzle: Puzzle, **options: Unpack[t.RateOptions]) -> t.LogicDifficulty:
    """Rate a proper puzzle on Sudoku Explainer's scale: `er`, `ep`, `ed`, its `level` and its `hardest` technique."""
    return t.LogicDifficulty(about("rate", puzzle, options))


def generate(**options: Unpack[t.GenerateOptions]) -> Generated:
    """Make a `puzzle` with exactly one `solution`. The result can stand for the puzzle in any call.

    Ask for a `level`, `size`, `variant` (such as "killer,thermo"), `symmetry`, `technique`, or a range
    of `rating` or `givens` (such as "3.0-4.4"). The `seed` is random unless given.
    """
    return generated(ask("generate", options))


def minimize(puzzle: Puzzle, **options: Unpack[t.MinimizeOptions]) -> Any:
    """Return a proper puzzle with no given to spare, as the same kind of value."""
    return rewritten(puzzle, about("minimize", puzzle, options)["puzzle"])


def canon(puzzle: Puzzle, **options: Unpack[t.CanonOptions]) -> Any:
    """Return the one form that all disguises of a classic puzzle share, as the same kind of value."""
    return rewritten(puzzle, about("canon", puzzle, options)["canonical"])


def shuffle(puzzle: Puzzle, **options: Unpack[t.ShuffleOptions]) -> Any:
    """Return a random disguise of a classic puzzle, as the same kind of value.

    One `seed` disguises a puzzle and its solution alike.
    """
    return rewritten(puzzle, about("shuffle", puzzle, options)["puzzle"])


def scan(picture: str | os.PathLike[str] | bytes, **options: Unpack[t.ScanOptions]) -> Scanned:
    """Read a puzzle from a photo or a screenshot, given its path or its file's bytes. Raises DoubtfulScan if unsure."""
    file = picture if isinstance(picture, bytes) else Path(picture).read_bytes()
    reading = Scanned(ask("scan", {"picture": base64.b64encode(file).decode(), **options}))
    if reading.error:
        doubt = DoubtfulScan(reading.error)
        doubt.reading = reading
        raise doubt
    return reading


def convert(puzzle: Puzzle, **options: Unpack[t.ConvertOptions]) -> str:
    """Return a puzzle as a clean line, or in a `format` such as grid, pencil, json or sudokupad."""
    text: str = about("convert", puzzle, {"format": "line", **options})["text"]
    return text.rstrip("\n")


def draw(puzzle: Puzzle, **options: Unpack[t.DrawOptions]) -> str:
    """Return an SVG of a puzzle or the game in `state`, with its `solution` or its next `hint` if asked."""
    keys = {**source(puzzle), **options}
    picture = Text(svg(**keys))
    picture._drawing = keys
    return picture
