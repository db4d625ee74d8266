import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect, text

from storage import Database, StorageError, chats, tables, values
from tests.storage.books import everything


def test_the_migrations_make_the_declared_schema(run):
    assert run(lambda db: compare_metadata(MigrationContext.configure(db), tables.metadata)) == []
    for name, table in tables.metadata.tables.items():
        key = run(lambda db, name=name: inspect(db).get_pk_constraint(name))
        assert key["constrained_columns"] == table.primary_key.columns.keys()


def test_what_was_stored_is_there_after_a_restart(database, new_url):
    database.run_now(values.write, "greeting", {"text": "grüß 🎩"})
    database.close()
    again = Database(new_url)
    assert again.run_now(values.read_or_write, "greeting", "another") == {"text": "grüß 🎩"}
    again.close()


def test_a_newer_database_is_refused_untouched(books, run, new_url):
    books.pay("otter", 10)
    run(lambda db: db.execute(text("UPDATE alembic_version SET version_num = '9999'")))
    before = run(everything)
    with pytest.raises(StorageError, match="newer Doodlehat"):
        Database(new_url)
    assert run(everything) == before
    assert run(lambda db: db.scalar(text("SELECT version_num FROM alembic_version"))) == "9999"


def test_a_migration_that_fails_leaves_nothing_behind(run, new_url):
    run(tables.metadata.drop_all)
    run(lambda db: db.execute(text("DROP TABLE alembic_version")))
    run(lambda db: db.execute(text("CREATE TABLE reports (of_another_program TEXT)")))
    with pytest.raises(StorageError, match="already exists"):
        Database(new_url)
    assert run(lambda db: inspect(db).get_table_names()) == ["reports"]


async def test_an_exception_undoes_the_whole_transaction(database):
    def half_done(db):
        chats.find_or_add(db, "test", "group")
        raise KeyError

    with pytest.raises(KeyError):
        await database.run(half_done)
    assert await database.run(chats.find, "test", "group") is None


def test_a_chat_id_is_never_given_out_again(books, run):
    run(lambda db: db.execute(tables.chats.delete()))
    assert run(chats.find_or_add, "test", "another").id != books.id


@pytest.mark.parametrize(
    "address",
    ["game.sqlite", "sqlite://", "sqlite:///:memory:", "mysql://hat:hunter2@127.0.0.1/hat"],
)
def test_an_address_of_another_kind_is_refused(address):
    with pytest.raises(StorageError, match="sqlite:///FILE or postgresql://") as raised:
        Database(address)
    assert "hunter2" not in str(raised.value)


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Buy more ink.\n" * 100)
    with pytest.raises(StorageError, match="not a database"):
        Database(f"sqlite:///{notes}")
    assert notes.read_text() == "Buy more ink.\n" * 100


def test_a_missing_postgres_database_is_named_without_the_password(postgres_server):
    address = postgres_server.replace("postgresql://hat@", "postgres://hat:hunter2@")
    with pytest.raises(StorageError, match='"absent" does not exist') as raised:
        Database(f"{address}/absent")
    assert "hunter2" not in str(raised.value)


def test_postgres_is_reconnected_after_it_hangs_up(postgres_url):
    game, admin = Database(postgres_url), Database(postgres_url)
    game.run_now(values.write, "points", 7)
    others = "datname = current_database() AND pid <> pg_backend_pid()"
    hang_up = text(f"SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE {others}")
    assert admin.run_now(lambda db: db.scalar(hang_up))
    assert game.run_now(values.read, "points") == 7
    game.close()
    admin.close()
