"""The houses' animals, simple enough to copy with a finger."""

from bot.cards.paint.palette import CORAL, CREAM, GOLD, INK, SILVER, SLATE, TEAL, WHITE
from bot.cards.paint.shapes import Figure, Shape, oval, star

_ORANGE = "#f58a2a"
_RUST = "#c96a32"
_LEAF = "#6fcf5b"
_SKY = "#58a6ff"
_SNAKE = "M 12 80 C 26 94 56 90 44 70 C 30 48 56 44 62 62 C 70 84 94 70 74 30"


def _beast(*shapes: Shape) -> Figure:
    return Figure(tuple(shape._replace(width=shape.width * 1.4) for shape in shapes), border=2)


def _dot(x: float, y: float, radius: float = 3.4) -> Shape:
    return Shape(oval(x, y, radius), INK, 0)


def _cat_face(y: float) -> tuple[Shape, ...]:
    return (
        _dot(40, y),
        _dot(60, y),
        Shape(f"M 45 {y + 8} L 55 {y + 8} L 50 {y + 13}", INK, 1.5),
        Shape(f"M 41 {y + 17} Q 47 {y + 22} 50 {y + 13} Q 53 {y + 22} 59 {y + 17}", width=1.8),
    )


BEASTS = {
    "lion": _beast(
        Shape(star(50, 50, 46, points=12, waist=0.8), _RUST),
        Shape(oval(31, 30, 8), GOLD),
        Shape(oval(69, 30, 8), GOLD),
        Shape(oval(50, 52, 27), GOLD),
        *_cat_face(46),
    ),
    "tiger": _beast(
        Shape(oval(24, 24, 12), _ORANGE),
        Shape(oval(76, 24, 12), _ORANGE),
        Shape(oval(50, 54, 40, 35), _ORANGE),
        Shape(oval(50, 69, 17, 13), CREAM, 0),
        Shape("M 50 20 L 50 37 M 39 22 L 41 33 M 61 22 L 59 33 M 11 50 L 25 53 M 12 63 L 24 63 "
              "M 89 50 L 75 53 M 88 63 L 76 63", width=3),
        *_cat_face(52),
    ),
    "snake": _beast(
        Shape("M 58 26 L 46 29 L 40 25 M 46 29 L 42 35", line=CORAL),
        Shape(_SNAKE, width=13),
        Shape(oval(70, 23, 16, 12), _LEAF),
        Shape(_SNAKE, width=8.4, line=_LEAF),
        _dot(68, 20),
    ),
    "snail": _beast(
        Shape("M 78 44 L 73 26 M 86 44 L 91 27"),
        Shape("M 5 84 Q 20 72 66 70 C 70 60 68 42 82 42 C 100 42 96 84 72 84", GOLD),
        Shape(oval(40, 49, 28), CORAL),
        Shape("M 41 52 C 32 52 34 39 44 41 C 58 45 52 65 38 63 C 18 60 20 30 42 30"),
        _dot(73, 24, 4),
        _dot(91, 25, 4),
        Shape("M 78 57 Q 83 62 87 56", width=1.8),
    ),
    "bird": _beast(
        Shape("M 44 74 L 42 90 L 49 90 M 57 74 L 58 90 L 65 90"),
        Shape("M 80 29 L 96 37 L 80 43", GOLD),
        Shape("M 5 38 Q 26 50 46 42 C 44 10 86 12 83 42 C 84 86 16 94 5 38", _SKY),
        Shape("M 28 55 Q 48 74 60 52"),
        _dot(69, 33),
    ),
    "owl": _beast(
        Shape("M 20 9 L 37 19 Q 50 15 63 19 L 80 9 C 90 60 88 92 50 92 C 12 92 10 60 20 9", _RUST),
        Shape(oval(35, 41, 14), WHITE),
        Shape(oval(65, 41, 14), WHITE),
        _dot(37, 41, 6),
        _dot(63, 41, 6),
        Shape("M 44 54 L 56 54 L 50 65", GOLD, 1.8),
        Shape("M 31 71 Q 36 79 41 72 M 45 77 Q 50 85 55 77 M 59 72 Q 64 79 69 71", line=CREAM),
    ),
    "parrot": _beast(
        Shape("M 36 64 L 16 94 L 34 92 L 52 70", _SKY),
        Shape("M 22 80 L 80 80"),
        Shape("M 56 7 C 78 7 74 34 72 46 C 70 70 56 80 34 76 C 30 50 30 7 56 7", CORAL),
        Shape("M 68 18 C 88 14 92 36 82 46 Q 80 36 68 36", GOLD),
        Shape("M 42 40 C 66 40 56 70 26 76 Q 28 48 42 40", TEAL),
        Shape(oval(56, 23, 7), WHITE, 0),
        _dot(57, 23),
    ),
    "raccoon": _beast(
        Shape("M 16 42 Q 8 20 18 13 Q 32 14 40 28 M 84 42 Q 92 20 82 13 Q 68 14 60 28", SLATE),
        Shape("M 50 24 C 74 24 86 40 95 62 Q 74 84 50 86 Q 26 84 5 62 C 14 40 26 24 50 24", SILVER),
        Shape("M 16 60 C 24 38 40 42 50 48 C 60 42 76 38 84 60 Q 68 70 50 57 Q 32 70 16 60", INK),
        Shape(oval(35, 54, 5.5), WHITE, 0),
        Shape(oval(65, 54, 5.5), WHITE, 0),
        _dot(36, 54, 2.8),
        _dot(64, 54, 2.8),
        _dot(50, 72, 5),
    ),
    "squirrel": _beast(
        Shape("M 46 88 C 10 88 26 54 22 42 C 4 48 0 12 28 10 C 58 10 46 56 46 88", _RUST),
        Shape("M 60 34 L 60 14 L 72 28", _ORANGE),
        Shape("M 58 48 C 38 56 32 90 54 90 L 82 90 Q 82 82 73 82 Q 82 64 72 48", _ORANGE),
        Shape("M 54 40 C 56 20 82 22 92 42 C 84 56 54 60 54 40", _ORANGE),
        Shape("M 62 64 Q 72 70 84 63"),
        _dot(74, 37),
        _dot(91, 42),
    ),
    "skull": _beast(
        Shape("M 50 11 C 92 11 98 62 71 70 L 71 85 Q 50 94 29 85 L 29 70 C 2 62 8 11 50 11", WHITE),
        _dot(35, 48, 10),
        _dot(65, 48, 10),
        Shape("M 50 60 L 54 68 L 46 68", INK, 1.5),
        Shape("M 43 78 L 43 88 M 57 78 L 57 88"),
    ),
}  # fmt: skip
