"""feltcast.local, with real zeroconf, which binds its port on every interface that it can see.

So each test runs in a network namespace of its own, whose only interface is loopback. That is
given addresses which are reserved for documentation, for Feltcast to take for a network's.
"""

import logging
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from logging.handlers import BufferingHandler
from pathlib import Path
from threading import Thread
from urllib.request import ProxyHandler, build_opener

import pytest
from zeroconf import AddressResolverIPv4, DNSQuestionType, ServiceInfo, Zeroconf

from app.club import local_name
from app.club.address import own_name
from app.core.config import Config
from app.server import Server
from scripts.steps import ROOT
from tests.support.processes import run
from tests.support.serving import wait_until

HOST, KIND = "feltcast.local.", "_http._tcp.local."
THIS_WEEK, NEXT_WEEK, NEIGHBOUR = "192.0.2.1", "198.51.100.1", "192.0.2.99"
PATIENCE = 30
STORIES = {}
LOG = BufferingHandler(1000)


def story(function):
    STORIES[function.__name__] = function
    return function


def ip(*arguments):
    subprocess.run(["ip", *arguments], check=True)


def device():
    return closing(Zeroconf(interfaces=["127.0.0.1"]))


def heard_by(tv, ask=False, host=HOST):
    resolver = AddressResolverIPv4(host)
    resolver.request(tv, 3000, DNSQuestionType.QM) if ask else resolver.load_from_cache(tv)
    return resolver.parsed_addresses()


@contextmanager
def feltcast(data):
    server = Server(Config(data, port=0))
    thread = Thread(target=server.run, args=(lambda _: None,), daemon=True)
    thread.start()
    wait_until(lambda: server.app, PATIENCE)
    yield server
    server.stop()
    thread.join()


def announced(server, name="feltcast.local"):
    return server.app.extensions["feltcast"].local_names.ips.get(name)


def name_of(server):
    with server.app.app_context():
        return own_name()


def answers(server):
    with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{server.config.port}/healthz") as a:
        return a.status == 200


def logged():
    return [record.getMessage() for record in LOG.buffer]


@story
def it_answers_follows_the_address_and_says_goodbye(data):
    with device() as tv:
        with feltcast(data) as server:
            wait_until(lambda: announced(server), PATIENCE)
            with device() as latecomer:
                assert heard_by(latecomer, ask=True) == [THIS_WEEK]

            ip("address", "del", f"{THIS_WEEK}/32", "dev", "lo")
            wait_until(lambda: not announced(server), PATIENCE)
            ip("address", "add", f"{NEXT_WEEK}/32", "dev", "lo")
            wait_until(lambda: announced(server) == heard_by(tv) == [NEXT_WEEK], PATIENCE)
        wait_until(lambda: not heard_by(tv))  # with no goodbye, it would last two minutes
    assert logged() == []


@story
def it_waits_for_a_name_that_is_taken(data):
    with device() as other:
        its = ServiceInfo(KIND, f"Other.{KIND}", 80, server=HOST, parsed_addresses=[NEIGHBOUR])
        other.register_service(its)
        with feltcast(data) as server:
            wait_until(logged, PATIENCE)
            assert answers(server)
            assert not announced(server)
            wait_until(lambda: announced(server, name_of(server)), PATIENCE)
            assert heard_by(other, ask=True, host=f"{name_of(server)}.") == [THIS_WEEK]
            other.unregister_service(its)
            wait_until(lambda: announced(server), PATIENCE)

            other.register_service(its)  # as a laptop does that wakes up
            wait_until(lambda: not announced(server), PATIENCE)
    reason = f"the computer at {NEIGHBOUR} answers to it."
    assert logged() == [f"feltcast.local is not in use for now: {reason}"]


@story
def a_failure_is_one_line_for_each_name_and_serving_goes_on(data):
    with socket.socket(type=socket.SOCK_DGRAM) as selfish:
        selfish.bind(("", 5353))
        with feltcast(data) as server:
            wait_until(lambda: len(logged()) == 2, PATIENCE)
            assert answers(server)
            selfish.close()
            wait_until(lambda: announced(server), PATIENCE)
    assert len(logged()) == 2


@pytest.mark.parametrize("name", STORIES)
def test_in_a_namespace(name, tmp_path):
    inside = [sys.executable, "-m", "tests.outside.test_local_name", name, tmp_path]
    done = run(["unshare", "--map-root-user", "--net", *inside], cwd=ROOT)
    assert done.returncode == 0, done.stderr


if __name__ == "__main__":
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "this is not the namespace"
    ip("link", "set", "lo", "up", "multicast", "on")
    ip("address", "add", f"{THIS_WEEK}/32", "dev", "lo")
    logging.getLogger("feltcast").addHandler(LOG)
    local_name._LOOK_SECONDS = local_name._RETRY_SECONDS = 0.2
    STORIES[sys.argv[1]](Path(sys.argv[2], "data"))
