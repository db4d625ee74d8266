"""Finds a breed by what people call it: "lab", "GSD", "sausage dog"."""

from collections.abc import Sequence

from rapidfuzz import fuzz

from bot.game.breeds import breed_facts
from bot.game.words.spelling import key, split
from classifier.photo import breed_name

_MOST_MATCHES = 4
_LEAST_LIKENESS = 80
_EMPTY_WORDS = {"a", "an", "he's", "she's", "it's", "my", "dog", "puppy"}


def breeds_called(typed: str, labels: Sequence[str]) -> list[str]:
    """The breeds that could be meant, best match first and otherwise in the order given."""
    words = _words(typed)

    def likeness(name: str) -> float:
        its_words = _words(name)
        if key(words) == key(its_words):
            return 102
        if set(words) < set(its_words):
            return 101
        # A "black lab" is a lab, and a "border collie cross" is more than a collie.
        within = _LEAST_LIKENESS + 6 * len(its_words) if set(its_words) < set(words) else 0
        return max(min(within, 100), fuzz.ratio(key(words), key(its_words)))

    scores = {label: max(map(likeness, _names(label))) for label in labels} if words else {}
    best = max(scores.values(), default=0)
    least = 101 if best > 100 else max(_LEAST_LIKENESS, best - 5)
    matches = [label for label in scores if scores[label] >= least]
    return sorted(matches, key=lambda label: -scores[label])[:_MOST_MATCHES]


def _names(label: str) -> list[str]:
    facts = breed_facts().get(label)
    return [breed_name(label), *(facts.names if facts else ())]


def _words(text: str) -> tuple[str, ...]:
    return tuple(key((word,)) for word in split(text) if word not in _EMPTY_WORDS)
