"""What the screens say when players change seats."""

import pytest

from tests.support.games import Night


@pytest.fixture
def night():
    night = Night(names=["Zoë", "émile", "Ana"], announceMoves=True).do("start")
    seated = (e.but(table=1, seat=seat) for seat, e in enumerate(night.game.entries, 1))
    night.game = night.game.but(entries=tuple(seated))
    return night


def move(night, name, seat):
    return night.do("move_player", player=night.id_of(name), table=1, seat=seat)


def shown(night):
    return night.values["message"].splitlines()


def test_recent_moves_stay_up_together_by_name_and_only_the_new_one_is_spoken(night):
    move(move(night, "Zoë", 4).at(30), "émile", 5)
    assert shown(night) == ["émile to table 1, seat 5", "Zoë to table 1, seat 4"]
    assert night.game.move_notice.speech == "émile to table 1, seat 5"
    assert shown(move(night, "Zoë", 6))[1:] == ["Zoë to table 1, seat 6"]
    assert shown(move(night.at(200), "Ana", 7)) == ["Ana to table 1, seat 7"]


def test_an_undone_move_sends_the_player_back(night):
    move(move(night, "Zoë", 4), "Ana", 5)
    assert shown(night.do("undo")) == ["Ana back to table 1, seat 3", "Zoë to table 1, seat 4"]
    assert night.game.move_notice.speech == "Ana back to table 1, seat 3"
    assert shown(night.at(600).do("undo")) == ["Zoë back to table 1, seat 1"]


def test_a_player_who_is_out_leaves_the_list_until_that_is_undone(night):
    move(move(night, "Zoë", 4), "Ana", 5).bust("Ana")
    assert shown(night) == ["Zoë to table 1, seat 4"]
    assert shown(night.do("undo")) == ["Ana to table 1, seat 5", "Zoë to table 1, seat 4"]
    assert night.game.move_notice.speech is None


def test_a_draw_during_play_is_listed(night):
    move(night, "Zoë", 4).do("draw_seats", seed=1)
    assert set(shown(night)) == {f"{e.name} to table 1, seat {e.seat}" for e in night.game.entries}
    assert night.game.move_notice.speech == "There is a new seat draw."
    assert shown(Night(players=3).do("draw_seats")) == []


def test_a_draw_too_long_to_read_points_to_my_seat():
    night = Night(players=200).do("start").do("draw_seats")
    assert shown(night) == ["200 players change seats. Find yours under My seat, on your phone."]
    assert shown(night.at(340)) == []


def test_a_message_and_the_moves_each_keep_their_own_time(night):
    move(night.do("send_message", text="Pizza", seconds=600), "Zoë", 4)
    assert shown(night) == ["Pizza", "Zoë to table 1, seat 4"]
    assert shown(night.at(100)) == ["Pizza"]
    move(night, "Ana", 5).do("send_message", text="Beer", seconds=10)
    assert shown(night) == ["Beer", "Ana to table 1, seat 5"]
    assert (shown(night.at(110)), night.facts["hasMessage"]) == (["Ana to table 1, seat 5"], True)


def test_an_empty_message_takes_down_the_hosts_and_then_the_moves(night):
    move(night, "Zoë", 4).do("send_message", text="Pizza")
    assert shown(night.do("send_message", text="")) == ["Zoë to table 1, seat 4"]
    assert shown(night.do("send_message", text="")) == []


def test_a_second_host_who_takes_the_message_down_leaves_the_moves(night):
    move(night, "Zoë", 4).do("send_message", text="Pizza")
    for _ in range(2):
        night.do("send_message", text="", takeDown="message")
    assert (shown(night), night.said) == (["Zoë to table 1, seat 4"], "Message taken down")
    night.do("send_message", text="Beer").do("send_message", text="", takeDown="moves")
    assert (shown(night), night.said) == (["Beer"], "Moves taken down")


def test_an_undone_draw_is_listed_but_not_read_out():
    night = Night(players=45, announceMoves=True).do("draw_seats", seed=1).do("start")
    lines = shown(night.do("draw_seats", seed=2).do("undo"))
    assert len(lines) > 40
    assert night.game.move_notice.speech == f"{len(lines)} players change seats."


def test_the_button_stays_until_the_final_draw_is_undone(night):
    button = shown(night.do("final_table", seed=1))[-1]
    assert night.said == f"Final table drawn. {button}"
    assert shown(move(night, "Zoë", 9))[-1] == button
    assert shown(night.do("undo"))[-1] == button
    assert button not in shown(night.do("undo"))


def test_the_button_is_shown_even_if_the_final_draw_moves_nobody(night):
    for entry in night.game.entries:
        night.do("lock_player", player=entry.id)
    assert shown(night.do("final_table")) == [night.said.removeprefix("Final table drawn. ")]


@pytest.mark.parametrize(
    "end",
    [
        lambda night: night.do("finish"),
        lambda night: night.bust("Ana").bust("Zoë"),
        lambda night: night.bust("Zoë"),
        lambda night: night.do("restart"),
    ],
)
def test_moves_go_when_they_no_longer_hold(night, end):
    assert shown(end(move(night, "Zoë", 4))) == []


def test_the_hosts_own_message_outlasts_the_game(night):
    assert shown(night.do("send_message", text="Thanks").do("finish")) == ["Thanks"]
