import gzip

import pytest

from app.factory import STATIC
from tests.support.forms import submit
from tests.support.serving import PASSWORD

GZIP = {"Accept-Encoding": "gzip, deflate"}


@pytest.mark.parametrize(
    ("path", "name", "kind"),
    [
        ("/static/display.js", "display.js", "text/javascript"),
        ("/static/desk.css", "desk.css", "text/css"),
        ("/service-worker.js", "worker.js", "text/javascript"),
    ],
)
def test_scripts_and_styles_are_compressed_for_those_who_ask(app, path, name, kind):
    client = app.test_client()
    packed, plain = (client.get(path, headers=given, buffered=True) for given in (GZIP, {}))
    assert gzip.decompress(packed.data) == plain.data == (STATIC / name).read_bytes()
    assert (packed.content_encoding, plain.content_encoding) == ("gzip", None)
    assert packed.headers["ETag"] != plain.headers["ETag"]
    assert packed.headers["Cache-Control"] == plain.headers["Cache-Control"]
    for answer in (packed, plain):
        assert (answer.mimetype, "Accept-Encoding" in answer.vary) == (kind, True)
    again = client.get(
        path, headers=GZIP | {"If-None-Match": packed.headers["ETag"]}, buffered=True
    )
    assert (again.status_code, "Accept-Encoding" in again.vary) == (304, True)


@pytest.mark.parametrize("accepted", ["", "identity", "br", "gzip;q=0"])
def test_nothing_is_compressed_for_those_who_do_not(app, host, accepted):
    for path in ("/static/display.js", f"/d/{host.new_game()['publicCode']}"):
        answer = app.test_client().get(path, headers={"Accept-Encoding": accepted}, buffered=True)
        assert (answer.status_code, answer.content_encoding) == (200, None)


@pytest.mark.parametrize(("name", "status"), [("icon.png", 200), ("no.js", 404), ("x" * 300, 404)])
def test_other_files_are_answered_as_they_are(app, name, status):
    answer = app.test_client().get(f"/static/{name}", headers=GZIP, buffered=True)
    assert (answer.status_code, answer.content_encoding) == (status, None)


def test_a_spectators_display_is_compressed(app, host):
    game = host.new_game()
    answer = app.test_client().get(f"/d/{game['publicCode']}", headers=GZIP)
    page = gzip.decompress(answer.data).decode()
    assert game["name"] in page
    assert "csrf" not in page
    assert "Accept-Encoding" in answer.vary


def test_no_page_with_a_secret_is_compressed(app, host):
    game, client = host.new_game(), app.test_client()
    submit(client, "/sign-in", name="hana", password=PASSWORD)
    for path in (f"/d/{game['publicCode']}", f"/games/{game['id']}"):
        answer = client.get(path, headers=GZIP)
        assert (answer.content_encoding, "csrf-token" in answer.text) == (None, True)
    assert app.test_client().get("/tv", headers=GZIP).content_encoding is None
