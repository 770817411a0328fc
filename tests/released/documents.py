"""Samples of every stored document, and the whole values that a version reads from them."""

from sqlalchemy import select

import tournament
from app.accounts.models import User
from app.db.connection import db
from app.games import presets
from app.games import service as games
from app.games.models import StoredGame
from app.homegames import cash, polls
from app.homegames.models import HomeGame
from homegame import handoff as cash_handoff
from homegame.versions import CASH_FORMAT, POLL_FORMAT
from tests.support import showcase
from tests.support.games import level, rest

FORMATS = {
    "games": tournament.GAME_FORMAT,
    "presets": tournament.PRESET_FORMAT,
    "cash-games": CASH_FORMAT,
    "polls": POLL_FORMAT,
}
ROWS = [level(12.5, 0.25, 0.5), rest(note="Pizza"), level(10, 50, 100, ante=100), rest(), level()]
UNUSUAL = {
    "buyIn": {"prize": 4000, "fee": 500, "bounty": 300, "jackpot": 100, "chips": 20_000},
    "rebuy": {"prize": 3000, "fee": 0, "chips": 15_000, "limit": 2, "untilLevel": 4},
    "reEntry": {"limit": 1},
    "addOn": {"allowed": False},
    "registrationUntilLevel": 3,
    "collectLater": True,
    "shares": [62.5, 25, 12.5],
    "rewards": [{"place": 1, "points": 10.5, "ticket": True}, {"place": 2, "prize": "A mug"}],
    "rounding": "venue",
    "guarantee": 10_000,
    "deductions": [{"name": "Dealers", "amount": 200}, {"percent": 2.5}, {}],
    "showPayouts": False,
    "seatsPerTable": 4,
    "announceMoves": True,
    "classic": {"scheme": "red", "borders": False, "info": {"side": "right"}, "sound": "honk"},
    "gameName": "Pot Limit Omaha",
    "startTime": "19:30",
    "warningSeconds": 45,
    "currency": "EUR",
    "locale": "de_DE",
}


def furnish(host, clock):
    """Documents that leave every default alone, and others that change nearly all."""
    _tournaments(host, clock)
    _cash_games(host, clock)
    _polls(host)


def _tournaments(host, clock):
    plain = host.new_game("Plain", ROWS, 3)
    host.do(plain, "configure", settings={"timeZone": None, "currency": "USD", "locale": "en_US"})
    host.call("POST", "/presets", {"name": "Plain", "game": plain["id"]}, 201)

    photo = host.upload(showcase.crest())
    chips = [
        {"value": 0.25, "colour": "#ffffff"},
        {"value": 5, "colour": "#aa0000", "photo": photo},
    ]
    game = host.new_game("Zoë’s night", ROWS, 1, **UNUSUAL, chips=chips, timeZone="Europe/Berlin")
    host.do(game, "use_layout", layout="card-room")
    host.do(game, "register_many", names=showcase.NAMES[:6])
    host.call("POST", "/presets", {"name": "Unusual", "game": game["id"]}, 201)
    for command, fields in (
        ("refund", {"player": "p1"}),
        ("set_photo", {"player": "p2", "photo": photo}),
        ("draw_seats", {"seed": 1}),
        ("start", {}),
        ("rebuy", {"player": "p3"}),
        ("add_on", {"player": "p4", "override": True}),
        ("next", {}),
        ("bust", {"player": "p5", "by": "p2"}),
        ("register", {"name": "Lee", "seed": 1}),
        ("bust_together", {"players": ["p6", "p7"]}),
        ("final_table", {"seed": 1}),
        ("lock_player", {"player": "p2"}),
        ("add_table", {}),
        ("block_seat", {"table": 2, "seat": 1}),
    ):
        clock.advance(5)
        host.do(game, command, id=command, **fields)

    deal = host.new_game("A deal", ROWS, 3, timer="classic", showNames=False, paidPlaces=2)
    host.do(deal, "start")
    host.do(deal, "hand_for_hand")
    stacks = {"p1": 15_000, "p2": 10_000, "p3": 5000}
    host.do(deal, "accept_deal", method="icm", stacks=stacks, leftToPlayFor=500)
    host.do(deal, "send_message", text="Last orders", seconds=600, speak=True)

    finished = host.new_game("Finished", ROWS, 2)
    host.do(finished, "configure", settings={"poolOverride": 5000})
    host.do(finished, "configure", settings={"lockPayouts": True})
    host.do(finished, "bust")


