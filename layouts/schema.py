"""The JSON Schema of a `.gntimer.json` file.

It is the one description of the format: the reader mends files by it, and the browser's types
and docs/gntimer.schema.json are generated from it. Three keywords are our own:
`x-feltcast` marks an addition to the format, `x-expects` says in words what a pattern wants,
and `x-clamp: false` drops a number that is out of range rather than clamping it.
"""

from typing import Any

from layouts.problems import Json

MAX_SCREENS = 30
MAX_TRIGGERS = 50
MAX_VARIANTS = 24
MAX_CELL_TEXT = 2000
MAX_NAME = 80
MAX_LEADERS = 20
USUAL_STANDINGS, MAX_STANDINGS = 10, 50
MAX_SLIDES = 20
USUAL_SIZE = 2.4  # of a text with no `size`
MAX_THEME_NAMES = 100

THEME_NAME = "[A-Za-z][A-Za-z0-9_-]{0,39}"

SYSTEM_FONTS = ("serif", "mono", "condensed", "wide", "heavy", "impact", "script", "comic")
BUNDLED_FONTS = (
    *("bebas", "oswald", "anton", "orbitron", "digital"),
    *("cinzel", "playfair", "rye", "monoton", "lobster"),
)
OUR_FONTS = ("inter",)
FONT_IDS = (*SYSTEM_FONTS, *BUNDLED_FONTS, *OUR_FONTS)
TONES = (
    *("buzzer", "chime", "casino", "horn", "countdown", "double"),
    *("descending", "five3s", "tick", "pulse", "chirp", "gentle"),
)
OUR_TONES = ("beep", "bell", "airhorn", "shiphorn", "honk")
FACES = ("lastOut", "lastOutBy", "winner")
TRANSITIONS = ("none", "fade", "slide")
ANCHORS = (
    *("top-left", "top", "top-right"),
    *("left", "center", "right"),
    *("bottom-left", "bottom", "bottom-right"),
)


def _ref(name: str) -> Json:
    return {"$ref": f"#/$defs/{name}"}


def _object(properties: Json, *required: str) -> Json:
    schema: Json = {"type": "object", "properties": properties}
    return schema | {"required": list(required)} if required else schema


def _map(values: Json, keys: Json, **limits: int) -> Json:
    return {"type": "object", "propertyNames": keys, "additionalProperties": values, **limits}


def _list(items: Json, **limits: int) -> Json:
    return {"type": "array", "items": items, **limits}


def _text(about: str, **limits: int) -> Json:
    return {"type": "string", "description": about, **limits}


def _pattern(pattern: str, expects: str) -> Json:
    return {"type": "string", "pattern": pattern, "x-expects": expects}


def _number(about: str, low: float, high: float, kind: str = "number") -> Json:
    return {"type": kind, "description": about, "minimum": low, "maximum": high}


def _whole(about: str, low: int, high: int) -> Json:
    return _number(about, low, high, "integer")


def _flag(about: str) -> Json:
    return {"type": "boolean", "description": about}


def _choice(about: str, *choices: Any) -> Json:
    return {"description": about, "enum": list(choices)}


def _css(about: str) -> Json:
    return _ref("Css") | {"description": about}


def _font(*also: Json) -> Json:
    """A font's id, or an uploaded font, or whatever `also` allows."""
    expects = "one of " + ", ".join(FONT_IDS) + ", or a path under /uploads/timer_fonts/"
    upload = _pattern(r"^/uploads/timer_fonts/[A-Za-z0-9._-]{1,120}$", "an uploaded font")
    expects += "".join(f", or {one['x-expects']}" for one in also)
    return {"anyOf": [_ref("FontId"), upload, *also], "x-expects": expects}


def _theme_map(values: Json) -> Json:
    names = _pattern(f"^{THEME_NAME}$", "named by a letter, then up to 39 letters, digits, - or _")
    return _map(values, names, maxProperties=MAX_THEME_NAMES)


def _ours(schema: Json) -> Json:
    return schema | {"x-feltcast": True}


def _any_case(word: str) -> str:
    """JSON Schema's patterns have no flags."""
    return "".join(f"[{letter}{letter.upper()}]" for letter in word)


_UNSAFE_CSS = "|".join([_any_case("url") + r"\(", _any_case("expression"), _any_case("javascript")])
_IDENT = _pattern(r"^[A-Za-z][A-Za-z0-9]{0,39}$", "a letter, then up to 39 letters or digits")
_WHEN = _ref("Condition")

