"""What screens are sent in each language. The made-up one stands for any catalogue."""

import json

import pytest
from websockets.sync.client import connect

from app.screens import broadcast, scene
from languages.labels import Labels
from tests.support.games import level
from tests.support.pseudo import garbled
from tests.support.serving import Visitor
from tests.support.sockets import until_snapshot

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile/15E148"


def screen(served, game, language=""):
    url = f"ws://127.0.0.1:{served.port}/d/{game['publicCode']}/live?lang={language}"
    return connect(url, proxy=None)


def seen(served, game, language=""):
    with screen(served, game, language) as socket:
        return until_snapshot(socket)


def words_in(messages):
    return json.dumps(messages["design"]["layout"], ensure_ascii=False)


def test_a_game_is_english_unless_it_is_given_a_language_that_there_is(host, pseudo):
    assert host.new_game()["settings"]["language"] == "en"
    assert host.new_game(language=pseudo)["values"]["blinds.next"] == "50 / 100"
    game = host.do(host.new_game(), "configure", settings={"language": pseudo})
    assert game["values"]["round.orBreak"] == garbled("Level 1")
    refusal = host.do(game, "configure", 400, settings={"language": "klingon"})
    assert "must be one of en" in refusal["error"]["message"]


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        ("de", ("de", "de_DE", "EUR")),
        ("pl", ("pl", "pl_PL", "PLN")),
        ("fr-CH,fr;q=0.9", ("fr", "fr_CH", "CHF")),
        ("sv,nl;q=0.5", ("nl", "sv_SE", "SEK")),
        ("ja", ("en", "ja_JP", "JPY")),
        ("ja,de;q=0", ("en", "ja_JP", "JPY")),
        ("en", ("en", "en_US", "USD")),
        ("de_DE", ("de", "de_DE", "EUR")),
        ("de_CH,en;q=0.5", ("de", "de_CH", "CHF")),
        ("es-419", ("es", "es_419", "USD")),
        ("ar-001", ("en", "ar_001", "USD")),
    ],
)
def test_a_new_clock_takes_the_browsers_language_and_its_likely_region(app, sent, expected):
    visitor = Visitor(app)
    visitor.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = sent
    settings = visitor.quick_clock()["settings"]
    assert (settings["language"], settings["locale"], settings["currency"]) == expected


def test_a_tv_has_the_games_language_a_phone_its_own_and_the_desk_english(app, host):
    game, client = host.new_game(language="pl"), app.test_client()
    display = f"/d/{game['publicCode']}"

    def language_of(path, by=client, agent="Chrome", accepts="de"):
        page = by.get(path, headers={"User-Agent": agent, "Accept-Language": accepts})
        return page.text.partition('<html lang="')[2][:2]

    assert (language_of(display), language_of(display, agent=IPHONE)) == ("pl", "de")
    assert language_of(display, agent=IPHONE, accepts="ja") == "pl"
    assert language_of(f"/games/{game['id']}", host.client) == "en"
    assert language_of(f"{display}?lang=fr", agent=IPHONE) == "fr"
    assert (language_of("/cash-up"), language_of(display), language_of("/sign-in")) == (
        "fr",
        "pl",
        "en",
    )


def test_a_display_is_sent_in_the_language_that_its_script_names_whatever_the_cookie(app, host):
    display, client = f"/d/{host.new_game()['publicCode']}", app.test_client()
    client.get("/cash-up?lang=fr")
    page = client.get(display, headers={"User-Agent": IPHONE, "X-Feltcast-Language": "de"})
    assert '<html lang="de">' in page.text


@pytest.mark.parametrize(
    ("layout", "language", "expected"),
    [("default", "en", "ante"), ("default", "de", "Ante"), ("portrait", "de", "ANTE")],
)
def test_the_word_before_an_ante_is_translated(served, host, layout, language, expected):
    game = host.do(host.new_game(language=language), "use_layout", layout=layout)
    custom = seen(served, game)["design"]["layout"]["customElements"]
    assert custom["anteWord"] == f"{expected}\u00a0"


@pytest.mark.parametrize(("typed", "expected"), [("ante\u00a0", "BBA\u00a0"), ("ante ", "ante ")])
def test_the_word_before_an_ante_is_reworded_until_it_is_retyped(typed, expected):
    layout = {"screens": [], "customElements": {"anteWord": typed}}
    design = scene.design("", 0, layout, Labels("en", (("Ante", "BBA"),)))
    assert design["layout"]["customElements"] == {"anteWord": expected}


def test_a_design_is_english_like_its_page_once_its_catalogue_has_gone():
    assert scene.design("", 0, {"screens": []}, Labels("sv"))["language"] == "en"


