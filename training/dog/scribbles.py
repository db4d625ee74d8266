"""Made-up drawings on made-up paper, from which the head learns what is no photo of a thing."""

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

_SIDE = 448

Colour = tuple[int, ...]


def scribble(scene: Image.Image, rng: np.random.Generator) -> Image.Image:
    """A drawing on a screen, on a page that fills the photo, or on a page in front of a scene."""
    size = _SIDE, int(_SIDE * rng.choice([3 / 4, 1, 4 / 3]))
    dark = rng.random() < 0.12
    ground, ink = (0, 60), (170, 256)
    if not dark:
        ground, ink = (215, 256), (0, int(rng.choice([60, 170])))
    page = Image.new("RGB", size, _colour(rng, *ground))
    _rule(page, rng)
    _draw(page, _colour(rng, *ink), rng)
    if rng.random() < 0.5:
        page = _laid_on(scene, page, rng)
    if rng.random() < 0.8:
        page = ImageChops.multiply(page, _mottle(size, int(rng.integers(2, 7)), 140, rng))
        page = ImageChops.multiply(page, _mottle(size, int(rng.integers(20, 300)), 235, rng))
    return page.filter(ImageFilter.GaussianBlur(float(rng.choice([0.5, 0.8, 1.2, 3]))))


def _colour(rng: np.random.Generator, least: int, most: int) -> Colour:
    return tuple(rng.integers(least, most, 3).tolist())


def _rule(page: Image.Image, rng: np.random.Generator) -> None:
    draw, colour, ways = ImageDraw.Draw(page), _colour(rng, 130, 220), rng.choice([0, 0, 1, 2])
    for at in range(0, max(page.size), int(rng.integers(12, 36))):
        for line in [(0, at, page.width, at), (at, 0, at, page.height)][:ways]:
            draw.line(line, colour)


def _draw(page: Image.Image, ink: Colour, rng: np.random.Generator) -> None:
    draw, width = ImageDraw.Draw(page), int(rng.choice([1, 2, 3, 4, 6, 12]))
    filled_share, reach = rng.choice([0, 0, 0.6]), rng.uniform(0.2, 0.45) * min(page.size)
    for _ in range(rng.integers(2, 14)):
        # Few steps make corners, and many make curves.
        turns = np.linspace(0, min(rng.uniform(1, 9), 2 * np.pi), rng.choice([2, 4, 5, 40, 40]))
        wobble = 1 + rng.uniform(0, 0.3) * np.sin(rng.integers(2, 9) * turns)
        arc = np.cos(turns[:, None] + rng.uniform(0, 7) + (0, rng.uniform(1, 2))) * wobble[:, None]
        centre = np.divide(page.size, 2) + rng.normal(0, 0.35 * reach, 2)
        points = (centre + arc * reach * rng.uniform(0.25, 0.95) ** 2).ravel().tolist()
        if rng.random() < filled_share:
            draw.polygon(points, _colour(rng, 30, 256))
        draw.line(points, ink, width, "curve")


def _laid_on(scene: Image.Image, page: Image.Image, rng: np.random.Generator) -> Image.Image:
    table = scene.resize(page.size).filter(ImageFilter.GaussianBlur(float(rng.choice([0, 4, 30]))))
    turned = page.convert("RGBA").rotate(rng.normal(0, 8), Image.Resampling.BILINEAR, expand=True)
    width, height = (np.multiply(page.size, rng.uniform(0.7, 1))).astype(int).tolist()
    turned = turned.resize((width, height))
    table.paste(turned, ((page.width - width) // 2, (page.height - height) // 2), turned)
    return table


def _mottle(
    size: tuple[int, int], patches: int, darkest: int, rng: np.random.Generator
) -> Image.Image:
    """Uneven light, or the grain of paper."""
    greys = rng.integers(darkest, 256, (patches, patches), np.uint8)
    return Image.fromarray(greys).resize(size, Image.Resampling.BICUBIC).convert("RGB")
