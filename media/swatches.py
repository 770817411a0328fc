"""The main colours of a picture."""

from io import BytesIO

from PIL import Image

from media.colour import plain_colours

_SIDE = 96
_MOST_COLOURS = 12
_LEAST_ALPHA = 128

Rgb = tuple[int, int, int]


def main_colours(data: bytes) -> list[tuple[Rgb, float]]:
    """Each with its share of the pixels that are not see-through. Give it a small picture."""
    with Image.open(BytesIO(data)) as picture:
        # Sampled rather than averaged, since a blend of two colours is not in the picture.
        sample = plain_colours(picture.resize((_SIDE, _SIDE), Image.Resampling.NEAREST))
    pixels = sample.convert("RGBA").tobytes()
    seen = [
        pixels[at : at + 3] for at in range(0, len(pixels), 4) if pixels[at + 3] >= _LEAST_ALPHA
    ]
    if not seen:
        return []
    strip = Image.frombytes("RGB", (len(seen), 1), b"".join(seen))
    reduced = strip.quantize(_MOST_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=3)
    palette = reduced.getpalette() or []
    return [
        ((palette[3 * index], palette[3 * index + 1], palette[3 * index + 2]), count / len(seen))
        for index, count in enumerate(reduced.histogram())
        if count
    ]
