"""What most layouts show, in the shared styles of a `Theme`. Any key given overrides a part's."""

from typing import Any

from layouts.boxes import Json, cell, col, row, screen, text, variant
from scripts.designs.theme import Theme

BLINDS = "<blinds.small> / <blinds.big>"
NO_PRIZES = "payoutsHidden or prizes.places = 0"
PRIZES = "not payoutsHidden and prizes.places > 0"
POOL = "money.pot > 0 or not freeroll"
NO_POOL = "money.pot = 0 and freeroll"

# Only an element can be styled apart from its line, so these words are made elements.
WORDS = {"slash": "/\xa0", "anteWord": "ante\xa0"}


def _cell(keys: Json, **usual: Any) -> Json:
    return cell(**usual | keys)


def screens(
    *, phone: Json, game_over: Json, pre_game: Json, rest: Json, final_table: Json, main: Json,
    **background: Any,
) -> list[Json]:  # fmt: skip
    """A screen for each root, in the order in which they win over one another."""
    return [
        screen("Phone", "mobile", phone, **background),
        screen("Game over", "gameOver", game_over, **background),
        screen("Pre-game", "preGame", pre_game, **background),
        screen("Break", "onBreak", rest, **background),
        screen("Final table", "finalTable", final_table, **background),
        screen("Main", None, main, **background),
    ]


def title(**keys: Any) -> Json:
    return _cell(keys, name="Title", text="<event.name>", style="title")


def paused(theme: Theme, words: str, when: str = "paused") -> Json:
    """The variant that turns a line into a solid plate, which is seen from across a room."""
    return variant(when, words, color=theme.paused_ink, bg=theme.paused_plate)


def hand_for_hand(theme: Theme) -> Json:
    return paused(theme, "HAND FOR HAND", "handForHand")


def with_game(words: str) -> list[Json]:
    """In mixed games, a line that gives the level's number also gives its game."""
    return [variant("mixedGames", f"{words}  ·  <game.name>")] if "<round.num>" in words else []


def status(theme: Theme, words: str = "LEVEL <round.num>", **keys: Any) -> Json:
    """`words`, until the clock stops."""
    variants = [
        variant("clockFinished", "PLAY ON"),
        hand_for_hand(theme),
        paused(theme, f"PAUSED  ·  {words}"),
        *with_game(words),
    ]
    return _cell(keys, name="Status", text=words, style="status", variants=variants)


def any_status(theme: Theme, **keys: Any) -> Json:
    """For a screen that shows all night."""
    variants = [
        variant("gameOver", "GAME OVER"),
        variant("preGame", "STARTING SOON"),
        variant("clockFinished", "PLAY ON"),
        hand_for_hand(theme),
        paused(theme, "PAUSED  ·  ON BREAK", "paused and onBreak"),
        paused(theme, "PAUSED  ·  LEVEL <round.num>"),
        variant("onBreak", "ON BREAK"),
        *with_game("LEVEL <round.num>"),
    ]
    return status(theme, variants=variants, **keys)


def clock(**keys: Any) -> Json:
    """Before the start, give it `clockColors=None`: it would pulse as though paused."""
    return _cell(keys, name="Clock", text="<clock>", style="clock", clockColors=True)


def progress(theme: Theme, **keys: Any) -> Json:
    return _cell(keys, name="Progress bar", progress=True, size=1.1, color=theme.accent)


def blinds(theme: Theme, *, stack_from: int = 100_000, **keys: Any) -> Json:
    """With the ante beside them, or below once the big blind reaches `stack_from`."""
    variants = [
        variant(f"hasAnte and blinds.big >= {stack_from}", f"{BLINDS}\n<anteWord><blinds.ante>"),
        variant("hasAnte", f"{BLINDS} <anteWord><blinds.ante>"),
    ]
    ante = {"scale": 0.5, "color": theme.ante}
    return _cell(
        keys,
        name="Blinds",
        text=BLINDS,
        style="blinds",
        variants=variants if stack_from else variants[:1],
        elStyles={"anteWord": ante, "blinds.ante": ante},
    )


def ante(theme: Theme, **keys: Any) -> Json:
    words = "<anteWord><blinds.ante>"
    return _cell(keys, name="Ante", text=words, style="body", color=theme.ante, when="hasAnte")


def stacked_blinds(theme: Theme, ante_size: float, **keys: Any) -> Json:
    """For a narrow box, with the ante on a line of its own. The keys are the pair's."""
    both = text(BLINDS, "blinds", name="Blinds", weight=1), ante(theme, size=ante_size)
    return col(*both, name="Blinds and ante", **keys)


def next_blinds(theme: Theme, **keys: Any) -> Json:
    return _cell(
        keys,
        name="Next blinds",
        text="Next  <blinds.next>",
        fit=True,  # or a long one wraps between the word `Ante` and its amount
        style="body",
        color=theme.quiet,
        elStyles={"blinds.next": {"color": theme.ink}},
        variants=[variant("lastLevel", "Last level")],
    )


def figure(label: str, value: str, align: str | None = None, **keys: Any) -> Json:
    """A value under its label. The keys are the pair's."""
    pair = text(label.upper(), "label", align=align), text(value, "figure", align=align)
    return col(*pair, name=label, **keys)


def winner(theme: Theme, **keys: Any) -> Json:
    """It vanishes if the winner has no name, so a screen must look whole without it."""
    return _cell(
        keys, name="Winner", text="<players.winner>", style="title", size=20, color=theme.blinds
    )


def payouts(**keys: Any) -> Json:
    """Give it a weight, so that a long list rolls."""
    return _cell(keys, name="Payouts", payouts=True, style="body", scroll="up", scrollSpeed="slow")


def structure(**keys: Any) -> Json:
    return _cell(keys, name="Structure", structure=True, style="body", size=3.4)


def chips(**keys: Any) -> Json:
    return _cell(keys, name="Chip legend", chips=True, style="body", size=4, chipSize=5.6)


def seats(**keys: Any) -> Json:
    return _cell(keys, name="Seat map", seats=True, style="body", size=3.6, weight=1)


def qr(**keys: Any) -> Json:
    return _cell(keys, name="QR code", qr="display")


def logo(**keys: Any) -> Json:
    return _cell(keys, name="Club logo", logo=True, size=8)


def club_name(**keys: Any) -> Json:
    return _cell(keys, name="Club name", text="<club.name>", style="label")


def club_link(**keys: Any) -> Json:
    return _cell(keys, name="Club link", text="<club.link>", style="note")


def sponsor(**keys: Any) -> Json:
    return _cell(keys, name="Sponsor", text="<club.sponsor>", style="note")


def club_footer(**keys: Any) -> Json:
    return row(sponsor(), club_link(), name="Club", justify="center", gap="3vw", **keys)


def tally(label: str, element: str, ink: str, scale: float = 2.5, **keys: Any) -> Json:
    """A `figure` in one box rather than three, at the price of one face for both lines."""
    words = label.upper().replace(" ", "\xa0")
    value = {element: {"scale": scale, "color": ink}}
    return _cell(keys, name=label, text=f"{words}\n<{element}>", style="figure", elStyles=value)
