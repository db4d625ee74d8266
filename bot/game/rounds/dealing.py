"""Chooses words, so that none comes twice in a chat until the others are used up."""

from collections.abc import Mapping, Sequence
from datetime import date
from random import Random

from bot.game.chat_settings import ChatSettings
from bot.game.words import Difficulty, Lexicon

_FEWEST_WORDS = 8
_TAUGHT_CHANCE = 0.25
_TAUGHT_REST_SECONDS = 20 * 3600


def word_pool(lexicon: Lexicon, settings: ChatSettings, *, for_hat: bool) -> list[str]:
    """The words that the settings allow. If too few have the difficulty, it gives way."""
    known = [word for word in lexicon.words.values() if word.known_to_hat or not for_hat]
    in_packs = [word for word in known if word.pack in settings.packs] or known
    graded = [word for word in in_packs if word.difficulty == settings.difficulty]
    return [word.name for word in (graded if len(graded) >= _FEWEST_WORDS else in_packs)]


def deal(
    pool: Sequence[str],
    last_used: Mapping[str, float],
    count: int,
    lexicon: Lexicon,
    random: Random,
) -> list[str]:
    unused = [word for word in pool if word not in last_used]
    stalest = sorted((word for word in pool if word in last_used), key=last_used.__getitem__)
    stalest = stalest[: max(count, len(stalest) // 3)]
    random.shuffle(unused)
    random.shuffle(stalest)
    hand = (unused + stalest)[:count]

    # The hat knows only a quarter of the words, and should get to play.
    if not any(map(lexicon.known_to_hat, hand)):
        hand[0] = next(filter(lexicon.known_to_hat, unused or stalest), hand[0])
    return hand


def taught_word(
    taught: Sequence[str], last_used: Mapping[str, float], now: float, random: Random
) -> str | None:
    """Now and then, one of the chat's own. Among hundreds of words, it would hardly ever come."""
    rested = [word for word in taught if now - last_used.get(word, 0) >= _TAUGHT_REST_SECONDS]
    return random.choice(rested) if rested and random.random() < _TAUGHT_CHANCE else None


def daily_word(lexicon: Lexicon, day: date, key: bytes) -> str:
    """The key keeps tomorrow's word from anyone who reads this code."""
    words = sorted(
        word.name
        for word in lexicon.words.values()
        if word.known_to_hat and word.difficulty is not Difficulty.HARD
    )
    cycle, place = divmod(day.toordinal(), len(words))
    Random(key + cycle.to_bytes(4)).shuffle(words)
    return words[place]
