"""No client can stall the room or fill the server, however slow it is. Over real sockets."""

import errno
import json
import logging
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection, HTTPResponse
from random import Random
from threading import Event
from urllib.parse import quote

import pytest
from flask import request
from PIL import Image

from app.http import body_limits, gateway, spool, threads
from app.http.budget import Budget
from bench.files import png
from tests.support.serving import Host, Served, wait_until
from tests.support.sockets import open_socket, until_snapshot

pytestmark = pytest.mark.slow

MIB = 2**20
SHORT = 0.5  # a time limit for tests in which it must pass
CROWD = 30  # more than there are threads
CHECK = "/api/v1/layouts/check"
LAYOUT = b'{"root": {"cell": {"text": "Hello"}}}'
PICTURE = png(Image.frombytes("RGB", (1000, 1000), Random(0).randbytes(3_000_000)))


class Site:
    """A server with a host, and clients that may misbehave."""

    def __init__(self, served, budget, stack):
        self.served, self.budget, self._stack = served, budget, stack
        self.host = Host(served.app)
        self.signed = {"Authorization": f"Bearer {self.host.token}"}

    def connect(self):
        client = self._stack.enter_context(socket.socket())
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65_536)
        client.settimeout(20)
        client.connect(("127.0.0.1", self.served.port))
        return client

    def begin(self, method, path, length=None, headers=()):
        """Send a request's headers, and no more."""
        fields = {"Host": "localhost", **self.signed, **dict(headers)}
        fields |= {} if length is None else {"Content-Length": length}
        lines = [f"{method} {path} HTTP/1.1", *(f"{key}: {text}" for key, text in fields.items())]
        client = self.connect()
        client.sendall("\r\n".join([*lines, "", ""]).encode())
        return client

    def ask(self, method, path, body=None, headers=()):
        with closing(HTTPConnection("127.0.0.1", self.served.port, timeout=20)) as client:
            client.request(method, path, body, self.signed | dict(headers))
            response = client.getresponse()
            response.data = response.read()
        return response

    def stalled_download(self, path):
        client = self.begin("GET", path)
        client.recv(1, socket.MSG_PEEK)
        return client

    def assert_the_room_carries_on(self, game):
        commands = f"/api/v1/games/{game['id']}/commands"
        assert self.ask("POST", commands, b'{"type": "start"}').status == 200
        assert self.ask("POST", commands, b'{"type": "pause"}').status == 200
        assert self.ask("GET", f"/d/{game['publicCode']}").status == 200


@pytest.fixture
def start(data_folder, database, monkeypatch, caplog):
    """Starts a server with the given limits, and checks that it logs no fault."""
    with ExitStack() as stack:

        def start(stall_seconds=600, budget_bytes=gateway.BUDGET_BYTES):
            budget = Budget(budget_bytes)
            monkeypatch.setattr(gateway, "STALL_SECONDS", stall_seconds)
            monkeypatch.setattr(gateway, "Budget", lambda _: budget)
            served = Served(data_folder, database=database)
            monkeypatch.setattr(logging.getLogger("uvicorn"), "propagate", True)
            stack.callback(served.stop)
            return Site(served, budget, stack)

        yield start
    assert caplog.get_records("call") + caplog.records == []


@pytest.fixture
def site(start):
    return start()


def answer_to(client):
    response = HTTPResponse(client)
    response.begin()
    return response


def refusal_to(client):
    response = answer_to(client)
    return response.status, json.load(response)["error"]["message"]


def read_until_dropped(client):
    data = b""
    with suppress(ConnectionError):
        while more := client.recv(MIB):
            data += more
    return data


def test_stalled_clients_hold_up_neither_commands_nor_pages_nor_files(site):
    game, picture = site.host.new_game(), site.host.upload(PICTURE)
    for _ in range(CROWD):
        site.connect()
        site.connect().sendall(b"GET /healthz HTTP/1.1\r\nHo")
        site.begin("POST", f"/api/v1/games/{game['id']}/commands", 20)
        site.begin("POST", "/sign-in", 20, {"Content-Type": "application/x-www-form-urlencoded"})
        site.begin("POST", "/api/v1/media", len(PICTURE)).sendall(PICTURE[:1000])
        site.stalled_download(picture)

    site.assert_the_room_carries_on(game)
    assert site.ask("GET", picture).data == PICTURE
    assert site.ask("POST", CHECK, LAYOUT).status == 200