def test_a_change_is_encoded_once_for_each_language_in_use(served, host, monkeypatch):
    game, made, snapshot = host.new_game(language="de"), [], scene.snapshot
    with (
        screen(served, game) as a,
        screen(served, game, "de") as b,
        screen(served, game, "pl") as c,
        screen(served, game, "pl") as d,
    ):
        for socket in (a, b, c, d):
            until_snapshot(socket)
        monkeypatch.setattr(
            broadcast.scene,
            "snapshot",
            lambda *given: made.append(given[2].language) or snapshot(*given),
        )
        host.do(game, "start")
        assert [until_snapshot(one)["snapshot"]["clock"]["started"] for one in (a, b, c, d)] == [
            True
        ] * 4
    assert made == [None, "pl"]


def test_a_copy_stays_translated_until_a_text_is_retyped(served, host, pseudo):
    game, copy = (
        host.new_game(language=pseudo),
        host.call("POST", "/layouts/minimalist/copy", status=201),
    )
    host.do(game, "use_layout", layout=copy["id"])
    assert garbled("Opening blinds") in words_in(seen(served, game))

    file = json.dumps(host.call("GET", f"/layouts/{copy['id']}")["layout"])
    retyped = file.replace('"text": "Opening blinds"', '"text": "Players"')
    host.call(
        "PUT",
        f"/layouts/{copy['id']}",
        {"gnTimerLayout": 1, "name": "Mine", "layout": json.loads(retyped)},
    )
    shown = words_in(seen(served, game))
    assert ('"text": "Players"' in shown, garbled("Opening blinds") in shown) == (
        True,
        False,
    )


def test_a_club_rewords_a_label_once_for_elements_and_every_layout(served, host):
    game, own = host.new_game(), host.new_game()
    host.show(own, {"screens": [{"root": {"cell": {"text": "Level <round.num>"}}}]})
    body = {"label": "level <round.num>", "words": "Round <round.num>"}
    with screen(served, game) as tv:
        until_snapshot(tv)
        host.call("PUT", "/club/labels", body)
        now = until_snapshot(tv)
    assert ("ROUND <round.num>" in words_in(now), "LEVEL <round" in words_in(now)) == (True, False)
    assert now["structure"]["values"]["round.orBreak"][0] == "Round 1"
    assert "Level <round.num>" in words_in(seen(served, own))
    assert "ROUND <round.num>" not in words_in(seen(served, game, "de"))
    host.call("PUT", "/club/labels", body | {"words": ""})
    assert host.read(game)["values"]["round.orBreak"] == "Level 1"
    host.call("PUT", "/club/labels", {"label": "No such", "words": "x"}, 404)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("PAUSED  ·  LEVEL <round.num>", "HALT  ·  RUNDE <round.num>"),
        ("PRIZE\u00a0POOL\n<money.pot>", "IM\u00a0GROSSEN\u00a0TOPF\n<money.pot>"),
        ("Prize\npool", "Im großen\nTopf"),
        ("Paused for pizza", "Paused for pizza"),
    ],
)
def test_a_label_keeps_the_capitals_and_lines_of_its_place(text, expected):
    own = (
        ("Paused", "Halt"),
        ("Level <round.num>", "Runde <round.num>"),
        ("Prize pool", "Im großen Topf"),
    )
    assert Labels("en", own).label(text) == expected


def announcement(served, host, game, line, reader=""):
    trigger = {"when": "playerOut", "do": [{"announce": line, "stock": line}]}
    host.show(game, {"screens": [{"root": {"cell": {"text": "Hi"}}}], "triggers": [trigger]})
    host.do(game, "start")
    with screen(served, game, reader) as socket:
        until_snapshot(socket)
        host.do(game, "bust")
        cues = until_snapshot(socket)["cues"]
    return cues["language"], cues["cues"][0]["do"][0]


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "fifteen hundred, three thousand, sixty-one euros fifty, ten minutes, third"),
        ("de", "1500, 3000, 61,5 Euro, 10 Minuten, 3."),
        ("pl", "1500, 3000, 61,5 euro, 10 minut, 3."),
    ],
)
def test_speech_is_made_from_the_values(served, host, language, expected):
    settings = {
        "language": language,
        "locale": "fr_FR",
        "currency": "EUR",
        "buyIn": {"prize": 2050},
    }
    game = host.new_game(rows=[level(10, 1500, 3000)], players=3, **settings)
    line = "<blinds.now>, <money.pot>, <clock>, <players.lastOutPlace>"
    spoken_in, effect = announcement(served, host, game, line)
    assert (spoken_in, effect["speech"]) == (language, expected)


def test_a_phone_hears_the_games_language_and_reads_its_own(served, host, pseudo):
    game, line = host.new_game(players=3), "<players.lastOut> has been eliminated"
    spoken_in, effect = announcement(served, host, game, line, pseudo)
    assert (spoken_in, effect["speech"]) == ("en", "Player three has been eliminated")
    assert effect["caption"] == garbled("Player 3 has been eliminated")
