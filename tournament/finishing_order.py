"""Players finish in the order in which they went out, even if word of one arrives late."""

from tournament.game import Game


def with_knockouts_timed(before: Game, after: Game, now: int) -> Game:
    """Notes when each new knockout happened, and puts it before any that happened later."""
    if after.knockouts == before.knockouts:
        return after
    earlier, out = set(before.knockouts), set(after.knockouts)
    times = {id_: now if id_ in out else None for id_ in earlier ^ out}
    entries = tuple(e.but(out_ms=times[e.id]) if e.id in times else e for e in after.entries)
    count = len(before.knockouts)
    if after.knockouts[:count] != before.knockouts:
        return after.but(entries=entries)
    later = {entry.id for entry in entries if (entry.out_ms or 0) > now}
    at = count
    while at and before.knockouts[at - 1] in later:
        at -= 1
    knockouts = (*before.knockouts[:at], *after.knockouts[count:], *before.knockouts[at:])
    return after.but(entries=entries, knockouts=knockouts)
