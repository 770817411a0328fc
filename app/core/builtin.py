"""The layouts, artwork, blocks, screens, triggers and structures that come with Feltcast."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from common.values import Frozen
from languages import pgettext
from layouts import ARTWORK, Json, LayoutFile, read_file
from layouts.labels import with_stock_marked
from media.model import Media
from tournament import Chip, Rows

DEFAULT_LAYOUT = "default"
DEFAULT_STRUCTURE = "standard"

# A wheel carries a copy inside the package; a checkout has the folder beside it.
_PACKAGED = Path(__file__).parent.with_name("builtins")
FOLDER = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[2] / "builtins"
PICTURE_TITLE = "title of a built-in picture; words in quotes are painted on it"


class ReadyMade(Frozen):
    name: str
    summary: str
    chips: int
    rows: Rows


class ChipSet(Frozen):
    name: str
    chips: tuple[Chip, ...]


@cache
def layouts() -> dict[str, LayoutFile]:
    """By id, with the default first."""
    return {id_: layout(id_) for id_ in layout_ids()}


@cache
def layout_ids() -> list[str]:
    ids = (path.name.partition(".")[0] for path in (FOLDER / "layouts").glob("*.gntimer.json"))
    return sorted(ids, key=lambda id_: (id_ != DEFAULT_LAYOUT, id_))


@cache
def layout(layout_id: str) -> LayoutFile:
    file = read_file((FOLDER / "layouts" / f"{layout_id}.gntimer.json").read_bytes())[0]
    with_stock_marked(file.layout)
    return file


@cache
def artwork_titles() -> dict[str, str]:
    """The title of each built-in picture, by its reference."""
    titles = _read("artwork/index.json")
    return {ARTWORK + name: title for name, title in titles.items()}


def artwork_in_words() -> dict[str, str]:
    """The same, in the language that is being spoken."""
    return {ref: pgettext(PICTURE_TITLE, title) for ref, title in artwork_titles().items()}


def is_artwork(ref: str) -> bool:
    return ref in artwork_titles()


@cache
def artwork(ref: str) -> Media:
    """A built-in picture. It is already in the form of an upload, so it is not decoded."""
    name = ref.removeprefix(ARTWORK)
    type_, extension = ("image/png", "png") if name.endswith(".png") else ("image/jpeg", "jpg")
    return Media("image", type_, extension, (FOLDER / "artwork" / name).read_bytes())


@cache
def artwork_by_name() -> dict[str, str]:
    """References by content hash, so that an import recognises built-in pictures."""
    return {artwork(ref).name: ref for ref in artwork_titles()}


@cache
def blocks() -> list[Json]:
    """Ready-made boxes for the editor's palette, each `{name, group, words, box}`."""
    ready_made: list[Json] = _read("blocks.json")
    with_stock_marked({"screens": [{"root": block["box"]} for block in ready_made]})
    return ready_made


@cache
def screens() -> list[Json]:
    """Ready-made screens. Each but the blank one and the cards gets the header and the footer."""
    header, footer = (one["box"] for one in blocks() if "part" in one["box"])
    ready_made: list[Json] = _read("screens.json")["screens"]
    for screen in ready_made:
        if (body := screen["root"]["col"]) and not screen.get("overlay"):
            screen["root"]["col"] = [header, *body, footer]
    with_stock_marked({"screens": ready_made})
    return ready_made


def standings() -> Json:
    return next(screen for screen in screens() if screen["name"] == "Standings")


@cache
def card_triggers() -> list[Json]:
    """The triggers that arrive with the ready-made cards."""
    ready_made: list[Json] = _read("screens.json")["triggers"]
    with_stock_marked({"triggers": ready_made})
    return ready_made


@cache
def triggers() -> list[Json]:
    """Ready-made triggers for the editor, each `{name, trigger}`."""
    ready_made: list[Json] = _read("triggers.json")
    with_stock_marked({"triggers": [one["trigger"] for one in ready_made]})
    return ready_made


@cache
def structures() -> dict[str, ReadyMade]:
    """The ready-made blind structures, quickest first."""
    paths = (FOLDER / "structures").glob("*.json")
    found = {path.stem: ReadyMade.model_validate_json(path.read_bytes()) for path in paths}
    return dict(sorted(found.items(), key=lambda item: item[1].rows[0].minutes))


@cache
def chip_sets() -> list[ChipSet]:
    """The ready-made chip sets. The first suits the built-in structures."""
    return [ChipSet.model_validate(one) for one in _read("chips.json")]


@cache
def palettes() -> list[Json]:
    """Ready-made colours for a theme, each `{name, colours}`. A new layout has the first."""
    ready_made: list[Json] = _read("palettes.json")
    return ready_made


def _read(name: str) -> Any:
    return json.loads((FOLDER / name).read_bytes())
