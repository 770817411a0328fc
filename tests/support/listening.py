"""Screens whose sound a test can hear."""

from pathlib import Path

from playwright.sync_api import expect

from tests.support.browsing import sized, watch
from tests.support.serving import wait_until

SMALL_TV = sized(960, 540)
# A tone is known by its length.
SECONDS = {0.5: "beep", 0.46: "double", 0.76: "honk", 1.2: "chime"}


def give_ears(page):
    page.add_init_script(path=Path(__file__).with_name("ears.js"))
    return page


# Chromium on a server has no voices, and an utterance takes only a real one.
LISTS_A_VOICE = """speechSynthesis.getVoices = () => [{ lang: "en-US", localService: true }];
  Object.defineProperty(SpeechSynthesisUtterance.prototype, "voice", { set() {} });"""


def listening(screens, game, device=SMALL_TV, query="", prepare=lambda page: None):
    """A display that has had its tap."""
    page = give_ears(screens.blank(device))
    prepare(page)
    return tapped(watch(page, game, query))


def tapped(page):
    page.mouse.click(5, 100)
    expect(page.locator("#banner")).to_be_hidden()
    return page


def heard(page):
    lengths = (round(sound["seconds"], 2) for sound in page.evaluate("heard()"))
    return [SECONDS.get(seconds, seconds) for seconds in lengths]


def hears(page, *sounds):
    """All that it has played, once it has played as many."""
    wait_until(lambda: len(heard(page)) >= len(sounds))
    assert heard(page) == list(sounds), heard(page)


def trigger(when, tone, *more, **keys):
    return {"when": when, "do": [{"sound": f"preset:{tone}"}, *more], **keys}


def with_triggers(*triggers):
    def screen(name, text):
        return {"name": name, "root": {"cell": {"text": text, "size": 12}}}

    main = screen("Main", "<round.orBreak> <clock> <players.left> left")
    return {"screens": [main, screen("Splash", "Blinds up!")], "triggers": list(triggers)}
