import os
import shutil

import pytest
from flask import request as flask_request
from flask import request_finished
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers
from sqlalchemy import NullPool, create_engine

from app.core.config import Config
from app.db import schema
from app.factory import create_app
from app.http import openapi
from app.http.bodies import contract_of
from app.server import collect_less
from languages import catalogues
from scripts import chromium, postgres
from tests.support import pseudo as made_up
from tests.support.browsing import Screens
from tests.support.serving import FRIDAY_EVENING, Clock, Host, Served, close

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# It would also draw on the constants of whichever modules a worker happens to have loaded.
providers._get_local_constants = providers.Constants


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames and not item.get_closest_marker("journey"):
            item.add_marker("slow")


def pytest_collection_finish():
    collect_less()


@pytest.fixture(autouse=True)
def only_documented_statuses():
    """Whatever a test provokes, the route's status must be one that the OpenAPI document lists."""
    undocumented = set()

    def note(app, response):
        rule, status = flask_request.url_rule, response.status_code
        contract = rule and contract_of(app.view_functions[rule.endpoint])
        if contract and status != 500 and status not in openapi.statuses(rule, contract):
            undocumented.add((rule.endpoint, status))

    with request_finished.connected_to(note):
        yield
    assert not undocumented


@pytest.fixture
def pseudo(tmp_path, monkeypatch):
    """The code of the made-up language, which is there as a real one would be: as one file."""
    (path := tmp_path / f"{made_up.CODE}.po").write_bytes(made_up.catalogue())
    with_it = catalogues.files() | {made_up.CODE: path}
    monkeypatch.setattr(catalogues, "files", lambda: with_it)
    return made_up.CODE


@pytest.fixture
def clock():
    return Clock(FRIDAY_EVENING)


@pytest.fixture
def database(worker_id):
    """The address of an empty PostgreSQL database if the run has a server, or None for SQLite."""
    server = os.environ.get(postgres.VARIABLE)
    return postgres.empty_database(server, f"test_{worker_id}") if server else None


@pytest.fixture(scope="session")
def empty_tables(tmp_path_factory):
    """An SQLite file that has been through the migrations, so that each test need not."""
    file = tmp_path_factory.mktemp("tables") / "empty"
    with create_engine(f"sqlite:///{file}", poolclass=NullPool).begin() as connection:
        schema.upgrade(connection)
    return file


@pytest.fixture
def data_folder(tmp_path, database, empty_tables):
    config = Config(tmp_path / "data")
    if not database:
        config.data.mkdir(mode=0o700)
        shutil.copy(empty_tables, config.database_file)
    return config.data


@pytest.fixture
def app(data_folder, database, clock):
    """Called through Flask's test client, with no socket."""
    app = create_app(Config(data_folder, database, now=clock))
    yield app
    close(app)


@pytest.fixture
def host(request):
    """The administrator, on the test's server if it has one."""
    serving = "served" in request.fixturenames
    return Host(
        request.getfixturevalue("served").app if serving else request.getfixturevalue("app")
    )


@pytest.fixture
def served(data_folder, database):
    served = Served(data_folder, chromium.PLAIN_HOST, database)
    yield served
    served.stop()


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield chromium.launch(playwright, "--autoplay-policy=document-user-activation-required")


@pytest.fixture
def secure_screens(browser, served):
    """At a loopback address, where the browser allows a service worker."""
    screens = Screens(browser, f"http://127.0.0.1:{served.port}", served.cookie_of, sparing=True)
    yield screens
    screens.close()
    assert screens.errors == []


@pytest.fixture
def screens(browser, served):
    screens = Screens(browser, served.url, served.cookie_of, sparing=True)
    yield screens
    screens.close()
    assert screens.errors == []
