"""A badge for each house, told apart by its picture as well as its colour."""

from itertools import product

from bot.cards.paint.palette import CREAM, HOUSE_COLOURS, INK
from bot.cards.paint.shapes import Figure, Shape, oval


def _flame(ground: str) -> tuple[Shape, ...]:
    return (
        Shape("M 51 17 C 55 32 73 40 73 58 C 73 72 62 80 50 80 C 37 80 27 71 27 58 "
              "C 27 49 31 43 35 37 C 37 43 39 45 42 46 C 40 35 43 24 51 17", CREAM, 0),
        Shape("M 51 52 C 54 58 60 61 60 67 C 60 78 41 78 41 67 C 41 61 48 58 51 52", ground, 0),
    )  # fmt: skip


def _spiral(_ground: str) -> tuple[Shape, ...]:
    return (
        Shape("M 51 53 C 57 45 41 39 38 51 C 35 68 62 72 68 54 C 74 34 52 22 37 29 "
              "C 29 33 24 40 23 48", width=7.5, line=CREAM),
    )  # fmt: skip


def _feather(ground: str) -> tuple[Shape, ...]:
    return (
        Shape("M 73 22 C 48 22 28 40 33 67 C 46 70 56 66 63 58 L 56 55 L 67 52 "
              "C 73 43 75 33 73 22", CREAM, 0),
        Shape("M 37 62 Q 47 47 61 35 M 46 50 L 44 40", width=3, line=ground),
        Shape("M 34 66 L 28 76", width=4.5, line=CREAM),
    )  # fmt: skip


def _acorn(ground: str) -> tuple[Shape, ...]:
    return (
        Shape("M 31 51 L 69 51 C 69 68 60 75 50 81 C 40 75 31 68 31 51", INK, 0),
        Shape("M 26 46 C 26 22 74 22 74 46", INK, 2),
        Shape("M 50 29 Q 50 22 56 19", width=5),
        Shape("M 39 57 Q 40 65 45 69", width=3, line=ground),
    )


def _bones(_ground: str) -> tuple[Shape, ...]:
    knuckles = [*product((28, 72), (35, 65)), *product((35, 65), (28, 72))]
    return (
        Shape("M 32 32 L 68 68 M 68 32 L 32 68", width=9, line=CREAM),
        *(Shape(oval(x, y, 6), CREAM, 0) for x, y in knuckles),
    )


def _question(_ground: str) -> tuple[Shape, ...]:
    return (
        Shape("M 37 39 C 37 22 65 22 64 39 C 63 49 50 48 50 58", width=9, line=CREAM),
        Shape(oval(50, 73, 5.8), CREAM, 0),
    )


_PICTURES = {
    "Gryffindor": _flame,
    "Slytherin": _spiral,
    "Ravenclaw": _feather,
    "Hufflepuff": _acorn,
    "Death Eater": _bones,
    None: _question,
}

EMBLEMS = {
    house: Figure((Shape(oval(50, 50, 44), colour, 4), *_PICTURES[house](colour)), border=3)
    for house, colour in HOUSE_COLOURS.items()
}
