"""Installing a voice in the background."""

import sys

import pytest

from media import speech
from tests.support.serving import wait_until
from tests.support.stand_in_piper import StandIn


@pytest.fixture
def piper(monkeypatch, tmp_path):
    piper = StandIn(monkeypatch, tmp_path)
    yield piper
    piper.finish()


def reaches(host, **wanted):
    wait_until(lambda: wanted.items() <= host.call("GET", "/voices")["install"].items())
    return host.call("GET", "/voices")


def installed(answer):
    return [one["language"] for one in answer["voices"] if one["installed"]]


def test_piper_comes_first_and_then_the_voice_with_its_progress(host, piper):
    host.call("PUT", "/voices/de")
    assert installed(reaches(host, state="downloading", bytes=16_000_000)) == []
    assert "piper-tts" in piper.pip_was_given.read_text()
    assert "already" in host.call("PUT", "/voices/en", status=409)["error"]["message"]
    piper.finish()
    assert installed(reaches(host, state="installed")) == ["de"]
    assert installed(host.call("DELETE", "/voices/de")) == []
    host.call("PUT", "/voices/xx", status=404)


def test_a_download_that_fails_or_stalls_says_so_and_leaves_nothing(
    host, piper, data_folder, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(speech, "_STALL_SECONDS", 0.25)
        host.call("PUT", "/voices/en")
        assert "Nothing arrived" in reaches(host, state="failed")["install"]["failure"]
    piper.finish("HTTP Error 404")
    host.call("PUT", "/voices/en")
    assert "HTTP Error 404" in reaches(host, state="failed")["install"]["failure"]
    assert list((data_folder / "voice").iterdir()) == []


def test_a_frozen_package_says_that_screens_use_their_own(host, piper, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert "screens use their own" in host.call("GET", "/voices")["obstacle"]
    host.call("PUT", "/voices/en", status=409)
    assert not piper.pip_was_given.exists()
