"""What the first release stored goes on, with its games under way and its links."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.game.chat import Place, Reply
from storage import copying, restoring
from tests.game.moves import paid
from tests.platforms.seen import SeenButton
from tests.play.pens import Canvas, lines_of

STORED = Path(__file__).with_name("released.sql").read_text("utf-8")
LINKS = dict(re.findall(r"^-- link (\w+) (\S+)$", STORED, re.MULTILINE))
MESSAGES_SENT = 60
SECONDS_PLAYED = 6


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    file = tmp_path / "released.sqlite"
    with closing(sqlite3.connect(file)) as db:
        db.executescript(STORED)
    if request.param == "sqlite":
        return copying.sqlite_address(file)
    address = request.getfixturevalue("postgres_url")
    restoring.restore(address, file, tmp_path)
    return address


@pytest.mark.usefixtures("drawable")
async def test_each_game_is_played_to_its_end(parlour, game, clock):
    def canvas(name):
        button = SeenButton("Open the canvas", f"#{LINKS[name]}")
        return Canvas(game, [SimpleNamespace(buttons=[button])])

    for _ in range(MESSAGES_SENT):
        parlour.post(Place(parlour.name, "earlier"), Reply(()))
    untold, turns, race, story, alone = map(
        parlour.table, ("untold", "turns", "race", "story", "alone")
    )
    await clock.advance(SECONDS_PLAYED)
    assert "Badger +125" in untold.transcript
    assert paid(game) == {"badger": 125, "otter": 50}

    turn = await canvas("turns").view()
    assert (turn.prompt, turn.seconds_left, bool(turn.lines)) == ("ladder", 80, True)
    await turns.seats[2].say("ladder")
    for name in ("race", "solo", "daily"):
        assert await canvas(name).draw(lines_of((await canvas(name).view()).prompt))
    for name, action in (("story", "Hand it in"), ("free", "Send to"), ("lesson", "Teach the hat")):
        assert await canvas(name).draw(lines_of("sun"))
        await canvas(name).press(action)
    assert "Otter, Badger, Heron and Marten" in story.transcript
    assert alone.public[-1].picture
    await untold.seats[0].command("/teach")
    assert re.search(r"zorb.* 2 ", untold.public[-1].text)

    await clock.advance(45)
    assert "Heron +" in turns.transcript
    assert "2. Badger" in race.transcript
    assert paid(game).keys() == {"otter", "badger", "heron", "marten"}
    for _ in range(8):
        await clock.advance(300)
    for table in (untold, turns, race):
        await table.seats[0].command("/stop")
        assert "no game" in table.seats[0].told.lower()
