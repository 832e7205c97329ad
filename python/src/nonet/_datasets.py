"""The commands whose work is a whole data set."""

from __future__ import annotations

import json
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ._errors import InvalidInput
from ._protocol import Object, ask
from ._single import Generated, generated

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._types import GenerateOptions

File = str | os.PathLike[str]


def run(command: str, flags: Mapping[str, Any], *args: str) -> tuple[list[Object], str]:
    """Return the objects that a command writes as JSON, and its messages."""
    given = [f"--{flag}={value}" for flag, value in flags.items() if value is not None and flag != "timeout"]
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "output.json")
        words = [command, "--format=json", f"--output={output}", *given, *args]
        messages = ask("run", {"args": words, "timeout": flags.get("timeout")})["messages"].strip()
        if not output.exists():
            raise InvalidInput(messages)
        with output.open("rb") as lines:
            return [json.loads(line) for line in lines], messages


def generate_many(n: int, **options: Unpack[GenerateOptions]) -> list[Generated]:
    """`generate` n puzzles on all cores: with a `seed`, the list that `nonet generate -n` prints."""
    return [generated(result) for result in run("generate", {"number": n, **options})[0]]


def audit(*files: File, rate: bool = False) -> Object:
    """Report on data sets: totals by verdict, wrong solutions, duplicates in any disguise, and overlaps."""
    return run("audit", {"rate": rate}, *(os.path.abspath(file) for file in files))[0][0]
