"""A language's words, and the judge of guesses at them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cache, lru_cache
from importlib.resources import files

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.game.words.answer import Answer
from bot.game.words.grammar import Grammar
from bot.game.words.mentions import gives_away
from bot.game.words.spelling import Tokens, join, key, split, unmark
from bot.game.words.word import Word, read_words

LONGEST_GUESS = 200


class Judgement(StrEnum):
    RIGHT = "right"
    NEAR = "near"
    WRONG = "wrong"


class Lexicon:
    def __init__(self, words: Iterable[Word], grammar: Grammar) -> None:
        self.words: Mapping[str, Word] = {word.name: word for word in words}
        self.packs: Sequence[str] = tuple(dict.fromkeys(w.pack for w in self.words.values()))
        self._grammar = grammar
        self._by_key = {self._name_key(name): word for name, word in self.words.items()}
        aliases = (key(split(alias)) for word in self.words.values() for alias in word.aliases)
        self._spellings = frozenset(self._by_key).union(aliases)
        self._answer = lru_cache(maxsize=256)(self._build_answer)

    @staticmethod
    @cache
    def load(language: str = "en") -> "Lexicon":
        folder = files("bot.game") / "language" / language
        grammar = Grammar(folder / "words_grammar.toml")
        return Lexicon(read_words(folder, grammar.articles), grammar)

    def phrase(self, name: str) -> str:
        """How a word reads in a sentence. A chat's own word may be a name or a verb, so is bare."""
        return self.words[name].phrase if name in self.words else name

    def known_to_hat(self, name: str) -> bool:
        return name in self.words and self.words[name].known_to_hat

    def find(self, typed: str) -> Word | None:
        return self._by_key.get(self._name_key(typed))

    def twins(self, name: str) -> frozenset[str]:
        return self.words[name].twins if name in self.words else frozenset()

    def judge(self, guess: str, secret: str, others: Collection[str] = ()) -> Judgement:
        """Judge a whole message. `others` is the rest of a chat's own list, if it is in play."""
        if len(guess) > LONGEST_GUESS:
            return Judgement.WRONG
        answer = self._answer(secret)
        readings = self._grammar.readings(split(guess))
        for reading in readings:
            if join(reading) in answer.letters or key(reading) in answer.twins:
                return Judgement.RIGHT
            if self._means(reading, answer):
                if _is_another(reading, answer, others):
                    return Judgement.NEAR
                return Judgement.RIGHT
        near = any(answer.is_near(key(reading)) for reading in readings)
        return Judgement.NEAR if near else Judgement.WRONG

    def mentions(self, text: str, secret: str) -> bool:
        """Whether a message gives the secret away, anywhere in it."""
        if self.judge(text, secret) is Judgement.RIGHT:
            return True
        return gives_away(text, self._answer(secret), self._grammar)

    def _means(self, guess: Tokens, answer: Answer) -> bool:
        """Whether this is the answer under another name, in another number, or mistyped."""
        typed = key(guess)
        if typed in answer.spellings:
            return not answer.has_other_accents(join(guess))
        if typed in answer.forms or answer.is_plural_of(guess):
            return True
        if typed in self._spellings or self._grammar.is_everyday(guess):
            return False
        if answer.is_stretched_to(typed):
            return True
        meant = answer.misspelt_as(typed)
        return meant is not None and not _has_nearer(typed, meant, self._spellings)

    def _build_answer(self, secret: str) -> Answer:
        word = self.find(secret)
        if word is None:
            return Answer(self._grammar, secret)
        twins = [name for twin in word.twins for name in (twin, *self.words[twin].aliases)]
        return Answer(self._grammar, secret, aliases=word.aliases, twins=twins, listed=True)

    def _name_key(self, name: str) -> str:
        return key(self._grammar.without_article(split(name)))


def _is_another(guess: Tokens, answer: Answer, others: Collection[str]) -> bool:
    """Whether a guess that could pass for the answer is better read as another word of the list."""
    rivals = set(map(_letters, others)) - answer.letters
    if join(guess) in rivals:
        return True
    typed = key(guess)
    if typed in answer.spellings:
        return False
    meant = answer.misspelt_as(typed) or typed
    return _has_nearer(typed, meant, set(map(unmark, rivals)))


def _has_nearer(typed: str, meant: str, rivals: Collection[str]) -> bool:
    within = max(OSA.distance(typed, meant) - 1, 0)
    return process.extractOne(typed, rivals, scorer=OSA.distance, score_cutoff=within) is not None


@lru_cache(maxsize=10_000)
def _letters(listed: str) -> str:
    return join(split(listed))
