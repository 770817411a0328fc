"""Layouts on their way between installs, and between the hosts of one."""

import base64
import json
import re
from threading import Event, Thread

import pytest
from websockets.sync.client import connect

from app.core import builtin
from app.core.config import Config
from app.db.connection import db, transaction
from app.designs import saving
from app.designs.models import StoredLayout
from app.factory import create_app
from app.housekeeping import Housekeeper
from layouts import reference_to
from media.images import read_image
from tests.support.gamenight import assert_imports_whole
from tests.support.samples import file_with, noise, picture, showing, sound, uri
from tests.support.serving import Host, close

HELLO = {"screens": [{"root": {"cell": {"text": "Hello"}}}]}
FELT = "/img/timer_beta/pcf2-felt.jpg"


def export(host, layout):
    return host.client.get(f"/api/v1/layouts/{layout['id']}/export").data


def messages(host, game):
    """What the game's display is sent."""
    page = host.client.get(f"/d/{game['publicCode']}").text
    return list(map(json.loads, json.loads(re.search(r"data-boot='([^']*)'", page)[1])["messages"]))


def on_screen(host, game):
    return messages(host, game)[0]["layout"]


def everything(host):
    return host.call("GET", "/layouts"), host.call("GET", "/media")


@pytest.fixture
def pictured(host):
    photo = host.upload(picture(size=(4200, 60), format="JPEG"))
    layout = showing(photo, host.upload(picture("blue", format="GIF")))
    layout["screens"][0]["bg"] = {"image": FELT}
    layout["triggers"] = [{"when": "levelChange", "do": [{"sound": host.upload(sound("mp3"))}]}]
    return host.add_layout(layout)


def test_an_export_holds_everything_as_other_programs_read_it(host, pictured):
    data = export(host, pictured)
    file = json.loads(data)
    assert b"/img/timer_beta/" not in data
    assert set(re.findall(r"/uploads/[^\"]+", json.dumps(file["layout"]))) == {
        *file["images"],
        *file["sounds"],
    }
    assert (len(file["images"]), len(file["sounds"])) == (3, 1)
    for ref, text in file["images"].items():
        assert re.fullmatch(r"/uploads/timer_layouts/[A-Za-z0-9._-]{1,120}", ref)
        assert re.fullmatch(r"data:image/(png|jpeg|gif|webp);base64,[A-Za-z0-9+/]+=*", text)
    assert list(file["sounds"].values()) == [uri(sound("mp3"), "audio/mpeg")]
    felt = file["images"][file["layout"]["screens"][0]["bg"]["image"]]
    assert base64.b64decode(felt.partition(",")[2]) == host.client.get(FELT).data


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_comes_out_of_an_empty_install_as_it_went_in(host, pictured, tmp_path, encoding):
    elsewhere = create_app(Config(tmp_path / "elsewhere"))
    other = Host(elsewhere)
    first = export(host, pictured)
    resaved = first.decode().replace("\n", "\r\n").encode(encoding)
    imported = other.call("POST", "/layouts/import", resaved, 201)
    assert (imported["warnings"], export(other, imported)) == ([], first)
    assert len(other.uploads()) == 3, "our artwork is known again, and is not an upload"
    close(elsewhere)


@pytest.mark.parametrize("layout_id", builtin.layout_ids())
def test_a_built_in_returns_as_itself_and_no_program_refuses_it(host, layout_id):
    original = host.call("GET", f"/layouts/{layout_id}")
    saved = host.call("POST", "/layouts/import", export(host, original), 201)
    assert (saved["name"], saved["warnings"]) == (f"{original['name']} (2)", [])
    assert host.call("GET", f"/layouts/{saved['id']}")["layout"] == original["layout"]
    assert (original["refused"], host.uploads()) == ([], [])


def test_a_preview_stores_nothing_and_names_what_will_be_left_out(host):
    file = file_with(picture(), b"<svg/>", picture("blue")[:60], b"")
    file["layout"]["screens"][0]["root"]["bgImage"] = "/uploads/timer_layouts/absent.png"
    file["images"]["/uploads/timer_layouts/p3.png"] = "https://example.test/a.png"
    file["images"]["/uploads/timer_layouts/spare.png"] = uri(picture("green"))
    before = everything(host)
    preview = host.call("POST", "/layouts/preview", file)
    assert everything(host) == before
    assert preview["pictures"] == {"/uploads/timer_layouts/p0.png": uri(picture())}

    said = {re.search("“(.*?)”", w["message"])[1]: w for w in preview["warnings"]}
    causes = {"spare": "not used", "p1": "SVG", "p2": "cut", "p3": "data URI", "absent": "missing"}
    assert len(said) == len(causes)
    for name, cause in causes.items():
        assert cause in said[f"{name}.png"]["message"]
    assert said["p1.png"]["path"] == "screens[0].root.row[1].cell.image"
    assert host.call("POST", "/layouts/import", file, 201)["warnings"] == preview["warnings"]


