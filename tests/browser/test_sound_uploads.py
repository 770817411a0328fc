"""The uploader's browser tries a sound, since the server reads only its signature."""

import random

import pytest
from playwright.sync_api import expect

from tests.support.browsing import button, choose_file
from tests.support.samples import SOUNDS, silence, sound

JUNK = [random.Random(1).randbytes(20_000), bytes(5000), b"text " * 900]
EXTENSIONS = ["mp3", "wav", "m4a", "ogg", "webm", "aac"]
COUNTS_DECODING = """
window.decoded = 0;
const decode = BaseAudioContext.prototype.decodeAudioData;
BaseAudioContext.prototype.decodeAudioData = function (...given) {
  window.decoded += 1;
  return decode.apply(this, given);
};
"""


@pytest.fixture
def page(screens, host):
    page = screens.signed_in()
    page.add_init_script(COUNTS_DECODING)
    page.goto("/layouts")
    button(page, "Library").click()
    return page


def upload(page, data, name):
    choose_file(page, button(page, "Upload"), data, name)


def test_a_whole_sound_is_uploaded_in_every_format(host, page):
    names = ["bare.mp3", "cover.m4a", "fragmented.m4a", "opus.ogg", "streamed.webm"]
    for index, name in enumerate([*names, *(f"tone.{extension}" for extension in EXTENSIONS)]):
        upload(page, (SOUNDS / name).read_bytes(), f"Sound {index}")
        expect(page.get_by_role("group", name=f"Sound {index}", exact=True)).to_be_visible()


def test_a_damaged_or_empty_sound_is_not_sent(host, page):
    damaged = [sound(extension)[:12] + junk for extension in EXTENSIONS for junk in JUNK]
    headers_alone = [
        b"ID3\3\0\0\0\0\x40\0" + JUNK[0][:8192],
        silence(0),
        sound("m4a")[:28],
        sound("ogg").rpartition(b"OggS")[0],
        sound("webm").partition(b"\x1f\x43\xb6\x75")[0],
    ]
    cut_off = [sound("m4a")[: len(sound("m4a")) * 6 // 10]]
    for index, data in enumerate([*damaged, *headers_alone, *cut_off]):
        upload(page, data, f"Bad {index}")
        said = f"Bad {index} was not uploaded. This browser cannot play it. It is damaged"
        expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(said)
    assert host.uploads() == []


def test_a_browser_that_lacks_the_format_says_so(page):
    page.evaluate("HTMLMediaElement.prototype.canPlayType = () => ''; 0")
    upload(page, b"OggS" + JUNK[0], "Horn.ogg")
    expect(page.get_by_role("dialog")).to_contain_text("This browser cannot play OGG sounds")


def test_a_long_song_is_not_decoded_whole(page):
    for seconds, decoded in ((600, 0), (5, 1)):
        upload(page, silence(seconds), f"Song {seconds}")
        expect(page.get_by_role("group", name=f"Song {seconds}")).to_be_visible()
        assert page.evaluate("window.decoded") == decoded
