"""Decode a picture, whatever its format, to upright RGB of a modest size."""

import re
import struct
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import cache
from io import BytesIO
from pathlib import Path
from threading import Lock

import cv2
import numpy as np
from PIL import ExifTags, Image

from classifier.errors import UnreadableError

MAX_FILE_BYTES = 25 * 1024 * 1024
MAX_JPEG_MEGAPIXELS = 200
MAX_MEGAPIXELS = 50
SIDE = 1024

_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "BMP", "TIFF", "AVIF", "HEIF")
_ANIMATED_STARTS = re.compile(rb"GIF8|\x89PNG|RIFF....WEBP|....ftypavis", re.DOTALL)
_LARGE_PIXELS = 4_000_000
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, LookupError, TypeError)
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

_one_large_picture = Lock()
_one_header = Lock()


def read_file(path: Path) -> bytes:
    """A file's bytes, or just enough of them to show that it is over the limit."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise UnreadableError.from_os_error(error) from None


def decode(data: bytes) -> Image.Image:
    """Decode by content. Of an animation or a document, the first frame is read."""
    check_size(data)
    with opened(data) as image:
        pixels = image.width * image.height
        limit = MAX_JPEG_MEGAPIXELS if image.format in ("JPEG", "MPO") else MAX_MEGAPIXELS
        if pixels > limit * 1_000_000:
            raise _too_many_pixels(limit)
        with _one_large_picture if pixels > _LARGE_PIXELS else nullcontext():
            # A little under SIDE lets a 12-megapixel JPEG decode at a quarter of its size.
            image.draft(None, _fitted(image.size, SIDE * 7 // 8))
            image.load()
            picture = normalise(image)
            image.close()
            return picture


def check_size(data: bytes) -> None:
    if len(data) > MAX_FILE_BYTES:
        raise UnreadableError(f"That file is over the limit of {MAX_FILE_BYTES >> 20} MB.")


def is_animated(data: bytes) -> bool:
    """A document's pages don't count, nor do the extra views in a phone's photo."""
    if not _ANIMATED_STARTS.match(data):
        return False
    with suppress(UnreadableError), opened(data) as image:
        return bool(getattr(image, "is_animated", False))
    return False


@contextmanager
def opened(data: bytes) -> Iterator[Image.Image]:
    """A picture with no pixels read yet. Any damage that reading finds is an `UnreadableError`."""
    try:
        with _open(data) as image:
            yield image
    except Image.DecompressionBombError:
        raise _too_many_pixels(MAX_MEGAPIXELS) from None
    except (*_DAMAGE, struct.error, OverflowError) as error:
        raise UnreadableError("That picture is cut short or damaged.") from error


def normalise(image: Image.Image) -> Image.Image:
    """An upright RGB copy, at most `SIDE` pixels long and with no metadata."""
    if not image.width or not image.height:
        raise UnreadableError("That picture has no pixels.")
    turn = _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    image = _eight_bit(image)
    mode = "RGBA" if image.has_transparency_data else "L" if image.mode in ("1", "L") else "RGB"
    image = image if image.mode == mode else image.convert(mode)
    if max(image.size) > SIDE:
        # Averaging keeps a trace of the thinnest line, where sampling would step over it.
        image = image.resize(_fitted(image.size, SIDE), Image.Resampling.BOX)
    image = _on_a_backdrop(image) if mode == "RGBA" else image.convert("RGB")
    image.info = {}
    return image if turn is None else image.transpose(turn)


def _open(data: bytes) -> Image.Image:
    """Read the header, and no pixels."""
    _register_formats()
    for name in _FORMATS:
        open_format, accepts = Image.OPEN[name]
        if accepts and accepts(data[:16]) is True:
            with _without_pillows_limit() if name == "JPEG" else nullcontext():
                return open_format(BytesIO(data), "")
    if not data:
        raise UnreadableError("That file is empty.")
    raise UnreadableError("That is no JPEG, PNG, GIF, WebP, HEIC, AVIF, TIFF or BMP picture.")


@contextmanager
def _without_pillows_limit() -> Iterator[None]:
    """It is lower than a phone's 200 megapixels, and process-wide, so it is put back at once."""
    with _one_header:
        limit, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, None
        try:
            yield
        finally:
            Image.MAX_IMAGE_PIXELS = limit


@cache
def _register_formats() -> None:
    from pillow_heif import register_heif_opener

    Image.init()
    register_heif_opener()


def _too_many_pixels(limit: int) -> UnreadableError:
    return UnreadableError(f"That picture is over the limit of {limit} megapixels.")


def _fitted(size: tuple[int, int], side: int) -> tuple[int, int]:
    scale = side / max(size)
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _eight_bit(image: Image.Image) -> Image.Image:
    """Pillow clips deeper greys to 255, which would turn most of them white."""
    if image.mode != "F" and not image.mode.startswith("I"):
        return image
    levels = np.asarray(image, np.float32)
    grey = Image.fromarray(cv2.convertScaleAbs(levels, alpha=255 / (float(levels.max()) or 1)))
    if "transparency" in image.info:
        grey.putalpha(Image.fromarray(levels != image.info["transparency"]))
    return grey


def _on_a_backdrop(image: Image.Image) -> Image.Image:
    """Put white behind a transparent picture, or black if its ink would vanish on white."""
    pixels = np.asarray(image)
    alpha = pixels[:, :, 3]
    shown = alpha > alpha.max() // 2
    rim = shown & ~cv2.erode(shown.view(np.uint8), np.ones((3, 3), np.uint8)).view(bool)
    white_ink = (
        rim.any()
        and (pixels[rim][:, :3].min(axis=1) > 200).mean() > 0.2
        and (pixels[shown][:, :3].max(axis=1) < 90).mean() < 0.01
    )
    backdrop = Image.new("RGB", image.size, "black" if white_ink else "white")
    backdrop.paste(image, mask=image)
    return backdrop
