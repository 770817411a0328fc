"""Cues on real screens. To show that one was not played, a test waits for a later one."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, button, is_live_with, settled, shows, sleep_through, watch
from tests.support.listening import (
    LISTS_A_VOICE,
    SMALL_TV,
    give_ears,
    heard,
    hears,
    listening,
    tapped,
    trigger,
    with_triggers,
)
from tests.support.samples import silence, sound
from tests.support.serving import wait_until

LEVEL = trigger("levelChange", "chime")
OUT = trigger("playerEliminated", "beep")
NOTES_LINES = """window.said = [];
  speechSynthesis.speak = (line) => {
    said.push(line.text);
    line.onstart();
    window.finishLine = () => line.onend();
  };"""
A_VOICE = LISTS_A_VOICE + NOTES_LINES
# The lengths of the sounds that a page decodes, and of those that it streams.
NOTES_PLAYERS = """window.decoded = []; window.streamed = [];
  const { decodeAudioData, createMediaElementSource } = AudioContext.prototype;
  AudioContext.prototype.decodeAudioData = function (...given) {
    const decoding = decodeAudioData.apply(this, given);
    decoding.then((buffer) => decoded.push(Math.round(buffer.duration)));
    return decoding;
  };
  AudioContext.prototype.createMediaElementSource = function (audio) {
    audio.addEventListener("timeupdate", () => streamed.push(audio.duration), { once: true });
    return createMediaElementSource.call(this, audio);
  };"""


@pytest.fixture
def game(host):
    return host.new_game(players=9)


def play(host, game, *triggers):
    saved = host.show(game, with_triggers(*triggers))
    host.do(game, "start")
    return saved


def restart(served, host):
    served.stop()
    served.start()
    host.use(served.app)


@pytest.mark.journey
def test_two_screens_sound_a_level_together_and_latecomers_stay_quiet(screens, host, game):
    play(host, game, LEVEL, OUT)
    one, other = listening(screens, game), listening(screens, game)
    late = give_ears(screens.blank(SMALL_TV))
    host.do(game, "set_time", seconds=2)
    for page in (one, other):
        hears(page, "chime")
    first, second = (page.evaluate("heard()[0].at") for page in (one, other))
    assert abs(first - second) < 50

    host.do(game, "next")
    host.do(game, "next")  # so that the cue is as fresh as can be
    other.reload()
    for page in (settled(other), watch(late, game)):
        is_live_with(tapped(page), host, game)
    host.do(game, "bust")
    for page in (other, late):
        hears(page, "beep")


def test_once_and_cooldown_hold_across_a_restart_and_a_save(served, screens, host, game):
    limited = (
        trigger("playerEliminated", "double", once=True),
        trigger("playerOut", "honk", cooldown=300),
    )
    saved = play(host, game, *limited, OUT)
    page = listening(screens, game)
    host.do(game, "bust")
    hears(page, "double", "honk", "beep")

    restart(served, host)
    host.call("PUT", f"/layouts/{saved['id']}", with_triggers(LEVEL, *limited, OUT))
    is_live_with(page, host, game)
    host.do(game, "bust")
    hears(page, "double", "honk", "beep", "beep")
    served.clock.advance(300)
    page.evaluate("dispatchEvent(new Event('online'))")
    shows(page, " 04:")
    host.do(game, "bust")
    hears(page, "double", "honk", "beep", "beep", "honk", "beep")


def test_cut_off_it_sounds_the_level_and_reconnecting_repeats_nothing(served, screens, host, game):
    tune = host.upload(sound("wav"), "tune.wav")
    play(host, game, {"when": "levelChange", "do": [{"sound": tune}]}, OUT)
    page = listening(screens, game)
    host.do(game, "set_time", seconds=3)
    shows(page, "00:0")
    served.stop()
    (played,) = wait_until(lambda: heard(page))
    served.start()
    host.use(served.app)
    page.evaluate("dispatchEvent(new Event('online'))")
    is_live_with(page, host, game)
    host.do(game, "bust")
    hears(page, played, "beep")


def test_a_screen_decodes_only_so_much_and_streams_the_rest(served, screens, host, game):
    lengths = [600, *range(24, 31)]
    actions = [{"sound": host.upload(silence(seconds), "tune.wav")} for seconds in lengths]
    play(host, game, {"when": "levelChange", "do": actions})
    page = listening(screens, game, prepare=lambda page: page.add_init_script(NOTES_PLAYERS))
    host.do(game, "set_time", seconds=3)
    shows(page, "00:0")
    served.stop()

    wait_until(lambda: len(heard(page) + page.evaluate("streamed")) == len(lengths))

    assert sorted(heard(page) + page.evaluate("streamed")) == sorted(lengths)
    assert sorted(page.evaluate("decoded")) == sorted(heard(page))
    assert 120 < sum(heard(page)) <= 150


@pytest.mark.parametrize(
    ("seconds", "channels", "script"),
    [(20, 8, ""), (60, 1, "Object.defineProperty(Audio.prototype, 'duration', { value: 1 });")],
    ids=["many channels", "false length"],
)
def test_a_sound_that_turns_out_large_is_not_kept_decoded(
    screens, host, game, seconds, channels, script
):
    tune = host.upload(silence(seconds, channels), "tune.wav")
    play(host, game, {"when": "playerEliminated", "do": [{"sound": tune}]})
    page = listening(
        screens, game, prepare=lambda page: page.add_init_script(script + NOTES_PLAYERS)
    )
    host.do(game, "bust")
    wait_until(lambda: heard(page) or page.evaluate("streamed"))
    assert heard(page) == []


def test_a_long_sound_starts_by_the_audio_clock_when_timers_are_held_back(screens, host, game):
    tune = host.upload(silence(31), "tune.wav")
    play(host, game, {"when": "levelChange", "do": [{"sound": tune}]})
    page = listening(screens, game, prepare=lambda page: page.add_init_script(NOTES_PLAYERS))
    page.evaluate("""() => {
      Object.defineProperty(document, "hidden", { value: true });
      const onTime = setTimeout;
      window.setTimeout = (work, ms) => onTime(work, ms > 1000 ? 3_600_000 : ms);
    }""")
    host.do(game, "set_time", seconds=4)
    wait_until(lambda: page.evaluate("streamed") == [31])


def test_a_long_sound_is_heard_where_an_element_cannot_be_wired_in(screens, host, game):
    tune = host.upload(silence(31), "tune.wav")
    play(host, game, {"when": "playerEliminated", "do": [{"sound": tune}]})
    as_an_old_tv = "delete AudioContext.prototype.createMediaElementSource;"
    page = listening(screens, game, prepare=lambda page: page.add_init_script(as_an_old_tv))
    host.do(game, "bust")
    hears(page, 31)


def test_a_long_sound_is_heard_where_streaming_needs_a_tap(screens, host, game):
    tune = host.upload(silence(31), "tune.wav")
    play(host, game, {"when": "playerEliminated", "do": [{"sound": tune}]})
    as_safari = "Audio.prototype.play = () => Promise.reject(new Error('NotAllowedError'))"
    page = listening(screens, game, prepare=lambda page: page.add_init_script(as_safari + ";"))
    host.do(game, "bust")
    hears(page, 31)


@pytest.mark.parametrize(("row", "then"), [(0, "Level 2"), (2, "Level 3")], ids=["level", "break"])
def test_a_stall_at_the_boundary_sounds_once(screens, host, game, row, then):
    play(host, game, LEVEL, OUT)
    for _ in range(row):
        host.do(game, "next")
    page = listening(screens, game)
    host.do(game, "set_time", seconds=2)
    shows(page, "00:01")
    page.evaluate("() => { for (const end = Date.now() + 2000; Date.now() < end; ); }")
    shows(page, then)
    host.do(game, "bust")
    hears(page, "chime", "beep")


def test_waking_after_two_rows_plays_no_burst(served, screens, host, game):
    play(host, game, LEVEL, trigger("timeUp", "honk"), OUT)
    page = listening(screens, game, prepare=lambda page: page.clock.install())
    sleep_through(page, served, 1600)
    shows(is_live_with(page, host, game), "Level 3")
    host.do(game, "bust")
    hears(page, "beep")


def test_a_pause_calls_off_a_sound_that_was_about_to_play(screens, host, game):
    play(host, game, LEVEL, trigger("hasMessage", "beep"), trigger("not hasMessage", "honk"))
    page = listening(screens, game)
    host.do(game, "set_time", seconds=2)
    shows(page, "00:01")
    host.do(game, "pause")
    host.do(game, "send_message", text="Wait", seconds=2)
    hears(page, "beep", "honk")


def test_a_phone_starts_muted_remembers_and_gets_only_its_own(screens, host, game):
    play(host, game, trigger("playerOut and mobile", "honk"), trigger("playerOut and pc", "beep"))
    tv, phone = listening(screens, game), listening(screens, game, PHONE)
    host.do(game, "bust")
    shows(phone, "8 left")
    button(phone, "Turn sound on").tap()
    phone.get_by_label("Volume").fill("0.5")
    hears(phone, "beep")  # the slider's sample
    phone.reload()
    expect(phone.get_by_label("Volume")).to_have_value("0.5")
    is_live_with(tapped(phone), host, game)
    host.do(game, "bust")
    hears(phone, "honk")
    hears(tv, "beep", "beep")


@pytest.mark.parametrize(("triggers", "asks"), [([LEVEL], True), ([], False)])
def test_the_banner_asks_for_a_tap_only_if_there_is_sound_to_play(
    screens, host, game, triggers, asks
):
    play(host, game, *triggers)
    page, said = screens.blank(SMALL_TV), []
    # Playwright's own looking would count as a tap.
    page.on("console", lambda message: said.append(message.text))
    page.add_init_script("setTimeout(() => console.log('banner', window.banner.textContent), 2000)")
    with page.expect_console_message(lambda message: message.text.startswith("banner")):
        page.goto(f"/d/{game['publicCode']}")
    assert ("turn on sound" in said[-1]) == asks
    button(page, "Mute").click()
    expect(page.locator("#banner")).to_be_hidden()
    expect(button(page, "Mute" if asks else "Turn sound on")).to_be_attached()


def test_announcements_queue_and_a_screen_with_no_voice_captions(screens, host, game):
    lines = [{"announce": "Blinds <blinds.now>"}, {"announce": "<b>Good</b> luck & go"}]
    play(host, game, {"when": "levelChange", "do": lines})
    voiced = listening(screens, game, prepare=lambda page: page.add_init_script(A_VOICE))
    mute = listening(screens, game)
    host.do(game, "next")
    expect(mute.locator(".stage-caption")).to_have_text("Blinds 50 / 100")
    assert voiced.evaluate("said") == ["Blinds fifty, one hundred"]
    voiced.evaluate("finishLine()")
    voiced.wait_for_function("() => said.length == 2")
    expect(voiced.locator(".stage-caption")).to_be_hidden()
    expect(mute.locator(".stage-caption")).to_have_text("Good</b> luck & go", timeout=10_000)


@pytest.mark.parametrize(
    ("motion", "animation"), [("no-preference", "stage-flash"), ("reduce", "stage-glow")]
)
def test_a_screen_is_shown_for_its_time_with_a_flash(screens, host, game, motion, animation):
    do = [{"takeover": "Splash", "seconds": 2}, {"flash": "screen"}]
    play(host, game, {"when": "levelChange", "do": do})
    page = screens.watching(game, SMALL_TV, reduced_motion=motion)
    host.do(game, "next")
    expect(page.locator(".stage-flash")).to_have_css("animation-name", animation)
    shows(page, "Blinds up!")
    shows(page, "Level 2")


def test_a_message_from_the_games_page_is_shown_spoken_and_taken_down(screens, host, game):
    tv = listening(screens, game, prepare=lambda page: page.add_init_script(A_VOICE))
    page = screens.signed_in()
    page.goto(f"/games/{game['id']}")
    button(page, "Message").click()
    page.get_by_role("textbox", name="Message").fill("<i>Pizza</i> at 9:30")
    page.get_by_label("Speak it too").check()
    button(page, "Send").click()
    expect(tv.locator(".stage-message")).to_have_text("<i>Pizza</i> at 9:30")
    tv.wait_for_function("() => said[0]?.endsWith('nine thirty')")

    host.show(game, {"root": {"cell": {"text": "News: <message>"}}})
    shows(tv, "News: <i>Pizza")
    expect(tv.locator(".stage-message")).to_be_hidden()
    button(page, "Message").click()
    button(page, "Take the last one down").click()
    expect(tv.locator(".stage")).to_have_text("News:")
