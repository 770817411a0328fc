"""Sheets of results and of totals."""

import pytest

from sheets.reading.report import Choices
from sheets.results.model import Setting
from sheets.results.reading import preview_results
from sheets.writing import to_xlsx

WIDE = "Player,8 Jan 2026,15 Jan 2026,Total\nAna,1,2,3\nBo,2,,2\nCy,DNP,1,1\nTotal,3,3,6"


def read(text, roles=None, **answers):
    data = text.encode() if isinstance(text, str) else text
    return preview_results(data, Choices(answers=answers, roles=roles or {}), Setting())


def nights(report):
    assert report.problems == []
    return [
        (str(night.date), [(one.name, one.place or one.points) for one in night.results])
        for night in report.nights
    ]


def questions(report):
    return " ".join(one.message for one in report.problems)


@pytest.mark.parametrize(
    "text",
    [
        "Date,Place,Name\n2026-01-23,1,Ana Lee\n2026-01-23,2,Bo Park",
        "Name\tPos.\tDate\nBo Park\t2nd\t1/23/26\nAna Lee\t1st\t1/23/26",
        "Datum;Platz;Vorname;Nachname\n23.01.2026;1.;Ana;Lee\n;2.;Bo;Park",
        "Friday 23rd January 2026\n\nRank,Player\n1,Ana Lee\n2,Bo Park",
        "Jan 23, 2026\n1. Ana Lee\n2. Bo Park\n",
        "Date,Place,Name\n2026/1/23,¹,Ana Lee\n2026/1/23,２,Bo Park",
        "46045,1,Ana Lee\n46045,2,Bo Park",
        "Game,Finish,Player\n23 janvier 2026,1,Ana Lee\n23 janvier 2026,2,Bo Park",
        ",23-Jan-26,30-Jan-26\nAna Lee,1st,\nBo Park,2nd,-",
    ],
)
def test_one_night_in_many_forms(text):
    assert nights(read(text)) == [("2026-01-23", [("Ana Lee", 1), ("Bo Park", 2)])]


def test_a_player_counts_once_and_an_unnamed_entry_only_in_the_field():
    report = read(
        "Date,Venue,Place,Name,Buy-in,Rebuys,Prize,Knocked out by\n"
        "2026-01-08,Crown,5,Ana,$20,0,,Bo\n"
        '2026-01-08,Crown,1,ana,$20,2,"$1,200.50",\n'
        "2026-01-08,Crown,2,Bo,$20,0,40,Ana\n"
        "2026-01-08,Crown,2,Cy,$20,0,40,Ana\n"
        "2026-01-08,Crown,4,Player 4,$20,0,,Bo\n"
    )

    (night,) = report.nights
    assert (night.field, night.buy_in, night.venue, report.problems) == (5, 2000, "Crown", [])
    assert [(r.place, r.name, r.knockouts, r.spent, r.prize) for r in night.results] == [
        (1, "ana", 2, 8000, 120_050),
        (2, "Bo", 2, 2000, 4000),
        (2, "Cy", 0, 2000, 4000),
    ]


def test_in_blind_valets_export_the_name_is_the_tournaments():
    report = read(
        "tournament_key,name,start_time,buy_in_cost,starting_stack,places_paid,rebuy_cost,"
        "add_on_cost,bounty_tournament,bounty_per_player,total_prize_override,player_name,position,"
        "status,rebuy_count,addon_count,prize,stack,knocked_out_by_name,member_key,member_name\n"
        "t1,Friday,2026-01-09T19:00:00Z,20,5000,1,15,10,false,0,,Ana,1,won,1,1,65,0,,m1,Ana Lee\n"
        "t1,Friday,2026-01-09T19:00:00Z,20,5000,1,15,10,false,0,,Bo,2,out,0,0,0,0,Ana,,\n"
        "t2,Friday,1767996000000,20,5000,1,15,10,false,0,,Bo,1,won,0,0,40,0,,,\n"
    )

    assert nights(report) == [("2026-01-09", [("Ana", 1), ("Bo", 2)]), ("2026-01-09", [("Bo", 1)])]
    ana = report.nights[0].results[0]
    assert (report.nights[0].name, ana.spent, ana.knockouts) == ("Friday", 4500, 1)


