"""Hypothesis strategies for whole nights of commands, and a night with given seats."""

from contextlib import suppress

from hypothesis import strategies as st

from common.values import RuleError
from tests.support.games import Night, level, rest


def command(type, **fields):
    return st.fixed_dictionaries({"type": st.just(type), **fields})


ids = st.integers(1, 9).map("p{}".format)
players = st.none() | ids
row_ids = st.lists(st.sampled_from("abcdef"), unique=True, max_size=5)
structures = st.tuples(row_ids, st.integers(1, 12)).map(
    lambda drawn: [
        *((rest if id_ == "c" else level)(drawn[1], id=id_) for id_ in drawn[0]),
        level(id="z"),
    ]
)
purchases = st.sampled_from(["entry", "rebuy", "addOn"])
sales = st.integers(1, 12).map("s{}".format)
payments = st.sampled_from(["cash", "card", "owed"])
names = st.sampled_from(["Ana", "Bo", "Cy"])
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
    command("reinstate", player=ids, refundReEntry=st.booleans()),
    command("draw_seats"),
    command("bust", player=players, by=players),
    command("refund", player=ids, purchase=purchases),
    command("set_owing", player=ids, owing=st.lists(purchases, max_size=2)),
    command("set_place", player=ids, place=st.integers(1, 9)),
    command("name_player", player=players, name=st.sampled_from(["Ana", "Di"])),
    command("register", name=names, payment=payments, price=offers, someoneElse=st.booleans()),
    command("register", player=ids, bonusChips=cents, drawSeat=st.booleans()),
    command("expect", names=st.lists(names, min_size=1, max_size=3)),
    command("register_expected", expected=st.just([f"e{n}" for n in range(1, 30)])),
    command("refund", player=ids, expectAgain=st.just(True)),
    command("set_rebuys", count=st.integers(0, 6)),
    command("set_remaining", count=st.integers(1, 6)),
    command("set_payment", sales=st.lists(sales, min_size=1, max_size=2), payment=payments),
    command("edit_sale", sale=sales, price=offers),
    command("merge_players", player=ids, into=ids),
    command("split_player", player=ids),
    command("pay_out", player=ids),
    command("open_tables", count=st.integers(0, 3)),
    command("configure", settings=terms),
    command("configure", settings=terms, repriceSold=st.booleans()),
    command("configure", settings=st.fixed_dictionaries({"seatsPerTable": st.integers(2, 9)})),
)
of_prizes = st.one_of(
    command("set_prizes", prizes=st.none() | st.lists(cents, max_size=3)),
    command("set_prize", place=st.integers(1, 3), amount=cents),
    command("spread_difference"),
    command("restore_typed"),
    command("configure", settings=st.fixed_dictionaries({"lockPayouts": st.booleans()})),
)
of_time = st.one_of(
    *(command(type) for type in ("start", "start", "pause", "next", "previous")),
    command("hand_for_hand", on=st.booleans()),
    command("hand_played"),
    command("nudge", seconds=st.integers(-900, 900)),
    command("set_time", seconds=st.integers(0, 900)),
    command("set_structure", rows=structures),
)
commands = of_players | of_time | command("restart") | command("finish")
waits = st.integers(0, 400_000).map(lambda ms: ms / 1000)
nights = st.lists(st.tuples(waits, commands | command("undo")), max_size=30)
of_money = st.one_of(of_players, of_players, of_prizes, command("start"), command("restart"))
money_nights = st.lists(st.tuples(waits, of_money), min_size=10, max_size=40)


def play(steps, **settings):
    night = Night(players=5, **settings)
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
