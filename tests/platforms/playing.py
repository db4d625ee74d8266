"""Steps that the tests of Discord and of Telegram both take with the real game."""

import asyncio
import io
import threading
from contextlib import asynccontextmanager
from unittest.mock import patch

from PIL import Image

from tests.cards.sketches import LION
from tests.classifier.scenes import clean, encoded
from tests.platforms.waiting import until
from tests.play.pens import pick_word, picture_of

DOODLE = clean([line.points for line in LION], 400, 5)
PNG = encoded(DOODLE)


def assert_lion_card(text, picture):
    assert "lion" in text
    assert "Gryffindor" in text
    assert min(Image.open(io.BytesIO(picture)).size) > 300


async def call_drawer(table):
    await table.seats[0].command("/play turns")
    await table.seats[1].press("Join")
    await table.seats[0].press("Start")


async def open_a_round(table, clock):
    """Start `turns`, and have seat 0 upload a drawing. Return the word."""
    await call_drawer(table)
    word = await pick_word(table.seats[0])
    await table.seats[0].upload(picture_of(word))
    await clock.advance(table.platform.frame_seconds)
    return word


@asynccontextmanager
async def while_the_model_is_stuck(table, classifier):
    """Send a doodle whose reading ends only with the block. Yield a group for other actions."""
    classify, begun, done = classifier.classify, threading.Event(), threading.Event()

    def slowly(*picture):
        begun.set()
        done.wait(60)
        return classify(*picture)

    with patch.object(classifier, "classify", slowly):
        async with asyncio.TaskGroup() as players:
            try:
                players.create_task(table.seats[0].command("/look", PNG))
                await until(begun.is_set)
                yield players
            finally:
                done.set()
    (card,) = [seen for seen in table.public if "Gryffindor" in seen.text]
    assert_lion_card(card.text, card.picture)


async def board(table):
    """The rows of `/top`."""
    await table.seats[1].command("/top")
    return [line for line in table.public[-1].text.splitlines() if line[0].isdigit()]
