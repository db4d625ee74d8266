"""The hat's own drawings, from whichever gallery is live."""

import logging
from pathlib import Path
from random import Random
from threading import Lock

from bot import cards
from classifier.gallery import Gallery
from classifier.versions import stamp
from storage import Connection, chats

logger = logging.getLogger(__name__)


class Sketchbook:
    def __init__(self, models: Path) -> None:
        self._models = models
        self._opening = Lock()
        self._stamp: object = None
        self._gallery: Gallery | None = None

    @property
    def gallery(self) -> Gallery:
        """Read on first use, and again after `doodlehat train artist`. Keep it for one job."""
        with self._opening:
            now = stamp(self._models, "artist")
            if not self._gallery or now != self._stamp:
                self._stamp = now
                try:
                    self._gallery = Gallery(self._models)
                except Exception as error:  # A damaged file can raise anything.
                    logger.error("The new gallery cannot be read, so it is not used: %r", error)
                    self._gallery = self._gallery or Gallery()
            return self._gallery


def next_sketch(db: Connection, gallery: Gallery, chat_id: int, word: str) -> list[cards.Line]:
    """A chat sees all of a word's drawings before it sees one again."""
    drawings = gallery.drawings(word)
    Random(f"{chat_id} {word}").shuffle(drawings)
    return cards.sketch_lines(drawings[chats.count_sketch(db, chat_id, word) % len(drawings)])
