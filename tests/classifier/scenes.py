"""Drawings as people send them. It shares no code with the training's varied ink."""

import math
from io import BytesIO

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

MARKERS = ["#d62828", "#1d4ed8", "#15803d", "#f08c00", "#7e22ce", "#111111", "#0ea5b7"]
PAINTS = ["#ffd43b", "#ff8787", "#74c0fc", "#69db7c", "#e03131", "#b5835a", "#d0bfff"]


def encoded(picture, file_format="PNG", **options):
    file = BytesIO()
    picture.save(file, file_format, **options)
    return file.getvalue()


def placed(strokes, size):
    """The strokes, centred on a square of this size."""
    points = np.concatenate(strokes).astype(float)
    low, high = points.min(axis=0), points.max(axis=0)
    scale = size / max((high - low).max(), 1)
    return [(np.asarray(stroke) - (low + high) / 2) * scale + size / 2 for stroke in strokes]


def stencil(strokes, size, width, margin=0.06, smooth=3):
    """Where a round pen passes, on a square picture."""
    side, pen = size * smooth, max(1, round(width * smooth))
    inset = side * margin + pen / 2
    mask = Image.new("L", (side, side))
    draw = ImageDraw.Draw(mask)
    for stroke in placed(strokes, side - 2 * inset):
        points = [tuple(point) for point in (stroke + inset).tolist()]
        draw.line(points * (1 if len(points) > 1 else 2), 255, pen)
        for point in points if pen > 2 else []:
            draw.circle(point, (pen - 1) / 2, 255)
    return mask.reduce(smooth)


def clean(strokes, size=256, width=3, ink="black", paper="white", **options):
    picture = Image.new("RGB", (size, size), paper)
    picture.paste(ink, mask=stencil(strokes, size, width, **options))
    return picture


def thick_marker(strokes, random):
    ink = random.choice(MARKERS)
    return encoded(clean(strokes, 512, random.uniform(14, 28), ink, smooth=2), "JPEG", quality=80)


def colour_fills(strokes, random):
    return encoded(_coloured_in(strokes, 512, random))


def _coloured_in(strokes, size, random, grain=0):
    """Shapes that are nearly closed get paint: even like a bucket's, or grainy like crayon."""
    picture = Image.new("RGB", (size, size), "white")
    draw = ImageDraw.Draw(picture)
    for stroke in sorted(placed(strokes, size * 0.87), key=lambda s: -np.ptp(s, axis=0).prod()):
        if len(stroke) > 3 and math.dist(stroke[0], stroke[-1]) < 0.4 * np.ptp(stroke, 0).max():
            draw.polygon((stroke + size * 0.065).ravel().tolist(), random.choice(PAINTS))
    if grain:
        gaps = np.random.default_rng(random.getrandbits(32)).integers(0, grain, (150, 30), "u1")
        picture.paste("white", mask=Image.fromarray(gaps).resize(picture.size, Image.BILINEAR))
    ink = random.choice(["black", "black", *MARKERS])
    picture.paste(ink, mask=stencil(strokes, size, random.uniform(3, 9), smooth=2))
    return picture


def dark_mode(strokes, random):
    ink = random.choice(["white", "#e8e8e8", "#ffe066", "#66d9e8"])
    paper = random.choice(["black", "#1e1f22", "#313338", "#14213d"])
    return encoded(clean(strokes, 400, random.uniform(2, 9), ink, paper, smooth=2))


def transparent(strokes, random):
    picture = Image.new("RGB", (400, 400), random.choice(["black", "white", *MARKERS[:2]]))
    picture.putalpha(stencil(strokes, 400, random.uniform(2, 9), smooth=2))
    return encoded(picture)


def tiny_on_a_page(strokes, random):
    ink, paper = random.choice([("black", "white"), ("white", "black")])
    page, size = Image.new("L", (1000, 1000), paper), random.randint(80, 200)
    corner = random.randint(0, 1000 - size), random.randint(0, 1000 - size)
    page.paste(ink, corner, stencil(strokes, size, random.uniform(1, 2.5)))
    return encoded(page, compress_level=1)


