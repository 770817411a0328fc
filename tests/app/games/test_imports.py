"""A host's corrections to the importer's guess, through the routes."""

from base64 import b64encode

import pytest

from sheets.writing import to_xlsx

TABLE = "Level,SB,BB,Minutes\n1,25,50,20\nSmoke,,,10\n2,50,1oo,20\n3,100,200,15"


@pytest.fixture
def preview(host):
    def preview(source, subject="structures", status=200, **choices):
        data = source.encode() if isinstance(source, str) else source
        body = {"file": b64encode(data).decode(), "choices": choices}
        return host.call("POST", f"/{subject}/preview", body, status)

    return preview


def rows(report):
    return [(row["big"], row["ante"], row["minutes"]) for row in report["rows"]]


def asked(report):
    return [problem["line"] for problem in report["problems"]]


def test_with_no_choices_it_is_the_best_guess_with_its_questions(host, preview):
    report = preview(TABLE)
    assert report == host.call("POST", "/structures/read", TABLE.encode())
    assert [line["outcome"] for line in report["lines"]] == [
        "heading",
        "read",
        "read",
        "leftOut",
        "read",
    ]
    assert asked(report) == [3, 4]


@pytest.mark.parametrize("subject", ["structures", "names"])
def test_choosing_what_was_guessed_changes_nothing(preview, subject):
    data = "Name,SB,BB\nJürgen Müller,25,50\nBjörn Weiß,50,100".encode("cp1252")
    first = preview(data, subject)
    same = {key: first[key] for key in ("encoding", "sheet", "shape", "heading")}
    assert preview(data, subject, **same) == first


def test_an_encoding_in_doubt_is_asked_about_until_one_is_chosen(preview):
    data = "Peter Brown\nTom Novak\nJosé Muñoz".encode("cp1252")
    guessed, chosen = preview(data, "names"), preview(data, "names", encoding="cp1252")
    assert (guessed["isEncodingInDoubt"], asked(guessed)) == (True, [None])
    assert (chosen["isEncodingInDoubt"], asked(chosen)) == (False, [])
    assert chosen["names"][2] == "José Muñoz"


def test_another_encoding(preview):
    data = "Νίκος\nΕλένη".encode("cp1253")
    assert "cp1253" in preview(data, "names")["encodings"]
    assert preview(data, "names", encoding="cp1253")["names"] == ["Νίκος", "Ελένη"]


def test_another_sheet(preview):
    book = to_xlsx(
        {
            "Turbo": [["SB", "BB"], [25, 50], [100, 200]],
            "Deep": [["SB", "BB"], [5, 10], [10, 20], [15, 30]],
        }
    )
    guessed, chosen = preview(book), preview(book, sheet=0)
    assert (guessed["sheets"], guessed["sheet"], asked(guessed)) == (["Turbo", "Deep"], 1, [None])
    assert (rows(chosen), asked(chosen)) == ([(50, 0, None), (200, 0, None)], [])


def test_another_shape(preview):
    text = "Lee, Ann\nRay, Bob"
    assert preview(text, "names")["names"] == ["Lee, Ann", "Ray, Bob"]
    assert preview(text, "names", shape="list")["names"] == ["Lee", "Ann", "Ray", "Bob"]
    assert preview(text, "names", shape="commas")["names"] == ["Lee Ann", "Ray Bob"]


def test_another_heading_line_or_none(preview):
    assert preview("Regulars\nAnn\nBob", "names", heading=0)["names"] == ["Ann", "Bob"]
    assert preview("Guest\nAnn", "names", heading=-1)["names"] == ["Guest", "Ann"]
    report = preview("Pieni;Iso\n25;50\n50;100", heading=0)
    assert (report["lines"][0]["outcome"], len(report["rows"])) == ("heading", 2)


@pytest.mark.parametrize(
    ("role", "first"),
    [("ante", (50, 10, None)), ("length", (50, 0, 10)), ("unused", (50, 0, None))],
)
def test_a_role_answers_the_question_about_a_column(preview, role, first):
    text = "25,50,10\n50,100,15\n100,200,20"
    assert preview(text)["columns"][2]["question"]
    report = preview(text, shape="commas", roles={"2": role})
    assert (rows(report)[0], asked(report), report["columns"][2]["role"]) == (first, [], role)


