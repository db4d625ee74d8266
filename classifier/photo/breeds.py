"""Breeds' names as people write them."""

import json
import re
from pathlib import Path

SPELLINGS: dict[str, str] = json.loads(Path(__file__).with_name("breeds.json").read_bytes())
"""The names that capitalising the label would get wrong."""

_SMALL_WORDS = {"and", "de", "des", "di", "du", "of"}


def breed_name(label: str) -> str:
    """Turn a folder's name, such as `glen_of_imaal_terrier`, into "Glen of Imaal Terrier"."""
    if label in SPELLINGS:
        return SPELLINGS[label]
    return re.sub(r"[^\s-]+", _capitalise, " ".join(label.replace("_", " ").split()))


def _capitalise(match: re.Match[str]) -> str:
    word = match[0]
    return word if match.start() and word in _SMALL_WORDS else word[0].upper() + word[1:]
