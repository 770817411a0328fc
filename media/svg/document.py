"""Parses an SVG, and leaves nothing in it that points outside it."""

import re
from base64 import b64encode
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring
from xml.parsers.expat import errors

from languages import _
from media.formats import SVG, identify
from media.images import read_image
from media.model import CutOffError, MediaError
from media.svg.data_uris import decoded
from media.svg.fonts import Fonts
from media.svg.refusals import AS_OUTLINES, AS_PNG, linked, unsupported
from media.svg.styles import Styles

_NAMESPACE = "{http://www.w3.org/2000/svg}"
_ENDS_EARLY = (
    errors.XML_ERROR_NO_ELEMENTS,
    errors.XML_ERROR_UNCLOSED_TOKEN,
    errors.XML_ERROR_UNCLOSED_CDATA_SECTION,
    errors.XML_ERROR_PARTIAL_CHAR,
)
_MARK = "undrawable-"


class Cleaner:
    """An element that cannot be drawn matters only if it shows: it may be on a hidden layer.

    So it becomes a shape with an invalid colour, of which resvg warns if it comes to draw it.
    """

    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts
        self._refusals: list[MediaError] = []

    def cleaned(self, data: bytes) -> Element:
        """Raises `MediaError`."""
        root = _parsed(data)
        Styles(root, self._fonts).rewrite()
        paints = {f"#{one.get('id')}" for one in root.iter(_NAMESPACE + "meshgradient")}
        for element in root.iter():
            try:
                self._embed_links(element)
                _check_drawable(element, paints)
            except MediaError as refusal:
                if _name(element) == "feImage":
                    raise
                self._mark(element, refusal)
        return root

    def refusal_in(self, warning: str) -> MediaError | None:
        found = re.search(rf"'{_MARK}(\d+)'", warning)
        return self._refusals[int(found[1])] if found else None

    def _embed_links(self, element: Element) -> None:
        """resvg would read any file that an `href` names, so all but `#id` are removed first."""
        links = [key for key in element.attrib if key.rpartition("}")[2] == "href"]
        targets = {key: element.attrib.pop(key).strip() for key in links}
        for key, target in targets.items():
            if target.startswith("#") and _name(element) != "image":
                element.set(key, target)
                if _name(element) == "feImage" and re.search(r"[/\\]", target):
                    raise linked(_("a picture"))  # resvg tries an unknown id as a path
            elif _name(element) in ("image", "feImage") and (data := decoded(target)):
                element.set(key, self._picture_uri(data))
            elif target and _name(element) in ("image", "feImage", "use"):
                name = re.split(r"[/\\]", target.partition("#")[0])[-1][:60]
                raise linked(f"“{name}”" if name else _("a picture"))

    def _picture_uri(self, data: bytes) -> str:
        try:
            if identify(data, "image") == SVG:
                type_, data = SVG.type, tostring(self.cleaned(data))
            else:
                picture = read_image(data)
                type_, data = picture.type, picture.data
        except MediaError as error:
            raise MediaError(
                _("A picture inside this SVG cannot be used. {cause}", cause=error)
            ) from None
        return f"data:{type_};base64,{b64encode(data).decode()}"

    def _mark(self, element: Element, refusal: MediaError) -> None:
        style = f"{element.get('style', '')};fill:{_MARK}{len(self._refusals)} !important"
        self._refusals.append(refusal)
        element.tag = _NAMESPACE + "rect"
        element.attrib |= {"width": "1", "height": "1", "style": style.lstrip(";")}
        del element[:]


def _parsed(data: bytes) -> Element:
    """Expat reads no outside entity, and stops entities that multiply."""
    if b"<?xml-stylesheet" in data:
        raise linked(_("a style sheet"))
    try:
        root = fromstring(data.lstrip())
    except ParseError as error:
        if errors.messages.get(error.code) in _ENDS_EARLY:
            raise CutOffError from None
        raise MediaError(
            _("This SVG is damaged ({cause}). Export it again.", cause=error)
        ) from None
    except (ValueError, LookupError):
        raise MediaError(_("This SVG is in a rare encoding. Save it again as UTF-8.")) from None
    for element in root.iter():
        if not element.tag.startswith("{"):  # as when copied out of a web page
            element.tag = _NAMESPACE + element.tag
    if root.tag != _NAMESPACE + "svg":
        raise MediaError(
            _("This file has an SVG’s tags, but is not one. {advice}", advice=_(AS_PNG))
        )
    return root


def _check_drawable(element: Element, mesh_ids: set[str]) -> None:
    """resvg skips these without a warning."""
    has_text = (
        _name(element) in ("flowRoot", "foreignObject") and "".join(element.itertext()).strip()
    )
    if has_text:
        raise MediaError(
            _("This SVG has a text box that Feltcast cannot draw. {advice}", advice=_(AS_OUTLINES))
        )
    if _name(element) == "foreignObject":
        # Figma blurs what is behind a shape with an empty one, and a picture has nothing behind it.
        if any("backdrop-filter" not in child.get("style", "") for child in element):
            raise unsupported(_("part of a web page, such as an angular gradient"))
    elif mesh_ids:
        paints = " ".join(element.get(key, "") for key in ("style", "fill", "stroke"))
        if mesh_ids.intersection(re.findall(r"#[^\s)'\"]+", paints)):
            raise unsupported(_("a mesh gradient"))


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]
