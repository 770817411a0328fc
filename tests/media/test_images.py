import struct
from hashlib import sha256
from zlib import compress

import pytest
from PIL import Image, ImageChops, ImageCms, ImageOps
from PIL.PngImagePlugin import PngInfo

from media.images import MAX_IMAGE_BYTES, read_image, small_copy
from media.model import MediaError, OversizeError
from media.uploads import read_sound
from tests.support.media_files import (
    ANIMATED_FORMATS,
    BLUE,
    FORMATS,
    RED,
    SECRET,
    animation,
    black_press_profile,
    exif,
    flag,
    frames_of,
    near,
    noise,
    opened,
    png,
    png_header,
    saved,
    sound,
)

TOO_WIDE = 4200
C2PA = b"C2PA\x10\0\0\0" + SECRET  # a WebP chunk that Pillow does not report


def stored(data):
    media = read_image(data)
    assert read_image(media.data) == media
    assert opened(media).size == (media.width, media.height)
    return media


def inserted(data, part, before_last=0):
    """A picture with `part` put in before its last few bytes."""
    at = len(data) - before_last
    data = data[:at] + part + data[at:]
    return data[:4] + struct.pack("<I", len(data) - 8) + data[8:] if data[:4] == b"RIFF" else data


def with_tail(form, part, before_last):
    return inserted(saved(flag(), form, progressive=True), part, before_last)


@pytest.mark.parametrize(
    ("form", "extension"), [("PNG", "png"), ("JPEG", "jpg"), ("GIF", "gif"), ("WEBP", "webp")]
)
def test_a_plain_picture_keeps_its_bytes_and_is_named_after_them(form, extension):
    data = saved(flag(), form)

    media = stored(data)

    assert (media.kind, media.type, media.data) == ("image", f"image/{form.lower()}", data)
    assert media.name == f"{sha256(data).hexdigest()[:32]}.{extension}"


@pytest.mark.parametrize(
    "data",
    [
        *(animation(form, loop=2) for form in ANIMATED_FORMATS),
        saved(noise(40, 40), "JPEG", progressive=True, restart_marker_blocks=1, dpi=(300, 300)),
        saved(flag(), "JPEG", keep_rgb=True),
        saved(flag(), "WEBP", lossless=True),
        saved(flag(3840, 2), "PNG"),
    ],
    ids=len,
)
def test_other_pictures_that_need_no_change_keep_their_bytes(data):
    assert stored(data).data == data


@pytest.mark.parametrize("width", [64, TOO_WIDE])
@pytest.mark.parametrize("form", FORMATS)
def test_metadata_and_trailing_data_are_removed(form, width):
    text = PngInfo()
    text.add_text("Author", SECRET)
    tagged = saved(flag(width), form, exif=exif(), xmp=SECRET, comment=SECRET, pnginfo=text)
    assert SECRET in tagged

    media = stored(tagged + b"\0\0\0\x18ftypmp42" + SECRET)

    assert SECRET not in media.data
    assert frames_of(media)[0].tobytes() == frames_of(stored(saved(flag(width), form)))[0].tobytes()


@pytest.mark.parametrize("form", ["GIF", "WEBP"])
def test_an_animation_loses_its_metadata_and_nothing_else(form):
    data = animation(form, comment=SECRET * 20, loop=3, lossless=True)

    media = stored(inserted(data, C2PA) if form == "WEBP" else data)

    assert SECRET not in media.data
    assert opened(media).info["loop"] == 3
    assert [frame.info["duration"] for frame in frames_of(media)] == [100, 250, 40]
    for step, frame in enumerate(frames_of(media)):
        assert [frame.getpixel((x, 3))[3] > 0 for x in (10, 30, 50)] == [
            step == n for n in range(3)
        ]
        assert frame.getpixel((10 + 20 * step, 3)) == RED


