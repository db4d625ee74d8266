"""What holds for every test: seeded properties, loopback only, and no skips in CI."""

import ipaddress
import os
import shutil
import socket
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from bot.game import Game
from classifier import Classifier
from storage import Database

pytest_plugins = ["tests.air", "tests.dog_model", "tests.play.fixtures", "tests.postgres"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

SHARED = Path(__file__).parents[2] / "shared"
PUBLIC_URL = "https://hat.example"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI provides everything, so nothing may skip: {report.longrepr[2]}"
    return report


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    connect = socket.socket.connect

    def guarded(self, address):
        if self.family in (socket.AF_INET, socket.AF_INET6):
            host = address[0]
            if host != "localhost" and not ipaddress.ip_address(host).is_loopback:
                raise ConnectionRefusedError(f"Tests may not reach {host}.")
        return connect(self, address)

    monkeypatch.setattr(socket.socket, "connect", guarded)


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("needs the data and API specs in ../shared")
    return SHARED


class Clock:
    """A time that moves only when a test says so. It starts on a Wednesday at noon, UTC."""

    def __init__(self):
        self.now = datetime(2027, 1, 6, 12, tzinfo=UTC).timestamp()
        self.game = None

    def __call__(self):
        return self.now

    async def advance(self, seconds):
        self.now += seconds
        await self.game.tick()
        await self.game.settle()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(scope="session")
def classifier(tmp_path_factory):
    """The shipped doodle model, with no dog model set up."""
    return Classifier(tmp_path_factory.mktemp("home") / "models")


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    file = tmp_path_factory.mktemp("database") / "empty.sqlite"
    Database(f"sqlite:///{file}").close()
    return file


@pytest.fixture
def database_url(empty_database, tmp_path):
    return f"sqlite:///{shutil.copy(empty_database, tmp_path / 'game.sqlite')}"


@pytest.fixture
def no_faults(caplog):
    """The game answers a fault with an apology and a log entry, which no test may leave unseen."""
    yield
    logged = caplog.get_records("call")
    assert not [
        record for record in logged if record.name.startswith("bot.game") and record.exc_info
    ]


@pytest.fixture
async def game(database_url, classifier, clock, no_faults):
    clock.game = Game(
        Database(database_url), classifier, public_url=PUBLIC_URL, clock=clock, random=Random(1)
    )
    yield clock.game
    await clock.game.close()
