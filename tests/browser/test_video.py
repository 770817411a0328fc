"""Video on real screens. Other sites are played by the browser's request interception."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browsing import (
    PHONE,
    UNTAPPED,
    button,
    choose_file,
    colour_at,
    has_drawn,
    shows,
    watch,
)
from tests.support.editing import Editor
from tests.support.listening import SMALL_TV, heard, hears, listening, trigger
from tests.support.samples import sound, video
from tests.support.serving import wait_until

LONG = (Path(__file__).parents[2] / "web/assets/awake.webm").read_bytes()  # 20 seconds
DAMAGED = video()[:400].ljust(len(video()), b"\0")
FILM = "https://films.test/felt.webm"
YOUTUBE = "https://youtu.be/abcdefghijk"
PLAYING = ".stage-playing video"
CLOCK = {"cell": {"text": "<round.orBreak> <clock>", "size": 8}}
A_SITE = "<script>told = []; onmessage = ({ data }) => told.push(data)</script>"


@pytest.fixture
def game(host):
    return host.new_game(players=9)


def screen(video, **keys):
    return {"root": {"col": [CLOCK, {"weight": 1, "cell": {"video": video}}]}, **keys}


def other_sites(page):
    """The list to which each request for another site is added."""
    asked = []

    def answer(route):
        asked.append(route.request.url)
        if route.request.url == FILM:
            route.fulfill(body=video(), content_type="video/webm")
        else:
            route.fulfill(body=A_SITE, content_type="text/html")

    page.context.route(re.compile("^https:"), answer)
    return asked


def downloads(page):
    asked = []
    page.on("request", lambda one: "timer_videos" in one.url and asked.append(one.url))
    return asked


def until(page, holds):
    wait_until(lambda: page.wait_for_timeout(20) or holds())


def turns_red(page, across, down):
    """A video's first frame is painted a moment after it starts to play."""

    def is_red():
        red, green, _ = colour_at(page, across, down)
        return red > 200 > 50 > green

    wait_until(is_red)


def volume(page):
    return page.locator(PLAYING).evaluate("video => video.muted ? 0 : video.volume")


def test_screens_play_in_step_and_a_video_is_released_when_its_screen_leaves(screens, host, game):
    rest = {"when": "onBreak", "root": CLOCK}
    host.show(game, {"screens": [rest, screen(host.upload(LONG))]})
    pages = [screens.watching(game, SMALL_TV) for _ in range(2)]
    lead = "video => (video.currentTime - Date.now() / 1000) % video.duration"

    def apart():
        first, second = (page.locator(PLAYING).evaluate(lead) for page in pages)
        return abs((first - second + 10) % 20 - 10)

    wait_until(lambda: apart() < 0.3)
    element = pages[0].locator(PLAYING).element_handle()
    for command in ("start", "next", "next"):
        host.do(game, command)
    wait_until(lambda: element.evaluate("video => !video.isConnected && !video.readyState"))


@pytest.mark.parametrize("transition", ["none", "fade", "slide"])
def test_a_background_that_two_screens_share_plays_on(screens, host, game, transition):
    behind = {"video": YOUTUBE}
    waiting = {"when": "paused", "bg": behind, "root": {"cell": {"text": "Wait"}}}
    both = [waiting, {"bg": behind, "root": CLOCK}]
    host.show(game, {"screens": both, "transition": transition})
    host.call("PUT", "/videos/allowed", {"address": YOUTUBE, "allowed": True})
    page = screens.blank(SMALL_TV)
    other_sites(page)
    player = watch(page, game).locator(".stage-playing iframe")
    player.evaluate("frame => { frame.contentWindow.unreloaded = true }")
    page.evaluate("moves = []; onanimationstart = (one) => moves.push(one.animationName); 0")
    for command, words in ("start", "Level 1"), ("pause", "Wait"):
        has_drawn(page, host.do(game, command))
        expect(page.locator("[data-move]")).to_have_count(0)
        expect(page.locator(".stage-cell")).to_contain_text(words)
        assert player.evaluate("frame => frame.contentWindow.unreloaded")
    assert page.evaluate("moves").count("stage-in") == (0 if transition == "none" else 2)


