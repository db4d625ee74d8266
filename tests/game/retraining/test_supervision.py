"""How the game keeps a trainer. Real training is in test_from_the_chat.py."""

import json
import os
import signal
import sys
from dataclasses import replace
from pathlib import Path

import psutil
import pytest

from bot.game.retraining import child
from storage import gifts
from tests.platforms.waiting import until


class Puppet:
    def __init__(self, folder):
        self.folder = folder
        (folder / "starts").touch()
        os.mkfifo(folder / "pipe")
        self._pipe = os.open(folder / "pipe", os.O_RDWR)

    @property
    def starts(self):
        return [line.split() for line in (self.folder / "starts").read_text().splitlines()]

    async def started(self, times=1):
        await until(lambda: len(self.starts) >= times)
        return int(self.starts[-1][0])

    def say(self, **event):
        os.write(self._pipe, json.dumps(event).encode() + b"\n")

    async def end(self, game, **event):
        await self.started()
        self.say(**event)
        await until(lambda: psutil.Process(int(self.starts[-1][0])).num_fds() > 3)
        self.close()
        await game.trainer.settle()

    def close(self):
        if self._pipe:
            os.close(self._pipe)
        self._pipe = None


@pytest.fixture
def puppet(tmp_path, monkeypatch):
    program = Path(__file__).with_name("standin.py")
    monkeypatch.setattr(child, "COMMAND", (sys.executable, program, tmp_path))
    puppet = Puppet(tmp_path)
    yield puppet
    puppet.close()


@pytest.fixture
def operator(table, game, puppet):
    game.appoint(table.seats[3].person.key)
    return table.seats[3]


async def test_anyone_else_is_told_their_id_and_about_teach(table, game, puppet, operator):
    admin = table.seats[0]
    await admin.command("/retrain doodle")
    assert "parlour:otter" in admin.told
    assert "/teach" in admin.told
    operator.person = replace(operator.person, anonymous=True)
    await operator.command("/retrain doodle")
    assert "anonymously" in operator.told
    assert not game.trainer.status()


@pytest.mark.parametrize("typed", ["", "cat", "rollback", "doodle 0", "doodle nan", "dog 9999"])
async def test_a_muddled_command_starts_nothing(game, operator, typed):
    await operator.command(f"/retrain {typed}")
    assert "/retrain" in operator.told
    assert not game.trainer.status()


async def test_one_message_shows_the_progress(table, game, puppet, operator, clock):
    await operator.command("/retrain Doodle 30 min")
    await puppet.started()
    assert puppet.starts[0][1:] == ["doodle", "--minutes", "30.0", "--for-game"]
    for percent in (20, 70):
        await clock.advance(16 * 60)
        puppet.say(stage="Training", done=percent / 100)
        await until(lambda percent=percent: f"{percent}%" in table.transcript)
    assert len(table.public) == 1

    for typed in ("dog", "rollback doodle"):
        await operator.command(f"/retrain {typed}")
        assert "/retrain cancel" in operator.told
    await operator.command("/retrain status")
    assert "Training ▰▰▰▰▰▰▰▱▱▱ 70%" in table.public[-1].text
    assert len(puppet.starts) == 1


async def test_cancel_ends_the_child_for_good(table, puppet, operator, restart):
    await operator.command("/retrain doodle")
    pid = await puppet.started()
    await operator.command("/retrain cancel")
    assert not psutil.pid_exists(pid)
    assert "was cancelled" in table.public[0].text
    assert not (await restart()).trainer.status()


async def test_a_restart_resumes_it_in_the_same_message_but_not_for_ever(
    table, puppet, operator, restart
):
    await operator.command("/retrain dog 5")
    for times in range(1, 5):
        pid = await puppet.started(times)
        assert len(table.public) == 1
        game = await restart()
        assert not psutil.pid_exists(pid)
    await game.trainer.settle()
    assert [start[1:4] for start in puppet.starts] == [["dog", "--minutes", "5.0"]] * 4
    assert "cut short" in table.public[-1].text


async def test_a_killed_trainer_is_reported(table, game, puppet, operator):
    await operator.command("/retrain doodle")
    os.kill(await puppet.started(), signal.SIGKILL)
    await game.trainer.settle()
    assert "cut short" in table.public[-1].text
    assert not game.trainer.status()


async def test_a_failure_is_passed_on(table, game, puppet, operator):
    await operator.command("/retrain doodle")
    await puppet.end(game, error="The disk is full.")
    assert table.public[-1].text.endswith("as before. The disk is full.")


async def test_only_an_operator_sees_the_drawings_in_a_report(table, game, puppet, operator):
    folder = game.services.classifier.models.with_name("reports") / "doodle"
    folder.mkdir(parents=True)
    for name in ("chart.png", "grid.png", "report.html"):
        (folder / name).write_text(name)
    pictures = [
        {"path": str(folder / name), "description": name, "has_drawings": name == "grid.png"}
        for name in ("chart.png", "grid.png")
    ]
    await operator.command("/retrain doodle")
    report = str(folder / "report.html")
    await puppet.end(game, live=False, summary=["It is worse."], pictures=pictures, report=report)
    assert "It is worse." in table.public[-1].text
    assert [message.picture for message in table.public] == [None, b"chart.png", None]

    otter = table.seats[0]
    for seat in (otter, operator):
        await seat.press("Full report")
    assert [message.picture for message in otter.private] == [None]
    assert [message.picture for message in operator.private] == [b"grid.png", b"report.html"]

    game.services.db.run_now(gifts.add, gifts.Gift("d", 1, otter.person.key, "sun", "[]"))
    await otter.command("/forgetme")
    await otter.press("Erase me")
    await operator.press("Full report")
    assert operator.told == "That report is gone."
