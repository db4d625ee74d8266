"""The houses and their animals, after the Riddikulus data set."""

import json
from collections.abc import Mapping
from pathlib import Path

HOUSES: dict[str, list[str]] = json.loads(Path(__file__).with_name("houses.json").read_bytes())
HOUSE_OF_BEAST = {beast: house for house, beasts in HOUSES.items() for beast in beasts}


def sort_into_house(probabilities: Mapping[str, float]) -> tuple[str, str]:
    """The house whose animals are likeliest together, and the likeliest of those animals."""

    def likelihood(beast: str) -> float:
        return probabilities.get(beast, 0.0)

    house = max(HOUSES, key=lambda name: sum(map(likelihood, HOUSES[name])))
    return house, max(HOUSES[house], key=likelihood)
