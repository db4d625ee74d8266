"""Every test here runs on SQLite and on PostgreSQL."""

import pytest

from storage import Database
from tests.storage.books import Books


@pytest.fixture(params=["sqlite", "postgres"])
def new_url(request, tmp_path):
    """A database that has no tables yet."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'game.sqlite'}"
    return request.getfixturevalue("postgres_url")


@pytest.fixture
def database(new_url):
    database = Database(new_url)
    yield database
    database.close()


@pytest.fixture
def run(database):
    return database.run_now


@pytest.fixture
def books(database):
    return Books(database)