_INK = {
    "color": _css("Text colour."),
    "bg": _css("A plain background colour."),
    "bold": _flag("Bold text."),
    "opacity": _number("Of the whole cell. At 0 it keeps its space.", 0, 1),
}
_STYLE = _INK | {
    "size": _number("The largest font size, as a percentage of the stage's height.", 0.5, 40),
    "fit": _flag("Fill the box without wrapping, whatever `size` says."),
    "pad": _css("Padding."),
    "spacing": _css("Letter spacing."),
    "align": _choice("Where text sits across the cell.", "left", "center", "right"),
    "font": _ref("Font"),
    "italic": _ours(_flag("Italic text.")),
    "capitals": _ours(_flag("Text in capital letters.")),
    "textShadow": _ours(_css("Text shadow.")),
    "outline": _ours(_css("A line around each letter: its width, then its colour.")),
}
_BOX_IMAGE = {
    "bgImage": _ref("Image"),
    "bgImageFit": _choice("How `bgImage` fills the box.", "stretch", "cover", "contain"),
}
_CELL_TEXT = _text("Text, `<elements>` and newlines. Never markup.", maxLength=MAX_CELL_TEXT)
_VIDEO = _text("A path under /uploads/timer_videos/, or an https address.")
_VIDEO_MUTED = _ours(_flag("Play `video` without its sound."))
_SPECIAL_CELLS = {
    "image": _ref("Image"),
    "imageFit": _choice("How `image` fills the cell.", "contain", "cover"),
    "qr": _choice("Draw the QR code of this game's display.", "display"),
    "chips": _flag("Draw the chip legend."),
    "chipSize": _number("A disc's diameter, in the unit of `size`.", 0.5, 30),
    "seats": _flag("Draw the seat map."),
    "table": _whole("The table that the seat map shows.", 1, 50),
    "payouts": _flag("Draw the payout table."),
    "payoutsRemaining": _flag("Only places still to be won."),
    "payoutsPoints": _ours(_flag("Also show points and tickets.")),
    "players": _flag("Draw the player list."),
    "playersPhoto": _flag("False hides photos."),
    "playersName": _flag("False hides names."),
    "playersPlace": _flag("False hides places."),
    "playersLayout": _choice("Cards rather than rows.", "grid"),
    "playersWho": _choice("Only those still in, or only those out.", "in", "out"),
    "video": _VIDEO,
    "videoFit": _ours(_choice("How `video` fills the cell.", "contain", "cover")),
    "videoMuted": _VIDEO_MUTED,
    "logo": _ours(_flag("Draw the club's logo, as tall as `size` where the box hugs it.")),
    "slides": _ours(_flag("Turn through the club's sponsors, as tall as `size` if the box hugs.")),
    "slidePictures": _ours(
        _list(_ref("Image"), maxItems=MAX_SLIDES) | {"description": "Pictures to show instead."}
    ),
    "slideSeconds": _ours(_whole("How long each picture shows; 8 if absent.", 2, 600)),
    "seatList": _ours(_flag("Draw everyone's table and seat, in the order of their names.")),
    "face": _ours(
        _choice("Draw that player's photo or initials, `size` across.", *FACES),
    ),
    "progress": _ours(_flag("Draw a progress bar, as thick as `size`, in `color`.")),
    "structure": _ours(_flag("Draw the current and coming rows of the structure.")),
    "leaders": _ours(_flag("Draw the chip leaders, and how old their count is.")),
    "leadersRows": _ours(_whole("How many leaders; 5 if absent.", 1, MAX_LEADERS)),
    "standings": _ours(_flag("Draw the table of the season in which the game counts.")),
    "standingsRows": _ours(_whole("How many of the table's rows; 10 if absent.", 1, MAX_STANDINGS)),
    "structureRows": _ours(_whole("How many rows of the structure; 6 if absent.", 1, 30)),
}
_STOCK = _ours(
    _text("The words as Feltcast gave them. While they are the same, they are translated.")
)
_BOX = {
    "weight": _number("Share of the parent's space. Without one a box hugs its content.", 0, 50),
    "pad": _css("Padding."),
    "border": _css("Border."),
    "bg": _css("A colour or a gradient. Beside `cell`, only a gradient is painted."),
    "name": _ours(_text("What the box is called.")),
    "radius": _ours(_css("Corner radius.")),
    "shadow": _ours(_css("Box shadow.")),
    "overlay": _ours(_flag("Draw the box over its parent, taking none of its space.")),
    "anchor": _ours(_choice("Where an overlay sits. Without one it covers its parent.", *ANCHORS)),
    "offsetX": _ours(_number("How far right of its anchor, in % of the parent.", -100, 100)),
    "offsetY": _ours(_number("How far below its anchor, in % of the parent.", -100, 100)),
    "width": _ours(
        _number("An anchored overlay's width, in % of the parent. Else it hugs.", 1, 100)
    ),
    "height": _ours(_number("Its height, likewise.", 1, 100)),
    "part": _ours(_text("Boxes with the same part are linked: the editor keeps them alike.")),
}
_CONTAINER = {
    **_BOX,
    **_BOX_IMAGE,
    "gap": _css("Space between children."),
    "justify": _choice(
        "Where spare space goes.",
        *("flex-start", "center", "flex-end", "space-between", "space-around"),
    ),
    "when": _WHEN,
}
NODE_KINDS = {"row": "RowNode", "col": "ColNode", "cell": "CellNode"}

