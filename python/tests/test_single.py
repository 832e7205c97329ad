import json
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest
from samples import CHECKOUT, EMPTY, KILLER, NONE, PUZZLE, SEVERAL, SOLUTION, digits, rows

import nonet

KINDS = {
    "line": lambda line: line,
    "flat": digits,
    "nested": lambda line: rows(digits(line)),
    "characters": lambda line: rows(list(line)),
    "row strings": rows,
    "uint8": lambda line: np.array(digits(line), np.uint8),
    "int64": lambda line: np.array(rows(digits(line))),
    "float32": lambda line: np.array(rows(digits(line)), np.float32),
    "array of text": lambda line: np.array(rows(list(line))),
}


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
@pytest.mark.parametrize("call", [nonet.solve, nonet.canon, nonet.minimize, lambda p: nonet.shuffle(p, seed=1)])
def test_a_grid_comes_back_in_the_same_kind(kind, call):
    got, want = call(kind(PUZZLE)), kind(str(call(PUZZLE)))
    assert isinstance(got, type(want))
    assert np.array_equal(got, want)
    assert np.asarray(got).dtype == np.asarray(want).dtype


@pytest.mark.parametrize("blank", [None, "", ".", float("nan"), np.int8(0)])
def test_any_blank_will_do(blank):
    assert nonet.solve(rows([digit or blank for digit in digits(PUZZLE)])) == rows(digits(SOLUTION))


def test_text_in_other_forms():
    for text in (
        "\r\n".join(rows(PUZZLE)),
        PUZZLE.encode("utf-16"),
        nonet.convert(PUZZLE, format="grid"),
        {"puzzle": PUZZLE},
    ):
        assert nonet.solve(text) == SOLUTION


def test_other_boards():
    killer = nonet.solve(json.loads(KILLER))
    assert nonet.score(KILLER, killer).verdict == "right"
    assert nonet.minimize(json.loads(KILLER)) == json.loads(nonet.minimize(KILLER))
    assert nonet.count("." * 16, rule="anti-knight") == 24
    board = np.zeros((16, 16), int)
    board[0, 0] = 16
    solved = nonet.solve(board, any=True)
    assert solved[0, 0] == 16
    assert (np.sort(solved) == np.arange(1, 17)).all()
    assert nonet.solve(nonet.minimize(solved)).tolist() == solved.tolist()
    diagonal = nonet.solve([[0] * 9] * 9, rule="x", any=True)
    assert nonet.solve(nonet.minimize(diagonal, rule="x"), rule="x") == diagonal


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: nonet.solve(NONE), nonet.NoSolution, "r1c1"),
        (lambda: nonet.rate(SEVERAL), nonet.MultipleSolutions, "several"),
        (lambda: nonet.solve(PUZZLE[1:]), nonet.InvalidInput, "80 cells"),
        (lambda: nonet.solve(""), nonet.InvalidInput, "puzzle"),
        (lambda: nonet.solve(PUZZLE, al=True), nonet.InvalidInput, '"al"'),
        (lambda: nonet.canon(KILLER), nonet.InvalidInput, "classic"),
        (lambda: nonet.generate(level="steep"), nonet.InvalidInput, "steep"),
        (lambda: nonet.count(EMPTY, limit=0, timeout=0.01), nonet.Timeout, "solutions"),
        (lambda: nonet.count(EMPTY, timeout=0), nonet.InvalidInput, "timeout"),
        (lambda: nonet.scan(b"no picture"), nonet.InvalidInput, "picture"),
        (lambda: nonet.solve(np.zeros((2, 81))), TypeError, "solve_many"),
        (lambda: nonet.solve(CHECKOUT), TypeError, "path"),
    ],
)
def test_a_failure_has_its_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
    assert nonet.solve(PUZZLE) == SOLUTION


def test_count_shows_its_limit():
    assert (nonet.count(NONE), nonet.count(SEVERAL), nonet.count(SEVERAL).at_limit) == (0, 9, False)
    assert repr(nonet.count(EMPTY, limit=5)) == "5+"
    assert nonet.estimate("." * 16).estimate == "288"


def test_check_reports_and_does_not_raise():
    assert [nonet.check(p).verdict for p in (PUZZLE, NONE, SEVERAL)] == ["unique", "none", "multiple"]
    assert nonet.check(PUZZLE, state=digits("85" + PUZZLE[2:])).wrong_entries[0].cell == "r1c2"


def test_score():
    for answer in (f"So:\n<answer>{SOLUTION}</answer> \ud83d", rows(digits(SOLUTION)), np.array(digits(SOLUTION))):
        mark = nonet.score(PUZZLE, answer)
        assert (mark.verdict, mark.filled, mark.broken) == ("right", 1, 0)
    assert nonet.score(PUZZLE, SOLUTION[::-1]).verdict == "wrong"
    for answer in ("", None, float("nan"), "I cannot."):
        assert nonet.score(PUZZLE, answer).verdict == "unreadable"


def test_hints_lead_to_the_solution():
    steps, state = nonet.explain(PUZZLE).steps, PUZZLE
    assert isinstance(steps[0], nonet.LogicStep)
    for step in steps:
        hint = nonet.hint(PUZZLE, state=state)
        assert hint.text == step.text
        assert all(SOLUTION[int(p.cell[1]) * 9 + int(p.cell[3]) - 10] == str(p.digit) for p in hint.place)
        state = hint.next_state
    assert nonet.hint(PUZZLE, state=state).verdict == "solved"


def test_results_are_dicts_with_attributes():
    rating = nonet.rate(PUZZLE)
    assert (rating.er, rating["level"], rating.estimated) == (2.0, "medium", None)
    assert json.loads(json.dumps(rating)) == rating
    assert not hasattr(rating, "eq")
    for value in (rating, nonet.hint(PUZZLE), nonet.solve(PUZZLE), nonet.solve(digits(PUZZLE)), nonet.count(PUZZLE)):
        assert pickle.loads(pickle.dumps(value)) == value


@pytest.mark.parametrize("options", [{"level": "hard"}, {"variant": "killer", "size": 6}])
def test_generate(options):
    made = nonet.generate(seed=7, rate=True, **options)
    assert nonet.solve(made) == nonet.solve(made.puzzle) == made.solution
    assert (made.er, made.level) == (nonet.rate(made).er, nonet.rate(made).level)
    assert nonet.generate(seed=7, **options).level == made.level
    assert nonet.generate_many(3, seed=7, rate=True, **options)[0] == made


def test_scan():
    photo = CHECKOUT / "examples/photo.jpg"
    assert nonet.scan(photo).puzzle == PUZZLE
    assert nonet.solve(nonet.scan(photo.read_bytes())) == SOLUTION


def test_results_draw_themselves():
    results = [call(PUZZLE) for call in (nonet.draw, nonet.solve, nonet.hint, nonet.canon)]
    results += [nonet.solve(KILLER), nonet.solve(digits(SEVERAL), any=True), nonet.check(NONE), nonet.generate()]
    pictures = {result._repr_svg_() for result in results}
    assert len(pictures) == len(results)
    assert all(ElementTree.fromstring(picture).tag.endswith("svg") for picture in pictures)
    explained = nonet.explain(PUZZLE)
    assert explained.steps[-1].text in explained._repr_html_()
