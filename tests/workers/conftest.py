"""Real `doodlehat` processes on one PostgreSQL, each with a data folder of its own."""

import asyncio
import re
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from tempfile import mkdtemp
from types import SimpleNamespace
from urllib.parse import urlsplit

import aiohttp
import psycopg
import pytest

from bot.game import Game
from bot.game.crew import Duty, rota
from bot.game.crew import shared as shared_crew
from bot.game.crew.shared import SharedCrew
from storage import Database
from tests.cli.process import PATIENCE_SECONDS, Doodlehat, environment
from tests.conftest import PUBLIC_URL
from tests.platforms.telegram.standin.server import serve
from tests.platforms.web.clients import Site
from tests.workers.balancer import Balancer
from tests.workers.rigging import hasty_time

SAYS = re.compile(r"This worker (now |no longer |)hosts (.*)\.")


class Worker:
    def __init__(self, hat, home, link):
        self.hat, self.home = hat, home
        self.http = aiohttp.ClientSession(f"http://127.0.0.1:{urlsplit(link).port}")
        self.site = Site(SimpleNamespace(room_link=link), self.http)

    @property
    def duties(self):
        held = set()
        for when, names in SAYS.findall(self.hat.out + self.hat.err):
            named = set(names.split(", ")) - {"only canvases"}
            held = held - named if when == "no longer " else held | named
        return held if self.hat.process.returncode is None else set()

    async def kill(self):
        await self.hat.clear_away()


class Fleet:
    def __init__(self, folder, database, now):
        self._folder, self._database = folder, database
        self._hats = []
        self.workers = []
        self.now = now
        self.advance(0)

    def advance(self, seconds):
        """Move the clock of every worker's game."""
        self.now += seconds
        (self._folder / "soon").write_text(str(self.now))
        (self._folder / "soon").replace(self._folder / "now")

    async def start(self, first, **settings):
        home = Path(mkdtemp(dir=self._folder))
        settings |= {"DOODLEHAT_DATABASE_URL": self._database, "DOODLEHAT_PUBLIC_URL": PUBLIC_URL}
        rig = f"from tests.workers.rigging import *\nrig({str(self._folder / 'now')!r})\n"
        env = environment(home, **settings)
        hat = await Doodlehat.start(cwd=self._folder, env=env, first=rig + first)
        self._hats.append(hat)
        await hat.says("This worker hosts")
        self.workers.append(Worker(hat, home, await hat.ready()))
        return self.workers[-1]

    def host_of(self, duty):
        return next((worker for worker in self.workers if duty in worker.duties), None)

    def ask(self, query):
        with psycopg.connect(self._database) as db:
            return db.execute(query).fetchall()

    async def until_no_row(self, query):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                with suppress(psycopg.OperationalError):
                    if not await asyncio.to_thread(self.ask, query):
                        return
                await asyncio.sleep(0.05)

    async def clear_away(self):
        for hat in self._hats:
            await hat.clear_away()
        for worker in self.workers:
            for client in worker.site.clients:
                await client.close()
            await worker.http.close()


@pytest.fixture
async def join(postgres_url, classifier, clock, monkeypatch):
    """Start a worker's game in this process, with a platform that is only a duty."""
    monkeypatch.setattr(rota, "GRACE_SECONDS", 1)
    monkeypatch.setattr(shared_crew, "_BEAT_SECONDS", 0.05)
    async with AsyncExitStack() as running:

        async def join(parlour=None, duties=("parlour",)):
            database = Database(postgres_url)
            crew = SharedCrew(database)
            game = Game(database, classifier, public_url=PUBLIC_URL, clock=clock, crew=crew)
            running.push_async_callback(crew.close)
            running.push_async_callback(game.close)
            if parlour:
                game.attach(parlour)
            for name in duties:
                await crew.offer(Duty(name, lambda _: True, _nothing, _nothing, movable=True))
            await crew.start()
            return game

        yield join


async def _nothing():
    pass


@pytest.fixture
async def fleet(tmp_path, postgres_url, clock, shared):
    fleet = Fleet(tmp_path, postgres_url, clock.now)
    yield fleet
    await fleet.clear_away()
    logs = "".join(worker.hat.err for worker in fleet.workers)
    print(logs)
    assert "Traceback" not in logs


@pytest.fixture
async def balancer(fleet):
    async with serve(hasty_time, privacy=False) as telegram:
        balancer = Balancer(fleet, telegram)
        # They start at once, on a database with no tables.
        await asyncio.gather(balancer.add_worker(), balancer.add_worker())
        yield balancer
