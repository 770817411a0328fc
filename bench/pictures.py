"""Uploads for the benchmarks that show slides."""

import io

from PIL import Image

from bench.server import Api


def three_pictures(api: Api) -> list[str]:
    refs = []
    for colour in ("red", "teal", "navy"):
        file = io.BytesIO()
        Image.new("RGB", (1280, 720), colour).save(file, "PNG")
        refs.append(api.post("/media", file.getvalue())["ref"])
    return refs
