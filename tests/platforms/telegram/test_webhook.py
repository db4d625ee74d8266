"""The webhook of one process on SQLite. Several workers are in tests/workers."""

import asyncio
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from sqlalchemy import select

from bot.game import Game
from bot.platforms.errors import StartupError
from bot.platforms.telegram import TelegramPlatform
from bot.platforms.telegram.budget import Budget
from storage import Database, OutageError, errands, tables
from tests.conftest import PUBLIC_URL
from tests.platforms.telegram.standin.server import TOKEN, serve

HEADER = "X-Telegram-Bot-Api-Secret-Token"


@pytest.fixture
async def telegram(clock):
    async with serve(clock) as telegram:
        yield telegram


@pytest.fixture
def hooked(telegram, database_url, classifier, clock):
    @asynccontextmanager
    async def hooked(address=PUBLIC_URL, handle=None):
        game = Game(Database(database_url), classifier, clock=clock)
        game.handle = handle or game.handle
        budget = Budget(telegram.time.now, telegram.time.sleep)
        platform = TelegramPlatform(
            game, TOKEN, telegram.url, budget=budget, crew=game.crew, webhook_at=address
        )
        application = web.Application()
        application.add_routes(platform.routes)
        try:
            await platform.start()
            await game.crew.start()
            async with TestClient(TestServer(application, host="127.0.0.1")) as client:
                secret = {HEADER: telegram.methods.webhook["secret_token"]}

                async def post(headers=secret, **body):
                    return (await client.post("/telegram", headers=headers, **body)).status

                yield SimpleNamespace(game=game, post=post)
        finally:
            # As a kill would, this leaves no time to finish.
            await game.close()
            await platform.stop()

    return hooked


@pytest.fixture
def chat(telegram):
    otter = telegram.person("Otter")
    telegram.write(telegram.direct(otter), otter, "/help")
    return telegram.direct(otter)


async def test_an_update_is_answered_once_even_after_a_restart(hooked, telegram, chat):
    for _ in range(2):
        async with hooked() as hat:
            posts = [hat.post(json=telegram.updates[0]) for _ in range(3)]
            assert await asyncio.gather(*posts) == [200] * 3
            await hat.game.settle()
            kept = await hat.game.services.db.run(
                lambda db: db.scalars(select(tables.errands.c.body)).all()
            )
        assert (len(chat.from_hat), kept) == (1, [None])
    assert telegram.methods.webhook["url"] == f"{PUBLIC_URL}/telegram"


@pytest.mark.parametrize(("kills", "answers"), [(2, 1), (3, 0)])
async def test_an_update_outlives_a_kill_unless_it_keeps_causing_them(
    hooked, telegram, chat, kills, answers
):
    reached = asyncio.Queue()

    async def fatal(request):
        reached.put_nowait(request)
        await asyncio.Future()

    for _ in range(kills):
        async with hooked(handle=fatal) as hat:
            await hat.post(json=telegram.updates[0])
            await reached.get()
    async with hooked() as hat:
        await hat.game.settle()
    assert len(chat.from_hat) == answers


async def test_an_update_that_is_answered_as_the_database_fails_is_not_answered_again(
    hooked, telegram, chat, monkeypatch
):
    failures, finish = [OutageError(None, None, OSError())] * 3, errands.finish

    def after_failing(*arguments):
        if failures:
            raise failures.pop()
        finish(*arguments)

    monkeypatch.setattr(errands, "finish", after_failing)
    monkeypatch.setattr("bot.game.crew.errands._OUTAGE_PAUSE_SECONDS", 0)
    for _ in range(2):
        async with hooked() as hat:
            await hat.post(json=telegram.updates[0])
            await hat.game.settle()
    assert len(chat.from_hat) == 1


async def test_only_an_update_with_the_secret_is_taken(hooked, telegram, chat):
    async with hooked() as hat:
        for wrong in ({}, {HEADER: ""}, {HEADER: "clé"}, {HEADER: hat.game.secret("room").hex()}):
            assert await hat.post(wrong, json=telegram.updates[0]) == 403
        for junk in (b"", b"\xff", b"[]", b'{"update_id": "1"}', b"[" * 100_000):
            assert await hat.post(data=junk) == 400
        await hat.game.settle()
        assert not chat.from_hat
        assert await hat.post(json={"update_id": 1, "message": {"from": "the future"}}) == 200
        assert await hat.post(json=telegram.updates[0]) == 200
        await hat.game.settle()
    assert len(chat.from_hat) == 1


async def test_an_address_that_telegram_refuses_is_named(hooked):
    with pytest.raises(StartupError, match=r"https url.*DOODLEHAT_PUBLIC_URL"):
        async with hooked("http://hat.example"):
            pass
