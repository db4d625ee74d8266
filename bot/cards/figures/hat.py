"""The hat: crooked, patched, and unable to hide what it feels."""

from bot.cards.card import as_png
from bot.cards.paint.palette import CORAL, GOLD, INK, TEAL, VIOLET, WHITE
from bot.cards.paint.shapes import Figure, Shape, oval, render, star

_SHADE = "#6a49cf"
_SHEEN = "#b9a1fb"
_BLUSH = "#f58fc6"

_BRIM = (
    Shape("M 5 79 C 9 72 24 75 50 72 C 72 70 88 67 95 75 C 98 86 74 95 50 95 "
          "C 38 95 31 94 25 92 L 26 88 L 20 91 C 10 88 3 84 5 79", _SHADE),
    Shape("M 83 77 L 88 81 M 88 76 L 83 82 M 11 79 L 15 83 M 15 79 L 11 83", None, 1.2, _SHEEN),
)  # fmt: skip
_BAND = (
    Shape("M 22 73 C 36 79 64 79 78 72 L 80 80 C 66 89 34 89 20 81", CORAL),
    Shape("M 44 77 L 56 77 L 56 88 L 44 88", GOLD, 1.8),
    Shape("M 48.5 81 L 51.5 81 L 51.5 84 L 48.5 84", INK, 1),
)
_PATCH = (
    Shape("M 41 22 L 52 19 L 55 29 L 43 32", TEAL, 1.5),
    Shape("M 45.5 18.5 L 46.8 23 M 51.5 25 L 56 23.6 M 49 28.3 L 50 32.6 M 39.6 27.6 L 44 26.5",
          width=1.1),
)  # fmt: skip


def _cone(tip: str, bobble: tuple[float, float]) -> tuple[Shape, ...]:
    """The hat's body, with a tip that runs from its left shoulder round to its right."""
    left = "M 21 79 C 23 64 26 51 31 39 L 29 35"
    right = "C 63 30 67 34 70 39 L 69 43 C 74 54 77 66 79 78 C 66 86 34 86 21 79"
    return (
        Shape(f"{left} {tip} {right}", VIOLET),
        Shape("M 26.5 66 Q 27.2 60 28.6 55", width=1.8, line=_SHEEN),
        Shape("M 31 39 L 35 38 M 69 43 L 65.5 41.5", width=1.5),
        Shape(star(*bobble, 7), GOLD, 1.7),
    )


def _eye(x: float, y: float, gaze: tuple[float, float], radius: float = 7) -> tuple[Shape, ...]:
    pupil_x, pupil_y = x + gaze[0], y + gaze[1]
    return (
        Shape(oval(x, y, radius, radius * 1.1), WHITE, 1.7),
        Shape(oval(pupil_x, pupil_y, radius * 0.5), INK, 0),
        Shape(oval(pupil_x + 1.1, pupil_y - 1.3, 1.1), WHITE, 0),
    )


def _hat(tip: str, bobble: tuple[float, float], *face: Shape) -> Figure:
    return Figure((*_BRIM, *_cone(tip, bobble), *_PATCH, *_BAND, *face), border=1.7)


HATS = {
    "waiting": _hat(
        "C 35 26 38 12 48 8 C 60 3 76 10 85 24 C 77 22 69 20 62 23",
        (86, 29),
        *_eye(41, 53, (-1.6, 0.8)),
        *_eye(58.5, 52.5, (-1.6, 0.8)),
        Shape("M 35.5 43 Q 40 39.5 45 41.5 M 54 41 Q 58.5 38.5 63 41.5"),
        Shape("M 42 66 Q 50 72.5 59 65"),
    ),
    "thinking": _hat(
        "C 35 26 37 13 47 8 C 56 4 64 11 70 11 L 84 11 C 80 21 70 20 62 23",
        (87, 11),
        *_eye(41, 54, (-2.4, -2.6), 6.5),
        *_eye(58.5, 52, (-2.6, -3), 7.5),
        Shape("M 34.5 45.5 L 46 44.5 M 53 39.5 Q 58 33.5 64 38"),
        Shape("M 46 69.5 Q 52 65.5 59 67"),
    ),
    "delighted": _hat(
        "C 35 26 37 16 45 11 C 54 6 64 13 74 9 C 73 18 66 19 62 23",
        (78, 10),
        Shape(oval(32.5, 59, 4.2, 2.8), _BLUSH, 0),
        Shape(oval(67.5, 58, 4.2, 2.8), _BLUSH, 0),
        Shape("M 35 52 Q 40.5 42 46 51.5 M 53.5 51 Q 59 41.5 64.5 51", width=2.8),
        Shape("M 38.5 58 Q 50 60 61.5 57.3 C 61 77 40 77 38.5 58", INK, 2),
        Shape("M 44 68.7 C 46 64 54 64 56.3 68.3 Q 50 74 44 68.7", CORAL, 0),
        Shape("M 41.5 59.4 Q 50 60.8 58.5 59 L 58 61.6 Q 50 63.4 42 62", WHITE, 0),
        Shape(star(15, 42, 8, 4, 0.38), GOLD, 1.4),
        Shape(star(23, 20, 5.5, 4, 0.38), GOLD, 1.4),
        Shape(star(86, 46, 6.5, 4, 0.38), GOLD, 1.4),
    ),
    "stumped": _hat(
        "C 35 27 37 16 47 13 C 68 7 86 20 85 44 C 80 32 72 25 63 26",
        (85.5, 50),
        *_eye(40.5, 53, (1.4, -1.2), 7.8),
        *_eye(58.5, 54, (-0.6, 1.4), 5.6),
        Shape("M 35 42.5 Q 41 42 45 37.5 M 54 42 Q 58 46 64 45.5"),
        Shape("M 39 69 Q 42 64.5 45 68 Q 48 71.5 51 68 Q 54 64.5 57 68 Q 59 70 61 67.5", width=2),
        Shape("M 10 27 C 10 17 23 17 22.5 26 C 22 31 16.5 31 16.5 36", width=3.2, line=CORAL),
        Shape(oval(16.5, 42.5, 2.2), CORAL, 0),
    ),
}


def hat_picture(mood: str, size: int) -> bytes:
    """The hat as a transparent square PNG: waiting, thinking, delighted or stumped."""
    return as_png(render(HATS[mood], size)).data
