"""Answers the rules' questions from inside the transaction of their step."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from bot.game.art import pack_lines
from bot.game.hosting.hosted import Hosted
from bot.game.rounds import dealing
from bot.game.rounds.state import HAT
from bot.game.services import Services
from bot.game.sketchbook import next_sketch
from bot.game.words import Judgement
from classifier import Reading, teaching
from classifier.kana import KANA
from storage import Connection, chats, drawings, matches, members
from storage.drawings import Drawing


@dataclass
class StoredWorld:
    services: Services
    db: Connection
    game: Hosted

    def __post_init__(self) -> None:
        self.lexicon = self.services.lexicon

    @property
    def sees_photos(self) -> bool:
        return self.services.classifier.sees_photos

    @cached_property
    def _own_words(self) -> list[str]:
        in_use = self.game.match.settings.own_words
        return chats.own_words(self.db, self.game.chat.id) if in_use else []

    def deal(self, count: int, *, for_hat: bool) -> list[str]:
        pool = self._own_words or self._pool(self.services.classifier.words if for_hat else None)
        last_used = chats.words_last_used(self.db, self.game.chat.id)
        random, now = self.services.random, self.services.clock()
        hand = dealing.deal(pool, last_used, count, self.lexicon, random)
        taught = [] if self._own_words else [w for w in self.game.match.taught if w not in hand]
        hand[-1] = dealing.taught_word(taught, last_used, now, random) or hand[-1]
        return hand

    def deal_kana(self) -> str:
        last_used = chats.words_last_used(self.db, self.game.chat.id)
        return dealing.deal(KANA, last_used, 1, self.lexicon, self.services.random)[0]

    def sketch(self, drawing: str) -> str:
        """Store one of the hat's drawings under this id, and return its word.

        The round then needs the gallery no more, so a new one may take its place.
        """
        services, chat_id = self.services, self.game.chat.id
        gallery, last_used = services.sketchbook.gallery, chats.words_last_used(self.db, chat_id)
        [word] = dealing.deal(
            self._pool(gallery.words), last_used, 1, self.lexicon, services.random
        )
        lines = pack_lines(next_sketch(self.db, gallery, chat_id, word))
        sketch = Drawing(drawing, chat_id, HAT, services.clock(), self.game.match.id, word, lines)
        drawings.save(self.db, sketch)
        return word

    def daily_word(self, day: str) -> str:
        return word_of_the_day(self.services, date.fromisoformat(day))

    def judge(self, guess: str, secret: str) -> Judgement:
        return self.lexicon.judge(guess, secret, self._own_words)

    def pass_mark(self, word: str) -> float:
        classifier = self.services.classifier
        if self.game.mode.rules.reading is Reading.KANA:
            return classifier.kana.pass_mark
        return classifier.pass_mark(word) if word in classifier.words else teaching.PASS_MARK

    def shuffled(self, items: list[str]) -> list[str]:
        return self.services.random.sample(items, len(items))

    def house(self, player: str) -> str | None:
        member = members.find(self.db, self.game.chat.id, player)
        return member.house if member else None

    def was_tipped_off(self, player: str) -> bool:
        return matches.was_tipped_off(self.db, self.game.match.id, player)

    def _pool(self, known: Collection[str] | None) -> list[str]:
        """The words that the chat's settings allow, and of those only the known ones."""
        pool = dealing.word_pool(self.lexicon, self.game.match.settings, for_hat=known is not None)
        return pool if known is None else [word for word in pool if word in known] or sorted(known)


def word_of_the_day(services: Services, day: date) -> str:
    return dealing.daily_word(services.lexicon, day, services.signer.key("daily"))
