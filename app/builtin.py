"""The layouts, screens and structures that come with Feltcast."""

from functools import cache
from pathlib import Path

from layouts import Json, LayoutFile, read_file
from tournament import Frozen, Rows

DEFAULT_LAYOUT = "default"
DEFAULT_STRUCTURE = "standard"

# A wheel carries a copy inside the package; a checkout has the folder beside it.
_PACKAGED = Path(__file__).with_name("builtins")
FOLDER = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parent.with_name("builtins")


class Structure(Frozen):
    name: str
    summary: str
    chips: int
    rows: Rows


@cache
def layouts() -> dict[str, LayoutFile]:
    paths = sorted((FOLDER / "layouts").glob("*.gntimer.json"))
    return {path.name.partition(".")[0]: read_file(path.read_bytes())[0] for path in paths}


@cache
def screens() -> list[Json]:
    """Ready-made screens for the editor. They are kept as a layout, so they are checked as one."""
    ready_made: list[Json] = read_file((FOLDER / "screens.json").read_bytes())[0].layout["screens"]
    return ready_made


@cache
def structures() -> dict[str, Structure]:
    """Quickest first."""
    paths = (FOLDER / "structures").glob("*.json")
    found = {path.stem: Structure.model_validate_json(path.read_bytes()) for path in paths}
    return dict(sorted(found.items(), key=lambda item: item[1].rows[0].minutes))
