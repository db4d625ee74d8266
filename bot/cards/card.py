"""A finished card, ready to send."""

from dataclasses import dataclass, field
from io import BytesIO

from PIL import Image


@dataclass(frozen=True)
class Card:
    data: bytes = field(repr=False)
    extension: str
    """Without the dot, such as "jpg"."""


def as_jpeg(image: Image.Image) -> Card:
    """Encode a card, with colour at full resolution so that lettering stays sharp."""
    # JPEG takes a tenth of PNG's time and a fifth of WebP's.
    file = BytesIO()
    image.save(file, "JPEG", quality=88, subsampling=0)
    return Card(file.getvalue(), "jpg")


def as_png(image: Image.Image) -> Card:
    """Encode a picture that needs exact pixels or transparency."""
    file = BytesIO()
    image.save(file, "PNG")
    return Card(file.getvalue(), "png")
