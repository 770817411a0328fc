"""The players whose photo or initials a `face` cell can show."""

from collections.abc import Collection
from typing import NotRequired

from typing_extensions import TypedDict

from tournament import Moment


class Face(TypedDict):
    name: str
    photo: NotRequired[str]


def read_faces(moment: Moment, wanted: Collection[str]) -> dict[str, Face]:
    """By the value of a cell's `face`. One that there is no player for is absent."""
    players = {
        "lastOut": moment.last_out,
        "lastOutBy": moment.last_out_by,
        "winner": moment.game.winner,
    }
    faces: dict[str, Face] = {}
    for who, entry in players.items():
        if entry and who in wanted:
            faces[who] = {"name": entry.label}
            if entry.photo:
                faces[who]["photo"] = entry.photo
    return faces
