import io
import re
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from layouts.schema import BUNDLED_FONTS, OUR_FONTS, SYSTEM_FONTS
from tests.support.browsing import (
    PHONE,
    TV,
    flaws,
    intercept,
    is_live_with,
    shows,
    sized,
    through_the_night,
    watch,
    without_chrome,
)
from tests.support.games import level

FONTS = (*SYSTEM_FONTS, *BUNDLED_FONTS, *OUR_FONTS)
SQUARE = sized(1000, 1000)  # 1vh and 1vw are 10 px


def cell(text="", node=(), **keys):
    return {"cell": {"text": text, **keys}, **dict(node)}


def weighted(weight, text="", **keys):
    return cell(text, {"weight": weight}, **keys)


@pytest.fixture
def game(host):
    return host.new_game(players=9)


@pytest.fixture
def draw(screens, host, game):
    def draw(root=None, device=SQUARE, **layout):
        host.show(game, {"screens": [{"root": root}]} | layout)
        return screens.watching(game, device, in_full=True)

    return draw


@pytest.fixture
def do(host, game):
    def do(page, type, **fields):
        host.do(game, type, **fields)
        is_live_with(page, host, game)

    return do


def of(page, text):
    return page.locator(".stage-cell:visible", has_text=text)


def box(locator):
    return [round(side) for side in locator.bounding_box().values()]


def font_px(page, text):
    track = of(page, text).locator(".stage-track")
    return track.evaluate("track => parseFloat(getComputedStyle(track).fontSize)")


def test_weights_share_what_hugging_boxes_gaps_and_padding_leave(draw):
    row = {"row": [cell("gone", when="false"), weighted(1, "a"), weighted(3, "b")], "gap": "2vw"}
    hidden = {"col": [cell("x")], "weight": 9, "when": "onBreak"}
    column = [cell("top", size=8), cell(" <players.winner>"), hidden, row | {"weight": 1}]
    page = draw({"col": column, "pad": "5vh 9vw", "gap": "1vh"})
    assert box(of(page, "top")) == [90, 50, 820, 100]
    assert box(of(page, "a")) == [90, 160, 200, 790]
    assert box(of(page, "b")) == [310, 160, 600, 790]


def test_weights_under_one_leave_space_for_justify_and_overlays_take_none(draw):
    over = cell("over", {"overlay": True})
    page = draw({"row": [over, weighted(0.25, "a")], "justify": "flex-end", "gap": "5vw"})
    assert (box(of(page, "a")), box(of(page, "over"))) == ([750, 0, 250, 1000], [0, 0, 1000, 1000])


def test_backgrounds_and_borders(draw):
    outer = {
        "bg": "linear-gradient(red, blue)",
        "pad": "1vh",
        "radius": "2vh",
        "shadow": "0 0 1vh red",
    }
    cells = [
        cell("a", outer, pad="9vh", border="3px solid red"),
        cell("b", {"bg": "red"}, bg="blue"),
    ]
    page = draw(
        screens=[{"root": {"col": cells}, "bg": {"color": "red", "gradient": ["red", "blue"]}}]
    )
    expect(page.locator(".stage-screen")).to_have_css("background-image", re.compile("160deg"))
    for name, value in {
        "padding-top": "10px",
        "border-top-width": "3px",
        "border-radius": "20px",
        "box-shadow": re.compile("10px"),
        "background-image": re.compile("linear-gradient"),
    }.items():
        expect(of(page, "a")).to_have_css(name, value)
    expect(of(page, "b")).to_have_css("background-color", "rgb(0, 0, 255)")


def test_panel_colours_switched_off_spare_variants(draw):
    cells = [cell("a", bg="red"), cell("b", variants=[{"bg": "blue"}])]
    page = draw({"col": cells, "bg": "red"}, panelColours=False)
    for unpainted in (of(page, "a"), page.locator(".stage-col")):
        expect(unpainted).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(of(page, "b")).to_have_css("background-color", "rgb(0, 0, 255)")