def test_roles_of_names(preview):
    roles = {"0": "last", "1": "first"}
    assert preview("Lee\tAnn\nRay\tBob", "names", roles=roles)["names"] == ["Ann Lee", "Bob Ray"]


def test_verdicts_settle_what_lines_are(preview):
    report = preview(TABLE, verdicts={"2": "break", "3": "out", "4": "break"})
    assert (rows(report), asked(report)) == ([(50, 0, 20), (0, 0, 10), (0, 0, 15)], [])
    assert len(preview("25/50\n50/100\nPays 70/9000", verdicts={"2": "level"})["rows"]) == 3
    names = preview("Ann,20\nTotal,20\nBob,20", "names", verdicts={"0": "out", "1": "player"})
    assert names["names"] == ["Total", "Bob"]


def test_a_line_that_cannot_be_a_level_still_says_why(preview):
    report = preview(TABLE, verdicts={"3": "level"})
    assert "“1oo” is not an amount" in report["lines"][3]["questions"][0]


def test_a_mended_cell(preview):
    report = preview(TABLE, mends=[{"line": 3, "column": 2, "text": " 100 "}])
    assert (rows(report)[2], report["lines"][3]["cells"][2]) == ((100, 0, 20), "100")


@pytest.mark.parametrize("subject", ["structures", "names"])
@pytest.mark.parametrize("column", [0, 249])
def test_a_line_may_be_emptied_or_widened(preview, subject, column):
    mends = [{"line": 1, "column": column, "text": ""}]
    assert len(preview("25/50\n50/100\n100/200", subject, mends=mends)["lines"]) == 3


def test_one_length_for_all_levels_and_one_for_all_breaks(preview):
    assert [row[2] for row in rows(preview(TABLE, minutes=30))] == [30, 10, 30]
    report = preview(TABLE, breakMinutes=5)
    assert [row[2] for row in rows(report)] == [20, 5, 15]
    assert "10" in report["lines"][2]["unused"]


def test_a_length_for_the_rows_that_have_none(preview):
    report = preview("SB,BB,Min\n25,50,20\n50,100,\nBreak,,\n100,200,soon", missingMinutes=12)
    assert ([row[2] for row in rows(report)], asked(report)) == ([20, 12, 12, 12], [5])


def test_a_file_with_nothing_to_use_is_shown_but_not_read(host, preview):
    assert "No blinds" in preview("Dear Ann")["problems"][0]["message"]
    assert "No names" in preview("1\n2", "names")["problems"][0]["message"]
    host.call("POST", "/structures/read", b"Dear Ann", 400)
    host.call("POST", "/names/read", b"1\n2", 400)


@pytest.mark.parametrize("subject", ["structures", "names"])
@pytest.mark.parametrize(
    ("choices", "named"),
    [
        ({"encoding": "rot13"}, "rot13"),
        ({"sheet": 1}, "sheet"),
        ({"sheet": -1}, "sheet"),
        ({"shape": "round"}, "round"),
        ({"heading": 99}, "line"),
        ({"roles": {"0": "colour"}}, "colour"),
        ({"roles": {"250": "unused"}}, "roles"),
        ({"verdicts": {"99": "out"}}, "line"),
        ({"verdicts": {"1": "maybe"}}, "verdicts"),
        ({"mends": [{"line": 99, "column": 0, "text": "1"}]}, "line"),
        ({"mends": [{"line": 1, "column": 0, "text": "1" * 301}]}, "300"),
        ({"minutes": 0}, "minutes"),
        ({"breakMinutes": 1441}, "breakMinutes"),
    ],
    ids=str,
)
def test_a_bad_choice_is_refused_by_name(preview, subject, choices, named):
    assert named in preview(TABLE, subject, 400, **choices)["error"]["message"]


def test_a_role_for_a_column_that_is_not_there_does_no_harm(preview):
    assert rows(preview(TABLE, roles={"9": "ante"})) == rows(preview(TABLE))


def test_a_file_that_is_not_base64_is_refused(host):
    assert "file" in host.call("POST", "/names/preview", {"file": "A"}, 400)["error"]["message"]
