"""Drawings made with code, for the cards' tests and the README's samples."""

import math
import random

from PIL import Image, ImageDraw

from bot.cards.drawing import CANVAS_SIDE, MAX_LINES, MAX_POINTS, PEN_COLOURS, PEN_WIDTHS, Line

BLACK, RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE, PINK, BROWN = PEN_COLOURS


def loop(x, y, radius, colour=BLACK, width=10, petals=3, depth=0.02, start=0.0, turns=1.02):
    """A hand's idea of a circle, with scallops if `depth` is large."""
    points = []
    for step in range(121):
        angle = math.tau * (start + turns * step / 120)
        reach = radius * (1 + depth * abs(math.sin(petals * angle / 2)))
        points.append((round(x + reach * math.cos(angle)), round(y + reach * math.sin(angle))))
    return Line(points, width, colour)


LION = [
    loop(500, 480, 205),
    loop(500, 480, 275, ORANGE, 22, petals=13, depth=0.25),
    loop(345, 315, 48, start=0.33, turns=0.62),
    loop(655, 315, 48, start=0.55, turns=0.62),
    Line([(425, 430), (425, 442)], 22),
    Line([(575, 428), (575, 440)], 22),
    Line([(468, 500), (535, 497), (502, 538), (468, 500)], 22, PINK),
    loop(455, 555, 46, start=0, turns=0.44),
    loop(549, 555, 46, start=0.06, turns=0.44),
    Line([(390, 515), (255, 490)], 5),
    Line([(385, 545), (258, 565)], 5),
    Line([(612, 512), (745, 485)], 5),
    Line([(617, 543), (748, 560)], 5),
]
SNAIL = [
    Line(
        [
            (round(440 + 0.9 * t * math.cos(t / 15)), round(440 + 0.9 * t * math.sin(t / 15)))
            for t in range(262)
        ],
        22,
        BROWN,
    ),
    Line(
        [(250, 600), (110, 700), (690, 700), (790, 640), (815, 470), (750, 425), (690, 480),
         (670, 600), (520, 640)],
        10,
        GREEN,
    ),
    Line([(730, 430), (700, 320)], 10, GREEN),
    Line([(785, 440), (830, 330)], 10, GREEN),
    Line([(700, 315)], 22),
    Line([(832, 325)], 22),
    loop(755, 510, 30, start=0.05, turns=0.4),
]  # fmt: skip
DOT = [Line([(500, 500)])]
HORIZON = [Line([(0, 500), (300, 470), (600, 520), (CANVAS_SIDE, 490)], 5)]


def scribble():
    """The busiest drawing that the canvas accepts."""
    chance = random.Random(1)
    return [
        Line(
            [
                (chance.randint(0, CANVAS_SIDE), chance.randint(0, CANVAS_SIDE))
                for _ in range(MAX_POINTS // MAX_LINES)
            ],
            chance.choice(PEN_WIDTHS),
            chance.choice(PEN_COLOURS),
        )
        for _ in range(MAX_LINES)
    ]


def as_upload(lines, mode="RGB"):
    """Lines as the ink of an uploaded picture."""
    image = Image.new("RGB", (CANVAS_SIDE, CANVAS_SIDE), "white")
    for line in lines:
        ImageDraw.Draw(image).line(
            [*line.points, line.points[-1]], line.colour, line.width, "curve"
        )
    return image.convert(mode)
