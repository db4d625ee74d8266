"""Text in any script, reduced to what matters when two spellings are compared."""

import unicodedata

import regex

Tokens = tuple[str, ...]

# Scripts that put no space between words or, as Korean does, between a word and its particle.
_UNSPACED = (
    r"[\p{Han}\p{scx=Hiragana}\p{scx=Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
)
_LETTER = r"[\p{L}\p{N}\p{M}]"
_SPACED_RUN = rf"[{_LETTER}--{_UNSPACED}]+"
# A final + or # belongs to its word, so that C++ and C# differ.
_TOKEN = regex.compile(
    rf"[{_LETTER}&&{_UNSPACED}]+|{_SPACED_RUN}(?:'{_SPACED_RUN})*[+#]*", regex.VERSION1
)
_UNSPACED_LETTER = regex.compile(_UNSPACED)
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\N{ARABIC TATWEEL}]")
_APOSTROPHE = regex.compile("[’‘ʼ´`]")
_KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}

# Marks that writers freely leave out. The rest make another letter: й, が, ु, ้.
_OPTIONAL_MARKS = regex.compile(
    r"(?<=[\p{Latin}\p{Greek}\p{Hebrew}\p{Arabic}])\p{M}+"
    r"|(?<=е)\N{COMBINING DIAERESIS}"
    r"|(?<=\p{Cyrillic})\N{COMBINING ACUTE ACCENT}"
    r"|[+#]"
)
_UNMARKED_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ħ": "h", "ı": "i", "ł": "l"}
)


def split(text: str) -> Tokens:
    """The words of a text, without case, punctuation or invisible characters."""
    text = _APOSTROPHE.sub("'", _INVISIBLE.sub("", text))
    text = unicodedata.normalize("NFKC", text).replace("İ", "i").casefold()
    return tuple(_TOKEN.findall(text.translate(_KATAKANA_TO_HIRAGANA)))


def join(tokens: Tokens) -> str:
    """The letters alone, so that spacing makes no difference."""
    return "".join(tokens).replace("'", "")


def unmark(letters: str) -> str:
    """The same letters without their optional accents."""
    if letters.isascii():
        return letters.replace("+", "").replace("#", "")
    bare = _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFD", letters))
    return unicodedata.normalize("NFC", bare).translate(_UNMARKED_LETTERS)


def key(tokens: Tokens) -> str:
    """What all fair spellings of a word have in common."""
    return unmark(join(tokens))


def is_unspaced(letters: str) -> bool:
    """Whether this is written in a script where spaces don't show where a word ends."""
    return _UNSPACED_LETTER.search(letters) is not None
