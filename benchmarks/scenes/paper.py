"""Drawings on paper, as a phone photographs them."""

import math
from itertools import product
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from benchmarks.scenes.pen import Strokes, clean, coloured_in, encoded

RULINGS = ["plain", "ruled", "squared", "dotted"]


def paper_photo(strokes: Strokes, random: Random, ruling: str | None = None) -> bytes:
    """Biro, pencil or felt tip."""
    ink, pen = random.choice([("#1f2f8f", 2), ("#202020", 2.5), ("#6a6a6a", 2), ("#151515", 7)])
    return photographed(clean(strokes, random.randint(280, 520), pen, ink), random, ruling)


def crayon_photo(strokes: Strokes, random: Random) -> bytes:
    return photographed(coloured_in(strokes, random.randint(280, 520), random, grain=110), random)


def photographed(drawing: Image.Image, random: Random, ruling: str | None = None) -> bytes:
    """On a page, on a table, under a lamp and a shadow."""
    page = _page(ruling or random.choice(RULINGS), random)
    marks = Image.new("RGB", page.size, "white")
    left = (page.width - drawing.width) // 2 + random.randint(-30, 30)
    marks.paste(drawing, (left, (page.height - drawing.height) // 2 + random.randint(-70, 70)))
    scene = _on_a_table(ImageChops.multiply(page, marks), random)
    scene = ImageChops.multiply(scene, _light(scene.size, random))
    scene = scene.filter(ImageFilter.BoxBlur(random.uniform(0.2, 0.9)))
    noise = np.random.default_rng(random.getrandbits(32)).integers(0, 13, scene.size[::-1], "u1")
    scene = ImageChops.add(scene, Image.fromarray(noise).convert("RGB"), offset=-6)
    return encoded(scene, "JPEG", quality=random.randint(65, 90))


def _page(ruling: str, random: Random) -> Image.Image:
    page = Image.new("RGB", (640, 860), random.choice(["#fbfbf8", "#f6f1e2", "#eef0f4", "#fdf3b8"]))
    draw = ImageDraw.Draw(page)
    colour = random.choice(["#9db7dd", "#b5c4d6", "#b9b9b9", "#8fb0e0"])
    step, width = random.randint(20, 38), random.choice([1, 1, 2])
    if ruling in ("ruled", "squared"):
        for y in range(70 if ruling == "ruled" else 5, page.height, step):
            draw.line((0, y, page.width, y), colour, width)
    if ruling == "ruled":
        draw.line((70, 0, 70, page.height), "#e58a8a", 2)
    if ruling == "squared":
        for x in range(7, page.width, step):
            draw.line((x, 0, x, page.height), colour, width)
    if ruling == "dotted":
        for x, y in product(range(7, page.width, step), range(5, page.height, step)):
            draw.circle((x, y), 1, colour)
    return page


def _on_a_table(page: Image.Image, random: Random) -> Image.Image:
    size = (768, 1024)
    generator = np.random.default_rng(random.getrandbits(32))
    grain = generator.normal(
        1, random.choice([0.02, 0.08, 0.15]), (random.choice([6, 200]), 150, 1)
    )
    wood = random.choice([(120, 80, 48), (190, 150, 105), (48, 48, 52), (165, 165, 168)])
    table = Image.fromarray((grain * wood).clip(0, 255).astype("u1")).resize(
        size, Image.Resampling.BILINEAR
    )
    zoom, turn = random.uniform(0.72, 1.15), random.gauss(0, 0.06)
    cos, sin = math.cos(turn) / zoom / 1.2, math.sin(turn) / zoom / 1.2
    to_page = (
        np.array([[1, 0, page.width / 2], [0, 1, page.height / 2], [0, 0, 1]])
        @ np.array([[cos, sin, 0], [-sin, cos, 0], [*generator.normal(0, 1.2e-4, 2), 1]])
        @ np.array([[1, 0, -size[0] / 2], [0, 1, -size[1] / 2], [0, 0, 1]])
    )
    terms = (to_page / to_page[2, 2]).ravel()[:8].tolist()
    page = page.convert("RGBA").transform(
        size, Image.Transform.PERSPECTIVE, terms, Image.Resampling.BILINEAR
    )
    table.paste(page, mask=page)
    return table


def _light(size: tuple[int, int], random: Random) -> Image.Image:
    ys, xs = np.mgrid[0:1:256j, 0:1:192j]
    lamp = 1 - random.uniform(0.1, 0.4) * np.hypot(xs - random.random(), ys - random.random()) ** 2
    shade = Image.new("L", (192, 256), 255)
    if random.random() < 0.7:
        x, y = random.choice([0, 192]), random.uniform(60, 256)
        reach = random.uniform(50, 130)
        shape = ImageDraw.Draw(shade).ellipse if y % 2 < 1 else ImageDraw.Draw(shade).rectangle
        shape((x - reach, y - reach / 2, x + reach, y + reach), random.randint(130, 205))
        shade = shade.filter(ImageFilter.GaussianBlur(random.choice([0.7, 3, 8])))
    tint = random.choice([(1, 1, 1), (1, 0.92, 0.78), (0.92, 0.96, 1)])
    light = (lamp * np.asarray(shade) * random.uniform(0.7, 1))[:, :, None] * tint
    return Image.fromarray(light.astype("u1")).resize(size, Image.Resampling.BILINEAR)
