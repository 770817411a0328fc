"""Contact sheets of the built-in layouts: `python -m tests.support.contact_sheets card-room`."""

import argparse
import io
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from PIL import Image
from playwright.sync_api import sync_playwright

from app.core import builtin
from scripts import chromium
from tests.support.browsing import Screens, flaws, is_live_with, without_chrome
from tests.support.serving import Host, Served
from tests.support.showcase import NIGHTS, SIZES, every_state

SHEET_WIDTH = 2000
MARGIN = 8


def photograph(page):
    picture = without_chrome(page).screenshot(type="jpeg", quality=92)
    return Image.open(io.BytesIO(picture))


def sheet(pictures, across=None, paper="#777"):
    width, height = pictures[0].size
    across = across or (2 if width > 1500 else 3 if width > height else 4 if width > 700 else 7)
    step = SHEET_WIDTH // across, SHEET_WIDTH // across * height // width
    whole = Image.new("RGB", (SHEET_WIDTH, step[1] * -(-len(pictures) // across)), paper)
    for index, picture in enumerate(pictures):
        small = picture.resize((step[0] - MARGIN, step[1] - MARGIN), Image.Resampling.LANCZOS)
        whole.paste(small, (index % across * step[0], index // across * step[1]))
    return whole


def take(host, screens, asked):
    game = NIGHTS[asked.night](host)
    pages = {size: screens.watching(game, SIZES[size]) for size in asked.sizes}
    taken = defaultdict(list)
    for state in every_state(host, game):
        for layout in asked.layouts:
            host.do(game, "use_layout", layout=layout)
            for size, page in pages.items():
                name = f"{layout}-{asked.night}-{size}"
                for flaw in flaws(is_live_with(page, host, game)):
                    print(f"{name}, {state}: {flaw}")
                taken[name].append(photograph(page))
                taken[name][-1].save(asked.to / f"{name}-{state.replace(' ', '-')}.jpg", quality=92)
    for name, pictures in taken.items():
        sheet(pictures).save(asked.to / f"{name}.png")
        print(asked.to / f"{name}.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("layouts", nargs="*", default=list(builtin.layouts()))
    parser.add_argument("--night", choices=NIGHTS, default="usual")
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--to", type=Path, help="a folder; a temporary one if left out")
    asked = parser.parse_args()
    asked.to = asked.to or Path(mkdtemp(prefix="sheets-"))
    asked.to.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as data, sync_playwright() as playwright:
        served = Served(Path(data), chromium.PLAIN_HOST)
        take(Host(served.app), Screens(chromium.launch(playwright), served.url), asked)
        served.stop()
