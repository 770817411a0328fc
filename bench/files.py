"""Layout files and pictures of a chosen size."""

import base64
import io
import json
import zipfile
from random import Random

from openpyxl import Workbook
from PIL import Image


def png(image: Image.Image) -> bytes:
    out = io.BytesIO()
    image.save(out, "PNG", compress_level=0)
    return out.getvalue()


def blank(size: tuple[int, int], form: str = "PNG", mode: str = "1", **options: object) -> bytes:
    """A small file, however many pixels it has."""
    out = io.BytesIO()
    Image.new(mode, size).save(out, form, **options)
    return out.getvalue()


def workbook(part: str, before: bytes, more: bytes) -> bytes:
    """One level, and `more` XML inside one of the workbook's parts."""
    book, plain, out = Workbook(), io.BytesIO(), io.BytesIO()
    book.worksheets[0].append([25, 50])
    book.save(plain)
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as copy:
        for name in source.namelist():
            xml = source.read(name)
            copy.writestr(name, xml.replace(before, more + before) if part in name else xml)
    return out.getvalue()


def large_layout(random: Random, pictures: int = 4, side: int = 1600) -> bytes:
    """Its pictures are noise, which does not compress: 41 MB by default."""
    noise = (random.randbytes(3 * side * side) for _ in range(pictures))
    return layout_of([png(Image.frombytes("RGB", (side, side), pixels)) for pixels in noise])


def layout_of(pictures: list[bytes]) -> bytes:
    images = {}
    for number, data in enumerate(pictures):
        uri = f"data:image/png;base64,{base64.b64encode(data).decode()}"
        images[f"/uploads/timer_layouts/p{number}.png"] = uri
    root = {"row": [{"weight": 1, "cell": {"image": ref}} for ref in images]}
    file = {"gnTimerLayout": 1, "name": "Large", "layout": {"root": root}, "images": images}
    return json.dumps(file).encode()
