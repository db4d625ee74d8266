"""Kills and crashes at random moments. It takes minutes: `pytest tests/workers/soak.py -s`."""

import asyncio
import signal
import time
from collections import Counter
from random import Random

from tests.cli.process import answer
from tests.platforms.waiting import until
from tests.platforms.web.doodles import HOUSE, line
from tests.workers.balancer import begin_turn
from tests.workers.sights import link, offers, saying

MISHAPS = 12
GROUPS = 3


async def test_no_point_is_lost_or_doubled_and_no_round_sticks(fleet, balancer, postgres_down):
    chance, told = Random(1), Counter()

    async def mishap(number, seconds):
        await asyncio.sleep(seconds)
        if number % 3 == 2:
            async with postgres_down():
                return
        await fleet.host_of("telegram").kill()
        await balancer.add_worker()

    async def end_rounds(tables, words):
        for table, word in zip(tables, words, strict=True):
            for seat in table.seats[1:]:
                table.telegram.write(table.group, seat.user, word)
        await balancer.settle()
        fleet.advance(6)
        await until(lambda: all(offers(table, "Draw") for table in tables))

    usual_seconds = None
    for number in range(-1, MISHAPS):
        tables = [balancer.table() for _ in range(GROUPS)]
        words = [await begin_turn(table) for table in tables]
        for table in tables:
            address = link(table.seats[0].private, "Open the canvas")
            await (await fleet.workers[-1].site.open_canvas(address)).draw(line(HOUSE[0]))
        began = time.monotonic()
        async with asyncio.TaskGroup() as both:
            both.create_task(end_rounds(tables, words))
            if usual_seconds:
                both.create_task(mishap(number, chance.uniform(0, usual_seconds)))
        usual_seconds = usual_seconds or time.monotonic() - began
        await balancer.settle()
        for table in tables:
            results = saying(table, "Drawn by")
            paid = fleet.ask(
                "SELECT name, points FROM members JOIN chats ON chats.id = chat_id "
                f"WHERE ref = '{table.group.id}'"
            )
            assert len(paid) == 3
            assert all(points and f"{name} +{points}" in results[0].text for name, points in paid)
            told[len(results)] += 1
    print(f"Rounds, by how often their result was sent: {dict(told)}")


async def test_a_frozen_worker_loses_its_duties_and_says_nothing_twice(fleet, balancer):
    table, host = balancer.table(), fleet.host_of("telegram")
    word = await begin_turn(table)
    address = link(table.seats[0].private, "Open the canvas")
    await (await host.site.open_canvas(address)).draw(line(HOUSE[0]))
    await table.seats[1].say(word)
    [other] = set(fleet.workers) - {host}

    host.hat.signal_group(signal.SIGSTOP)
    fleet.advance(6)
    await other.hat.says("now hosts telegram")
    await until(lambda: offers(table, "Draw"))
    host.hat.signal_group(signal.SIGCONT)
    await host.hat.says("no longer hosts telegram")
    await table.seats[1].command("/help")
    assert len(saying(table, "Drawn by")) == 1
    assert (await answer(await host.site.enter_room(), "/me")).text
