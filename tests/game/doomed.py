"""A program that plays one turn again and again, killed at a later point each time.

Each play runs in a forked process, and a second one then resumes its database.
What the chat saw goes to a log, which outlives both.
"""

import asyncio
import json
import os
import shutil
import signal
import sys
from itertools import count
from pathlib import Path

from sqlalchemy import Engine, event

from bot.game import Game
from bot.game.chat import Reaction, plain
from classifier import Classifier
from storage import Database
from tests.conftest import PUBLIC_URL, Clock
from tests.game.moves import draw_turn, gather, paid
from tests.game.parlour import Parlour
from tests.play.fixtures import drawable_lexicon


class Witnessed(Parlour):
    def __init__(self, game, folder, at_each_point):
        super().__init__(game)
        self._log = (folder / "log").open("a", buffering=1)
        self._at_each_point = at_each_point

    def note(self, kind, value):
        print(json.dumps([kind, value]), file=self._log)
        self._at_each_point()

    async def send(self, place, reply):
        self.note("sent", plain(reply.text))
        return await super().send(place, reply)

    async def edit(self, place, message_id, reply):
        return message_id in self.messages and await super().edit(place, message_id, reply)

    async def delete(self, place, message_id):
        pass


def open_game(folder, at_each_point=lambda: None):
    clock = Clock()
    database = Database(f"sqlite:///{folder / 'game.sqlite'}")
    clock.game = Game(database, Classifier(folder), public_url=PUBLIC_URL, clock=clock)
    clock.game.services.lexicon = drawable_lexicon()
    return clock, Witnessed(clock.game, folder, at_each_point)


async def play(folder, last_point):
    points = None

    def point(*_):
        if points and next(points) == last_point:
            os.kill(os.getpid(), signal.SIGKILL)

    # A transaction's work is all done when this fires, and none of it is safe yet.
    event.listen(Engine, "commit", point)
    clock, parlour = open_game(folder, point)
    table = parlour.table()
    await gather(table)
    points = count()
    turn = await draw_turn(table.seats[0])
    for seat in table.seats[1:3]:
        await seat.say(turn.word)
        assert seat.reaction is Reaction.RIGHT
        parlour.note("right", seat.person.id)
    await clock.advance(5)


async def resume(folder):
    clock, parlour = open_game(folder)
    parlour.note("restarted", None)
    for _ in range(10):
        await clock.advance(80)
    parlour.note("paid", paid(clock.game))


def in_child(work, *arguments):
    if not (child := os.fork()):
        asyncio.run(work(*arguments))
        os._exit(0)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def main(empty_database, scratch):
    for last_point in count():
        folder = scratch / str(last_point)
        folder.mkdir()
        shutil.copy(empty_database, folder / "game.sqlite")
        status = in_child(play, folder, last_point)
        assert in_child(resume, folder) == 0
        if status != -signal.SIGKILL:
            sys.exit(status)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