def screenshot(strokes, random):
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
    tool = "#333333" if screen.convert("L").getpixel((1, 1)) > 128 else "#eeeeee"
    draw.text((14, 6), "9:41   Untitled sketch   File  Edit  View", tool, font_size=16)
    for x in range(16, min(width - 40, 520), 52):
        draw.rounded_rectangle((x, 34, x + 26, 60), 5, outline=tool, width=2)
        draw.line((x + 6, 54, x + 20, 40), tool, 2)
        draw.circle((x + 14, height - 30), 14, random.choice(MARKERS))
    room = (width - 2 * side, bottom - top)
    size = int(min(room) * random.uniform(0.5, 0.95))
    corner = side + random.randint(0, room[0] - size), top + random.randint(0, room[1] - size)
    screen.paste(ink, corner, stencil(strokes, size, random.uniform(2, 8), smooth=2))
    return encoded(screen, *random.choice([["PNG"], ["JPEG"]]), quality=85, compress_level=1)


def paper_photo(strokes, random, ruling=None):
    """Biro, pencil or felt tip."""
    ink, pen = random.choice([("#1f2f8f", 2), ("#202020", 2.5), ("#6a6a6a", 2), ("#151515", 7)])
    return photographed(
        clean(strokes, random.randint(280, 520), pen, ink, smooth=2), random, ruling
    )


def crayon_photo(strokes, random):
    return photographed(_coloured_in(strokes, random.randint(280, 520), random, grain=110), random)


def photographed(drawing, random, ruling=None):
    """On a page, on a table, under a lamp and a shadow."""
    page = _page(ruling or random.choice(["plain", "ruled", "squared"]), random)
    marks = Image.new("RGB", page.size, "white")
    left = (page.width - drawing.width) // 2 + random.randint(-30, 30)
    marks.paste(drawing, (left, (page.height - drawing.height) // 2 + random.randint(-70, 70)))
    scene = _on_a_table(ImageChops.multiply(page, marks), random)
    scene = ImageChops.multiply(scene, _light(scene.size, random))
    scene = scene.filter(ImageFilter.BoxBlur(random.uniform(0.2, 0.9)))
    noise = np.random.default_rng(random.getrandbits(32)).integers(0, 13, scene.size[::-1], "u1")
    scene = ImageChops.add(scene, Image.fromarray(noise).convert("RGB"), offset=-6)
    return encoded(scene, "JPEG", quality=random.randint(65, 90))


def _page(ruling, random):
    page = Image.new("RGB", (640, 860), random.choice(["#fbfbf8", "#f6f1e2", "#eef0f4", "#fdf3b8"]))
    draw = ImageDraw.Draw(page)
    colour = random.choice(["#9db7dd", "#b5c4d6", "#b9b9b9", "#8fb0e0"])
    step, width = random.randint(20, 38), random.choice([1, 1, 2])
    if ruling != "plain":
        for y in range(70 if ruling == "ruled" else 5, page.height, step):
            draw.line((0, y, page.width, y), colour, width)
    if ruling == "ruled":
        draw.line((70, 0, 70, page.height), "#e58a8a", 2)
    if ruling == "squared":
        for x in range(7, page.width, step):
            draw.line((x, 0, x, page.height), colour, width)
    return page


def _on_a_table(page, random):
    size = (768, 1024)
    generator = np.random.default_rng(random.getrandbits(32))
    grain = generator.normal(
        1, random.choice([0.02, 0.08, 0.15]), (random.choice([6, 200]), 150, 1)
    )
    wood = random.choice([(120, 80, 48), (190, 150, 105), (48, 48, 52), (165, 165, 168)])
    table = Image.fromarray((grain * wood).clip(0, 255).astype("u1")).resize(size, Image.BILINEAR)
    zoom, turn = random.uniform(0.72, 1.15), random.gauss(0, 0.06)
    cos, sin = math.cos(turn) / zoom / 1.2, math.sin(turn) / zoom / 1.2
    to_page = (
        np.array([[1, 0, page.width / 2], [0, 1, page.height / 2], [0, 0, 1]])
        @ np.array([[cos, sin, 0], [-sin, cos, 0], [*generator.normal(0, 1.2e-4, 2), 1]])
        @ np.array([[1, 0, -size[0] / 2], [0, 1, -size[1] / 2], [0, 0, 1]])
    )
    terms = (to_page / to_page[2, 2]).ravel()[:8].tolist()
    page = page.convert("RGBA").transform(size, Image.PERSPECTIVE, terms, Image.BILINEAR)
    table.paste(page, mask=page)
    return table


def _light(size, random):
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
    return Image.fromarray(light.astype("u1")).resize(size, Image.BILINEAR)


SCENES = [
    thick_marker,
    colour_fills,
    dark_mode,
    transparent,
    tiny_on_a_page,
    screenshot,
    paper_photo,
    crayon_photo,
]