def test_an_embedded_picture_is_judged_by_its_bytes(host):
    file = file_with(picture(format="JPEG"))
    (ref,) = file["images"]
    head, _, text = file["images"][ref].partition(",")
    file["images"][ref] = f"{head},{text[:76]}\r\n{text[76:].rstrip('=')}"
    assert host.call("POST", "/layouts/import", file, 201)["warnings"] == []
    assert host.client.get(host.uploads()[0]["ref"]).mimetype == "image/jpeg"


def test_a_failed_import_stores_nothing(host, monkeypatch):
    before = everything(host)
    huge = file_with(picture(), picture() + bytes(17 * 2**20))
    message = host.call("POST", "/layouts/import", huge, 413)["error"]["message"]
    assert ("p1.png" in message, "16 MiB" in message) == (True, True)
    many = file_with(*(picture(size=(n, 1)) for n in range(1, 102)))
    assert "100 a day" in host.call("POST", "/layouts/import", many, 429)["error"]["message"]

    def full_disk(**_):
        raise OSError("No space left on device")

    monkeypatch.setattr(saving, "LayoutSave", full_disk)  # the last thing that an import writes
    host.call("POST", "/layouts/import", file_with(picture()), 500)
    assert everything(host) == before
    assert host.call("POST", "/layouts/check", showing(reference_to(read_image(picture()))))[
        "warnings"
    ]


@pytest.mark.slow
def test_screens_stay_live_through_an_import_of_60_megabytes(served, host):
    data = json.dumps(file_with(*(noise(1940, seed) for seed in range(4)))).encode()
    assert len(data) > 60_000_000
    game, importer, done = host.new_game(), Host(served.app, "Otto"), Event()

    def run():
        importer.call("POST", "/layouts/import", data, 201)
        done.set()

    with connect(f"ws://127.0.0.1:{served.port}/d/{game['publicCode']}/live") as screen:
        importing = Thread(target=run)
        importing.start()
        seen_meanwhile = 0
        while importing.is_alive():
            version = host.do(game, "register")["version"]
            while json.loads(screen.recv(10)).get("version") != version:
                pass
            seen_meanwhile += not done.is_set()
    assert (seen_meanwhile > 1, len(importer.uploads())) == (True, 4)


def test_an_export_lists_what_other_programs_would_drop_or_refuse(host):
    def told(layout):
        view = host.call("GET", f"/layouts/{host.add_layout(layout)['id']}")
        return view["dropped"], view["refused"]

    cell = {"cell": {"text": "Hi"}}
    deep = cell
    for _ in range(8):
        deep = {"col": [deep]}
    assert told({"screens": [{"root": deep}, *[{"root": {"row": [cell] * 199}}] * 5]}) == ([], [])
    pictures = [host.upload(picture(size=(n, 1))) for n in range(1, 22)]
    screens = [
        {"name": "Last", "when": "finalTable", "root": {"col": [deep]}},
        {"root": {"row": [cell] * 200}},
        {"root": {"cell": {"text": "é" * 1001, "pad": "1.5vh " * 6}}},
        *showing(*pictures)["screens"] * 4,
    ]
    assert told({"screens": screens, "triggers": [{"when": "timeUp", "do": []}]}) == (
        [
            "All but the first 6 screens.",
            f"The style “{'1.5vh ' * 6}”, which is over 32 characters.",
            "Screen “Last” loses its condition, and so hides the screens after it.",
            "The trigger for “timeUp”.",
            "All but the first 20 pictures.",
        ],
        [
            "Screen 2 has 201 boxes; its limit is 200.",
            "Screen “Last” nests boxes more than 8 deep.",
            "Screen 3 has a text of over 2,000 bytes.",
        ],
    )


def test_an_export_for_gamenight_holds_only_what_it_knows(host):
    file = host.call("GET", "/layouts/pcf/export?for=gamenight")
    assert_imports_whole(file)
    assert file["images"]
    assert (
        "gamenight" in host.call("GET", "/layouts/pcf/export?for=x", status=400)["error"]["message"]
    )


