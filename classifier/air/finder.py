"""Finds a hand in one frame: afresh, or near where it was."""

from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from classifier.air.crop import Crop, Pixels, size_of
from classifier.air.hands import SURE, Hand, JointFinder
from classifier.air.models import HANDS_FOLDER, JOINTS_FILE, PALMS_FILE
from classifier.air.palms import PalmDetector, views_of

_WORTH_ANOTHER_LOOK = 0.1
_KEPT = 0.5
_FOUND = 0.8
"""It takes more to believe in a new hand than in one that was there a moment ago."""
_WELL_FRAMED = 0.12
_MOST_LOOKS = 3
_SMALLEST_CROP = 32
_MATCHING_SHRINK = 4
_PALMS_EFFORT = 2.3


class HandModels:
    """Threads may share one."""

    def __init__(self, models: Path) -> None:
        self.palms = PalmDetector(models / HANDS_FOLDER / PALMS_FILE)
        self.joints = JointFinder(models / HANDS_FOLDER / JOINTS_FILE)


class HandFinder:
    def __init__(self, models: HandModels) -> None:
        self._models = models
        self.effort = 0.0
        """The work done so far, in runs of the joints' model."""

    def search(self, pixels: Pixels, attempt: int = 0) -> list[Hand]:
        """The hands in one view of the frame. Every other attempt is of the plain view."""
        plain, *others = views_of(pixels)
        view = others[attempt // 2 % len(others)] if attempt % 2 else plain
        hands = [self._settle(pixels, crop) for crop in self._propose(pixels, view)]
        return [hand for hand in hands if hand.presence > _FOUND]

    def follow(self, hand: Hand, was_in: Pixels, pixels: Pixels) -> Hand | None:
        """Find a hand again in a neighbouring frame."""
        best = self._settle(pixels, hand.crop)
        if best.presence < SURE and was_in.shape == pixels.shape:
            best = _likelier(best, self._settle(pixels, _carried(hand.crop, was_in, pixels)))
        if best.presence < SURE:
            around = replace(hand.crop, side=2 * hand.crop.side)
            for crop in self._propose(pixels, around)[:1]:
                best = _likelier(best, self._settle(pixels, crop))
        return best.after(hand, size_of(pixels)) if best.presence > _KEPT else None

    def _settle(self, pixels: Pixels, crop: Crop) -> Hand:
        """Look again while the hand is off centre, where the model places its joints badly."""
        hand = self._read(pixels, crop)
        for _ in range(_MOST_LOOKS - 1):
            framed = hand.crop.differs_from(crop) < _WELL_FRAMED
            if hand.presence < _WORTH_ANOTHER_LOOK or (framed and hand.presence > SURE):
                break
            # A second look through the same crop would see the same, unless it is mirrored.
            crop = replace(hand.crop, mirrored=framed and not crop.mirrored)
            again = self._read(pixels, crop)
            if again.presence < min(hand.presence, SURE):
                break
            hand = again
        return hand if hand.crop.side > _SMALLEST_CROP else replace(hand, presence=0)

    def _propose(self, pixels: Pixels, view: Crop) -> list[Crop]:
        self.effort += _PALMS_EFFORT
        return self._models.palms.propose(pixels, view)

    def _read(self, pixels: Pixels, crop: Crop) -> Hand:
        self.effort += 1
        return self._models.joints.read(pixels, crop)


def _likelier(first: Hand, second: Hand) -> Hand:
    return first if first.presence >= second.presence else second


def _carried(crop: Crop, before: Pixels, after: Pixels) -> Crop:
    """Move a crop to where the colours in its middle have gone."""
    old, new = (
        cv2.resize(each, None, None, 1 / _MATCHING_SHRINK, 1 / _MATCHING_SHRINK, cv2.INTER_AREA)
        for each in (before, after)
    )
    corners = (crop.centre + np.array([[-1], [1]]) * crop.side / 4) / _MATCHING_SHRINK
    (left, top), (right, bottom) = corners.clip(0, size_of(old)).astype(int)
    if min(right - left, bottom - top) < 2:
        return crop
    _, _, (x, y), _ = cv2.minMaxLoc(
        cv2.matchTemplate(new, old[top:bottom, left:right], cv2.TM_SQDIFF)
    )
    return replace(crop, centre=crop.centre + np.array([x - left, y - top]) * _MATCHING_SHRINK)
