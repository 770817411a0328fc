import textwrap
import tracemalloc
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.core import builtin
from common.packing import CodeError, pack, unpack
from tests.support.games import Night
from tests.support.nights import money_nights, nights, played
from tournament import Plan, backup_code, generate, handoff, handoff_code, read_code
from tournament.selling import with_sales

NAMES = ["Priya", "Marcus", "Zoë", "Tom", "Ana", "Jun", "Lee", "Dana"]
START = 1_800_039_600


def home_game():
    rows = generate(Plan(players=8, hours=4, stack=2000, big_blind=20, chips=(5,)))
    chips = builtin.chip_sets()[1].model_dump()["chips"]
    settings = {"buyIn": {"chips": 2000}, "rebuy": {"limit": 2, "untilLevel": 4}, "chips": chips}
    settings |= {"date": "2027-01-15", "placesRule": "third", "timeZone": "Europe/Dublin"}
    night = Night([row.model_dump() for row in rows], **settings)
    for name, early in zip(NAMES, (1412.4, 1377, 1105.2, 960, 911, 402.9, 377, 58), strict=True):
        night.at(START - early).do("register", name=name, payment="card" if "u" in name else None)
    night.at(START).do("start")
    night.at(START + 1733).do("rebuy", player="p2").at(START + 3918).do("rebuy", player="p5")
    return night.at(START + 5000.123).bust("Tom").bust("Lee")


def without_new_ids(game):
    """A code gives rows, sales and expected players new ids, and has no notices or times out."""
    rows, expected = (tuple(one.but(id=None) for one in of) for of in (game.rows, game.expected))
    game = with_sales(game, lambda _, sale: sale.but(id=None))
    entries = tuple(entry.but(listed_as=None, out_ms=None) for entry in game.entries)
    return game.but(rows=rows, entries=entries, expected=expected, ids_issued=0, move_notice=None)


def same(one, other):
    return without_new_ids(one) == without_new_ids(other)


def unusual_home_game():
    """Little of this is in the compression dictionary."""
    rows = generate(Plan(players=8, hours=3.5, stack=7500, big_blind=50, level_minutes=18))
    settings = {"buyIn": {"prize": 3500, "chips": 7500}, "currency": "PLN", "locale": "pl_PL"}
    settings |= {"date": "2028-11-09", "venue": "U Marka", "timeZone": "Europe/Warsaw"}
    night = Night([row.model_dump() for row in rows], **settings).do("rename", name="Czwartek")
    names = ["Łukasz", "Marek", "Kasia", "Ola", "Bartek", "Zbyszek", "Iga", "Wojtek"]
    for at, name in enumerate(names):
        night.at(START + 37 * at**2).do("register", name=name, payment="card" if at % 3 else None)
    night.do("start").at(START + 3333).do("rebuy", player="p7")
    return night.at(START + 7001.5).bust("Ola").bust("Iga")


@pytest.mark.parametrize(("night", "length"), [(home_game, 240), (unusual_home_game, 340)])
def test_a_home_game_fits_in_a_text_message_link_and_all(night, length):
    game = night().game
    link = f"http://192.168.100.100:7777/clock#{handoff_code(game)}"
    assert len(link) <= 432
    assert len(handoff_code(game)) == pytest.approx(length, abs=10)  # as docs/file-format.md says
    assert same(read_code(link), game)


@given(nights | money_nights)
def test_any_game_comes_back_whole(steps):
    game = played(steps).game
    assert same(read_code(handoff_code(game)), game)


def test_a_backup_is_paused_at_the_instant_it_was_taken():
    night = home_game()
    clock = read_code(backup_code(handoff_code(night.game), night.now + 90_000)).clock
    assert clock == night.at(START + 5090.123).moment.clock.but(since_ms=None)


def test_line_breaks_do_no_harm_and_any_other_damage_is_noticed():
    night = home_game()
    code = backup_code(handoff_code(night.game), night.now)
    assert read_code(
        " \r\n\u200b".join(textwrap.wrap(code, 40, break_on_hyphens=False))
    ) == read_code(code)
    for at, character in enumerate(code):
        for other in ("", "7" if character != "7" else "8"):
            with pytest.raises(CodeError):
                read_code(code[:at] + other + code[at + 1 :])
        with pytest.raises(CodeError):
            read_code(code[:at])


