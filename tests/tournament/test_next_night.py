"""The name and date that Play again proposes."""

from datetime import date

import pytest

from tests.support.games import ROWS, Night
from tournament import next_date, next_name

TODAY = date(2027, 1, 30)


def game(name="Friday", day="2027-01-29", **settings):
    return Night(ROWS, date=day, **settings).do("rename", name=name).game


@pytest.mark.parametrize(
    ("name", "following"),
    [
        ("Week 7", "Week 8"),
        ("Friday #12", "Friday #13"),
        ("Game 09", "Game 10"),
        ("Season 2, week 7 ($20 rebuy)", "Season 2, week 8 ($20 rebuy)"),
        ("Spieltag 7", "Spieltag 8"),
        ("The 2nd Annual Open", "The 3rd Annual Open"),
        ("Poker 2027-01-29", "Poker 2027-02-05"),
        ("Poker 29/01/27", "Poker 05/02/27"),
        ("Poker 1/29", "Poker 2/5"),
        ("Friday 29th January", "Friday 5th February"),
        ("Week 7: Jan 29, 2027", "Week 8: Feb 5, 2027"),
        ("Week 7 Jan 29", "Week 8 Feb 5"),
        ("Week 7 29 Jan", "Week 8 5 Feb"),
    ],
)
def test_a_counter_goes_up_and_a_date_follows(name, following):
    assert next_name(game(name), date(2027, 2, 5), TODAY) == following


@pytest.mark.parametrize(
    "name",
    ["Poker Night", "Friday $20", "Friday 20 €", "Open 2027", "NLH 1/2", "Friday 7:30", "Game 10K"],
)
def test_a_price_a_year_the_stakes_and_a_time_are_no_counters(name):
    assert next_name(game(name), date(2027, 2, 5), TODAY) == name


def test_a_month_is_read_in_the_games_language():
    past = game("Runde am 29. Januar", locale="de_DE")
    assert next_name(past, date(2027, 2, 5), TODAY) == "Runde am 5. Februar"


@pytest.mark.parametrize(
    ("last", "following"),
    [
        ("2027-01-29", "2027-02-05"),
        ("2027-01-23", "2027-01-30"),
        ("2026-12-04", "2027-02-05"),
        ("2027-03-05", "2027-03-12"),
        (None, "2027-01-30"),
    ],
)
def test_the_next_date_keeps_the_weekday_and_is_never_past(last, following):
    assert str(next_date(game(day=last), TODAY)) == following


def test_a_game_with_no_date_goes_by_the_one_in_its_name():
    assert next_date(game("Poker 18 Dec", day=None), TODAY) == date(2027, 2, 5)


def test_the_end_of_the_calendar_proposes_today():
    assert next_date(Night(date="2027-01-14").game, date.max) == date.max
