"""A display's memory after twelve hours of slides and video, beside its memory after the first."""

import re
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


def layout(api: server.Api) -> dict[str, Any]:
    """Two screens take turns, so that a video is started and released every minute."""
    video = api.post("/media", (ROOT / "web/assets/awake.webm").read_bytes())["ref"]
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


def main() -> None:
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page(viewport={"width": 1280, "height": 720})
        page.clock.install()
        with server.signed_in() as api:
            game = api.post("/games", {"name": "Friday", "entries": 12})
            shown = {"type": "use_layout", "layout": api.post("/layouts/import", layout(api))["id"]}
            for command in (shown, {"type": "start"}):
                api.post(f"/games/{game['id']}/commands", command)
            page.goto(f"http://127.0.0.1:{api.port}/d/{game['publicCode']}")
            page.locator(".stage-playing").wait_for()
            page.wait_for_load_state("networkidle")
        # With the server gone, nothing puts the page's clock right again.
        play_an_hour(page)
        first = weigh(page)
        for _ in range(HOURS - 1):
            play_an_hour(page)
        last = weigh(page)
    print(f"| Measure | After an hour | After {HOURS} | Ratio |\n|---|---|---|---|")
    for name, early in first.items():
        print(f"| {name} | {early:,.0f} | {last[name]:,.0f} | {last[name] / early:.2f}× |")


if __name__ == "__main__":
    main()
