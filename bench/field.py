"""A command's cost as the field grows, and the player list with a thousand names in it."""

import statistics
import time
from itertools import cycle, islice

from playwright.sync_api import sync_playwright

from bench import server
from scripts import chromium

ROUNDS = 40
SIZES = (100, 1000, 5000)

# Each step begins with a frame, and is timed until the next.
_FRAMES = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const field = document.querySelector("[type=search]");
  const type = (text) => { field.value = text; field.dispatchEvent(new Event("input")); };
  const steps = {
    idle: () => {},
    typing: (n) => type("Name 12".slice(0, n % 8)),
    scrolling: () => scrollBy(0, 200),
  };
  const times = {};
  for (const [name, step] of Object.entries(steps)) {
    type("");
    times[name] = [];
    for (let n = 0; n < 200; n++) {
      await frame();
      const began = performance.now();
      step(n);
      await frame();
      times[name].push(performance.now() - began);
    }
  }
  return times;
}"""


def _game(api: server.Api, size: int) -> server.Game:
    game: server.Game = api.post("/games", {"name": "Large"})
    names = [f"Name {number}" for number in range(size - 1)]
    api.do(game, "register_many", names=names)
    return game


def _command_ms(api: server.Api, game: server.Game) -> float:
    commands = [{"type": kind, "player": "p7"} for kind in ("rebuy", "bust", "reinstate")]
    times = []
    for command in islice(cycle([*commands, {"type": "register"}, {"type": "undo"}]), ROUNDS):
        began = time.perf_counter()
        api.post(server.commands_of(game), command)
        times.append((time.perf_counter() - began) * 1000)
    return statistics.median(times)


def main() -> None:
    with server.signed_in() as api, sync_playwright() as playwright:
        games = {size: _game(api, size) for size in SIZES}
        costs = {size: _command_ms(api, game) for size, game in games.items()}
        print("| Entries | Field | A command | Cost |\n|---|---|---|---|")
        for size, ms in costs.items():
            print(f"| {size:,} | {size // SIZES[0]}× | {ms:.0f} ms | {ms / costs[SIZES[0]]:.1f}× |")

        crowded = _game(api, 1000)
        api.do(crowded, "open_tables", count=2500)
        api.do(crowded, "start")
        crowding = _command_ms(api, crowded) / costs[1000]
        print(f"\nWith 2,500 tables open, 1,000 entries cost {crowding:.1f}× as much.")

        page = chromium.launch(playwright).new_page(extra_http_headers=api.headers)
        page.goto(f"http://127.0.0.1:{api.port}/games/{games[1000]['id']}#players")
        slow = {k: statistics.quantiles(v, n=20)[-1] for k, v in page.evaluate(_FRAMES).items()}
        print("\n| 1,000 players | To the next frame | Against an idle frame |\n|---|---|---|")
        for name in ("typing", "scrolling"):
            print(
                f"| {name.capitalize()} | {slow[name]:.1f} ms | {slow[name] / slow['idle']:.2f}× |"
            )


if __name__ == "__main__":
    main()
