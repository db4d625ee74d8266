import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.game.words import Judgement, Lexicon

lexicon = Lexicon.load()
names = st.sampled_from(sorted(lexicon.words))


def cases(guesses_by_secret):
    pairs = [(guess, secret) for secret, guesses in guesses_by_secret.items() for guess in guesses]
    return pytest.mark.parametrize(("guess", "secret"), pairs)


@cases(
    {
        "cat": [
            "a cat",
            "Cats!",
            "cät",
            "CAT",
            "ｃａｔ",
            "c a t",
            "**cat**",
            "c\u200bat",
            "caaaat",
        ],
        "owl": [
            "is it an owl?",
            "It’s an owl",
            "ooh, looks like an owl lol",
            "owl maybe",
            "owl 🦉",
        ],
        "teddy-bear": ["teddy bear", "teddybears", "teddy"],
        "t-shirt": ["tshirt", "T shirt"],
        "The Eiffel Tower": ["eiffel tower", "the eifel tower"],
        "airplane": ["aeroplane", "planes"],
        "elephant": ["elefant", "elephnat", "is it an elefant?"],
        "giraffe": ["girafe", "girraffes"],
        "hot dog": ["hotdog", "hot-dogs"],
        "bus": ["buses", "school bus"],
        "cactus": ["cacti", "cactuses"],
        "mouse": ["mice"],
        "knife": ["knives"],
        "butterfly": ["butterflies"],
        "grapes": ["grape"],
        "scissors": ["a pair of scissors"],
        "cup": ["mug", "coffee cups", "coffee mug"],
        "piñata": ["pinata"],
    }
)
def test_right(guess, secret):
    assert lexicon.judge(guess, secret) is Judgement.RIGHT


@cases(
    {
        "house": ["horse", "mouse", "a horse", "douse"],
        "parrot": ["carrot", "carot"],
        "beard": ["bread", "board"],
        "snake": ["snack", "shake"],
        "cat": ["kat", "cot", "cates"],
        "bus": ["bu"],
        "cactus": ["cactu"],
        "pants": ["pant"],
        "shorts": ["short"],
        "scissors": ["scissor"],
        "donut": ["don't"],
        "matches": ["math"],
        "wine glass": ["glasses"],
        "hot dog": ["hot log"],
        "baseball": ["basketball", "baseball bat"],
        "birthday cake": ["wedding cake"],
    }
)
def test_another_word_is_never_a_typo(guess, secret):
    assert lexicon.judge(guess, secret) is not Judgement.RIGHT


@cases(
    {
        "cat": ["kat"],
        "house": ["horse"],
        "hot dog": ["dog", "is it a dog?", "dogs"],
        "The Eiffel Tower": ["tower"],
        "красная площадь": ["площадь"],
    }
)
def test_near(guess, secret):
    assert lexicon.judge(guess, secret) is Judgement.NEAR


@cases(
    {
        "dog": ["hot dog", "cat dog fish", "cat, dog", "dog\ncat", "not a dog", "dog or cat"],
        "cat": ["", "?!", "a", "is it", "category", "cat " * 1000],
        "The Great Wall of China": ["the", "of"],
        "猫": ["犬", "熊猫"],
    }
)
def test_wrong(guess, secret):
    assert lexicon.judge(guess, secret) is Judgement.WRONG


@cases(
    {
        "Ёжик": ["ежик", "ЁЖИК!"],
        "крокодил": ["кракодил"],
        "γάτα": ["ΓΑΤΑ"],
        "Straße": ["STRASSE"],
        "Łódź": ["lodz"],
        "İstanbul": ["istanbul"],
        "ネコ": ["ねこ", "ﾈｺ"],
        "猫": ["猫？"],
        "고양이": ["고양이!"],
        "قطة": ["قِطَّة"],
        "किताब": ["किताब।"],
        "cá": ["ca", "ca\u0301"],
        "The Who": ["who", "is it the who"],
        "piece of cake": ["is it a piece of cake?"],
        "Cat": ["kitten"],
        "cats": ["cat"],
        "noodle": ["noodles"],
        "spreadsheet wizard": ["spreadsheet wizzard"],
    }
)
def test_a_chats_own_words_in_any_script(guess, secret):
    assert lexicon.judge(guess, secret, ["one", "two"]) is Judgement.RIGHT


@cases(
    {
        "война": ["воина"],
        "かぎ": ["かき"],
        "कुल": ["कल"],
        "ข้าว": ["ขาว"],
        "cá": ["cà"],
        "perro": ["pero"],
        "C++": ["C#"],
        "Apollo 13": ["apollo 11"],
        "news": ["new"],
        "monkey business": ["money business"],
    }
)
def test_what_makes_another_word_is_not_folded_away(guess, secret):
    assert lexicon.judge(guess, secret) is not Judgement.RIGHT


@pytest.mark.parametrize(
    ("guess", "secret", "other"),
    [
        ("schon", "schön", "schon"),
        ("puppy", "dog", "Puppy"),
        ("cats", "cat", "Cats"),
        ("zorblax", "Zorblat", "Zorblax"),
        ("elefant", "elephant", "elefante"),
    ],
)
def test_another_word_of_the_chats_list_is_not_the_answer(guess, secret, other):
    assert lexicon.judge(guess, secret) is Judgement.RIGHT
    assert lexicon.judge(guess, secret, [other]) is Judgement.NEAR
    assert lexicon.judge(secret, secret, [other]) is Judgement.RIGHT


@given(names, st.sampled_from(["", "a ", "the ", "is it "]), st.text("!?.,*_ ", max_size=4))
def test_dressing_makes_no_difference(name, opener, punctuation):
    guess = f"{punctuation}{opener}{name.upper()}{punctuation}"
    assert lexicon.judge(guess, name) is Judgement.RIGHT


@given(st.lists(names, min_size=3, max_size=8, unique=True))
def test_a_pasted_list_wins_nothing(pasted):
    assert all(lexicon.judge(", ".join(pasted), name) is not Judgement.RIGHT for name in pasted)


@given(
    st.text(max_size=40), st.text(st.characters(categories=["Lu", "Lo"]), min_size=1, max_size=9)
)
def test_any_text_can_be_judged_and_a_right_guess_is_a_mention(guess, secret):
    if lexicon.judge(guess, secret) is Judgement.RIGHT:
        assert lexicon.mentions(guess, secret)
    assert lexicon.judge(secret, secret, [guess]) is Judgement.RIGHT
