import re
from random import Random

import pytest

from bot.game.chat import plain
from bot.game.stories.teller import Plot, Teller
from bot.game.words import Lexicon

TELLER, LEXICON = Teller.load(), Lexicon.load()
CASTING = TELLER.casting
ECHO = Plot("Echo", [{"any": "{a} [was|were] there, {who} {1} [1 likes|like]."}] * 4)


def nouns(*words, **how):
    return [CASTING.noun(word, LEXICON, **how) for word in words]


def told(*words, **how):
    return [plain(beat) for beat in ECHO.tell(CASTING, nouns(*words, **how))]


def test_articles_and_verbs_suit_the_noun():
    assert told("scissors", "owl", "rain", "The Eiffel Tower") == [
        "Some scissors were there, which the scissors like.",
        "An owl was there, who the scissors like.",
        "Some rain was there, which the scissors like.",
        "The Eiffel Tower was there, which the scissors like.",
    ]


def test_two_of_the_same_are_told_apart():
    assert told("owl", "peas", "owl", "peas")[2:] == [
        "A second owl was there, who the first owl likes.",
        "A second lot of peas was there, which the first owl likes.",
    ]


def test_a_players_word_stays_theirs_and_off_the_card():
    words = ("{1} [a|b]", "owl", "owl", "owl")
    first, *_ = ECHO.tell(CASTING, nouns(*words))
    assert plain(first) == "Something called “{1} [a|b]” was there, which “{1} [a|b]” likes."
    assert [span.text for span in first if span.foreign] == [words[0]] * 2
    assert told(*words, for_card=True)[0].startswith("A mystery guest was there")


def test_the_data_names_real_words_and_leaves_none_without_an_article():
    assert {*CASTING.kinds, *CASTING.plurals, *CASTING.recast} <= LEXICON.words.keys()
    bare = {word for word in LEXICON.words if nouns(word)[0].form == "name" and word.islower()}
    assert bare == {"autumn", "summer", "winter", "gravity", "infinity"}


@pytest.mark.parametrize("plot", TELLER.plots, ids=lambda plot: plot.title)
def test_every_wording_brings_in_its_thing_once_and_makes_sentences(plot):
    examples = {kind: word for word, kind in CASTING.kinds.items()} | {"food": "peas"}
    examples["any"] = examples.pop("thing")
    for number, beat in enumerate(plot.beats):
        for kind, wording in beat.items():
            assert len(re.findall(r"\{a\}|\{any\}", wording)) == 1
            assert kind not in ("any", "creature") or not re.search(r"\[it", wording, re.I)
            words = ["anvil", "ladder", "pliers"]
            words.insert(number, examples[kind])
            cast = nouns(*words)
            text = plain(plot.tell(CASTING, cast)[number])
            assert cast[number].bare.text.lower() in text.lower()
            assert re.fullmatch(r"“?[A-Z][^{}\[\]|]+[.?!]”?", text)
            assert not re.search(r"[.?!] [a-z]", text)


def test_random_stories_use_their_things_in_order_and_many_plots():
    random, titles = Random(1), set()
    for _ in range(200):
        cast = nouns(*random.sample(sorted(LEXICON.words), 4))
        plot = TELLER.choose(cast, random)
        titles.add(plot.title)
        for noun, beat in zip(cast, plot.tell(CASTING, cast), strict=True):
            assert noun.bare.text.lower() in plain(beat).lower()
    assert len(titles) >= 30


def test_a_plot_with_parts_for_the_things_is_preferred():
    feast = Plot("Feast", [{"any": "{a}.", "food": "{a}."}] * 4)
    teller, random = Teller(CASTING, [ECHO, feast]), Random(1)
    chosen = [teller.choose(nouns("peas", "cake", "pear", "pizza"), random) for _ in range(50)]
    assert chosen.count(feast) > 45
