"""What all results share: attributes, and a drawing in a notebook."""

from __future__ import annotations

import functools
import typing
from collections.abc import Mapping
from html import escape
from typing import TYPE_CHECKING, Any

from ._protocol import ask


def svg(puzzle: Any, **options: Any) -> str:
    text: str = ask("draw", {"puzzle": puzzle, **options})["svg"]
    return text


class Result(dict[str, Any]):
    """The object that `--format json` prints, as a dict whose keys are also typed attributes.

    An attribute is None if the dict lacks its key.
    """

    if not TYPE_CHECKING:  # which would take any name for an attribute

        def __getattr__(self, name):
            fields = _fields(type(self))
            if name not in fields:
                raise AttributeError(f"{type(self).__name__} has no attribute {name!r}")
            return _typed(self.get(name.removesuffix("_")), fields[name])

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *_fields(type(self))]


class About(Result):
    """A result that starts with the puzzle, as a line or a variant's JSON text. It draws that in a notebook."""

    puzzle: str
    state: str | None
    columns: dict[str, Any] | None

    _drawing: Mapping[str, Any] = {}

    def _repr_svg_(self) -> str:
        return svg(self["puzzle"], state=self.get("state"), **self._drawing)

    def _repr_html_(self) -> str:
        unsaid = ("line", "puzzle", "state", "solution", "cells", "corners", "straightened")
        shown = {key: value for key, value in self.items() if key not in unsaid}
        words = self.get("text") or ", ".join(f"{key}: {value}" for key, value in shown.items())
        sentences = [words, *(step["text"] for step in self.get("steps", ()))]
        paragraphs = "".join(f"<p>{escape(sentence)}</p>" for sentence in sentences)
        return self._repr_svg_() + paragraphs


@functools.cache
def _fields(result: type) -> Mapping[str, type[Result] | None]:
    """Map each attribute to the class of the results in it, if it holds any."""
    return {name: _class_in(hint) for name, hint in typing.get_type_hints(result).items()}


def _class_in(hint: Any) -> type[Result] | None:
    if parts := typing.get_args(hint):
        return next(filter(None, map(_class_in, parts)), None)
    return hint if isinstance(hint, type) and issubclass(hint, Result) else None


def _typed(value: Any, result: type[Result] | None) -> Any:
    if result is None or value is None:
        return value
    return [_typed(item, result) for item in value] if isinstance(value, list) else result(value)


class Count(int):
    """A number of solutions. If `at_limit`, the count stopped there and more may exist, which shows as a + after it."""

    at_limit = False

    def __repr__(self) -> str:
        return f"{int(self)}+" if self.at_limit else str(int(self))

    def __str__(self) -> str:
        return str(int(self))
