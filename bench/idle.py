"""How much of the main thread a running display uses, beside a page that rewrites one number."""

from playwright.sync_api import Page, sync_playwright

from bench import server
from bench.pictures import three_pictures
from scripts import chromium

SECONDS = 30

_BARE = """<body style="font-size: 300px"><script>
  let count = 0;
  setInterval(() => { document.body.textContent = count++; }, 1000);
</script>"""


def busy_share(page: Page) -> float:
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def seconds_worked() -> float:
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return float(next(one["value"] for one in metrics if one["name"] == "TaskDuration"))

    page.wait_for_timeout(6000)  # until the fonts are in and the controls have faded
    before = seconds_worked()
    page.wait_for_timeout(SECONDS * 1000)
    return (seconds_worked() - before) / SECONDS


def main() -> None:
    with server.signed_in() as api, sync_playwright() as playwright:
        game = api.post("/games", {"name": "Friday", "entries": 12})
        api.do(game, "start")
        api.do(game, "set_stacks", stacks={f"p{n}": n * 1500 for n in range(1, 13)})
        for picture in three_pictures(api):
            api.post("/club/sponsors", {"picture": picture})

        page = chromium.launch(playwright).new_page(viewport={"width": 1920, "height": 1080})
        page.set_content(_BARE)
        bare = busy_share(page)
        print("| Layout | Main thread | One number a second | Ratio |\n|---|---|---|---|")
        for layout in ("default", "broadcast"):
            api.do(game, "use_layout", layout=layout)
            page.goto(api.display_of(game))
            ours = busy_share(page)
            print(f"| {layout} | {ours:.2%} | {bare:.2%} | {ours / bare:.1f}× |")


if __name__ == "__main__":
    main()
