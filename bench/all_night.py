"""How a display's memory grows in twelve hours of slides and video, beside a bare page's."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from bench import server
from bench.pictures import three_pictures
from scripts import chromium
from scripts.steps import ROOT

HOURS = 12
SLIDE_SECONDS = 10
SCREEN_SECONDS = 60

_VIDEO = ROOT / "web/assets/awake.webm"
# The browser keeps a record of each video and of each step of the clock, whatever the page does.
_BARE = """([bytes, everyMs]) => {
  const src = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: "video/webm" }));
  setInterval(() => {
    const old = document.querySelector("video");
    old?.removeAttribute("src");
    old?.load();
    const video = Object.assign(document.createElement("video"), { src, muted: true, loop: true });
    document.body.replaceChildren(video);
    video.play().then(() => video.classList.add("stage-playing"), () => {});
  }, everyMs);
}"""


def layout(api: server.Api) -> dict[str, Any]:
    """Two screens take turns, so that a video is started and released every minute."""
    video = api.post("/media", _VIDEO.read_bytes())["ref"]
    slides = {"slides": True, "slidePictures": three_pictures(api), "slideSeconds": SLIDE_SECONDS}
    boxes = [{"weight": 1, "cell": cell} for cell in ({"text": "<clock>"}, slides)]
    in_a_cell = {"root": {"row": [*boxes, {"weight": 1, "cell": {"video": video}}]}}
    behind = {"bg": {"video": video}, "root": {"col": boxes}}
    screens = [screen | {"cycle": SCREEN_SECONDS} for screen in (in_a_cell, behind)]
    return {"transition": "fade", "screens": screens}


def play_an_hour(page: Page) -> None:
    for _ in range(3600 // SCREEN_SECONDS):
        for _ in range(SCREEN_SECONDS // SLIDE_SECONDS):
            page.clock.fast_forward(SLIDE_SECONDS * 1000)
        page.locator(".stage-playing").first.wait_for()


def weigh(page: Page) -> dict[str, float]:
    assert page.context.browser
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable")
    page.wait_for_timeout(2000)  # until the screen that is leaving has gone
    for _ in range(3):
        tools.send("HeapProfiler.collectGarbage")
    metrics = {one["name"]: one["value"] for one in tools.send("Performance.getMetrics")["metrics"]}
    processes = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    renderers = (one["id"] for one in processes["processInfo"] if one["type"] == "renderer")
    statuses = "".join(Path(f"/proc/{id_}/status").read_text() for id_ in renderers)
    return {
        "The page's process, KB": sum(map(int, re.findall(r"RssAnon:\s*(\d+)", statuses))),
        "The script's heap, KB": metrics["JSHeapUsedSize"] / 1024,
        "Nodes": metrics["Nodes"],
        "Listeners": metrics["JSEventListeners"],
    }


def open_display(page: Page) -> None:
    """The server then goes, so that nothing puts the page's clock right again."""
    with server.signed_in() as api:
        game = api.post("/games", {"name": "Friday", "entries": 12})
        api.do(game, "use_layout", layout=api.post("/layouts/import", layout(api))["id"])
        api.do(game, "start")
        page.goto(api.display_of(game))
        page.locator(".stage-playing").wait_for()
        page.wait_for_load_state("networkidle")


def open_bare(page: Page) -> None:
    page.evaluate(_BARE, [list(_VIDEO.read_bytes()), SCREEN_SECONDS * 1000])


def night(open_page: Callable[[Page], None]) -> tuple[dict[str, float], dict[str, float]]:
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page(viewport={"width": 1280, "height": 720})
        page.clock.install()
        open_page(page)
        play_an_hour(page)
        first = weigh(page)
        for _ in range(HOURS - 1):
            play_an_hour(page)
        return first, weigh(page)


def main() -> None:
    (first, last), (bare_first, bare_last) = night(open_display), night(open_bare)
    print(f"| Measure | After an hour | After {HOURS} | Growth | A bare page's growth |")
    print("|---|---|---|---|---|")
    for name, early in first.items():
        figures = early, last[name], last[name] - early, bare_last[name] - bare_first[name]
        print(f"| {name} | {' | '.join(f'{figure:,.0f}' for figure in figures)} |")


if __name__ == "__main__":
    main()
