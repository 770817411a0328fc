import io
import struct
import zipfile

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib import TTCollection, TTFont

from media.fonts import read_font
from media.model import MIB, MediaError, OversizeError
from media.uploads import read_media
from tests.support.font_files import FONT_FORMS, font
from tests.support.samples import picture

slow = pytest.mark.slow  # each reading starts a process


def collection():
    fonts, out = TTCollection(), io.BytesIO()
    fonts.fonts = [TTFont(io.BytesIO(font("ttf", style=style))) for style in ("Regular", "Bold")]
    fonts.save(out)
    return out.getvalue()


def archive():
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as file:
        file.writestr("OFL.txt", "A licence")
        file.writestr("static/Block.TTF", font("ttf"))
    return out.getvalue()


def with_weights(one):
    FontBuilder(font=one).setupFvar([("wght", 100, 100, 900, "Weight")], [])


def claiming_unpacked(size, data):
    return data[:16] + struct.pack(">I", size) + data[20:]


@pytest.mark.parametrize("form", FONT_FORMS)
def test_a_font_keeps_its_bytes_and_is_named_by_itself(form):
    media = read_media(font(form, style="Bold"))

    assert (media.kind, media.type, media.extension) == ("font", f"font/{form}", form)
    assert (media.data, media.title) == (font(form, style="Bold"), "Club Block Bold")


@slow
def test_a_variable_font_is_not_named_after_its_thinnest_weight():
    assert read_font(font("ttf", style="Thin", change=with_weights)).title == "Club Block"


@slow
@pytest.mark.parametrize("has", ["0123456789", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"])
def test_digits_alone_or_capitals_alone_will_do(has):
    assert read_font(font(has=has)).title == "Club Block"


REFUSED = [
    *((font(form)[:-40], "cut off") for form in FONT_FORMS),
    (b"wOF2\0\1", "cut off"),
    (font("ttf")[:30], "damaged"),
    (font("woff2")[:90] + bytes(len(font("woff2")) - 90), "damaged"),
    (font("woff2") + b"\r\n", "damaged"),
    (font("ttf", change=lambda one: setattr(one["head"], "unitsPerEm", 0)), "damaged"),
    (font("ttf", change=lambda one: one.tables.pop("OS/2")), "browsers need.*OS/2"),
    (font(has="AĀāĂă"), "no Latin letters or digits"),
    (font(has="\ue000\ue001"), "no Latin letters or digits"),
    (font(ink=False), "no Latin letters or digits"),
    (collection(), "a collection of several fonts.*one font"),
    (archive(), "a ZIP archive of fonts.*Unpack it"),
    (b"%!PS-AdobeFont-1.0", "a PostScript Type 1 font"),
    (picture(), "a picture, not a font"),
    (b"<!doctype html><title>Not found</title>", "a web page.*Choose a WOFF2"),
]


@slow
@pytest.mark.parametrize(("data", "message"), REFUSED, ids=[message for _, message in REFUSED])
def test_a_bad_font_is_refused_with_its_cause(data, message):
    with pytest.raises(MediaError, match=message):
        read_font(data)


def test_a_font_past_a_limit_is_refused_unread():
    with pytest.raises(OversizeError, match="limit of 8 MiB"):
        read_font(font("ttf") + bytes(8 * MIB))
    with pytest.raises(OversizeError, match=r"Unpacked.*24 MiB"):
        read_font(claiming_unpacked(25 * MIB, font("woff2")))
