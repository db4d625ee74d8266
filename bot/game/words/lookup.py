"""Finds the word that someone asks for, as leniently as a guess is judged."""

from collections.abc import Sequence

from rapidfuzz import fuzz, process, utils

from bot.game.words.lexicon import Judgement, Lexicon
from bot.game.words.spelling import key, split

_LEAST_LIKENESS = 70


def word_meant(lexicon: Lexicon, typed: str, among: Sequence[str]) -> str | None:
    """By its name, an alias, a plural or a slip, or else a word that looks the same in a doodle."""
    if (word := lexicon.find(typed)) and word.name in among:
        return word.name

    def likeness(name: str) -> float:
        aliases = lexicon.words[name].aliases if name in lexicon.words else ()
        return max(fuzz.ratio(key(split(typed)), key(split(each))) for each in (name, *aliases))

    right = (name for name in among if lexicon.judge(typed, name) is Judgement.RIGHT)
    return max(right, key=likeness, default=None)


def words_like(typed: str, among: Sequence[str]) -> list[str]:
    """Those that share a word with it or are spelt much like it, nearest first."""
    found = process.extract(
        typed,
        among,
        scorer=fuzz.token_set_ratio,
        processor=utils.default_process,
        score_cutoff=_LEAST_LIKENESS,
    )
    return [name for name, _, _ in found]