def test_style_then_cell_then_variant_then_element_style(draw, do):
    variants = [{"when": "hasAnte", "text": "B <ANTE>", "color": "lime"}, {"when": "round > 2"}]
    ante = {"blinds.ante": {"color": "blue", "bold": False, "scale": 0.5}}
    styles = {"big": {"size": 10, "bold": True, "color": "red", "align": "left", "spacing": "1vw"}}
    page = draw(cell("A", style="big", size=6, variants=variants, elStyles=ante), styles=styles)
    text = page.locator(".stage-text")
    for name, value in {
        "color": "rgb(255, 0, 0)",
        "font-size": "60px",
        "letter-spacing": "10px",
    }.items():
        expect(text).to_have_css(name, value)
    assert box(text)[0] == 0

    for _ in range(3):
        do(page, "next")
    expect(text).to_have_text("B 200")
    expect(text).to_have_css("color", "rgb(0, 255, 0)")
    expect(text).to_have_css("font-weight", "700")
    for name, value in {
        "color": "rgb(0, 0, 255)",
        "font-size": "30px",
        "font-weight": "400",
    }.items():
        expect(text.locator("span")).to_have_css(name, value)


def test_custom_elements_and_unknown_names(draw):
    custom = {"Sponsor": "Joe’s <clock>", "level": "mine"}
    page = draw(cell("<Sponsor> <sponsor> <LEVEL> <constructor>"), customElements=custom)
    expect(page.locator(".stage")).to_have_text("Joe’s <clock> ⟨sponsor⟩ 1 ⟨constructor⟩")


def test_a_custom_element_or_a_colour_may_be_called_font(draw):
    named = {"customElements": {"font": "Ask the bar"}, "theme": {"colours": {"font": "red"}}}
    shows(draw(cell("<font>", color="$font"), **named), "Ask the bar")


def test_conditions_of_every_form_and_an_invalid_one(draw):
    whens = {"a": "pre_game", "b": {"round": "odd"}, "c": "rond > 0", "d": "levelChange", "e": ""}
    page = draw({"row": [cell(text, when=when) for text, when in whens.items()]})
    assert page.locator(".stage").inner_text().split() == ["a", "b", "e"]


def test_clock_colours(draw, do):
    page = draw(cell("<clock>", clockColors=True, variants=[{"color": "blue"}]))
    for seconds, colour in ((61, "0, 0, 255"), (60, "251, 191, 36"), (30, "239, 68, 68")):
        do(page, "set_time", seconds=seconds)
        expect(of(page, ":")).to_have_css("color", f"rgb({colour})")
    expect(of(page, ":")).to_have_css("animation-duration", "2.2s")
    do(page, "start")
    expect(of(page, ":")).to_have_css("opacity", "1")


def test_text_wraps_shrinks_inside_its_padding_and_grows_back(draw, host, game):
    page = draw({"col": [weighted(1, "<event.name>", size=8, pad="2vh 30vw"), weighted(4, "x")]})
    assert font_px(page, "Friday") == 80
    host.do(game, "rename", name="The Very Long Friday Evening Charity Deepstack Invitational")
    shows(page, "Invitational")
    assert 30 < font_px(page, "Friday") < 45
    assert flaws(page) == []
    host.do(game, "rename", name="Friday")
    expect(page).to_have_title("Friday")
    assert font_px(page, "Friday") == 80


def test_hugging_cells_in_a_crowded_row_or_column_shrink_only_as_far_as_they_must(draw):
    header = [cell("LEVEL", size=6), cell("long title " * 3, size=6), cell("<clock>", size=6)]
    news = [cell("NEWS", size=5), cell("read all about it " * 9, size=5, scroll="left")]
    tall = {"col": [cell("big", size=40), cell("small", size=8)], "weight": 1}
    page = draw({"col": [{"row": header}, {"row": news}, tall, {"col": [], "weight": 1}]})
    assert min(font_px(page, "LEVEL"), font_px(page, "10:00")) > 36
    assert font_px(page, "NEWS") == 50
    assert font_px(page, "small") / 80 == pytest.approx(font_px(page, "big") / 400, abs=0.05)
    assert flaws(page) == []


@pytest.mark.parametrize("font", ["oswald", "lobster", "anton"])
def test_fitted_accents_and_tails_stay_in_their_box(draw, font):
    page = draw({"col": [weighted(1, "Ågjy", fit=True, font=font)], "pad": "40vh 0"})
    _, top, _, bottom = Image.open(io.BytesIO(without_chrome(page).screenshot())).getbbox()
    assert 400 <= top < bottom <= 600
    assert bottom - top > 160


