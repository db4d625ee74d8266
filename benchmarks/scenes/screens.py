"""Drawings made in an app."""

from random import Random

import numpy as np
from PIL import Image, ImageDraw

from benchmarks.scenes.pen import MARKERS, Strokes, clean, coloured_in, encoded, stencil


def thick_marker(strokes: Strokes, random: Random) -> bytes:
    ink = random.choice(MARKERS)
    return encoded(clean(strokes, 512, random.uniform(14, 28), ink), "JPEG", quality=80)


def colour_fills(strokes: Strokes, random: Random) -> bytes:
    return encoded(coloured_in(strokes, 512, random))


def dark_mode(strokes: Strokes, random: Random) -> bytes:
    ink = random.choice(["white", "#e8e8e8", "#ffe066", "#66d9e8"])
    paper = random.choice(["black", "#1e1f22", "#313338", "#14213d"])
    return encoded(clean(strokes, 400, random.uniform(2, 9), ink, paper))


def transparent(strokes: Strokes, random: Random) -> bytes:
    picture = Image.new("RGB", (400, 400), random.choice(["black", "white", *MARKERS[:2]]))
    picture.putalpha(stencil(strokes, 400, random.uniform(2, 9)))
    return encoded(picture)


def tiny_on_a_page(strokes: Strokes, random: Random) -> bytes:
    ink, paper = random.choice([("black", "white"), ("white", "black")])
    page, size = Image.new("L", (1000, 1000), paper), random.randint(80, 200)
    corner = random.randint(0, 1000 - size), random.randint(0, 1000 - size)
    page.paste(ink, corner, stencil(strokes, size, random.uniform(1, 2.5)))
    return encoded(page, compress_level=1)


def screenshot(strokes: Strokes, random: Random) -> bytes:
    """A canvas in a phone or desktop app: framed, ruled off from its tools, or bare."""
    width, height = random.choice([(540, 1100), (1200, 760), (900, 700)])
    paper, ink, frames = random.choice(
        [("white", "black", ["#2b2d31", "#ececec", "#c9d3e3", "#3367d6"])] * 3
        + [("#121212", "white", ["#2c2c2e", "#3a3f4b"])]
    )
    style = random.choice(["framed", "framed", "framed", "bars", "bars", "ruled off", "bare"])
    frame = random.choice(frames) if style in ("framed", "bars") else paper
    screen = Image.new("RGB", (width, height), frame)
    draw = ImageDraw.Draw(screen)
    side = random.randint(20, width // 6) if style == "framed" else 0
    top, bottom = random.randint(70, 90), height - random.randint(60, 80)
    edge = "#999999" if style == "ruled off" or (style == "framed" and side % 2) else None
    box = (side - 1, top, width - side, bottom)
    draw.rounded_rectangle(box, random.choice([0, 14]) if side else 0, paper, edge)
    tool = "#333333" if np.asarray(screen.convert("L"))[1, 1] > 128 else "#eeeeee"
    draw.text((14, 6), "9:41   Untitled sketch   File  Edit  View", tool, font_size=16)
    for x in range(16, min(width - 40, 520), 52):
        draw.rounded_rectangle((x, 34, x + 26, 60), 5, outline=tool, width=2)
        draw.line((x + 6, 54, x + 20, 40), tool, 2)
        draw.circle((x + 14, height - 30), 14, random.choice(MARKERS))
    room = (width - 2 * side, bottom - top)
    size = int(min(room) * random.uniform(0.5, 0.95))
    corner = side + random.randint(0, room[0] - size), top + random.randint(0, room[1] - size)
    screen.paste(ink, corner, stencil(strokes, size, random.uniform(2, 8)))
    return encoded(screen, random.choice(["PNG", "JPEG"]), quality=85, compress_level=1)
