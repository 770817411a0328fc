"""axe finds nothing serious on any page."""

import re

import pytest
from playwright.sync_api import expect

from app.accounts import service as accounts
from scripts.steps import ROOT
from tests.support import showcase
from tests.support.browsing import LAPTOP, PHONE, button, painted, settled
from tests.support.leagues import League, finish, player
from tests.support.serving import Host

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")


def problems(page, path):
    page.goto(path)
    page.wait_for_load_state("networkidle")
    return problems_in(settled(page).locator(":root"), path)


def problems_in(part, label):
    if not part.evaluate("'axe' in window"):
        part.page.evaluate(AXE)
    with painted(part):  # or axe would pass over the contrast of every colour
        found = part.evaluate(
            """async (part) => {
              const ending = (one) => one.effect.getComputedTiming().endTime < 1000;
              const arriving = part.getAnimations({ subtree: true }).filter(ending);
              await Promise.allSettled(arriving.map((one) => one.finished));
              const found = await axe.run(part, { resultTypes: ["violations"], preload: false });
              return found.violations;
            }"""
        )
    return [
        f"{label}: {rule['id']}: {node['html'][:120]}"
        for rule in found
        if rule["impact"] in ("serious", "critical")
        for node in rule["nodes"][:3]
    ]


def problems_in_dialogs(page, openers):
    """`openers` has, for each address, the buttons that open a dialog there."""
    found = []
    for path, names in openers.items():
        page.goto(path)
        for name in names:
            button(page, name).click()
            expect(dialog := page.get_by_role("dialog")).to_be_visible()
            expect(dialog).not_to_contain_text("Loading…")
            found += problems_in(dialog, name)
            button(dialog, "Close").click()
    return found


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_hosts_pages(screens, host, device):
    game, classic = showcase.usual(host), host.new_game(players=5, timer="classic")
    host.do(game, "draw_seats")
    host.do(game, "expect", names=["Late Lena"])
    poll = host.call("POST", "/polls", {"name": "Poker", "days": ["2027-01-22"]}, 201)
    table = host.call("POST", "/cash-games", {"name": "Friday"}, 201)
    page = screens.signed_in(device)
    page.goto(desk := f"/games/{game['id']}")
    tabs = page.locator("nav a[href^='#']").evaluate_all("links => links.map((link) => link.hash)")
    assert len(tabs) > 3
    paths = [
        *("/", "/games/new", "/layouts", "/layouts/new", "/settings", "/admin", "/polls", "/cash"),
        *(desk + tab for tab in tabs),
        *("/help", "/help/host", "/help/licences", "/cash/take"),
        *(f"/d/{one['publicCode']}" for one in (game, classic)),
        *(f"{desk}/sheet", f"/p/{poll['publicCode']}", f"/c/{table['publicCode']}"),
    ]
    found = [problem for path in paths for problem in problems(page, path)]
    assert not found, "\n".join(found)


def test_faint_text_would_be_found(screens, host):
    page = screens.at_home()
    page.get_by_role("heading", name="Your games").evaluate("one => one.style.color = '#222'")
    assert "color-contrast" in "".join(problems_in(page.locator(":root"), "home"))


def test_the_dialogs(screens, host):
    game, classic = showcase.usual(host), host.new_game(players=5, timer="classic")
    host.do(game, "draw_seats")
    host.do(classic, "start")
    desk = f"/games/{game['id']}"
    openers = {
        f"{desk}#players": ("Message", "Paste a list", "Add-ons"),
        f"{desk}#door": ("The list and tables",),
        f"{desk}#tables": ("Open tables",),
        f"{desk}#structure": ("Import", "Lengths"),
        f"{desk}#screens": ("Pair a TV", "Control from my phone", "Phone can’t connect?"),
        f"{desk}#setup": ("Save as a preset", "End the game"),
        f"/games/{classic['id']}#payouts": ("Make a deal",),
        f"/d/{classic['publicCode']}": ("Players & Payouts", "Structure", "Setup", "Help"),
        "/layouts": ("Library",),
        "/layouts/new": ("Keyboard shortcuts",),
    }
    found = problems_in_dialogs(screens.signed_in(), openers)
    assert not found, "\n".join(found)


