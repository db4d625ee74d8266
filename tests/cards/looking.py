"""Reading cards back as pixels."""

from io import BytesIO

import numpy as np
from PIL import Image, ImageColor


def opened(card):
    return Image.open(BytesIO(card.data))


def pixels(card):
    return np.asarray(opened(card).convert("RGB")).astype(int)


def where(card, colour, tolerance=14):
    """Which of a card's pixels are this colour, give or take the compression."""
    return np.abs(pixels(card) - ImageColor.getrgb(colour)).max(axis=2) <= tolerance


def changed(card, other):
    """Which pixels visibly differ between two cards of one size."""
    return np.abs(pixels(card) - pixels(other)).max(axis=2) > 60


def ink(image):
    return 255 - np.asarray(image.convert("L")).astype(int)
