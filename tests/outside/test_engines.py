"""The display and the editor beyond Chromium: `python3 scripts/test.py engines`."""

import io
import json
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image

from tests.support import showcase
from tests.support.other_browsers import Firefox, WebKit
from tests.support.serving import PASSWORD, wait_until

FLAWS = (Path(__file__).parent.parent / "support/flaws.js").read_text().strip().removesuffix(";")
ENTER, ESCAPE = "\ue007", "\ue00c"


def sees(browser, text, within=".stage"):
    words = f"document.querySelector('{within}')?.innerText ?? ''"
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


@pytest.mark.parametrize("engine", [Firefox, WebKit])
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
