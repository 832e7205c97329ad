"""The commands whose work is a whole data set."""

from __future__ import annotations

import json
import os
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ._errors import InvalidInput
from ._protocol import Object, ask
from ._single import Generated, generated

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._types import GenerateOptions

File = str | os.PathLike[str]


def run(command: str, flags: Mapping[str, Any], *args: object) -> list[Object]:
    """Return the objects that a command writes as JSON."""
    given = [f"--{flag}={value}" for flag, value in flags.items() if value is not None and flag != "timeout"]
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "output.json")
        words = [command, "--format=json", f"--output={output}", *given, *map(str, args)]
        messages = ask("run", {"args": words, "timeout": flags.get("timeout")})["messages"].strip()
        if not output.exists():
            cause = messages.removesuffix(f"\nnonet: {output} was not written")
            raise InvalidInput(cause.removeprefix("nonet: "))
        with output.open("rb") as lines:
            return [json.loads(line) for line in lines]


def generate_many(n: int, **options: Unpack[GenerateOptions]) -> list[Generated]:
    """`generate` n puzzles on all cores: with a `seed`, the list that `nonet generate -n` prints."""
    return [generated(result) for result in run("generate", {"number": n, **options})]


def audit(
    *files: File,
    clean: File | None = None,
    against: File | Iterable[File] = (),
    column: str | None = None,
    rate: bool = False,
    timeout: float | None = None,
) -> dict[str, Any]:
    """Report on files of puzzles: totals by verdict, wrong solutions, duplicates in any disguise, and overlaps.

    `clean` names a file to get the rows that pass, in their own form, without duplicates or any puzzle of the
    test sets in `against`. `column` names the claimed solutions, and `rate=True` counts the levels.
    """
    if not files:
        raise TypeError("audit needs a file")
    tests = [against] if isinstance(against, str | os.PathLike) else against
    flags = {"clean": clean and whole(clean), "column": column, "rate": rate, "timeout": timeout}
    return run("audit", flags, *(f"--against={whole(test)}" for test in tests), *map(whole, files))[0]


def whole(path: File) -> Path:
    """The child does not follow this process from one working directory to another."""
    return Path(path).absolute()