def test_a_background_that_was_not_on_show_plays_after_the_network_drops(
    screens, served, host, game
):
    behind = {"when": "narrow", "bg": {"video": host.upload(video("mp4"))}, "root": CLOCK}
    host.show(game, {"screens": [behind, {"root": CLOCK}]})
    page = screens.blank(SMALL_TV)
    with page.expect_request_finished(lambda request: "timer_videos" in request.url):
        watch(page, game)
    page.context.set_offline(True)
    page.set_viewport_size({"width": 600, "height": 400})
    expect(page.locator(PLAYING)).to_have_js_property("paused", False)
    turns_red(page, 0.1, 0.8)


def test_a_video_fades_before_a_sound_comes_back_and_follows_the_mute(screens, host, game):
    out = trigger("playerEliminated", "beep")
    out["do"][0]["warmup"] = 1
    stream = {"duckTo": 0.25, "hold": 3000}
    host.show(game, {"screens": [screen(host.upload(LONG))], "triggers": [out], "stream": stream})
    host.do(game, "start")
    page = listening(screens, game)
    wait_until(lambda: volume(page) == 1)
    page.locator(PLAYING).evaluate(
        "one => { one.onvolumechange = () => one.volume === 0.25 && (window.low ??= Date.now()) }"
    )
    host.do(game, "bust")
    hears(page, "beep")
    assert page.evaluate("heard()[0].at > low")
    wait_until(lambda: volume(page) == 1)
    page.mouse.move(50, 50)
    button(page, "Mute").click()
    wait_until(lambda: volume(page) == 0)


@pytest.mark.parametrize("muted", [True, False])
def test_a_screen_asks_for_a_tap_only_for_a_video_that_has_sound(screens, host, game, muted):
    behind = {"video": host.upload(LONG), "videoMuted": muted}
    host.show(game, {"screens": [{"bg": behind, "root": CLOCK}]})
    page = screens.blank(SMALL_TV)
    page.add_init_script(UNTAPPED)
    page.clock.install()
    watch(page, game).clock.run_for(3000)
    expect(page.locator("#banner")).to_contain_text("Tap anywhere")
    assert ("sound" in page.locator("#banner").inner_text()) != muted


def test_a_video_starts_from_its_beginning_in_the_editor(screens, host):
    layout = {"screens": [screen(host.upload(LONG))]}
    page = screens.signed_in()
    page.clock.set_fixed_time(1_800_000_010)  # halfway through a loop, for screens in a room
    editor = Editor(page, f"/layouts/{host.add_layout(layout)['id']}/edit")
    assert editor.preview.locator(PLAYING).evaluate("video => video.played.start(0)") < 1


def test_a_phone_loads_nothing_until_it_is_tapped(screens, host, game):
    host.show(game, {"screens": [screen(host.upload(video()))]})
    page = screens.blank(PHONE)
    asked = downloads(page)
    expect(button(watch(page, game), "Play video")).to_be_visible()
    assert asked == []
    button(page, "Play video").tap()
    expect(page.locator(PLAYING)).to_be_visible()


def test_the_clock_runs_beside_videos_that_fail(screens, host, game):
    damaged = host.upload(DAMAGED)
    cells = [{"weight": 1, "cell": {"video": one}} for one in (damaged, "/uploads/timer_videos/x")]
    host.show(game, {"screens": [{"root": {"col": [CLOCK, *cells]}}]})
    page = screens.watching(game)
    expect(page.locator(".stage-placeholder")).to_have_text(["Video unavailable"] * 2)
    host.do(game, "start")
    shows(page, re.compile(r"\d:5\d"))


def test_no_page_contacts_a_site_until_the_host_agrees_and_then_a_tv_needs_no_reload(
    screens, host, game
):
    saved = host.show(game, {"screens": [screen(FILM, name="Main")]})
    tv, laptop = screens.blank(SMALL_TV), screens.signed_in()
    asked = [other_sites(tv), other_sites(laptop)]
    watch(tv, game).evaluate("window.unreloaded = true")
    laptop.goto("/layouts")
    expect(laptop.locator(".stage-placeholder").first).to_be_attached()
    editor = Editor(laptop, f"/layouts/{saved['id']}/edit")
    editor.problems.get_by_text("The video from films.test does not play until").click()
    button(laptop, "Allow it…").click()
    question = laptop.get_by_role("dialog", name="Allow video from films.test?")
    expect(question).to_be_visible()
    assert asked == [[], []]

    button(question, "Allow").click()
    for page in (tv, laptop):
        expect(page.locator(".stage-playing iframe")).to_have_count(1)
    turns_red(tv, 0.5, 0.6)
    assert (tv.evaluate("unreloaded"), set(asked[0])) == (True, {FILM})
    button(laptop, "Stop allowing it").click()
    expect(tv.locator("iframe")).to_have_count(0)


