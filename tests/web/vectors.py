"""Writes what Python makes of the cases that the browser's twins must agree on."""

import json
from datetime import datetime

from app.screens import scene
from app.screens.roster import EVERYTHING, roster
from conditions.forms import parse
from elements import formats, split
from scripts.steps import ROOT
from tests.support.games import CLOCK_CASES, Night
from tests.support.truths import COUNTDOWNS, FACTS_NOW, TRUTHS
from tournament import Club

TEXTS = ["", "plain", "<clock>", "a <b.c1> < d> <1> </e><f>", "<<x>>\n<é> <y_z>", "<a><b>"]
SECONDS = [-5, 0, 1, 59, 60, 247, 3599, 3600, 4710, 36_000, 86_400, 400_000]
LATER = [0, 0.001, 0.999, 1, 59.5, 599.6, 600, 1250, 2099.999, 2100, 50_000]


def scene_of(game):
    return {
        "design": scene.design("", 0, {"screens": []}),
        "structure": scene.structure(game),
        "prizes": scene.prizes(game),
        "snapshot": scene.snapshot(game, 1, Club()),
        "roster": roster(game, EVERYTHING),
    }


def scenes():
    """After each command of each case: the messages, and what Python reads at later instants."""
    for case in CLOCK_CASES["cases"]:
        night = Night(players=7, names=["Dana"], timeZone="Asia/Kolkata")
        night.do("rebuy").bust("Dana")
        for step in [*case["steps"], {"at": 9500, "do": {"type": "finish"}}]:
            night.at(step["at"]).do(**step.get("do", {"type": "register"}))
            yield {
                "name": f"{case['name']}, at {step['at']}",
                "scene": scene_of(night.game),
                "readings": [
                    {
                        "now": night.at(step["at"] + s).now,
                        "values": night.values,
                        "facts": night.facts,
                    }
                    for s in LATER
                ],
            }


if __name__ == "__main__":
    vectors = {
        "scenes": list(scenes()),
        "facts": FACTS_NOW,
        "trees": [[parse(condition), truth] for condition, truth in TRUTHS],
        "durations": [[seconds, formats.duration(seconds)] for seconds in SECONDS],
        "countdowns": [
            [scene_of(Night(**settings).game), datetime.fromisoformat(now).timestamp() * 1000, text]
            for settings, now, text in COUNTDOWNS
        ],
        "splits": [[text, split(text)] for text in TEXTS],
    }
    (ROOT / "web/api/generated").mkdir(exist_ok=True)
    (ROOT / "web/api/generated/vectors.json").write_text(json.dumps(vectors))