@pytest.mark.parametrize(
    ("text", "key", "answer", "dates"),
    [
        ("Date,Place,Name\n03/04/2026,1,Ana", "order", "day", ["2026-04-03"]),
        ("Date,Place,Name\n03/04/2026,1,Ana", "order", "month", ["2026-03-04"]),
        ("Place,Name\n1,Ana", "date", "2026-05-01", ["2026-05-01"]),
        ("Name,Week 1,Week 2\nAna,1st,1st", "date", "2026-05-01", ["2026-05-01", "2026-05-08"]),
        ("Week,Place,Name\n1,1,Al\n2,1,Al", "date", "2026-05-01", ["2026-05-01", "2026-05-08"]),
        ("Name,18 Dec,8 Jan\nAna,1st,1st", "date", "2025-12-18", ["2025-12-18", "2026-01-08"]),
    ],
)
def test_a_date_that_is_open_is_asked_about(text, key, answer, dates):
    unanswered = read(text)
    assert ([ask.key for ask in unanswered.asks], unanswered.nights) == ([key], [])

    assert [date for date, _ in nights(read(text, **{key: answer}))] == dates


def test_one_sure_date_settles_the_order_of_the_rest():
    report = read("Date,Place,Name\n03/04/2026,1,Ana\n03/25/2026,1,Bo")

    assert [date for date, _ in nights(report)] == ["2026-03-04", "2026-03-25"]


def test_a_wide_sheet_is_asked_whether_it_holds_places_or_points():
    assert [ask.key for ask in read(WIDE).asks] == ["cells"]

    assert nights(read(WIDE, cells="places")) == [
        ("2026-01-08", [("Ana", 1), ("Bo", 2)]),
        ("2026-01-15", [("Cy", 1), ("Ana", 2)]),
    ]
    first = read(WIDE, cells="points").nights[0].results[0]
    assert (first.name, first.place, first.points) == ("Bo", None, 2)


def test_a_column_that_may_be_another_night_is_asked_about():
    text = "Name,Week 1,Week 2,Turkey shoot\nAna,1st,1st,1st"

    assert "One night" in questions(read(text, date="2026-12-03"))
    assert len(nights(read(text, roles={3: "column"}, date="2026-12-03"))) == 3


def test_namesakes_in_a_games_export_are_asked_about_and_re_entries_are_not():
    text = "Date,Place,Name,Entry\n2026-01-08,1,Tom,{}\n2026-01-08,2,Tom,Buy-in"

    assert "Two players have this name" in questions(read(text.format("Buy-in")))
    assert nights(read(text.format("Re-entry"))) == [("2026-01-08", [("Tom", 1)])]


def test_totals_are_known_by_their_games_played_or_else_asked_about():
    report = read("Rank,Name,Points,Played\n1,Ana,120.5,6\n2,Bo,−3,1")
    assert [tuple(dict(one).values()) for one in report.totals] == [
        ("Ana", 120.5, 6),
        ("Bo", -3, 1),
    ]

    plain = "Rank,Name,Points\n1,Ana,120\n2,Bo,80"
    assert read(plain).totals == []
    assert len(read(plain, kind="totals").totals) == 2
    assert len(read(plain, kind="night", date="2026-01-08").nights) == 1


@pytest.mark.parametrize(("answer", "points"), [("thousands", 10_607), ("fraction", 10.607)])
def test_points_with_three_digits_after_the_mark_are_asked_about(answer, points):
    text = "Name,Total points\nAna,10.607"

    assert read(text).totals == []
    assert read(text, mark=answer).totals[0].points == points


@pytest.mark.parametrize(
    ("rows", "question"),
    [
        ("2026-01-08,second,Bo,", "“second” is not a place"),
        ("2026-02-30,2,Bo,", "not a day"),
        ("soon,2,Bo,", "“soon” is not a date"),
        ("2026-01-08,2,Bo,a ham", "not an amount of money"),
        ("2026-01-08,,Bo,", "counts only in the field"),
        ("2026-01-08,1,Ana,", "twice"),
        ("2026-01-08,2,Bo,\n2026-01-08,1,Cy,\n2026-01-08,2,Di,", "two games"),
        ("2026-01-15,,Bo,\n2026-01-15,2,Cy,", "unfinished"),
        ("2026-01-09,2,Bo,", "Nobody is 1st"),
        ("2026-01-08,2,Bo,1,200", "more cells"),
    ],
)
def test_a_doubtful_line_is_asked_about_and_the_rest_are_read(rows, question):
    report = read(f"Date,Place,Name,Prize\n2026-01-08,1,Ana,\n{rows}")

    assert question in questions(report)
    assert report.nights[0].results[0].name == "Ana"
    assert len(report.lines) == 3 + rows.count("\n")


