"""The words that players read on cards."""

import tomllib
from pathlib import Path

WORDS: dict[str, dict[str, str]] = tomllib.loads(
    (Path(__file__).parent / "en" / "words.toml").read_text(encoding="utf-8")
)


def house_name(house: str | None) -> str:
    """What to call a house, or the lack of one."""
    return house or WORDS["houses"]["unsorted"]


def number(value: int) -> str:
    """A whole number with its thousands marked."""
    return f"{value:,}"


def percent(probability: float) -> str:
    """A probability that never rounds to impossible or to certain."""
    whole = min(round(100 * probability), 99)
    return WORDS["share"]["percent" if whole else "tiny"].format(percent=whole)


def sentence(text: str) -> str:
    """Give text a capital letter, and leave its other letters alone."""
    return text[:1].upper() + text[1:]
