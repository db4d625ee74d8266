"""The classifier as each chat knows it: with the words that the chat has taught."""

import asyncio

from PIL import Image

from bot import cards
from bot.game.art import read_art, unpack_lines
from bot.game.workshop import Workshop
from classifier import Classifier, Verdict
from classifier.teaching import Lessons
from storage import Database, lessons

_CHATS_REMEMBERED = 256


class Eyes:
    def __init__(self, db: Database, classifier: Classifier, painters: Workshop) -> None:
        self._db = db
        self._classifier = classifier
        self._painters = painters
        self._lessons: dict[int, Lessons] = {}

    async def see(
        self, chat_id: int, art: cards.Art, *, uncovered: float = 1, patient: bool = True
    ) -> Verdict:
        taught = await self.lessons(chat_id)

        def read() -> Verdict:
            shown = cards.uncover(art, uncovered) if isinstance(art, Image.Image) else art
            return taught.apply(read_art(self._classifier, shown))

        async with self._painters.turn(chat_id, patient=patient):
            return await self._painters.run(read)

    async def lessons(self, chat_id: int) -> Lessons:
        # If they are dropped meanwhile, what is learned here goes with the old dictionary.
        remembered = self._lessons
        taught = remembered.pop(chat_id, None) or await self._learn(chat_id)
        remembered[chat_id] = taught
        if len(remembered) > _CHATS_REMEMBERED:
            del remembered[next(iter(remembered))]
        return taught

    def drop_lessons(self) -> None:
        """Call it when a lesson's drawings have changed."""
        self._lessons = {}

    async def follow_live_models(self) -> None:
        if await asyncio.to_thread(self._classifier.refresh):
            self.drop_lessons()

    async def _learn(self, chat_id: int) -> Lessons:
        stored = await self._db.run(lessons.learned_drawings, chat_id)
        drawings = {
            word: [[line.points for line in unpack_lines(packed)] for packed in drawn]
            for word, drawn in stored.items()
        }
        if not drawings:
            return Lessons(self._classifier, {})
        async with self._painters.turn(chat_id, patient=True):
            return await self._painters.run(Lessons, self._classifier, drawings)
