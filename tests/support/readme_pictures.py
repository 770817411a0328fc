"""Takes the README's pictures: `python -m tests.support.readme_pictures`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from app.core import builtin
from scripts import chromium
from scripts.steps import ROOT
from tests.support.browsing import PHONE, TV, Screens, is_live_with, settled, watch, without_chrome
from tests.support.contact_sheets import photograph, sheet
from tests.support.editing import Editor
from tests.support.serving import Host, Served
from tests.support.showcase import NAMES, every_state, usual

FOLDER = ROOT / "docs/pictures"


def friday_night(host):
    rows = builtin.structures()["deep"].model_dump(mode="json")["rows"]
    buy_in = {"prize": 5000, "chips": 15_000}
    game = host.new_game("Friday Night Deepstack", rows, 13, buyIn=buy_in, paidPlaces=5)
    for name in NAMES:
        host.do(game, "register", name=name)
    for command, times in (("start", 1), ("rebuy", 6), ("bust", 8), ("next", 5)):
        for _ in range(times):
            host.do(game, command)
    return game


def gallery(host, screens):
    """Every built-in layout, showing the same moment."""
    game = usual(host)
    page = screens.watching(game, TV)
    next(state for state in every_state(host, game) if state == "running")
    pictures = []
    for layout in builtin.layout_ids():
        host.do(game, "use_layout", layout=layout)
        host.do(game, "set_time", seconds=767)
        is_live_with(page, host, game).wait_for_load_state("networkidle")
        pictures.append(photograph(page))
    sheet(pictures, across=3, paper="#0e1412").save(FOLDER / "gallery.jpg", quality=85)


def take(served, screens):
    host = Host(served.app)
    game = friday_night(host)
    pages = {
        "tv": screens.watching(game, TV),
        "game": screens.signed_in(),
        "phone": watch(screens.signed_in(PHONE | {"device_scale_factor": 2}), game),
    }
    pages["game"].goto(f"/games/{game['id']}")
    for name, page in pages.items():
        host.do(game, "set_time", seconds=767)
        page.get_by_text("12:47").first.wait_for()
        without_chrome(settled(page)).screenshot(path=FOLDER / f"{name}.png")

    editor = Editor(pages["game"], f"/games/{game['id']}/layout")
    editor.click(editor.cell("300 / 600"))
    editor.problems.get_by_text("No problems found").wait_for()
    editor.page.screenshot(path=FOLDER / "editor.png")
    gallery(host, screens)


if __name__ == "__main__":
    with TemporaryDirectory() as data, sync_playwright() as playwright:
        served = Served(Path(data), chromium.PLAIN_HOST)
        take(served, Screens(chromium.launch(playwright), served.url, served.cookie_of))
        served.stop()
