import pytest

from common.values import RuleError
from homegame.calendar import calendar_file
from homegame.poll import Invitation, Poll, best_day
from homegame.poll_commands import ChooseDay, GiveAnswer, Reinvite

DAYS = FRI, SAT, SUN = "2027-01-22", "2027-01-23", "2027-01-24"
VOTES = {"y": "yes", "m": "maybe", "n": "no"}


def poll_with(*answers, **invitation):
    poll = Poll(invitation=Invitation(**{"name": "Poker", "days": DAYS} | invitation))
    for n, letters in enumerate(answers):
        votes = dict(zip(DAYS, map(VOTES.get, letters), strict=True))
        poll = GiveAnswer(name=f"p{n}", votes=votes).run(poll)
    return poll


@pytest.mark.parametrize(
    ("answers", "best"),
    [(["mny", "mnn"], SUN), (["yyn", "nmn"], SAT), (["nyy"], SAT), (["nnn"], None), ([], None)],
)
def test_the_best_date_has_most_yeses_then_most_maybes_then_comes_first(answers, best):
    assert best_day(poll_with(*answers)) == best


def test_withdrawing_a_date_takes_its_votes_and_the_choice():
    poll = ChooseDay(day=FRI).run(poll_with("ymn"))
    poll = Reinvite(invitation=Invitation(name="Poker", days=(SAT,))).run(poll)
    assert (poll.chosen, poll.answers[0].votes) == (None, {SAT: "maybe"})
    with pytest.raises(RuleError, match="not one of this poll’s dates"):
        ChooseDay(day=FRI).run(poll)


def test_a_full_poll_refuses_another_answer():
    with pytest.raises(RuleError, match="at most 60 answers"):
        poll_with(*["yyy"] * 61)


def test_the_calendar_file_keeps_text_as_text_and_gives_the_time_in_utc():
    name = "Poker; chips, \\ and\nEND:VEVENT " + "é" * 80
    poll = poll_with("ynn", "mnn", name=name, start="19:30", time_zone="America/New_York")
    file = calendar_file(poll, FRI, "a@feltcast", 1, 0)
    assert all(len(line) <= 75 and line.decode() for line in file.splitlines())
    lines = file.decode().replace("\r\n ", "").splitlines()
    assert r"SUMMARY:Poker\; chips\, \\ and END:VEVENT " + "é" * 80 in lines
    assert {"DTSTART:20270123T003000Z", r"DESCRIPTION:Playing: p0\nMaybe: p1"} < set(lines)


def test_a_night_with_no_time_takes_the_whole_day():
    assert b"DTSTART;VALUE=DATE:20270122\r\n" in calendar_file(poll_with(), FRI, "a", 1, 0)
