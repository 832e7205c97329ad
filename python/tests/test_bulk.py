import pickle

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from samples import KILLER, NONE, PUZZLE, SEVERAL, SOLUTION, digits, rows

import nonet

MIXED = [PUZZLE, "", "\n".join(rows(PUZZLE)), None, NONE, f"{PUZZLE}\n{PUZZLE}", KILLER, "\n" * 81, "é" * 81]
MIXED += [SEVERAL, "a title", float("nan"), pd.NA, rows(digits(PUZZLE)), PUZZLE.replace(".", "0")]


@pytest.fixture(scope="module")
def disguises():
    """More distinct puzzles than a pipe holds, and their solutions."""
    return [nonet.shuffle_many([grid] * 15_000, seed=1) for grid in (PUZZLE, SOLUTION)]


@pytest.mark.parametrize("name", ["solve", "count", "check", "hint", "explain", "rate", "minimize", "canon"])
def test_bulk_calls_agree_with_single_ones(name):
    want, failures = [], {}
    for i, puzzle in enumerate(MIXED):
        try:
            want.append(getattr(nonet, name)(puzzle))
        except nonet.NonetError as error:
            want.append(None)
            failures[i] = type(error)
    many = getattr(nonet, f"{name}_many")
    assert many(MIXED, errors="coerce") == want
    with pytest.raises(nonet.BulkError, match="position 1") as caught:
        many(iter(MIXED))
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.results == want
    assert {i: type(cause) for i, cause in error.failures.items()} == failures
    assert many([]) == []


def test_long_lists_keep_their_order(disguises):
    puzzles, solutions = disguises
    assert len(set(puzzles)) == len(puzzles)
    assert nonet.solve_many(puzzles) == solutions
    assert nonet.solve_many(puzzles, timeout=60) == solutions
    answers = [solution if i % 3 else "x\n" * 200 for i, solution in enumerate(solutions)]
    marks = nonet.score_many(puzzles, answers)
    assert [mark.verdict == "right" for mark in marks] == [i % 3 > 0 for i in range(len(puzzles))]


@pytest.mark.parametrize("dtype", ["u1", "i1", "i8", ">i2", "f4"])
@pytest.mark.parametrize("shape", [(-1, 81), (-1, 9, 9)])
def test_arrays(disguises, dtype, shape):
    codes = (np.frombuffer("".join(lines).replace(".", "0").encode(), np.uint8) for lines in disguises)
    puzzles, solutions = ((code - ord("0")).astype(dtype).reshape(shape) for code in codes)
    puzzles[5000], solutions[5000] = 0, 0
    for view in (np.s_[:], np.s_[::-2], np.s_[:0], np.s_[:9]):
        got = nonet.solve_many(np.asfortranarray(puzzles)[view], errors="coerce")
        assert got.dtype == dtype
        assert np.array_equal(got, solutions[view])


def test_values_that_are_no_digits():
    puzzles = np.array([digits(PUZZLE)] * 5, float)
    puzzles[:3, 0] = 8 + 256, 8.5, 10
    puzzles[3, 1] = np.nan
    with pytest.raises(nonet.BulkError) as caught:
        nonet.solve_many(puzzles)
    assert {i: type(e) for i, e in caught.value.failures.items()} == dict.fromkeys(range(3), nonet.InvalidInput)
    assert caught.value.results.tolist() == [[0] * 81] * 3 + [digits(SOLUTION)] * 2


def test_other_arrays():
    assert nonet.solve_many(np.array([PUZZLE, NONE]), errors="coerce").tolist() == [SOLUTION, None]
    assert nonet.solve_many(np.array([digits(SEVERAL)]), any=True)[0].tolist() == nonet.solve(digits(SEVERAL), any=True)
    assert nonet.solve_many(np.zeros((3, 4, 4), int), any=True)[2, 0].tolist() == [1, 2, 3, 4]
    assert nonet.canon_many(np.array([digits(PUZZLE)])).tolist() == [digits(nonet.canon(PUZZLE))]
    masked = np.ma.array([digits(SOLUTION[::-1])], mask=[[True] * 81])
    assert nonet.solve_many(masked, errors="coerce").tolist() == [[0] * 81]
    assert nonet.count_many(np.array([digits(SEVERAL)])) == [9]