@pytest.fixture
def shared(host):
    layout = host.add_layout(showing(host.upload(picture())))
    host.call("PUT", f"/layouts/{layout['id']}/sharing", {"shared": True})
    return host.call("GET", f"/layouts/{layout['id']}")


def test_others_use_or_copy_a_shared_layout_and_cannot_change_it(app, host, shared):
    otto, path = Host(app, "Otto"), f"/layouts/{shared['id']}"
    entry = otto.call("GET", "/layouts")["layouts"][-1]
    assert (entry["name"], entry["owner"], entry["mine"]) == ("Mine", "Hana", False)
    otto.call("PUT", path, HELLO, 403)
    otto.call("PUT", f"{path}/sharing", {"shared": False}, 403)
    otto.call("DELETE", path, status=403)
    assert otto.call("GET", f"{path}/saves") == {"saves": []}

    copy = otto.call("POST", f"{path}/copy", status=201)
    host.call("PUT", f"{path}/sharing", {"shared": False})
    otto.call("GET", path, status=404)
    assert otto.call("GET", f"/layouts/{copy['id']}")["layout"] == shared["layout"]
    assert [item["uses"] for item in otto.uploads()] == [["the layout “Mine copy”"]]


def test_nothing_the_owner_does_changes_another_hosts_game(app, host, shared):
    otto, path = Host(app, "Otto"), f"/layouts/{shared['id']}"
    mine, theirs = host.new_game(), otto.new_game()
    host.do(mine, "use_layout", layout=shared["id"])
    theirs = otto.do(theirs, "use_layout", layout=shared["id"])
    (ref,) = (item["ref"] for item in host.uploads())

    host.call("PUT", path, HELLO)
    assert (on_screen(host, mine), on_screen(otto, theirs)) == (HELLO, shared["layout"])
    host.call("DELETE", path)
    host.call("DELETE", f"/media/{ref.split('/')[-1]}")
    assert on_screen(otto, theirs) == shared["layout"]
    assert otto.read(theirs) | {"layout": shared["id"], "version": theirs["version"]} == theirs
    assert otto.client.get(ref).status_code == 200
    otto.call("DELETE", f"/media/{ref.split('/')[-1]}", status=409)

    otto.do(theirs, "use_layout", layout="minimalist")
    otto.do(theirs, "undo")
    assert on_screen(otto, theirs) == shared["layout"]
    assert otto.call("GET", f"/layouts/{otto.read(theirs)['layout']}")["mine"]


def test_choosing_a_shared_layout_again_takes_its_newest_save(app, host, shared):
    otto = Host(app, "Otto")
    game = otto.do(otto.new_game(), "use_layout", layout=shared["id"])
    host.call("PUT", f"/layouts/{shared['id']}", HELLO)
    assert otto.do(game, "use_layout", layout=shared["id"])["version"] > game["version"]
    assert on_screen(otto, game) == HELLO


def stored_layouts(host):
    return [entry for entry in host.call("GET", "/layouts")["layouts"] if not entry["builtin"]]


@pytest.mark.parametrize("how", [("DELETE", ""), ("PUT", "/sharing", {"shared": False})])
def test_a_withdrawn_layout_becomes_the_borrowers_own(app, host, shared, how):
    otto, pia = Host(app, "Otto"), Host(app, "Pia")
    games = [otto.do(otto.new_game(), "use_layout", layout=shared["id"]) for _ in range(2)]
    only_for_a_preset = pia.do(pia.new_game(), "use_layout", layout=shared["id"])
    for who, game in ((otto, games[0]), (pia, only_for_a_preset)):
        who.call("POST", "/presets", {"name": "Weekly", "game": game["id"]}, 201)
    pia.call("DELETE", f"/games/{only_for_a_preset['id']}")

    host.call(how[0], f"/layouts/{shared['id']}{how[1]}", *how[2:])
    for game in games:
        assert on_screen(otto, game) == shared["layout"]
        otto.do(game, "use_layout", layout="minimalist")
    for who in (otto, pia):
        (own,) = stored_layouts(who)
        (preset,) = who.call("GET", "/presets")["presets"].values()
        assert (own["name"], own["mine"], preset["layout"]) == ("Mine", True, own["id"])
        next_week = who.call("POST", "/games", {"name": "Next", "layout": preset["layout"]}, 201)
        assert on_screen(who, next_week) == shared["layout"]


