"""Hypothesis strategies for whole nights of commands, and a night with given seats."""

from contextlib import suppress

from hypothesis import strategies as st

from common.values import RuleError
from tests.support.games import Night, level, rest


def command(type, **fields):
    return st.fixed_dictionaries({"type": st.just(type), **fields})


players = st.none() | st.integers(1, 9).map("p{}".format)
row_ids = st.lists(st.sampled_from("abcdef"), unique=True, max_size=5)
structures = st.tuples(row_ids, st.integers(1, 12)).map(
    lambda drawn: [
        *((rest if id_ == "c" else level)(drawn[1], id=id_) for id_ in drawn[0]),
        level(id="z"),
    ]
)
ids = st.integers(1, 9).map("p{}".format)
purchases = st.sampled_from(["entry", "rebuy", "addOn"])
cents = st.integers(0, 5000)
offers = st.fixed_dictionaries({}, optional={"prize": cents, "fee": cents})
terms = st.fixed_dictionaries(
    {},
    optional={
        "buyIn": st.dictionaries(st.sampled_from(["prize", "fee", "bounty", "jackpot"]), cents),
        **dict.fromkeys(["rebuy", "reEntry", "addOn"], offers),
        "guarantee": st.integers(0, 30_000),
        "poolOverride": st.none() | st.integers(0, 30_000),
        "deductions": st.lists(
            st.fixed_dictionaries({"amount": cents, "percent": st.floats(0, 100)}), max_size=2
        ),
        "shares": st.sampled_from([[], [70, 30], [33.4, 33.3, 33.3]]),
        "collectLater": st.booleans(),
    },
)
of_players = st.one_of(
    command("register", name=st.sampled_from([None, "Ana", "Bo", "Cy"])),
    command("set_entries", count=st.integers(0, 12)),
    *(command(type, player=players) for type in ("bust", "rebuy", "add_on")),
    command("reinstate", player=ids),
    command("draw_seats"),
    command("bust", player=players, by=players),
    command("refund", player=ids, purchase=purchases),
    command("set_owing", player=ids, owing=st.lists(purchases, max_size=2)),
    command("set_place", player=ids, place=st.integers(1, 9)),
    command("name_player", player=players, name=st.sampled_from(["Ana", "Di"])),
    command("configure", settings=terms),
    command("configure", settings=st.fixed_dictionaries({"seatsPerTable": st.integers(2, 9)})),
)
of_time = st.one_of(
    *(command(type) for type in ("start", "start", "pause", "next", "previous")),
    command("nudge", seconds=st.integers(-900, 900)),
    command("set_time", seconds=st.integers(0, 900)),
    command("set_structure", rows=structures),
)
commands = of_players | of_time | command("restart") | command("finish")
waits = st.integers(0, 400_000).map(lambda ms: ms / 1000)
nights = st.lists(st.tuples(waits, commands | command("undo")), max_size=30)


def play(steps):
    night = Night(players=5)
    for wait, step in steps:
        night.at(night.now / 1000 + wait)
        if step["type"] != "undo" or night.points:
            with suppress(RuleError):
                night.do(**step)
        yield night


def played(steps):
    return [Night(players=5), *play(steps)][-1]


def seated(*tables, **rules):
    """Each table is the seats that are taken at it."""
    spots = [(table, seat) for table, seats in enumerate(tables, 1) for seat in seats]
    night = Night(players=len(spots), **rules).do("start")
    pairs = zip(night.game.entries, spots, strict=True)
    night.game = night.game.but(entries=tuple(e.but(table=t, seat=s) for e, (t, s) in pairs))
    return night
