"""A photo that comes into focus."""

from PIL import Image, ImageFilter, ImageOps

from bot.cards.card import Card, as_jpeg
from bot.cards.easel import PICTURE_SIDE, on_easel

_COARSEST = 7
_FINEST = 64
"""How many dots of colour lie across the first picture, and across the last blurred one."""


def in_focus(photo: Image.Image, share: float) -> Image.Image:
    """Detail is thrown away, not just softened, so that no filter can bring it back."""
    fitted = ImageOps.contain(photo.convert("RGB"), (PICTURE_SIDE, PICTURE_SIDE))
    if share >= 1:
        return fitted
    across = _COARSEST * (_FINEST / _COARSEST) ** share
    dots = fitted.reduce(round(PICTURE_SIDE / across))
    enlarged = dots.resize(fitted.size, Image.Resampling.BICUBIC)
    return enlarged.filter(ImageFilter.BoxBlur(PICTURE_SIDE / across / 3))


def focus_card(photo: Image.Image, share: float) -> Card:
    return as_jpeg(on_easel(in_focus(photo, share), "thinking" if share < 1 else "delighted"))
