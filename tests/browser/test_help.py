"""Each page's Help link, and the guides on a phone."""

import pytest
from playwright.sync_api import expect

from app.help.guides import manual
from tests.support.browsing import LAPTOP, PHONE, desk, go_to, sized

FITS = "document.documentElement.scrollWidth <= document.documentElement.clientWidth"


def help_link(page):
    return page.get_by_role("link", name="Help", exact=True)


def test_help_opens_at_the_tabs_part_and_leaves_the_game_open(screens, host):
    page = desk(screens, host.new_game())
    go_to(page, "Payouts")
    with page.expect_popup() as opened:
        help_link(page).click()
    expect(opened.value.get_by_role("heading", name="Places paid")).to_be_in_viewport()
    assert page.url.endswith("#payouts")


@pytest.mark.parametrize(
    "device", [LAPTOP, sized(820, 1180), PHONE], ids=["laptop", "tablet", "phone"]
)
def test_each_page_has_one_help_link_in_sight(screens, host, device):
    game = f"/games/{host.new_game()['id']}"
    parts = {
        **{"/": "home", "/games/new": "new", game: "game-run", f"{game}#log": "game-log"},
        **{"/layouts": "layouts", "/layouts/new": "editor", "/leagues": "leagues"},
        **{"/polls": "polls", "/cash": "tables", "/settings": "settings", "/sign-in": "sign-in"},
    }
    signed_in = screens.signed_in(device)
    for path, part in parts.items():
        page = screens.blank(device) if part == "sign-in" else signed_in
        page.goto(path)
        expect(help_link(page)).to_have_attribute("href", f"/help/for/{part}")
        expect(help_link(page)).to_be_in_viewport(ratio=1)
        assert page.evaluate(FITS), path


def test_no_guide_is_wider_than_a_phone(screens):
    page = screens.blank(PHONE)
    for name in ("", "licences", *manual().guides):
        page.goto(f"/help/{name}")
        assert page.evaluate(FITS), name
