import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.game.words import Judgement, Lexicon, WordListError, read_word_list

WORDS = ["ice cream", "café", "кот"]


@pytest.mark.parametrize(
    "text",
    [
        "ice cream, café, кот",
        "ice cream;café;кот;",
        "ice cream，café、кот",
        "ice cream, café, and кот",
        "ice cream, café\nкот",
        "Words: ice cream, café, кот",
        "ice cream\r\ncafé\r\n\r\nкот\r\n",
        "ice cream\rcafé\rкот",
        "  ice\xa0 cream \n\tcafe\u0301\n\u200fкот",
        "ice cream\nIce-Cream\ncafé\nкот\nКОТ",
        "- ice cream\n* café\n• кот",
        "1. ice cream\n2) café\n(3) кот",
        "1 ice cream\n2 café\n3 кот",
        "1,ice cream\n2,café\n3,кот",
        "“ice cream”, 'café', \"кот\"",
        "# For Friday\nFood:\nice cream\ncafé\n---\nPets:\nкот",
        "ice cream;;\ncafé;;\n;;\nкот;;",
        "Word\nice cream\ncafé\nкот",
        "word,pack\nice cream,food\ncafé,\n,\nкот,animals",
        "sep=;\nPunkte;Wort\n1,5;ice cream\n2,5;café\n3;кот",
        "note\tword\na, b\tice cream\n\tcafé\nc\tкот",
        'Friday night,\n\nnote,word\n"two\nlines",ice cream\n,café\n,кот',
    ],
)
def test_a_list_reads_the_same_typed_or_saved(text):
    assert read_word_list(text) == WORDS
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert read_word_list(text.encode(encoding)) == WORDS


def test_what_only_looks_like_decoration_is_kept():
    words = ["101 Dalmatians", "3.14", "C++", "C#", "schon", "schön", "Star Wars: Rebels", "=1+1"]
    assert read_word_list("\n".join(words).encode()) == words


def test_quotes_keep_a_comma():
    assert read_word_list(b'"Monsters, Inc."\n"a ""b"""\ncat') == ["Monsters, Inc.", 'a "b"', "cat"]


def test_typed_lines_of_words_are_no_table():
    assert read_word_list("cat,name\nowl,fox") == ["cat", "name", "owl", "fox"]


def test_the_limits_themselves_are_allowed():
    words = [f"{number:x>40}" for number in range(2000)]
    assert read_word_list("\n".join(words)) == words


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"cat,easy\ndog,easy\nowl,hard", "whether “easy” on line 1 is a word"),
        ("cat\teasy\ndog\teasy\nowl\thard", "whether “easy” on line 1 is a word"),
        (b"Jaws\nMonsters, Inc.\nUp", "whether “Inc.” on line 2 is a word"),
        ("Pets: cat, dog, fish", "starts with a heading"),
        ('cat\n"dog\nowl', "quotation mark on line 2"),
        ("cat\ncafé\nowl".encode("cp1252"), "Line 2 isn't in UTF-8"),
        ("cat\ndog\nowl".encode("utf-16-le"), "isn't plain text"),
        (b"PK\x03\x04\x14\x00", "isn't plain text"),
        (b"{\\rtf1 cat, dog, owl}", "isn't plain text"),
        ("cat, dog, 🦉", "“🦉” on line 1 has no letters"),
        ("", "at least 3 different words, and I found 0"),
        ("cat, Cat, dog", "at least 3 different words, and I found 2"),
        ("cat\ndog\n" + "x" * 41, "on line 3 is longer than the limit of 40"),
        pytest.param("x" * 200_000 + "\ncat", "too long to be a word", id="huge cell"),
        pytest.param(",".join(f"w{n}" for n in range(2001)), "limit of 2,000", id="many words"),
        pytest.param(b"cat\n" * 70_000, "limit of 256 KB", id="big file"),
    ],
)
def test_a_refusal_names_its_cause(source, cause):
    with pytest.raises(WordListError, match=cause):
        read_word_list(source)


@given(
    st.lists(
        st.from_regex(r'[a-f]([a-fя,;"] ?){0,8}[a-f]', fullmatch=True),
        min_size=3,
        unique_by=lambda word: "".join(filter(str.isalpha, word)),
    ),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_a_spreadsheets_column_comes_back_whole(words, delimiter, quoting):
    file = io.StringIO()
    rows = [("points", "word"), *(("1,5", word) for word in words)]
    csv.writer(file, delimiter=delimiter, quoting=quoting).writerows(rows)
    assert read_word_list(file.getvalue().encode("utf-8-sig")) == words


@given(st.one_of(st.binary(), st.text(), st.text('abé1 ,;:.-"\t\n')))
def test_any_input_is_refused_or_gives_words_that_can_be_won(source):
    try:
        words = read_word_list(source)
    except WordListError:
        return
    assert all(Lexicon.load().judge(word, word, words) is Judgement.RIGHT for word in words)
