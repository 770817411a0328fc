"""GameNight as its format's description has it. It shares no table with the export."""

import json
import re

from conditions.forms import parse
from conditions.tree import holds, variables

TOKEN = re.compile(r"<([A-Za-z][A-Za-z0-9.]*)>")
STYLE = "size fit color bg bold pad align opacity spacing font"
BOX = "weight pad border bg"
KEYS = {
    "layout": "v screens aspect styles customElements triggers stream",
    "screen": "root name when cycle bg",
    "container": f"row col {BOX} gap justify bgImage bgImageFit when",
    "beside": f"cell {BOX}",
    "cell": f"""text {STYLE} border style clockColors when variants elStyles bgImage bgImageFit
        scroll scrollSpeed scrollPhase image imageFit qr chips chipSize seats table payouts
        payoutsRemaining players playersPhoto playersName playersPlace playersLayout playersWho
        video""",
    "style": STYLE,
    "variant": "when text color bg bold opacity",
    "trigger": "when do cooldown once",
    "action": "sound warmup flash announce takeover seconds",
}
FONTS = """serif mono condensed wide heavy impact script comic bebas oswald anton orbitron digital
    cinzel playfair rye monoton lobster"""
TONES = "buzzer chime casino horn countdown double descending five3s tick pulse chirp gentle"
VARIABLES = """round blinds.small blinds.big blinds.ante players.left players.total players.entries
    players.buyIns players.rebuys players.addOns players.out chips.total chips.avg money.pot
    table.count table.seats clock.seconds clock.minutes running paused onBreak preGame gameOver
    hasAnte hasRebuys levelChange playerEliminated mobile tablet desktop"""
ELEMENTS = """clock event.name game.name game.next round.num round.orBreak round.total round.toBreak
    time.now time.start time.elapsed time.nextBreak blinds.small blinds.big blinds.ante blinds.now
    blinds.next blinds.nextSmall blinds.nextBig blinds.nextAnte players.line players.left
    players.total players.entries players.buyIns players.rebuys players.addOns players.out
    players.cashed players.lastOut players.lastOutPlace chips.total chips.avg chips.avgBB
    chips.start chips.addOn money.pot money.bounty money.jackpot money.buyIn money.rebuy
    money.addOn prizes.line prizes.stacked prizes.list table.count table.seats"""
CSS = {"pad": 32, "gap": 32, "spacing": 32, "color": 80, "bg": 80, "border": 80}


def assert_imports_whole(file):
    """GameNight's import would neither refuse the file nor drop anything from it."""
    layout = file["layout"]
    custom = layout.get("customElements", {})

    def check(kind, holder):
        assert set(holder) <= set(KEYS[kind].split())
        for key in holder.keys() & CSS if kind != "screen" else ():
            assert re.fullmatch(rf"[A-Za-z0-9\s#(),.%/_-]{{1,{CSS[key]}}}", holder[key])
        assert holder.get("font", "serif") in FONTS.split()
        assert set(variables(parse(holder.get("when")))) <= set(VARIABLES.split())
        assert len(str(holder.get("when"))) <= 200
        for key in ("text", "announce"):
            assert set(TOKEN.findall(holder.get(key, ""))) <= {*ELEMENTS.split(), *custom}
        for key in holder.keys() & {"image", "bgImage"}:
            assert holder[key].startswith("/uploads/timer_layouts/")
            assert holder[key] in file["images"]

    def boxes(node, depth):
        assert depth <= 8
        check("beside" if "cell" in node else "container", node)
        if "cell" in node:
            cell = node["cell"]
            check("cell", cell)
            assert "style" not in cell or cell["style"] in layout["styles"]
            assert len(cell.get("variants", [])) <= 12
            assert len(cell.get("elStyles", {})) <= 10
            for variant in cell.get("variants", []):
                check("variant", variant)
        return 1 + sum(boxes(child, depth + 1) for child in children(node))

    check("layout", layout)
    assert set(file) <= {"gnTimerLayout", "name", "layout", "images", "sounds"}
    assert len(json.dumps(layout, separators=(",", ":")).replace("/", "\\/")) <= 131_072
    assert len(file.get("images", {})) <= 20
    assert 1 <= len(layout["screens"]) <= 6
    for screen in layout["screens"]:
        check("screen", screen)
        assert boxes(screen["root"], 0) <= 200
    assert len(layout.get("styles", {})) <= 20
    for style in layout.get("styles", {}).values():
        check("style", style)
    assert len(layout.get("triggers", [])) <= 20
    for trigger in layout.get("triggers", []):
        check("trigger", trigger)
        assert parse(trigger["when"]) is not True
        assert 1 <= len(trigger["do"]) <= 5
        for action in trigger["do"]:
            check("action", action)
            sound = action.get("sound", "preset:chime")
            assert sound.removeprefix("preset:") in TONES.split() or sound in file["sounds"]


def children(node):
    return node.get("row", node.get("col", []))


def facts_at(moment, device):
    """Where GameNight works a variable out differently, its own value."""
    game, row, rest = moment.game, moment.clock.row, moment.on_break
    paused = not moment.clock.going and not game.over
    return {
        "round": row + 1,
        "blinds.small": 0 if rest else moment.level.small,
        "blinds.big": 0 if rest else moment.level.big,
        "blinds.ante": 0 if rest else moment.level.ante,
        "hasAnte": not rest and moment.level.ante > 0,
        "players.left": game.left,
        "players.buyIns": game.buy_ins,
        "table.seats": game.settings.seats_per_table,
        "running": moment.clock.going and not rest and not game.over,
        "paused": paused,
        "onBreak": rest,
        "preGame": paused and row == 0,
        "gameOver": game.over,
        device: True,
    }


def screen_at(layout, facts):
    matching = (screen for screen in layout["screens"] if holds(parse(screen.get("when")), facts))
    return next(matching, layout["screens"][-1])


def elements_shown(node, facts):
    """The names of the elements in the texts that are drawn."""
    holder = node.get("cell", node)
    if not holds(parse(holder.get("when")), facts):
        return set()
    matching = (one for one in holder.get("variants", []) if holds(parse(one.get("when")), facts))
    text = (holder | next(matching, {})).get("text", "")
    return set(TOKEN.findall(text)).union(*(elements_shown(one, facts) for one in children(node)))
