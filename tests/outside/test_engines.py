"""The display and the editor beyond today's Chromium: `python3 scripts/test.py engines`."""

import io
import json
import re
from functools import partial
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image

from app.core import builtin
from scripts.steps import ROOT
from tests.support import samples, showcase
from tests.support.leagues import League
from tests.support.other_browsers import Chromium68, Firefox, WebKit
from tests.support.serving import PASSWORD, wait_until

FLAWS = (Path(__file__).parent.parent / "support/flaws.js").read_text().strip().removesuffix(";")
# In the states of `showcase.usual` in which every layout shows them. Some stack the two.
BLINDS = {"running": r"\b300\D+600\b", "final table": r"\b600\D+1,200\b"}
MIDDLE = """(({ x, y, width, height }) => [x + width / 2, y + height / 2])(
  document.querySelector("%s").getBoundingClientRect())"""
ENTER, ESCAPE = "\ue007", "\ue00c"


def sees(browser, text, within=".stage"):
    words = f"(document.querySelector('{within}') || {{ innerText: '' }}).innerText"
    wait_until(lambda: text.lower() in browser.read(words).lower(), seconds=60)


def click(browser, selector):
    box = f"document.querySelector({json.dumps(selector)})?.getBoundingClientRect()"
    found = wait_until(lambda: browser.read(box), seconds=60)
    x, y = (round((found[a] + found[b]) / 2) for a, b in (("left", "right"), ("top", "bottom")))
    press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    steps = [{"type": "pointerMove", "x": x, "y": y}, *press]
    browser.act({"type": "pointer", "id": "mouse", "actions": steps})


def write(browser, text):
    steps = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
    browser.act({"type": "key", "id": "keys", "actions": steps})


@pytest.mark.parametrize("engine", [Firefox, WebKit, Chromium68])
def test_the_display_fits_follows_the_game_and_can_be_scanned(engine, served, host, tmp_path):
    game = showcase.usual(host)
    with engine.started(tmp_path) as browser:
        browser.go(f"http://127.0.0.1:{served.port}/d/{game['publicCode']}")
        sees(browser, "200 / 400")
        picture = browser.screenshot()
        host.do(game, "start")
        host.do(game, "next")
        sees(browser, "Level 2")
        sees(browser, "19:")
        assert browser.read(f"({FLAWS}\n)") == []
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(picture)))
    assert code.text == f"{served.url}/d/{game['publicCode']}"


def test_webkit_carries_on_when_a_font_is_first_needed_after_the_page_has_loaded(
    served, host, tmp_path
):
    game = showcase.usual(host)
    with WebKit.started(tmp_path) as browser:
        browser.go(f"http://127.0.0.1:{served.port}/d/{game['publicCode']}")
        sees(browser, "200 / 400")
        wait_until(lambda: browser.read("document.fonts.status") == "loaded", seconds=60)
        # Wider than its fallback, so it fits only if it is measured again.
        cell = {"text": "Welcome", "font": "wide", "size": 60}
        host.show(game, {"screens": [{"root": {"cell": cell}}]})
        sees(browser, "Welcome")
        arrived = "face => face.family.includes('Lexend') && face.status === 'loaded'"
        wait_until(lambda: browser.read(f"[...document.fonts].some({arrived})"), seconds=60)
        wait_until(lambda: browser.read(f"({FLAWS}\n)") == [], seconds=60)


