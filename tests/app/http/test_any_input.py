"""Whatever arrives is read or refused, and a limit is named.

Conditions, damaged layouts, damaged structures and forged codes have such tests beside their own.
"""

import json
import re
from contextlib import suppress

import pytest
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from bench.limits import CASES
from common.packing import CodeError
from elements import SPELLINGS, names_in, split, spoken, written
from layouts import LayoutError, read_file
from sheets.reading import UnreadableError, read_names, read_structure
from tests.conftest import FRIDAY_EVENING
from tests.support import samples
from tests.support.games import ROWS
from tests.support.serving import Host
from tournament import Moment, Preset, SetEntries, apply, read_code


def made_of(*pieces):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=3), max_size=40).map("".join)


def as_bytes(texts):
    encodings = st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
    return st.builds(str.encode, texts, encodings, st.just("replace")) | st.binary()


GAME = apply(
    Preset.model_validate({"name": "Friday", "rows": ROWS, "settings": {}}).game(),
    SetEntries(count=9, seed=0),
    0,
)
NUMBERS = ("0", "25", "1,200", "1.5", "2k", "1e999", "9" * 400, "-", "²", "٣", "1:30", "1st")


@given(made_of(*(f"<{name}>" for name in SPELLINGS), *NUMBERS, *"<>.$/%: ", "<mine>"))
def test_any_template_splits_without_loss_and_can_be_written_and_spoken(text):
    pieces = split(text)
    assert "".join(f"<{p}>" if at % 2 else p for at, p in enumerate(pieces)) == text
    for fill in (written, spoken):
        filled = fill(text, {"mine": "ours"}, Moment.at(GAME, FRIDAY_EVENING), FRIDAY_EVENING)
        assert "ours" in filled or "mine" not in names_in(text)


@settings(max_examples=300)
@given(
    as_bytes(
        made_of(
            *NUMBERS,
            *'\n\n\t,;|/ "[]{}',
            *("Level", "Small", "Big", "Ante", "Minutes", "Break", "Name", " min", "25/50"),
            *("<table>", "<tr>", "<td>", '<td colspan="99">', "PK\x03\x04"),
        )
    )
)
def test_any_bytes_are_a_structure_or_names_or_are_refused(data):
    for read in (read_structure, read_names):
        with suppress(UnreadableError):
            read(data)


@given(as_bytes(made_of(*NUMBERS, *'{}[]:,"\\', '{"root":', '{"screens":[', '{"cell":', "NaN")))
def test_any_bytes_are_a_layout_or_are_refused(data):
    with suppress(LayoutError):
        read_file(data)


@given(st.text() | st.from_regex(r"(https://x/#)?[HB][0-9][\w-]+(\.\d{1,20})?", fullmatch=True))
def test_any_text_that_no_feltcast_wrote_is_refused_as_a_code(text):
    with pytest.raises(CodeError):
        read_code(text)


@pytest.mark.parametrize("name", CASES)
def test_input_just_past_a_limit_is_refused_with_the_limit_named(host, name):
    case, game = CASES[name], host.new_game()
    body = case.body()
    response = host.client.post(
        f"/api/v1{case.path.format(game=game['id'])}",
        data=body if isinstance(body, bytes) else json.dumps(body),
    )
    if case.path == "/conditions":  # each condition has an answer of its own
        (answer,) = response.json["readings"]
        message = answer["error"]
    else:
        assert response.status_code in (400, 409, 413, 429)
        message = response.json["error"]["message"]
    assert re.search(rf"\b({case.named})\b", message), message
    assert host.read(game)["version"] == game["version"]
    assert host.uploads() == []
    assert not any(layout["mine"] for layout in host.call("GET", "/layouts")["layouts"])


def real_ids(host, clock):
    """One of everything that a path can name."""
    clock.advance(3600)  # past any wait that a wrong code has earned
    game = host.do(host.new_game(players=12), "start")
    tv = host.client.application.test_client().get("/tv").text
    code = re.search(r"data-pairing-code=.(\w+)", tv)[1]
    paired = host.call("POST", f"/games/{game['id']}/screens", {"code": code})
    presets = host.call("POST", "/presets", {"name": "Usual", "game": game["id"]}, 201)
    poll = host.call("POST", "/polls", {"name": "Poker", "days": ["2027-01-22"]}, 201)
    other = Host(host.client.application, f"Other {game['id']} {poll['id']}", admin=False)
    (co_host,) = host.call("POST", f"/games/{game['id']}/hosts", {"name": other.name})["coHosts"]
    tokens = host.call("POST", "/tokens", {"name": "Spare"}, 201)["tokens"]
    return {
        "poll_id": poll["id"],
        "code": poll["publicCode"],
        "user_id": co_host["id"],
        "cash-games": host.call("POST", "/cash-games", {"name": "Friday"}, 201)["id"],
        "tokens": next(token["id"] for token in tokens if token["name"] == "Spare"),
        "invitations": host.call("POST", "/invitations", {}, 201)["invitations"][0]["id"],
        "game_id": game["id"],
        "screen_id": paired["screens"][-1]["id"],
        "layout_id": host.add_layout(samples.showing())["id"],
        "revision": 1,
        "preset_id": [*presets["presets"]][-1],
        "name": host.upload(samples.picture()).rpartition("/")[2],
    }


def exercise(operation, host, clock, ids):
    """Requests that fit the operation's description and ones that do not. Gives the statuses."""
    area = operation.path.split("/")[3]
    if area in ids:  # its parameter has the name of another area's
        ids = dict.fromkeys(("game_id", "token_id"), ids[area])
    statuses = []
    cases = st.one_of([operation.as_strategy(mode) for mode in GenerationMode])
    examples = 100 if operation.path.endswith("/commands") else 10 if operation.body else 3

    @settings(max_examples=examples, phases=[Phase.generate])
    @given(cases)
    def ask(case):
        clock.advance(6)
        # The first has real ids, as do two in three after it. The rest keep what was made up.
        if len(statuses) % 3 < 2:
            case.path_parameters = {n: ids[n] for n in case.path_parameters or () if n in ids}
        response = case.call(headers={"Authorization": f"Bearer {host.token}"})
        assert response.status_code < 500, (operation.label, case.path_parameters, case.body)
        statuses.append(response.status_code)

    ask()
    return statuses


def test_no_request_made_from_the_openapi_description_is_a_server_error(app, host, clock):
    schema = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", app)
    schema.config.generation.update(with_security_parameters=False)
    operations = [
        result.ok() for result in schema.include(path_regex="^/api/").get_all_operations()
    ]
    assert operations
    ids = real_ids(host, clock)
    for operation in operations:
        statuses = exercise(operation, host, clock, ids)
        assert 401 not in statuses, operation.label
        names_an_account = operation.label.endswith("/hosts") and operation.body
        assert names_an_account or set(statuses) != {404}, (
            f"{operation.label} never found what its path names"
        )
        if operation.method.upper() == "DELETE":
            ids = real_ids(host, clock)
