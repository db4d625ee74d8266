"""The modern forms of the ten kana, as pen strokes, so that showing them takes no Japanese font."""

from functools import cache

from bot.cards.drawing import CANVAS_SIDE, Line
from bot.cards.paint.shapes import FIGURE_SIDE, flatten

_PEN = 52

_PATHS = {
    "お": (
        "M 14 33 C 26 33 40 31 54 27 "
        "M 35 10 C 35 35 35 58 36 80 C 36 92 14 84 14 73 C 14 62 42 50 60 50 C 88 50 92 82 56 88 "
        "M 70 21 C 77 24 83 29 88 36"
    ),
    "き": (
        "M 21 27 C 38 27 56 24 72 19 "
        "M 23 46 C 44 46 64 42 81 36 "
        "M 43 8 C 50 30 60 50 72 65 C 66 62 58 60 52 59 "
        "M 27 68 C 23 86 44 92 68 89"
    ),
    "す": (
        "M 10 28 C 36 26 64 25 90 26 "
        "M 56 8 C 56 24 57 40 57 54 C 56 72 35 69 35 55 C 35 41 58 41 58 60 C 58 77 50 87 38 93"
    ),
    "つ": ("M 9 38 C 28 32 46 26 63 26 C 98 26 104 72 40 79"),
    "な": (
        "M 12 28 C 25 28 38 26 50 23 "
        "M 37 9 C 33 29 25 48 15 63 "
        "M 69 28 C 76 31 83 35 88 41 "
        "M 61 44 C 60 55 62 66 62 77 C 62 95 31 93 31 79 C 31 64 64 66 85 84"
    ),
    "は": (
        "M 20 13 C 14 38 12 65 17 88 "
        "M 40 33 C 56 33 73 32 89 29 "
        "M 67 11 C 67 32 68 54 68 74 C 68 93 37 91 37 77 C 37 62 68 63 90 82"
    ),
    "ま": (
        "M 18 25 C 39 26 62 25 83 23 "
        "M 22 45 C 41 46 61 45 79 43 "
        "M 52 8 C 52 31 53 54 53 77 C 53 96 20 93 20 79 C 20 63 58 66 82 86"
    ),
    "や": (
        "M 9 47 C 30 39 52 29 70 29 C 97 29 96 65 59 59 "
        "M 51 10 C 56 12 60 15 63 19 "
        "M 25 17 C 33 41 42 66 50 91"
    ),
    "れ": (
        "M 30 9 C 30 36 29 64 29 91 "
        "M 10 33 C 18 32 26 30 33 28 C 26 44 18 58 9 71 C 26 52 46 26 62 24 "
        "C 77 23 70 50 70 70 C 70 88 84 86 93 75"
    ),
    "を": (
        "M 19 23 C 37 24 56 23 74 20 "
        "M 46 8 C 39 26 30 42 17 55 C 34 40 53 38 52 70 "
        "M 85 43 C 62 50 32 61 32 78 C 32 93 60 91 79 88"
    ),
}
"""With the strokes in the order written."""


@cache
def modern_form(kana: str) -> tuple[Line, ...]:
    runs = [run * CANVAS_SIDE / FIGURE_SIDE for run in flatten(_PATHS[kana])]
    return tuple(Line(tuple((round(x), round(y)) for x, y in run), _PEN) for run in runs)
