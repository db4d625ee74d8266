"""Drawings of a few words, made from formulas, and the player's hand that sends them."""

import io
import math
import random
import re

from PIL import Image, ImageDraw

from bot.cards.drawing import CANVAS_SIDE, Line


def _arc(x, y, radius, start=0, end=360):
    angles = (math.radians(start + (end - start) * step / 24) for step in range(25))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _box(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


SHAPES = {
    "envelope": [_box(10, 25, 90, 75), [(10, 25), (50, 55), (90, 25)]],
    "eyeglasses": [
        *(_arc(x, 60, 15) for x in (27, 68)),
        _arc(47, 60, 6, 180, 360),
        [(12, 58), (22, 28), (30, 30)],
        [(83, 58), (92, 28), (99, 31)],
    ],
    "ladder": [
        *([(x, 5), (x, 95)] for x in (35, 65)),
        *([(35, y), (65, y)] for y in range(18, 90, 16)),
    ],
    "snowman": [
        *(_arc(50, y, radius) for y, radius in ((76, 21), (41, 14), (17, 10))),
        [(36, 40), (15, 28)],
        [(64, 40), (85, 28)],
    ],
    "stairs": [[(10 + 16 * ((step + 1) // 2), 90 - 16 * (step // 2)) for step in range(1, 11)]],
    "sun": [
        _arc(50, 50, 22),
        *([_arc(50, 50, radius)[ray] for radius in (28, 45)] for ray in range(0, 24, 3)),
    ],
    "triangle": [[(50, 12), (90, 85), (10, 85), (50, 12)]],
    "umbrella": [
        [*_arc(50, 45, 40, 180, 360), (10, 45)],
        [(50, 45), *_arc(42, 85, 8, 0, 180)],
    ],
}
WORDS = tuple(SHAPES)
HANDS = random.Random()


def lines_of(word, hand=None):
    """No two hands draw a word alike."""
    chance = random.Random(HANDS.random() if hand is None else hand)
    width, height = chance.uniform(5.5, 8.5), chance.uniform(5.5, 8.5)
    lean, tilt = chance.uniform(-1, 1), chance.uniform(-1, 1)
    waves = [(chance.uniform(-0.07, 0.07), chance.uniform(0, math.tau)) for _ in range(4)]

    def place(x, y):
        sways = [2.2 * math.sin(a * at + b) for (a, b), at in zip(waves, (x, y, x, y), strict=True)]
        x, y = x - 50 + sum(sways[:2]), y - 50 + sum(sways[2:])
        return round(500 + width * x + lean * y), round(500 + height * y + tilt * x)

    return [Line([place(*point) for point in stroke]) for stroke in SHAPES[word]]


def picture_of(word, hand=None):
    picture = Image.new("L", (CANVAS_SIDE, CANVAS_SIDE), "white")
    for line in lines_of(word, hand):
        ImageDraw.Draw(picture).line(line.points, "black", line.width, "curve")
    file = io.BytesIO()
    picture.resize((500, 500)).save(file, "PNG")
    return file.getvalue()


def other_than(word):
    return next(other for other in WORDS if other != word)


def word_in(text):
    [word] = {word for word in WORDS if re.search(rf"\b{word}\b", text, re.IGNORECASE)}
    return word


def newest(messages, label):
    return next(m for m in reversed(messages) if any(label in b.label for b in m.buttons))


def told_word(seat):
    """The word in the player's latest brief."""
    return word_in(newest(seat.private, "Give up").text)


class Canvas:
    """What the page behind the latest such link does."""

    def __init__(self, game, messages, label="Open the canvas"):
        [url] = [b.url for b in newest(messages, label).buttons if label in b.label]
        self.token = url.partition("#")[2]
        self._game = game

    async def view(self):
        views = self._game.canvases.watch(self.token)
        try:
            return await anext(views)
        finally:
            await views.aclose()

    async def draw(self, lines):
        view = await self.view()
        taken = await self._game.canvases.draw(self.token, view.sheet, len(view.lines), lines)
        await self._game.settle()
        return taken

    async def press(self, label):
        [action] = [action for action in (await self.view()).actions if label in action.label]
        await self._game.canvases.act(self.token, action.id)
        await self._game.settle()


async def pick_word(seat, option=0):
    """Press Draw in one's turn, and choose a word."""
    await seat.press("Draw")
    choice = next(m for m in reversed(seat.private) if "Pick a word" in m.text)
    label = choice.buttons[option].label
    await seat.press(label)
    return label.removesuffix(" 🎩")
