"""Triggers for the moments of a night. A layout chooses the tones, and how much is said."""

from layouts.boxes import Json

_FLASH = {"flash": "screen"}


def trigger(when: str, tone: str, line: str | None = None, *more: Json, **keys: bool) -> Json:
    said = [{"announce": line}] if line else []
    return {"when": when, "do": [{"sound": f"preset:{tone}"}, *more, *said], **keys}


def level(tone: str, words: str | None = None) -> list[Json]:
    """`words` come before the blinds. Without them nothing is said."""
    if not words:
        return [trigger("levelChange", tone, None, _FLASH)]
    line = f"{words} <blinds.now>"
    return [
        trigger("levelChange and not onBreak and not hasAnte", tone, line, _FLASH),
        trigger(
            "levelChange and not onBreak and hasAnte", tone, f"{line}, ante <blinds.ante>", _FLASH
        ),
    ]


def last_minute(tone: str) -> Json:
    """By the one second, so that resuming in the last minute does not sound it again."""
    return trigger("clock.seconds = 60 and not onBreak", tone)


def rest(tone: str, line: str | None = None) -> Json:
    return trigger("onBreak", tone, line)


def back_soon(tone: str, line: str) -> Json:
    return trigger("clock.seconds = 60 and onBreak", tone, line)


def final_table(tone: str, line: str | None = None) -> Json:
    return trigger("finalTable", tone, line, _FLASH, once=True)


def game_over(tone: str, line: str | None = None) -> Json:
    return trigger("gameOver", tone, line)


def whole_night(level_tone: str, rest_tone: str) -> list[Json]:
    return [
        *level(level_tone, "Blinds are now"),
        last_minute("tick"),
        rest(rest_tone, "Time for a break"),
        back_soon("double", "One minute. Please take your seats"),
        final_table("casino", "We are down to the final table"),
        game_over("casino", "That is the game. Well played <players.winner>"),
    ]
