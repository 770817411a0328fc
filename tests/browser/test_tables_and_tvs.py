"""TVs, tables, players' phones and the endgame."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import (
    PHONE,
    TV,
    button,
    desk,
    enter,
    flaws,
    go_to,
    is_live_with,
    scan,
    settled,
    shows,
    sized,
    toasts,
)
from tests.support.editing import centre
from tests.support.games import level, rest
from tests.support.listening import LISTS_A_VOICE
from tests.support.serving import wait_until
from tests.support.showcase import FIELD_NAMES, field


def seat_of(host, game, name):
    return next(
        (one["table"], one["seat"]) for one in host.read(game)["players"] if one["name"] == name
    )


@pytest.mark.journey
def test_a_tv_is_paired_given_a_layout_and_outlasts_a_restart(served, screens, host):
    game, tv = host.new_game("Sunday"), screens.blank(TV)
    tv.goto("/tv")
    tv.evaluate("window.sameLoad = true")
    code = tv.locator("[data-pairing-code]").inner_text()
    shows(tv, f"{code[:3]} {code[3:]}")
    page = screens.signed_in(PHONE)
    page.goto(scan(settled(tv)))
    button(page, "Pair").tap()
    shows(tv, "Sunday")
    assert scan(settled(tv)).endswith(game["publicCode"])

    screens.watching(game, PHONE)
    listing = page.get_by_role("region", name="Screens")
    expect(listing).to_contain_text(
        re.compile("TV 1Connected · sound.*1 phone watching"), timeout=10_000
    )
    page.get_by_text("TV 1").click()
    enter(page.get_by_role("dialog"), "Name", "Bar")
    page.get_by_role("dialog").get_by_label("Layout").select_option(label="Saloon")
    page.get_by_label("Mute").check()
    page.keyboard.press("Escape")
    button(page, "Identify Bar").click()
    expect(tv.locator("#identity")).to_have_text("Bar")
    expect(button(tv, "Turn sound on")).to_be_attached()
    shows(tv, "REWARD")
    assert tv.evaluate("window.sameLoad")

    served.stop()
    served.start()
    host.use(served.app)
    host.do(game, "rename", name="After")
    for _ in ("as it was", "reloaded"):
        shows(tv, re.compile("After.*REWARD", re.S))
        tv.reload()
    page.get_by_text("Bar", exact=True).click()
    page.get_by_label("Game").last.select_option("")
    shows(tv, "The next game will appear here")
    button(page, "Unpair").click()
    button(page.get_by_role("dialog", name="Unpair Bar?"), "Unpair").click()
    shows(tv, "PAIR THIS TV")
    expect(tv.locator("[data-pairing-code]")).not_to_have_text(code)


def test_a_remotes_arrows_and_ok_reach_everything(screens, host):
    tv = screens.watching(host.new_game())
    reached = set()
    for _ in range(4):
        tv.keyboard.press("ArrowDown")
        reached.add(tv.evaluate("document.activeElement.ariaLabel"))
    assert reached == {"Volume", "Mute", "More", "Fullscreen"}
    for key in ("ArrowLeft", "Enter", "ArrowDown", "ArrowDown", "Enter"):
        tv.keyboard.press(key)
    expect(tv.get_by_role("dialog", name="Scan to follow the game")).to_be_visible()
    for key in ("ArrowDown", "Enter"):
        tv.keyboard.press(key)
    expect(tv.get_by_role("dialog")).to_have_count(0)


def test_a_phone_is_told_of_its_move_and_then_of_its_prize(screens, host):
    game = field(host, 19, paidPlaces=18)
    name, table = next((one["name"], one["table"]) for one in game["players"] if one["table"] == 3)
    phone, tv, page = screens.watching(game, PHONE), screens.watching(game), desk(screens, game)
    button(phone, "My seat").tap()
    button(phone, name).click()
    expect(phone.get_by_role("dialog")).to_contain_text(f"Table {table} · seat")
    phone.reload()
    for lookup, words in (("Structure", "100 / 200"), ("Payouts", "$380")):
        button(phone, lookup).click()
        expect(phone.get_by_role("dialog")).to_contain_text(words)
        phone.keyboard.press("Escape")

    host.do(game, "bust", player=next(one["id"] for one in game["players"] if one["table"] == 1))
    button(page, "See the draw").click()
    expect(page.get_by_label("Moves").get_by_role("row")).to_have_count(6)
    line = page.get_by_role("row", name=name).inner_text()
    button(page, "Confirm").click()
    toasts(page, "Table 3 broken")
    table, seat = seat_of(host, game, name)
    assert f"Table {table}, seat {seat}" in line
    expect(phone.get_by_role("dialog", name="You have moved")).to_contain_text(
        f"Table {table} · seat {seat}"
    )
    expect(tv.locator(".stage-moves")).to_contain_text(f"{name} to table {table}, seat {seat}")

    news = phone.get_by_role("dialog").element_handle()
    other = next(one for one in host.read(game)["players"] if one["table"] == 3 - table)
    host.do(game, "move_player", player=other["id"], table=3 - table, seat=other["seat"] % 9 + 1)
    phone.wait_for_function("(news) => !news.isConnected", arg=news)
    expect(phone.get_by_role("dialog", name="You have moved")).to_be_visible()
    host.do(game, "bust", table=table, seat=seat)
    expect(phone.get_by_role("dialog")).to_contain_text(re.compile(r"18th placeYou win \$\d"))


def test_the_tables_are_dragged_tapped_and_balanced(screens, host):
    game = field(host, 12)
    page, tv = desk(screens, game, "tables"), screens.watching(game)
    host.show(game, {"root": {"cell": {"seatList": True, "size": 4}}})
    expect(tv.locator(".stage-seat-list span")).to_have_text(sorted(FIELD_NAMES[:12]))
    assert flaws(tv) == []

    def seat(table, what):
        return page.get_by_role("button", name=re.compile(f"Table {table}, seat .: {what}")).first

    page.mouse.move(*centre(seat(1, "[A-Z]")))
    page.mouse.down()
    page.mouse.move(*centre(seat(2, "free")), steps=5)
    page.mouse.up()
    expect(page.get_by_text("Tables are 7 and 5")).to_be_visible()
    seat(1, "[A-Z]").click()
    seat(2, "free").click()
    expect(page.get_by_text("Tables are 8 and 4")).to_be_visible()
    for what, action in (("free", "Block this seat"), ("[A-Z]", "Lock to this seat")):
        seat(1, what).click()
        button(page, action).click()
    for _ in range(2):
        button(page, "Choose").click()
        for table in (1, 2):
            button(page.get_by_role("group", name=f"button at table {table}"), "3").click()
        button(page, "Confirm").click()
        expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_text("6 seated")).to_have_count(2)
    view = host.read(game)
    assert (
        len(view["blocked"]),
        sum(one["locked"] for one in view["players"]),
        view["proposal"],
    ) == (1, 1, None)


def test_a_one_table_game_sees_no_tables(screens, host):
    game = host.new_game(players=8)
    page, phone = desk(screens, game), screens.watching(game, PHONE)
    expect(page.get_by_role("link", name="Structure")).to_be_visible()
    expect(page.get_by_role("link", name="Tables")).to_have_count(0)
    expect(button(phone, "Payouts")).to_be_visible()
    expect(button(phone, "My seat")).to_be_hidden()


@pytest.mark.journey
def test_from_the_bubble_through_a_deal_to_the_results(screens, host):
    game = field(host, 5, seatsPerTable=3, paidPlaces=4, buyIn={"prize": 20_000})
    host.do(game, "set_prizes", prizes=[45_000, 30_000, 20_000, 5000])
    page, tv = desk(screens, game, device=PHONE), screens.watching(game)
    button(page, "Play hand for hand").click()
    host.do(game, "set_time", seconds=500)
    expect(page.locator("#clock .time")).to_have_text("08:20")
    button(page, "Hand played, −2m").click()
    shows(tv, re.compile("HAND FOR HAND.*06:20", re.S))
    button(page, "Several out").click()
    for name in FIELD_NAMES[:2]:
        page.get_by_role("checkbox", name=name).check()
    button(page, "Bust 2").click()
    toasts(page, "Zoë A out in 4th, Zoë B out in 4th")
    expect(page.get_by_text("The bubble has burst. End hand for hand?")).to_be_visible()

    go_to(page, "Payouts")
    expect(page.get_by_role("region", name="Prizes")).to_contain_text("Zoë A · $25Zoë B · $25")
    button(page, "Make a deal").click()
    for name, stack in zip(FIELD_NAMES[2:5], ("20k", "50,000", "30000"), strict=True):
        page.get_by_label(f"Stack of {name}").fill(stack)
    expect(page.get_by_role("row", name="Zoë D")).to_contain_text("$358.93$375$316.67")
    button(page, "Accept: Chip chop").click()
    expect(page.get_by_role("dialog", name="Check the stacks")).to_contain_text("total 100,000")
    button(page, "Accept anyway").click()
    shows(tv, re.compile(r"Zoë A & Zoë B\s+\$25 each"))
    shows(tv, re.compile(r"Zoë D\s+\$375.*Zoë E\s+\$305.*Zoë C\s+\$270", re.S))
    assert [one["prize"] for one in host.read(game)["players"]][:2] == [2500, 2500]
    host.show(game, {"root": {"cell": {"text": "<clock>"}}})
    expect(tv.locator(".stage-message")).to_have_text("Zoë D wins!")


def test_twelve_hours_leave_nothing_behind(served, screens, host):
    game = host.new_game(rows=[level(25), level(25), rest(10)] * 14, players=40)
    host.do(game, "draw_seats")
    host.do(game, "start")
    page = screens.blank(sized(960, 540), in_full=True)
    page.clock.install()
    page.add_init_script(LISTS_A_VOICE)
    page.add_init_script(
        "WebSocket = class extends WebSocket { constructor(to) { window.socket = super(to) } };"
        "const speak = speechSynthesis.speak.bind(speechSynthesis);"
        "speechSynthesis.speak = (line) => { window.spoke = true; speak(line) }"
    )
    page.goto(f"/d/{game['publicCode']}")
    page.mouse.click(5, 100)
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable")

    def an_hour():
        for layout in ("card-room", "pcf", "default"):
            for command in ("bust", "undo"):
                host.do(game, command)
            host.do(game, "use_layout", layout=layout)
            page.evaluate("socket.close()")
            page.clock.run_for(5000)
            served.clock.advance(1200)
            page.clock.fast_forward(1_195_000)
            page.evaluate("dispatchEvent(new Event('online'))")
            is_live_with(page, host, game)
        for command in ("next", "previous"):  # a chime, a flash and an announcement
            host.do(game, command)
            is_live_with(page, host, game)
        page.clock.run_for(20_000)  # captions end
        wait_until(lambda: not page.locator(".stage-flash").count())

    def weigh():
        """The heap is what the page holds. The engine's compiled code grows as it gets hot."""
        chunks = []
        tools.on("HeapProfiler.addHeapSnapshotChunk", lambda event: chunks.append(event["chunk"]))
        tools.send("HeapProfiler.takeHeapSnapshot")
        heap = json.loads("".join(chunks))
        fields, kinds = (heap["snapshot"]["meta"][key] for key in ("node_fields", "node_types"))
        columns = (
            heap["nodes"][fields.index(key) :: len(fields)] for key in ("type", "name", "self_size")
        )
        # A node has an object only while the engine cares to keep one. Nodes are counted apart.
        held = sum(
            size
            for kind, name, size in zip(*columns, strict=True)
            if kinds[0][kind] in ("object", "closure")
            and not re.fullmatch(r"Text|(HTML|SVG)\w*Element", heap["strings"][name])
        )
        # A second that ticks between collecting and counting leaves its old digits to be counted.
        return *map(min, count(), count(), count()), held

    def count():
        tools.send("HeapProfiler.collectGarbage")
        metrics = {
            one["name"]: one["value"] for one in tools.send("Performance.getMetrics")["metrics"]
        }
        return metrics["Nodes"], metrics["JSEventListeners"]

    an_hour()
    # The page holds on to its latest announcement, so both weighings must come after one.
    wait_until(lambda: page.evaluate("window.spoke"))
    nodes, listeners, heap = weigh()
    for _ in range(11):
        an_hour()
    after = weigh()
    assert after[0] <= nodes + 4  # the time of day and the time played may each have a digit more
    assert after[1] <= listeners
    assert after[2] <= heap * 1.02
