"""Many triggers cost what each would alone, and fire as each would alone."""

from itertools import chain
from operator import itemgetter

import triggers
from bench.triggers import clock_tests
from tests.support.calls import calls_in
from tests.support.games import Night, level, rest
from tournament import Club


def cues_of(given, game):
    script = triggers.script_of("id", {"triggers": given})
    return triggers.cues_at(triggers.History(settled_ms=0), script, game, 0, Club())


def test_ten_times_the_clock_tests_are_ten_times_the_work():
    game = Night([level(20)]).do("start").game
    assert len(cues_of(clock_tests(50), game)) == 1000
    few, many = (calls_in(lambda n=n: cues_of(clock_tests(n), game)) for n in (5, 50))
    assert many < 11 * few


def test_triggers_that_share_seconds_fire_as_each_does_alone():
    night = Night([level(2), rest(1), level(3)], players=30).do("start")
    game = night.do("send_message", text="Hi", seconds=60).game
    conditions = [
        *("clock.seconds <= 60", "clock.minutes < 1", "clock.seconds = players.left"),
        *("clock.seconds = 60 and not hasMessage", "clock.seconds != 30", "timeUp", "levelChange"),
    ]
    given = [{"when": when, "do": [{"announce": "<clock>"}]} for when in conditions]
    alone = [cues_of([trigger], game) for trigger in given]
    assert all(alone)
    together = cues_of(given, game)
    assert together == sorted(together, key=itemgetter("at"))
    assert sorted(together, key=itemgetter("id")) == sorted(chain(*alone), key=itemgetter("id"))