@pytest.mark.parametrize(
    "data",
    [
        with_tail("GIF", b"!\xff\x0bXMP DataXMP\x10" + SECRET + b"\0", 1),
        with_tail("GIF", b"!\xfe\x10" + SECRET + b"\0", 1),
        with_tail("JPEG", b"\xff\xe1\0\x12" + SECRET, 2),
        with_tail("JPEG", saved(flag(), "JPEG", exif=exif()), 0),
        with_tail("PNG", png((b"caBX", SECRET))[8:-12], 12),
        with_tail("PNG", png((b"eXIf", exif()))[8:-12], 12),
        with_tail("WEBP", b"XMP \x10\0\0\0" + SECRET, 0),
        with_tail("WEBP", C2PA, 0),
    ],
    ids=len,
)
def test_metadata_behind_the_pixels_is_removed(data):
    assert SECRET in data
    assert SECRET not in stored(data).data


def test_a_lossless_webp_loses_its_metadata_but_no_detail():
    media = stored(inserted(saved(noise(40, 40), "WEBP", lossless=True), C2PA))

    assert (SECRET in media.data, opened(media).tobytes()) == (False, noise(40, 40).tobytes())


def test_iptc_and_thumbnails_are_removed_from_a_jpeg():
    plain = saved(flag(), "JPEG")
    thumbnail = b"\xff\xe0\0\x13" + plain[6:18] + b"\1\1rgb"
    iptc = b"\xff\xed\0\x20Photoshop 3.0\0" + SECRET

    assert stored(plain[:2] + thumbnail + iptc + plain[20:]).data == plain


def test_a_multi_picture_jpeg_is_its_first_picture():
    data = saved(flag(), "MPO", save_all=True, append_images=[noise(64, 32)])

    assert stored(data).data == saved(flag(), "JPEG")


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("form", ["PNG", "JPEG", "WEBP"])
def test_a_photo_is_stored_upright(form, orientation):
    photo = flag()
    photo.info["exif"] = exif(orientation)
    upright = ImageOps.exif_transpose(photo)

    result = opened(stored(saved(flag(), form, exif=exif(orientation))))

    assert result.size == upright.size
    corners = [(x, y) for x in (2, -3) for y in (2, -3)]
    assert all(near(result.getpixel(at), upright.getpixel(at)) for at in corners)


def test_unreadable_exif_does_not_cost_the_photo():
    assert stored(saved(flag(), "JPEG", exif=b"Exif\0\0nonsense")).data == saved(flag(), "JPEG")


@pytest.mark.parametrize(
    ("size", "orientation", "expected"),
    [
        ((7680, 20), 1, (3840, 10)),
        ((20, 7680), 6, (3840, 10)),
        ((7680, 20), 6, (20, 7680)),
        ((20_000, 1), 1, (3840, 1)),
    ],
)
def test_the_upright_width_is_at_most_3840(size, orientation, expected):
    assert opened(stored(saved(flag(*size), "JPEG", exif=exif(orientation)))).size == expected


@pytest.mark.parametrize("width", [3000, 3841, 9000])
def test_a_picture_that_is_redrawn_in_bands_has_no_seams(width):
    photo = noise(width, 700, "L")
    size = (min(width, 3840), round(700 * min(3840 / width, 1)))
    whole = photo.resize(size, Image.Resampling.BICUBIC).transpose(Image.Transpose.ROTATE_180)

    result = opened(read_image(saved(photo, "PNG", exif=exif(3), compress_level=0)))

    assert ImageChops.difference(result, whole).getextrema()[1] <= 1


def test_the_longest_webp_can_be_turned():
    assert stored(saved(flag(16_383, 2), "WEBP", exif=exif(6))).height == 16_383


@pytest.mark.parametrize("width", [64, TOO_WIDE])
@pytest.mark.parametrize("form", ["PNG", "JPEG", "WEBP"])
def test_a_colour_profile_is_kept(form, width):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()

    media = stored(saved(flag(width), form, icc_profile=profile))

    assert opened(media).info["icc_profile"] == profile
    assert opened(small_copy(media) or media).info["icc_profile"] == profile


def test_a_pngs_gamma_survives_resizing():
    gamma = PngInfo()
    gamma.add(b"gAMA", (100_000).to_bytes(4))

    assert opened(stored(saved(flag(TOO_WIDE), "PNG", pnginfo=gamma))).info["gamma"] == 1


@pytest.mark.parametrize(
    ("profile", "colour"),
    [(None, (255, 0, 0)), (b"broken", (255, 0, 0)), (black_press_profile(), (0, 0, 0))],
    ids=["none", "broken", "press"],
)
def test_printers_colours_become_screen_colours(profile, colour):
    data = saved(Image.new("CMYK", (8, 8), (0, 255, 255, 0)), "JPEG", icc_profile=profile)

    result = opened(stored(data))

    assert near(result.getpixel((4, 4)), colour)
    assert "icc_profile" not in result.info


