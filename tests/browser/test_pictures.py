"""Pictures, chips, seats and players: chosen on the host's pages, and drawn on a screen."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browsing import (
    PHONE,
    TV,
    button,
    choose_file,
    colour_at,
    flaws,
    hand_over,
    is_live_with,
    shows,
)
from tests.support.editing import Editor, centre
from tests.support.samples import picture, showing
from tests.support.serving import wait_until

RED, BLUE, GREEN = (255, 0, 0), (0, 0, 255), (0, 255, 0)
NAMES = ("Zoë Kim", "ana", "Marcus", "Priya Nair", "Tom")


def flag():
    """Square: a red top quarter, and the rest blue."""
    image, out = Image.new("RGB", (400, 400), BLUE), io.BytesIO()
    image.paste(RED, (0, 0, 400, 80))
    image.save(out, "PNG")
    return out.getvalue()


def one(cell):
    return {"root": {"cell": cell}}


@pytest.fixture
def game(host):
    game = host.new_game()
    for name in NAMES:
        host.do(game, "register", name=name)
    return game


def test_each_fit_on_a_screen_a_box_and_a_cell(screens, host, game):
    ref, tv = host.upload(flag()), screens.watching(game)
    holders = {
        "screen": lambda fit: ({"image": ref, "imageFit": fit}, {"col": []}),
        "box": lambda fit: ({}, {"col": [], "bgImage": ref, "bgImageFit": fit}),
        "empty cell": lambda fit: ({}, {"cell": {"bgImage": ref, "bgImageFit": fit}}),
        "picture": lambda fit: ({}, {"cell": {"image": ref, "imageFit": fit}}),
    }
    # The top middle, and the left edge. A wide screen crops the red from a covering square.
    fits = {"stretch": [RED, BLUE], "cover": [BLUE, BLUE], "contain": [RED, GREEN]}
    for holder, make in holders.items():
        never_enlarged = {"cover": fits["cover"], "contain": [GREEN, GREEN]}
        for fit, colours in (never_enlarged if holder == "picture" else fits).items():
            bg, root = make(fit)
            host.show(game, {"screens": [{"bg": bg | {"color": "lime"}, "root": root}]})
            is_live_with(tv, host, game)
            wait_until(lambda: colour_at(tv, 0.5, 0.5) == BLUE)
            seen = [colour_at(tv, 0.5, 0.1), colour_at(tv, 0.02, 0.5)]
            assert (holder, fit, seen) == (holder, fit, colours)


def test_a_break_screens_picture_is_there_without_the_server(served, screens, host, game):
    rest = {"when": "onBreak", "bg": {"image": host.upload(flag())}, "root": {"col": []}}
    host.show(game, {"screens": [rest, one({"text": "<clock>"})]})
    for command in ("start", "next"):
        host.do(game, command)
    tv = screens.blank()
    tv.clock.install()
    with tv.expect_request_finished(lambda request: "/uploads/" in request.url):
        tv.goto(f"/d/{game['publicCode']}")
    is_live_with(tv, host, game)
    served.stop()
    tv.clock.fast_forward("11:00")
    wait_until(lambda: colour_at(tv, 0.5, 0.5) == BLUE)


def test_the_library_from_the_editor(screens, host):
    root = {"row": [{"weight": 1, "cell": {"text": "Hi"}}], "bg": "navy"}
    editor = Editor.on(screens, host, {"root": root})
    page, dialog = editor.page, editor.page.get_by_role("dialog")
    editor.click(editor.cell("Hi"), button="right")
    editor.choose("Box image")
    choose_file(page, button(page, "Upload"), b"<svg xmlns='x'/>", "logo.png")
    expect(dialog.get_by_role("alert")).to_contain_text("SVG")
    hand_over(dialog, "paste", picture("red"), "Plate.png")
    editor.pick("Image fit", "Cover")

    editor.add("a picture")
    hand_over(dialog, "drop", picture("blue"), "Mascot.png")
    expect(editor.preview.locator(".stage-shown")).to_be_visible()
    hand_over(editor.preview.locator(".stage-shown"), "drop", flag(), "Flag.png", "image/png")
    expect(page.locator(".toast")).to_contain_text("Flag is now that picture")

    editor.pick("What to edit", "Screen")
    editor.field("Screen picture").click()
    page.keyboard.type("FELT")
    expect(dialog.get_by_role("group", name="Mascot")).to_have_count(0)
    dialog.locator(".tile > button").first.click()

    (screen,) = editor.saved_layout(host)["screens"]
    refs = {item["title"]: item["ref"] for item in host.uploads()}
    text, image = (box["cell"] for box in screen["root"]["row"])
    assert (text["bgImage"], text["bgImageFit"]) == (refs["Plate"], "cover")
    assert (image["image"], "felt" in screen["bg"]["image"]) == (refs["Flag"], True)
    assert "bg" not in screen["root"], "it would hide the felt"

    editor.field("Screen picture").click()
    expect(dialog.get_by_role("group", name="Plate", exact=True)).to_contain_text("layout “Mine”")
    button(dialog, "Delete Plate").click()
    expect(dialog.get_by_role("alert")).to_contain_text("is in use")
    button(dialog, "Delete Mascot").click()
    button(dialog, "Delete for good").click()
    expect(dialog.get_by_role("group", name="Mascot")).to_have_count(0)
    assert {item["title"] for item in host.uploads()} == {"Plate", "Flag"}


def test_a_missing_picture_is_a_problem_in_the_editor_and_nothing_on_a_screen(screens, host, game):
    layout = showing("/uploads/timer_layouts/5vh.png")
    host.show(game, layout)
    expect(screens.watching(game).locator("img:visible")).to_have_count(0)
    expect(Editor.on(screens, host, layout).problems).to_contain_text("“5vh.png” is missing")


def test_the_chip_set_tab_feeds_the_legend(screens, host, game):
    host.show(game, one({"chips": True, "size": 4, "chipSize": 10}))
    tv, page = screens.watching(game, TV), screens.signed_in(PHONE)
    expect(tv.locator(".stage-cell")).to_be_hidden()
    page.goto(f"/games/{game['id']}")
    button(page, "More").click()
    page.get_by_role("link", name="Chips").click()
    page.get_by_role("button", name="Home case").click()
    button(page, "Remove chip 3").click()
    button(page, "Add a chip").click()
    page.keyboard.type("2500\t")
    page.get_by_label("Colour of chip 5").fill("#ff0000")
    legend = tv.locator(".stage-chips > div")
    expect(legend).to_have_text(["1", "5", "25", "100", "2,500"])
    expect(legend.last.locator("circle").first).to_have_attribute("fill", "#ff0000")
    assert legend.last.locator("svg").bounding_box()["height"] == pytest.approx(108, abs=1)

    page.get_by_label("Value of chip 5").fill("25")
    button(page, "Photo of chip 1").focus()
    expect(page.get_by_role("alert")).to_contain_text("two chips worth 25")
    expect(page.get_by_label("Value of chip 5")).to_have_value("2500")
    button(page, "Photo of chip 1").click()
    choose_file(page, button(page, "Upload"), picture("blue"), "one.png")
    x, y = centre(legend.first.locator("image"))
    wait_until(lambda: colour_at(tv, x / 1920, y / 1080) == BLUE)


def test_the_player_list_and_its_options(screens, host, game):
    page = screens.signed_in()
    page.goto(f"/games/{game['id']}")
    page.get_by_title("Details: Tom", exact=True).click()
    button(page, "Photo").click()
    choose_file(page, button(page, "Upload"), picture(), "tom.png")
    expect(page.locator(".toast")).to_contain_text("Tom’s photo set")
    for player in ("p3", "p1"):
        host.do(game, "bust", player=player)

    tv = screens.watching(game)
    hidden = dict.fromkeys(("playersPhoto", "playersName", "playersPlace"), False)
    for options, rows in (
        ({}, ["Aana", "PNPriya Nair", "TTom", "ZKZoë Kim4th", "MMarcus5th"]),
        ({"playersWho": "out", "playersName": False}, ["ZK4th", "M5th"]),
        ({"playersWho": "in", **hidden}, ["ana", "Priya Nair", "Tom"]),
        ({"playersWho": "in", "playersLayout": "grid"}, ["Aana", "PNPriya Nair", "TTom"]),
    ):
        host.show(game, one({"players": True, "size": 4, **options}))
        expect(tv.locator(".stage-track > div > div")).to_have_text(rows)
    expect(tv.locator(".stage-cards > div", has=tv.locator("i"))).to_have_text("TTom")
    assert flaws(tv) == []


def test_the_seat_map_follows_the_draw(screens, host, game):
    host.do(game, "configure", settings={"seatsPerTable": 4})
    host.show(game, one({"seats": True, "size": 4}))
    tv, page = screens.watching(game, TV), screens.signed_in()
    underneath = tv.locator(".stage-underneath > div")
    expect(underneath).to_have_count(5)

    page.goto(f"/games/{game['id']}#players")
    button(page, "Draw seats").click()
    expect(underneath).to_contain_text(["table 2"] * 2)
    seats = tv.locator(".stage-seat")
    for player in host.read(game)["players"]:
        if player["table"] == 1:
            expect(seats.nth(player["seat"] - 1)).to_contain_text(player["name"])
    (x1, y1), (x2, _), (_, y3), (x4, _) = map(centre, seats.all())
    assert (x1 == pytest.approx(960, abs=1), y3 < y1, x2 < x1 < x4) == (True, True, True)

    host.show(game, one({"seats": True, "table": 2}))
    shows(tv, "TABLE 2")
    expect(tv.locator(".stage-seat .stage-name")).to_have_count(2)
    expect(underneath).to_have_count(0)
