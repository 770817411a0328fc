"""Brings a frame into a mode that can be resampled and that browsers draw alike."""

import io
from contextlib import suppress

from PIL import Image, ImageCms, ImageMath


def plain_colours(frame: Image.Image) -> Image.Image:
    """A copy in 8-bit grey or RGB, with any transparency as an alpha channel."""
    if frame.mode == "CMYK":
        return _from_cmyk(frame)
    if frame.mode.startswith("I"):
        return _from_deep_grey(frame)
    mode = "L" if frame.mode in ("1", "L", "LA") else "RGB"
    return frame.convert(mode + "A" if frame.has_transparency_data else mode)


def profile_for(frame: Image.Image, profile: bytes | None) -> bytes | None:
    """The colour profile, if it suits the frame's mode. Dropping it would clip wide colours."""
    space = b"GRAY" if frame.mode in ("L", "LA") else b"RGB "
    return profile if profile and profile[16:20] == space else None


def is_transparent(frame: Image.Image) -> bool:
    return frame.mode.endswith("A") and any(frame.getchannel("A").histogram()[:255])


def _from_cmyk(frame: Image.Image) -> Image.Image:
    if profile := frame.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):  # browsers ignore a broken profile too
            srgb = ImageCms.createProfile("sRGB")
            if rgb := ImageCms.profileToProfile(frame, io.BytesIO(profile), srgb, outputMode="RGB"):
                return rgb
    return frame.convert("RGB")


def _from_deep_grey(frame: Image.Image) -> Image.Image:
    """`convert` alone clips 16-bit values instead of scaling them: nearly all turn white."""
    deep = frame.convert("I")
    grey = deep.point(lambda value: value / 257 + 0.5).convert("L")
    if (clear := frame.info.get("transparency")) is not None:
        alpha = ImageMath.lambda_eval(lambda it: (it["deep"] != clear) * 255, deep=deep)
        grey.putalpha(alpha.convert("L"))
    return grey
