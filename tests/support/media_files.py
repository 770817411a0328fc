"""Small files for the readers' tests."""

import io
import random
import struct
from pathlib import Path
from zlib import crc32

from PIL import ExifTags, Image, ImageSequence

FORMATS = ["PNG", "JPEG", "GIF", "WEBP"]
ANIMATED_FORMATS = ["PNG", "GIF", "WEBP"]
SECRET = b"17 Acacia Avenue"
RED, BLUE, CLEAR = (255, 0, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)


def sound(name):
    return (Path(__file__).parents[1] / "media/sounds" / name).read_bytes()


def saved(image, form, **options):
    out = io.BytesIO()
    image.save(out, form, **options)
    return out.getvalue()


def opened(media):
    return Image.open(io.BytesIO(media.data))


def frames_of(media):
    return [frame.convert("RGBA") for frame in ImageSequence.Iterator(opened(media))]


def near(pixel, colour):
    return all(abs(a - b) <= 12 for a, b in zip(pixel, colour, strict=True))


def flag(width=64, height=32):
    """Blue, with a red top left quarter."""
    image = Image.new("RGB", (width, height), "blue")
    image.paste("red", (0, 0, width // 2, height // 2))
    return image


def noise(width, height, mode="RGB"):
    return Image.frombytes(
        mode, (width, height), random.Random(1).randbytes(width * height * len(mode))
    )


def animation(form, width=60, **options):
    """A red block that crosses a clear background in three steps."""
    frames = [Image.new("RGBA", (width, 8), CLEAR) for _ in range(3)]
    for step, frame in enumerate(frames):
        frame.paste(RED, (step * width // 3, 0, (step + 1) * width // 3, 8))
    options = {"duration": [100, 250, 40], "disposal": 2 if form == "GIF" else 0} | options
    return saved(frames[0], form, save_all=True, append_images=frames[1:], **options)


def exif(orientation=1):
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation] = orientation
    tags[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSAreaInformation: SECRET}
    return tags.tobytes()


def png(*chunks):
    """For the kinds of PNG that Pillow does not write."""
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        len(body).to_bytes(4) + name + body + crc32(name + body).to_bytes(4)
        for name, body in [*chunks, (b"IEND", b"")]
    )


def png_header(width, height, depth=8, colour_type=0):
    return b"IHDR", struct.pack(">IIBB3x", width, height, depth, colour_type)


def black_press_profile():
    """An ICC profile for a CMYK press on which every mix of inks comes out black."""
    ramp = bytes(range(256))
    identity = struct.pack(">9i", *(65536 * (index % 4 == 0) for index in range(9)))
    table = b"mft1\0\0\0\0\4\3\2\0" + identity + ramp * 4 + bytes([0, 128, 128]) * 16 + ramp * 3
    header = struct.pack(">I4xI12s12x4s88x", 144 + len(table), 2 << 24, b"prtrCMYKLab ", b"acsp")
    return header + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table