def drawn(browser, answer):
    """The stage's words, once it has that command, its kinds of cell and its fonts."""
    there = f".stage[data-version='{answer['version']}']"
    ready = f'document.querySelector("{there}") && !document.querySelector(".stage-waiting")'
    wait_until(lambda: browser.read(f"Boolean({ready})"), seconds=60)
    browser.read("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    return " ".join(browser.read("document.querySelector('.stage').innerText").split())


def test_every_built_in_plays_a_night_in_chromium_68(served, host, tmp_path):
    game, faults = showcase.usual(host), []
    with Chromium68.started(tmp_path) as browser:
        browser.go(f"http://127.0.0.1:{served.port}/d/{game['publicCode']}")
        assert "Chrome/68." in browser.read("navigator.userAgent")
        for state in showcase.every_state(host, game):
            for layout in [*builtin.layout_ids(), "classic"]:
                timer = "classic" if layout == "classic" else "layouts"
                answer = host.do(game, "configure", settings={"timer": timer})
                if layout != "classic":
                    answer = host.do(game, "use_layout", layout=layout)
                words, found = drawn(browser, answer), browser.read(FLAWS)
                if not re.search(BLINDS.get(state, ""), words):
                    found.append(f"the wrong blinds: {words}")
                faults += [f"{layout}, {state}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)
    assert browser.errors == []


def test_chromium_68_draws_each_kind_that_loads_on_demand_and_a_card(served, host, tmp_path):
    picture = host.upload(showcase.crest())
    # Each kind's cell, and a part of it that shows only when it has something to draw.
    kinds = {
        "face": ({"face": "lastOut"}, ".stage-face .stage-avatar"),
        "leaders": ({"leaders": True}, ".stage-leader"),
        "players": ({"players": True}, ".stage-players .stage-avatar"),
        "seatList": ({"seatList": True}, ".stage-seat-list > *"),
        "seats": ({"seats": True}, ".stage-seat .stage-avatar"),
        "slides": ({"slides": True, "slidePictures": [picture]}, ".stage-slides img"),
        "standings": ({"standings": True}, ".stage-standing"),
        "video": ({"video": host.upload(samples.video())}, ".stage-playing video"),
    }
    assert set(kinds) == {path.stem for path in (ROOT / "web/stage/on-demand").glob("*.ts")}
    cells = [{"cell": cell, "weight": 1} for cell, _ in kinds.values()]
    root = {"col": [{"row": half, "weight": 1} for half in (cells[::2], cells[1::2])]}
    words = {"cell": {"text": "<players.lastOut> is out", "size": 9}}
    card = {"name": "Out", "overlay": True, "transition": "slide", "root": words}
    knockout = {"when": "playerOut", "do": [{"takeover": "Out", "seconds": 120}]}
    game = showcase.field(host, 6)
    host.call("PUT", f"/games/{game['id']}/season", {"season": League(host).season})
    host.show(game, {"screens": [{"root": root}, card], "triggers": [knockout]})
    host.do(game, "set_stacks", stacks={"p1": 25_000, "p2": 5000})
    with Chromium68.started(tmp_path) as browser:
        browser.go(f"http://127.0.0.1:{served.port}/d/{game['publicCode']}")
        sees(browser, showcase.FIELD_NAMES[0])
        drawn(browser, host.do(game, "bust", player="p3"))
        sees(browser, f"{showcase.FIELD_NAMES[2]} is out", ".stage-card")
        for _, part in kinds.values():
            height = f"(document.querySelector('{part}') || {{}}).offsetHeight"
            wait_until(partial(browser.read, height), seconds=60)
        more, dots = (browser.read(MIDDLE % f"[aria-label=More] {part}") for part in ("", "svg"))
        assert dots == pytest.approx(more, abs=2)
    assert browser.errors == []


def test_a_layout_is_edited_and_saved_in_firefox(served, host, tmp_path):
    layout = host.add_layout({"screens": [{"root": {"cell": {"text": "Level"}}}]})
    with Firefox.started(tmp_path) as browser:
        browser.go(f"http://127.0.0.1:{served.port}/layouts/{layout['id']}/edit")
        for field, text in (("#name", host.name), ("#password", PASSWORD + ENTER)):
            click(browser, field)
            write(browser, text)
        wait_until(lambda: "/edit" in browser.read("location.pathname"), seconds=60)
        sees(browser, "Level")
        click(browser, "#preview .stage-cell")
        click(browser, "aside textarea")
        write(browser, " with <players.left> left" + ESCAPE)
        sees(browser, " left")
        assert "<" not in browser.read("document.querySelector('#preview').innerText")
        click(browser, "header .primary")
        path = f"/layouts/{layout['id']}"
        wait_until(lambda: "Level with <players.left> left" in str(host.call("GET", path)))
