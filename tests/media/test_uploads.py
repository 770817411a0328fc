import io
from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from media.headers import png_chunks
from media.images import read_image, small_copy
from media.model import MediaError
from media.uploads import read_media, read_sound
from tests.support.media_files import (
    ANIMATED_FORMATS,
    FORMATS,
    animation,
    exif,
    flag,
    noise,
    png,
    saved,
    sound,
)

SVG = b'<svg xmlns="http://www.w3.org/2000/svg"/>'
WIDTHS = [12, 700, 3900]
PICTURES = [
    *(saved(flag(width, 4), form, exif=exif(6)) for form, width in product(FORMATS, WIDTHS)),
    *(animation(form, width) for form, width in product(ANIMATED_FORMATS, WIDTHS)),
    saved(flag().convert("CMYK"), "JPEG", progressive=True),
    saved(flag(700, 4).quantize(), "PNG", transparency=0),
]
SOUNDS = [sound(f"tone.{extension}") for extension in ("mp3", "wav", "m4a", "ogg", "webm", "aac")]


def test_either_kind_is_told_by_its_content():
    assert read_media(saved(flag(), "WEBP")).kind == "image"
    assert read_media(sound("tone.wav")).kind == "sound"


@pytest.mark.parametrize(
    ("read", "data", "message"),
    [
        (read_image, b"\n<!DOCTYPE html><body>" + SVG, "a web page.*right-click"),
        (read_image, b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "a HEIC photo.*JPEG"),
        (read_image, b"\0\0\0\x18ftypmif1\0\0\0\0mif1avif", "an AVIF picture.*JPEG"),
        (read_image, saved(flag(), "BMP"), "a BMP picture.*JPEG or PNG"),
        (read_image, saved(flag(), "TIFF"), "a TIFF"),
        (read_image, b"%PDF-1.7", "a PDF"),
        (read_image, sound("tone.m4a"), "a sound, not a picture"),
        (read_image, sound("video.mp4"), "a video.*Choose a PNG"),
        (read_sound, saved(flag(), "PNG"), "a picture, not a sound"),
        (read_sound, SVG, "a picture, not a sound.*Choose an MP3"),
        (read_sound, b"fLaC\0\0\0\x22", "a FLAC sound.*Convert it"),
        (read_sound, b"ID3\4\0\0\0\0\0\0fLaC\0\0\0\x22", "a FLAC sound"),
        (read_sound, b"FORM\0\0\0\4AIFF", "an AIFF sound"),
        *(
            (read_sound, sound(f"video.{extension}"), "a video.*its sound alone")
            for extension in ("mp4", "mov", "webm", "ogv")
        ),
        (read_media, b"", "empty"),
        (read_media, b"Blinds,Ante\n", "not a kind of file.*picture, or an MP3"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_says_what_the_file_is_and_what_to_do(read, data, message):
    with pytest.raises(MediaError, match=message):
        read(data)


@st.composite
def spoiled(draw, originals):
    data = bytearray(draw(originals))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        patch = draw(st.binary(max_size=4))
        data[at : at + draw(st.sampled_from([len(patch)] * 6 + [0, len(data)]))] = patch
    return bytes(data)


@st.composite
def spoiled_under_checksums(draw):
    original = draw(st.sampled_from([data for data in PICTURES if data.startswith(b"\x89PNG")]))
    chunks = list(png_chunks(io.BytesIO(original)))[:-1]
    index = draw(st.integers(0, len(chunks) - 1))
    name, body = chunks[index]
    chunks[index] = name, draw(spoiled(st.just(body)))
    return png(*chunks)


@pytest.mark.filterwarnings("ignore::UserWarning:PIL")
@settings(max_examples=400)
@given(spoiled(st.sampled_from(PICTURES + SOUNDS)) | spoiled_under_checksums())
def test_a_spoiled_file_is_refused_or_is_fit_to_store(data):
    media = None
    with suppress(MediaError):
        media = read_media(data)

    if media:
        assert read_media(media.data) == media
        copy = small_copy(media)
        assert copy is None or max(copy.width, copy.height) == 640


@given(
    form=st.sampled_from(FORMATS),
    mode=st.sampled_from(["1", "L", "LA", "P", "RGB", "RGBA"]),
    width=st.integers(1, 40) | st.integers(3835, 3845),
    height=st.integers(1, 5),
    orientation=st.integers(0, 9),
)
def test_a_stored_picture_reads_back_the_same(form, mode, width, height, orientation):
    image = noise(width, height, "RGBA").convert("RGB" if form == "JPEG" else mode)
    data = saved(image, form, exif=exif(orientation))

    media = read_image(data)

    assert read_image(data) == media == read_image(media.data)
    assert media.width <= 3840
