"""compose.yaml without Docker: its Caddy in front of its Dockerfile's Feltcast, on loopback."""

import json
import os
import re
import socket
import ssl
import subprocess
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPSConnection
from ipaddress import ip_address, ip_network
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlencode, urlsplit

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from layouts import MAX_FILE_BYTES
from media.qr import qr_code
from scripts import caddy
from scripts.steps import ROOT
from tests.support import samples
from tests.support.image import build
from tests.support.processes import run, server_process
from tests.support.serving import PASSWORD, wait_until

NAME = "poker.example"  # never looked up: every connection is made to 127.0.0.1

# Certificates from Caddy's own authority, which nothing but these tests trusts.
ON_LOOPBACK = """admin off
default_bind 127.0.0.1
http_port {}
https_port {}
local_certs
skip_install_trust
"""


def compose_config(**variables):
    command = [caddy.program("docker-compose"), "--env-file", os.devnull, "config"]
    return run([*command, "--format", "json"], cwd=ROOT, **variables)


def composed(domain=NAME):
    result = compose_config(FELTCAST_DOMAIN=domain)
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout.replace("$$", "$"))  # it prints them still escaped


def free_ports(count):
    listeners = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [listener.getsockname()[1] for listener in listeners]
    for listener in listeners:
        listener.close()
    return ports


def has_certificate(port, authority):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as plain:
        trust = ssl.create_default_context(cafile=authority)
        with trust.wrap_socket(plain, server_hostname=NAME):
            return True


@contextmanager
def proxying(folder, plain_port, port, upstream):
    config = composed(f"{NAME}:{port}")
    text = config["configs"]["caddyfile"]["content"]
    changes = {"admin off": ON_LOOPBACK.format(plain_port, port), "feltcast:7777": upstream}
    for written, here in changes.items():
        assert text.count(written) == 1
        text = text.replace(written, here)
    (folder / "Caddyfile").write_text(text)
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    log, authority = folder / "caddy.log", folder / "caddy/pki/authorities/local/root.crt"
    with (
        log.open("w") as output,
        subprocess.Popen(
            [caddy.program("caddy"), "run", "--config", folder / "Caddyfile"],
            env=homes | config["services"]["caddy"]["environment"],
            stdout=output,
            stderr=output,
        ) as process,
    ):
        try:
            wait_until(lambda: process.poll() is not None or has_certificate(port, authority))
            assert process.poll() is None, log.read_text()
            yield SimpleNamespace(
                log=log,
                authority=authority,
                plain_port=plain_port,
                port=port,
                origin=f"https://{NAME}:{port}",
                trust=ssl.create_default_context(cafile=authority),
                upstream=upstream,
            )
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    recipe = composed()["services"]["feltcast"]["build"]
    root = tmp_path_factory.mktemp("image") / "root"
    return build(Path(recipe["context"]), recipe["dockerfile"], root)


@contextmanager
def deployed(image, folder, **variables):
    plain_port, port = free_ports(2)
    service = composed(f"{NAME}:{port}")["services"]["feltcast"]
    caddys_address = {"FORWARDED_ALLOW_IPS": "127.0.0.1"}
    env = image.env | service["environment"] | caddys_address | variables
    command = [*image.entrypoint, *service["command"]]
    with (
        server_process(command, folder, **env) as (process, url, said),
        proxying(folder, plain_port, port, urlsplit(url).netloc) as site,
    ):
        site.feltcast, site.said = process, said
        site.command = lambda *words, **more: run([*image.entrypoint, *words], **env, **more)
        yield site


def with_a_host(site):
    site.command("user", "add", "Hana", FELTCAST_PASSWORD=PASSWORD).check_returncode()
    site.token = site.command("token", "Hana").stdout.strip()
    return site


@pytest.fixture(scope="module")
def site(image, tmp_path_factory):
    with deployed(image, tmp_path_factory.mktemp("proxy")) as site:
        yield with_a_host(site)


@pytest.fixture
def new_site(image, tmp_path):
    with deployed(image, tmp_path, FELTCAST_DATA=str(tmp_path / "data")) as site:
        yield site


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


@pytest.mark.parametrize("variables", [{}, {"FELTCAST_DOMAIN": ""}])
def test_a_missing_domain_is_refused(variables):
    result = compose_config(**variables)
    assert result.returncode
    assert re.search("FELTCAST_DOMAIN .* such as poker.example", result.stderr)


