"""Drawings made from a few formulas, in the canvas's own coordinates."""

import io
import math

from PIL import Image, ImageDraw

from bot.cards.drawing import CANVAS_SIDE, PEN_COLOURS, PEN_WIDTHS

HOUSE = [
    [(250, 470), (250, 850), (750, 850), (750, 470)],
    [(180, 480), (500, 160), (820, 480), (180, 480)],
    [(440, 850), (440, 650), (560, 650), (560, 850)],
    [(300, 550), (390, 550), (390, 640), (300, 640), (300, 550)],
]
STAR = [
    [
        (round(500 + 380 * math.sin(angle)), round(530 - 380 * math.cos(angle)))
        for angle in (tip * 4 * math.pi / 5 for tip in range(6))
    ]
]


def line(points, width=PEN_WIDTHS[1], colour=PEN_COLOURS[0]):
    return {"points": [list(point) for point in points], "width": width, "colour": colour}


def png(strokes):
    picture = Image.new("L", (CANVAS_SIDE, CANVAS_SIDE), "white")
    for stroke in strokes:
        ImageDraw.Draw(picture).line(stroke, fill="black", width=PEN_WIDTHS[1], joint="curve")
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()
