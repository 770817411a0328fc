"""Every version of a stored game, an undo point and a preset."""

import json
from copy import deepcopy
from functools import partial
from pathlib import Path

from common.documents import Format, Json, Version
from tournament.game import Game
from tournament.preset import Preset
from tournament.undo import UndoPoint
from tournament.upgrade_v2 import record_sales


def _defaults(version: int) -> dict[str, Json]:
    file = Path(__file__).with_name(f"defaults_v{version}.json")
    return dict(json.loads(file.read_bytes()))


def _preset_defaults(version: int) -> dict[str, Json]:
    """Those of the rows and the settings, in that version of a game."""
    shared = {k: v for k, v in _defaults(version).items() if k.startswith((".rows", ".settings"))}
    return {"": {"layout": None}, **shared}


def undo_point_format(games: Format[Game]) -> Format[UndoPoint]:
    """An undo point holds a game and a clock, so its versions follow from the game's."""

    def upgrade(version: Version, point: Json) -> Json:
        after = version.upgrade(deepcopy(point["before"]) | {"clock": point["clockAfter"]})
        return {"before": version.upgrade(point["before"]), "clockAfter": after["clock"]}

    def derived(version: Version) -> Version:
        defaults = {f".before{path}": own for path, own in version.defaults.items()}
        clock = version.defaults[".clock"]
        return Version({"": {}, ".clockAfter": clock, **defaults}, partial(upgrade, version))

    return Format("undo step", UndoPoint, tuple(map(derived, games.versions)))


GAME_FORMAT = Format("game", Game, (Version(_defaults(1)), Version(_defaults(2), record_sales)))
UNDO_POINT_FORMAT = undo_point_format(GAME_FORMAT)
PRESET_FORMAT = Format(
    "preset", Preset, (Version(_preset_defaults(1)), Version(_preset_defaults(2)))
)
