"""Two games in this process, on one PostgreSQL, with a platform in memory."""

import asyncio
import os
import time
from contextlib import aclosing, nullcontext

import psycopg
import pytest
from sqlalchemy import event, text

from bot.game.withdrawing import erase_report
from storage import Database, OutageError, StorageError, values
from storage.line import Line, LineError
from tests.game.moves import first_turn, paid
from tests.game.parlour import Parlour
from tests.game.retraining.test_supervision import puppet  # noqa: F401
from tests.platforms.waiting import until
from tests.play.pens import Canvas, lines_of
from tests.storage.books import everything
from tests.workers.sights import saying


@pytest.fixture
async def pair(join, no_faults):
    """A table, the game that hosts it, and the other."""
    host = await join()
    parlour = Parlour(host)
    return parlour.table(), host, await join(parlour)


async def leave(game):
    await game.crew.retire()
    await game.crew.close()


def cut_line(crew, address):
    with psycopg.connect(address) as db:
        db.execute("SELECT pg_terminate_backend(%s, 30000)", [crew._line._pid])


async def test_guesses_and_deadlines_on_both_workers_end_a_round_once(pair, clock):
    table, host, other = pair
    turn = await first_turn(table)
    clock.now += 10

    async def through(game, seat):
        table.parlour.game = game
        await seat.say(turn.word)

    await asyncio.gather(
        *(through(game, seat) for seat in table.seats[1:] for game in (host, other))
    )
    clock.now += 6
    await asyncio.gather(host.tick(), other.tick(), host.tick(), other.tick())
    await asyncio.gather(host.settle(), other.settle())
    [result] = saying(table, "Drawn by")
    points = paid(host)
    assert len(points) == 4
    assert all(f"{name.title()} +{amount}" in result.text for name, amount in points.items())


async def test_news_that_is_held_up_is_sent_by_the_next_host_alone(pair, clock, monkeypatch):
    monkeypatch.setattr("bot.game.hosting.announcer._LAST_MESSAGE_SECONDS", 0.01)
    table, host, other = pair
    turn = await first_turn(table)
    await table.seats[1].say(turn.word)
    send, waiting, flood_over = table.parlour.send, asyncio.Event(), asyncio.Event()

    async def under_flood_control(place, reply):
        waiting.set()
        await flood_over.wait()
        return await send(place, reply)

    table.parlour.send = under_flood_control
    clock.now += 6
    await host.tick()
    await waiting.wait()
    await leave(host)
    await until(other.crew.held)
    flood_over.set()
    await other.tick()
    await asyncio.gather(host.settle(), other.settle())
    assert len(saying(table, "Drawn by")) == 1


async def test_a_drawing_that_is_sent_from_another_workers_canvas_can_be_reported(pair):
    table, host, other = pair
    table.parlour.game = host
    admin, artist, *_ = table.seats
    await artist.command("/canvas")
    canvas = Canvas(other, artist.private)
    await canvas.draw(lines_of("ladder"))
    await canvas.press("Send to the chat")
    await until(lambda: table.public)
    await host.settle()
    await admin.press("Report")
    assert not any(message.picture for message in table.public)


async def test_an_unsent_drawing_is_forgotten_on_every_worker(pair):
    table, host, other = pair
    table.parlour.game = host
    artist = table.seats[1]
    await artist.command("/canvas")
    canvas = Canvas(other, artist.private)
    await canvas.draw(lines_of("ladder"))
    await artist.command("/forgetme")
    await artist.press("Erase me")
    async with asyncio.timeout(30), aclosing(other.canvases.watch(canvas.token)) as views:
        while (await anext(views)).lines:
            pass
    assert artist.person.key not in repr(host.services.db.run_now(everything))


async def test_a_worker_that_was_cut_off_gives_way(pair, postgres_url, monkeypatch):
    _, host, other = pair
    connect, cut_off = host.crew._connect, asyncio.Event()

    async def slowly():
        cut_off.set()
        await until(other.crew.held)
        return await connect()

    monkeypatch.setattr(host.crew, "_connect", slowly)
    cut_line(host.crew, postgres_url)
    await cut_off.wait()
    assert not host.crew.held()
    await until(lambda: not host.crew.reaches(None))
    assert (host.crew.held(), other.crew.held()) == ([], ["parlour"])


async def test_a_worker_that_stays_cut_off_stops_hearing_until_it_is_back(
    join, postgres_url, monkeypatch
):
    crew = (await join()).crew

    async def unreachable(*_):
        raise LineError

    with monkeypatch.context() as outage:
        outage.setattr(Line, "open", unreachable)
        outage.setattr("bot.game.crew.shared.SILENCE_SECONDS", 0)
        cut_line(crew, postgres_url)
        await until(lambda: not crew.reaches(None))
        assert crew.cut_off
    await until(crew.held)
    assert not crew.cut_off


