"""SQLite's writers are served in the order in which they came."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy.exc import OperationalError

from app.core.config import Config
from app.db.connection import transaction
from app.db.turns import Turns
from app.factory import create_app
from tests.support.serving import close, wait_until


def test_a_writer_that_comes_straight_back_goes_behind_those_who_waited(tmp_path):
    app, order = create_app(Config(tmp_path)), []
    turns = app.extensions["sqlite_transactions"].turns

    def write(name):
        with app.app_context(), transaction():
            order.append(name)

    with ThreadPoolExecutor(3) as pool, app.app_context():
        with transaction():
            for number in range(3):
                pool.submit(write, number)
                wait_until(lambda: len(turns) == number + 2)  # noqa: B023
        write("again")
    close(app)
    assert order == [0, 1, 2, "again"]


def test_a_writer_gives_up_in_the_end_and_leaves_the_queue():
    turns = Turns(patience_seconds=0)

    def write():
        with turns.take():
            pass

    with ThreadPoolExecutor(1) as pool:
        with turns.take():
            write()  # its own turn
            with pytest.raises(OperationalError, match="locked"):
                pool.submit(write).result()
        pool.submit(write).result()
    assert len(turns) == 0
