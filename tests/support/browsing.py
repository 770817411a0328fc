"""Real screens to test with, and ways to look at them."""

import io
import re
from contextlib import contextmanager
from pathlib import Path

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.serving import PASSWORD, wait_until

TV = {"viewport": {"width": 1920, "height": 1080}}
ANY_TV = {"viewport": {"width": 1280, "height": 720}}  # the same shape, and half the drawing
LAPTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
    "user_agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile/15E148",
}

STATES = ("pre-game", "running", "paused", "break", "game over")
# With no graphics card, filling in pixels is a fifth of a test's work. Layout is the same without.
_SPARING = (
    "html:not([data-painted]) { opacity: 0 } "
    ".stage-pulse, .stage-moving > * { animation-play-state: paused !important }"
)
# The page's notes and buttons come and go by themselves, which would move whatever a test measures.
_STEADY = "#window { transform: none !important } .makes-room { transition: none !important }"
_PROBE = "/healthz/intercepted"
# Playwright's every touch counts as a tap, so this is a browser that no tap satisfies.
UNTAPPED = """
  Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "suspended" });
  HTMLMediaElement.prototype.play = () => Promise.reject(new Error());
"""


def sized(width, height):
    return {"viewport": {"width": width, "height": height}}


class Screens:
    """Each page is a separate device. A script error or a breach of policy fails the test."""

    def __init__(self, browser, url, cookie_of=None, sparing=False):
        self._browser, self._url, self._cookie_of = browser, url, cookie_of
        self._sparing = sparing
        self._contexts, self.errors = [], []

    def blank(self, device=ANY_TV, in_full=False, steady=True, **options):
        context = self._browser.new_context(
            base_url=self._url, **{"locale": "en-US"} | device | options
        )
        if self._sparing and not in_full:
            context.add_init_script(_adopting(_SPARING))
        if self._sparing and steady:
            context.add_init_script(_adopting(_STEADY))
        context.set_default_timeout(10_000)
        context.on("weberror", lambda error: self.errors.append(error.error))
        context.on("console", self._note_breach)
        self._contexts.append(context)
        return context.new_page()

    def _note_breach(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def signed_in(self, device=LAPTOP, name="Hana", **options):
        """A blank page with a session, which saves the second that `sign_in` takes."""
        page = self.blank(device, **options)
        page.context.add_cookies([self._cookie_of(name) | {"url": self._url}])
        return page

    def at_home(self, device=LAPTOP):
        page = self.signed_in(device)
        page.goto("/")
        return page

    def watching(self, game, device=ANY_TV, query="", **options):
        return watch(self.blank(device, **options), game, query)

    def close(self):
        for context in self._contexts:
            context.close()


def sign_in(page, name="Hana"):
    page.goto("/sign-in")
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("heading", name="Your games")).to_be_visible()
    return page


def watch(page, game, query=""):
    page.goto(f"/d/{game['publicCode']}{query}")
    return settled(page)


def settled(page):
    """Once the kinds of cell and the fonts are in, and the text has been fitted to them."""
    expect(page.locator(".stage-waiting")).to_have_count(0)
    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    return page


def intercept(page, url, handler, times=None):
    """`page.route`, in force by the time it returns. An open page takes a moment to heed one."""
    page.route(url, handler, times=times)
    if not page.url.startswith("http"):
        return
    page.route(f"**{_PROBE}", lambda route: route.fulfill(status=299))
    ask = "(probe) => fetch(probe).then(({ status }) => status, () => 0)"
    wait_until(lambda: page.evaluate(ask, _PROBE) == 299)
    page.unroute(f"**{_PROBE}")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def shows(page, text, timeout=10_000):
    expect(page.locator(".stage")).to_contain_text(text, use_inner_text=True, timeout=timeout)


def is_live_with(page, host, game):
    """Wait until the page has caught up with everything done so far."""
    name = f"{game['name']}."
    for text in (name, game["name"]):
        host.do(game, "rename", name=text)
        expect(page).to_have_title(text)
    return settled(page)