async def test_a_duty_that_is_given_up_while_reconnecting_is_not_left_locked(
    join, postgres_url, monkeypatch
):
    crew, take, taken = (await join(duties=["one", "two"])).crew, Line.take, []

    async def as_the_first_is_given_up(line, duty):
        taken.append(duty)
        if len(taken) == 2:
            await crew._give_up(crew.duties[taken[0]])
        return await take(line, duty)

    monkeypatch.setattr(Line, "take", as_the_first_is_given_up)
    cut_line(crew, postgres_url)
    await until(lambda: len(taken) > 2 and crew.held() == ["one", "two"])


async def test_a_worker_with_other_shards_is_refused(join):
    await join(duties=["discord 1/1"])
    with pytest.raises(StorageError, match="same settings"):
        await join(duties=["discord 1/2", "discord 2/2"])


async def test_one_worker_trains_and_any_can_watch_resume_or_cancel(pair, puppet):  # noqa: F811
    table, host, other = pair
    host.trainer.start("doodle", 5, table.place)
    await puppet.started()
    puppet.say(stage="Training", done=0.4)
    await until(lambda: "40%" in str(other.trainer.status()))
    await other.tick()
    assert not other.trainer._running

    await leave(host)
    await until(other.crew.held)
    await other.tick()
    await puppet.started(2)
    await other.trainer.cancel()
    assert len(table.public) == 1


async def test_a_training_is_cancelled_from_another_worker(pair, puppet):  # noqa: F811
    table, host, other = pair
    host.trainer.start("doodle", 5, table.place)
    await puppet.started()
    await until(other.trainer.status)
    await other.trainer.cancel()
    await until(lambda: not host.trainer.status() and table.public[0].edits)
    await host.trainer.settle()


async def test_a_lesson_or_a_gift_that_is_withdrawn_is_gone_from_every_worker(pair, join):
    _, host, other = pair
    known = await other.services.eyes.lessons(1)
    host.services.eyes.drop_lessons(1)
    await erase_report(host.services)
    await until(lambda: other.services.report_is_stale)
    assert await other.services.eyes.lessons(1) is not known

    # A worker that was off finds out when it starts.
    report = host.services.classifier.models.with_name("reports") / "doodle"
    await other.settle()
    report.mkdir(parents=True)
    os.utime(report, (0, 0))
    await join()
    await until(lambda: not report.exists())


async def test_transactions_that_cross_lose_no_change(postgres_url):
    def add_one(db):
        count = values.read(db, "count") or 0
        db.execute(text("SELECT pg_sleep(0.001)"))
        values.write(db, "count", count + 1)

    workers = [Database(postgres_url) for _ in range(3)]
    await asyncio.gather(*(worker.run(add_one) for worker in workers * 15))
    turns = [worker.run_now(values.book_turn, "session", 100, 5) for worker in workers]
    assert (workers[0].run_now(values.read, "count"), turns) == (45, [100, 105, 110])
    for worker in workers:
        worker.close()


@pytest.mark.parametrize("writes", [False, True])
def test_a_lost_commit_is_repeated_only_if_it_wrote_nothing(postgres_url, writes):
    database, runs = Database(postgres_url), []

    def work(db):
        runs.append(db.scalar(text("SELECT pg_backend_pid()")))
        if writes:
            values.write(db, "count", len(runs))
        if len(runs) == 1:
            event.listen(db, "commit", hang_up)

    def hang_up(_):
        with psycopg.connect(postgres_url) as admin:
            admin.execute("SELECT pg_terminate_backend(%s, 30000)", runs)

    with pytest.raises(OutageError) if writes else nullcontext():
        database.run_now(work)
    assert len(runs) == (1 if writes else 2)
    database.close()


def test_a_step_whose_worker_froze_just_before_its_commit_is_repeated(postgres_url):
    database, runs = Database(postgres_url), []

    def work(db):
        runs.append(db.scalar(text("SELECT pg_backend_pid()")))
        values.write(db, "count", (values.read(db, "count") or 0) + 1)
        if len(runs) == 1:
            event.listen(db, "commit", freeze)

    def freeze(db):
        db.connection.cursor().execute("SET idle_in_transaction_session_timeout = 1")
        with psycopg.connect(postgres_url, autocommit=True) as admin:
            while admin.execute("SELECT FROM pg_stat_activity WHERE pid = %s", runs).rowcount:
                time.sleep(0.01)

    database.run_now(work)
    assert (len(runs), database.run_now(values.read, "count")) == (2, 1)
    database.close()