def test_another_sites_player_is_told_the_screens_volume(screens, host, game):
    host.show(game, {"screens": [screen(YOUTUBE)]})
    host.call("PUT", "/videos/allowed", {"address": YOUTUBE, "allowed": True})
    page = listening(screens, game, prepare=other_sites)
    expect(page.locator(".stage-playing iframe")).to_have_count(1)
    site = page.frame(url=re.compile("^https://www.youtube-nocookie.com/embed/abcdefghijk"))
    until(page, lambda: '"args":[100]' in "".join(site.evaluate("told")))
    assert game["publicCode"] not in site.evaluate("document.referrer")
    page.mouse.move(50, 50)
    button(page, "Mute").click()
    until(page, lambda: '"mute"' in site.evaluate("told.at(-1)"))


def test_a_site_that_cannot_be_reached_shows_no_error_page(screens, host, game):
    host.show(game, {"screens": [screen(YOUTUBE)]})
    host.call("PUT", "/videos/allowed", {"address": YOUTUBE, "allowed": True})
    page = screens.blank(SMALL_TV)
    page.context.route(re.compile("^https:"), lambda route: route.abort())
    shows(watch(page, game), "Video unavailable")
    assert page.locator("iframe").count() == 0


def test_a_host_adds_a_video_which_plays_in_the_preview_and_in_no_thumbnail(screens, host):
    editor = Editor(screens.signed_in())
    page = editor.page
    editor.add("a video")
    button(page, "Upload, or choose from your library").click()
    choose_file(page, button(page, "Upload"), DAMAGED, "Bad.webm")
    expect(page.get_by_role("dialog")).to_contain_text("This browser cannot show it")
    choose_file(page, button(page, "Upload"), video("mp4"), "Red.mp4")
    expect(editor.preview.locator(PLAYING)).to_be_attached()
    expect(page.locator(".screens .thumbnail .stage-placeholder")).to_be_attached()
    assert page.locator("video").count() == 1
    (cell,) = editor.saved_layout(host)["screens"][0]["root"]["col"]
    assert [cell["cell"]["video"]] == [item["ref"] for item in host.uploads()]


@pytest.mark.parametrize("size", [2000, 900_000], ids=["decoded", "streamed"])
def test_a_sound_that_a_screen_cannot_decode_becomes_a_chime(screens, host, game, size):
    damaged = host.upload(sound("ogg")[:12] + bytes(size))
    out = {"when": "playerEliminated", "do": [{"sound": damaged}]}
    host.show(game, {"screens": [{"root": CLOCK}], "triggers": [out]})
    page = has_drawn(listening(screens, game), host.do(game, "start"))
    assert heard(page) == []
    host.do(game, "bust")
    hears(page, "chime")


def test_the_library_shows_a_frame_of_each_video(screens, host):
    host.upload(LONG)
    page = screens.signed_in()
    page.goto("/layouts")
    button(page, "Library").click()
    tile = page.locator(".tile video")
    wait_until(lambda: tile.evaluate("video => video.videoWidth > 0 && video.paused"))


def test_an_upload_says_what_older_iphones_lack_and_by_how_much_a_file_is_too_large(screens, host):
    editor = Editor(screens.signed_in())
    page = editor.page
    editor.add("a video")
    button(page, "Upload, or choose from your library").click()
    page.get_by_role("dialog", name="Choose a video").last.evaluate(
        """(dialog) => {
          const clipboardData = new DataTransfer();
          clipboardData.items.add(new File([new Uint8Array(40 * 2 ** 20 + 1)], "Big.mp4"));
          dialog.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }"""
    )
    expect(page.get_by_text("It is 40.1 MiB, and the limit is 40 MiB")).to_be_visible()
    choose_file(page, button(page, "Upload"), video(), "Red.webm")
    expect(page.locator(".toast")).to_contain_text("It was uploaded. iPhones and iPads before")
