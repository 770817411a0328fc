"""Pages that are open when a game's language changes, and the room that longer words need."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, button, choose_file, desk, enter, watch
from tests.support.media_files import flag, saved

NAMES = ["Ada", "Bo", "Cy"]
WORDS = """(one) => [...one.querySelectorAll("*")].map((each) =>
  [each.ariaLabel, each.title, each.matches("button") && each.textContent].join())"""


def change_to(host, game, page, language):
    host.do(game, "configure", settings={"language": language})
    expect(page.locator("html")).to_have_attribute("lang", language)


def seated(host, **settings):
    game = host.do(host.new_game(**settings), "register_many", names=NAMES)
    return host.do(game, "draw_seats")


@pytest.mark.parametrize("timer", ["layouts", "classic"])
@pytest.mark.parametrize("reader", ["tv", "phone", "host"])
def test_the_bar_is_worded_as_a_reload_would_word_it(screens, host, reader, timer):
    game = seated(host, timer=timer)
    if reader == "host":
        page = watch(screens.signed_in(), game)
    else:
        page = screens.watching(game, *[PHONE][: reader == "phone"], locale="ja")
    english = page.locator("#bar").evaluate(WORDS)
    change_to(host, game, page, "pl")
    changed = page.locator("#bar").evaluate(WORDS)
    assert english != changed == watch(page, game).locator("#bar").evaluate(WORDS)


def test_the_help_follows_the_games_language(screens, host):
    game = host.new_game(timer="classic")
    page = screens.watching(game)
    change_to(host, game, page, "de")
    button(page, "Hilfe").click()
    expect(page.get_by_role("dialog")).to_contain_text("Die Uhr")


def test_my_seat_changes_language_while_it_is_open(screens, host):
    game = seated(host, language="de")
    page = screens.watching(game, PHONE, locale="ja")
    button(page, "Mein Platz").click()
    button(page, "Cy").click()
    expect(page.locator(".my-seat")).to_contain_text("Tisch")
    change_to(host, game, page, "pl")
    expect(page.get_by_role("dialog", name="Moje miejsce")).to_contain_text("Stół")


def german_clock(screens):
    page = screens.blank(PHONE, locale="de")
    page.goto("/clock")
    button(page, "Schnelle Uhr starten").click()
    return page


def test_german_payouts_have_their_fields_in_line_and_a_decimal_comma(screens):
    page = german_clock(screens)
    button(page, "Spieler & Preisgelder").click()
    fields = [page.get_by_label(name, exact=True) for name in ("Preispool", "Bezahlte Plätze")]
    assert len({one.bounding_box()["y"] for one in fields}) == 1
    enter(page, "Preispool", "80")
    prize = page.locator(".prizes input").first
    expect(prize).to_have_value("80")
    prize.fill("50")
    prize.press("Enter")
    expect(page.locator(".prizes")).to_contain_text("62,5 %")


def test_a_file_that_is_too_large_is_measured_with_a_decimal_comma(screens, tmp_path):
    page = german_clock(screens)
    button(page, "Einstellungen").click()
    button(page, "Hintergrundbild").click()
    (large := tmp_path / "a.gif").write_bytes(saved(flag(), "GIF").ljust(61 * 2**19))
    with page.expect_file_chooser() as choosing:
        button(page, "Hochladen").click()
    choosing.value.set_files(large)
    expect(page.get_by_role("dialog")).to_contain_text("30,5 MiB")


def test_the_library_and_its_refusals_are_in_the_pages_language(screens):
    page = german_clock(screens)
    button(page, "Einstellungen").click()
    button(page, "Hintergrundbild").click()
    choose_file(page, button(page, "Hochladen"), saved(flag(), "PNG"), "a.png")
    expect(button(page, "Hintergrundbild entfernen")).to_be_visible()
    page.get_by_role("button", name="Hintergrundbild").first.click()
    choose_file(page, button(page, "Hochladen"), b"<svg><g></svg>", "a.svg")
    for words in ("Dieses SVG ist beschädigt", "Spiel „Pokerturnier“", "Grüner Filz"):
        expect(page.get_by_role("dialog")).to_contain_text(words)


def test_no_toasts_undo_lies_over_the_importers_button(screens):
    page = german_clock(screens)
    button(page, "Buy-in").click()
    expect(page.locator(".toast")).to_contain_text("Rückgängig")
    button(page, "Struktur").click()
    button(page, "Importieren").click()
    expect(page.locator(".import-footer")).to_be_visible()
    assert page.locator(".toast").count() == 0


def test_a_phone_follows_its_game_after_another_tab_has_chosen_a_language(screens, host):
    game = host.new_game()
    page = screens.watching(game, PHONE, locale="ja")
    page.context.new_page().goto("/cash-up?lang=fr")
    change_to(host, game, page, "de")
    expect(button(page, "Struktur")).to_be_visible()


@pytest.mark.parametrize("language", ["en", "de", "fr", "es", "pt", "it", "nl", "pl"])
def test_a_phones_bar_is_one_row_with_my_seat_in_it(screens, host, language):
    page = screens.watching(seated(host), PHONE, locale=language)
    buttons = page.locator("#bar > .button:visible")
    expect(buttons).to_have_count(3)
    assert page.locator("#bar").bounding_box()["height"] < 60
    assert buttons.evaluate_all("(all) => all.every((one) => one.scrollWidth <= one.clientWidth)")


def test_the_desks_monitor_is_in_the_games_language_and_the_rest_in_english(screens, host):
    game = host.do(host.new_game(language="de"), "register_many", names=NAMES[:2])
    page = desk(screens, game)
    monitor = page.locator("#monitor")
    expect(monitor).to_contain_text("Spieler", ignore_case=True)
    for language, players in (("en", "Players"), ("fr", "Joueurs"), ("de", "Spieler")):
        host.do(game, "configure", settings={"language": language})
        expect(monitor).to_contain_text(players, ignore_case=True)
    host.show(game, {"screens": [{"root": {"cell": {"text": "<clock>"}}}]})
    button(page, "Start").click()
    expect(button(page, "Pause")).to_be_visible()
    host.do(game, "bust", player=game["players"][0]["id"])
    expect(monitor).to_contain_text("gewinnt")  # the stage's own word, which no socket sends
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.get_by_role("button", name="Undo").first).to_be_visible()
