"""Nights to try a layout with, from a bare home game to the largest that a club could hold."""

from datetime import UTC, datetime, timedelta
from itertools import cycle

from PIL import Image, ImageDraw, ImageFont

from app.core import builtin
from tests.support.browsing import PHONE, TV, sized
from tests.support.games import level, rest
from tests.support.media_files import saved

SIZES = {
    "1920x1080": TV,
    "1024x768": sized(1024, 768),
    "768x1024": sized(768, 1024),
    "390x844": PHONE,
    "844x390": PHONE | sized(844, 390),
}
CLUB = {
    "name": "Riverside Card Club",
    "link": "riverside.example/poker",
    "sponsor": "Drinks tonight by the Anchor Brewery",
}
NAMES = ("Ana", "Dana", "Jun", "Lee", "Marcus", "Priya", "Sam", "Tom", "Zoë")
LONG_NAMES = ("Maximiliane Featherstonehaugh", *NAMES[1:])
LONG_TITLE = "The Third Annual Riverside Charity Deepstack Championship 27"
ROWS = [
    level(20, 200, 400),
    level(20, 300, 600, ante=600),
    level(20, 400, 800, ante=800),
    rest(15),
    *(level(20, small, 2 * small, ante=2 * small) for small in (600, 1000, 1500, 2000)),
    rest(15),
    *(level(20, small, 2 * small, ante=2 * small) for small in (3000, 5000)),
]


def crest():
    picture = Image.new("RGBA", (240, 240))
    pen = ImageDraw.Draw(picture)
    pen.ellipse((4, 4, 236, 236), "#1d3f73", "#e6b957", 12)
    pen.text((120, 120), "RC", "white", ImageFont.load_default(110), "mm")
    return saved(picture, "PNG")


def sponsor(words, ink, paper=None, size=(600, 200)):
    picture = Image.new("RGBA", size, paper)
    middle, font = (size[0] / 2, size[1] / 2), ImageFont.load_default(1.5 * size[0] / len(words))
    ImageDraw.Draw(picture).text(middle, words, ink, font, "mm", stroke_width=2)
    return saved(picture, "PNG")


def add_sponsors(host):
    """Dark and light lettering with no background, and a square with one."""
    square = sponsor("DELI", "white", "#b3202c", (300, 300))
    for data in sponsor("ANCHOR BREWERY", "#1b2a4a"), sponsor("NIGHT CABS", "white"), square:
        host.call("POST", "/club/sponsors", {"picture": host.upload(data)})


def found_club(host):
    logo = host.upload(crest(), "logo.png")
    host.call("PUT", "/club", CLUB | {"logo": logo})


def club_game(host, title, rows, names, unnamed, **settings):
    found_club(host)
    chips = builtin.chip_sets()[0].model_dump(mode="json")["chips"]
    game = host.new_game(title, rows, unnamed, chips=chips, **settings)
    for name in names:
        host.do(game, "register", name=name)
    host.do(game, "rebuy")
    return game


def usual(host):
    buy_in = {"prize": 5000, "chips": 15_000}
    return club_game(host, "Friday Night Deepstack", ROWS, NAMES, 13, buyIn=buy_in, paidPlaces=5)


def largest(host):
    add_sponsors(host)
    high = level(90, 1_000_000, 2_000_000, ante=2_000_000)
    rows = [high, high, high, rest(), *[high] * 8]
    buy_in = {"prize": 250_000, "chips": 5_000_000}
    return club_game(host, LONG_TITLE, rows, LONG_NAMES, 31, buyIn=buy_in, paidPlaces=30)


def bare(host):
    """No club, chip set, names, antes or prizes."""
    rows = [level(), level(10, 50, 100), level(10, 75, 150), rest(), level(10, 100, 200)]
    return host.new_game("Friday", rows, 12, showPayouts=False)


def empty(host):
    return host.new_game("Friday", ROWS)


def freeroll(host):
    """No money at all, and mixed games."""
    games = cycle(["Omaha Hi-Lo", "Razz", "2-7 Triple Draw"])
    rows = [row | {"game": next(games)} if row["kind"] == "level" else row for row in ROWS]
    return club_game(host, "Sunday Freeroll", rows, NAMES, 13, buyIn={"prize": 0})


NIGHTS = {night.__name__: night for night in (usual, largest, bare, empty, freeroll)}


def every_state(host, game):
    """Take one of `NIGHTS` from before the start to its end, and name each state reached."""

    def do(*commands):
        for command in commands:
            host.do(game, command)

    def bust_down_to(count):
        still_in = [one for one in host.read(game)["players"] if not one["place"]]
        still_in.sort(key=lambda one: not one["name"])
        for player in reversed(still_in[count:]):
            host.do(game, "bust", player=player["id"])

    yield "pre-game"
    start = (datetime.now(UTC) + timedelta(minutes=50)).strftime("%H:%M")
    host.do(game, "configure", settings={"startTime": start, "timeZone": "UTC"})
    if host.read(game)["players"]:
        do("draw_seats")
    yield "seats drawn"
    do("start", "next")
    host.do(game, "nudge", seconds=-433)
    yield "running"
    do("pause")
    yield "paused"
    do("start", "next", "next")
    yield "break"
    do("pause")
    yield "paused on a break"
    do("start", "next")
    if host.read(game)["players"]:
        bust_down_to(8)
        do("draw_seats")
        host.do(game, "send_message", text="")  # takes the moves down
        yield "final table"
        bust_down_to(1)
    else:
        do("finish")
    yield "game over"


FIELD_NAMES = [f"{first} {last}" for first in ("Zoë", "Ana", "Tom", "Bo") for last in "ABCDE"]


def field(host, count, **settings):
    game = host.new_game(**settings)
    host.do(game, "register_many", names=FIELD_NAMES[:count])
    host.do(game, "draw_seats", seed=1)
    return host.do(game, "start")
