"""The variables that a condition can test. The parser and the reference read this registry."""

from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches

from tournament import Break, Level, Moment, Scope


@dataclass(frozen=True)
class Fact:
    name: str
    words: str  # for sentences. A flag has "[not ]" where "not" goes when the flag is false.
    summary: str
    read: Callable[[Moment], float] | None  # None: only a screen can tell
    scope: Scope = Scope.GAME
    alias: str | None = None
    ours: bool = False  # an addition to the format, unknown to other programs

    @property
    def is_flag(self) -> bool:
        return "[not ]" in self.words

    def said(self, *, true: bool = True) -> str:
        return self.words.replace("[not ]", "" if true else "not ")


def _final_table(m: Moment) -> bool:
    game = m.game
    had_several = game.settings.seats_per_table < game.buy_ins
    return m.clock.started and not game.over and had_several and game.left <= game.seats


def _in_play(m: Moment) -> bool:
    return m.clock.started and not m.game.over and bool(m.game.prizes)


ROW, SCREEN = Scope.ROW, Scope.SCREEN

# fmt: off
FACTS = (
    Fact("round", "the level", "The level's number. A break keeps that of the level just played.",
         lambda m: m.round, ROW, alias="level"),
    Fact("blinds.small", "the small blind", "The small blind. On a break, the next level's.",
         lambda m: m.level.small, ROW, alias="smallBlind"),
    Fact("blinds.big", "the big blind", "The big blind. On a break, the next level's.",
         lambda m: m.level.big, ROW, alias="bigBlind"),
    Fact("blinds.ante", "the ante", "The ante. On a break, the next level's.",
         lambda m: m.level.ante, ROW, alias="ante"),

    Fact("players.left", "players left", "Players still in.",
         lambda m: m.game.left, alias="playersLeft"),
    Fact("players.total", "players in all", "Players in all, each counted once.",
         lambda m: m.game.buy_ins, alias="playersTotal"),
    Fact("players.entries", "entries", "Buy-ins plus re-entries.",
         lambda m: len(m.game.entries), alias="entries"),
    Fact("players.buyIns", "buy-ins", "First buy-ins.",
         lambda m: m.game.buy_ins, alias="buyIns"),
    Fact("players.rebuys", "rebuys", "Rebuys taken.",
         lambda m: m.game.rebuys, alias="rebuys"),
    Fact("players.addOns", "add-ons", "Add-ons taken.",
         lambda m: m.game.add_ons, alias="addOns"),
    Fact("players.out", "knockouts", "Knockouts so far.",
         lambda m: len(m.game.knockouts), alias="eliminated"),

    Fact("chips.total", "chips in play", "All the chips in play.",
         lambda m: m.game.chips_in_play, alias="chipCount"),
    Fact("chips.avg", "the average stack", "The average stack.",
         lambda m: m.average_stack, alias="avgStack"),
    Fact("chips.avgBB", "the average in big blinds", "The average stack in big blinds.",
         lambda m: m.average_big_blinds, Scope.ROW_AND_PLAYERS, ours=True),
    Fact("money.pot", "the prize pool", "The prize pool in whole units of the currency.",
         lambda m: m.game.pool // m.game.settings.minor_units, alias="prizePool"),
    Fact("prizes.places", "places paid", "Places paid.",
         lambda m: len(m.game.prizes), ours=True),
    Fact("table.count", "tables", "Tables in use.",
         lambda m: m.game.tables, alias="tables"),
    Fact("table.seats", "seats at a table", "Seats at a table.",
         lambda m: m.game.seats, alias="seats"),

    Fact("clock.seconds", "seconds left", "All the seconds left in this level or break.",
         lambda m: m.clock.seconds_left, SCREEN, alias="secondsLeft"),
    Fact("clock.minutes", "minutes left", "The whole minutes left, as on the clock face.",
         lambda m: m.clock.seconds_left // 60, SCREEN, alias="minutesLeft"),

    Fact("running", "a level is [not ]running", "The clock is going, and it is not a break.",
         lambda m: m.status == "Running", SCREEN),
    Fact("paused", "the clock is [not ]stopped",
         "The clock is stopped and the game is not over. True before the start too.",
         lambda m: not m.clock.going and not m.game.over, SCREEN),
    Fact("onBreak", "it is [not ]a break", "It is a break, going or paused.",
         lambda m: m.on_break, ROW),
    Fact("preGame", "it is [not ]before the start", "The game has never been started.",
         lambda m: not m.clock.started and not m.game.over),
    Fact("hasStartTime", "there is [not ]a starting time", "The host has set a starting time.",
         lambda m: m.game.settings.start_time is not None, ours=True),
    Fact("startAhead", "the starting time is [not ]still to come",
         "The game has not started, and its starting time is still to come.",
         None, SCREEN, ours=True),
    Fact("seatsDrawn", "seats are [not ]drawn", "Players have been given seats.",
         lambda m: any(entry.seat for entry in m.game.entries), ours=True),
    Fact("gameOver", "the game is [not ]over",
         "The host has ended the game, or one player is left.",
         lambda m: m.game.over),
    Fact("clockFinished", "the last level has [not ]run out", "The last level has run out.",
         lambda m: m.clock.ran_out, SCREEN, ours=True),
    Fact("hasAnte", "there is [not ]an ante", "The level has an ante.",
         lambda m: m.level.ante > 0, ROW),
    Fact("mixedGames", "the games are [not ]mixed", "Some level names its own kind of poker.",
         lambda m: any(isinstance(row, Level) and row.game for row in m.game.rows), ROW, ours=True),
    Fact("freeroll", "it is [not ]a freeroll", "The buy-in costs nothing.",
         lambda m: not m.game.settings.buy_in.total, ROW, ours=True),
    Fact("hasRebuys", "there has [not ]been a rebuy", "At least one rebuy has been taken.",
         lambda m: m.game.rebuys > 0),
    Fact("breakAhead", "a break is [not ]still to come", "A break is still to come.",
         lambda m: m.levels_before_break is not None, ROW, ours=True),
    Fact("nextIsBreak", "a break is [not ]next", "A break comes next.",
         lambda m: isinstance(m.ahead(1), Break), ROW, ours=True),
    Fact("thenIsBreak", "a break is [not ]next but one", "A break follows what comes next.",
         lambda m: isinstance(m.ahead(2), Break), ROW, ours=True),
    Fact("lastLevel", "it is [not ]the last level", "Nothing follows in the structure.",
         lambda m: m.ahead(1) is None, ROW, ours=True),
    Fact("registrationOpen", "registration is [not ]open", "Players may still buy in.",
         lambda m: m.registration_open and not m.game.over, Scope.ROW_AND_PLAYERS, ours=True),
    Fact("finalTable", "it is [not ]the final table",
         "A game that needed several tables now fits one.",
         _final_table, ours=True),
    Fact("bubble", "it is [not ]the bubble", "The next player out is the last to win nothing.",
         lambda m: _in_play(m) and m.game.left == len(m.game.prizes) + 1, ours=True),
    Fact("handForHand", "play is [not ]hand for hand",
         "Every table plays one hand, and waits. False during a break.",
         lambda m: m.game.hand_for_hand and not m.on_break, Scope.ROW_AND_PLAYERS, ours=True),
    Fact("inTheMoney", "the players are [not ]in the money", "Everyone still in will win a prize.",
         lambda m: _in_play(m) and m.game.left <= len(m.game.prizes), ours=True),
    Fact("hasCounts", "the chips have [not ]been counted",
         "Someone who is still in has a chip count.",
         lambda m: bool(m.game.leaders) and not m.game.over, ours=True),
    Fact("payoutsHidden", "the prizes are [not ]hidden",
         "The host keeps the prizes off the screens.",
         lambda m: not m.game.settings.show_payouts, ours=True),
    Fact("lastOutWon", "the last player out has [not ]won a prize",
         "The last player out won a prize, and the prizes are not hidden.",
         lambda m: m.last_out_won, ours=True),
    Fact("hasKnocker", "it is [not ]known who made the last knockout",
         "The host recorded who knocked the last player out.",
         lambda m: m.last_out_by is not None, ours=True),
    Fact("hasWinner", "the winner is [not ]named", "The game has a winner, who has a name.",
         lambda m: bool(m.game.winner and m.game.winner.name), ours=True),
    Fact("hasSponsors", "there are [not ]sponsors", "The club has sponsors’ pictures in Settings.",
         lambda m: bool(m.club.sponsors), ours=True),
    Fact("hasStandings", "there are [not ]standings",
         "The game counts in a season that has a table to show.",
         lambda m: m.club.has_standings, ours=True),
    Fact("hasMessage", "there is [not ]a message", "A message from the host is showing.",
         lambda m: bool(m.message), SCREEN, ours=True),

    Fact("levelChange", "the level has [not ]just changed",
         "For an instant, when the round changes. Only in triggers.",
         lambda _: False, alias="levelUp"),
    Fact("playerEliminated", "a player has [not ]just gone out",
         "For an instant, when a player is knocked out. Only in triggers.",
         lambda _: False, alias="playerOut"),
    Fact("timeUp", "time has [not ]just run out",
         "For an instant, when a level or break runs out. Only in triggers.",
         lambda _: False, ours=True),

    Fact("mobile", "the screen is [not ]a phone", "The screen is a phone.",
         None, SCREEN),
    Fact("tablet", "the screen is [not ]a tablet", "The screen is a tablet.",
         None, SCREEN),
    Fact("desktop", "the screen is [not ]a TV or computer", "The screen is a TV or a computer.",
         None, SCREEN, alias="pc"),
    Fact("narrow", "the screen is [not ]narrow", "The layout is drawn under 700 pixels wide.",
         None, SCREEN, ours=True),
    Fact("upright", "the screen is [not ]upright", "The layout is drawn taller than it is wide.",
         None, SCREEN, ours=True),
)
# fmt: on

DEVICE_FACTS = frozenset({"mobile", "tablet", "desktop", "narrow", "upright"})

_BY_SPELLING = {
    spelling.lower(): fact for fact in FACTS for spelling in (fact.name, fact.alias) if spelling
}


def find_fact(spelling: str) -> Fact | None:
    return _BY_SPELLING.get(spelling.lower())


def nearest_fact(spelling: str) -> str | None:
    close = get_close_matches(spelling.lower().replace("_", ""), _BY_SPELLING, n=1, cutoff=0.5)
    return _BY_SPELLING[close[0]].name if close else None


def read_facts(moment: Moment) -> dict[str, float]:
    """Every variable that does not depend on the device."""
    return {fact.name: fact.read(moment) for fact in FACTS if fact.read}