def test_a_series_keeps_its_index():
    puzzles = pd.Series([PUZZLE, None, SEVERAL], index=[7, 7, 0], name="quiz")
    for got, want in (
        (nonet.solve_many(puzzles, errors="coerce"), [SOLUTION, None, None]),
        (nonet.count_many(puzzles, errors="coerce"), [1, None, 9]),
    ):
        pd.testing.assert_series_equal(got, pd.Series(want, puzzles.index, object, "quiz"))
    marks = nonet.score_many(puzzles.dropna(), pd.Series([SOLUTION, None]))
    assert marks.map(lambda mark: mark.verdict).to_dict() == {7: "right", 0: "unreadable"}
    boards = pd.Series([np.array(rows(digits(PUZZLE)))] * 2)
    assert nonet.solve_many(boards)[1].tolist() == rows(digits(SOLUTION))


def test_results_of_mixed_kinds_make_a_table():
    puzzles = pa.chunked_array([[PUZZLE], [KILLER]])
    assert pa.Table.from_pylist(nonet.explain_many(puzzles))["verdict"].to_pylist() == ["solved"] * 2


def test_wrong_use():
    for puzzles in (PUZZLE, pd.DataFrame({"puzzle": [PUZZLE]}), [PUZZLE, object()]):
        with pytest.raises(TypeError):
            nonet.solve_many(puzzles)
    with pytest.raises(ValueError, match="2 puzzles but 1"):
        nonet.score_many([PUZZLE] * 2, [SOLUTION])
    with pytest.raises(ValueError, match="coerce"):
        nonet.solve_many([PUZZLE], errors="ignore")
    with pytest.raises(nonet.InvalidInput, match="steep"):
        nonet.generate_many(2, level="steep")
    with pytest.raises(nonet.Timeout):
        nonet.generate_many(10**6, rating="9+", timeout=0.05)
    assert nonet.solve(PUZZLE) == SOLUTION


def test_audit(tmp_path, monkeypatch):
    nonet.solve(PUZZLE)  # so that the child starts elsewhere
    monkeypatch.chdir(tmp_path)
    kept = nonet.generate(seed=1).puzzle
    pd.DataFrame({"puzzle": [kept, nonet.shuffle(kept), NONE, PUZZLE], "id": list("abcd")}).to_csv(
        "-a.csv", index=False
    )
    (tmp_path / "test.txt").write_text(nonet.shuffle(PUZZLE))
    report = nonet.audit("-a.csv", against="test.txt", clean=tmp_path / "clean.csv")
    assert (report["puzzles"], report["none"], report["duplicates"]) == (4, 1, 1)
    assert (tmp_path / "clean.csv").read_text() == f"puzzle,id\n{kept},a\n"
    with pytest.raises(nonet.InvalidInput, match="missing"):
        nonet.audit("missing.csv")


def test_an_infinite_cell_fails_alone():
    grids = np.array([digits(PUZZLE)] * 2, float)
    grids[0, 1] = np.inf
    assert nonet.solve_many(grids, errors="coerce").tolist() == [[0] * 81, digits(SOLUTION)]


def test_a_column_read_as_numbers():
    number = int(PUZZLE.replace(".", "0"))
    assert nonet.solve_many(pd.Series([number, number // 10]), errors="coerce").tolist() == [SOLUTION, None]


def test_series_are_not_paired_against_their_labels():
    puzzles, answers = pd.Series([PUZZLE, KILLER]), pd.Series([SOLUTION, ""])
    with pytest.raises(ValueError, match="another order"):
        nonet.score_many(puzzles, answers[::-1])
    assert nonet.score_many(puzzles.set_axis([7, 3]), answers)[7].verdict == "right"
