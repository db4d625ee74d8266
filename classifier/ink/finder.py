"""Find the ink in a picture."""

from dataclasses import dataclass
from enum import Enum, auto

import cv2
import numpy as np
from PIL import Image

from classifier.ink.sheet import SHEET_SIDE, Sheet, fit_points


class Looks(Enum):
    DRAWN = auto()
    DOUBTFUL = auto()
    PHOTOGRAPHED = auto()


@dataclass(frozen=True)
class Ink:
    looks: Looks
    sheet: Sheet
    picture: Image.Image


def find_ink(picture: Image.Image) -> Ink:
    grey = np.asarray(picture.convert("L")).astype(np.int16)
    contrast = np.abs(grey - int(np.median(grey)))
    sheet = np.zeros((SHEET_SIDE, SHEET_SIDE), np.uint8)
    ys, xs = np.nonzero(contrast > max(12, contrast.max() // 2))
    if len(xs):
        points = fit_points(np.stack([xs, ys], axis=1).astype(np.float32)).astype(int)
        sheet[points[:, 1], points[:, 0]] = 255
        sheet = cv2.dilate(sheet, np.ones((3, 3), np.uint8)).astype(np.uint8)
    looks = Looks.DRAWN if (contrast < 12).mean() > 0.7 else Looks.PHOTOGRAPHED
    return Ink(looks, sheet, Image.fromarray(255 - sheet).convert("RGB"))
