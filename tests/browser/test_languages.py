"""Everything that players see, in a made-up language that shows up English and clipped text."""

import pytest
from playwright.sync_api import expect

from app.core import builtin
from tests.support.browsing import (
    PHONE,
    button,
    desk,
    flaws,
    has_drawn,
    shows,
    toasts,
    without_chrome,
)
from tests.support.games import level, rest
from tests.support.leagues import League
from tests.support.listening import listening, with_triggers
from tests.support.pseudo import cut_short_on, english_on, garbled
from tests.support.showcase import SIZES, every_state

NAMES = [f"Γιώργος Παπά {n}" for n in range(10)]
DAY = "2099-01-22"


def press(page, english):
    button(page, garbled(english)).first.click()


class Inspector:
    """Gathers the faults of many pages, so that one run names them all."""

    def __init__(self):
        self.faults = set()

    def look(self, page, *allowed):
        self.faults |= {f"English: {text}" for text in english_on(page, *allowed)}
        self.faults |= {f"Cut short: {text}" for text in cut_short_on(page)}


@pytest.fixture
def inspector():
    inspector = Inspector()
    yield inspector
    assert not inspector.faults, "\n".join(sorted(inspector.faults))


def game_in(host, language, **settings):
    rows = [level(20, 1000, 2000, ante=2000)] * 3 + [rest(), *[level(20, 2000, 4000)] * 3]
    game = host.new_game("Παρασκευή", rows, language=language, gameName="Χόλντεμ", **settings)
    host.do(game, "register_many", names=NAMES)
    return host.do(game, "set_entries", count=13)


@pytest.mark.parametrize("size", ["1920x1080", "390x844"])
def test_every_built_in_in_every_state(screens, host, pseudo, size):
    game = game_in(host, pseudo)
    page = without_chrome(screens.watching(game, SIZES[size], locale="ja"))
    faults = set()
    for state in every_state(host, game):
        for layout in [*builtin.layout_ids(), "classic"]:
            change = {"settings": {"timer": layout}} if layout == "classic" else {"layout": layout}
            has_drawn(
                page, host.do(game, "configure" if "settings" in change else "use_layout", **change)
            )
            faults |= {f"{layout}, {state}: {flaw}" for flaw in flaws(page)}
            faults |= {f"English in {layout}: {text}" for text in english_on(page, "ante")}
    assert not faults, "\n".join(sorted(faults))


def test_a_phones_display_and_my_seat(screens, host, pseudo, inspector):
    game = host.do(game_in(host, "en"), "draw_seats")
    page = screens.watching(game, PHONE, locale=pseudo)
    inspector.look(page, "ante")
    press(page, "More")
    inspector.look(page, "ante")
    press(page, "Phone can’t connect?")
    inspector.look(page, "ante")
    page.keyboard.press("Escape")
    press(page, "My seat")
    button(page, NAMES[0]).click()
    expect(page.locator(".my-seat")).to_be_visible()
    inspector.look(page, "ante")
    page.goto("/d/22222222")
    inspector.look(page)


def test_pairing_and_a_tv_that_follows_its_game_without_a_reload(screens, host, pseudo, inspector):
    page = screens.blank(locale=pseudo)
    page.goto("/tv")
    shows(page, garbled("Pair this tv").upper())
    code = page.locator("[data-pairing-code]").get_attribute("data-pairing-code")
    inspector.look(page, code, code[:3], code[3:])
    page.evaluate("window.sameLoad = true")
    game = game_in(host, "en")
    host.call("POST", f"/games/{game['id']}/screens", {"code": code})
    shows(page, "STARTING SOON")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    host.do(game, "configure", settings={"language": pseudo})
    shows(page, garbled("Starting soon").upper())
    expect(page.locator("html")).to_have_attribute("lang", pseudo)
    assert page.evaluate("window.sameLoad")


def test_the_classic_timer_and_its_popups(screens, pseudo, inspector):
    page = screens.blank(PHONE, locale=pseudo)
    page.goto("/clock")
    expect(button(page, garbled("Start a quick clock"))).to_be_visible()
    inspector.look(page)
    press(page, "Start a quick clock")
    for _ in range(3):
        press(page, "Buy-in")
    inspector.look(page, "ante")
    popups = "Players & Payouts", "Structure", "Restart", "Setup", "Help", "Load Code"
    for popup in (*popups, "Create Codes"):
        press(page, popup)
        expect(page.get_by_role("dialog")).to_be_visible()
        inspector.look(page, "ante")
        page.keyboard.press("Escape")


def test_the_classic_timers_importer_and_library(screens, pseudo, inspector):
    page = screens.blank(PHONE, locale=pseudo)
    page.goto("/clock")
    press(page, "Start a quick clock")
    press(page, "Structure")
    press(page, "Import")
    inspector.look(page, "min")
    page.locator(".import-source textarea").fill("Παρασκευή\n25/50 20'\n100/50\nΔιάλειμμα\n5/10")
    expect(page.locator(".import-line")).to_have_count(5)
    inspector.look(page, "min", "UTF", "Unicode")
    page.reload()
    press(page, "Setup")
    press(page, "Background Image")
    with page.expect_file_chooser() as choosing:
        press(page, "Upload")
    choosing.value.set_files({"name": "α", "mimeType": "image/png", "buffer": b"%PDF-1"})
    expect(page.get_by_role("dialog")).to_contain_text(garbled("Export the page as a PNG."))
    inspector.look(page)


