"""The elements that a text can hold. Screens, checks and the reference read this registry."""

from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches

from elements import readers as r
from elements.prizes import last_out_prize
from elements.readers import NONE
from elements.values import Value, counting_down, text_of
from elements.wording import reading, wording_of
from tournament import Break, Level, Moment, Scope


@dataclass(frozen=True)
class Element:
    name: str
    summary: str
    read: Callable[[Moment], Value]
    scope: Scope = Scope.GAME
    aliases: tuple[str, ...] = ()
    ours: bool = False  # an addition to the format, unknown to other programs


ROW, PRIZES = Scope.ROW, Scope.PRIZES

# fmt: off
ELEMENTS = (
    Element("clock", "Time left in this level or break.",
            lambda _: counting_down(0)),
    Element("clock.status", "Ready, Running, Break, Paused or Finished.",
            lambda _: {"kind": "status"}, ours=True),
    Element("event.name", "The name of the tournament.",
            lambda m: m.game.name, aliases=("eventName",)),
    Element("event.link", "The address that the QR code holds.",
            lambda _: {"kind": "link"}, ours=True),
    Element("game.name", "This level's kind of poker, or BREAK.",
            lambda m: r.label(m, "BREAK") if m.on_break else m.game_of(m.level),
            ROW, ("gameName",)),
    Element("game.next", "The kind of poker next, or Break.",
            lambda m: r.coming(m, m.ahead(1) or m.level, m.game_of),
            ROW, ("nextGameName",)),

    Element("round.num", "The level's number, or Break.",
            lambda m: r.label(m, "Break") if m.on_break else str(m.round), ROW, ("level",)),
    Element("round.orBreak", "“Level” and its number, or Break.",
            r.level_or_break, ROW, ("levelOrBreak",)),
    Element("round.total", "How many levels there are.",
            lambda m: str(sum(isinstance(row, Level) for row in m.game.rows)),
            aliases=("roundsTotal",)),
    Element("round.toBreak", "Levels after this one before the next break.",
            r.rounds_to_break, ROW, ("roundsToBreak",)),

    Element("time.now", "The time of day.",
            lambda _: {"kind": "timeOfDay"}, aliases=("currentTime",)),
    Element("time.start", "The advertised starting time.",
            r.start_time, aliases=("startTime",)),
    Element("time.toStart", "Time until the starting time, as “19m 05s”, and then “now”.",
            r.time_to_start, ours=True),
    Element("time.elapsed", "Time played, breaks included and pauses not.",
            r.elapsed, ROW, ("elapsedTime",)),
    Element("time.nextBreak", "Time until the next break.",
            r.time_to_break, ROW, ("nextBreak",)),
    Element("time.breakLength", "The length of this break or the next.",
            r.break_length, ROW, ours=True),
    Element("time.laterBreak", "Time until the next break, not counting one under way.",
            r.time_to_later_break, ROW, ours=True),
    Element("time.laterBreakLength", "The length of the next break, not counting one under way.",
            r.later_break_length, ROW, ours=True),
    Element("time.registration", "Time until late registration ends, or Closed.",
            r.time_to_register, ROW, ours=True),

    Element("blinds.small", "The small blind. On a break, the next level's.",
            lambda m: r.amount(m, m.level.small), ROW, ("smallBlind",)),
    Element("blinds.big", "The big blind. On a break, the next level's.",
            lambda m: r.amount(m, m.level.big), ROW, ("bigBlind",)),
    Element("blinds.ante", "The ante. On a break, the next level's.",
            lambda m: r.amount_if_any(m, m.level.ante), ROW, ("ante",)),
    Element("blinds.now", "Both blinds, or On Break.",
            lambda m: r.label(m, "On Break") if m.on_break else r.blinds(m, m.level),
            ROW, ("blinds",)),
    Element("blinds.next", "The next blinds and ante, or Break.",
            lambda m: r.coming(m, m.ahead(1), lambda level: r.blinds_and_ante(m, level)),
            ROW, ("nextBlinds",)),
    Element("blinds.nextSmall", "The next small blind, or Break.",
            lambda m: r.coming(m, m.ahead(1), lambda level: r.amount(m, level.small)),
            ROW, ("nextSmallBlind",)),
    Element("blinds.nextBig", "The next big blind, or Break.",
            lambda m: r.coming(m, m.ahead(1), lambda level: r.amount(m, level.big)),
            ROW, ("nextBigBlind",)),
    Element("blinds.nextAnte", "The next ante.",
            r.next_ante, ROW, ("nextAnte",)),
    Element("blinds.then", "The blinds and ante after the next, or Break.",
            lambda m: r.coming(m, m.ahead(2), lambda level: r.blinds_and_ante(m, level)),
            ROW, ours=True),

    Element("players.line", "Players still in, and in all.",
            lambda m: wording_of(m).share(m.game.left, m.game.buy_ins), aliases=("players",)),
    Element("players.left", "Players still in.",
            lambda m: str(m.game.left), aliases=("playersLeft",)),
    Element("players.total", "Players in all, each counted once.",
            lambda m: str(m.game.buy_ins), aliases=("playersTotal",)),
    Element("players.entries", "Buy-ins plus re-entries.",
            lambda m: str(len(m.game.entries)), aliases=("entries",)),
    Element("players.buyIns", "First buy-ins.",
            lambda m: str(m.game.buy_ins), aliases=("buyIns",)),
    Element("players.rebuys", "Rebuys taken.",
            lambda m: str(m.game.rebuys), aliases=("rebuys",)),
    Element("players.addOns", "Add-ons taken.",
            lambda m: str(m.game.add_ons), aliases=("addOns",)),
    Element("players.out", "Knockouts so far.",
            lambda m: str(len(m.game.knockouts)), aliases=("eliminated",)),
    Element("players.cashed", "Players who have finished in a paid place.",
            r.cashed, aliases=("cashedOut",)),
    Element("players.lastOut", "Who was knocked out last.",
            lambda m: out.label if (out := m.last_out) else NONE,
            aliases=("lastEliminated",)),
    Element("players.lastOutPlace", "The place they finished in.",
            lambda m: wording_of(m).place(m.game.places[out.id]) if (out := m.last_out) else NONE,
            aliases=("lastEliminatedPlace",)),
    Element("players.lastOutBy", "Who knocked them out, if that was recorded.",
            lambda m: by.label if (by := m.last_out_by) else NONE, ours=True),
    Element("players.lastOutPrize", "What they won, unless the payouts are hidden.",
            lambda m: last_out_prize(m) or NONE, ours=True),
    Element("players.winner", "The winner's name. Empty until there is a winner who has one.",
            lambda m: (m.game.winner and m.game.winner.name) or "", ours=True),

    Element("chips.total", "All the chips in play.",
            lambda m: r.amount_if_any(m, m.game.chips_in_play), aliases=("chipCount",)),
    Element("chips.avg", "The average stack.",
            lambda m: r.amount_if_any(m, m.average_stack), aliases=("avgStack",)),
    Element("chips.avgBB", "The average stack in big blinds.",
            r.average_in_big_blinds, Scope.ROW_AND_PLAYERS, ("avgStackBB",)),
    Element("chips.start", "The starting stack.",
            lambda m: r.amount(m, m.game.settings.buy_in.chips), aliases=("startChips",)),
    Element("chips.addOn", "The chips in an add-on.",
            lambda m: r.amount(m, m.game.settings.add_on_price.chips), aliases=("addOnChips",)),
    Element("chips.colourUp", "The note of this break, such as which chips to colour up.",
            lambda m: m.row.note or "" if isinstance(m.row, Break) else "", ROW, ours=True),

    Element("money.pot", "The prize pool.",
            lambda m: r.money(m, m.game.pool), aliases=("prizePool", "pot")),
    Element("money.bounty", "Money collected for bounties.",
            lambda m: r.money(m, m.game.sold.bounty),
            aliases=("bountyPool",)),
    Element("money.jackpot", "Money collected for the jackpot.",
            lambda m: r.money(m, m.game.sold.jackpot),
            aliases=("jackpotPool",)),
    Element("money.buyIn", "The whole price of a buy-in, or Free.",
            lambda m: r.price(m, m.game.settings.buy_in.total), aliases=("buyInFee",)),
    Element("money.rebuy", "The whole price of a rebuy, or Free.",
            lambda m: r.price(m, m.game.settings.rebuy_price.total), aliases=("rebuyFee",)),
    Element("money.addOn", "The whole price of an add-on, or Free.",
            lambda m: r.price(m, m.game.settings.add_on_price.total), aliases=("addOnFee",)),
    Element("money.line", "The prices of a buy-in and, if allowed, a rebuy.",
            r.price_line, aliases=("buyinLine",)),

    Element("prizes.line", "Every prize on one line.",
            lambda m: "    ".join(r.prize_lines(m)), PRIZES, ("prizes",)),
    Element("prizes.stacked", "Every prize, one to a line.",
            lambda m: "\n".join(r.prize_lines(m)), PRIZES, ("prizesStacked",)),
    Element("prizes.list", "The same, under the heading “Prizes”.",
            r.prize_list, PRIZES, ("prizeList",)),
    Element("prizes.withPoints", "Every prize, one to a line, with points and tickets too.",
            lambda m: "\n".join(r.prize_lines(m, with_points=True)), PRIZES, ours=True),
    Element("prizes.next", "The next prize to be won.",
            r.next_prize, ours=True),

    Element("table.count", "Tables in use.",
            lambda m: str(m.game.tables), aliases=("tables",)),
    Element("table.seats", "Seats at a table.",
            lambda m: str(m.game.seats), aliases=("seats",)),

    Element("club.name", "The club's name, from Settings. Empty until it is set.",
            lambda m: m.club.name, ours=True),
    Element("club.link", "The club's web address, from Settings.",
            lambda m: m.club.short_link, ours=True),
    Element("club.sponsor", "The club's sponsor line, from Settings.",
            lambda m: m.club.sponsor, ours=True),
    Element("league.name", "The name of the game's league. Empty if it is in none.",
            lambda m: m.club.league, ours=True),
    Element("season.name", "The name of the season in which the game counts.",
            lambda m: m.club.season, ours=True),

    Element("message", "The host's message. A screen that has this draws no banner for it.",
            lambda _: {"kind": "message"}, ours=True),
)
# fmt: on

SPELLINGS = {
    spelling.lower(): element
    for element in ELEMENTS
    for spelling in (element.name, *element.aliases)
}


def find_element(spelling: str) -> Element | None:
    return SPELLINGS.get(spelling.lower())


def nearest_element(spelling: str) -> str | None:
    close = get_close_matches(spelling.lower(), SPELLINGS, n=1, cutoff=0.6)
    return SPELLINGS[close[0]].name if close else None


def read_values(moment: Moment, now: int) -> dict[str, str]:
    """Every element's text at this instant."""
    with reading(moment.game, moment.club):
        return {element.name: text_of(element.read(moment), moment, now) for element in ELEMENTS}