@pytest.mark.parametrize(
    ("depth", "colour_type", "clear", "solid", "key", "expected"),
    [
        (16, 0, b"\x12\x34", b"\x80\x80", b"\x12\x34", (128, 128, 128, 255)),
        (16, 2, b"\x12\x34" * 3, b"\x80\x80\0\0\0\0", b"\x12\x34" * 3, (128, 0, 0, 255)),
        (4, 0, b"\xff", b"\x88", b"\0\x0f", (136, 136, 136, 255)),
        (1, 0, b"\xff", b"\0", b"\0\1", (0, 0, 0, 255)),
    ],
)
def test_shades_and_the_clear_colour_survive_resizing_at_any_depth(
    depth, colour_type, clear, solid, key, expected
):
    repeats = 2400 * min(depth, 8) // 8
    row = b"\0" + clear * repeats + solid * repeats
    data = png(png_header(4800, 1, depth, colour_type), (b"tRNS", key), (b"IDAT", compress(row)))

    (frame,) = frames_of(stored(data))

    assert frame.getpixel((0, 0))[3] == 0
    assert frame.getpixel((-1, 0)) == expected


@pytest.mark.parametrize("form", ["PNG", "GIF"])
def test_a_palettes_clear_colour_survives_resizing(form):
    image = Image.new("P", (TOO_WIDE, 8), 0)
    image.putpalette([0, 255, 0, 255, 0, 0])
    image.paste(1, (0, 0, 2000, 8))

    (frame,) = frames_of(stored(saved(image, form, transparency=0)))

    assert frame.getpixel((-1, 4))[3] == 0
    assert all(near(colour[:3], RED[:3]) for _, colour in frame.getcolors() if colour[3])


@pytest.mark.parametrize("loop", [0, 3])
@pytest.mark.parametrize("form", ANIMATED_FORMATS)
def test_an_animation_survives_resizing(form, loop):
    media = stored(animation(form, TOO_WIDE, loop=loop))

    frames = frames_of(media)
    assert (media.width, opened(media).format, opened(media).info["loop"]) == (3840, form, loop)
    assert [frame.info["duration"] for frame in frames] == [100, 250, 40]
    assert [[frame.getpixel((x, 3))[3] for x in (600, 1900, 3200)] for frame in frames] == [
        [255, 0, 0],
        [0, 255, 0],
        [0, 0, 255],
    ]


def test_a_gif_that_plays_once_does_not_start_looping():
    assert "loop" not in opened(stored(animation("GIF", TOO_WIDE))).info


def test_an_apngs_stand_in_picture_does_not_become_a_frame():
    media = stored(animation("PNG", TOO_WIDE, default_image=True, duration=[250, 40]))

    assert [frame.info["duration"] for frame in frames_of(media)] == [250, 40]


def test_a_gifs_canvas_grows_to_hold_its_frames():
    data = saved(flag(), "GIF")

    assert stored(data[:6] + struct.pack("<HH", 1, 1) + data[10:]).data == data


def test_a_gif_whose_later_frame_overhangs_is_held_to_the_limits():
    def overhanging(left, **options):
        data = saved(flag(), "GIF", **options)
        return data[:-1] + b"," + struct.pack("<4HB", left, left, 1, 1, 0) + b"\2\2\x44\1\0;"

    assert stored(overhanging(70)).data == overhanging(70)
    with pytest.raises(OversizeError, match="35 megapixels"):
        read_image(overhanging(9000))
    with pytest.raises(MediaError, match="damaged"):
        read_image(overhanging(4000, comment=SECRET * 20))


def test_a_png_that_outgrows_the_limit_when_resized_is_stored_as_webp(monkeypatch):
    data = saved(noise(TOO_WIDE, 16).quantize(), "PNG")
    monkeypatch.setattr("media.images.MAX_IMAGE_BYTES", len(data))

    assert stored(data).type == "image/webp"


