"""The frames that a slow screen drops while a card comes in, beside a plain box that does."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from statistics import median

from playwright.sync_api import Page, sync_playwright

from bench import server
from scripts import chromium

ENTRANCES = 20
SLOWED = 4
FRAME_MS = 1000 / 60

_BARE = """<style>
  body { overflow: hidden; background: #123 }
  .stage-card { position: fixed; inset: 0; animation: in 0.6s }
  .stage-card::after { content: ""; position: absolute; inset: 80% 3% 3%; background: #c24 }
  @keyframes in { from { opacity: 0; transform: translateY(22%) } }
</style><body></body>"""
_ADD_A_BOX = """() => document.body.innerHTML = '<div class="stage-card"></div>'"""
# Leaves a promise of the time of each frame, from the card's first until its animation ends.
_WATCH = """() => {
  window.entrance = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      const card = document.querySelector(".stage-card");
      if (!card) return;
      observer.disconnect();
      const times = [];
      requestAnimationFrame(function frame(time) {
        times.push(time);
        if (card.getAnimations().length) requestAnimationFrame(frame);
        else resolve(times);
      });
    }).observe(document.body, { childList: true, subtree: true });
  });
}"""


def entrance(page: Page, bring: Callable[[], object], clear: Callable[[], object]) -> list[int]:
    """How many frames' time went by between each frame of one entrance and the next."""
    page.evaluate(_WATCH)
    bring()
    times = page.evaluate("entrance")
    clear()
    page.locator(".stage-card").wait_for(state="detached")
    return [max(1, round((later - earlier) / FRAME_MS)) for earlier, later in pairwise(times)]


def dropped(gaps: list[int]) -> float:
    return 1 - len(gaps) / sum(gaps)


def row(name: str, entrances: list[list[int]]) -> str:
    together = dropped([gap for gaps in entrances for gap in gaps])
    shares = [dropped(gaps) for gaps in entrances]
    return f"| {name} | {together:.1%} | {median(shares):.1%} | {max(shares):.1%} |"


def main() -> None:
    with server.signed_in() as api, sync_playwright() as playwright:
        game = api.post("/games", {"name": "Friday", "entries": 30})
        do = partial(api.do, game)
        do("use_layout", layout="broadcast")
        do("start")
        browser = chromium.launch(playwright)
        ours, bare = (browser.new_page(viewport={"width": 1920, "height": 1080}) for _ in range(2))
        ours.goto(api.display_of(game))
        bare.set_content(_BARE)
        ours.wait_for_timeout(6000)  # until the fonts are in and the controls have faded
        for page in (ours, bare):
            tools = page.context.new_cdp_session(page)
            tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})

        cards, boxes = [], []
        for _ in range(ENTRANCES):
            cards.append(entrance(ours, lambda: do("bust"), lambda: do("undo")))
            boxes.append(
                entrance(
                    bare,
                    lambda: bare.evaluate(_ADD_A_BOX),
                    lambda: bare.evaluate("document.body.replaceChildren()"),
                )
            )
    print("| Entrance | Frames dropped | Median entrance | Worst entrance |\n|---|---|---|---|")
    print(row("The knockout card", cards))
    print(row("A plain box", boxes))


if __name__ == "__main__":
    main()
