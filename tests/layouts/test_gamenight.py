import json
from dataclasses import replace

import pytest

from app.core import builtin
from app.designs import rehearsal
from conditions.facts import read_facts
from layouts import LayoutError, LayoutFile, read_file, references, write_file
from layouts.gamenight import for_gamenight
from tests.support import gamenight
from tournament import Club, Moment

CLUB = Club(name="Riverside <clock> Club", sponsor="Anchor Brewery")
LOGO = "/img/timer_beta/sheriff-star.png"
BLINDS = {"blinds.now", "blinds.small", "blinds.big"}


def exported(layout, club=CLUB):
    """The file as GameNight would receive it, and what changed."""
    read = read_file(json.dumps(layout).encode())[0].layout
    plain, changes = for_gamenight(read, club, lambda refs: dict.fromkeys(refs, 1))
    media = {ref: builtin.artwork(ref) for ref in references(plain)}
    file = json.loads(write_file(replace(LayoutFile("Test", plain), media=media)))
    gamenight.assert_imports_whole(file)
    return file["layout"], changes


def root_of(root, club=CLUB, **layout):
    return exported({"root": root, **layout}, club)[0]["screens"][0]["root"]


def text(words, **keys):
    return {"cell": {"text": words, **keys}}


@pytest.fixture(scope="module")
def night():
    """The moment of each change, and one in every level and break."""
    changes = list(rehearsal.night(rehearsal.sample_game()))
    times = {at for at, _ in changes} | set(range(0, changes[-1][0], 5 * 60_000))
    return [
        Moment.at(next(game for since, game in reversed(changes) if since <= at), at)
        for at in sorted(times)
    ]


@pytest.mark.parametrize("device", ["desktop", "mobile"])
@pytest.mark.parametrize("layout_id", builtin.layout_ids())
def test_a_built_in_shows_the_right_screen_and_blinds_all_night(night, layout_id, device):
    ours = builtin.layout(layout_id).layout
    theirs, _ = exported(ours)
    assert any(moment.on_break for moment in night)
    for moment in night:
        shape = dict.fromkeys(("narrow", "upright"), device == "mobile")
        our_facts = read_facts(moment) | {device: True} | shape
        facts = gamenight.facts_at(moment, device)
        expected, screen = gamenight.screen_at(ours, our_facts), gamenight.screen_at(theirs, facts)
        assert screen["name"] == expected["name"]
        shown = gamenight.elements_shown(screen["root"], facts)
        blinds = gamenight.elements_shown(expected["root"], our_facts) & BLINDS
        if moment.on_break:  # GameNight's own blinds are zero then
            assert not shown & {"blinds.small", "blinds.big"}
            assert "blinds.big" not in blinds or shown & {"blinds.nextBig", "blinds.next"}
        else:
            assert shown & BLINDS == blinds
        assert "clock" in shown or moment.game.over or not moment.clock.started


def test_the_theme_and_the_club_are_filled_in():
    theme = {"colours": {"accent": "gold"}, "fonts": {"figures": "oswald", "labels": "inter"}}
    cells = [
        text("<club.name>", color="$accent/50", font="$figures", italic=True),
        text("level <round.num>", capitals=True, font="$labels"),
        {"cell": {"logo": True, "size": 8}},
    ]
    name, level, logo = root_of({"col": cells}, CLUB.but(logo=LOGO), theme=theme)["col"]

    assert name == text("Riverside ‹clock> Club", color="rgba(255,215,0,0.5)", font="oswald")
    assert level == text("LEVEL <round.num>")
    assert logo["cell"]["bgImage"].startswith("/uploads/timer_layouts/")


def test_what_has_no_equal_is_left_out_with_its_label_and_is_named():
    figure = {"col": [text("NEXT PRIZE"), text("<prizes.next>")]}
    status = text("LEVEL", variants=[{"when": "clockFinished", "text": "PLAY ON"}])
    ticker = text("Then <blinds.then>  ·  <clock>  ·  <message>  ·  Good luck")
    badge = text("Over it") | {"overlay": True}
    layout, changes = exported({"root": {"col": [figure, status, ticker, badge]}})

    assert layout["screens"][0]["root"]["col"] == [text("LEVEL"), text("<clock>  ·  Good luck")]
    for name in ("<prizes.next>", "clockFinished", "<blinds.then>", "<message>", "lie over"):
        assert any(name in change for change in changes)


def test_a_slideshow_becomes_its_first_picture_and_the_sponsors_are_left_out():
    cells = [{"cell": {"slides": True}}, {"cell": {"slides": True, "slidePictures": [LOGO]}}]
    layout, changes = exported({"root": {"col": cells}})

    (kept,) = layout["screens"][0]["root"]["col"]
    assert kept["cell"]["bgImage"].startswith("/uploads/timer_layouts/")
    assert "The club’s sponsors are left out." in changes


