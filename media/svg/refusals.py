"""Why an SVG cannot be drawn as its maker saw it."""

from languages import N_, _
from media.model import MediaError

AS_PNG = N_("Export it as a PNG.")
AS_OUTLINES = N_("Convert the text to outlines and save it again, or export it as a PNG.")


def unsupported(what: str) -> MediaError:
    return MediaError(
        _("This SVG uses {what}, which Feltcast cannot draw. {advice}", what=what, advice=_(AS_PNG))
    )


def linked(what: str) -> MediaError:
    return MediaError(
        _(
            "This SVG links to {what}, which is not inside it. Save it again with everything "
            "embedded, or export it as a PNG.",
            what=what,
        )
    )