def test_a_backup_cut_short_is_noticed_even_where_its_last_digits_happen_to_check():
    whole = handoff_code(home_game().game)
    for digits in range(1, 12):
        start = START * 1000 // 10 ** (13 - digits)
        at = int(f"{start}{start % 97:02}".ljust(13, "0"))
        code = backup_code(whole, at)
        assert read_code(code).name
        with pytest.raises(CodeError, match="incomplete"):
            read_code(code[: digits - 13])


def test_a_backup_from_a_computer_that_thinks_it_is_1970_opens():
    night = Night().at(5).do("start")
    assert read_code(backup_code(handoff_code(night.game), 6000)).clock.started


def forged(change):
    dictionary = handoff.dictionary(2)
    rows, entries, data = unpack(handoff_code(home_game().game)[2:], dictionary)
    return "H2" + pack([rows, change.pop("count", entries), data | change], dictionary)


def test_a_released_code_cannot_ask_for_endless_rebuys():
    rows = {"minutes": [20], "small": [1], "big": [2]}
    game = {"name": "Big", "rows": rows, "clock": {"row": 0, "leftMs": 1}, "entriesIssued": 1}

    def read(rebuys):
        data = game | {"entries": {"rebuys": [rebuys]}}
        return read_code("H1" + pack([1, 1, data], handoff.dictionary(1)))

    assert read(3).rebuys == 3
    with pytest.raises(CodeError, match="limits"):
        read(10**9)


def bought(kind, first_gap=0):
    return {"sales": {"kinds": [kind], "bought": [[0] * 2000], "gaps": [first_gap] + [0] * 1999}}


@pytest.mark.parametrize(
    ("version", "forgery"),
    [
        (1, {"settings": {"shares": [0]}}),
        (1, {"settings": {"deductions": [{"percent": float("inf")}]}}),
        (1, {"settings": {"paidPlaces": 10**6, "guarantee": 10**9}, "count": 0}),
        (1, {"settings": {"buyIn": {"chips": [0] * 2000}}, "entries": {"rebuys": [2000]}}),
        (1, {"entries": {"id": [f"p{' ' * 10_000}1"], "rebuys": [2000]}}),
        (2, bought({"chips": [0] * 2000})),
        (2, bought({}, first_gap=10**4000)),
        (2, bought({}) | {"entries": {"id": ["p" + "1" * 10_000]}}),
    ],
)
def test_a_short_forged_code_is_refused_before_it_fills_the_memory(version, forgery):
    rows = {"minutes": [20], "small": [1], "big": [2]}
    game = {"name": "Big", "rows": rows, "clock": {"row": 0, "leftMs": 1}, "entries": {}} | forgery
    code = f"H{version}" + pack([1, game.pop("count", 1), game], handoff.dictionary(version))
    tracemalloc.start()
    try:
        with pytest.raises(CodeError, match="limits"):
            read_code(code)
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


def test_the_largest_game_fits_in_a_code():
    game = Night(players=5000).do("set_rebuys", count=50_000).game
    assert read_code(handoff_code(game)).sold == game.sold


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"name": "x" * 3_000_000}, "2 MiB"),
        ({"prizes": [[]] * 125_000}, "250,000 values"),
        ({"count": 5001, "entries": {}}, "limits"),
        ({"count": 10**12, "entries": {}}, "limits"),
        ({"name": "x" * 121}, "limits"),
        ({"knockouts": ["p1", "p1"]}, "limits"),
        ({"clock": {"row": 99, "leftMs": 1}}, "limits"),
        ({"sales": {"kinds": [{}], "bought": [[0]] * 8, "gaps": [10**12] * 8}}, "limits"),
        ({"entries": {"photo": ["javascript:1"] * 8}}, "limits"),
    ],
)
def test_a_code_past_the_limits_is_refused(change, words):
    with pytest.raises(CodeError, match=words):
        read_code(forged(change))


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, min_size=8, max_size=8)
        | st.dictionaries(st.sampled_from(["id", "row", "leftMs", "name", "seat", "big"]), inner)
    ),
    max_leaves=20,
)


@given(
    st.sampled_from(
        [
            "name",
            "rows",
            "clock",
            "entries",
            "knockouts",
            "prizes",
            "count",
            "sales",
            "expected",
            "setAside",
            "typedPrizes",
        ]
    ),
    anything,
)
def test_whatever_a_code_holds_it_is_read_or_refused(key, value):
    code = forged({key: value})
    with suppress(CodeError):
        assert read_code(code).left > 0
