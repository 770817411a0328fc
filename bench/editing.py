"""From an edit to its painting, beside a frame in which nothing happens."""

import statistics
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from bench import server
from scripts import chromium

ROUNDS = 210
WARM_UP = 14

_TEXTS = ("<clock>", "<blinds.now>", "Seat", "<players.left> left", "<money.pot>")


def grid(boxes: int) -> dict[str, Any]:
    """Rows of live text, with one box to spare for the edit that adds one."""
    across = round(boxes**0.5)
    cells = [
        {"weight": 1, "cell": {"text": _TEXTS[n % len(_TEXTS)], "size": 3, "fit": n % 4 == 3}}
        for n in range(boxes - 2 - across)
    ]
    rows = [{"weight": 1, "gap": "0.2vw", "row": cells[n::across]} for n in range(across)]
    return {"root": {"col": rows, "pad": "1vh"}}


def measure(page: Page, api: server.Api, boxes: int) -> str:
    page.goto(f"/layouts/{api.post('/layouts/import', grid(boxes))['id']}/edit")
    page.get_by_role("treeitem").nth(2).click()
    page.get_by_text("Checking…").wait_for(state="hidden")
    times = page.evaluate(Path(__file__).with_suffix(".js").read_text(), WARM_UP + ROUNDS)

    def slowest(kind: str, until: str) -> float:
        return float(statistics.quantiles([t[until] for t in times[kind][WARM_UP:]], n=20)[-1])

    paint, frame = slowest("edits", "paint"), slowest("empty", "frame")
    following = slowest("edits", "frame")
    cells = (f"{boxes:,}", f"{paint:.1f} ms", f"{frame:.1f} ms", f"{paint / frame:.2f}")
    return f"| {' | '.join(cells)} | {following:.1f} ms |"


def main() -> None:
    print("| Boxes | Edit to paint | Empty frame | In frames | Edit to the next frame |")
    print("|---|---|---|---|---|")
    with server.signed_in() as api, sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page(
            base_url=f"http://127.0.0.1:{api.port}", viewport={"width": 1440, "height": 900}
        )
        page.goto("/sign-in")
        page.get_by_label("Name").fill(server.USER)
        page.get_by_label("Password").fill(server.PASSWORD)
        page.get_by_role("button", name="Sign in").click()
        for boxes in (200, 2000):
            print(measure(page, api, boxes), flush=True)


if __name__ == "__main__":
    main()
