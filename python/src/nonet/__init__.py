"""Solve, check, score, rate, explain and generate Sudoku, classic and variant.

A puzzle is text in any form that the nonet command reads, nested lists, an array, or a variant's JSON form as a dict.
Every call takes `timeout` in seconds, and those about a puzzle take `rule` ("anti-knight") and `state` (a game in
progress). A name that ends in `_many` is the bulk form of a call.
"""

from ._bulk import (
    canon_many,
    check_many,
    count_many,
    explain_many,
    hint_many,
    minimize_many,
    rate_many,
    score_many,
    shuffle_many,
    solve_many,
)
from ._datasets import audit, generate_many
from ._errors import (
    BulkError,
    DoubtfulScan,
    EngineError,
    InvalidInput,
    MultipleSolutions,
    NonetError,
    NoSolution,
    Timeout,
)
from ._grids import Puzzle
from ._process import find_binary
from ._result import Count, Result
from ._single import (
    Generated,
    Scanned,
    canon,
    check,
    convert,
    count,
    draw,
    estimate,
    explain,
    generate,
    hint,
    minimize,
    rate,
    scan,
    score,
    shuffle,
    solve,
)
from ._types import Checked, Counted, Explained, Hinted, LogicDifficulty, LogicStep, ScoreMark

__all__ = [
    "BulkError",
    "Checked",
    "Count",
    "Counted",
    "DoubtfulScan",
    "EngineError",
    "Explained",
    "Generated",
    "Hinted",
    "InvalidInput",
    "LogicDifficulty",
    "LogicStep",
    "MultipleSolutions",
    "NoSolution",
    "NonetError",
    "Puzzle",
    "Result",
    "Scanned",
    "ScoreMark",
    "Timeout",
    "audit",
    "canon",
    "canon_many",
    "check",
    "check_many",
    "convert",
    "count",
    "count_many",
    "draw",
    "estimate",
    "explain",
    "explain_many",
    "find_binary",
    "generate",
    "generate_many",
    "hint",
    "hint_many",
    "minimize",
    "minimize_many",
    "rate",
    "rate_many",
    "scan",
    "score",
    "score_many",
    "shuffle",
    "shuffle_many",
    "solve",
    "solve_many",
]
