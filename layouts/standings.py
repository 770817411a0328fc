"""Giving a built-in layout a screen of standings, for a league's game.

It is not in the layouts' files, most of which must stay within GameNight's six screens.
"""

from layouts.problems import Json
from layouts.walk import of_kind

_SECONDS = 20
_TAKING_TURNS = ("preGame", "onBreak")
_THEIR_SECONDS = 15


def with_standings(layout: Json, ready_made: Json) -> Json:
    """It takes turns with the layout's own screens, and has their header and backdrop."""
    screens = layout["screens"]
    theirs = [one for one in screens if one.get("when") in _TAKING_TURNS]
    if not theirs or layout.get("transparent"):  # a stream's overlay must not hide the picture
        return layout
    boxes = (box for _, box in of_kind({"screens": theirs}, "Node"))
    header = next(box for box in boxes if box.get("part") == "Header")
    _, *bodies, _ = ready_made["root"]["col"]
    if layout.get("aspect", 1) < 1:
        bodies = [box | {"when": "hasStandings"} for box in bodies if box["when"] == "upright"]
    if "weight" in header:
        header = header | {"weight": 1}  # its own was a share of other boxes
    root = ready_made["root"] | {"col": [header, *bodies]}
    ours = ready_made | {"root": root, "bg": theirs[0].get("bg", {}), "cycle": _SECONDS}
    turning = [one | {"cycle": _THEIR_SECONDS} if one in theirs else one for one in screens]
    turning.insert(screens.index(theirs[0]), ours)
    return layout | {"screens": turning}