def has_drawn(page, answer):
    """Quicker than `is_live_with`, given the answer to the latest command."""
    page.locator(f".stage[data-version='{answer['version']}']").wait_for(state="attached")
    return settled(page)


def sleep_through(page, served, seconds):
    """It wakes to a dead socket, and so forgets any time it heard while one clock had moved."""
    page.evaluate(
        "() => { window.send = WebSocket.prototype.send; WebSocket.prototype.send = () => {} }"
    )
    served.clock.advance(seconds)
    for part in (seconds - 10, 10):  # it asks, and then gives up
        page.clock.fast_forward(part * 1000)
    page.evaluate("() => { WebSocket.prototype.send = window.send }")


@contextmanager
def painted(target):
    """For whatever looks at pixels or colours. `target` is a page or a part of one."""
    page = getattr(target, "page", target)
    page.evaluate("document.documentElement.dataset.painted = ''")
    yield target
    page.evaluate("delete document.documentElement.dataset.painted")


def photograph(target, **options):
    with painted(target):
        return Image.open(io.BytesIO(target.screenshot(**options))).convert("RGB")


def scan(page):
    """The text of the one QR code that a camera would see."""
    photo = photograph(page, type="jpeg", quality=90)
    (code,) = zxingcpp.read_barcodes(photo, zxingcpp.BarcodeFormat.QRCode)
    return code.text


def through_the_night(host, game):
    """Take a game with a break as its third row through each of `STATES`."""
    steps = (["pause"], ["start", "next"], ["pause"], ["start", "next"], ["finish"])
    for state, commands in zip(STATES, steps, strict=True):
        for command in commands:
            host.do(game, command)
        yield state


def flaws(page):
    """Text that leaves its box or the screen, and cells that lie on one another."""
    return page.evaluate(Path(__file__).with_name("flaws.js").read_text())


def choose_file(page, opener, data, name="a.json"):
    with page.expect_file_chooser() as chooser:
        opener.click()
    chooser.value.set_files({"name": name, "mimeType": "", "buffer": data})


def hand_over(target, how, data, name, type=""):
    """Drop a file on the middle of an element, or paste it there."""
    target.evaluate(
        """(element, [how, bytes, name, type]) => {
          const files = new DataTransfer();
          files.items.add(new File([new Uint8Array(bytes)], name, { type }));
          const { x, y, width, height } = element.getBoundingClientRect();
          const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true };
          element.dispatchEvent(how === "drop"
            ? new DragEvent(how, { ...at, dataTransfer: files })
            : new ClipboardEvent(how, { ...at, clipboardData: files }));
        }""",
        [how, list(data), name, type],
    )


def colour_at(page, across, down):
    """At those shares of the window."""
    shot = photograph(page)
    return shot.getpixel((shot.width * across, shot.height * down))


def desk(screens, game, tab="run", device=LAPTOP):
    """A game's console, signed in."""
    page = screens.signed_in(device)
    page.goto(f"/games/{game['id']}#{tab}")
    return page


def go_to(page, tab):
    page.get_by_role("navigation").get_by_role("link", name=tab).click()


def enter(within, label, text):
    field = within.get_by_label(label, exact=True).first
    field.fill(text)
    field.press("Enter")


def toasts(page, text):
    expect(page.locator(".toast")).to_contain_text(text)


def without_chrome(page):
    """Hide what comes and goes."""
    hidden = "#notes, #bar.floating, .stage-notices { display: none !important }"
    still = ".makes-room { transform: none !important; transition: none !important }"
    page.evaluate(_adopting(hidden + still))
    return page


def _adopting(css):
    """A script, because the page's policy would refuse a `<style>`."""
    return f"""(() => {{
      const sheet = new CSSStyleSheet();
      sheet.replaceSync("{css}");
      document.adoptedStyleSheets.push(sheet);
    }})()"""


def reads(page, *texts):
    shows(
        page,
        re.compile(r".*".join(r"\s+".join(map(re.escape, text.split())) for text in texts), re.S),
    )


def quick_clock(screens, device=LAPTOP):
    page = screens.blank(device)
    page.goto("/")
    page.get_by_role("link", name="Start a quick clock").click()
    reads(page, "Ready")
    return page
