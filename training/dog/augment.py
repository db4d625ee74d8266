"""Vary a photo as phones and rooms do, so that its kind rests on neither light nor framing."""

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from classifier.photo.focus import Box

_GREY_SHARE = 0.15
_BLURRED_SHARE = 0.3
_FRAME_WIDTH = 640
_FADED_SHARE = 0.5


def vary(picture: Image.Image, rng: np.random.Generator) -> Image.Image:
    """Tilt, reframe and retone. Tones go mostly darker, since the portraits are mostly light."""
    picture = ImageOps.contain(picture, (320, 320)) if min(picture.size) > 320 else picture
    picture = picture.rotate(rng.uniform(-15, 15), Image.Resampling.BILINEAR)
    size = np.ceil(rng.uniform(0.6, 0.95, 2) * picture.size)
    corner = np.floor(rng.uniform(0.2, 0.8, 2) * (picture.size - size))
    picture = picture.crop((*corner, *(corner + size)))
    gammas = rng.uniform(0.8, 2.2) * rng.uniform(0.9, 1.1, (3, 1))
    curves = rng.uniform(0.6, 1) * 255 * np.linspace(0, 1, 256) ** gammas
    picture = picture.point(curves.astype(int).ravel().tolist())
    if rng.random() < _GREY_SHARE:
        picture = picture.convert("L").convert("RGB")
    if rng.random() < _BLURRED_SHARE:
        picture = picture.filter(ImageFilter.GaussianBlur(rng.uniform(0.5, 2)))
    return picture


def set_in(picture: Image.Image, scene: Image.Image, rng: np.random.Generator) -> Image.Image:
    """Shrink a photo to a third of a scene's width, and put it somewhere off centre."""
    frame = ImageOps.fit(scene, (_FRAME_WIDTH, int(_FRAME_WIDTH * rng.choice([3 / 4, 4 / 3]))))
    small = ImageOps.contain(picture, (frame.width // 3, frame.height))
    shares = 0.5 + rng.choice([-1, 1], 2) * rng.uniform(0.2, 0.5, 2)
    left, top = shares * np.subtract(frame.size, small.size)
    frame.paste(small, (int(left), int(top)))
    return frame


def plant(
    picture: Image.Image, box: Box, scene: Image.Image, rng: np.random.Generator
) -> tuple[Image.Image, Box]:
    """Put a photo anywhere in a scene at any size, and say where a box in it has gone.

    Often its edges fade, because a dog in a real garden has none to be found by.
    """
    width = int(rng.choice([_FRAME_WIDTH // 2, _FRAME_WIDTH, _FRAME_WIDTH]))
    frame = ImageOps.fit(scene, (width, int(width * rng.choice([2 / 3, 3 / 4, 1, 4 / 3]))))
    small = ImageOps.contain(picture, (int(width * rng.triangular(0.2, 0.3, 0.7)), frame.height))
    left, top = map(int, rng.random(2) * np.subtract(frame.size, small.size))
    frame.paste(small, (left, top), _fading(small.size) if rng.random() < _FADED_SHARE else None)
    scales = np.divide(small.size, picture.size)
    corners = np.reshape(box, (2, 2)) * scales + (left, top)
    left, top, right, bottom = map(round, corners.ravel())
    return frame, (left, top, right, bottom)


def _fading(size: tuple[int, int]) -> Image.Image:
    mask = Image.new("L", (64, 64))
    ImageDraw.Draw(mask).rounded_rectangle((4, 4, 59, 59), 18, 255)
    return mask.filter(ImageFilter.GaussianBlur(2.5)).resize(size, Image.Resampling.BILINEAR)