DEFINITIONS: dict[str, Json] = {
    "Layout": _object(
        {
            "v": _choice("The format's version.", 1),
            "screens": _list(_ref("Screen"), minItems=1, maxItems=MAX_SCREENS),
            "aspect": _number("Locked width ÷ height. Absent: fill the window.", 0.4, 4),
            "theme": _ours(_ref("Theme")),
            "styles": _map(_ref("Style"), _IDENT),
            "customElements": _map(_text("Fixed text.", maxLength=MAX_CELL_TEXT), _IDENT),
            "triggers": _list(_ref("Trigger"), maxItems=MAX_TRIGGERS),
            "stream": _ref("Stream"),
            "transition": _ours(_choice("The `transition` of screens without one.", *TRANSITIONS)),
            "panelColours": _ours(_flag("False leaves the `bg` of boxes and styles unpainted.")),
            "transparent": _ours(_flag("Leave the page behind the layout clear, as for OBS.")),
        },
        "screens",
    ),
    "Theme": _object(
        {"colours": _theme_map(_ref("ThemeColour")), "fonts": _theme_map(_ref("ThemeFont"))}
    ),
    "Screen": _object(
        {
            "root": _ref("Node"),
            "name": _text("What a trigger's `takeover` calls it."),
            "when": _WHEN,
            "cycle": _whole("Seconds on show in a rotation.", 2, 3600) | {"x-clamp": False},
            "bg": _ref("Background"),
            "overlay": _ours(_flag("A card: only a trigger shows it, over the current screen.")),
            "transition": _ours(_choice("How the screen arrives and leaves.", *TRANSITIONS)),
        },
        "root",
    ),
    "Background": _object(
        {
            "color": _css("A colour."),
            "gradient": _list(_css("A colour."), minItems=2, maxItems=2) | {"x-clamp": False},
            "image": _ref("Image"),
            "imageFit": _choice("How `image` fills the screen.", "cover", "contain", "stretch"),
            "video": _ours(_VIDEO),
            "videoMuted": _VIDEO_MUTED,
        }
    ),
    "Node": {"oneOf": [_ref(name) for name in NODE_KINDS.values()]},
    "RowNode": _object({"row": _list(_ref("Node")), **_CONTAINER}, "row"),
    "ColNode": _object({"col": _list(_ref("Node")), **_CONTAINER}, "col"),
    "CellNode": _object({"cell": _ref("Cell"), **_BOX}, "cell"),
    "Cell": _object(
        {
            "text": _CELL_TEXT,
            "stock": _STOCK,
            **_STYLE,
            "border": _css("Border."),
            "style": _text("The name of a shared style."),
            "clockColors": _flag("Amber from the warning time, red from 30 s, dim while stopped."),
            "when": _WHEN,
            "variants": _list(_ref("Variant"), maxItems=MAX_VARIANTS),
            "elStyles": _map(
                _ref("ElementStyle"),
                _pattern(r"^[A-Za-z][A-Za-z0-9.]{0,39}$", "an element's name"),
            ),
            **_BOX_IMAGE,
            "scroll": _choice("Roll like credits, or run as a ticker.", "up", "left"),
            "scrollSpeed": _choice("The pace of `scroll`.", "slow", "normal", "fast"),
            "scrollPhase": _number("Where in its loop `scroll` starts.", 0, 1),
            **_SPECIAL_CELLS,
        }
    ),
    "Style": _object(_STYLE),
    "Variant": _object(
        {
            "when": _WHEN,
            "text": _CELL_TEXT,
            "stock": _STOCK,
            **_INK,
            "image": _ours(_ref("Image")),
            "bgImage": _ours(_ref("Image")),
        }
    ),
    "ElementStyle": _object(
        {
            "color": _INK["color"],
            "bold": _flag("Bold, or not bold in a bold line."),
            "scale": _number("Multiplies the line's font size.", 0.2, 4),
        }
    ),
    "Trigger": _object(
        {
            "when": _WHEN,
            "do": _list(_ref("Action")),
            "cooldown": _whole("Seconds in which a second firing is dropped.", 0, 3600),
            "once": _flag("Fire one time in a game."),
        }
    ),
    "Action": _object(
        {
            "sound": _pattern(
                rf"^(preset:({'|'.join(TONES + OUR_TONES)})"
                r"|/uploads/timer_sounds/[A-Za-z0-9._-]{1,160})$",
                "a tone such as preset:chime, or a path under /uploads/timer_sounds/",
            ),
            "warmup": _number("Seconds that `sound` waits while a video fades.", 0, 10),
            "flash": _choice("Flash the screen's edge.", "screen"),
            "announce": _text("A line to speak, with elements filled in."),
            "stock": _STOCK,
            "takeover": _text("The name of a screen to show."),
            "seconds": _number("How long the takeover lasts; 8 if absent.", 1, 120),
        }
    ),
    "Stream": _object(
        {
            "fadeOut": _number("Milliseconds to go quiet; 250 if absent.", 50, 10_000),
            "fadeIn": _number("Milliseconds to come back; 600 if absent.", 50, 10_000),
            "hold": _number("The least milliseconds of quiet; 5000 if absent.", 500, 60_000),
            "duckTo": _number("A video's volume under a sound; 0 if absent.", 0, 1),
        }
    ),
    "Condition": {
        "description": "A keyword, an expression or an object of clauses. An invalid one is false.",
    },
    "Css": _pattern(
        rf"^(?![\s\S]*({_UNSAFE_CSS}))[A-Za-z0-9\s#$(),.%/_-]{{1,400}}$",
        "a CSS value of letters, digits and #$(),.%/_- without url(…), up to 400 characters",
    ),
    "ThemeColour": _pattern(
        r"^(#[0-9A-Fa-f]{3,8}|[A-Za-z]{3,20}|(rgb|hsl)a?\([A-Za-z0-9\s,.%/-]{5,60}\))$",
        "a colour such as #e6b957, gold or rgba(0, 0, 0, 0.5)",
    ),
    "FontId": _choice("A font that Feltcast has.", *FONT_IDS),
    "ThemeFont": _font(),
    "Font": _font(_pattern(rf"^\${THEME_NAME}$", "$ and the name of a font of the theme")),
    "Image": _pattern(
        r"^(/uploads/timer_layouts/[A-Za-z0-9._-]{1,120}|/img/timer_beta/[a-z0-9._-]{1,80})$",
        "a path under /uploads/timer_layouts/ or /img/timer_beta/",
    ),
}