@pytest.mark.parametrize(
    ("endpoint", "method", "path"),
    [
        ("layouts_api.check_layout", "POST", CHECK),
        ("layouts_api.import_layout", "POST", "/api/v1/layouts/import"),
        ("layouts_api.export_layout", "GET", "/api/v1/layouts/default/export"),
        ("media_api.upload_media", "POST", "/api/v1/media"),
        ("media_files.artwork", "GET", None),
        ("speech.for_a_host", "GET", "/api/v1/speech"),
        ("sign_in.form", "POST", "/sign-in"),
    ],
)
def test_slow_work_cannot_take_the_threads_of_pages_or_commands(site, endpoint, method, path):
    game, begun, finish = site.host.new_game(), Event(), Event()
    path = path or site.host.call("GET", "/media")["items"][0]["ref"]

    def slow_view(**_):
        begun.set()
        finish.wait()
        return "Done"

    site.served.app.view_functions[endpoint] = slow_view
    try:
        clients = [site.begin(method, path) for _ in range(CROWD)]
        assert begun.wait(20)
        site.assert_the_room_carries_on(game)
    finally:
        finish.set()
    assert [answer_to(client).read() for client in clients] == [b"Done"] * CROWD


def test_every_view_that_the_gateway_names_exists(app):
    assert set(app.view_functions) >= threads.FILE_WORK | threads.PASSWORD_FORMS
    assert set(threads.POOL_OF_BLUEPRINT) <= set(app.blueprints)


@pytest.mark.parametrize("sent", [b"", b'{"type": "start"}'])
def test_a_body_that_stops_arriving_gets_408_and_is_not_acted_on(start, sent):
    site = start(SHORT)
    game = site.host.new_game()
    client = site.begin("POST", f"/api/v1/games/{game['id']}/commands", 20)
    client.sendall(sent)

    status, message = refusal_to(client)

    assert (status, "stopped arriving" in message) == (408, True)
    assert read_until_dropped(client) == b""
    assert site.host.read(game)["version"] == game["version"]


def test_a_stalled_form_gets_a_page_that_says_so(start):
    form = {"Content-Type": "application/x-www-form-urlencoded", "Authorization": ""}
    response = answer_to(start(SHORT).begin("POST", "/sign-in", 20, form))
    assert (response.status, response.headers.get_content_type()) == (408, "text/html")
    assert b"stopped arriving" in response.read()


@pytest.mark.parametrize("sent", [b"", b"GET /healthz HTTP/1.1\r\nHo"])
@pytest.mark.parametrize("used_before", [False, True])
def test_a_connection_that_never_finishes_its_headers_is_dropped(start, sent, used_before):
    site = start(SHORT)
    client = site.begin("GET", "/healthz") if used_before else site.connect()
    if used_before:
        answer_to(client).read()
    client.sendall(sent)
    assert read_until_dropped(client) == b""


def test_dripping_headers_does_not_keep_a_connection(start):
    client = start(SHORT).connect()
    client.sendall(b"GET /")

    def is_dropped():
        try:
            client.sendall(b"a")
        except ConnectionError:
            return True

    wait_until(is_dropped)


def test_a_reader_that_stops_is_dropped(start):
    site = start(SHORT)
    client = site.stalled_download(site.host.upload(PICTURE))
    wait_until(lambda: site.budget.held_bytes == 0)
    assert len(read_until_dropped(client)) < len(PICTURE)


def test_slow_clients_that_keep_moving_outlast_the_time_limit_and_so_do_screens(start):
    site, steps = start(stall_seconds=1), 25
    picture, step = site.host.upload(PICTURE), len(PICTURE) // steps + 1
    game = site.host.new_game()
    with open_socket(site.served, game["publicCode"]) as screen:
        until_snapshot(screen)
        upload = site.begin("POST", "/api/v1/media", len(PICTURE))
        download, downloaded = answer_to(site.begin("GET", picture)), b""
        for at in range(0, len(PICTURE), step):
            time.sleep(0.06)
            upload.sendall(PICTURE[at : at + step])
            downloaded += download.read(step)

        assert json.load(answer_to(upload))["ref"] == picture
        assert downloaded == PICTURE
        site.host.do(game, "start")
        assert until_snapshot(screen)


