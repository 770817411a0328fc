"""What the editor says about a game's screens is what they show."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import button, intercept, shows
from tests.support.editing import Editor
from tests.support.serving import Host

ON_SCREENS = "This is on its screens now"


def saying(words):
    return {"screens": [{"name": "Main", "root": {"cell": {"text": words, "size": 9}}}]}


def stored(host):
    return [one for one in host.call("GET", "/layouts")["layouts"] if one["mine"]]


def says(editor, words):
    expect(editor.page.locator(".use")).to_contain_text(words)


def cut_off(page, method):
    """The server gets each such request, and its answer is lost."""

    def lose(route):
        if route.request.method != method or route.request.url.endswith("/check"):
            return route.continue_()
        # The browser's name for the server means nothing outside it.
        route.fetch(
            url=route.request.url.replace("feltcast.test", "127.0.0.1"), headers=headers(route)
        )
        return route.abort()

    def headers(route):
        return route.request.all_headers() | {"host": route.request.url.split("/")[2]}

    intercept(page, "**/api/v1/layouts/**", lose)
    page.keyboard.press("Control+s")
    expect(page.locator(".toast")).to_contain_text("not answering")
    page.unroute("**/api/v1/layouts/**")


@pytest.fixture
def game(host):
    return host.new_game()


@pytest.fixture
def cleo(served, host, game):
    cleo = Host(served.app, "Cleo", admin=False)
    host.call("POST", f"/games/{game['id']}/hosts", {"name": "Cleo"})
    return cleo


def test_a_co_host_edits_the_owners_layout_and_each_save_reaches_the_tv(screens, host, game, cleo):
    owners = host.show(game, saying("One"))
    tv, page = screens.watching(game), screens.signed_in(name="Cleo")
    page.goto(f"/games/{game['id']}")
    expect(page.get_by_label("Layout", exact=True).locator(":checked")).to_have_text("Mine")
    editor = Editor(page, page.get_by_role("link", name="Edit").get_attribute("href"))
    says(editor, ON_SCREENS)
    for words in ("Two", "Three"):
        editor.type("Text", words)
        says(editor, "Your changes reach the TV when you save")
        editor.save()
        shows(tv, words)
        says(editor, ON_SCREENS)
    assert host.call("GET", f"/layouts/{owners['id']}")["layout"] == saying("One")


def test_a_borrower_is_told_that_the_tv_has_an_earlier_save(screens, served, host, game):
    otto = Host(served.app, "Otto", admin=False)
    lent = otto.add_layout(saying("Old"))["id"]
    otto.call("PUT", f"/layouts/{lent}/sharing", {"shared": True})
    host.do(game, "use_layout", layout=lent)
    otto.call("PUT", f"/layouts/{lent}", saying("New"))
    tv, editor = screens.watching(game), Editor(screens.signed_in(), f"/games/{game['id']}/layout")
    says(editor, "Its screens show an earlier save")
    shows(tv, "Old")
    button(editor.page, "Update the TV").click()
    shows(tv, "New")
    says(editor, ON_SCREENS)


def test_a_save_made_elsewhere_is_noticed(screens, host, game):
    mine = host.show(game, saying("One"))["id"]
    editor = Editor(screens.signed_in(), f"/layouts/{mine}/edit")
    host.call("PUT", f"/layouts/{mine}", saying("Two"))
    says(editor, "Its screens show a newer save")
    button(editor.page, "Open it").click()
    expect(editor.preview).to_have_text("Two")
    says(editor, ON_SCREENS)


def test_it_names_what_it_would_replace_even_if_that_is_new(screens, host, game):
    editor = Editor.on(screens, host, saying("One"))
    host.do(game, "use_layout", layout=host.add_layout(saying("Two"), "Made later")["id"])
    says(editor, "It would replace Made later")
    host.do(game, "configure", settings={"timer": "classic"})
    says(editor, "It would replace the classic timer")


def test_a_new_layout_is_for_the_game_chosen_in_the_gallery(screens, host, game):
    other, page = host.new_game("Saturday"), screens.signed_in()
    page.goto(f"/layouts?game={game['id']}")
    editor = Editor(page, page.get_by_role("link", name="New layout").get_attribute("href"))
    editor.pick("Use this layout", "Yes")
    says(editor, ON_SCREENS)
    assert [host.read(one)["layout"] for one in (game, other)] == [stored(host)[0]["id"], "default"]


@pytest.mark.parametrize("reloads", [False, True])
def test_a_lost_answer_to_a_first_save_makes_no_second_layout(screens, host, reloads):
    editor = Editor(screens.signed_in(), "/layouts/minimalist/edit")
    editor.type("Layout name", "First", editor.page)
    cut_off(editor.page, "POST")
    assert [one["name"] for one in stored(host)] == ["First"]
    if reloads:
        editor.page.reload()
        editor.loaded()
    editor.type("Layout name", "Second", editor.page)
    editor.save()
    assert [one["name"] for one in stored(host)] == ["Second"]


def test_a_lost_answer_to_a_later_save_is_not_taken_for_someone_elses_save(screens, host):
    editor = Editor.on(screens, host, saying("One"))
    editor.type("Text", "Two")
    cut_off(editor.page, "PUT")
    editor.type("Text", "Three")
    assert editor.saved_layout(host) == saying("Three")
    assert [one["revision"] for one in stored(host)] == [3]