def test_a_blank_date_is_asked_about_unless_the_line_continues_the_night_above():
    report = read("Date,Place,Name\n2026-01-08,1,Ana\n2026-01-15,3,Ana\n,2,Bo")

    assert "has no date" in questions(report)


def test_the_host_can_say_what_unknown_columns_hold():
    text = "Dag,Vem,Plats\n2026-01-08,Ana,2\n2026-01-08,Bo,1"
    assert read(text).nights == []

    report = read(text, roles={2: "place"})

    assert [one.name for one in report.nights[0].results] == ["Bo", "Ana"]


def test_a_workbook_with_a_sheet_for_each_night_says_that_only_one_was_read():
    sheet = [("Date", "Place", "Name"), ("2026-01-08", 1, "Ana"), ("2026-01-08", 2, "Bo")]

    assert "several tables" in questions(read(to_xlsx({"One": sheet, "Two": sheet})))


@pytest.mark.parametrize(
    "headings",
    [
        "1st,2nd,3rd",
        "1st place,2nd Place,Place 3",
        "Winner,Runner-up,Third",
        "First,Second,Third",
        "1,2,3",
    ],
)
def test_a_row_for_each_night_and_a_column_for_each_place(headings):
    rows = "2026-01-08,Ana,Bo,Cy\n2026-01-08,Bo,Ana,-\n2026-01-15,Guest,Cy,Ana\n2026-01-22,,,"

    report = read(f"Date,{headings}\n{rows}")

    assert nights(report) == [
        ("2026-01-08", [("Ana", 1), ("Bo", 2), ("Cy", 3)]),
        ("2026-01-08", [("Bo", 1), ("Ana", 2)]),
        ("2026-01-15", [("Cy", 2), ("Ana", 3)]),
    ]
    assert [one.field for one in report.nights] == [3, 2, 3]
    assert report.lines[1].read_as == "8 Jan 2026 · 3 players · 1st Ana, 2nd Bo, 3rd Cy"


def test_a_nights_row_may_give_its_venue_field_and_buy_in():
    (night,) = read("Date,Venue,Entries,Buy-in,1st,2nd\n2026-01-08,Crown,14,$20,Ana,Bo").nights
    assert (night.venue, night.field, night.buy_in, len(night.results)) == ("Crown", 14, 2000, 2)


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"Date,{heading},1st,2nd\n2026-01-08,12,Ana,Bo"
            for heading in ("Players", "# Players", "No. of players", "Total players", "Spieler")
        ),
        "Night of,Attendance,Venue,1st,2nd\n2026-01-08,12,,Ana,Bo",
        "Date,Players,Place,Name\n2026-01-08,12,1,Ana\n2026-01-08,12,2,Bo",
        "Date,Place,Name,Players\n2026-01-08,1,Ana,12\n2026-01-08,2,Bo,12",
        "Date,Place,Players,Field\n2026-01-08,1,Ana,12\n2026-01-08,2,Bo,12",
    ],
)
def test_figures_under_players_are_the_size_of_the_field(text):
    report = read(text)
    assert nights(report) == [("2026-01-08", [("Ana", 1), ("Bo", 2)])]
    assert report.nights[0].field == 12


def test_places_in_words_go_past_third():
    report = read("Date,First,Second,Third,Fourth,Fifth\n2026-01-08,Ana,Bo,Cy,Dev,Ed")
    assert nights(report)[0][1][3:] == [("Dev", 4), ("Ed", 5)]


@pytest.mark.parametrize("cell", ["Ana / Bo", "Ana/Bo", "Ana & Bo"])
def test_two_names_before_an_empty_place_are_a_tie(cell):
    report = read(f"Date,1st,2nd,3rd\n2026-01-08,{cell},,Cy")
    assert nights(report) == [("2026-01-08", [("Ana", 1), ("Bo", 1), ("Cy", 3)])]


@pytest.mark.parametrize("row", ["Ana & Bo,Cy", "Ana ($100),Bo", "Ana (100),Bo", "Cancelled,"])
def test_a_place_that_may_hold_more_than_a_name_is_asked_about(row):
    report = read(f"Date,1st,2nd\n2026-01-08,Ana,Bo\n2026-01-15,{row}")
    assert f"“{row.partition(',')[0]}” was read as one player’s name" in questions(report)


def test_counts_of_first_and_second_places_are_not_names():
    report = read("Name,Points,Played,1st,2nd\nAna,10,2,1,1\nBo,5,2,0,1")
    assert [(one.name, one.points) for one in report.totals] == [("Ana", 10), ("Bo", 5)]