def test_a_night_under_way_and_its_end(screens, host):
    game = host.new_game(buyIn={"prize": 2000, "bounty": 500, "chips": 1000})
    game = host.do(game, "register_many", names=showcase.NAMES)
    host.do(game, "draw_seats")
    host.do(game, "expect", names=["Lena"])
    host.do(game, "start")
    host.do(game, "bust", player=player(game, "Tom"))
    page, desk = screens.signed_in(PHONE), f"/games/{game['id']}"
    openers = {
        f"{desk}#run": ("More", "Bust: Ana"),
        f"{desk}#players": ("Count chips", "Several out at once", re.compile("^Tom")),
        f"{desk}#door": ("Lena", "Buy everyone in"),
        f"{desk}#payouts": ("Other rewards for place 1",),
        f"{desk}#setup": ("Play again",),
    }
    found = problems_in_dialogs(page, openers)
    finish(host, game, *(name for name in showcase.NAMES if name != "Tom"))
    page.reload()
    for tab in ("run", "players", "payouts"):
        page.goto(f"{desk}#{tab}")
        expect(page.locator(f"main.tab-{tab}")).to_be_visible()
        found += problems_in(settled(page).locator(":root"), tab)
    found += problems(screens.blank(PHONE), f"/d/{game['publicCode']}")
    assert not found, "\n".join(found)


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_leagues_pages(screens, host, device):
    rules = {"qualifying": 1, "bestOf": 1}
    league = League(host, rules=rules, public=True, signUps=True, showMoney=True)
    league.play("Ana", "Bo", "Cy", date="2026-01-01")
    league.play("Cy", "Ana", "Bo", date="2026-01-08")
    league.plan()
    page, own = screens.signed_in(device), f"/leagues/{league.id}"
    paths = [
        *("/leagues", f"/games/new?season={league.season}"),
        *(league.page + part for part in ("", "/nights", "/rules")),
        *(f"{league.page}/nights/{night['id']}" for night in league.nights()[::2]),
        f"{league.page}/members/{league.member('Ana')}",
    ]
    found = [problem for path in paths for problem in problems(page, path)]
    for tab in ("standings", "nights", "rules", "members", "settings"):
        page.goto(f"{own}#{tab}")
        expect(page.locator("main .card").first).to_be_visible()
        found += problems_in(page.locator(":root"), tab)
    openers = {
        f"{own}#standings": ("Download", "Adjust points"),
        f"{own}#nights": ("Open night 1", "Open night 3", "Add a game", "Bring your history"),
        f"{own}#members": ("Edit Ana", "Import"),
        f"{own}#settings": ("Own colours", "Delete the league"),
    }
    found += problems_in_dialogs(page, openers)
    assert not found, "\n".join(found)


def test_the_standings_as_a_downloaded_page(screens, host):
    league = League(host)
    league.play("Ana", "Bo")
    page = screens.blank(PHONE, in_full=True)
    page.set_content(host.client.get(f"/api/v1/seasons/{league.season}/standings.html").text)
    expect(page.get_by_text("Ana", exact=True)).to_be_visible()
    found = problems_in(page.locator(":root"), "standings")
    assert not found, "\n".join(found)


def test_the_editors_tabs(screens, host):
    page, found = screens.signed_in(), []
    page.goto("/layouts/new")
    for group in ("Side panel", "What to edit"):
        tabs = page.get_by_role("group", name=group).get_by_role("button")
        expect(tabs.first).to_be_visible()
        for tab in tabs.all():
            tab.click()
            found += problems_in(page.locator(":root"), tab.inner_text())
    assert not found, "\n".join(found)


def test_the_dialogs_of_polls_and_cash_games(screens, host):
    poll = host.call("POST", "/polls", {"name": "Poker", "days": ["2027-01-22"]}, 201)
    table = host.call("POST", "/cash-games", {"name": "Friday"}, 201)
    openers = {
        f"/p/{poll['publicCode']}": ("Edit poll", "Add an answer"),
        f"/c/{table['publicCode']}": ("Share", "Hand over"),
    }
    found = problems_in_dialogs(screens.signed_in(PHONE), openers)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_an_import_that_is_being_corrected(screens, host, device):
    page = screens.signed_in(device)
    page.goto(f"/games/{host.new_game()['id']}#structure")
    button(page, "Import").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Structure").fill(
        "Lvl,SB,BB,Time\n1,50,100,20\nEnd of rebuys,,,10\n2,100,200,\nTotal,,,30"
    )
    button(dialog, "Correct line 2").click()
    found = problems_in(dialog, "Import")
    assert not found, "\n".join(found)


def test_the_ways_in(screens, served):
    page = screens.blank(PHONE)
    with served.app.app_context():
        setup = accounts.setup_secret()
    found = problems(page, f"/setup/{setup}")
    host = Host(served.app)
    found += problems(screens.signed_in(PHONE), "/")
    invitation = host.call("POST", "/invitations", {}, 201)["link"]
    Host(served.app, "Olu", admin=False)
    reset = host.call("POST", "/accounts/2/reset-link", {}, 201)["link"]
    host.call("PUT", "/house", {"signUp": True})
    for path in (invitation["url"], reset["url"], "/sign-up"):
        found += problems(page, path)
        assert page.get_by_label("Password").is_visible()
    assert not found, "\n".join(found)


def test_a_visitors_pages(screens, host):
    page = screens.blank(PHONE)
    game = showcase.usual(host)
    host.do(game, "draw_seats")
    display = f"/d/{game['publicCode']}"
    paths = ("/sign-in", "/clock", "/tv", "/cash-up", "/access-ended", display, "/nowhere")
    found = [problem for path in paths for problem in problems(page, path)]
    found += problems_in_dialogs(page, {display: ("My seat",)})
    assert not found, "\n".join(found)
