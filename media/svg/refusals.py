"""Why an SVG cannot be drawn as its maker saw it."""

from media.model import MediaError

AS_PNG = "Export it as a PNG."
AS_OUTLINES = "Convert the text to outlines and save it again, or export it as a PNG."


def unsupported(what: str) -> MediaError:
    return MediaError(f"This SVG uses {what}, which Feltcast cannot draw. {AS_PNG}")


def linked(what: str) -> MediaError:
    return MediaError(
        f"This SVG links to {what}, which is not inside it. "
        "Save it again with everything embedded, or export it as a PNG."
    )
