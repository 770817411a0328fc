"""Small pictures and sounds, and layouts that use them."""

import base64
import io
import random
import wave
from pathlib import Path

from PIL import Image

from tests.support.media_files import saved

SOUNDS = Path(__file__).parents[1] / "media/sounds"


def picture(colour="red", size=(40, 20), format="PNG", **options):
    return saved(Image.new("RGB", size, colour), format, **options)


def noise(side, seed):
    """A PNG that will not compress: three bytes for each pixel."""
    pixels = random.Random(seed).randbytes(3 * side * side)
    return saved(Image.frombytes("RGB", (side, side), pixels), "PNG", compress_level=0)


def sound(extension="wav"):
    return (SOUNDS / f"tone.{extension}").read_bytes()


def silence(seconds, channels=1):
    out = io.BytesIO()
    with wave.open(out, "wb") as file:
        file.setparams((channels, 1, 8000, 0, "NONE", ""))
        file.writeframes(b"\x80" * 8000 * seconds * channels)
    return out.getvalue()


def uri(data, type="image/png"):
    return f"data:{type};base64,{base64.b64encode(data).decode()}"


def showing(*refs):
    return {"screens": [{"root": {"row": [{"weight": 1, "cell": {"image": ref}} for ref in refs]}}]}


def file_with(*pictures, name="Pictured"):
    images = {f"/uploads/timer_layouts/p{n}.png": uri(data) for n, data in enumerate(pictures)}
    return {"gnTimerLayout": 1, "name": name, "layout": showing(*images), "images": images}


def video(extension="webm"):
    """Half a second of red, with a tone."""
    return (SOUNDS / f"video.{extension}").read_bytes()
