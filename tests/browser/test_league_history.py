"""An organiser drops a club's old files into a season."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import button, intercept, toasts
from tests.support.leagues import League
from tests.support.saves import save


@pytest.fixture
def league(host):
    return League(host)


def bring(screens, league, files):
    page = screens.signed_in()
    page.goto(f"/leagues/{league.id}#nights")
    button(page, "Bring your history").click()
    with page.expect_file_chooser() as chooser:
        button(page, "Choose files").click()
    chooser.value.set_files([{"name": n, "mimeType": "", "buffer": d} for n, d in files.items()])
    return page


def row(page, name):
    return page.get_by_role("listitem", name=name, exact=True)


def test_bad_files_are_named_and_the_rest_go_in_once(screens, league):
    league.call("POST", "/members", {"names": ["Robert Smith"]})
    files = {
        "1.tdt": save("Bob Smith", "Ana"),
        "2 copy.tdt": save("Bob Smith", "Ana"),
        "cut.tdt": save("Ana", "Cy")[:200],
        "open.tdt": save("Ana", "Cy", still_in=2),
        "april.csv": b"Date,Place,Name\n03/04/2026,1,Ana\n03/04/2026,2,<b>Cy</b>",
    }

    def lose_the_answer(route):
        league.in_season("POST", "/history", route.request.post_data_json)
        route.abort()

    page = bring(screens, league, files)
    expect(row(page, "2 copy.tdt")).to_contain_text("Already in the season")
    expect(row(page, "cut.tdt")).to_contain_text("damaged")
    expect(row(page, "open.tdt")).to_contain_text("unfinished")
    button(row(page, "april.csv"), "Day").click()
    expect(row(page, "april.csv")).to_contain_text("Apr 3, 2026")

    button(page, "Check the names").click()
    expect(row(page, "<b>Cy</b>")).to_be_visible()
    button(row(page, "Bob Smith"), "Robert Smith").click()
    intercept(page, "**/history", lose_the_answer, times=1)
    button(page, "Add 2 nights").click()

    toasts(page, "It is all in the season.")
    assert league.table() == [("Ana", 3), ("Robert Smith", 2), ("<b>Cy</b>", 1)]
    expect(page.get_by_role("list", name="Files").get_by_role("listitem")).to_have_count(2)


def test_a_file_is_corrected_in_the_preview(screens, league):
    league.call("POST", "/members", {"names": ["Ana", "Bo"]})
    page = bring(screens, league, {"old.csv": b"Name,Date,Plats\nAna,2026-01-08,2\nBo,,1\n"})
    expect(row(page, "old.csv")).to_contain_text("No results were found")

    button(page, "Open old.csv").click()
    page.get_by_label("Column 3").select_option("Place")
    button(page, "Player").click()
    button(page, "Use these results").click()
    button(page, "Add 1 night").click()

    toasts(page, "Added 1 night.")
    assert league.table() == [("Bo", 2), ("Ana", 1)]
