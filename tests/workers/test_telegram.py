"""Two workers that play on Telegram."""

import asyncio
import shutil

from classifier import versions
from classifier.model_folder import SHIPPED_MODELS
from tests.cli.process import answer
from tests.platforms.telegram.standin.server import TOKEN, serve
from tests.platforms.waiting import until
from tests.platforms.web.doodles import HOUSE, line
from tests.play.pens import picture_of
from tests.workers.balancer import begin_turn
from tests.workers.rigging import hasty_time
from tests.workers.sights import link, offers, saying


async def test_a_game_outlives_a_database_crash_and_a_killed_worker(fleet, balancer, postgres_down):
    table = balancer.table()
    host = fleet.host_of("telegram")
    [other] = set(fleet.workers) - {host}
    drawer, first, second = table.seats
    word = await begin_turn(table)

    # The drawer is on the worker that doesn't host the chat, and the watcher on the one that does.
    easel = await other.site.open_canvas(link(drawer.private, "Open the canvas"))
    await easel.draw(line(HOUSE[0]))
    fleet.advance(7)
    await until(lambda: offers(table, "Watch live") and table.public[-1].picture)
    watcher = await host.site.open_canvas(link(table.public, "Watch live"))
    await easel.draw(line(HOUSE[1]))
    await watcher.until(lambda: len(watcher.lines) == 2)

    async with postgres_down():
        table.telegram.write(table.group, first.user, word)
        meanwhile = asyncio.gather(balancer.deliver(), easel.draw(line(HOUSE[2])))
        await other.hat.says("Lost the database")
    await meanwhile
    await watcher.until(lambda: len(watcher.lines) == 3)
    await table.settle()
    assert fleet.host_of("telegram") is host
    assert table.refusals == [], "No flood limit was broken."

    # Telegram has had its 200 for this guess, whether or not the host has got to it.
    table.telegram.write(table.group, second.user, word)
    await balancer.deliver()
    await host.kill()
    await table.settle()
    assert fleet.host_of("telegram") is other
    fleet.advance(6)
    await until(lambda: offers(table, "Draw") and saying(table, "Drawn by"))
    [result] = saying(table, "Drawn by")
    assert table.public.index(result) == len(table.public) - 2
    paid = fleet.ask("SELECT name, points FROM members")
    assert len(paid) == 3
    assert all(points and f"{name} +{points}" in result.text for name, points in paid)
    assert word not in (host.hat.err + other.hat.err).split()


async def test_any_worker_serves_the_room_a_free_canvas_and_a_retrained_model(fleet, balancer):
    host = fleet.host_of("room")
    [other] = set(fleet.workers) - {host}
    near, far = await host.site.enter_room(), await other.site.enter_room()
    card = await answer(far, picture=picture_of("sun"))
    await near.until(lambda: near.attachments.get(card.id) == card.picture)
    assert card.picture
    assert (await other.site.enter_room(secret="wrong")).sentences("goodbye")

    # A phone that reconnects may reach another worker, which has to know what it drew.
    await far.request(type="canvas")
    address = far.of_type("canvas")[0]["link"]
    await (await host.site.open_canvas(address)).draw(*map(line, HOUSE))
    again = await other.site.open_canvas(address)
    assert len(again.lines) == len(HOUSE)
    before = len(near.messages)
    await again.act("sort")
    await near.until(lambda: len(near.messages) > before)
    assert list(near.attachments.values())[-1]
    assert not (await host.site.open_canvas(address)).lines

    trained = shutil.copytree(SHIPPED_MODELS / "dog", other.home / "trained")
    versions.promote(other.home / "models", "dog", trained, instead_of=0)
    fleet.advance(31)
    await until(lambda: versions.live(host.home / "models", "dog").number == 1)
    await answer(near, "/retrain rollback dog")
    await until(lambda: versions.live(other.home / "models", "dog").number == 0)

    assert await host.hat.stop() == 0
    await until(lambda: other.duties == {"room", "telegram"})
    assert (await answer(await other.site.enter_room(), "/me")).text


async def test_without_a_webhook_one_worker_polls_at_a_time(fleet):
    async with serve(hasty_time) as telegram:
        settings = {"TELEGRAM_TOKEN": TOKEN, "DOODLEHAT_TELEGRAM_API": telegram.url}
        await asyncio.gather(*(fleet.start("hasten_telegram()", **settings) for _ in range(2)))
        chat = telegram.direct(otter := telegram.person("Otter"))
        for asked in (1, 2):
            telegram.write(chat, otter, "/help")
            await until(lambda asked=asked: len(chat.from_hat) >= asked)
            await until(lambda: fleet.host_of("telegram"))
            assert await fleet.host_of("telegram").hat.stop() == 0
        assert (len(chat.from_hat), telegram.refusals) == (2, [])