_EMBEDDED = {"type": "object", "additionalProperties": {"type": "string"}}

SCHEMA: Json = {
    "$schema": "https://json-schema.org/draft/2020-12/schema",
    "title": "LayoutFile",
    "description": "A .gntimer.json file as Feltcast writes it. Unknown keys are allowed.",
    **_object(
        {
            "gnTimerLayout": _choice("Marks the file as a layout.", 1),
            "name": _text("The layout's name.", maxLength=MAX_NAME),
            "layout": _ref("Layout"),
            "images": _EMBEDDED | {"description": "Image reference → data URI."},
            "sounds": _EMBEDDED | {"description": "Sound reference → data URI."},
            "videos": _EMBEDDED | {"description": "Video reference → data URI."},
            "fonts": _EMBEDDED | {"description": "Font reference → data URI."},
            "mediaNames": _EMBEDDED | {"description": "Reference → its name in the library."},
        },
        "gnTimerLayout",
        "layout",
    ),
    "$defs": DEFINITIONS,
}


def schema_of_box(box: Json) -> Json:
    """That of a row, a column or a cell, for a box that fits the schema."""
    return next(DEFINITIONS[name] for key, name in NODE_KINDS.items() if key in box)


def resolve(schema: Json) -> Json:
    return DEFINITIONS[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
