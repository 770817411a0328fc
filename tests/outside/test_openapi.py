"""The OpenAPI document, checked by schemathesis against a server on loopback.

The hypothesis profile in conftest.py is seeded, so every run sends the same requests.
"""

import json
import re
from urllib.parse import parse_qsl

import pytest
import requests
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from media.speech import Voice
from scripts import chromium
from tests.support import samples
from tests.support.cast import Scene, cast_for
from tests.support.rights import OWNER, ROUTES
from tests.support.serving import Served

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
HOUR = 3600


@pytest.fixture
def served(data_folder, database, clock, monkeypatch):
    monkeypatch.setattr(Voice, "say", lambda *_: samples.sound())
    served = Served(data_folder, chromium.PLAIN_HOST, database, clock)
    yield served
    served.stop()


def new_session():
    session = requests.Session()
    session.trust_env = False  # or it might use a proxy
    return session


def operations_of(served):
    base_url = f"http://127.0.0.1:{served.port}"
    with new_session() as session:
        document = session.get(f"{base_url}/api/v1/openapi.json").json()
    schema = schemathesis.openapi.from_dict(document)
    schema.config.update(base_url=base_url)
    schema.config.generation.update(with_security_parameters=False)
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) > 100
    return operations


class Caller:
    """Calls one operation as someone who may, with real things for its path to name."""

    def __init__(self, served, cast, operation):
        self.operation, self.clock = operation, served.clock
        route = operation.label.replace("{", "<").replace("}", ">")
        role = "owner" if ROUTES[route] >= OWNER else "administrator"
        self.clock.advance(HOUR)  # past every rate limit
        self.request = Scene(served.app, cast, role).request(route)
        path, _, query = self.request["path"].partition("?")
        self.ids = re.fullmatch(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", operation.path), path)
        self.query = dict(parse_qsl(query))
        self.token = cast[role].token

    def valid_case(self):
        case = self.operation.Case(path_parameters=self.ids.groupdict(), query=self.query)
        if data := self.request.get("data"):
            is_file = isinstance(data, bytes)
            case.body = data if is_file else json.loads(data)
            case.media_type = "application/octet-stream" if is_file else "application/json"
        return case

    def send(self, case, signed_in=True, **headers):
        headers["Cookie"] = "feltcast-answers=browser"
        headers |= {"Authorization": f"Bearer {self.token}"} if signed_in else {}
        with new_session() as session:
            response = case.call(session=session, headers=headers)
        case.validate_response(response, checks=CHECKS)
        if response.status_code == 404:
            self.clock.advance(6)  # past the wait that a wrong code earns
        return response.status_code


def test_each_operation_succeeds_as_described_and_needs_a_sign_in_unless_public(served, subtests):
    cast = cast_for(served.app)
    for operation in operations_of(served):
        with subtests.test(operation.label):
            caller = Caller(served, cast, operation)
            is_public = operation.definition.raw.get("security") == []
            anonymous = caller.send(caller.valid_case(), signed_in=False)
            assert (anonymous != 401) == is_public
            assert caller.send(caller.valid_case()) in (200, 201)


def test_a_file_answers_ranges_and_conditions_as_described(served):
    cast = cast_for(served.app)
    headers = {
        206: {"Range": "bytes=0-3"},
        304: {"If-None-Match": "*"},
        412: {"If-Match": '"another"'},
        416: {"Range": "bytes=999999999-"},
    }
    files = [one for one in operations_of(served) if "206" in one.definition.raw["responses"]]
    assert files
    for operation in files:
        caller = Caller(served, cast, operation)
        for status, sent in headers.items():
            assert caller.send(caller.valid_case(), **sent) == status, operation.label


def test_generated_requests_both_valid_and_invalid_are_answered_as_described(served, subtests):
    cast = cast_for(served.app)
    for operation in operations_of(served):
        with subtests.test(operation.label):
            assert 401 not in send_generated(Caller(served, cast, operation))


def may_name_one_of_the_cast(case):
    """Later operations need their accounts, so a made-up id must not disable or delete one."""
    made_up = str((case.path_parameters or {}).get("user_id"))
    return made_up.isdecimal() and 0 < int(made_up) < 100


def send_generated(caller):
    operation, statuses = caller.operation, []
    examples = 100 if operation.path.endswith("/commands") else 10 if operation.body else 4

    @settings(max_examples=examples, phases=[Phase.generate])
    @given(st.one_of([operation.as_strategy(mode) for mode in GenerationMode]))
    def send(case):
        # One request in three keeps the ids that were made up.
        if len(statuses) % 3 < 2 or may_name_one_of_the_cast(case):
            case.path_parameters = caller.ids.groupdict()
        statuses.append(caller.send(case))

    send()
    return statuses
