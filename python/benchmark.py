"""Times single calls, and a million minimal puzzles beside the command. It needs NumPy and Linux."""

import os
import resource
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

import nonet
from nonet._process import engine

DISTINCT, COPIES, ROUNDS = 20_000, 50, 7


def cpu_time() -> float:
    """The seconds used by this process, the commands that it has run, and the package's child."""
    assert engine.child
    threads = Path(f"/proc/{engine.child.process.pid}/task").glob("*/schedstat")
    ended = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (
        time.process_time()
        + ended.ru_utime
        + ended.ru_stime
        + sum(int(t.read_text().split()[0]) for t in threads) / 1e9
    )


def measure(name: str, work: Callable[[], Any], is_right: Callable[[Any], Any], calls: int = 1) -> None:
    walls, cpus = [], []
    for _ in range(ROUNDS):
        cpu, wall = cpu_time(), time.perf_counter()
        result = work()
        walls.append(time.perf_counter() - wall)
        cpus.append(cpu_time() - cpu)
        assert is_right(result), name
        del result
    scale, unit = (1e6 / calls, "µs") if calls > 1 else (1e3, "ms")
    print(
        f"{name:28}{statistics.median(walls) * scale:8.1f} {unit}{statistics.median(cpus) * scale:8.1f} {unit} of CPU"
    )


def array(lines: list[str]) -> Any:
    return (np.frombuffer("".join(lines).replace(".", "0").encode(), np.uint8) - ord("0")).reshape(-1, 81)


def main() -> None:
    made = nonet.generate_many(DISTINCT, seed=1)
    puzzles, solutions = [m.puzzle for m in made], [m.solution for m in made]
    few, boards = puzzles[:5000], array(puzzles[:5000]).reshape(-1, 9, 9)
    answers = [f"<answer>{solution}</answer>" for solution in solutions[:5000]]
    measure("solve a line", lambda: [nonet.solve(p) for p in few], lambda got: got == solutions[:5000], 5000)
    measure(
        "solve a 9x9 array",
        lambda: [nonet.solve(board) for board in boards],
        lambda got: np.array_equal(np.reshape(got, (-1, 81)), array(solutions[:5000])),
        5000,
    )
    measure(
        "score",
        lambda: [nonet.score(p, a).verdict for p, a in zip(few, answers, strict=True)],
        lambda got: set(got) == {"right"},
        5000,
    )

    puzzles, solutions = puzzles * COPIES, solutions * COPIES
    with tempfile.TemporaryDirectory() as folder:
        given, solved = Path(folder, "puzzles.txt"), Path(folder, "solutions.txt")
        given.write_text("\n".join(puzzles) + "\n")
        command = [nonet.find_binary(), "solve", str(given), "-o"]
        measure(
            "the command, to a file",
            lambda: subprocess.call([*command, str(solved)]),
            lambda _: solved.read_text().split() == solutions,
        )
        measure("the command, to nowhere", lambda: subprocess.call([*command, os.devnull]), lambda status: status == 0)
    want = array(solutions)
    for dtype in ("uint8", "int64"):
        grids = array(puzzles).astype(dtype)
        measure(f"a million as {dtype}", partial(nonet.solve_many, grids), lambda got: np.array_equal(got, want))
    measure("a million as lines", lambda: nonet.solve_many(puzzles), lambda got: got == solutions)


if __name__ == "__main__":
    main()