def test_the_main_screen_is_kept_among_too_many():
    screens = [{"name": f"S{n}", "when": f"round = {n}", "root": text("x")} for n in range(8)]
    bubble = {"name": "Bubble", "when": "bubble", "root": text("x")}
    splash = [{"when": "levelChange", "do": [{"takeover": "S7"}, {"sound": "preset:airhorn"}]}]
    layout, changes = exported(
        {"screens": [bubble, *screens, {"name": "Main", "root": text("x")}], "triggers": splash}
    )

    assert [one["name"] for one in layout["screens"]] == ["S0", "S1", "S2", "S3", "S4", "Main"]
    assert layout["triggers"] == [
        {"when": "levelChange and not onBreak", "do": [{"sound": "preset:horn"}]}
    ]
    assert "The screen “Bubble” is left out: it would never show." in changes


def test_a_box_that_is_too_deep_keeps_its_text_and_conditions():
    root = {"col": [text("Deep", when="hasAnte")], "when": "paused"}
    for _ in range(12):
        root = {"col": [root]}
    root = root_of(root)
    while "col" in root:
        (root,) = root["col"]
    assert root == text("Deep", when="paused and hasAnte")


def test_surplus_styles_and_custom_elements_are_written_into_their_cells():
    styles = {f"s{n}": {"size": n + 1} for n in range(25)}
    custom = {f"c{n}": f"Word {n}" for n in range(35)}
    root = root_of(text("<c0> <c34>", style="s24"), styles=styles, customElements=custom)
    assert root == text("<c0> Word 34", size=25)


def test_panel_colours_that_are_off_are_removed():
    box = {"col": [text("x", bg="red", variants=[{"when": "paused", "bg": "blue"}])], "bg": "red"}
    assert root_of(box, panelColours=False) == {
        "col": [text("x", variants=[{"when": "paused", "bg": "blue"}])]
    }


def test_a_transparent_page_is_left_out_and_the_host_is_told():
    plain, changes = exported({"root": text("x"), "transparent": True})
    assert "transparent" not in plain
    assert changes == ["The page behind the layout is not transparent."]


def test_only_twenty_pictures_are_kept():
    pictures = [{"cell": {"image": ref}} for ref in list(builtin.artwork_titles())[:22]]
    kept = root_of({"row": pictures})["row"]
    assert sum("image" in box["cell"] for box in kept) == 20


def test_a_screen_of_too_many_boxes_is_refused_by_name():
    with pytest.raises(LayoutError, match="Screen “Main” has 251 boxes; its limit is 200"):
        exported({"root": {"col": [text("x")] * 250}})


def test_the_break_screen_names_the_ante_that_play_comes_back_to(night):
    layout, _ = exported(builtin.layout("default").layout)
    rest = next(moment for moment in night if moment.on_break and moment.level.ante)
    facts = gamenight.facts_at(rest, "desktop")
    shown = gamenight.elements_shown(gamenight.screen_at(layout, facts)["root"], facts)
    assert {name for name in shown if name.startswith("blinds")} == {"blinds.next"}


def test_the_main_screen_has_a_breaks_blinds_if_there_is_no_room_for_the_break_screen():
    screens = [{"when": f"round = {n}", "root": text("x")} for n in range(5)]
    screens += [{"when": "onBreak", "root": text("x")}, {"root": text("<blinds.big>")}]
    assert exported({"screens": screens})[0]["screens"][-1]["root"] == text(
        "<blinds.big>", variants=[{"when": "onBreak", "text": "<blinds.nextBig>"}]
    )


def test_a_coming_break_is_named_once():
    wordings = [{"when": "nextIsBreak", "text": "Break next"}]
    pair = text("Next <blinds.nextSmall> / <blinds.nextBig>", variants=wordings)
    assert root_of(pair) == text("Next <blinds.next>")


@pytest.mark.parametrize(
    ("given", "left"),
    [
        (["Game over", "<players.winner>", "Thank you"], ["Game over", "Thank you"]),
        (["Game over", "Winner", "<players.winner>", "Thank you"], ["Game over", "Thank you"]),
    ],
)
def test_only_its_own_label_goes_with_a_figure(given, left):
    root = root_of({"row": [{"col": [*map(text, given)]}]})
    assert root == {"row": [{"col": [*map(text, left)]}]}


def test_words_beside_a_figure_that_seldom_shows_are_kept():
    box = {"col": [text("Good luck"), text("<message>", when="hasMessage")]}
    assert root_of({"row": [box]}) == {"row": [{"col": [text("Good luck")]}]}


def test_words_left_over_in_another_kind_of_cell_are_not_drawn():
    wording = [{"when": "paused", "text": "<club.name>"}]
    pictures = [text("New text", image=ref) for ref in list(builtin.artwork_titles())[:21]]
    *_, surplus, table = root_of({"row": [*pictures, text("", structure=True, variants=wording)]})[
        "row"
    ]
    assert surplus == {"cell": {}}
    assert table == text("Next  <blinds.next>", variants=[{"when": "paused"}])


def test_what_is_rewritten_is_said_and_is_no_longer_than_it_must_be():
    chime = {"when": "levelChange and not onBreak", "do": [{"sound": "preset:chime"}]}
    root = text("<prizes.withPoints>", when="narrow")
    layout, changes = exported({"root": root, "triggers": [chime]})
    assert layout["triggers"] == [chime]
    assert changes == [
        "The variable “narrow” becomes “mobile”.",
        "<prizes.withPoints> becomes <prizes.stacked>.",
    ]
