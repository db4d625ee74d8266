"""Real `doodlehat` processes on one PostgreSQL, each with a data folder of its own."""

import re
from pathlib import Path
from tempfile import mkdtemp
from types import SimpleNamespace
from urllib.parse import urlsplit

import aiohttp
import psycopg
import pytest

from tests.cli.process import Doodlehat, environment
from tests.conftest import PUBLIC_URL
from tests.platforms.web.clients import Site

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

    async def clear_away(self):
        for hat in self._hats:
            await hat.clear_away()
        for worker in self.workers:
            for client in worker.site.clients:
                await client.close()
            await worker.http.close()


@pytest.fixture
async def fleet(tmp_path, postgres_url, clock, shared):
    fleet = Fleet(tmp_path, postgres_url, clock.now)
    yield fleet
    await fleet.clear_away()
    logs = "".join(worker.hat.err for worker in fleet.workers)
    print(logs)
    assert "Traceback" not in logs
