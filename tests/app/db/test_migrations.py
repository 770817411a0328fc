"""A new install and an upgraded one begin from the same tables."""

import shutil

from sqlalchemy import NullPool, create_engine, inspect

from app.db import schema
from tests.released.record import FOLDER


def described(engine):
    found = inspect(engine)
    with engine.connect() as connection:
        sql = dict(connection.exec_driver_sql("SELECT name, sql FROM sqlite_master").all())
    return {
        table: (
            [column | {"type": str(column["type"])} for column in found.get_columns(table)],
            found.get_pk_constraint(table),
            *(
                sorted(read(table), key=lambda one: one["name"])
                for read in (
                    found.get_foreign_keys,
                    found.get_unique_constraints,
                    found.get_indexes,
                )
            ),
            "AUTOINCREMENT" in sql[table],
        )
        for table in found.get_table_names()
    }


def test_the_first_migration_makes_exactly_the_first_releases_tables(tmp_path):
    shutil.copy(FOLDER / "0.1.0/database.sqlite3", tmp_path / "released")
    released, new = (
        create_engine(f"sqlite:///{tmp_path / name}", poolclass=NullPool)
        for name in ("released", "new")
    )
    with new.begin() as connection:
        schema.upgrade(connection, "9")
    assert described(new) == described(released)
