"""Turns a game and a layout's triggers into timed cues. Firings are computed, not polled."""

from triggers.cues import MAX_LINE_LENGTH, Cue, cue_for
from triggers.history import History, after_command, caught_up, cues_at, cues_once_resumed, stale_at
from triggers.replay import replay
from triggers.rules import Script, script_of

__all__ = [
    "MAX_LINE_LENGTH",
    "Cue",
    "History",
    "Script",
    "after_command",
    "caught_up",
    "cue_for",
    "cues_at",
    "cues_once_resumed",
    "replay",
    "script_of",
    "stale_at",
]
