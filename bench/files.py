"""Layout files and pictures of a chosen size."""

import base64
import io
import json
from random import Random

from PIL import Image


def png(image: Image.Image) -> bytes:
    out = io.BytesIO()
    image.save(out, "PNG", compress_level=0)
    return out.getvalue()


def large_layout(random: Random, pictures: int = 4, side: int = 1600) -> bytes:
    """Its pictures are noise, which does not compress: 41 MB by default."""
    images = {}
    for number in range(pictures):
        data = png(Image.frombytes("RGB", (side, side), random.randbytes(3 * side * side)))
        uri = f"data:image/png;base64,{base64.b64encode(data).decode()}"
        images[f"/uploads/timer_layouts/p{number}.png"] = uri
    root = {"row": [{"weight": 1, "cell": {"image": ref}} for ref in images]}
    file = {"gnTimerLayout": 1, "name": "Large", "layout": {"root": root}, "images": images}
    return json.dumps(file).encode()
