"""docs/deploy/nginx.conf in a real nginx, in front of a real Feltcast, all on loopback."""

import json
import re
import socket
import ssl
import subprocess
from contextlib import closing, contextmanager, suppress
from http.client import HTTPSConnection
from types import SimpleNamespace
from urllib.parse import urlencode, urlsplit

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from layouts import MAX_FILE_BYTES
from media.qr import qr_code
from scripts import nginx
from scripts.steps import ROOT
from tests.support import samples
from tests.support.processes import FELTCAST, run, serving
from tests.support.serving import PASSWORD, wait_until

NAME = "poker.example"  # never looked up: every connection is made to 127.0.0.1

# What a distribution's own nginx.conf does, logs included.
AROUND = """
daemon off; master_process off; pid nginx.pid; error_log error.log info;
events {}
http {
    access_log access.log;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    include feltcast.conf;
}
"""


def free_ports(count):
    listeners = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [listener.getsockname()[1] for listener in listeners]
    for listener in listeners:
        listener.close()
    return ports


def is_listening(port):
    with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
        return True


@contextmanager
def proxying(folder, plain_port, port, upstream):
    conf = (ROOT / "docs/deploy/nginx.conf").read_text()
    for documented, here in {
        "listen 80;": f"listen 127.0.0.1:{plain_port};",
        "listen 443 ": f"listen 127.0.0.1:{port} ",
        "127.0.0.1:7777;": f"{upstream};",
        f"/etc/letsencrypt/live/{NAME}": str(folder),
    }.items():
        assert documented in conf
        conf = conf.replace(documented, here)
    (folder / "feltcast.conf").write_text(conf)
    (folder / "nginx.conf").write_text(AROUND)
    certify = (
        "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -keyout privkey.pem -out fullchain.pem "
        f"-subj /CN={NAME} -addext subjectAltName=DNS:{NAME}"
    )
    run(certify.split(), cwd=folder).check_returncode()
    command = [nginx.installed(), "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
    with subprocess.Popen(command) as process:
        try:
            wait_until(lambda: process.poll() is not None or is_listening(port))
            assert process.poll() is None, (folder / "error.log").read_text()
            yield
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("proxy")
    data = {"FELTCAST_DATA": str(folder / "data")}
    run([*FELTCAST, "user", "add", "Hana"], FELTCAST_PASSWORD=PASSWORD, **data).check_returncode()
    token = run([*FELTCAST, "token", "Hana"], **data).stdout.strip()
    plain_port, port = free_ports(2)
    origin = f"https://{NAME}:{port}"
    with (
        serving([*FELTCAST, "serve", "--no-browser", "--public-url", origin], **data) as (url, _),
        proxying(folder, plain_port, port, urlsplit(url).netloc),
    ):
        trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
        yield SimpleNamespace(
            folder=folder, plain_port=plain_port, port=port, origin=origin, token=token, trust=trust
        )


class Client:
    """A browser at a loopback address of its own."""

    def __init__(self, site, address="127.0.0.1"):
        self.site, self.address, self.cookie = site, address, ""

    def dial(self, port):
        return socket.create_connection(("127.0.0.1", port), 60, (self.address, 0))

    def ask(self, path, body=None, headers=None, secure=True):
        with closing(HTTPSConnection(NAME, self.site.port)) as connection:
            connection.sock = self.dial(self.site.port if secure else self.site.plain_port)
            if secure:
                connection.sock = self.site.trust.wrap_socket(connection.sock, server_hostname=NAME)
            method = "GET" if body is None else "POST"
            connection.request(method, path, body, {"Cookie": self.cookie, **(headers or {})})
            response = connection.getresponse()
            response.text = response.read().decode()
        self.cookie = response.getheader("Set-Cookie", self.cookie).partition(";")[0]
        return response

    def post(self, path, body, status=200):
        data = body if isinstance(body, bytes) else json.dumps(body)
        response = self.ask(f"/api/v1{path}", data, {"Authorization": f"Bearer {self.site.token}"})
        assert response.status == status, response.text
        return json.loads(response.text)

    def watch(self, game, origin=None):
        return connect(
            f"wss://{NAME}:{self.site.port}/d/{game['publicCode']}/live",
            sock=self.dial(self.site.port),
            ssl=self.site.trust,
            origin=origin or self.site.origin,
        )


@pytest.fixture
def client(site):
    return Client(site)


@pytest.fixture
def game(client):
    return client.post("/games", {"name": "Friday Deepstack"}, 201)


def next_snapshot(screen):
    while (message := json.loads(screen.recv(timeout=10)))["type"] != "snapshot":
        pass
    return message


def test_a_display_and_its_files_are_served(client, game):
    page = client.ask(f"/d/{game['publicCode']}")
    assert "Friday Deepstack" in page.text
    files = re.findall(r'"(/static/display\.[^"]+)"', page.text)
    assert {client.ask(path).status for path in files} == {200}


def test_plain_http_leads_to_https(client):
    assert client.ask("/tv", secure=False).getheader("Location") == f"https://{NAME}/tv"


def test_signing_in_gives_a_secure_cookie_that_works(site, client):
    token = re.search(r'name="csrf_token" value="([^"]+)"', client.ask("/sign-in").text)[1]
    assert client.ask("/api/v1/games").status == 401
    form = urlencode({"name": "Hana", "password": PASSWORD, "csrf_token": token})
    kind = "application/x-www-form-urlencoded"
    answer = client.ask(
        "/sign-in", form, {"Content-Type": kind, "Referer": f"{site.origin}/sign-in"}
    )
    assert (answer.status, answer.getheader("Location")) == (303, "/")
    assert {"Secure", "HttpOnly"} <= set(answer.getheader("Set-Cookie").split("; "))
    assert client.ask("/api/v1/games").status == 200


def test_a_command_reaches_a_socket(client, game):
    with client.watch(game) as screen:
        assert not next_snapshot(screen)["clock"]["started"]
        client.post(f"/games/{game['id']}/commands", {"type": "start"})
        assert next_snapshot(screen)["clock"]["started"]


def test_another_sites_page_gets_no_socket(client, game):
    with pytest.raises(InvalidStatus, match="403"), client.watch(game, "https://other.example"):
        pass


def test_qr_codes_hold_the_public_address(site, client, game):
    path = f"/d/{game['publicCode']}"
    link = json.loads(client.ask(f"{path}/join").text)["link"]
    assert link == {"url": site.origin + path, "qr": qr_code(site.origin + path)}
    phone = client.post(f"/games/{game['id']}/phone-link", {}, 201)
    assert phone["url"].startswith(f"{site.origin}{path}/host/")


def test_the_largest_file_passes_and_feltcast_refuses_a_larger_one(client):
    file = json.dumps(samples.file_with(samples.noise(1500, 1))).encode().ljust(MAX_FILE_BYTES)
    assert client.post("/layouts/import", file, 201)["warnings"] == []
    assert "64 MiB" in client.post("/layouts/import", file + b" ", 413)["error"]["message"]


def test_one_clients_wrong_code_makes_only_that_client_wait(site, game):
    careless, other = Client(site, "127.0.0.2"), Client(site, "127.0.0.3")
    path = f"/d/{game['publicCode']}"
    assert careless.ask("/d/WRONG", headers={"X-Forwarded-For": other.address}).status == 404
    assert careless.ask(path, headers={"X-Forwarded-For": "127.0.0.4"}).status == 429
    assert other.ask(path).status == 200
    with other.watch(game) as screen:
        assert next_snapshot(screen)


def test_no_code_reaches_a_log(site, client, game):
    path = f"/d/{game['publicCode']}"
    client.ask(path)
    client.ask(path, secure=False)
    assert client.ask(path, b"", {"Content-Length": str(2**30)}).status == 413  # nginx's own error
    client.ask("/healthz")  # nginx logs after it answers
    logs = [log.read_text() for log in site.folder.glob("*.log")]
    assert logs
    assert game["publicCode"] not in "".join(logs)
