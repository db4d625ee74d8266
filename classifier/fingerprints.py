"""Tell whether a drawing has been seen before, without keeping it."""

import hashlib

import cv2
import numpy as np

from classifier.ink.sheet import Sheet

_SIDE = 128
_BITS = 2048
_MOST_DIFFERENT = 0.17
_SIGNS = np.unpackbits(np.frombuffer(hashlib.shake_128().digest(_SIDE**2 // 8), np.uint8)) * 2.0 - 1


def fingerprint(sheet: Sheet) -> bytes:
    """A similarity hash: the more two sheets overlap, the more of their bits agree."""
    small = cv2.resize(sheet, (_SIDE, _SIDE), interpolation=cv2.INTER_AREA).astype(np.float32)
    lines = cv2.GaussianBlur(small, (0, 0), 1) - cv2.GaussianBlur(small, (0, 0), 4)
    # Fixed random signs followed by a Fourier transform make a quick random projection.
    projections = np.fft.rfft(lines.ravel() * _SIGNS).real
    return np.packbits(projections[:: _SIDE**2 // 2 // _BITS][:_BITS] > 0).tobytes()


def same_drawing(a: bytes, b: bytes) -> bool:
    """Whether two fingerprints are of one drawing, perhaps resized, recompressed or recoloured."""
    return (int.from_bytes(a) ^ int.from_bytes(b)).bit_count() <= _MOST_DIFFERENT * _BITS
