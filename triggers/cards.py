"""Cards: overlay screens that triggers show. They take turns, so each kind of device has a queue.

A queue holds no names or prizes. They are read from the game whenever the cues are sent, so a card
follows a correction, and shows nothing that the host has since hidden.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import get_args

from common.values import Frozen
from conditions.facts import FACTS, read_facts
from conditions.tree import holds
from elements import ELEMENTS, read_faces, reading
from tournament import Game, Moment
from triggers.cues import Cue, PlayerOut, Takeover, takeover_ms
from triggers.firing import Firing
from triggers.rules import LAST_OUT_ELEMENTS, LAST_OUT_FACTS, Device, Rule, Script
from triggers.thresholds import CLOCK_UNITS

MOST_KNOCKOUTS_WAITING = 6  # of any more, the earliest are skipped
MOST_KNOCKOUTS_AHEAD = 3  # of any other card
# The longest that a card stays while another waits.
HURRIED_KNOCKOUT_MS = 4000
HURRIED_MS = 10_000
KNOCKER_READ_MS = 5000  # the least that is left of a card when its knocker is named


class Card(Frozen):
    screen: str
    ms: int  # how long its trigger asks for
    from_ms: int
    until_ms: int
    player: str | None = None  # the entry that the card names as the last out
    knockout: bool = False  # one of a run, which gives way to other cards
    rule: str = ""  # the key of the rule that fired


Queue = tuple[Card, ...]
Queues = dict[Device, Queue]


def with_cards(queues: Queues, script: Script, fired: Iterable[Firing], out: int = 1) -> Queues:
    """The queues once these firings' cards have joined. `out` players went out together."""
    queues = dict(queues)
    for firing in fired:
        for card in _cards_of(script, firing, out):
            for device in [firing.rule.device] if firing.rule.device else get_args(Device):
                queues[device] = _joined(queues.get(device, ()), card)
    return queues


def unfinished(queues: Queues, now: int) -> Queues:
    left = {on: tuple(card for card in all_ if card.until_ms > now) for on, all_ in queues.items()}
    return {device: queue for device, queue in left.items() if queue}


def taken_back(queues: Queues, game: Game, now: int) -> Queues:
    """After an undo, only the cards of knockouts that still stand."""
    return {
        device: _timed([c for c in queue if c.knockout and c.player in game.knockouts], now)
        for device, queue in queues.items()
    }


def still_true(queues: Queues, script: Script, moment: Moment, now: int) -> Queues:
    """Without cards that the game has overtaken, such as the bubble's once it has burst."""
    waiting = {card.rule for queue in queues.values() for card in queue}
    past = {rule.key for rule in script.rules if rule.key in waiting and _is_past(rule, moment)}
    return {
        device: _timed([card for card in queue if card.knockout or card.rule not in past], now)
        for device, queue in queues.items()
    }


def with_knockers(queues: Queues, before: Game, after: Game, now: int) -> Queues:
    """A host names the knocker some seconds late, so the card stays for that to be read."""
    was = {entry.id: entry.out_by for entry in before.entries}
    named = {entry.id for entry in after.entries if entry.out_by not in (None, was.get(entry.id))}

    def held(card: Card) -> Card:
        least = now - card.from_ms + KNOCKER_READ_MS if card.player in named else 0
        return card.but(ms=max(card.ms, least))

    return {device: _timed(list(map(held, queue)), now) for device, queue in queues.items()}


def card_cues(queues: Queues, script: Script, moment: Moment) -> Iterator[Cue]:
    """A cue for each turn. Usually every device has the same queue, which is then sent once."""
    distinct = {queues.get(device, ()) for device in get_args(Device)}
    sent = [(None, distinct.pop())] if len(distinct) == 1 else list(queues.items())
    for device, queue in sent:
        for card in queue:
            shown: Takeover = {"screen": card.screen, "untilMs": card.until_ms}
            if card.screen not in script.overlays:
                continue  # the layout has been saved without it
            if card.player in moment.game.knockouts:
                theirs = replace(moment, knockout=moment.game.knockouts.index(card.player))
                with reading(moment.game, moment.club):
                    shown["player"] = _player_out(theirs, script.overlays[card.screen].faces)
            at = card.from_ms
            cue: Cue = {"id": f"card@{at}", "at": at, "do": [{"takeover": shown}]}
            if device:
                cue["device"] = device
            yield cue


def _is_past(rule: Rule, moment: Moment) -> bool:
    """Events and readings of the clock last only an instant, so their passing does not count."""
    if not rule.variables.isdisjoint({"timeUp", *CLOCK_UNITS}):
        return False
    facts = read_facts(moment)
    events: list[dict[str, float]] = [{}, {"levelChange": True}, {"playerEliminated": True}]
    return not any(holds(rule.tree, {**facts, **event}) for event in events)


def _cards_of(script: Script, firing: Firing, out: int) -> Iterator[Card]:
    rule, at, step = firing
    for action in script.actions[rule.index]:
        if not (overlay := script.overlays.get(action.get("takeover", ""))):
            continue
        screen, ms = action["takeover"], takeover_ms(action)
        card = Card(screen=screen, ms=ms, from_ms=at, until_ms=at, rule=rule.key)
        players = step.moment.game.knockouts[-min(out, MOST_KNOCKOUTS_WAITING + 1) :]
        if not overlay.names_last_out or not players:
            yield card
        elif "playerEliminated" in rule.variables:
            yield from (card.but(player=player, knockout=True) for player in players)
        else:
            yield card.but(player=players[-1])


def _joined(queue: Queue, card: Card) -> Queue:
    now = card.from_ms
    finished = [one for one in queue if one.until_ms <= now]
    line = [one for one in queue if one.until_ms > now]
    same = [
        at for at, one in enumerate(line) if (one.screen, one.player) == (card.screen, card.player)
    ]
    knockouts = [at for at, one in enumerate(line) if one.knockout]
    if same:  # it is not shown twice, and if it is on show its time starts again
        first = line[same[0]]
        line[same[0]] = first.but(ms=card.ms + max(0, now - first.from_ms), rule=card.rule)
    elif card.knockout:
        line.append(card)
        waiting = [at for at in knockouts if at]
        if len(waiting) >= MOST_KNOCKOUTS_WAITING:
            del line[waiting[0]]
    else:
        line.insert([*knockouts[MOST_KNOCKOUTS_AHEAD:], len(line)][0], card)
    return (*finished, *_timed(line, now))


def _timed(line: list[Card], now: int) -> Queue:
    """One after another. The first keeps its start if it is already on show."""
    timed = []
    start = min([now, *(card.from_ms for card in line[:1])])
    for card in line:
        hurried = HURRIED_KNOCKOUT_MS if card.knockout else HURRIED_MS
        end = max(now, start + (card.ms if card is line[-1] else min(card.ms, hurried)))
        timed.append(card.but(from_ms=start, until_ms=end))
        start = end
    return tuple(timed)


def _player_out(moment: Moment, faces: frozenset[str]) -> PlayerOut:
    return {
        "values": {e.name: e.read(moment) for e in ELEMENTS if e.name in LAST_OUT_ELEMENTS},
        "facts": {f.name: f.read(moment) for f in FACTS if f.read and f.name in LAST_OUT_FACTS},
        "faces": read_faces(moment, faces),
    }