def test_only_caddy_is_published_and_only_caddy_has_the_trusted_address():
    config = composed()
    feltcast, proxy = config["services"]["feltcast"], config["services"]["caddy"]
    assert "ports" not in feltcast
    assert [port["published"] for port in proxy["ports"]] == ["80", "443"]
    trusted = feltcast["environment"]["FORWARDED_ALLOW_IPS"]
    assert trusted == proxy["networks"]["default"]["ipv4_address"]
    (network,) = config["networks"]["default"]["ipam"]["config"]
    assert ip_address(trusted) in ip_network(network["subnet"])
    assert ip_address(trusted) not in ip_network(network["ip_range"])


def test_data_and_certificates_are_kept_in_volumes(image, site):
    kept = {
        name: [(mount["type"], mount["source"], mount["target"]) for mount in service["volumes"]]
        for name, service in composed()["services"].items()
    }
    assert kept["feltcast"] == [("volume", "data", image.volume)]
    assert kept["caddy"] == [("volume", "certificates", "/data")]
    assert image.env["FELTCAST_DATA"].endswith(image.volume)
    assert Path(image.env["FELTCAST_DATA"], "feltcast.sqlite3").exists()


def test_the_image_has_the_postgresql_driver(image):
    assert run(["python", "-c", "import psycopg"], **image.env).returncode == 0


def test_the_link_in_the_log_opens_the_first_account_at_the_public_address(new_site):
    link = next(line.strip() for line in new_site.feltcast.stdout if "/setup/" in line)
    assert link.startswith(f"{new_site.origin}/setup/")
    assert 'name="password"' in Client(new_site).ask(urlsplit(link).path).text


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


@pytest.mark.parametrize("protocol", ["--http1.1", "--http2"])
def test_the_largest_file_passes_and_feltcast_refuses_a_larger_one(
    site, client, tmp_path, protocol
):
    file = json.dumps(samples.file_with(samples.noise(1500, 1))).encode().ljust(MAX_FILE_BYTES)
    assert client.post("/layouts/import", file, 201)["warnings"] == []
    # The refusal comes during the upload. Like a browser, and unlike http.client, curl listens.
    (tmp_path / "larger").write_bytes(file + b" ")
    curl = ["curl", protocol, "--noproxy", "*", "--resolve", f"{NAME}:{site.port}:127.0.0.1"]
    curl += ["--cacert", site.authority, "--oauth2-bearer", site.token, "-H", "Expect:"]
    curl += ["--limit-rate", "2M"]  # as from a real uplink
    curl += ["--data-binary", "@larger", "-w", "%{http_code}"]
    answer = run([*curl, f"{site.origin}/api/v1/layouts/import"], cwd=tmp_path).stdout
    assert answer.endswith("413")
    assert "64 MiB" in json.loads(answer.removesuffix("413"))["error"]["message"]


def test_one_clients_wrong_code_makes_only_that_client_wait(site, game):
    careless, other = Client(site, "127.0.0.2"), Client(site, "127.0.0.3")
    path = f"/d/{game['publicCode']}"
    assert careless.ask("/d/WRONG", headers={"X-Forwarded-For": other.address}).status == 404
    assert careless.ask(path, headers={"X-Forwarded-For": "127.0.0.4"}).status == 429
    assert other.ask(path).status == 200
    with other.watch(game) as screen:
        assert next_snapshot(screen)


def test_forwarded_headers_from_anyone_but_caddy_are_ignored(site, game):
    host, port = site.upstream.split(":")
    victim = Client(site, "127.0.0.6")
    with closing(HTTPConnection(host, int(port), source_address=("127.0.0.5", 0))) as direct:
        direct.request("GET", "/d/WRONG", headers={"X-Forwarded-For": victim.address})
        assert direct.getresponse().status == 404
    assert victim.ask(f"/d/{game['publicCode']}").status == 200


def test_no_code_reaches_a_log_even_in_an_error(new_site):
    client = Client(with_a_host(new_site))
    game = client.post("/games", {"name": "Friday Deepstack"}, 201)
    path = f"/d/{game['publicCode']}"
    client.ask(path)
    client.ask(path, secure=False)
    with client.watch(game) as screen:
        next_snapshot(screen)
        new_site.feltcast.kill()
        said = "".join(new_site.said) + new_site.feltcast.stdout.read()
    new_site.feltcast.wait()
    assert client.ask(path, headers={"Referer": new_site.origin + path}).status == 502
    wait_until(lambda: "connection refused" in new_site.log.read_text())  # the reason is kept
    assert game["publicCode"] not in said + new_site.log.read_text()
