"""axe finds nothing serious on any page."""

import pytest

from scripts.steps import ROOT
from tests import showcase
from tests.browsing import LAPTOP, PHONE, settled

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")


def problems(page, path):
    page.goto(path)
    page.wait_for_load_state("networkidle")
    settled(page).evaluate(AXE)
    found = page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })")["violations"]
    return [
        f"{path}: {rule['id']}: {node['html'][:120]}"
        for rule in found
        if rule["impact"] in ("serious", "critical")
        for node in rule["nodes"][:3]
    ]


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_hosts_pages(screens, host, device):
    game, classic = showcase.usual(host), host.new_game(players=5, timer="classic")
    host.do(game, "draw_seats")
    poll = host.call("POST", "/polls", {"name": "Poker", "days": ["2027-01-22"]}, 201)
    table = host.call("POST", "/cash-games", {"name": "Friday"}, 201)
    page = screens.signed_in(device)
    page.goto(desk := f"/games/{game['id']}")
    tabs = page.locator("nav a[href^='#']").evaluate_all("links => links.map((link) => link.hash)")
    assert len(tabs) > 3
    paths = [
        *("/", "/games/new", "/layouts", "/layouts/new", "/settings", "/admin", "/polls", "/cash"),
        *(desk + tab for tab in tabs),
        *(f"/d/{one['publicCode']}" for one in (game, classic)),
        *(f"{desk}/sheet", f"/p/{poll['publicCode']}", f"/c/{table['publicCode']}"),
    ]
    found = [problem for path in paths for problem in problems(page, path)]
    assert not found, "\n".join(found)


def test_a_visitors_pages(screens, host):
    page = screens.blank(PHONE)
    display = f"/d/{showcase.usual(host)['publicCode']}"
    paths = ("/sign-in", "/clock", "/tv", "/cash-up", display, "/nowhere")
    found = [problem for path in paths for problem in problems(page, path)]
    assert not found, "\n".join(found)