def test_fit_fills_its_box_and_follows_the_window(draw):
    page = draw({"col": [weighted(1, "X", fit=True, size=1), weighted(1, "wide " * 9, fit=True)]})
    assert font_px(page, "X") == pytest.approx(460, abs=3)
    assert box(of(page, "wide").locator(".stage-track"))[2] == pytest.approx(920, abs=10)
    page.set_viewport_size({"width": 1000, "height": 500})
    expect(page.locator(".stage")).to_have_css("height", "500px")
    assert font_px(page, "X") == pytest.approx(230, abs=3)


def test_every_font_is_its_own_face_fits_and_keeps_the_clock_steady(draw, do):
    def line(font):
        texts = ("<clock>", "<blinds.now>")
        return {"row": [weighted(1, text, fit=True, font=font) for text in texts], "weight": 1}

    page = draw({"col": [line(font) for font in FONTS]}, sized(500, 1900))
    do(page, "set_structure", rows=[level(90, 1_000_000, 2_000_000)])
    shows(page, "1:30:00")
    assert flaws(page) == []
    loaded = (
        "new Set([...document.fonts].filter(f => f.status === 'loaded').map(f => f.family)).size"
    )
    assert page.evaluate(loaded) == len(FONTS)

    places = "all => all.map(digit => JSON.stringify(digit.getBoundingClientRect()))"
    seen = set()
    for seconds in (44 * 60 + 44, 11 * 60 + 11, 7):
        do(page, "set_time", seconds=seconds)
        seen.add(tuple(page.locator(".stage-digit").evaluate_all(places)))
        assert flaws(page) == []
    assert len(seen) == 1


def test_a_locked_shape_is_centred_and_sizes_follow_the_stage(draw):
    page = draw(cell("a", size=10, pad="0 10vw"), aspect=2)
    assert box(page.locator(".stage")) == [0, 250, 1000, 500]
    assert (font_px(page, "a"), box(page.locator(".stage-frame"))[0]) == (50, 100)


def test_screens_rotate_together(screens, host, game):
    host.show(game, {"screens": [{"name": n, "cycle": 2, "root": cell(n)} for n in "AB"]})
    pages = [screens.watching(game), screens.watching(game, PHONE)]
    for name in "ABA":
        for page in pages:
            expect(page.locator(".stage")).to_have_text(name)


def test_device_classes_go_by_the_device_not_the_window(screens, host, game):
    names = ("mobile", "tablet", "desktop", "narrow", "upright")
    host.show(game, {"root": {"col": [cell(name, when=name) for name in names]}})
    for device, query, seen in (
        (sized(390, 844), "", ["desktop", "narrow", "upright"]),
        (PHONE | sized(844, 390), "", ["mobile"]),
        (TV, "?device=tablet", ["tablet"]),
    ):
        assert screens.watching(game, device, query).locator(".stage").inner_text().split() == seen


def motion(page):
    return page.evaluate(
        """document.getAnimations().filter((a) => a.animationName).map((a) => {
            const { duration, progress } = a.effect.getComputedTiming();
            return { name: a.animationName, seconds: duration / 1000, progress };
        })"""
    )


def test_a_list_rolls_only_while_it_is_too_tall(draw, do):
    lists = [weighted(1, payouts=True, size=10, scroll="up", scrollPhase=p) for p in (0, 0.5)]
    page = draw({"row": lists})
    assert motion(page) == []
    do(page, "configure", settings={"paidPlaces": 9})
    first, second = motion(page)
    assert (first["name"], first["seconds"]) == ("stage-up", pytest.approx(9 * 1.3 / 0.65, abs=0.3))
    assert (second["progress"] - first["progress"]) % 1 == pytest.approx(0.5, abs=0.02)
    do(page, "configure", settings={"paidPlaces": 7})
    assert motion(page) == []


def test_a_ticker_glides_or_where_motion_is_reduced_turns_line_by_line(draw):
    page = draw(cell("Welcome one and all\n" * 9, size=5, scroll="left", scrollSpeed="fast"))
    (ticker,) = motion(page)
    assert (ticker["name"], font_px(page, "Welcome")) == ("stage-left", 50)
    assert box(page.locator(".stage-track"))[3] < 70
    page.emulate_media(reduced_motion="reduce")
    window = page.locator(".stage-turns")
    expect(window).to_be_visible()
    (ticker,) = motion(page)
    page.evaluate("document.getAnimations().forEach((one) => one.pause())")
    items = [box(item) for item in page.locator(".stage-item").all()]
    lines = {top for _, top, _, _ in items}
    assert (ticker["name"], ticker["seconds"]) == ("stage-turn", 4 * len(lines))
    assert min(abs(top - box(window)[1]) for top in lines) <= 1
    assert font_px(page, "Welcome") == 50
    # One line shows, and no item is split between two.
    assert {round(height / 62.5) for *_, height in (box(window), *items)} == {1}


