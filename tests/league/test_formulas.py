"""Formulas: the published figures, and what is said of one that is wrong."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.values import RuleError
from league import (
    READY_FORMULAS,
    Figures,
    FormulaError,
    NoPointsError,
    freeroll_warning,
    parse,
    require_workable,
)

BEATEN, NEAU, STARS, DIRECTOR, GAMENIGHT, PUB = (one.formula for one in READY_FORMULAS)


def points(formula, r=1, n=45, b=10, e=None, k=0):
    return parse(formula).points(Figures(n=n, r=r, b=b, e=b if e is None else e, k=k))


@pytest.mark.parametrize(
    ("formula", "decimals", "expected"),
    [
        (BEATEN, 2, [45, 44, 37, 1]),
        (NEAU, 2, [10.61, 7.07, 2.12, 0.46]),
        (STARS, 2, [134.88, 95.38, 0, 0]),
        (DIRECTOR, 2, [3.83, 3.14, 1.63, 0.02]),
        (GAMENIGHT, 1, [98.2, 96.4, 84.0, 20.0]),
        (PUB, 2, [170, 145, 45, 10]),
    ],
)
def test_first_second_ninth_and_last_of_45(formula, decimals, expected):
    require_workable(formula)
    assert [round(points(formula, r), decimals) for r in (1, 2, 9, 45)] == expected


def test_the_other_published_figures():
    assert round(points(NEAU, e=20), 2) == 7.5
    assert round(points(STARS, n=150, r=3, b=20), 2) == 163.09
    assert round(points(STARS, n=900, r=25, b=0), 2) == 23.88


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("2 + 3 * 4 - 6 / 3", 12),
        ("10 - 3 - 2", 5),
        ("-2 ^ 2", -4),
        ("2 ^ 3 ^ 2", 512),
        ("2 ** -1", 0.5),
        ("=SQRT(N × 5) − 1 ÷ 2", 14.5),
        ("round(2.5) + round(-2.5) + round(1.005, 2)", 1.01),
        ("ceil(0.1 * 30) + floor(2.9) + abs(-1)", 6),
        ("min(3; 1; 2) + max(3, 1, 2) + pow(2, 3)", 12),
        ("(r = 1) + (r <> 1) + (n >= 45) + (0.1 * 3 <= .3)", 3),
        ("if(k > 0, 1 / k, 7)", 7),
        ("places(5, 1 / 0)", 5),
        ("+".join("1" * 1000), 1000),
    ],
)
def test_arithmetic_is_a_spreadsheets(formula, expected):
    assert points(formula) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("formula", "column", "words"),
    [
        ("", 1, "ends where a number"),
        ("n - r +", 8, "ends where a number"),
        ("(n - r", 7, "closing bracket"),
        ("n - r)", 6, "“)” stands where an operator"),
        ("2n", 2, "“n” stands where an operator"),
        ("n * rank", 5, "“rank” is not known"),
        ("1 + log(n)", 5, "Write ln or log10"),
        ("n * 0,25", 6, "decimals with a point"),
        ("sqrt(n, r)", 1, "sqrt takes 1 value, not 2"),
        ("1 + max(n)", 5, "max takes at least 2 values, not 1"),
        ("sqrt n", 6, "opening bracket after sqrt"),
        ("1 < r < 9", 7, "two things at a time"),
        ("__import__('os')", 1, "stands where a number"),
        ("n.real", 2, "“.” stands"),
        ("(" * 500 + "n" + ")" * 500, 41, "nested too deeply"),
    ],
)
def test_an_error_names_its_column(formula, column, words):
    with pytest.raises(FormulaError) as caught:
        parse(formula)
    assert str(caught.value).startswith(f"Column {column}: ")
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("n / (r - 1)", "divides by zero for 1st of 45."),
        ("n / k", "divides by zero for 1st of 45, with k = 0."),
        ("ln(n - r)", "has no value for 45th of 45."),
        ("9 ^ 9 ^ 9", "too large"),
        ("(-8) ^ 0.5", "has no value"),
    ],
)
def test_a_formula_that_fails_on_an_ordinary_night_is_refused(formula, words):
    with pytest.raises(RuleError, match=words):
        require_workable(formula)


def test_a_freeroll_is_warned_of():
    assert "divides by zero" in freeroll_warning(NEAU)
    assert freeroll_warning(STARS) is None


PIECES = [*"nrbek()+-*/^,<=09. ", "if(", "places(", "round(", "floor(", "ln(", "9" * 400]


@given(st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_any_text_gives_a_number_or_a_reason(text):
    with suppress(FormulaError, NoPointsError):
        assert abs(points(text)) <= 10**9
