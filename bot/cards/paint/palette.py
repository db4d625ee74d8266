"""The cards' colours."""

from PIL import ImageColor

INK = "#231a3d"
NIGHT = "#35266b"
WHITE = "#ffffff"
CREAM = "#fff6e0"
LILAC = "#d5c9f7"
VIOLET = "#8f6cf0"
SLATE = "#675d87"
GOLD = "#ffc93c"
SILVER = "#d3d9e8"
BRONZE = "#eba36b"
CORAL = "#ff7a6b"
TEAL = "#45d0bd"
GREEN = "#17804a"
WOOD = "#d99a56"

MEDALS = {1: GOLD, 2: SILVER, 3: BRONZE}
HOUSE_COLOURS: dict[str | None, str] = {
    "Gryffindor": "#dc3f3f",
    "Slytherin": "#1f9d5f",
    "Ravenclaw": "#3379e6",
    "Hufflepuff": "#eda714",
    "Death Eater": "#4a4658",
    None: "#9a90ba",
}
DEEP: dict[str | None, str] = {
    "Gryffindor": "#861f2d",
    "Slytherin": "#11583a",
    "Ravenclaw": "#1b4290",
    "Hufflepuff": "#834700",
    "Death Eater": "#24212e",
    None: NIGHT,
}
"""Each house's colour, dark enough to carry cream and gold lettering."""


def mix(colour: str, other: str, share: float) -> str:
    """Move a colour towards another by a share of the way."""
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in pairs).hex()


def pale(house: str | None) -> str:
    """A house's colour, light enough to carry ink lettering."""
    return mix(HOUSE_COLOURS[house], WHITE, 0.55)