def _cash_games(host, clock):
    plain = {"name": "Plain", "currency": "USD", "locale": "en_US", "chips": []}
    host.call("POST", "/cash-games", plain, 201)
    unusual = {"name": "Friday", "currency": "GBP", "locale": "en_GB", "buyIn": 1500}
    table = host.call("POST", "/cash-games", unusual | {"players": ["Ana", "Zoë", "Tom"]}, 201)
    for number, command in enumerate(
        (
            {"type": "buy_in", "player": "Ana", "amount": 1500},
            {"type": "buy_in", "player": "Zoë", "amount": 1500},
            {"type": "top_up", "player": "Ana", "amount": 500},
            {"type": "cash_out", "player": "Ana", "chips": [{"value": 100, "count": 9}]},
            {"type": "cash_out", "player": "Zoë", "amount": 2500},
            {"type": "share_difference"},
        )
    ):
        clock.advance(5)
        host.call("POST", f"/cash-games/{table['id']}/commands", command | {"id": f"c{number}"})


def _polls(host):
    days = ["2027-01-22", "2027-01-29"]
    host.call("POST", "/polls", {"name": "Plain", "days": days[:1]}, 201)
    details = {"start": "19:30", "place": "At Ana’s", "timeZone": "Europe/London"}
    poll = host.call("POST", "/polls", {"name": "Poker", "days": days, **details}, 201)
    for command in (
        {"type": "answer", "name": "Ana", "votes": {days[0]: "yes", days[1]: "no"}},
        {"type": "answer", "name": "Zoë", "votes": {days[0]: "maybe"}},
        {"type": "choose", "day": days[0]},
    ):
        host.call("POST", f"/polls/{poll['id']}/commands", command)


def whole(value):
    return value.model_dump(mode="json")


def stored_values(app):
    """Every document with all its keys, by kind and id."""
    with app.app_context():
        home_games = db.session.scalars(select(HomeGame)).all()
        return {
            "games": {
                str(row.id): whole(games.game_of(row))
                for row in db.session.scalars(select(StoredGame))
            },
            "presets": {
                id_: whole(preset)
                for user in db.session.scalars(select(User)).all()
                for id_, preset in presets.owned_by(user).items()
            },
            "cash-games": {str(r.id): whole(cash.game_of(r)) for r in home_games if r.kind == "c"},
            "polls": {str(r.id): whole(polls.poll_of(r)) for r in home_games if r.kind == "p"},
        }


def undo_everything(app, host, kind, id_):
    """Yields the entry id that each undo named, and the whole document after it."""
    while step := host.call("GET", f"/{kind}/{id_}")["undo"]:
        host.call("POST", f"/{kind}/{id_}/commands", {"type": "undo", "entry": step["entry"]})
        yield step["entry"], stored_values(app)[kind][id_]


def written_codes(app, now):
    """The handoff and backup codes of every tournament, and the code of every cash game."""
    with app.app_context():
        rows = db.session.scalars(select(StoredGame).order_by(StoredGame.id))
        handoffs = [tournament.handoff_code(games.game_of(row)) for row in rows]
        tables = db.session.scalars(select(HomeGame).filter_by(kind="c").order_by(HomeGame.id))
        return [
            *handoffs,
            *(tournament.backup_code(code, now) for code in handoffs),
            *(cash_handoff.handoff_code(cash.game_of(row)) for row in tables),
        ]


def read_code(code):
    return whole((cash_handoff if code.startswith("C") else tournament).read_code(code))


def observe(app, host, now):
    """What the promise tests compare against. This undoes every game, so back up first."""
    stored = stored_values(app)
    return {
        "token": host.token,
        "now": now,
        "versions": {kind: format_.version for kind, format_ in FORMATS.items()},
        "stored": stored,
        "codes": {code: read_code(code) for code in written_codes(app, now)},
        "undone": {
            kind: {id_: list(undo_everything(app, host, kind, id_)) for id_ in stored[kind]}
            for kind in ("games", "cash-games")
        },
    }
