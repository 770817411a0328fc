import json
from typing import Literal

import pytest
from pydantic import ValidationError

from common.values import RuleError
from tests.support.games import Night
from tournament import GAME_FORMAT, Command, Game, apply

SEATED = {"table": 1, "seat": 1}


def entries(*changes):
    usual = Night(players=3).game.model_dump(mode="json")["entries"]
    return {"entries": [entry | change for entry, change in zip(usual, changes, strict=False)]}


FAULTS = [
    ({"clock": {"row": 4, "leftMs": 1}}, "clock"),
    ({"clock": {"row": 0, "leftMs": 0}}, "clock"),
    ({"clock": {"row": 0, "leftMs": 1, "sinceMs": 5}}, "clock"),
    ({"entriesIssued": 1}, "entries"),
    (entries({}, {"id": "p1"}), "entries"),
    ({"knockouts": ["p9"]}, "knockouts"),
    ({"knockouts": ["p1", "p2", "p3"]}, "knockouts"),
    (entries({"outBy": "p2"}), "bounties"),
    (entries({"sales": []}), "purchases"),
    (entries({}, {"sales": [{"id": "s1"}]}), "purchases"),
    (entries({}, {"person": "p1"}), "people"),
    (entries(SEATED, SEATED), "seats"),
    (entries({"table": 1, "seat": 10}), "seats"),
    (entries({"table": 1}), "seats"),
    ({"prizes": [2**53]}, "limits"),
]


def faulty(change):
    return Night(players=3).game.model_dump(mode="json") | change


@pytest.mark.parametrize(("change", "part"), FAULTS)
def test_the_model_refuses_a_game_that_cannot_be_right(change, part):
    with pytest.raises(ValidationError, match=f"Value error, must .*{part}"):
        Game.model_validate(faulty(change))


@pytest.mark.parametrize("change", [change for change, part in FAULTS if part != "clock"])
def test_a_game_that_was_stored_with_a_fault_opens_and_can_be_played(change):
    night = Night()
    night.game = GAME_FORMAT.read(
        json.dumps(faulty(change) | {"formatVersion": GAME_FORMAT.version})
    )
    assert night.do("rename", name="Late").do("undo").game.name == "Friday"


def test_a_command_that_would_spoil_the_game_is_refused():
    class BustTwice(Command):
        type: Literal["bust_twice"] = "bust_twice"

        def run(self, game, now):
            return game.but(knockouts=("p1", "p1"))

        def describe(self, before, after):
            return ""

    with pytest.raises(RuleError, match="knockouts inconsistent"):
        apply(Night(players=3).game, BustTwice(), 0)