def test_the_time_limit_does_not_count_the_servers_own_work(start):
    site = start(SHORT)
    site.served.app.view_functions["layouts_api.check_layout"] = lambda: time.sleep(2 * SHORT) or ""
    many = threads.THREADS["files"] + 1  # so that one queues
    with ThreadPoolExecutor(many) as pool:
        assert set(pool.map(lambda _: site.ask("POST", CHECK, LAYOUT).status, range(many))) == {200}


def test_clients_that_leave_halfway_leave_nothing_behind(site):
    game = site.host.new_game()
    clients = [
        site.stalled_download(site.host.upload(PICTURE)),
        site.begin("POST", f"/api/v1/games/{game['id']}/commands", 20),
        site.begin("POST", CHECK, 3 * MIB),
    ]
    clients[1].sendall(b'{"type": "start"}')
    clients[2].sendall(bytes(2 * MIB))
    wait_until(lambda: site.budget.held_bytes > len(PICTURE) + 2 * MIB)

    for client in clients:
        client.close()

    wait_until(lambda: site.budget.held_bytes == 0)
    assert site.host.read(game)["version"] == game["version"]


def test_stopping_does_not_wait_for_stalled_clients(site):
    """uvicorn would give up on them in the end, and log it, which the fixture would see."""
    site.begin("POST", CHECK, 20)
    site.stalled_download(site.host.upload(PICTURE))
    site.served.stop()


def test_an_answer_that_is_on_its_way_as_the_server_stops_arrives_whole(site, monkeypatch):
    monkeypatch.setattr("app.http.connection._PARTING_SECONDS", 600)
    download = site.stalled_download(site.host.upload(PICTURE))
    idle = site.begin("GET", "/healthz")
    answer_to(idle).read()
    with ThreadPoolExecutor() as pool:
        stopping = pool.submit(site.served.stop)
        read_until_dropped(idle)  # so the stop has reached the connections
        assert answer_to(download).read() == PICTURE
        stopping.result()


@pytest.mark.parametrize(
    ("path", "mib"),
    [("/games", 1), ("/presets", 1), ("/names/read", 2), ("/media", 40), ("/layouts/import", 64)],
)
def test_a_stated_length_over_the_limit_is_refused_before_the_body_is_asked_for(site, path, mib):
    client = site.begin("POST", f"/api/v1{path}", mib * MIB + 1, {"Expect": "100-continue"})
    assert client.recv(12, socket.MSG_PEEK) == b"HTTP/1.1 413"
    assert refusal_to(client) == (413, f"That is over the limit of {mib} MiB.")


def test_a_chunked_body_is_refused_as_it_passes_the_limit(site):
    client = site.begin("POST", "/api/v1/games", headers={"Transfer-Encoding": "chunked"})
    client.sendall(b"%x\r\n%b" % (2 * MIB, bytes(MIB + 1)))
    assert refusal_to(client) == (413, "That is over the limit of 1 MiB.")


@pytest.mark.parametrize("connection", ["keep-alive", "close"])
def test_a_client_that_sends_too_much_before_it_listens_still_hears_why(site, connection):
    response = site.ask("POST", "/api/v1/media", bytes(44 * MIB), {"Connection": connection})
    assert (response.status, b"40 MiB" in response.data) == (413, True)


def test_a_body_of_exactly_the_limit_passes(site):
    body = b'{"name": "Friday"}'.ljust(body_limits.MAX_BODY_BYTES)
    assert site.ask("POST", "/api/v1/games", body).status == 201


def test_stalled_downloads_of_one_picture_share_one_copy(start):
    site = start(budget_bytes=3 * len(PICTURE))
    picture = site.host.upload(PICTURE)
    clients = [site.stalled_download(picture) for _ in range(CROWD)]
    assert all(answer_to(client).read() == PICTURE for client in clients)


