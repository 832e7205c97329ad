"""The operations on many puzzles. Each uses all cores, and keeps the order and length of its input."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Concatenate, Literal, ParamSpec, Protocol, TypeVar, cast, overload

from . import _lanes
from . import _types as t
from ._errors import BulkError, NonetError
from ._grids import Array, like, source
from ._protocol import Object, ask_many
from ._result import Count
from ._single import count_of, hint_of

if TYPE_CHECKING:
    from typing_extensions import Unpack

Errors = Literal["raise", "coerce"]
P = ParamSpec("P")
R = TypeVar("R")


class BulkCall(Protocol[P, R]):
    """How a type checker sees a bulk call: only an array or a Series may get anything but a list."""

    @overload
    def __call__(self, puzzles: Array, /, *args: P.args, **options: P.kwargs) -> Any: ...
    @overload
    def __call__(self, puzzles: Iterable[Any], /, *args: P.args, **options: P.kwargs) -> list[R]: ...


def bulk(call: Callable[Concatenate[Iterable[Any], P], list[R]]) -> BulkCall[P, R]:
    return cast("BulkCall[P, R]", call)


class Batch:
    """The puzzles of a bulk call, and their results as they come."""

    def __init__(self, puzzles: Any, errors: Errors) -> None:
        if errors not in ("raise", "coerce"):
            raise ValueError('errors must be "raise" or "coerce"')
        self.given, self.errors = puzzles, errors
        self.puzzles = items_of(puzzles)
        self.results: Any = None
        self.failures: dict[int, NonetError] = {}

    def ask(
        self,
        name: str,
        options: Mapping[str, Any],
        value: Callable[[Any, Object], Any],
        *,
        only: Sequence[int] | None = None,
        **columns: Sequence[Any],
    ) -> Batch:
        """Fill in the results, or `only` some. Each request gets the options, and its own item of each column."""
        if only is None:
            only, self.results = range(len(self.puzzles)), [None] * len(self.puzzles)
        requests = [{**source(self.puzzles[i]), **options} for i in only]
        for key, column in columns.items():
            for i, keys in zip(only, requests, strict=True):
                keys[key] = column[i]
        for i, outcome in zip(only, ask_many(name, requests), strict=True):
            if isinstance(outcome, NonetError):
                self.failures[i] = outcome
            else:
                self.results[i] = value(self.puzzles[i], outcome)
        return self

    def grids(self) -> list[Any]:
        """Return results that are grids, as an array if the puzzles were one."""
        numpy = sys.modules.get("numpy")
        if numpy and isinstance(self.puzzles, numpy.ndarray) and isinstance(self.results, list):
            shape, numeric = self.puzzles.shape, self.puzzles.dtype.kind in "iuf"
            array = numpy.zeros(shape, self.puzzles.dtype) if numeric else numpy.empty(shape, object)
            for i, grid in enumerate(self.results):
                if grid is not None:
                    array[i] = grid
            self.results = array
        return self.finish()

    def finish(self) -> list[Any]:
        results: list[Any] = self.results
        if is_pandas(self.given, "Series"):
            kind = object if self.failures else None  # or None would turn into NaN, and counts into floats
            results = sys.modules["pandas"].Series(results, self.given.index, kind, self.given.name)
        if self.failures and self.errors == "raise":
            first, cause = next(iter(self.failures.items()))
            error = BulkError(f"{len(self.failures)} of {len(results)} puzzles failed; at position {first}: {cause}")
            error.failures, error.results = self.failures, results
            raise error from cause
        return results


def is_pandas(value: Any, kind: str) -> bool:
    return "pandas" in sys.modules and isinstance(value, getattr(sys.modules["pandas"], kind))


def is_reordered(one: Any, other: Any) -> bool:
    """Whether pairing two Series by position would go against their labels."""
    return not one.index.equals(other.index) and set(one.index) == set(other.index)


def items_of(values: Any) -> Any:
    """Return a list or a NumPy array, whose items go by position."""
    if isinstance(values, str | bytes | Mapping) or is_pandas(values, "DataFrame"):
        raise TypeError(f"a bulk call takes a list, a Series or an array, not a {type(values).__name__}")
    if is_pandas(values, "Series"):
        return values.tolist()
    if hasattr(values, "to_pylist"):  # a column of pyarrow
        return values.to_pylist()
    if hasattr(values, "filled"):  # a masked array
        return values.filled(0)
    if hasattr(values, "__array__") and "numpy" in sys.modules:
        return sys.modules["numpy"].asarray(values)
    return list(values)


def as_result(kind: Callable[[Object], Any]) -> Callable[[Any, Object], Any]:
    return lambda _, result: kind(result)


def as_grid(key: str) -> Callable[[Any, Object], Any]:
    return lambda puzzle, result: like(puzzle, result[key])


@bulk
def solve_many(puzzles: Iterable[Any], *, errors: Errors = "raise", **options: Unpack[t.SolveOptions]) -> list[Any]:
    """`solve` each puzzle of a list, a Series, or an array such as (n, 81) or (n, 9, 9), and return the same kind.

    If any fail, this raises BulkError, which has every cause and the other results. With `errors="coerce"`
    it returns None in their places, or zeros in an array of numbers. All bulk calls work that way.
    """
    batch, left = Batch(puzzles, errors), None
    if options.keys() <= {"any"}:
        batch.results, left = _lanes.solve(batch.puzzles)
    return batch.ask("solve", options, as_grid("solution"), only=left).grids()


@bulk
def count_many(puzzles: Iterable[Any], *, errors: Errors = "raise", **options: Unpack[t.CountOptions]) -> list[Count]:
    """`count` each puzzle, into a list or a Series. See `solve_many` for `errors`."""
    return Batch(puzzles, errors).ask("count", options, as_result(count_of)).finish()


@bulk
def check_many(
    puzzles: Iterable[Any], *, errors: Errors = "raise", **options: Unpack[t.CheckOptions]
) -> list[t.Checked]:
    """`check` each puzzle, into a list or a Series. See `solve_many` for `errors`."""
    return Batch(puzzles, errors).ask("check", options, as_result(t.Checked)).finish()


@bulk
def score_many(
    puzzles: Iterable[Any], answers: Iterable[Any], *, errors: Errors = "raise", **options: Unpack[t.ScoreOptions]
) -> list[t.ScoreMark]:
    """`score` each answer against the puzzle in its place, into a list or a Series. See `solve_many` for `errors`."""
    batch, column = Batch(puzzles, errors), items_of(answers)
    if len(column) != len(batch.puzzles):
        raise ValueError(f"there are {len(batch.puzzles)} puzzles but {len(column)} answers")
    if is_pandas(puzzles, "Series") and is_pandas(answers, "Series") and is_reordered(puzzles, answers):
        raise ValueError("the two Series have the same labels in another order: align them, or pass lists")
    return batch.ask("score", options, as_result(t.ScoreMark), answer=column).finish()


@bulk
def hint_many(puzzles: Iterable[Any], *, errors: Errors = "raise", **options: Unpack[t.HintOptions]) -> list[t.Hinted]:
    """Give a `hint` for each puzzle, into a list or a Series. See `solve_many` for `errors`."""
    return Batch(puzzles, errors).ask("hint", options, lambda _, result: hint_of(result, options)).finish()


@bulk
def explain_many(
    puzzles: Iterable[Any], *, errors: Errors = "raise", **options: Unpack[t.ExplainOptions]
) -> list[t.Explained]:
    """`explain` each puzzle, into a list or a Series. See `solve_many` for `errors`."""
    return Batch(puzzles, errors).ask("explain", options, as_result(t.Explained)).finish()


@bulk
def rate_many(
    puzzles: Iterable[Any], *, errors: Errors = "raise", **options: Unpack[t.RateOptions]
) -> list[t.LogicDifficulty]:
    """`rate` each puzzle, into a list or a Series. See `solve_many` for `errors`."""
    return Batch(puzzles, errors).ask("rate", options, as_result(t.LogicDifficulty)).finish()


@bulk
def minimize_many(
    puzzles: Iterable[Any], *, errors: Errors = "raise", **options: Unpack[t.MinimizeOptions]
) -> list[Any]:
    """`minimize` each puzzle, and return the same kind of value. See `solve_many` for `errors`."""
    return Batch(puzzles, errors).ask("minimize", options, as_grid("puzzle")).grids()


@bulk
def canon_many(puzzles: Iterable[Any], *, errors: Errors = "raise", **options: Unpack[t.CanonOptions]) -> list[Any]:
    """Return the `canon` of each puzzle, as the same kind of value. See `solve_many` for `errors`."""
    return Batch(puzzles, errors).ask("canon", options, as_grid("canonical")).grids()


@bulk
def shuffle_many(puzzles: Iterable[Any], *, errors: Errors = "raise", **options: Unpack[t.ShuffleOptions]) -> list[Any]:
    """`shuffle` each puzzle in a way of its own, and return the same kind of value. See `solve_many` for `errors`.

    One `seed` disguises a list of puzzles and the list of their solutions alike.
    """
    batch = Batch(puzzles, errors)
    return batch.ask("shuffle", options, as_grid("puzzle"), index=range(len(batch.puzzles))).grids()