def test_a_ticker_keeps_each_place_with_its_prize(draw):
    page = draw(cell("<prizes.stacked>", scroll="left"))
    places = page.locator(".stage-item").text_content().split("    ")
    assert [place.split("\xa0")[0] for place in places] == ["1st:", "2nd:", "3rd:"]


def test_the_payout_table(draw, do):
    page = draw(
        {"row": [weighted(1, payouts=True), weighted(1, payouts=True, payoutsRemaining=True)]}
    )
    do(page, "set_entries", count=3)
    do(page, "set_prizes", prizes=[5000, 3050, 1000])
    do(page, "bust")
    everything, remaining = (text.split() for text in of(page, "1st").all_inner_texts())
    assert everything == ["1st", "$50", "2nd", "$30.50", "3rd", "$10"]
    assert remaining == everything[:4]
    do(page, "configure", settings={"showPayouts": False})
    expect(page.locator(".stage-cell:visible")).to_have_count(0)


def test_the_progress_bar_and_the_structure_follow_the_clock(draw, do):
    cells = [cell(progress=True, size=2), cell(structure=True, structureRows=2), cell(video="x")]
    page = draw({"col": cells})
    do(page, "next")
    do(page, "set_time", seconds=450)
    assert box(page.locator(".stage-progress div")) == [0, 0, 250, 20]
    expect(page.locator(".stage-structure > div")).to_have_text(["250 / 10010 min", "Break5 min"])
    expect(page.locator(".stage-current")).to_contain_text("50 / 100")
    expect(page.locator(".stage-placeholder")).to_have_text("Video")


def test_a_tick_touches_only_the_digits_and_the_bar(draw, do):
    page = draw({"col": [cell("Left: <clock>", fit=True), cell("<blinds>"), cell(progress=True)]})
    do(page, "start")
    touched = page.locator(".stage").evaluate(
        """(stage) => new Promise((resolve) => new MutationObserver((changes) => resolve(
            changes.map(({ target }) => target.className || target.parentNode.className)
        )).observe(stage, { subtree: true, attributes: true, childList: true }))"""
    )
    assert set(touched) == {"stage-digit", "stage-progress"}


def test_the_default_layout_has_a_screen_for_each_part_of_the_night(screens, host, game):
    page = screens.watching(game)
    names = [
        is_live_with(page, host, game).locator(".stage").get_attribute("data-screen")
        for _ in through_the_night(host, game)
    ]
    assert names == ["Pre-game", "Main", "Main", "Break", "Game over"]


LATE_SEAT_MAP = {
    "screens": [
        {"when": "round >= 2", "root": {"cell": {"seats": True}}},
        {"root": {"cell": {"text": "<clock>"}}},
    ]
}


def test_a_screen_fetches_only_its_layouts_kinds_and_has_them_before_they_show(screens, host):
    game = host.new_game(players=4)
    host.do(game, "draw_seats")
    host.do(game, "use_layout", layout=host.add_layout(LATE_SEAT_MAP)["id"])
    page, fetched = screens.blank(), []
    page.on("requestfinished", lambda request: fetched.append(urlsplit(request.url).path))
    watch(page, game).wait_for_load_state("networkidle")
    assert {path for path in fetched if "/cell-" in path} == {
        "/static/cell-seats.js",
        "/static/cell-seats.css",
    }

    intercept(page, "**/static/**", lambda route: route.abort())
    host.do(game, "next")
    expect(page.locator(".stage-seat .stage-avatar")).to_have_count(4)


def test_a_kind_that_fails_to_load_is_tried_again(screens, host):
    game = host.new_game(players=4)
    for command in ("draw_seats", "next"):
        host.do(game, command)
    host.do(game, "use_layout", layout=host.add_layout(LATE_SEAT_MAP)["id"])
    page = screens.blank()
    intercept(page, "**/cell-seats.js*", lambda route: route.abort(), times=1)
    watch(page, game)
    expect(page.locator(".stage-seat .stage-avatar")).to_have_count(4)
