"""The server's voice, with the real Piper. `scripts/test.py voice` fetches it first."""

import io
import wave
from array import array

import pytest
from playwright.sync_api import expect

from media.speech import SpeechError, Voice
from scripts.environment import VENV
from tests.support.listening import heard, listening, with_triggers
from tests.support.serving import wait_until

FOLDER = VENV / "voice-data/voice"


@pytest.fixture
def voice():
    voice = Voice(FOLDER)
    yield voice
    voice.close()


def samples(data):
    with wave.open(io.BytesIO(data)) as file:
        return array("h", file.readframes(file.getnframes())), file.getframerate()


def test_settings_downloads_the_real_voice_which_then_speaks(host):
    def ended():
        install = host.call("GET", "/voices")["install"]
        return install["state"] in ("installed", "failed") and install

    host.call("PUT", "/voices/en")
    assert wait_until(ended, 300)["failure"] is None
    assert samples(host.client.get("/api/v1/speech?say=Break").data)[0]
    host.call("DELETE", "/voices/en")
    host.call("GET", "/speech?say=Break", status=409)


def test_it_speaks_a_line_once_and_keeps_it(voice):
    short, long = voice.say("Break"), voice.say("Blinds are now\none hundred, two hundred")
    said, rate = samples(long)
    assert 1.5 < len(said) / rate < 5
    assert max(said) > 10_000
    assert len(short) < len(long)
    assert voice.say("Break") is short


@pytest.mark.parametrize("line", ["--help", "Zoë 李 🂡", "a; exit"])
def test_any_words_are_only_words(voice, line):
    assert samples(voice.say(line))[0]


def test_it_carries_on_after_a_line_that_it_cannot_say_and_after_piper_dies(voice):
    with pytest.raises(SpeechError, match="nothing to say"):
        voice.say(" … ")
    voice.say("One")
    voice._pipers["en"]._process.kill()
    voice._pipers["en"]._process.wait()
    assert samples(voice.say("Two"))[0]


def test_a_screen_with_no_voice_speaks_the_next_level_even_when_cut_off(
    tmp_path, served, screens, host
):
    (tmp_path / "data/voice").symlink_to(FOLDER)
    game = host.new_game()
    host.show(
        game, with_triggers({"when": "round = 2", "do": [{"announce": "Blinds <blinds.now>"}]})
    )
    host.do(game, "start")
    fetched = []
    page = listening(
        screens,
        game,
        prepare=lambda page: page.on("requestfinished", lambda r: fetched.append(r.url)),
    )
    wait_until(
        lambda: page.title() and any("Blinds%20fifty%2C%20one%20hundred" in url for url in fetched),
        30,
    )
    host.do(game, "set_time", seconds=2)
    expect(page.locator(".stage")).to_contain_text("00:0")
    served.stop()
    (seconds,) = wait_until(lambda: heard(page))
    assert 1 < seconds < 4
    expect(page.locator(".stage-caption")).to_be_hidden()
    served.start()
