import struct

import pytest

from media.model import MIB, CutOffError, MediaError, OversizeError
from media.uploads import read_media, read_sound
from media.video_sites import source_of
from media.videos import length_ms, read_video
from tests.support.samples import sound, video

PLACE = b"+51.5007-000.1246/"


def box(name, body):
    return struct.pack(">I", 8 + len(body)) + name + body


@pytest.mark.parametrize("extension", ["mp4", "webm"])
def test_a_video_is_told_from_a_sound_in_the_same_container(extension):
    media = read_media(video(extension))
    assert (media.kind, media.type) == ("video", f"video/{extension}")
    assert read_video(media.data) == media
    assert length_ms(media.data) == pytest.approx(500, abs=20)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (video("mov"), "not an MP4 or a WebM.*Export it as an MP4"),
        (video("ogv"), "not an MP4 or a WebM"),
        (video("webm").replace(b"webm", b"mkv\0", 1), "not an MP4 or a WebM"),
        (sound("m4a"), "a sound, not a video"),
        (sound("webm"), "a sound, not a video"),
    ],
    ids=range(5),
)
def test_a_refusal_says_what_the_file_is(data, message):
    with pytest.raises(MediaError, match=message):
        read_video(data)


def test_the_limit_is_40_mib():
    whole = video("webm").ljust(40 * MIB, b"\0")
    assert len(read_video(whole).data) == 40 * MIB
    with pytest.raises(OversizeError, match="40 MiB"):
        read_video(whole + b"\0")


@pytest.mark.parametrize("extension", ["mp4", "webm"])
def test_a_video_that_ends_early_is_refused_wherever_it_was_cut(extension):
    whole = video(extension)
    for end in range(50, len(whole)):
        with pytest.raises(CutOffError):
            read_video(whole[:end])


def test_a_recording_that_does_not_state_its_size_is_taken():
    head, mark, rest = video("webm").partition(b"\x18\x53\x80\x67\x01")
    assert read_video(head + mark + b"\xff" * 7 + rest[7:]).type == "video/webm"


def test_where_a_phone_filmed_is_blanked_and_nothing_moves():
    track = box(b"trak", box(b"hdlr", bytes(8) + b"vide") + box(b"meta", PLACE))
    notes = box(b"udta", box(b"\xa9xyz", PLACE))
    filmed = box(b"ftyp", b"mp42") + box(b"moov", track + notes) + box(b"mdat", b"frames")
    kept = read_video(filmed).data
    assert PLACE not in kept
    assert kept.index(b"frames") == filmed.index(b"frames")


def test_so_is_where_a_phone_recorded_a_sound():
    memo = box(b"ftyp", b"M4A ") + box(b"moov", box(b"udta", PLACE)) + box(b"mdat", b"samples")
    kept = read_sound(memo).data
    assert PLACE not in kept
    assert kept.index(b"samples") == memo.index(b"samples")


YOUTUBE = "https://www.youtube-nocookie.com/embed/"


@pytest.mark.parametrize(
    ("address", "player", "start"),
    [
        *(
            (f"https://films.test/a.{end}?key=1", "file", f"https://films.test/a.{end}?key=1")
            for end in ("mp4", "M4V", "webm", "m3u8")
        ),
        ("https://www.youtube.com/watch?v=abcdefghi_-&t=3", "youtube", f"{YOUTUBE}abcdefghi_-?"),
        ("https://youtu.be/abcdefghi_-?si=1", "youtube", f"{YOUTUBE}abcdefghi_-?"),
        ("https://m.youtube.com/live/abcdefghi_-", "youtube", f"{YOUTUBE}abcdefghi_-?"),
        ("https://youtube.com/playlist?list=PL1", "youtube", f"{YOUTUBE}videoseries?"),
        ("https://vimeo.com/123/ab12", "vimeo", "https://player.vimeo.com/video/123?"),
        ("https://www.twitch.tv/felt", "twitch", "https://player.twitch.tv/?channel=felt&"),
        ("https://www.twitch.tv/videos/12", "twitch", "https://player.twitch.tv/?video=12&"),
        ("https://kick.com/felt", "page", "https://player.kick.com/felt?"),
        ("https://www.primevideo.com/detail/1", "page", "https://www.primevideo.com/detail/1"),
        ("https://live.club.test/table", "page", "https://live.club.test/table"),
    ],
)
def test_each_address_of_the_format_has_a_player(address, player, start):
    source = source_of(address, ["club.test"])
    assert (source.player, source.address[: len(start)]) == (player, start)


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("http://films.test/a.mp4", "begins with https"),
        ("https://youtube.com@films.test/a.mp4", "begins with https"),
        ("https://films.test\\.youtube.com/a.mp4", "begins with https"),
        ("https://films.test/" + "a" * 500 + ".mp4", "begins with https"),
        ("https://www.youtube.com/", "names no video"),
        ("https://notyoutube.com/watch?v=abcdefghi_-", "pages of notyoutube.com"),
        ("https://myclub.test/table", "Video sites"),
    ],
    ids=range(7),
)
def test_any_other_address_is_refused_with_the_reason(address, message):
    with pytest.raises(MediaError, match=message):
        source_of(address, ["club.test"])