@pytest.mark.parametrize("how", [("DELETE", ""), ("PUT", "/sharing", {"shared": False})])
def test_undo_and_a_page_opened_earlier_lead_to_the_borrowers_copy(app, host, shared, how):
    otto = Host(app, "Otto")
    game = otto.do(otto.new_game(), "use_layout", layout=shared["id"])
    otto.do(game, "rename", name="Before")
    host.call(how[0], f"/layouts/{shared['id']}{how[1]}", *how[2:])
    (own,) = stored_layouts(otto)
    assert otto.do(game, "undo")["layout"] == own["id"]
    late = otto.call("POST", "/games", {"name": "Next", "layout": shared["id"]}, 201)
    assert late["layout"] == own["id"]


def test_an_owner_gets_no_copy_of_a_layout_that_their_co_host_chose(app, host, shared):
    otto, game, path = Host(app, "Otto"), host.new_game(), f"/layouts/{shared['id']}"
    usual = on_screen(host, game)
    host.call("POST", f"/games/{game['id']}/hosts", {"name": "Otto"})
    otto.do(game, "use_layout", layout=shared["id"])
    host.call("PUT", path, HELLO)

    host.call("PUT", f"{path}/sharing", {"shared": False})
    assert (on_screen(host, game), len(stored_layouts(host))) == (HELLO, 1)
    host.call("DELETE", path)
    Housekeeper(app).run_once()
    assert (on_screen(host, game), stored_layouts(host)) == (usual, [])


def test_a_preset_gets_back_a_layout_that_went_earlier(app, host, shared):
    otto = Host(app, "Otto")
    game = otto.do(otto.new_game(), "use_layout", layout=shared["id"])
    otto.call("POST", "/presets", {"name": "Weekly", "game": game["id"]}, 201)
    otto.do(game, "use_layout", layout="minimalist")
    with app.app_context(), transaction():  # as the first release deleted it
        db.session.delete(db.session.get_one(StoredLayout, shared["id"]))
    Housekeeper(app).run_once()
    (preset,) = otto.call("GET", "/presets")["presets"].values()
    assert otto.call("GET", f"/layouts/{preset['layout']}")["layout"] == shared["layout"]


def test_a_layout_that_was_unshared_earlier_is_copied(app, host, shared):
    otto = Host(app, "Otto")
    game = otto.do(otto.new_game(), "use_layout", layout=shared["id"])
    with app.app_context(), transaction():  # as the first release unshared it
        db.session.get_one(StoredLayout, shared["id"]).shared = False
    Housekeeper(app).run_once()
    (own,) = stored_layouts(otto)
    assert (own["mine"], on_screen(otto, game)) == (True, shared["layout"])
    assert len(stored_layouts(host)) == 1


def test_a_co_hosts_private_layout_is_copied_only_when_they_are_removed(app, host):
    otto, game = Host(app, "Otto"), host.new_game()
    host.call("POST", f"/games/{game['id']}/hosts", {"name": "Otto"})
    otto.do(game, "use_layout", layout=otto.add_layout(HELLO)["id"])
    Housekeeper(app).run_once()
    assert [entry["mine"] for entry in stored_layouts(host)] == [False]

    host.call("DELETE", f"/games/{game['id']}/hosts/2")
    assert [entry["mine"] for entry in stored_layouts(host)] == [True]
    assert on_screen(host, game) == HELLO


def test_a_copy_made_in_the_middle_of_a_game_plays_nothing_twice(app, host, clock):
    once = {"when": "playerOut", "once": True, "do": [{"announce": "First out"}]}
    layout, otto = host.add_layout(HELLO | {"triggers": [once]}), Host(app, "Otto")
    host.call("PUT", f"/layouts/{layout['id']}/sharing", {"shared": True})
    game = otto.do(otto.new_game(players=5), "use_layout", layout=layout["id"])
    for command in ("start", "bust"):
        otto.do(game, command)
    assert "First out" in json.dumps(messages(otto, game)[-2])
    host.call("DELETE", f"/layouts/{layout['id']}")
    clock.advance(200)
    otto.do(game, "bust")
    assert messages(otto, game)[-2] == {"type": "cues", "language": "en", "cues": []}


def test_a_loan_whose_original_went_earlier_is_copied_once(app, host, shared):
    otto = Host(app, "Otto")
    game = otto.do(otto.new_game(players=3), "use_layout", layout=shared["id"])
    otto.do(game, "rename", name="Before")
    with app.app_context(), transaction():  # as the first release deleted it
        db.session.delete(db.session.get_one(StoredLayout, shared["id"]))
    for _ in range(2):
        Housekeeper(app).run_once()
        assert [entry["mine"] for entry in stored_layouts(otto)] == [True]
        otto.do(game, "undo")  # to a state that has the old id