def test_at_the_cap_the_address_that_holds_most_loses_its_stillest_client(start):
    site = start(budget_bytes=8 * MIB)
    game, body = site.host.new_game(), LAYOUT.ljust(3 * MIB)

    def stalled_upload(address):
        before = site.budget.held_bytes
        client = site.begin("POST", CHECK, len(body), {"X-Forwarded-For": address})
        client.sendall(body[: 2 * MIB])
        wait_until(lambda: site.budget.held_bytes >= before + 2 * MIB)
        return client

    phone, first, _ = map(stalled_upload, ("127.0.0.2", "127.0.0.3", "127.0.0.3"))
    site.begin("POST", CHECK, len(body), {"X-Forwarded-For": "127.0.0.3"}).sendall(body[: 2 * MIB])

    status, message = refusal_to(first)
    assert (status, "too much at once" in message) == (503, True)
    site.assert_the_room_carries_on(game)
    phone.sendall(body[2 * MIB :])
    assert answer_to(phone).status == 200


def test_downloads_that_cannot_share_count_against_the_cap(start):
    site = start(budget_bytes=8 * MIB)
    picture, clients = site.host.upload(PICTURE), []
    for skipped in range(3):
        clients.append(site.begin("GET", picture, headers={"Range": f"bytes={skipped}-"}))
        clients[-1].recv(1, socket.MSG_PEEK)
    assert len(read_until_dropped(clients[0])) < len(PICTURE)
    assert answer_to(clients[2]).read() == PICTURE[2:]


def test_silent_connections_count_against_the_cap(start):
    site = start(budget_bytes=MIB)
    game, clients = site.host.new_game(), [site.connect() for _ in range(100)]
    assert read_until_dropped(clients[0]) == b""
    site.assert_the_room_carries_on(game)


def test_a_full_disk_refuses_a_large_file_and_nothing_else(site, monkeypatch):
    def full():
        raise OSError(errno.ENOSPC, "No space left on device")

    game = site.host.new_game()
    monkeypatch.setattr(spool, "TemporaryFile", full)
    response = site.ask("POST", "/api/v1/media", PICTURE)
    assert (response.status, b"disk is full" in response.data) == (503, True)
    site.assert_the_room_carries_on(game)


def test_a_chunked_upload_arrives_whole(site):
    chunks = (PICTURE[at : at + 100_000] for at in range(0, len(PICTURE), 100_000))
    picture = json.loads(site.ask("POST", "/api/v1/media", chunks).data)["ref"]
    assert site.ask("GET", picture).data == PICTURE


def test_a_client_that_asks_first_is_told_to_continue(site):
    client = site.begin("POST", CHECK, len(LAYOUT), {"Expect": "100-continue"})
    assert client.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
    client.sendall(LAYOUT)
    assert answer_to(client).status == 200


def test_head_ranges_and_revalidation(site):
    picture = site.host.upload(PICTURE)
    head = site.ask("HEAD", picture)
    assert (head.status, int(head.headers["Content-Length"])) == (200, len(PICTURE))
    part = site.ask("GET", picture, headers={"Range": "bytes=10-99999"})
    assert (part.status, part.data) == (206, PICTURE[10:100_000])
    assert site.ask("GET", picture, headers={"If-None-Match": head.headers["ETag"]}).status == 304


def test_requests_sent_together_are_answered_in_turn(site):
    client = site.connect()
    plain = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n"
    client.sendall(plain + b"\r\n" + plain + b"\r\n" + plain + b"Connection: close\r\n\r\n")
    assert read_until_dropped(client).count(b"HTTP/1.1 200") == 3


def test_a_view_sees_the_path_the_cookies_and_the_client_behind_a_proxy(site):
    site.served.app.view_functions["layouts_api.read_layout"] = lambda layout_id: [
        *(layout_id, request.args["q"], request.remote_addr, request.scheme, request.cookies)
    ]
    headers = {"X-Forwarded-For": "127.0.0.9", "X-Forwarded-Proto": "https"}
    headers |= {"Cookie": "a=1", "cookie": "b=2"}
    response = site.ask("GET", f"/api/v1/layouts/{quote('Zoë ♠')}?q={quote('é')}", None, headers)
    assert json.loads(response.data) == ["Zoë ♠", "é", "127.0.0.9", "https", {"a": "1", "b": "2"}]
