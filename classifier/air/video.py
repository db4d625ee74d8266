"""Decodes a video with PyAV, which is given its bytes and may open nothing else."""

from collections.abc import Iterator
from io import BytesIO
from typing import Self

import av
import numpy as np
from av.video.reformatter import VideoReformatter

from classifier.air import limits
from classifier.air.crop import Pixels
from classifier.errors import UnreadableError

_CODECS = ("h264", "hevc", "vp8", "vp9", "libdav1d", "mpeg4", "h263", "mjpeg")
_CONTAINER_OPTIONS = {
    "protocol_whitelist": "none",
    "codec_whitelist": ",".join(_CODECS),
    "max_streams": "16",
}
# Decoders round a frame's width up, and so need a little more than the limit.
_DECODER_OPTIONS = {"max_pixels": str(limits.MAX_FRAME_PIXELS * 21 // 20)}
_USUAL_RATE = 30


class _Bytes(BytesIO):
    """Reading stops at the deadline, wherever in FFmpeg the time has gone."""

    def __init__(self, data: bytes, deadline: limits.Deadline) -> None:
        super().__init__(data)
        self._deadline = deadline

    def read(self, size: int | None = -1) -> bytes:
        return b"" if self._deadline.passed else super().read(size)


class Video:
    def __init__(self, data: bytes, container: str, deadline: limits.Deadline) -> None:
        self._deadline = deadline
        self._scaler = VideoReformatter()
        try:
            self._file = av.open(
                _Bytes(data, deadline), "r", container, _DECODER_OPTIONS, _CONTAINER_OPTIONS
            )
        except (av.FFmpegError, OSError, ValueError) as error:
            deadline.check()
            raise limits.damaged() from error

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        self._file.close()
        if isinstance(error, av.FFmpegError | OSError | ValueError):
            raise limits.damaged() from error

    @property
    def seconds(self) -> float:
        """What the header says, which may be nothing or a lie."""
        stream = self._stream()
        if stream.duration and stream.time_base:
            return float(stream.duration * stream.time_base)
        return (self._file.duration or 0) / av.time_base

    def frames(self) -> Iterator[tuple[float, av.VideoFrame]]:
        """Each frame with its time, in order even if the file's times are missing or jumbled."""
        stream = self._stream()
        stream.codec_context.options = dict(_DECODER_OPTIONS)
        stream.codec_context.thread_count = 1
        step, latest = 1 / float(stream.average_rate or _USUAL_RATE), None
        for packet in self._file.demux(stream):
            self._deadline.check()
            for frame in packet.decode():
                assert isinstance(frame, av.VideoFrame)
                time = frame.time or 0
                latest = time if latest is None or time > latest else latest + step
                yield latest, frame
        self._deadline.check()

    def pixels(self, frame: av.VideoFrame, side: int) -> Pixels:
        """A frame as a player would show it: upright, with square pixels."""
        width = frame.width * float(self._stream().sample_aspect_ratio or 1)
        scale = min(1, side / max(width, frame.height))
        across, down = (max(2, round(length * scale)) for length in (width, frame.height))
        try:
            rgb = self._scaler.reformat(frame, across, down, "rgb24", threads=1).to_ndarray()
        except av.FFmpegError as error:
            raise limits.damaged() from error
        return np.ascontiguousarray(np.rot90(rgb, round(frame.rotation / 90)), np.uint8)

    def _stream(self) -> av.VideoStream:
        if not self._file.streams.video:
            raise UnreadableError("That file has no video in it.")
        stream = self._file.streams.video[0]
        if not stream.codec_context or stream.codec_context.name not in _CODECS:
            raise UnreadableError("That video is not H.264, HEVC, VP8, VP9, AV1, MPEG-4 or MJPEG.")
        limits.check_frame_size(stream.codec_context.width, stream.codec_context.height)
        return stream
