"""Tells a clip from a still picture, and hands out its frames within the limits."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial

import numpy as np
from PIL import Image, ImageSequence

from classifier import pictures
from classifier.air import limits
from classifier.air.crop import Pixels
from classifier.air.tracker import Frame
from classifier.ink.pixels import shrunk

SIDE = 640

_SHORTEST_STEP = 1 / 36
_UNTIMED_MILLISECONDS = 100
"""How long browsers show a frame whose own delay is 10 ms or less."""
_QUICKTIME_BOXES = (b"moov", b"mdat", b"wide", b"free", b"skip")
_PICTURE_BRANDS = (b"avi", b"hei", b"hev", b"mif", b"msf")

_Decoded = Generator[tuple[float, Callable[[], Pixels]]]
"""Each frame's time, and how to get its pixels, which a frame that isn't used is spared."""


def video_format(data: bytes) -> str | None:
    """FFmpeg's name for the container. It is never left to guess, so it follows no playlist."""
    box = data[4:8]
    if box in _QUICKTIME_BOXES or (box == b"ftyp" and data[8:11] not in _PICTURE_BRANDS):
        return "mov"
    if data.startswith(b"\x1a\x45\xdf\xa3"):
        return "matroska"
    return "avi" if data.startswith(b"RIFF") and data[8:12] == b"AVI " else None


def is_clip(data: bytes) -> bool:
    """Whether a file is a video or an animated picture."""
    return bool(video_format(data)) or pictures.is_animated(data)


def frames_of(data: bytes) -> Iterator[Frame]:
    """Upright frames, timed from 0, and about 30 a second at most.

    The deadline also counts the time that the caller spends on each.
    """
    pictures.check_size(data)
    deadline, container = limits.Deadline(), video_format(data)
    start, due = None, 0.0
    with closing(_video(data, container, deadline) if container else _animation(data)) as decoded:
        for time, pixels in decoded:
            deadline.check()
            start = time if start is None else start
            limits.check_length(time - start)
            if time - start >= due:
                due = time - start + _SHORTEST_STEP
                yield Frame(time - start, pixels())
    if start is None:
        raise limits.damaged()


def still_of(data: bytes) -> Image.Image:
    """A picture, or the first frame of a clip."""
    if not (container := video_format(data)):
        return pictures.decode(data)
    from classifier.air.video import Video

    pictures.check_size(data)
    with Video(data, container, limits.Deadline()) as video:
        for _, frame in video.frames():
            return Image.fromarray(video.pixels(frame, pictures.SIDE))
    raise limits.damaged()


def _video(data: bytes, container: str, deadline: limits.Deadline) -> _Decoded:
    # Loading FFmpeg takes time and memory that a game with no videos never needs.
    from classifier.air.video import Video

    with Video(data, container, deadline) as video:
        limits.check_length(video.seconds)
        for time, frame in video.frames():
            yield time, partial(video.pixels, frame, SIDE)


def _animation(data: bytes) -> _Decoded:
    milliseconds = 0
    with pictures.opened(data) as image:
        for frame in ImageSequence.Iterator(image):
            limits.check_frame_size(*frame.size)
            frame.load()
            yield milliseconds / 1000, partial(_shrunk, frame)
            delay = frame.info.get("duration", 0)
            milliseconds += delay if delay > 10 else _UNTIMED_MILLISECONDS


def _shrunk(frame: Image.Image) -> Pixels:
    return shrunk(np.asarray(frame.convert("RGB")), SIDE)
