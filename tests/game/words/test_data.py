import json
import re
from collections import Counter, defaultdict
from importlib.resources import files

import pytest
from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.game.words import Difficulty, Judgement, Lexicon, hint
from bot.game.words.word import read_words

lexicon = Lexicon.load()
WORDS = list(lexicon.words.values())

# Aliases that are fair for two words which a doodle does tell apart.
SHARED_ALIASES = {"bike", "boat", "chips", "football", "lolly", "needle", "spaceship", "wine"}


def letters(text):
    return re.sub(r"\W", "", text.lower().removeprefix("the "))


def test_the_hats_words_are_the_doodle_models_labels():
    manifest = json.loads((files("classifier") / "models/doodle/manifest.json").read_bytes())
    assert {word.name for word in WORDS if word.known_to_hat} == set(manifest["labels"])


def test_the_hat_sits_out_at_least_a_thousand_words():
    assert sum(not word.known_to_hat for word in WORDS) >= 1000


def test_no_word_is_listed_twice():
    listed = read_words(files("bot.game") / "language/en", ["a", "an", "the", "some"])
    counts = Counter(letters(word.name) for word in listed)
    assert [name for name, count in counts.items() if count > 1] == []


def test_packs_fit_on_buttons():
    assert len(lexicon.packs) <= 10
    assert all(re.fullmatch("[a-z]{3,10}", pack) for pack in lexicon.packs)


@pytest.mark.parametrize(("known_to_hat", "fewest"), [(True, 6), (False, 15)])
def test_every_pack_has_words_of_every_difficulty(known_to_hat, fewest):
    counts = Counter((w.pack, w.difficulty) for w in WORDS if w.known_to_hat is known_to_hat)
    assert min(counts[pack, level] for pack in lexicon.packs for level in Difficulty) >= fewest


def test_twins_are_words_and_mutual():
    for word in WORDS:
        assert word.name not in word.twins
        assert all(word.name in lexicon.words[twin].twins for twin in word.twins)
    assert lexicon.twins("cup") == {"mug", "coffee cup"}
    assert lexicon.twins("no such word") == frozenset()


def test_an_alias_is_no_words_name():
    names = {letters(name) for name in lexicon.words}
    assert [alias for word in WORDS for alias in word.aliases if letters(alias) in names] == []


def test_words_share_an_alias_only_on_purpose():
    owners = defaultdict(set)
    for word in WORDS:
        for alias in word.aliases:
            owners[letters(alias)].add(word.name)
    shared = {
        alias
        for alias, names in owners.items()
        if not names <= lexicon.twins(min(names)) | {min(names)}
    }
    assert shared == SHARED_ALIASES


def test_every_name_phrase_alias_and_twin_is_accepted():
    refused = [
        (guess, word.name)
        for word in WORDS
        for guess in (word.name, word.phrase, *word.aliases, *word.twins)
        if lexicon.judge(guess, word.name) is not Judgement.RIGHT
        or not lexicon.mentions(f"psst, it's {guess} by the way", word.name)
    ]
    assert refused == []


def test_no_two_different_words_accept_each_other():
    # Trying all two million pairs is slow, so each spelling meets the names closest to it.
    names = {name: letters(name) for name in lexicon.words}
    accepted = [
        (guess, word.name)
        for word in WORDS
        for spelling in (word.name, *word.aliases)
        for *_, guess in process.extract(letters(spelling), names, scorer=OSA.distance, limit=15)
        if guess not in {word.name, *word.twins}
        and lexicon.judge(guess, word.name) is Judgement.RIGHT
    ]
    assert accepted == []


@pytest.mark.parametrize(
    ("name", "phrase"),
    [
        ("owl", "an owl"),
        ("scissors", "scissors"),
        ("rain", "some rain"),
        ("The Eiffel Tower", "the Eiffel Tower"),
        ("teddy-bear", "a teddy bear"),
        ("Tuesday night", "Tuesday night"),
    ],
)
def test_phrases(name, phrase):
    assert lexicon.phrase(name) == phrase


def test_a_and_an_suit_the_sound_that_follows():
    against_the_spelling = {"hourglass", "unicorn", "unicycle", "USB stick", "X-ray"}
    odd = {w.name for w in WORDS if re.match("a [aeiou]|an [^aeiou]", w.phrase.lower())}
    assert odd == against_the_spelling


def test_no_hint_spells_a_word_out():
    assert all("_" in hint(name, 1.0, seed=1) for name in lexicon.words)
