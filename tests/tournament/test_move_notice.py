"""What the screens say when players change seats."""

import pytest

from tests.support.games import Night


@pytest.fixture
def night():
    night = Night(names=["Zoë", "émile", "Ana"]).do("start")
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
    assert night.game.message.news == "émile to table 1, seat 5"
    assert shown(move(night, "Zoë", 6))[1:] == ["Zoë to table 1, seat 6"]
    assert shown(move(night.at(200), "Ana", 7)) == ["Ana to table 1, seat 7"]


def test_undo_takes_down_only_the_last_move(night):
    move(move(night, "Zoë", 4), "Ana", 5)
    assert shown(night.do("undo")) == ["Zoë to table 1, seat 4"]
    assert shown(night.do("undo")) == []


@pytest.mark.parametrize(
    "end",
    [
        lambda night: night.do("finish"),
        lambda night: night.bust("Ana").bust("Zoë"),
        lambda night: night.do("draw_seats"),
    ],
)
def test_moves_go_when_they_no_longer_hold(night, end):
    assert shown(end(move(night, "Zoë", 4))) == []


def test_the_hosts_own_message_outlasts_the_game(night):
    assert shown(night.do("send_message", text="Thanks").do("finish")) == ["Thanks"]
