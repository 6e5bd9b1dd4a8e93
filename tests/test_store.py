import json
import sqlite3
import stat
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlmodel import SQLModel

from facilitator.engine import Venue
from facilitator.faults import Fault
from facilitator.home import home
from facilitator.host import Host, Reach, Route
from facilitator.store import Store, database

SCREEN = Route("screen", Reach.KEYBOARD)


def new_room():
    return Host(Store()).create("soap", Venue(), [SCREEN], players=["A", "B"])


def reopened():
    return Host(Store()).open(None, Venue(), [SCREEN])


def sql(statement, *values):
    with closing(sqlite3.connect(home() / "facilitator.db")) as connection, connection:
        return connection.execute(statement, values).fetchall()


def test_the_migrations_build_exactly_the_declared_tables():
    with database.connect(database.configured_url()).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []
    config = Config()
    config.set_main_option("script_location", "facilitator.store:migrations")
    assert ScriptDirectory.from_config(config).get_current_head() == database.SCHEMA


def test_the_database_is_readable_by_its_owner_alone():
    new_room()
    assert {stat.S_IMODE(path.stat().st_mode) for path in home().iterdir()} == {0o600}


def test_another_database_can_be_named(tmp_path, monkeypatch):
    monkeypatch.setenv("FACILITATOR_DATABASE", f"sqlite:///{tmp_path}/other.db")
    assert new_room().id == reopened().id
    assert not home().exists()


def test_letters_wait_in_the_store_until_they_are_delivered():
    room = new_room()
    assert reopened().letters("screen") == room.letters("screen") != []
    room.delivered(room.letters("screen"))
    assert reopened().letters("screen") == []


def test_a_move_that_cannot_be_saved_is_neither_made_nor_told():
    room = new_room()
    room.delivered(room.letters("screen"))
    before = room.table.dump()
    sql("CREATE TRIGGER t BEFORE INSERT ON letter BEGIN SELECT RAISE(ABORT, 'disk full'); END")
    with pytest.raises(Fault, match="disk full"):
        room.hear("A", "Rex", SCREEN)
    assert (room.table.dump(), room.letters("screen")) == (before, [])
    assert sql("SELECT snapshot FROM game_table") == [(before,)]


def test_two_programs_cannot_both_advance_a_table():
    first, second = new_room(), reopened()
    first.hear("A", "Rex", SCREEN)
    with pytest.raises(Fault, match="another program"):
        second.hear("A", "Rufus", SCREEN)
    assert reopened().table.board()["cast"]["A"]["name"] == "Rex"


def test_the_story_does_not_grow_the_snapshot_or_the_undo_history():
    room = Host(Store()).create("soap", Venue(), [SCREEN], players="AB", options=["rounds=99"])
    for line in ["quick"] * 2 + ["A memorable sentence."] * 60:
        assert room.hear(room.table.agenda().asked[0], line, SCREEN).ok
    assert "memorable" not in room.table.dump()
    assert sql("SELECT count(*) FROM past") == [(30,)]


@pytest.mark.parametrize(
    ("change", "reason"), [({"format": 2}, "newer Facilitator"), ({"position": 7}, "damaged")]
)
def test_a_snapshot_that_cannot_be_read_is_left_alone(change, reason):
    snapshot = json.dumps(json.loads(new_room().table.dump()) | change)
    sql("UPDATE game_table SET snapshot = ?", snapshot)
    with pytest.raises(Fault, match=reason):
        reopened()
    assert sql("SELECT snapshot FROM game_table") == [(snapshot,)]


def test_a_newer_database_is_refused():
    new_room()
    sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Fault, match="newer Facilitator"):
        Store()


def test_a_file_that_is_no_database_is_left_alone():
    home().mkdir()
    (home() / "facilitator.db").write_text("shopping list " * 100)
    with pytest.raises(Fault, match="not a database"):
        Store()
    assert (home() / "facilitator.db").read_text() == "shopping list " * 100


def test_a_receipt_is_kept_only_with_all_that_was_done_for_it():
    store = Store()
    room = Host(store).create("soap", Venue(), [SCREEN], players=["A", "B"])

    def handle():
        with store.atomically():
            assert store.intake.accept("update 1", now=0)
            room.hear("A", "Rex", SCREEN)

    sql("CREATE TRIGGER t BEFORE INSERT ON letter BEGIN SELECT RAISE(ABORT, 'disk full'); END")
    with pytest.raises(Fault, match="disk full"):
        handle()
    sql("DROP TRIGGER t")
    handle()
    assert not store.intake.accept("update 1", now=0)


def test_forgetting_a_table_empties_every_row_of_it_and_of_no_other():
    kept, store = new_room(), Store()
    tables = SQLModel.metadata.tables
    before = [sql(f"SELECT * FROM {name}") for name in tables]
    route = Route("chat", Reach.SHARED, lasting=True)
    room = Host(store).create("soap", Venue(), [route], players=["A", "B"])
    room.hear("A", "Rex", route)
    store.save_memo(room.id, "test", "{}")
    store.forget(room.id)
    assert [sql(f"SELECT * FROM {name}") for name in tables] == before
    assert reopened().id == kept.id
