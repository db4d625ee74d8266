"""What the hat tells of each breed, from `language/*/breeds.toml`."""

import tomllib
from dataclasses import dataclass
from functools import cache

from bot.game.voice import LANGUAGES


@dataclass(frozen=True)
class BreedFacts:
    summary: str
    """The breed's group, size and origin."""
    character: str
    also_called: str
    """A line of its everyday names, which is empty if it has none."""
    names: list[str]


@cache
def breed_facts(language: str = "en") -> dict[str, BreedFacts]:
    """By label. A retrained model may know breeds that are not here."""
    book = tomllib.loads((LANGUAGES / language / "breeds.toml").read_text(encoding="utf-8"))
    return {
        label: BreedFacts(
            book["summary"].format(
                group=book["groups"][breed["group"]],
                size=book["sizes"][breed["size"]],
                origin=breed["origin"],
            ),
            breed["character"],
            book["also_called"].format(names=", ".join(breed["names"])) if breed["names"] else "",
            breed["names"],
        )
        for label, breed in book["breeds"].items()
    }
