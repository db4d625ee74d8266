"""The classifier as each chat knows it: with the words that the chat has taught."""

import asyncio

from PIL import Image

from bot import cards
from bot.game.art import read_art, unpack_lines
from bot.game.crew import Crew
from bot.game.crew.models import share_models
from bot.game.workshop import Workshop
from classifier import Classifier, Reading, Verdict
from classifier.teaching import Lessons
from storage import Database, lessons

_CHATS_REMEMBERED = 256


class Eyes:
    def __init__(
        self, db: Database, classifier: Classifier, painters: Workshop, crew: Crew
    ) -> None:
        self._db = db
        self._classifier = classifier
        self._painters = painters
        self._crew = crew
        self._lessons: dict[int, asyncio.Task[Lessons]] = {}
        crew.listen("lessons", lambda chat_id: self._lessons.pop(chat_id, None))
        crew.on_catching_up.append(self._lessons.clear)

    async def see(
        self,
        chat_id: int,
        art: cards.Art,
        *,
        reading: Reading = Reading.AUTO,
        uncovered: float = 1,
        taught: bool = True,
        patient: bool = True,
    ) -> Verdict:
        """Leave `taught` off to judge one of the hat's own words, which a lesson could shadow."""
        known = await self.lessons(chat_id if taught else None)

        def read() -> Verdict:
            shown = cards.uncover(art, uncovered) if isinstance(art, Image.Image) else art
            return known.apply(read_art(self._classifier, shown, reading))

        async with self._painters.turn(chat_id, patient=patient):
            return await self._painters.run(read)

    async def lessons(self, chat_id: int | None) -> Lessons:
        if chat_id is None:
            return Lessons(self._classifier, {})
        # The dictionary's order is then that of last use.
        learning = self._lessons.pop(chat_id, None) or asyncio.create_task(self._learn(chat_id))
        self._lessons[chat_id] = learning
        if len(self._lessons) > _CHATS_REMEMBERED:
            del self._lessons[next(iter(self._lessons))]
        try:
            return await asyncio.shield(learning)
        except Exception:
            self.drop_lessons(chat_id)
            raise

    def drop_lessons(self, *chat_ids: int) -> None:
        """Call it when the drawings of a chat's lessons have changed."""
        for chat_id in chat_ids:
            self._crew.tell_all("lessons", chat_id)

    async def follow_live_models(self) -> None:
        models, crew = self._classifier.models, self._crew
        if crew.shared and models and await asyncio.to_thread(share_models, self._db, models):
            crew.tell("models")
        if await asyncio.to_thread(self._classifier.refresh):
            self._lessons.clear()

    async def _learn(self, chat_id: int) -> Lessons:
        stored = await self._db.run(lessons.learned_drawings, chat_id)

        def learn() -> Lessons:
            drawings = {
                word: [[line.points for line in unpack_lines(packed)] for packed in drawn]
                for word, drawn in stored.items()
            }
            return Lessons(self._classifier, drawings)

        if not stored:
            return learn()
        async with self._painters.turn(chat_id, patient=True):
            return await self._painters.run(learn)