def test_a_poll_a_cash_game_and_cash_up(screens, host, pseudo, inspector):
    poll = host.call("POST", "/polls", {"name": "Παρασκευή", "days": [DAY]}, 201)
    host.call(
        "POST",
        f"/polls/{poll['id']}/commands",
        {"type": "answer", "name": NAMES[0], "votes": {DAY: "yes"}},
    )
    table = host.call("POST", "/cash-games", {"name": "Παρασκευή"}, 201)
    for kind, name, amount in (
        ("buy_in", 0, 2000),
        ("buy_in", 1, 2000),
        ("cash_out", 0, 3000),
        ("cash_out", 1, 1000),
    ):
        host.call(
            "POST",
            f"/cash-games/{table['id']}/commands",
            {"type": kind, "player": NAMES[name], "amount": amount},
        )
    page = screens.blank(PHONE, locale=pseudo)
    for path in (
        f"/p/{poll['publicCode']}",
        f"/c/{table['publicCode']}",
        "/cash-up",
        "/cash/take",
        "/p/22222222",
    ):
        page.goto(path)
        expect(page.locator("main h1, main h2").first).to_be_visible()
        inspector.look(page)


def test_the_leagues_pages_and_signing_up(screens, host, pseudo, inspector):
    rules = {
        "name": "Χειμώνας",
        "bestOf": 1,
        "knockoutPoints": 1,
        "attendancePoints": 1,
        "minimumGames": 2,
    }
    rules |= {
        "qualifying": 1,
        "tieBreaks": ["wins", "played"],
        "fundName": "Ταμείο",
        "fundPercent": 5,
        "plannedNights": 9,
    }
    league = League(host, "Λέσχη", rules, public=True, signUps=True, showMoney=True)
    for day, names in (("2027-01-01", NAMES[:3]), ("2027-01-02", NAMES[3::-1])):
        league.play(*names, name="Παρασκευή", date=day, venue=f"Μπαρ {day[-1]}")
    league.plan(name="Παρασκευή", date=DAY)
    page = screens.blank(PHONE, locale=pseudo)
    night, member = league.nights()[0]["id"], league.member(NAMES[0])
    for path in ("/nights", f"/nights/{night}", "/rules", f"/members/{member}", "/members/999", ""):
        page.goto(league.page + path)
        inspector.look(page)
    for name in ("a@example.org", NAMES[0]):
        page.locator("main details").evaluate("(one) => (one.open = true)")
        page.locator("[name=name]").fill(name)
        with page.expect_navigation():
            press(page, "Sign up")
        inspector.look(page)


def test_a_phone_changes_its_language_and_keeps_it(screens, host):
    game = host.new_game()
    page = screens.watching(game, PHONE)
    button(page, "More").click()
    page.get_by_role("dialog").locator("summary").click()
    page.get_by_role("link", name="Deutsch").click()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.goto("/cash-up")
    expect(page.locator("html")).to_have_attribute("lang", "de")


def test_a_tvs_banner_follows_a_language_that_changed_while_it_was_cut_off(served, screens, host):
    game = host.new_game(language="de")
    tv = screens.watching(game)
    expect(tv.locator("#banner")).to_contain_text("tippen")
    served.stop()
    host.do(game, "configure", settings={"language": "en"})
    served.start()
    expect(tv.locator("#banner")).to_contain_text("Tap anywhere", timeout=15_000)


def test_the_host_chooses_a_games_language_and_rewords_a_label(screens, host):
    game = host.new_game()
    page, tv = desk(screens, game, "setup"), screens.watching(game)
    page.get_by_label("Language of TVs and speech").select_option(label="Polski")
    expect(tv.locator("html")).to_have_attribute("lang", "pl")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.goto("/settings")
    card = page.get_by_role("region", name="Words on screens")
    card.get_by_label("Language").select_option(label="Polski")
    card.get_by_label("Find a label").fill("starting soon")
    field = card.get_by_role("textbox")
    field.fill("Za chwilę gramy")
    field.press("Enter")
    toasts(page, "Reworded")
    shows(tv, "ZA CHWILĘ GRAMY")


VOICES = """
  speechSynthesis.getVoices = () => [{ lang: "en-US", localService: true }, { lang: "de_DE" }];
  window.SpeechSynthesisUtterance = class {};
  speechSynthesis.speak = (line) => { window.spokenBy = line.voice.lang; line.onend() };
"""


def test_a_screen_speaks_only_in_a_voice_of_the_games_language(screens, host):
    game = host.new_game(players=5, language="pl")
    host.do(game, "start")
    host.show(game, with_triggers({"when": "playerEliminated", "do": [{"announce": "Koniec"}]}))
    page = listening(screens, game, prepare=lambda page: page.add_init_script(VOICES))
    host.do(game, "bust")
    expect(page.locator(".stage-caption")).to_have_text("Koniec")
    assert page.evaluate("window.spokenBy") is None
    host.do(game, "configure", settings={"language": "de"})
    host.do(game, "bust")
    page.wait_for_function("() => window.spokenBy === 'de_DE'")
