"""Large files are written a little at a time, and still appear whole or not at all."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count

import pytest
from sqlalchemy import event, func, select

from app.db.connection import db
from app.housekeeping import Housekeeper
from app.uploads import service as uploads
from app.uploads import writing
from app.uploads.models import Piece, StoredMedia
from layouts import references
from media.model import MIB
from tests.support.samples import file_with, noise, video
from tests.support.serving import Host, Visitor

LARGE = [noise(900, seed) for seed in range(2)]  # 2.4 MB each


class Killed(BaseException):
    pass


@contextmanager
def bytes_of_each_commit(app):
    sizes = [0]

    def count(_connection, _cursor, _statement, _parameters, context, _many):
        values = (
            one for row in getattr(context, "compiled_parameters", ()) for one in row.values()
        )
        sizes[-1] += sum(len(one) for one in values if isinstance(one, bytes))

    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", count)
        event.listen(db.engine, "commit", lambda _: sizes.append(0))
    yield sizes


def between_turns(monkeypatch, after, action):
    """Do something from another thread, once, when an upload has had so many turns."""
    turns, checkpoint = [], writing.checkpoint

    def pause(app):
        turns.append(checkpoint(app))
        if len(turns) == after:
            with ThreadPoolExecutor(1) as other:
                other.submit(action).result()

    monkeypatch.setattr(writing, "checkpoint", pause)
    return turns


def rows(app):
    with app.app_context():
        counts = (select(func.count()).select_from(table) for table in (StoredMedia, Piece))
        return tuple(map(db.session.scalar, counts))


def pictures_of(host, saved):
    refs = references(host.call("GET", f"/layouts/{saved['id']}")["layout"])
    return [host.client.get(ref).data for ref in refs]


@pytest.mark.parametrize("way", ["import", "many small", "save", "picture", "video"])
def test_no_transaction_writes_as_much_as_a_mebibyte(app, host, way):
    files = [noise(250, seed) for seed in range(16)] if way == "many small" else LARGE
    with bytes_of_each_commit(app) as sizes:
        if way in ("picture", "video"):
            files = [
                LARGE[0] if way == "picture" else video() + random.Random(0).randbytes(3 * MIB)
            ]
            served = [host.client.get(host.upload(files[0])).data]
        elif way == "save":
            saved = host.call("POST", "/layouts/import", file_with(noise(8, 0)), 201)
            host.call("PUT", f"/layouts/{saved['id']}", file_with(*files))
            served = pictures_of(host, saved)
        else:
            served = pictures_of(host, host.call("POST", "/layouts/import", file_with(*files), 201))

    assert (served == files) is True
    assert max(sizes) < MIB < 2 * MIB < sum(sizes)


def test_an_upload_ends_whole_though_every_turn_is_cleared_away(app, host, monkeypatch):
    turns = count()

    def clear():
        with app.app_context():
            writing.clear_unheld()

    def after_a_turn(_):
        assert next(turns) < 20
        with ThreadPoolExecutor(1) as other:
            other.submit(clear).result()

    monkeypatch.setattr(writing, "checkpoint", after_a_turn)
    assert (host.client.get(host.upload(LARGE[0])).data == LARGE[0]) is True


def test_half_way_a_command_is_answered_and_nothing_of_the_import_shows(app, host, monkeypatch):
    game, before = host.new_game(), host.call("GET", "/media")

    def look():
        host.do(game, "start")
        with app.app_context():
            written = db.session.scalars(select(StoredMedia.ref)).all()
        assert [host.client.get(ref).status_code for ref in written] == [404, 404]
        assert host.call("GET", "/media") == before
        assert not any(one["mine"] for one in host.call("GET", "/layouts")["layouts"])

    turns = between_turns(monkeypatch, 6, look)
    host.call("POST", "/layouts/import", file_with(*LARGE), 201)
    assert len(turns) >= 6
    assert host.call("GET", "/media")["uploadsLeft"] == before["uploadsLeft"] - 2


def test_a_refused_save_leaves_nothing(app, host):
    saved = host.add_layout({"root": {"cell": {"text": "Hi"}}})
    before = host.call("GET", "/media")
    host.call("PUT", f"/layouts/{saved['id']}?revision=7", file_with(*LARGE), 409)
    assert (rows(app), host.call("GET", "/media")) == ((0, 0), before)


def leave_half_an_import(host, monkeypatch):
    def kill():
        patch.setattr(writing, "clear_unheld", lambda _: None)
        raise Killed

    with monkeypatch.context() as patch:
        between_turns(patch, 6, kill)
        with pytest.raises(Killed):
            host.call("POST", "/layouts/import", file_with(*LARGE))


def test_what_a_kill_leaves_counts_against_nobody_and_is_cleared_away(app, host, monkeypatch):
    kept = host.upload(noise(400, "kept"))
    before, library = rows(app), host.call("GET", "/media")
    leave_half_an_import(host, monkeypatch)
    assert (rows(app) > before, host.call("GET", "/media")) == (True, library)

    Housekeeper(app).run_once()
    assert rows(app) == before
    assert host.client.get(kept).data == noise(400, "kept")

    leave_half_an_import(host, monkeypatch)
    monkeypatch.setattr(uploads, "VISITORS_BYTES", MIB)
    visitor = Visitor(app)
    visitor.quick_clock()
    visitor.upload(noise(8, 0))


def test_an_import_that_was_killed_can_be_sent_again(host, monkeypatch):
    leave_half_an_import(host, monkeypatch)
    saved = host.call("POST", "/layouts/import", file_with(*LARGE), 201)
    assert (pictures_of(host, saved) == LARGE) is True


@pytest.mark.parametrize("rival", ["housekeeping", "the same import"])
def test_an_import_is_whole_whatever_happens_between_its_turns(app, host, monkeypatch, rival):
    other = Host(app, "Omar", admin=False)
    actions = {
        "housekeeping": Housekeeper(app).run_once,
        "the same import": lambda: other.call("POST", "/layouts/import", file_with(*LARGE), 201),
    }
    between_turns(monkeypatch, 6, actions[rival])
    saved = host.call("POST", "/layouts/import", file_with(*LARGE), 201)
    assert (pictures_of(host, saved) == LARGE) is True


def test_an_import_keeps_a_picture_that_its_last_holder_deletes_meanwhile(app, host, monkeypatch):
    other, shared = Host(app, "Omar", admin=False), noise(700, "shared")
    ref = other.upload(shared)
    between_turns(monkeypatch, 2, lambda: other.call("DELETE", f"/media/{ref.split('/')[-1]}"))
    saved = host.call("POST", "/layouts/import", file_with(shared, *LARGE), 201)
    assert (pictures_of(host, saved) == [shared, *LARGE]) is True
    assert host.client.get(f"{ref}?small").content_length < len(shared)


def test_an_upload_is_stored_though_its_twin_is_deleted_meanwhile(app, host, monkeypatch):
    other, shared, ahead = Host(app, "Omar", admin=False), noise(8, 0), writing.ahead
    ref = other.upload(shared)

    def delete_first(files):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(other.call, "DELETE", f"/media/{ref.split('/')[-1]}").result()
        return ahead(files)

    monkeypatch.setattr(writing, "ahead", delete_first)
    assert host.client.get(host.upload(shared)).data == shared
