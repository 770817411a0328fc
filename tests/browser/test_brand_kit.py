"""The club's colours, from Settings to the screens."""

from playwright.sync_api import expect

from tests.support.browsing import LAPTOP, PHONE, button
from tests.support.counting import Counter
from tests.support.serving import Host, wait_until

LOGO = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
  <circle cx="5" cy="5" r="5" fill="#5b1f8f"/><circle cx="5" cy="5" r="2" fill="#ff5fa2"/>
</svg>"""
WRITES_IN = """code => {
  const sample = new Option().style;
  sample.color = code;
  return [...document.querySelectorAll("[class*=stage-]")].some(
    one => one.offsetWidth && one.innerText && getComputedStyle(one).color === sample.color);
}"""


def wear_the_accent(host, *pages):
    accent = host.call("GET", "/club/brand")["brand"]["colours"]["accent"]
    wait_until(lambda: all(page.evaluate(WRITES_IN, accent) for page in pages))


def test_a_clubs_own_look_is_on_every_screen_in_under_ten_actions(screens, host):
    game = host.new_game(players=9)
    tv, phone = screens.watching(game), screens.watching(game, PHONE)
    page, person = screens.signed_in(LAPTOP), Counter()
    page.goto("/")

    person.click(page.get_by_role("link", name="Settings"))
    person.click(page.get_by_label("Logo", exact=True))
    with page.expect_file_chooser() as chooser:
        person.click(button(page, "Upload"))
    person.pick(chooser.value, {"name": "Aces.svg", "mimeType": "image/svg+xml", "buffer": LOGO})
    expect(page.locator("#logo img")).to_be_visible(timeout=20_000)
    person.click(button(page, "Take the colours from our logo"))
    person.click(button(page, "Save colours and fonts"))
    person.click(page.get_by_role("link", name="Choose a layout in club colours"))
    card = page.get_by_role("article", name="Default Layout in club colours")
    person.click(button(card, "Put on TV"))

    assert person.count < 10, person.actions
    wear_the_accent(host, tv, phone)
    expect(tv.locator(".stage-logo").first).to_be_visible()
    next_break = tv.get_by_text("NEXT BREAK", exact=True)
    host.do(game, "start")
    expect(next_break).to_be_visible()
    wear_the_accent(host, tv, phone)
    host.do(game, "next")
    host.do(game, "next")
    expect(next_break).to_be_hidden()  # the break has a screen of its own
    wear_the_accent(host, tv, phone)


def test_a_change_of_the_kit_reaches_the_tv_and_a_removal_can_be_undone(screens, host):
    first, second = host.call("GET", "/palettes")["palettes"][:2]
    host.call("PUT", "/club/brand", {"colours": first["colours"]})
    game = host.new_game()
    host.do(game, "use_layout", layout="default.club")
    tv, page = screens.watching(game), screens.signed_in()
    page.goto("/settings")

    button(page, second["name"]).click()
    button(page, "Save colours and fonts").click()
    wait_until(lambda: tv.evaluate(WRITES_IN, second["colours"]["accent"]))

    button(page, "Remove colours and fonts").click()
    button(page.locator(".toast", has_text="its own look again"), "Undo").click()
    expect(button(page, "Remove colours and fonts")).to_be_visible()
    assert host.call("GET", "/club/brand")["brand"]["colours"] == second["colours"]

    page.goto("/layouts")
    expect(button(page, "Club colours")).to_have_attribute("aria-pressed", "true")
    button(page, "Their own looks").click()
    expect(page.get_by_role("article", name="Neon", exact=True)).to_be_visible()


def test_another_host_sees_the_kit_and_cannot_change_it(screens, served, host):
    Host(served.app, "Otto", admin=False)
    page = screens.signed_in(name="Otto")
    card = page.get_by_role("form", name="Colours and fonts")
    page.goto("/settings")
    expect(card).to_contain_text("The club has none yet")

    palette = host.call("GET", "/palettes")["palettes"][1]
    host.call("PUT", "/club/brand", {"colours": palette["colours"]})
    page.reload()

    wear_the_accent(host, page)
    expect(card.get_by_role("link", name="Choose a layout in club colours")).to_be_visible()
    expect(card.get_by_role("button")).to_have_count(0)
