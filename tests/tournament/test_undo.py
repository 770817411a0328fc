from tests.support.games import ROWS, Night


def test_undoing_a_knockout_leaves_the_clock_alone():
    night = Night(players=5).do("start").at(100).do("bust").at(700).do("undo")
    assert (night.game.left, night.face) == (5, ("b", 500, "Running"))


def test_undo_passes_over_start_and_pause():
    night = Night(players=5).do("rebuy").do("start").at(60).do("pause").at(500).do("undo")
    assert (night.game.rebuys, night.face) == (0, ("a", 540, "Paused"))


def test_a_pause_after_a_slip_is_kept_and_its_time_is_not_counted():
    night = Night().do("start").at(100).do("next").at(105).do("pause").at(400).do("undo")
    assert night.face == ("a", 495, "Paused")


def test_several_moves_come_back_in_turn():
    night = Night().do("start").at(100).do("next").at(110).do("nudge", seconds=-60).at(120)
    assert night.do("undo").face == ("b", 580, "Running")
    assert night.do("undo").face == ("a", 480, "Running")


def test_undoing_an_edit_of_a_later_row_keeps_the_row_being_played():
    longer = [ROWS[0], ROWS[1] | {"minutes": 30}, *ROWS[2:]]
    night = Night().do("start").do("set_structure", rows=longer).at(700).do("undo")
    assert night.face == ("b", 500, "Running")


def test_undoing_the_last_knockout_reopens_the_game_paused():
    night = Night(players=2).do("start").at(100).do("bust").at(300).do("undo")
    assert (night.game.over, night.face) == (False, ("a", 500, "Paused"))


def test_undoing_a_restart_brings_back_the_night_where_it_stood():
    night = Night(players=6).do("start").at(700).do("bust").do("restart").at(730).do("undo")
    assert (night.game.left, night.face) == (5, ("b", 500, "Running"))


def test_undoing_a_stretched_break_shortens_it_again():
    night = Night().do("start").at(1210).do("set_time", seconds=900).at(1220).do("undo")
    assert (night.game.rows[2].minutes, night.face) == (5, ("c", 280, "Break"))


def test_a_command_that_changed_nothing_is_not_a_step():
    assert Night().do("start").at(1600).do("next").points == []


def test_an_undone_entrys_id_is_never_given_to_someone_else():
    night = Night().do("register", name="Ana")
    ana = night.id_of("Ana")
    assert night.do("undo").do("register", name="Bo").id_of("Bo") != ana
