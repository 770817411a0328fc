"""Every firing of a game that has been played out beforehand."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tournament import Club, Game
from triggers.cues import Cue, cue_of
from triggers.firing import firings
from triggers.rules import Script
from triggers.steps import Timeline


def replay(
    script: Script, changes: Sequence[tuple[int, Game]], club: Club
) -> Iterator[tuple[int, Cue]]:
    """Each cue with its trigger's index. `changes` holds each instant and the game after it."""
    timeline, last = Timeline(script, club), dict[str, int]()
    for (since, before), (at, after) in pairwise(changes):
        waiting = timeline.without_commands(before, since, at)
        for steps in (waiting, timeline.of_command(before.at(at), after, at)):
            for firing in firings(script.rules, steps, last):
                yield firing.rule.index, cue_of(script, firing)
