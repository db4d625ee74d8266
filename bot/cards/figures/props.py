"""Small things that dress the cards."""

from bot.cards.paint.palette import CORAL, CREAM, GOLD, GREEN, INK, TEAL, WHITE, WOOD
from bot.cards.paint.shapes import Figure, Shape, oval, star

_OLD_GOLD = "#e59f1b"
_FUR = "#e8ae6c"
_DARK_FUR = "#94592f"
_HANDLES = "M 28 22 C 4 16 8 50 34 51 M 72 22 C 96 16 92 50 66 51"

TROPHY = Figure(
    (
        Shape(_HANDLES, width=9.5),
        Shape(_HANDLES, width=4.5, line=_OLD_GOLD),
        Shape("M 45 58 L 55 58 Q 54 74 63 80 L 37 80 Q 46 74 45 58", _OLD_GOLD, 2.6),
        Shape("M 25 10 L 75 10 C 77 44 66 63 50 63 C 34 63 23 44 25 10", GOLD, 2.6),
        Shape("M 30 80 L 70 80 L 73 92 L 27 92", CORAL, 2.6),
        Shape(star(50, 33, 14), CREAM, 2),
    ),
    border=2,
)

CROWN = Figure(
    (
        Shape("M 20 80 L 11 34 L 33 52 L 50 22 L 67 52 L 89 34 L 80 80 Q 50 88 20 80", GOLD, 4),
        Shape(oval(50, 66, 7), CORAL, 3),
    ),
    border=3,
)

TICK = Figure(
    (
        Shape(oval(50, 50, 42), GREEN, 0),
        Shape("M 30 52 L 44 66 L 70 36", width=12, line=WHITE),
    ),
    border=6,
)

PENCIL = Figure(
    (
        Shape("M 22 62 L 64 20 L 80 36 L 38 78", GOLD, 3),
        Shape("M 64 20 L 72 12 Q 86 14 88 28 L 80 36", CORAL, 3),
        Shape("M 22 62 L 38 78 L 12 88", WOOD, 3),
        Shape("M 15.5 79 L 21 84.5 L 12 88", INK, 3),
        Shape("M 30 70 L 72 28", width=2),
    ),
    border=2.5,
)

MIRROR = Figure(
    (
        Shape(star(50, 50, 48, points=20, waist=0.9), _OLD_GOLD, 1.2),
        Shape(oval(50, 50, 41.5), GOLD, 1.2),
        Shape(oval(50, 50, 37), "#c9f0f2", 1.2),
        Shape("M 24 33 L 35 21 M 30 32 L 40 21.5", width=1.8, line=WHITE),
        Shape("M 30 81.2 Q 32 68 41 65 L 59 65 Q 68 68 70 81.2 Q 50 92.8 30 81.2", _FUR, 1.2),
        Shape("M 50 26 C 66 26 70 40 70 52 C 70 66 60 72 50 72 C 40 72 30 66 30 52 "
              "C 30 40 34 26 50 26", _FUR, 1.2),
        Shape("M 48 27 L 52 27 C 52 40 54 48 59 53 C 67 62 60 71 50 71 C 40 71 33 62 41 53 "
              "C 46 48 48 40 48 27", CREAM, 0),
        Shape("M 39 28 C 26 27 17 44 20 56 C 23 64 31 60 32 51 C 33 42 34 34 39 28",
              _DARK_FUR, 1.2),
        Shape("M 61 28 C 70 22 82 30 82 44 C 81 53 72 52 69 45 C 67 39 66 33 61 28",
              _DARK_FUR, 1.2),
        Shape(oval(41, 45, 3, 3.5), INK, 0),
        Shape(oval(42, 43.7, 1.1), WHITE, 0),
        Shape("M 55.5 46 Q 59 41.5 62.5 46", width=1.6),
        Shape("M 46.5 62 Q 50 60 53.5 62 C 55 72 45 72 46.5 62", CORAL, 1.1),
        Shape("M 50 56 L 50 59 Q 46 65 41 59.5 M 50 59 Q 54 65 59 59.5", width=1.2),
        Shape("M 45.5 52.5 Q 50 50.5 54.5 52.5 Q 54 56.5 50 57 Q 46 56.5 45.5 52.5", INK, 1),
        Shape("M 50 77 L 39 72.5 L 39 82 L 61 72.5 L 61 82", TEAL, 1.2),
        Shape(oval(50, 77.2, 2.6), TEAL, 1.2),
    )
)  # fmt: skip

CONFETTI = (
    Figure((Shape(star(50, 52, 46), GOLD, 0),)),
    Figure((Shape("M 16 70 Q 20 30 48 50 Q 76 70 84 28", width=16, line=CORAL),)),
    Figure((Shape("M 20 42 L 60 16 L 80 52 L 40 80", TEAL, 0),)),
    Figure((Shape(oval(50, 50, 22), CREAM, 0),)),
)
