import random
import struct

import pytest

from media.model import MediaError, OversizeError
from media.uploads import MAX_SOUND_BYTES, read_sound
from tests.support.media_files import sound

TYPES = {
    "tone.mp3": "audio/mpeg",
    "bare.mp3": "audio/mpeg",
    "tone.wav": "audio/wav",
    "tone.m4a": "audio/mp4",
    "cover.m4a": "audio/mp4",
    "fragmented.m4a": "audio/mp4",
    "tone.ogg": "audio/ogg",
    "opus.ogg": "audio/ogg",
    "tone.webm": "audio/webm",
    "streamed.webm": "audio/webm",
    "tone.aac": "audio/aac",
}
JUNK = random.Random(1).randbytes(20_000)
ID3V1 = b"TAG" + b"Last hand".ljust(125, b"\0")
ID3V2 = b"ID3\3\0\0\0\0\x40\0" + JUNK[:8192]


def wav_with_length(length):
    data = sound("tone.wav")
    at = data.index(b"data") + 4
    field = struct.pack("<I", length)
    return data[:4] + field + data[8:at] + field + data[at + 4 :]


@pytest.mark.parametrize("name", TYPES)
def test_a_sound_is_known_by_its_content_and_keeps_all_but_an_m4as_notes(name):
    kept = sound(name)
    if name.endswith(".m4a"):
        at = kept.index(b"udta")
        size = int.from_bytes(kept[at - 4 : at])
        kept = kept[:at] + b"free".ljust(size - 4, b"\0") + kept[at - 4 + size :]
    media = read_sound(sound(name))

    assert (media.kind, media.type, media.data) == ("sound", TYPES[name], kept)
    assert read_sound(kept).data == kept
    assert media.extension == name.partition(".")[2]


@pytest.mark.parametrize(
    "data",
    [
        ID3V2 + sound("bare.mp3") + ID3V1,
        ID3V2 + ID3V2 + bytes(9000) + sound("bare.mp3") + bytes(9000),
        ID3V2 + JUNK[:300] + sound("bare.mp3"),
        sound("bare.mp3") + b"APETAGEX" + JUNK,
        sound("bare.mp3")[:-150] + ID3V1,
        sound("tone.mp3") + ID3V2 + sound("tone.mp3"),
    ],
    ids=["tagged", "padded", "stray bytes", "cover at the end", "trimmed", "joined"],
)
def test_an_mp3_may_carry_what_taggers_and_editors_leave(data):
    assert read_sound(data).type == "audio/mpeg"


def test_a_tag_does_not_make_aac_an_mp3():
    assert read_sound(ID3V2 + sound("tone.aac")).type == "audio/aac"


@pytest.mark.parametrize("name", ["tone.wav", "tone.m4a", "tone.ogg", "tone.aac"])
def test_other_sounds_may_end_with_an_mp3s_tag(name):
    assert read_sound(sound(name) + ID3V1).type == TYPES[name]


@pytest.mark.parametrize("length", [0, 0x7FFFF000, 0xFFFFFFFF])
def test_a_streamed_wav_need_not_know_its_length(length):
    assert read_sound(wav_with_length(length)).type == "audio/wav"


def test_a_browsers_recording_need_not_know_the_size_of_its_clusters():
    head, cluster, rest = sound("streamed.webm").partition(b"\x1f\x43\xb6\x75")
    unknown_size = b"\x01" + b"\xff" * 7

    assert read_sound(head + cluster + unknown_size + rest[2:]).type == "audio/webm"


@pytest.mark.parametrize(
    "data",
    [
        sound("lossless.m4a"),
        sound("tone.wav").replace(b"fmt \x10\0\0\0\1", b"fmt \x10\0\0\0\2"),
        sound("opus.ogg").replace(b"OpusHead", b"Speex   "),
        sound("tone.webm").replace(b"A_OPUS", b"A_EAC3"),
    ],
    ids=["ALAC", "ADPCM", "Speex", "Dolby"],
)
def test_a_codec_that_some_screens_would_not_play_is_refused(data):
    with pytest.raises(MediaError, match="Convert it to MP3"):
        read_sound(data)


def test_the_limit_is_8_mib_exactly():
    data = wav_with_length(0).ljust(MAX_SOUND_BYTES)

    assert read_sound(data).data == data
    with pytest.raises(OversizeError, match="8 MiB"):
        read_sound(data + b" ")
