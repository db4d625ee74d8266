import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.game.words import Lexicon

lexicon = Lexicon.load()


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("come on, it's obviously my CAT, people", "cat"),
        ("I love cats so much", "cat"),
        ("that is the fox's tail", "fox"),
        ("think of a kitten, then", "cat"),
        ("like a mug but smaller", "cup"),
        ("hint: c-a-t ok?", "cat"),
        ("it's a c a t you fools", "cat"),
        ("spoiler ||cät||, sorry", "cat"),
        ("cat.png is attached", "cat"),
        ("so it's a caaaat people", "cat"),
        ("come on, an elefant has a trunk", "elephant"),
        ("two hotdogs please", "hot dog"),
        ("my t shirts are all like this", "t-shirt"),
        ("think rain bow, people", "rainbow"),
        ("think ele ph ant, people", "elephant"),
        ("it's a saw, people", "saw"),
        ("watch", "wristwatch"),
        ("これは猫です", "猫"),
        ("これはcatです", "cat"),
        ("고양이가 보여요", "고양이"),
        ("ну это же ЕЖИК, ребята", "ёжик"),
        ("blah " * 790 + "cat", "cat"),
    ],
)
def test_gives_the_secret_away(text, secret):
    assert lexicon.mentions(text, secret)


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("what category is this", "cat"),
        ("no, not a horse", "house"),
        ("it's so hot in here", "hot dog"),
        ("I want to start again", "ant"),
        ("she'll get it soon", "seashell"),
        ("the next word is land", "island"),
        ("который час", "кот"),
        ("", "cat"),
    ],
)
def test_keeps_the_secret(text, secret):
    assert not lexicon.mentions(text, secret)


ORDINARY_CHAT = [
    "sorry, I can't draw for my life",
    "we'll see, you're getting warmer",
    "thats not it, dunno if this helps",
    "I saw that! watch this",
    "well done everyone, can you see it now?",
    "no idea how to do this, pick something else",
    "so up to you, look at the top left bit",
    "noooo hahaha sooo close",
]


def test_a_drawers_ordinary_chat_spoils_no_round():
    chat = "\n".join(ORDINARY_CHAT)
    assert [name for name in lexicon.words if lexicon.mentions(chat, name)] == []


@given(st.sampled_from(sorted(lexicon.words)), st.text(max_size=30), st.sampled_from(" -._"))
def test_a_word_spelt_out_is_found_after_any_text(name, before, gap):
    spelt = gap.join(filter(str.isalpha, name))
    assert lexicon.mentions(f"{before} then {spelt} then", name)
