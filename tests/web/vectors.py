"""Writes what Python makes of the cases that the browser's twins must agree on."""

import json
from contextlib import suppress
from datetime import datetime
from random import Random

from app.screens import scene
from app.screens.roster import EVERYTHING, roster
from common.values import RuleError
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


PRESSES = [
    *({"type": type} for type in ("start", "start", "pause", "next", "previous")),
    *({"type": "nudge", "seconds": seconds} for seconds in (60, -60)),
]


def presses(seed):
    """A snapshot, what is pressed after it, and what Python reads after each press."""
    random, night = Random(seed), Night(players=3)
    if seed % 4:
        night.do("start").at(random.choice([10, 590, 1190, 1300, 2090]))
    if seed % 4 == 3:
        night.do("hand_for_hand").do("hand_played")
    first, steps = scene_of(night.game), []
    for _ in range(12):
        press = random.choice(PRESSES)
        night.at(night.now / 1000 + random.choice([0.001, 0.4, 7, 45, 290, 610]))
        at = night.now
        with suppress(RuleError):  # as at the end of the structure
            night.do(**press)
        night.at(at / 1000 + random.choice([0, 30, 400]))
        seen = {"clock": night.values["clock"], "status": night.moment.status}
        seen["handForHand"] = night.facts["handForHand"]
        steps.append(
            {"command": press | {"at": at}, "now": night.now, "row": night.moment.clock.row} | seen
        )
    return {"seed": seed, "scene": first, "steps": steps}


if __name__ == "__main__":
    vectors = {
        "scenes": list(scenes()),
        "presses": [presses(seed) for seed in range(120)],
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