def test_a_picture_that_cannot_be_brought_within_the_limit_is_refused(monkeypatch):
    data = saved(noise(TOO_WIDE, 16).convert("1"), "PNG")
    monkeypatch.setattr("media.images.MAX_IMAGE_BYTES", len(data))

    with pytest.raises(OversizeError, match="at most 3840 pixels wide"):
        read_image(data)


def empty_gif(width, height, frames):
    frame = b"," + struct.pack("<4HB", 0, 0, 1, 1, 0) + b"\2\0"
    return b"GIF89a" + struct.pack("<HH3x", width, height) + frame * frames + b";"


@pytest.mark.parametrize(
    ("data", "limit"),
    [
        (png(png_header(7_000, 5_001)), "7,000 × 5,001 pixels, over the limit of 35 megapixels"),
        (png(png_header(1, 70_000)), "65,500 a side"),
        (empty_gif(60_000, 60_000, 1), "35 megapixels"),
        (empty_gif(1, 1, 2_001), "2,001 frames, over the limit of 2,000"),
        (empty_gif(1000, 1000, 251), "250 megapixels"),
        (empty_gif(4000, 1000, 26), "animation.*MB of memory.*limit of 320 MB"),
        (empty_gif(5000, 5000, 2), "animation.*MB of memory.*limit of 320 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_limits_are_checked_before_any_pixel_is_read(data, limit):
    with pytest.raises(OversizeError, match=limit):
        read_image(data)


def test_the_byte_limit_is_16_mib_exactly():
    data = saved(flag(), "PNG").ljust(MAX_IMAGE_BYTES)

    assert read_image(data).width == 64
    with pytest.raises(OversizeError, match="16 MiB"):
        read_image(data + b" ")


@pytest.mark.parametrize(
    "data",
    [*(saved(flag(), form) for form in FORMATS), *map(animation, ANIMATED_FORMATS)],
    ids=len,
)
def test_a_picture_cut_off_anywhere_is_refused(data):
    for length in range(12, len(data)):
        with pytest.raises(MediaError, match="cut off"):
            read_image(data[:length])


@pytest.mark.parametrize(
    "data",
    [
        png(png_header(8, 8), (b"IDAT", b"not compressed")),
        png(png_header(8, 8), (b"IDAT", compress(bytes(9 * 4)))),
        png(png_header(8, 8)),
        png(png_header(1, 1, colour_type=3), (b"IDAT", compress(bytes(2)))),
        saved(flag(), "PNG").replace(b"\r\n", b"\n"),
        saved(flag(), "PNG").replace(b"IDATx", b"IDATy"),
        empty_gif(8, 8, 0),
        empty_gif(8, 8, 1),
        b"\xff\xd8\xff\xd9",
    ],
    ids=len,
)
def test_a_damaged_picture_is_refused(data):
    with pytest.raises(MediaError, match="damaged"):
        read_image(data)


@pytest.mark.parametrize(
    ("form", "part", "at"),
    [("PNG", png((b"noTe", b""))[8:-12], 33), ("JPEG", b"\xff\xfe\0\2", 2), ("GIF", b"\0", -1)],
    ids=FORMATS[:3],
)
def test_a_picture_with_a_million_empty_parts_is_refused(form, part, at):
    data = saved(flag(), form)

    with pytest.raises(MediaError, match="damaged"):
        read_image(data[:at] + part * 1_000_000 + data[at:])


def test_small_pictures_and_sounds_have_no_small_copy():
    assert small_copy(read_image(saved(flag(640, 640), "PNG"))) is None
    assert small_copy(read_sound(sound("tone.mp3"))) is None


def test_the_small_copy_of_an_opaque_picture_is_a_jpeg():
    copy = small_copy(read_image(saved(flag(100, 1280).convert("RGBA"), "PNG")))

    assert (copy.type, copy.width, copy.height) == ("image/jpeg", 50, 640)
    assert near(frames_of(copy)[0].getpixel((40, 600)), BLUE)


@pytest.mark.parametrize("form", ANIMATED_FORMATS)
def test_the_small_copy_of_a_transparent_animation_is_a_still_png(form):
    copy = small_copy(read_image(animation(form, 1280)))

    (frame,) = frames_of(copy)
    assert (copy.type, frame.size) == ("image/png", (640, 4))
    assert near(frame.getpixel((100, 2)), RED)
    assert frame.getpixel((600, 2))[3] == 0
