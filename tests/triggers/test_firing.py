"""The engine against the written cases, and against looking at the game every second."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import triggers
from common.values import RuleError
from conditions.facts import read_facts
from conditions.forms import parse
from conditions.tree import holds
from tests.support.games import Night, level, parse_command, rest
from tournament import Club, Moment

CASES = json.loads((Path(__file__).parents[1] / "cases/triggers.json").read_text())
FLASH = [{"flash": "screen"}]


class Room(Night):
    """A night with triggers, and a screen that plays whatever it is told is due."""

    def __init__(self, *given, **night):
        self.script = None
        super().__init__(**night)
        self.script = triggers.script_of("id", {"triggers": [{"do": FLASH} | t for t in given]})
        self.history = triggers.History(settled_ms=0)
        self.heard = {}
        self._ask()

    def at(self, seconds):
        while self.stale is not None and self.stale <= seconds * 1000:
            self.now = self.stale
            self._ask()
        super().at(seconds)
        self._listen()
        return self

    def do(self, type, **fields):
        game = self.game
        super().do(type, **fields)
        if self.script:
            command = None if type == "undo" else parse_command({"type": type, **fields})
            history = triggers.caught_up(self.history, self.script, game, self.now, Club())
            self.history = triggers.after_command(
                history, self.script, command, game.at(self.now), self.game, Club()
            )
            self._ask()
        return self

    @property
    def fired(self):
        return [cue["at"] / 1000 for cue in self.heard.values()]

    def lines(self, key):
        return [one[key] for cue in self.heard.values() for one in cue["do"] if key in one]

    def _ask(self):
        self._listen()
        self.cues = triggers.cues_at(self.history, self.script, self.game, self.now, Club())
        self.stale = triggers.stale_at(self.game, self.now)
        self._listen()

    def _listen(self):
        self.heard |= {c["id"]: c for c in getattr(self, "cues", ()) if c["at"] <= self.now}


@pytest.mark.parametrize("case", CASES["cases"], ids=lambda case: case["name"])
def test_case(case):
    room = Room(case["trigger"], rows=CASES["rows"], players=12)
    for step in case["steps"]:
        room.at(step["at"]).do(**step["do"])
    assert room.at(3000).fired == case["fires"]


class Watcher(Night):
    """Looks at one trigger every second, and at every command."""

    def __init__(self, trigger, **night):
        self.trigger = None
        super().__init__(**night)
        self.trigger, self.tree = trigger, parse(trigger["when"])
        self.fired, self.last = [], None
        self.was = holds(self.tree, self.facts)

    def at(self, seconds):
        while self.now < seconds * 1000:
            before = self.moment
            self.now += 1000
            if before.clock.going and before.clock.left_ms == 1000:
                zero = {"clock.seconds": 0, "clock.minutes": 0, "timeUp": True}
                message = {"hasMessage": self.facts["hasMessage"]}
                self.see(read_facts(before) | zero | message)
            self.see_change(before)
        return self

    def do(self, type, **fields):
        before = Moment.at(self.game, self.now)
        super().do(type, **fields)
        if self.trigger and type in ("undo", "restart"):
            self.was = holds(self.tree, self.facts)
            self.last = None if type == "restart" else self.last
            self.warned = self.warned and type == "undo"
        elif self.trigger:
            self.rung = self.warned_already(before)
            self.see_change(before)
        return self

    warned = False

    def warned_already(self, before):
        """A countdown that was true at a pause is silent when that row resumes."""
        clock = self.moment.clock
        if before.clock.row != clock.row:
            self.warned = False
        elif before.clock.going and not clock.going:
            self.warned = self.was and "clock." in self.trigger["when"]
        return self.warned and clock.going and not before.clock.going

    def see_change(self, before):
        facts = self.facts
        out = len(self.game.knockouts) > len(before.game.knockouts)
        self.see(facts | {"levelChange": facts["round"] != before.round, "playerEliminated": out})
        self.see(facts)
        self.rung = False

    rung = False

    def see(self, facts):
        rises, self.was = not self.was, holds(self.tree, facts)
        rested = self.last is None or (
            not self.trigger["once"] and self.now - self.last >= self.trigger["cooldown"] * 1000
        )
        if rises and self.was and rested and self.game.clock.started and not self.rung:
            self.fired.append(self.now / 1000)
            self.last, self.rung = self.now, True


CLOCK = st.sampled_from(["clock.seconds", "clock.minutes"])
NUMBERS = st.sampled_from(["round", "players.left", "blinds.small", "chips.avgBB"])
LIMITS = st.sampled_from(["0", "1", "2", "3", "30", "30.5", "59", "60", "61"])
FLAGS = st.sampled_from(
    ["running", "paused", "onBreak", "gameOver", "clockFinished", "hasMessage", "lastLevel"]
    + ["levelChange", "playerEliminated", "timeUp"] * 2
)
SIGNS = st.sampled_from(["<", "<=", ">", ">=", "=", "!="])
TERMS = CLOCK | CLOCK | NUMBERS | LIMITS | FLAGS
CONDITIONS = st.recursive(
    FLAGS
    | CLOCK
    | st.tuples(CLOCK, SIGNS, LIMITS).map(" ".join)
    | st.tuples(TERMS, SIGNS, TERMS).map(" ".join),
    lambda inner: (
        inner.map("not ({})".format)
        | st.tuples(inner, st.sampled_from(["and", "or"]), inner).map(
            lambda t: "({}) {} ({})".format(*t)
        )
    ),
    max_leaves=4,
)
PLAIN = [
    "start",
    "start",
    "pause",
    "next",
    "previous",
    "bust",
    "bust",
    "register",
    "undo",
    "restart",
    "finish",
]
COMMANDS = st.one_of(
    st.sampled_from(PLAIN).map(lambda type: {"type": type}),
    st.integers(-90, 90).map(lambda seconds: {"type": "nudge", "seconds": seconds}),
    st.integers(1, 70).map(lambda n: {"type": "send_message", "text": "Hi", "seconds": n}),
)


@pytest.mark.slow
@settings(max_examples=150)
@given(
    trigger=st.fixed_dictionaries(
        {
            "when": CONDITIONS,
            "once": st.sampled_from([False, False, False, True]),
            "cooldown": st.sampled_from([0, 0, 45, 60]),
        }
    ),
    rows=st.lists(st.sampled_from([level(1), level(2, 1, 2), rest(1)]), max_size=6),
    steps=st.lists(st.tuples(st.integers(1, 70), COMMANDS), max_size=6),
)
def test_the_cues_are_what_looking_every_second_would_find(trigger, rows, steps):
    nights = [kind(trigger, rows=[*rows, level(1)], players=4) for kind in (Room, Watcher)]
    for night in nights:
        second = 0
        for wait, command in [(1, {"type": "start"}), *steps]:
            second += wait
            night.at(second)
            if command["type"] != "undo" or night.points:
                with suppress(RuleError):
                    night.do(**command)
        night.at(second + 330)
    assert nights[0].fired == nights[1].fired


WARNING = {"when": "clock.seconds <= 60 and running"}


def test_a_pause_in_the_last_minute_does_not_sound_the_warning_again():
    room = Room(WARNING, rows=[level(10), level(10)]).do("start")
    room.at(550).do("pause").at(560).do("nudge", seconds=-10).at(600).do("start")
    assert room.at(1300).fired == [540, 1180]


def test_a_last_minute_that_began_during_a_pause_is_warned_of():
    room = Room(WARNING, rows=[level(10), level(1)]).do("start")
    room.at(550).do("pause").do("next").at(600).do("start")
    assert room.at(610).fired == [540, 600]


def test_a_trigger_for_resuming_fires_each_time():
    room = Room({"when": "running"}).do("start").at(10).do("pause").at(20).do("start")
    assert room.at(30).fired == [0, 20]


def test_a_double_knockout_announces_each_player_and_other_lines_once():
    lines = ["<lastEliminated> is out in <players.lastOutPlace>", "<players.left> left"]
    room = Room({"when": "playerEliminated", "do": [{"announce": line} for line in lines]})
    for name in ("Ann", "Bob", "Cy", "Di"):
        room.do("register", name=name)
    ann, bob = (entry.id for entry in room.game.entries[-4:-2])
    room.do("start").do("bust_together", players=[ann, bob], stacks={ann: 900, bob: 100})
    assert room.at(1).lines("caption") == ["Bob is out in 4th. Ann is out in 3rd", "2 left"]


def test_a_trigger_about_a_device_is_for_those_screens():
    room = Room({"when": "levelChange and not mobile"}, {"when": "levelChange"}).do("start")
    devices = [cue.get("device") for cue in room.at(600).heard.values()]
    assert devices == ["tablet", "desktop", None]


def test_equal_conditions_have_a_once_each():
    room = Room(*[{"when": "levelChange", "once": True}] * 2).do("start")
    assert room.at(3000).fired == [600, 600]


def test_an_announcement_holds_the_values_of_its_instant():
    line = "<blinds.now>, <players.left> left, <clock><nothing>"
    room = Room({"when": "levelChange", "do": [{"announce": line}]}, players=9).do("start")
    room.at(700).do("bust").at(1500)
    assert room.lines("caption") == ["50 / 100, 9 left, 10:00", "100 / 200, 8 left, 10:00"]
    assert room.lines("speech")[1] == "one hundred, two hundred, eight left, ten minutes"


def test_two_knockouts_in_one_millisecond_are_two_cues():
    room = Room({"when": "playerEliminated"}, players=9).do("start").do("bust").do("bust")
    assert room.fired == [0, 0]


def test_renumbering_the_levels_is_no_level_change():
    room = Room({"when": "levelChange"}).do("start").at(10)
    room.do("set_structure", rows=[level(), *(row.model_dump() for row in room.game.rows)])
    assert (room.facts["round"], room.fired) == (2, [])


def test_a_takeover_is_sent_while_it_lasts_and_an_undo_ends_it():
    splash = {"when": "playerEliminated", "do": [{"takeover": "Out", "seconds": 30}]}
    room = Room(splash, players=9).do("start").do("bust")
    assert room.at(29).do("rebuy").cues[0]["do"] == [
        {"takeover": {"screen": "Out", "untilMs": 30_000}}
    ]
    assert room.at(30).do("rebuy").cues == []
    assert room.do("bust").do("undo").cues == []
