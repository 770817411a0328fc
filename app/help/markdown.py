"""One Markdown file as HTML, with the anchors that GitHub gives its headings."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup


class Heading(NamedTuple):
    level: int
    text: str
    anchor: str


@dataclass(frozen=True)
class Rendered:
    html: Markup
    headings: list[Heading]


def render(source: str, address_of: Callable[[str], str]) -> Rendered:
    """`address_of` says where a link or a picture leads."""
    from markdown_it import MarkdownIt  # slow to import, and most starts never need it

    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    tokens = parser.parse(source)
    headings: list[Heading] = []
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            words = tokens[index + 1].children or []
            text = "".join(word.content for word in words if word.type in ("text", "code_inline"))
            anchor = _anchor(text, {heading.anchor for heading in headings})
            token.attrSet("id", anchor)
            headings.append(Heading(int(token.tag[1]), text, anchor))
        # The page's policy refuses the style that aligns a column.
        if style := token.attrs.pop("style", None):
            token.attrSet("class", str(style).removeprefix("text-align:"))
        for child in token.children or []:
            for name in child.attrs.keys() & {"href", "src"}:
                child.attrSet(name, address_of(str(child.attrs[name])))
    html = parser.renderer.render(tokens, parser.options, {})
    # What is too wide for a phone scrolls by itself, and a keyboard must be able to reach it.
    html = html.replace("<table>", '<div class="scrolls" tabindex="0"><table>')
    html = html.replace("</table>", "</table></div>").replace("<pre>", '<pre tabindex="0">')
    return Rendered(Markup(html), headings)


def _anchor(text: str, taken: set[str]) -> str:
    anchor = stem = re.sub(r"[^\w -]", "", text).lower().replace(" ", "-")
    repeats = 0
    while anchor in taken:
        repeats += 1
        anchor = f"{stem}-{repeats}"
    return anchor
