"""What the checks, the themes and the export make of a card."""

import json

import pytest

from app.core import builtin
from layouts import read_file
from layouts.check import check
from layouts.gamenight import for_gamenight
from layouts.gather import gathered
from tournament import Club

MAIN = {"name": "Main", "root": {"cell": {"text": "<clock>"}}}
CARD = {"name": "Out", "overlay": True, "root": {"cell": {"text": "Out", "color": "#111"}}}
SHOW = [{"when": "playerEliminated", "do": [{"takeover": "Out"}]}]


def problems(layout):
    return [(problem.path, problem.message) for problem in check(layout)]


def test_a_card_hides_no_screen_and_its_unknown_ground_is_not_judged():
    assert problems({"screens": [CARD, MAIN], "triggers": SHOW}) == []


def test_a_screen_after_a_card_is_named_by_its_own_place():
    ((path, message),) = problems(
        {"screens": [CARD, {"root": {"col": []}}, MAIN], "triggers": SHOW}
    )
    assert (path, "screen 2 comes first" in message) == (("screens", 2), True)


def test_a_card_needs_a_trigger_and_a_screen_to_cover():
    uncalled, alone = (message for _, message in problems({"screens": [CARD]}))
    assert "no trigger shows it" in uncalled
    assert "Every screen is a card" in alone


@pytest.mark.parametrize("palette", builtin.palettes(), ids=lambda palette: palette["name"])
def test_the_ready_made_cards_are_readable_in_every_palette(palette):
    layout = {
        "theme": {"colours": palette["colours"], "fonts": {"figures": "rye", "labels": "inter"}},
        "panelColours": False,
        "screens": [MAIN, *(screen for screen in builtin.screens() if screen.get("overlay"))],
        "triggers": builtin.card_triggers(),
    }
    assert read_file(json.dumps(layout).encode())[1] == []


def test_gathering_a_theme_leaves_a_card_without_a_background():
    assert "bg" not in gathered({"screens": [MAIN, CARD]})["screens"][1]


def test_gamenight_gets_no_card_and_is_told():
    layout = {"screens": [CARD, MAIN], "triggers": SHOW, "transition": "fade"}
    plain, changes = for_gamenight(layout, Club(), lambda _: {})
    assert plain == {"v": 1, "screens": [MAIN]}
    assert "Cards are left out: GameNight cannot lay one screen over another." in changes
    assert "Transitions are left out." in changes
