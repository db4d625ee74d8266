"""What people send in place of a drawing. None of it is made as the model's training junk is."""

import math
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from classifier.strokes import Points


def scribble(random: Random) -> list[Points]:
    """A pen that swings back and forth, goes round in loops or wanders, while the hand drifts."""
    generator = np.random.default_rng(random.getrandbits(32))
    strokes: list[Points] = []
    for _ in range(random.randint(1, 3)):
        steps = random.randint(150, 400)
        phase = np.cumsum(generator.normal(0.45, 0.1, steps))
        swing = np.stack([np.sin(phase), np.sin(phase + random.uniform(0, math.pi))], axis=1)
        reach = random.choice([0, 15, 40]) * (1 + 0.5 * np.sin(phase / random.uniform(4, 9)))
        heading = np.cumsum(generator.normal(0, 0.45, steps))
        drift = np.cumsum(np.stack([np.cos(heading), np.sin(heading)], axis=1), axis=0)
        strokes.append(swing * reach[:, None] + 4 * (drift - drift.mean(axis=0)))
    return strokes


def written(word: str, random: Random) -> Image.Image:
    """The word in print letters, each with its own size, tilt and place."""
    text = random.choice([word.upper(), word.lower(), word.capitalize()])
    lines = text.split() if random.random() < 0.5 else [text]
    page = Image.new("L", (60 * max(map(len, lines)) + 120, 90 * len(lines) + 60))
    for row, line in enumerate(lines):
        x = 20.0
        for letter in line:
            font = ImageFont.load_default(random.uniform(50, 66))
            tile = Image.new("L", (100, 100))
            ImageDraw.Draw(tile).text((20, 70), letter, 255, font, anchor="ls")
            tile = tile.rotate(random.gauss(0, 7), Image.Resampling.BILINEAR)
            page.paste(255, (round(x), round(20 + 90 * row + random.gauss(0, 3))), tile)
            x += font.getlength(letter) + random.uniform(-2, 8)
    return page
