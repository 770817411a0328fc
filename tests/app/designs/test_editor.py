import pytest

from tests.support.games import level, rest
from tests.support.serving import Host


def saying(words):
    return {"screens": [{"root": {"cell": {"text": words}}}]}


WORDS = {
    "always": "Always",
    "false": "Never",
    "on_break": "When it is a break",
    "not (mobile or paused)": "When the screen is not a phone and the clock is not stopped",
    "not round > 3": "When the level is at most 3",
    "rebuys": "When rebuys are not 0",
    "chips.avg >= 12500 and (hasAnte or bubble)": (
        "When the average stack is at least 12,500 and (there is an ante or it is the bubble)"
    ),
}


def test_conditions_are_read_back_in_words_or_with_their_error(host):
    asked = [*WORDS, {"round": "odd"}, "round >"]
    *fine, broken = host.call("POST", "/conditions", {"conditions": asked})["readings"]
    assert [one["words"] for one in fine] == [*WORDS.values(), "When the level is odd"]
    assert (broken["tree"], broken["column"]) == (False, 8)


def test_checking_a_layout_stores_nothing(host):
    (warning,) = host.call("POST", "/layouts/check", saying("<clok>"))["warnings"]
    assert warning["path"] == "screens[0].root.cell.text"
    assert all(layout["builtin"] for layout in host.call("GET", "/layouts")["layouts"])


def test_the_last_fifty_saves_are_kept_for_their_owner(app, host):
    path = f"/layouts/{host.add_layout(saying('1'))['id']}"
    for number in range(2, 53):
        host.call("PUT", path, saying(str(number)))
    saves = host.call("GET", f"{path}/saves")["saves"]
    assert [save["revision"] for save in saves] == list(range(52, 2, -1))
    assert host.call("GET", f"{path}/saves/3")["layout"] == saying("3")
    host.call("GET", f"{path}/saves/2", status=404)
    Host(app, "Otto").call("GET", f"{path}/saves/3", status=404)


def test_a_save_or_a_copy_keeps_the_files_unknown_keys(host):
    file = {"gnTimerLayout": 1, "layout": saying("a"), "author": "Al"}
    first = host.call("POST", "/layouts/import", file, 201)["id"]
    host.call("PUT", f"/layouts/{first}", saying("b"))
    copy = host.call("POST", f"/layouts/import?from={first}", saying("c"), 201)["id"]
    assert [host.call("GET", f"/layouts/{i}/export")["author"] for i in (first, copy)] == ["Al"] * 2


@pytest.mark.parametrize(
    ("rows", "players", "commands"),
    [
        (None, 0, []),
        (None, 1000, ["start"]),
        ([level()], 2, ["start", "bust"]),
        ([rest(), level(), rest()], 9, ["start"]),
        ([level(), rest()], 9, ["start", "next"]),
        ([level(1)], 9, ["start"]),  # its clock will have run out
    ],
)
def test_any_game_can_be_previewed_in_every_state_and_rehearsed(
    host, clock, rows, players, commands
):
    game = host.new_game(rows=rows, players=players, rebuy={"allowed": players != 9})
    for command in commands:
        host.do(game, command)
    clock.advance(90)
    before = host.read(game)
    previews = host.call("GET", f"/previews?game={game['id']}")

    def state(still):
        snapshot, clock = still["snapshot"], still["snapshot"]["clock"]
        on_break = still["structure"]["rows"][clock["row"]]["isBreak"]
        if snapshot["over"] or not clock["started"]:
            return "gameOver" if snapshot["over"] else "preGame"
        return "paused" if clock["sinceMs"] is None else "break" if on_break else "running"

    final_table = previews["states"].pop("finalTable")["snapshot"]["facts"]
    assert (final_table["finalTable"], final_table["players.left"] <= 9) == (True, True)
    knockout = previews["states"].pop("knockout")
    assert (state(knockout), "lastOut" in knockout["roster"]["faces"]) == ("running", True)
    assert [state(still) for still in previews["states"].values()] == list(previews["states"])
    left = [step["snapshot"]["facts"]["players.left"] for step in previews["night"]]
    assert (left == sorted(left, reverse=True), left[-1], len(left) < 90) == (True, 1, True)
    assert host.read(game) == before
