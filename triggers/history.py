"""Which triggers have fired. Stored outside the game, so that undo cannot re-arm a `once`."""

from common.values import Frozen
from conditions.facts import read_facts
from conditions.tree import holds
from tournament import Club, Command, Game, Moment, Restart, Start, UseLayout
from triggers.cards import (
    Queues,
    card_cues,
    still_true,
    taken_back,
    unfinished,
    with_cards,
    with_knockers,
)
from triggers.cues import Cue, cue_of, is_current, message_cue, recaptioned
from triggers.firing import firings
from triggers.rules import Script
from triggers.steps import Timeline
from triggers.thresholds import CLOCK_UNITS

ROWS_AHEAD = 4  # how many rows of cues a disconnected screen can still play
_MAX_CUE_MS = 120_000


class History(Frozen):
    settled_ms: int  # everything up to this instant has been recorded
    last: dict[str, int] = {}  # noqa: RUF012
    recent: tuple[Cue, ...] = ()  # for a screen a little behind, and takeovers under way
    warned: tuple[str, ...] = ()  # countdown rules that were true when the clock was paused
    cards: Queues = {}  # noqa: RUF012


def caught_up(history: History, script: Script, game: Game, now: int, club: Club) -> History:
    """Records the firings that time alone caused. Call before changing the game or its triggers."""
    last = dict(history.last)
    steps = Timeline(script, club).without_commands(game, history.settled_ms, now)
    due = [one for one in firings(script.rules, steps, last) if now - one.at < _MAX_CUE_MS]
    cues = [cue_of(script, firing) for firing in due]
    recent = tuple(cue for cue in (*history.recent, *cues) if is_current(cue, now))
    cards = unfinished(with_cards(history.cards, script, due), now)
    return history.but(settled_ms=now, last=last, recent=recent, cards=cards)


def after_command(
    history: History, script: Script, command: Command | None, before: Game, after: Game, club: Club
) -> History:
    """`history` must be caught up to the instant of the command. `command` is None for an undo."""
    now = history.settled_ms
    if isinstance(command, Restart):
        return History(settled_ms=now)
    if isinstance(command, UseLayout):
        return history.but(recent=(), cards={})
    if command is None or not set(before.knockouts).issubset(after.knockouts):
        history = history.but(cards=taken_back(history.cards, after, now))
    if command is None:
        spoken = _spoken(before, after, now)
        return history.but(recent=tuple(cue | {"id": f"{cue['id']}+undo"} for cue in spoken))

    if before.settings.show_names and not after.settings.show_names:
        history = history.but(recent=())  # recent announcements may hold names
    if new := set(after.knockouts).difference(before.knockouts):
        # Word of a knockout can arrive after that of a later one, and is still the news.
        after = after.but(knockouts=tuple(sorted(after.knockouts, key=new.__contains__)))
    last = dict(history.last)
    steps = Timeline(script, club).of_command(before, after, now)
    same_row = before.rows[before.clock.row].id == after.rows[after.clock.row].id
    resumed = same_row and after.clock.going and not before.clock.going
    rules = [rule for rule in script.rules if not (resumed and rule.key in history.warned)]
    knockouts = max(1, len(after.knockouts) - len(before.knockouts))
    fired = list(firings(rules, steps, last))
    cues = [cue_of(script, firing, knockouts) for firing in fired]
    cards = with_knockers(history.cards, before, after, now)
    cards = with_cards(cards, script, fired, knockouts)
    history = history.but(cards=still_true(cards, script, Moment.at(after, now, club), now))
    if not same_row:
        history = history.but(warned=())
    elif before.clock.going and not after.clock.going:
        history = history.but(warned=_warned(script, Moment.at(before, now, club)))
    cues += _spoken(before, after, now)
    for cue in cues:  # two commands can share a millisecond
        cue["id"] += f"+{len(history.recent)}"
    return history.but(last=last, recent=(*history.recent, *cues))


def cues_at(history: History, script: Script, game: Game, now: int, club: Club) -> list[Cue]:
    """The cues under way, and those of the next few rows if no command comes."""
    history, game = caught_up(history, script, game, now, club), game.at(now)
    steps = Timeline(script, club).without_commands(game, now, _horizon(game, now))
    coming = list(firings(script.rules, steps, dict(history.last)))
    queues = with_cards(history.cards, script, coming)
    moment = Moment.at(game, now, club)
    recent = (recaptioned(cue, script, moment) if club.language else cue for cue in history.recent)
    cards = card_cues(queues, script, moment)
    return [*recent, *(cue_of(script, firing) for firing in coming), *cards]


def cues_once_resumed(
    history: History, script: Script, game: Game, now: int, club: Club
) -> list[Cue]:
    """For a browser that starts a stopped clock with no server. Their times count from 0."""
    game = game.at(now)
    if game.clock.going or game.clock.ran_out or game.over:
        return []
    game = Start().run(game, now).but(message=None, move_notice=None)
    steps = Timeline(script, club).without_commands(game, now, _horizon(game, now))
    coming = firings(script.rules, steps, dict(history.last))
    return [_from_zero(cue_of(script, firing), firing.rule.key, now) for firing in coming]


def stale_at(game: Game, now: int) -> int | None:
    """When `cues_at` will next have further cues to give, or None if it will not."""
    clock = game.at(now).clock
    return now + clock.left_ms if clock.going and clock.row + ROWS_AHEAD < len(game.rows) else None


def _from_zero(cue: Cue, name: str, start: int) -> Cue:
    """So that the list is the same whenever it is worked out, and is sent only once."""
    for effect in cue["do"]:
        if "takeover" in effect:
            effect["takeover"]["untilMs"] -= start
    cue["at"] -= start
    cue["id"] = f"{name}@{cue['at']}"
    return cue


def _spoken(before: Game, after: Game, now: int) -> list[Cue]:
    """What is to be said of a new message, or of new moves."""
    if after.message and after.message.spoken and after.message != before.message:
        return [message_cue(after.message.text, after, now)]
    if after.move_notice and after.move_notice.speech and after.move_notice != before.move_notice:
        return [message_cue(after.move_notice.speech, after, now)]
    return []


def _warned(script: Script, moment: Moment) -> tuple[str, ...]:
    """A pause makes `clock.seconds <= 60 and running` false, but must not re-arm the warning."""
    countdowns = [rule for rule in script.rules if not rule.variables.isdisjoint(CLOCK_UNITS)]
    facts = read_facts(moment) if countdowns else {}
    return tuple(rule.key for rule in countdowns if holds(rule.tree, facts))


def _horizon(game: Game, now: int) -> int:
    row = game.clock.row
    rows_end = now + game.clock.left_ms + sum(r.ms for r in game.rows[row + 1 : row + ROWS_AHEAD])
    return rows_end if game.clock.going else max(game.notices_end, default=rows_end)
