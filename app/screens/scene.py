"""A game as messages. A screen gets every row's values at once, so it can carry on alone."""

import zlib
from collections.abc import Iterable
from typing import get_args

from app.screens import messages
from conditions.facts import FACTS
from elements import ELEMENTS, SPELLINGS, formats, reading, shown_prizes
from elements.wording import wording_of
from languages import ENGLISH, _, language
from languages.labels import Labels
from layouts import PALETTES, Json, condition_trees, narrow_height
from layouts.labels import relabelled
from tournament import NO_CLUB, Classic, Club, Game, Level, Moment, Scope, shown_moves
from tournament.moment import Status


def snapshot(
    game: Game, version: int, club: Club, pressed: Iterable[int] = ()
) -> messages.Snapshot:
    once = _named_values(Moment.of(game, club), Scope.GAME)
    by_row = _named_values_by_row(game, club, Scope.ROW_AND_PLAYERS)
    clock, message = game.clock, game.message
    state: messages.ClockState = {
        "row": clock.row,
        "leftMs": clock.left_ms,
        "sinceMs": clock.since_ms,
        "started": clock.started,
    }
    if game.hand_for_hand:
        state["breaksOnly"] = True
    whole: messages.Snapshot = {
        "type": "snapshot",
        "version": version,
        "pressed": list(pressed),
        "clock": state,
        "over": game.over,
        "warningSeconds": game.settings.warning_seconds,
        "locale": game.settings.locale.replace("_", "-"),
        "timeZone": game.settings.time_zone,
        "logo": club.logo,
        "sponsors": list(club.sponsors),
        "message": {"text": message.text, "untilMs": message.until_ms} if message else None,
        "seating": _seating(game, club),
        "values": once["values"] | by_row["values"],
        "facts": once["facts"] | by_row["facts"],
    }
    with reading(game, club):
        moves = shown_moves(game)
    if moves:
        whole["moves"] = {"text": moves.text, "untilMs": moves.until_ms}
    return whole


def structure(game: Game, club: Club = NO_CLUB) -> messages.Structure:
    with reading(game, club):
        rows = [_row_line(moment) for moment in Moment.for_each_row(game, club)]
    locale = game.settings.locale
    chips: list[messages.ChipLine] = [
        {"label": formats.amount(chip.value, locale), "colour": chip.colour, "photo": chip.photo}
        for chip in game.settings.chips
    ]
    return {
        "type": "structure",
        "rows": rows,
        "chips": chips,
        **_named_values_by_row(game, club, Scope.ROW),
    }


def prizes(game: Game, club: Club = NO_CLUB) -> messages.Prizes:
    moment = Moment.of(game, club)
    named = _named_values(moment, Scope.PRIZES)
    message: messages.Prizes = {
        "type": "prizes",
        "lines": _prize_lines(moment),
        "values": named["values"],
        "facts": named["facts"],
    }
    if any(reward.points or reward.ticket for reward in game.settings.rewards):
        message["withPoints"] = _prize_lines(moment, with_points=True)
    return message


def design(
    layout_id: str, revision: int, layout: Json, labels: Labels | None = None
) -> messages.Design:
    """Without `labels` the layout is as it is stored, for the editor."""
    return {
        "type": "design",
        "id": layout_id,
        "revision": revision,
        "layout": relabelled(layout, labels.label) if labels else layout,
        # A screen fetches its page until the two agree, which a lost catalogue would prevent.
        "language": language(labels.language).code if labels else ENGLISH,
        "statuses": {one: labels.label(one) if labels else one for one in get_args(Status)},
        "conditions": condition_trees(layout),
        "spellings": {spelling: element.name for spelling, element in SPELLINGS.items()},
    }


def classic_frame(look: Classic, has_codes: bool) -> messages.ClassicFrame:
    palette = PALETTES[look.scheme]
    colours = {
        "--background": palette.page,
        "--panel": palette.panel,
        "--hover": palette.line,
        "--line": palette.line if look.borders else "transparent",
        "--raised": "rgba(255, 255, 255, 0.08)",
        "--brass": palette.accent,
        "--brass-light": palette.ink,
        "--on-brass": palette.on_accent,
        "--muted": palette.quiet,
    }
    return {"colours": colours, "narrowHeight": narrow_height(look, has_codes)}


def _prize_lines(moment: Moment, with_points: bool = False) -> list[messages.PrizeLine]:
    with reading(moment.game, moment.club):
        shown = shown_prizes(moment, with_points)
    lines = []
    for one in shown:
        line: messages.PrizeLine = {"place": one.place, "label": one.label, "reward": one.reward}
        lines.append(line | {"names": one.names} if one.names else line)
    return lines


def _seating(game: Game, club: Club) -> int | None:
    seats = [(entry.table, entry.seat) for entry in game.entries]
    if not (any(seat for _table, seat in seats) or club.has_standings):
        return None
    people = [(entry.person, entry.name) for entry in game.entries]
    shown = game.settings.show_payouts, game.settings.show_names, people, club.stamp
    scoring = club.has_standings and (
        [e.out_by for e in game.entries],
        game.sold,
        game.clock.started,
    )
    return zlib.crc32(
        repr((seats, game.knockouts, game.prizes, game.over, shown, scoring)).encode()
    )


def _named_values(moment: Moment, scope: Scope) -> messages.NamedValues:
    with reading(moment.game, moment.club):
        values = {e.name: e.read(moment) for e in ELEMENTS if e.scope is scope}
    return {
        "values": {**values},
        "facts": {f.name: f.read(moment) for f in FACTS if f.read and f.scope is scope},
    }


def _named_values_by_row(game: Game, club: Club, scope: Scope) -> messages.NamedValues:
    moments = Moment.for_each_row(game, club)
    with reading(game, club):
        values = {e.name: [*map(e.read, moments)] for e in ELEMENTS if e.scope is scope}
    return {
        "values": {**values},
        "facts": {f.name: [*map(f.read, moments)] for f in FACTS if f.read and f.scope is scope},
    }


def _row_line(moment: Moment) -> messages.RowLine:
    row, locale = moment.row, moment.game.settings.locale
    line: messages.RowLine = {
        "ms": row.ms,
        "isBreak": True,
        "number": "",
        "blinds": wording_of(moment).label("Break"),
        "ante": "",
        "length": _("{minutes} min", minutes=formats.amount(row.minutes, locale)),
    }
    if isinstance(row, Level):
        line["isBreak"] = False
        line["number"] = str(moment.round)
        line["blinds"] = " / ".join(formats.amount(n, locale) for n in (row.small, row.big))
        if row.ante:
            line["ante"] = _("ante {amount}", amount=formats.amount(row.ante, locale))
        if row.game:
            line["game"] = row.game
    elif row.note:
        line["note"] = row.note
    return line
