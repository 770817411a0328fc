"""A phone's first load of each built-in layout on a slow link, beside a bare page's."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from statistics import median
from threading import Thread
from time import monotonic
from typing import Any, NamedTuple

from playwright.sync_api import Browser, sync_playwright

from bench import server
from scripts import chromium
from scripts.steps import ROOT

LOADS = 3
BITS_A_SECOND = 1_600_000
LATENCY_MS = 150
QUIET_SECONDS = 1.5

_PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
    "user_agent": "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0 Mobile",
}
# Loopback is a secure origin, which is also offered Brotli. A laptop on the Wi-Fi is not.
_PLAIN_HTTP = {"Accept-Encoding": "gzip, deflate"}
_BARE = b'<!doctype html><link rel="icon" href="data:,"><p class="stage-cell">20:00</p>'
# Leaves a promise of the time at which the first frame with a clock in it has been drawn.
_WATCH = r"""window.clockDrawn = new Promise((resolve) => {
  const isClock = (cell) => cell.offsetWidth && /\b\d\d:\d\d\b/.test(cell.textContent);
  requestAnimationFrame(function frame() {
    if (![...document.querySelectorAll(".stage-cell")].some(isClock)) requestAnimationFrame(frame);
    else setTimeout(() => resolve(performance.now()));
  });
})"""
_KINDS = {"Document": "Page", "Script": "Code", "Stylesheet": "Code", "Font": "Fonts"}
_COLUMNS = ("Page", "Code", "Fonts", "Pictures", "Socket", "Other")


class Load(NamedTuple):
    clock_ms: float
    sizes: Counter[str]


class _Bare(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(_BARE)

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def bare_page() -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), _Bare) as bare:
        Thread(target=bare.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{bare.server_port}/"
        bare.shutdown()


class Traffic:
    """The bytes that a page receives, with their headers, by kind."""

    def __init__(self) -> None:
        self.sizes: Counter[str] = Counter()
        self._open: dict[str, str] = {}
        self._latest = monotonic()

    def answered(self, event: dict[str, Any]) -> None:
        is_picture = event["response"]["mimeType"].startswith("image/")
        kind = "Pictures" if is_picture else _KINDS.get(event["type"], "Other")
        self._open[event["requestId"]] = kind

    def ended(self, event: dict[str, Any]) -> None:
        kind = self._open.pop(event["requestId"], "Other")
        self.sizes[kind] += event.get("encodedDataLength", 0)
        self._latest = monotonic()

    def frame(self, event: dict[str, Any]) -> None:
        self.sizes["Socket"] += len(event["response"]["payloadData"].encode())

    def is_over(self) -> bool:
        return not self._open and monotonic() - self._latest > QUIET_SECONDS


def first_load(browser: Browser, address: str) -> Load:
    with browser.new_context(**_PHONE, extra_http_headers=_PLAIN_HTTP) as context:
        page, traffic = context.new_page(), Traffic()
        tools = context.new_cdp_session(page)
        tools.on("Network.responseReceived", traffic.answered)
        tools.on("Network.loadingFinished", traffic.ended)
        tools.on("Network.loadingFailed", traffic.ended)
        tools.on("Network.webSocketFrameReceived", traffic.frame)
        tools.send("Network.enable")
        speeds = dict.fromkeys(("downloadThroughput", "uploadThroughput"), BITS_A_SECOND / 8)
        tools.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": LATENCY_MS, **speeds}
        )
        page.add_init_script(_WATCH)
        page.goto(address, wait_until="commit")
        clock_ms = page.evaluate("clockDrawn")
        while not traffic.is_over():
            page.wait_for_timeout(100)
        return Load(clock_ms, traffic.sizes)


def row(name: str, loads: list[Load], floors: list[Load]) -> str:
    clock, floor = (median(load.clock_ms for load in each) for each in (loads, floors))
    sizes = max((load.sizes for load in loads), key=Counter.total)
    kilobytes = [
        f"{size / 1000:.0f}" for size in (*map(sizes.__getitem__, _COLUMNS), sizes.total())
    ]
    cells = [name, f"{clock:,.0f} ms", f"{floor:,.0f} ms", f"{clock / floor:.1f}", *kilobytes]
    return f"| {' | '.join(cells)} |"


def main(layouts: list[str]) -> None:
    every = sorted(file.name.partition(".")[0] for file in (ROOT / "builtins/layouts").iterdir())
    headings = ["Layout", "Clock", "Bare page", "Ratio", *_COLUMNS, "KB in all"]
    print(f"| {' | '.join(headings)} |\n{'|---' * len(headings)}|")
    with server.signed_in() as api, bare_page() as bare, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for layout in layouts or every:
            game = api.post("/games", {"name": "Friday", "entries": 30})
            api.do(game, "use_layout", layout=layout)
            api.do(game, "start")
            ours = api.display_of(game)
            loads = [first_load(browser, page) for _ in range(LOADS) for page in (ours, bare)]
            print(row(layout, loads[::2], loads[1::2]), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
