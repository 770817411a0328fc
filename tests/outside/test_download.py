"""The Linux download, and the Windows one under Wine, each opened and used with a mouse."""

import json
import socket
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from playwright.sync_api import expect

from sheets.writing import to_xlsx
from tests.support.browsing import LAPTOP, Screens, button, shows, sign_in, watch
from tests.support.download import Download, WindowsDownload, screen
from tests.support.font_files import font
from tests.support.media_files import flag, saved
from tests.support.serving import PASSWORD, wait_until

OPEN, FORGOTTEN_PASSWORD, QUIT = range(3)
DRAWING = b"""<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30">
<text y="20" font-family="Arial">Club</text></svg>"""


@pytest.fixture(scope="module")
def display():
    with screen() as display:
        yield display


@pytest.fixture(params=[Download, WindowsDownload], ids=["linux", "windows"])
def download(request, tmp_path, display):
    download = request.param(tmp_path, display)
    yield download
    download.end()


class Api:
    def __init__(self, download, link):
        self.url = f"http://{urlsplit(link).netloc}"
        self._headers = {"Authorization": f"Bearer {download.run('token', 'Hana').strip()}"}

    def fetch(self, path, body=None):
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        with build_opener(ProxyHandler({})).open(
            Request(self.url + path, data, self._headers)
        ) as got:
            return got.read()

    def call(self, path, body=None):
        return json.loads(self.fetch(f"/api/v1{path}", body))


def with_an_account(download):
    download.run("user", "add", "Hana", "--admin", FELTCAST_PASSWORD=PASSWORD)


def test_a_night_from_the_first_double_click_to_a_newer_download(download, browser):
    first = download.open()
    link = download.page_opened()
    second = download.open()
    assert (download.page_opened(), second.wait(60)) == (link, 0)

    screens = Screens(browser, f"http://{urlsplit(link).netloc}")
    laptop = screens.blank(LAPTOP)
    laptop.goto(link)
    laptop.get_by_label("Name").fill("Hana")
    laptop.get_by_label("Password").fill(PASSWORD)
    with laptop.expect_navigation():
        button(laptop, "Create my account").click()
    api = Api(download, link)
    game = api.call("/games", {"name": "Friday", "settings": {"timeZone": "Europe/Warsaw"}})
    commands = f"/games/{game['id']}/commands"
    api.call(commands, {"type": "register_many", "names": ["Ana", "Bo", "Łucja"]})
    tv = screens.watching(game)
    button(watch(laptop, game), "Start").click()
    shows(tv, "LEVEL 1")

    files = [saved(flag(), "JPEG"), saved(flag(), "WEBP"), DRAWING, font("woff2")]
    uploads = [api.call("/media?name=ours", file)["ref"] for file in files]
    workbook = to_xlsx({"A": [["Petite", "Grosse"], [25, 50]]})
    for file in (workbook, "Niveau 1 25/50\nDîner 30 min".encode("cp1252")):
        assert api.call("/structures/read", file)["rows"][0]["big"] == 50
    assert api.fetch(f"/api/v1/games/{game['id']}/results.xlsx").startswith(b"PK")
    for path in ("/clock?lang=pl", "/help", "/help/licences"):
        assert b"<html" in api.fetch(path)
    backup = api.call("/backups", b"")["name"]
    api.call(commands, {"type": "next"})
    shows(tv, "LEVEL 2")
    api.call("/restores", {"backup": backup, "key": "k" * 32})
    shows(tv, "LEVEL 1", 60_000)

    download.choose(QUIT)
    download.answer("n")
    api.call(commands, {"type": "next"})
    shows(tv, "LEVEL 2")
    download.choose(QUIT)
    download.answer("y")
    assert first.wait(60) == 0

    download.unpack()
    third = download.open()
    assert download.page_opened() == api.url
    assert all(map(api.fetch, uploads))
    api.call(commands, {"type": "next"})
    shows(tv, "LEVEL 3", 30_000)
    for player in ("p1", "p2"):
        api.call(commands, {"type": "bust", "player": player})
    assert api.call(f"/games/{game['id']}")["values"]["players.winner"] == "Łucja"
    download.choose(QUIT)
    assert third.wait(60) == 0
    screens.close()
    assert screens.errors == []
    assert "Traceback" not in download.log


def test_a_taken_port_and_a_forgotten_password(download, browser):
    with_an_account(download)
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        first = download.open(taken)
        address = download.page_opened()
        assert urlsplit(address).port != taken
    download.choose(FORGOTTEN_PASSWORD)
    download.answer("y")
    page = Screens(browser, address).blank(LAPTOP)
    page.goto(download.page_opened())
    page.get_by_label("password").fill("a new password")
    page.keyboard.press("Enter")
    expect(button(page, "Sign out")).to_be_visible()
    download.choose(QUIT)
    assert first.wait(60) == 0

    download.open(taken)
    assert download.page_opened() == address
    download.choose(OPEN)
    assert download.page_opened() == address


def test_a_damaged_database_is_explained_and_restored_from_a_window(download, browser):
    with_an_account(download)
    download.run("backup")
    backup = next(download.data.glob("backups/*"))
    aside = backup.rename(download.data / "aside")
    (download.data / "feltcast.sqlite3").write_bytes(b"not a database" * 1000)

    failed = download.open()
    download.answer("n")  # to opening the log
    assert failed.wait(60) == 1
    assert "is damaged" in download.log

    aside.rename(backup)
    download.open()
    download.answer("y")
    sign_in(Screens(browser, download.page_opened()).blank(LAPTOP))
    assert wait_until(lambda: list(download.data.glob("backups/*damaged*")), seconds=60)
