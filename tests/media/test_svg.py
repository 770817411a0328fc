import gzip
import io
from urllib.parse import quote

import pytest
from PIL import Image

from media import isolated
from media.images import read_image
from media.model import MediaError, OversizeError
from tests.support.font_files import font
from tests.support.samples import noise, picture, uri

RED, CLEAR = (255, 0, 0, 255), (0, 0, 0, 0)
NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
LEFT_HALF = '<rect width="100" height="10" fill="red"/>'
slow = pytest.mark.slow  # each drawing starts a process


def svg(body, size='viewBox="0 0 200 10"', before=""):
    return f"{before}<svg {NAMESPACES} {size}>{body}</svg>".encode()


def half(attributes):
    return f'<rect width="100" height="10" {attributes}/>'


def image(address, height=10):
    box = f'width="100" height="{height}" preserveAspectRatio="none"'
    return f'<image {box} xlink:href="{address}"/>'


def drawn(data):
    return Image.open(io.BytesIO(read_image(data).data))


def halves(data):
    shown = drawn(data)
    return [shown.getpixel((shown.width * quarter // 4, shown.height // 2)) for quarter in (1, 3)]


ILLUSTRATOR = """\ufeff<?xml version="1.0" encoding="utf-8"?>\r
<!-- Generator: Adobe Illustrator, SVG Export Plug-In -->\r
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [\r
  <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
  <!ENTITY ns_svg "http://www.w3.org/2000/svg">
]>
<svg version="1.1" xmlns:i="&ns_ai;" xmlns="&ns_svg;" x="0px" y="0px" viewBox="0 0 200 10"
  style="enable-background:new 0 0 200 10;" xml:space="preserve">
<style type="text/css"><![CDATA[ .st0{fill:#FF0000;} ]]></style>
<switch>
  <foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:aipgfRef/></foreignObject>
  <g i:extraneous="self"><rect class="st0" width="100" height="10"/></g>
</switch><i:aipgf>eJzs</i:aipgf></svg>""".encode()
INKSCAPE = svg(
    '<sodipodi:namedview xmlns:sodipodi="urn:sodipodi" pagecolor="#ffffff"/>'
    f'<g style="display:none">{image("../sketches/traced.png")}</g>'
    '<flowRoot><flowRegion><rect width="200" height="10"/></flowRegion><flowPara/></flowRoot>'
    + half('style="fill:#ff0000 icc-color(cmyk, 0, 1, 1, 0);-inkscape-stroke:none"'),
    'width="200mm" height="10mm" viewBox="0 0 200 10"',
)
FIGMA = svg(
    '<foreignObject width="9" height="9"><div xmlns="http://www.w3.org/1999/xhtml" '
    'style="backdrop-filter:blur(2px)"></div></foreignObject>'
    + half('fill="red" style="fill:#F00;fill:color(display-p3 0.9 0.2 0.1);fill-opacity:1;"'),
    'width="200" height="10" viewBox="0 0 200 10" fill="none"',
)
CANVA = svg(
    f'<defs><clipPath id="a">{half("")}</clipPath></defs><g clip-path="url(#a)">'
    f'<g transform="scale(2 1)">{image(uri(picture()))}</g></g>',
    'width="500" zoomAndPan="magnify" viewBox="0 0 200 9.999999" height="25" version="1.0"',
)
BLOCK_FACE = f'@font-face{{font-family:"Club Block";src:url({uri(font(), "font/woff2")})}}'
SPELLINGS = {
    "Illustrator": ILLUSTRATOR,
    "Inkscape": INKSCAPE,
    "Figma": FIGMA,
    "Canva": CANVA,
    "UTF-16": svg(LEFT_HALF, before='<?xml version="1.0" encoding="UTF-16"?>')
    .decode()
    .encode("utf-16"),
    "Latin-1": b'<?xml version="1.0" encoding="iso-8859-1"?><!--\xe9-->' + svg(LEFT_HALF),
    "after a blank line": svg(LEFT_HALF, before='\n<?xml version="1.0"?>'),
    "after a long licence": svg(LEFT_HALF, before=f"<!--{'licence ' * 2000}-->"),
    "no namespace": svg(LEFT_HALF).replace(NAMESPACES.encode(), b""),
    "no viewBox": svg(LEFT_HALF, 'width="150pt" height="10px"'),
    "percentages": svg(LEFT_HALF, 'width="100%" height="100%" viewBox="0,0,200,10"'),
    "variables": svg("<style>:root{--ink:red}</style>" + half('fill="var(--ink, blue)"')),
    "a variable's default": svg(half('fill="var(--fill-0, rgb(255 0 0 / 100%))" stroke="null"')),
    "dark mode": svg(
        f"<style>@media (prefers-color-scheme:dark){{rect{{fill:#fff}}}}</style>{LEFT_HALF}"
    ),
    "a link": svg(f'<a xlink:href="https://example.test/">{LEFT_HALF}</a><script>x()</script>'),
    "an SVG inside": svg(
        image("data:image/svg+xml," + quote(svg(LEFT_HALF, 'viewBox="0 0 100 10"')))
    ),
    "its own font": svg(
        f"<style>{BLOCK_FACE} text{{font:10px 'Club Block';fill:red}}</style>"
        '<text y="9">RiverClubs</text>'
    ),
}


def test_an_svg_becomes_a_picture_for_a_4k_screen_and_stays_transparent():
    media = read_image(svg(LEFT_HALF))

    assert (media.type, media.width, media.height) == ("image/png", 3840, 192)
    assert halves(media.data) == [RED, CLEAR]
    assert read_image(media.data) == media


@slow
@pytest.mark.parametrize("kind", SPELLINGS)
def test_an_svg_is_drawn_however_it_was_saved(kind):
    assert halves(SPELLINGS[kind]) == [RED, CLEAR]


@slow
@pytest.mark.parametrize(
    ("size", "pixels"),
    [
        ('viewBox="0 0 16 9"', (3840, 2160)),
        ('width="9cm" height="160mm"', (2160, 3840)),
        ('width="1e9" height="1e9" viewBox="0 0 24 24"', (2880, 2880)),
        ('viewBox="0 0 1.5 0.4"', (3840, 1024)),
        ("", (3840, 384)),
    ],
)
def test_the_shape_of_the_page_is_kept(size, pixels):
    assert drawn(svg(LEFT_HALF, size)).size == pixels


@slow
@pytest.mark.parametrize("family", ["Inter", "oswald", "ArialMT, Arial", "Unheard Of, serif", ""])
def test_live_text_is_drawn(family):
    shown = drawn(svg(f'<text y="9" font-size="10" font-family="{family}">River Club</text>'))
    assert 500 < shown.getbbox()[2] < 1200


@slow
def test_a_photograph_inside_is_stored_at_a_size_that_a_screen_can_fetch():
    media = read_image(svg(image(uri(noise(900, 1)), height=100), 'viewBox="0 0 100 100"'))
    assert (media.type, media.width) == ("image/jpeg", 2880)


@slow
def test_a_logo_with_many_effects_is_drawn_smaller_rather_than_refused():
    shadows = f'<filter id="f">{"<feOffset/>" * 40}</filter>'
    shown = drawn(svg(shadows + half('fill="red" filter="url(#f)"'), 'viewBox="0 0 160 90"'))
    assert (shown.size, shown.getpixel((99, 99))) == ((1920, 1080), RED)


PAGE = '<div xmlns="http://www.w3.org/1999/xhtml" style="background:conic-gradient(red,blue)"/>'
REFUSED = {
    "Nothing shows": svg('<rect x="900" width="9" height="9"/>'),
    "cut off": svg(LEFT_HALF)[:-12],
    "damaged .*line 1": svg("<g>"),
    "font “MyriadPro-Regular”.*outlines": svg(
        LEFT_HALF + "<text y='9' font-family=\"MyriadPro-Regular, 'Myriad Pro'\">Club</text>"
    ),
    "no font here has": svg('<text y="9">Club \U000f1234</text>'),
    "text box": svg(LEFT_HALF + "<flowRoot><flowPara>Club</flowPara></flowRoot>"),
    "angular gradient": svg(f"{LEFT_HALF}<foreignObject>{PAGE}</foreignObject>"),
    "mesh gradient": svg('<meshgradient id="m"/>' + LEFT_HALF + half('style="fill:url(#m)"')),
    "fill: oklch": svg(half('fill="oklch(0.6 0.2 20)"')),
    "selector": svg(f"<style>rect:not(.a){{fill:blue}}</style>{LEFT_HALF}"),
    "style sheet": svg(f"<style>@import 'brand.css';</style>{LEFT_HALF}"),
    "links to “parts.svg”": svg(LEFT_HALF + '<use href="parts.svg#crest"/>'),
    "picture inside.*cut off": svg(LEFT_HALF + image(uri(picture()[:60]))),
    "SVGZ": gzip.compress(svg(LEFT_HALF)),
}


@slow
@pytest.mark.parametrize("message", REFUSED)
def test_what_cannot_be_drawn_faithfully_is_refused(message):
    with pytest.raises(MediaError, match=message):
        read_image(REFUSED[message])


@slow
def test_an_svg_reads_no_file(tmp_path):
    path, entity = tmp_path / "private.png", tmp_path / "shape.xml"
    path.write_bytes(picture("blue"))
    entity.write_text(half('fill="blue"'))
    effect = f'<filter id="f"><feImage href="{path}"/></filter>' + half('filter="url(#f)"')
    for body in (image(path), image(path.as_uri()), effect, image(uri(svg(image(path))))):
        with pytest.raises(MediaError, match=r"links to “private\.png”"):
            read_image(svg(LEFT_HALF + body))
    with pytest.raises(MediaError, match="entity"):
        read_image(svg("&a;", before=f'<!DOCTYPE svg [<!ENTITY a SYSTEM "{entity.as_uri()}">]>'))


@slow
def test_an_svg_that_multiplies_itself_is_refused():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    uses = "".join(f'<g id="u{n + 1}">' + f'<use href="#u{n}"/>' * 10 + "</g>" for n in range(12))
    for data in (
        svg("<text>&e12;</text>", before=f'<!DOCTYPE svg [<!ENTITY e0 "ha">{entities}]>'),
        svg(half('id="u0"') + uses),
        svg("<g>" * 50_000 + LEFT_HALF + "</g>" * 50_000),
    ):
        with pytest.raises(MediaError, match="This SVG"):
            read_image(data)


def test_a_slow_svg_is_stopped(monkeypatch):
    monkeypatch.setattr(isolated, "MAX_SECONDS", 1)
    clouds = '<filter id="f"><feTurbulence baseFrequency="0.1" numOctaves="99999"/></filter>'

    with pytest.raises(OversizeError, match="too much memory to draw"):
        read_image(svg(clouds + half('filter="url(#f)"')))
