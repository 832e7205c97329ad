"""Requests and replies, as `nonet pipe` spells them."""

from __future__ import annotations

import json
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from ._errors import InvalidInput, MultipleSolutions, NonetError, NoSolution, Timeout
from ._process import Child, Data, engine

T = TypeVar("T")
Object = dict[str, Any]

GRID_SIZE = 81

# For these, a puzzle with no solution or several is a finding like any other.
DIAGNOSES = ("check", "hint", "explain")


def plain(value: Any) -> Any:
    """Return a value that JSON can hold. What pandas and NumPy take for missing becomes None."""
    if isinstance(value, bytes):
        return value.decode(json.detect_encoding(value), "replace")
    if hasattr(value, "tolist"):
        return plain(value.tolist())
    if hasattr(value, "to_numpy"):
        return plain(value.to_numpy())
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if type(value).__name__ in ("NAType", "NaTType") or value != value:
        return None
    if isinstance(value, float) and math.isinf(value):
        return str(value)  # for the engine to refuse, in this puzzle's place alone
    return value


_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode
_decode = json.JSONDecoder().raw_decode


def request(name: str, keys: Mapping[str, Any]) -> bytes:
    """Return the line of a request. JSON escapes newlines, so no puzzle can spill into the next."""
    if "timeout" in keys:
        keys = dict(keys)
        if (seconds := keys.pop("timeout")) is not None:
            if not seconds > 0:
                raise InvalidInput("timeout must be above 0 seconds")
            name = f"{name} {min(float(seconds), 1e9)}"
    try:
        body = _encode(keys)
    except (TypeError, ValueError):
        body = _encode(plain(keys))
    return f"{name} {body}\n".encode()


def outcome(name: str, line: bytes) -> Object | NonetError:
    """Return the result in a reply, or the exception that it stands for."""
    result: Object = _decode(line.decode(), len("200 "))[0]
    verdict = result.get("verdict")
    if line.startswith(b"504"):
        return Timeout("time ran out" + (f" after {result['found']} solutions" if "found" in result else ""))
    if not line.startswith(b"200"):
        return InvalidInput(result["error"])
    if verdict == "none" and name not in DIAGNOSES:
        return NoSolution("the puzzle has no solution")
    if verdict == "multiple" and name not in DIAGNOSES:
        return MultipleSolutions("the puzzle has several solutions")
    if isinstance(result.get("puzzle"), dict):  # a table's column must have one type, whatever the kinds of puzzle
        result["puzzle"] = _encode(result["puzzle"])
    return result


def ask(name: str, keys: Mapping[str, Any]) -> Object:
    line = request(name, keys)

    def conversation(child: Child) -> bytes:
        child.write(line)  # the child reads a whole line before it writes
        return child.read_line()

    result = outcome(name, engine.talk(conversation))
    if isinstance(result, NonetError):
        raise result
    return result


def ask_many(name: str, requests: Sequence[Mapping[str, Any]]) -> list[Object | NonetError]:
    """Ask all at once, which has the child use all cores."""
    if not requests:
        return []
    step = 4096

    def conversation(child: Child) -> list[Object | NonetError]:
        writes = (
            b"".join(request(name, keys) for keys in requests[i : i + step]) for i in range(0, len(requests), step)
        )
        return child.stream(writes, lambda: [outcome(name, child.read_line()) for _ in requests])

    return engine.talk(conversation)


def solve_frame(form: str, count: int, grids: Callable[[], Iterable[Data]], read: Callable[[Child], T]) -> T:
    """Send `count` classic grids as raw bytes. `read` must take as many back, each a solution or zeros."""

    def conversation(child: Child) -> T:
        child.write(f"solve-{form} {count}\n".encode())
        child.read_line()
        return child.stream(grids(), lambda: read(child))

    return engine.talk(conversation)
