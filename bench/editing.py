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
_LOOK = {"size": 3, "color": "$text", "bg": "$panel"}
_THEME = {"colours": {"text": "#f0f0f0", "panel": "#101010"}}


def grid(boxes: int) -> dict[str, Any]:
    """Rows of live text, with one box to spare for the edit that adds one."""
    across = round(boxes**0.5)
    cells = [
        {"weight": 1, "cell": {"text": _TEXTS[n % len(_TEXTS)], "fit": n % 4 == 3, **_LOOK}}
        for n in range(boxes - 2 - across)
    ]
    rows = [{"weight": 1, "gap": "0.2vw", "row": cells[n::across]} for n in range(across)]
    return {"theme": _THEME, "root": {"col": rows, "pad": "1vh"}}


def measure(page: Page, api: server.Api, boxes: int, subject: str) -> str:
    page.goto(f"/layouts/{api.post('/layouts/import', grid(boxes))['id']}/edit")
    page.get_by_role("button", name="Structure", exact=True).click()
    page.get_by_role("treeitem").nth(2).click()
    if subject == "theme":
        page.get_by_role("button", name="Theme", exact=True).click()
    page.get_by_text("Checking…").wait_for(state="hidden")
    script = Path(__file__).with_suffix(".js").read_text()
    times = page.evaluate(script, [subject, WARM_UP + ROUNDS])

    def slowest(kind: str, until: str) -> float:
        return float(statistics.quantiles([t[until] for t in times[kind][WARM_UP:]], n=20)[-1])

    paint, frame = slowest("edits", "paint"), slowest("empty", "frame")
    following = slowest("edits", "frame")
    cells = (f"{boxes:,}", f"{paint:.1f} ms", f"{frame:.1f} ms", f"{paint / frame:.2f}")
    return f"| A {subject} | {' | '.join(cells)} | {following:.1f} ms |"


def main() -> None:
    print("| Change | Boxes | Edit to paint | Empty frame | In frames | Edit to the next frame |")
    print("|---|---|---|---|---|---|")
    with server.signed_in() as api, sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page(
            base_url=f"http://127.0.0.1:{api.port}", viewport={"width": 1440, "height": 900}
        )
        page.goto("/sign-in")
        page.get_by_label("Name").fill(server.USER)
        page.get_by_label("Password").fill(server.PASSWORD)
        page.get_by_role("button", name="Sign in").click()
        for subject, boxes in (("cell", 200), ("cell", 2000), ("theme", 200)):
            print(measure(page, api, boxes, subject), flush=True)


if __name__ == "__main__":
    main()
