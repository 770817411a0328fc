import pytest

from elements import ELEMENTS, in_words, spoken
from tests.support.games import Night, level


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("100 / 200", "one hundred, two hundred"),
        ("25/50", "twenty-five, fifty"),
        ("1,500 / 3,000  Ante 3,000", "fifteen hundred, three thousand, Ante three thousand"),
        (
            "125,000 / 1,250,000",
            "one hundred twenty-five thousand, one million two hundred fifty thousand",
        ),
        ("0.25 / 0.50", "zero point two five, zero point five"),
        ("$1,250", "one thousand two hundred fifty dollars"),
        ("$1, €12.50 or £20.", "one dollar, twelve euros fifty or twenty pounds."),
        ("1st, 12th, 20th, 23rd", "first, twelfth, twentieth, twenty-third"),
        ("$1.5k, 2M, 50€, $0.50", "fifteen hundred dollars, two million, fifty euros, fifty cents"),
        ("33 BB", "thirty-three big blinds"),
        ("At 7:00 PM or 7:05", "At seven PM or seven oh five"),
        ("R2D2 has 5k", "R2D2 has five thousand"),
        ("1, 2, 3.", "one, two, three."),
        ("9" * 40, "9" * 40),
    ],
)
def test_figures_are_said_as_a_dealer_would(written, said):
    assert in_words(written, "USD") == said


def test_elements_are_said_the_same_in_any_locale():
    rows = [level(90, 1500, 3000)]
    night = Night(rows, players=60, locale="de_CH", currency="CHF").do("start").do("bust").at(53)
    line = "<blinds.now>; <money.pot>; <players.line>; <clock>; <blinds.ante>; <own>"
    assert spoken(line, {"own": "Sam’s"}, night.moment, night.now).split("; ") == [
        "fifteen hundred, three thousand",
        "twelve hundred francs",
        "fifty-nine of sixty",
        "one hour twenty-nine minutes seven seconds",
        "none",
        "Sam’s",
    ]


@pytest.mark.parametrize("element", ELEMENTS, ids=lambda element: element.name)
def test_no_element_leaves_a_figure_or_a_sign_to_the_voice(element):
    night = Night(players=9, startTime="19:30").do("start").do("bust").at(700)
    assert not set(spoken(f"<{element.name}>", {}, night.moment, night.now)) & set("0123456789/$·")
