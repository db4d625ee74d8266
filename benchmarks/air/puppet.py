"""Makes a clip by moving a photographed hand along a drawing."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import pairwise
from pathlib import Path

import av
import cv2
import numpy as np
from cv2.typing import MatLike
from numpy.typing import ArrayLike

from classifier.air.crop import Floats, Pixels
from classifier.air.tracker import Frame
from classifier.ink.lines import distances_along, evenly_spaced

SIZE = 640, 480
POINTING = "index_hagrid_one"
LIFTED = ("palm_hagrid_palm", "palm_hagrid_stop", "fist_hagrid_fist")

_DRAWING_SIDE = 270
_DRAWING_CENTRE = 320, 175
_FOREARM = 400
_LONGEST_INK_SECONDS = 12
_PAUSE_SECONDS = 0.25
_WAY_SECONDS = 0.5
_QUICKLY = {"libx264": {"preset": "superfast"}, "libvpx": {"deadline": "realtime"}}

Cue = tuple[str, Floats]
"""A frame's pose, and where the fingertip is or would be."""


@dataclass(frozen=True)
class Style:
    rate: int = 15
    speed: float = 450
    """In pixels a second."""
    jitter: float = 1.5
    """In pixels: the standard deviation of each frame's own error."""
    scale: float = 0.7
    lift: str = LIFTED[0]
    """The pose between lines."""
    ways: bool = True
    """The hand points as it comes up into the frame, and as it leaves."""
    mirrored: bool = False

    @classmethod
    def random(cls, random: np.random.Generator) -> "Style":
        return cls(
            rate=int(random.choice([15, 24, 30])),
            speed=random.uniform(300, 700),
            jitter=random.uniform(1, 3),
            scale=random.uniform(0.5, 0.9),
            lift=str(random.choice(LIFTED)),
            ways=random.random() < 0.7,
            mirrored=random.random() < 0.5,
        )


def cues(strokes: Sequence[ArrayLike], style: Style, random: np.random.Generator) -> list[Cue]:
    lines = [np.asarray(stroke, float) for stroke in strokes]
    low, high = np.concatenate(lines).min(axis=0), np.concatenate(lines).max(axis=0)
    scale = _DRAWING_SIDE / max((high - low).max(), 1)
    lines = [(line - (low + high) / 2) * scale + _DRAWING_CENTRE for line in lines]
    ink = sum(distances_along(line)[-1] for line in lines)
    step = max(style.speed, ink / _LONGEST_INK_SECONDS) / style.rate
    script = [(POINTING, point) for point in evenly_spaced(lines[0], step)]
    for last, line in pairwise(lines):
        move = evenly_spaced(np.array([last[-1], line[0]]), 1.5 * step, least=3)
        script += [(style.lift, point) for point in move]
        script += [(POINTING, point) for point in evenly_spaced(line, step)]
    if style.ways:
        way_in, way_out = (_way_to(end, style, random) for end in (lines[0][0], lines[-1][-1]))
        script = [*way_in, *script, *reversed(way_out)]
    return [(pose, point + random.normal(0, style.jitter, 2)) for pose, point in script]


class Puppet:
    def __init__(self, air: Path) -> None:
        """`air` is the data's folder of that name."""
        self._poses = {
            name: _cut_out(air / "poses" / f"{name}.png") for name in (POINTING, *LIFTED)
        }
        with (air / "poses.csv").open() as file:
            [row] = [row for row in csv.DictReader(file) if POINTING in row["file"]]
        self._tip = np.array([row["index_x"], row["index_y"]], float)

    def film(
        self, script: Iterable[Cue], style: Style, backdrop: Pixels | None = None
    ) -> Iterator[Frame]:
        if backdrop is None:
            backdrop = np.full((*SIZE[::-1], 3), (176, 186, 196), np.uint8)
        poses = {
            name: cv2.resize(pose, None, None, style.scale, style.scale, cv2.INTER_AREA)
            for name, pose in self._poses.items()
        }
        for index, (pose, point) in enumerate(script):
            pixels = _pasted(poses[pose], backdrop, point - self._tip * style.scale)
            yield Frame(index / style.rate, pixels[:, ::-1].copy() if style.mirrored else pixels)


def encoded(
    frames: Iterable[Frame],
    rate: int,
    container: str = "mp4",
    codec: str = "libx264",
    turn: int = 0,
) -> bytes:
    """With a `turn`, the frames are stored on their side and marked so, as a phone does it."""
    file = BytesIO()
    with av.open(file, "w", container) as video:
        stream = video.add_stream(codec, rate, _QUICKLY.get(codec))
        assert isinstance(stream, av.VideoStream)
        stream.codec_context.thread_count = 1
        if turn:
            stream.set_display_rotation(turn)
        for index, frame in enumerate(frames):
            pixels = np.ascontiguousarray(np.rot90(frame.pixels, -turn // 90))
            if not index:
                stream.codec_context.height, stream.codec_context.width = pixels.shape[:2]
            video.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, "rgb24")))
        video.mux(stream.encode())
    return file.getvalue()


def _way_to(point: Floats, style: Style, random: np.random.Generator) -> list[Cue]:
    outside = random.uniform(0.2, 0.8) * SIZE[0], SIZE[1] + 20
    way = np.linspace(outside, point, round(_WAY_SECONDS * style.rate))
    pause = [point] * round(random.uniform(0, 2 * _PAUSE_SECONDS) * style.rate)
    return [(POINTING, each) for each in (*way, *pause)]


def _cut_out(file: Path) -> Pixels:
    """The hand without the grey wall behind it, and with its arm drawn on down."""
    photo = cv2.cvtColor(np.asarray(cv2.imread(str(file))), cv2.COLOR_BGR2RGB)
    redness = cv2.cvtColor(photo, cv2.COLOR_RGB2YCrCb)[:, :, 1].astype(np.float32)
    alpha = (cv2.blur(redness, (3, 3)) - 133).clip(0, 5) * 51
    return np.pad(
        np.dstack([photo, alpha.astype(np.uint8)]), ((0, _FOREARM), (0, 0), (0, 0)), "edge"
    )


def _pasted(pose: MatLike, backdrop: Pixels, corner: Floats) -> Pixels:
    shift = np.column_stack([np.eye(2), corner.round()])
    layer = cv2.warpAffine(pose, shift, backdrop.shape[1::-1], flags=cv2.INTER_NEAREST)
    left, top, width, height = cv2.boundingRect(layer[:, :, 3])
    box, frame = np.s_[top : top + height, left : left + width], backdrop.copy()
    alpha = layer[box][:, :, 3:] * np.float32(1 / 255)
    frame[box] = frame[box] * (1 - alpha) + layer[box][:, :, :3] * alpha
    return frame
