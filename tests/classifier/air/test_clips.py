"""Decoding: what is a clip, which way up it is, and what is refused."""

from io import BytesIO

import av
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from classifier import MAX_FILE_BYTES, UnreadableError
from classifier.air import limits
from classifier.air.clips import SIDE, frames_of, is_clip, still_of
from tests.air import animation_of, video_of

CORNERED = Image.new("RGB", (96, 64))
CORNERED.paste("white", (0, 0, 32, 32))
SHADES = [Image.new("RGB", (16, 16), (shade, 0, 0)) for shade in range(0, 250, 50)]
VIDEO = video_of(CORNERED)
GIF = animation_of(SHADES, 100)


def assert_upright(pixels):
    assert pixels.shape == (64, 96, 3)
    assert pixels[:24, :24].min() > 200 > 50 > pixels[40:].max()


@pytest.mark.parametrize(
    ("container", "codec"),
    [
        ("mp4", "libx264"),
        ("mov", "libx265"),
        ("webm", "libvpx"),
        ("matroska", "libvpx-vp9"),
        ("avi", "mpeg4"),
    ],
)
def test_each_kind_of_video_is_read_by_its_content(container, codec):
    frames = list(frames_of(video_of(CORNERED, container=container, codec=codec)))
    assert [frame.time for frame in frames] == pytest.approx([0, 0.2, 0.4, 0.6, 0.8])
    assert_upright(frames[-1].pixels)


@pytest.mark.parametrize("turn", [90, 180, -90])
def test_a_phones_turn_is_undone(turn):
    video = video_of(CORNERED, turn=turn)
    assert_upright(next(frames_of(video)).pixels)
    assert_upright(np.asarray(still_of(video)))


@pytest.mark.parametrize("name", ["GIF", "WEBP", "PNG", "AVIF"])
def test_an_animated_picture_keeps_its_timing(name):
    animation = animation_of(SHADES, [100, 300, 100, 100, 100], name)
    assert is_clip(animation)
    assert [frame.time for frame in frames_of(animation)] == pytest.approx([0, 0.1, 0.4, 0.5, 0.6])
    assert not is_clip(animation_of(SHADES[:1], 100, name))


@pytest.mark.parametrize("name", ["TIFF", "MPO"])
def test_pages_and_extra_views_are_no_clip(name):
    assert not is_clip(animation_of(SHADES, 100, name))


def test_large_and_fast_videos_are_thinned_out():
    frames = list(frames_of(video_of(CORNERED.resize((1280, 200)), rate=60)))
    assert (len(frames), frames[0].pixels.shape[1]) == (30, SIDE)


def test_a_long_video_is_refused_from_its_header():
    assert len(list(frames_of(video_of(CORNERED, seconds=30, rate=1)))) == 30
    with pytest.raises(UnreadableError, match="30 seconds"):
        next(frames_of(video_of(CORNERED, seconds=32, rate=1)))


def test_a_long_clip_that_does_not_say_so_is_refused_too():
    recording = video_of(CORNERED, seconds=40, rate=1, container="webm", codec="libvpx")
    duration = recording.index(b"\x44\x89\x88") + 3
    unfinished = recording[:duration] + bytes(8) + recording[duration + 8 :]
    for clip in (unfinished, animation_of(SHADES, 10_000)):
        with pytest.raises(UnreadableError, match="30 seconds"):
            list(frames_of(clip))


def test_a_large_file_is_refused():
    with pytest.raises(UnreadableError, match="25 MB"):
        next(frames_of(VIDEO + bytes(MAX_FILE_BYTES)))


@pytest.mark.parametrize("clip", [VIDEO, GIF], ids=["video", "GIF"])
@pytest.mark.parametrize(
    ("limit", "value", "reason"),
    [("DEADLINE_SECONDS", -1, "too long to read"), ("MAX_FRAME_PIXELS", 100, "pixels")],
)
def test_the_deadline_and_the_frame_size_hold(monkeypatch, clip, limit, value, reason):
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(UnreadableError, match=reason):
        list(frames_of(clip))


def test_sound_alone_and_unusual_codecs_are_named():
    file = BytesIO()
    with av.open(file, "w", "mp4") as sound:
        stream, silence = sound.add_stream("aac", 8000), np.zeros((1, 1024), np.float32)
        frame = av.AudioFrame.from_ndarray(silence, "fltp", "mono")
        frame.sample_rate = 8000
        sound.mux([*stream.encode(frame), *stream.encode()])
    with pytest.raises(UnreadableError, match="no video"):
        next(frames_of(file.getvalue()))
    with pytest.raises(UnreadableError, match=r"not H\.264"):
        next(frames_of(video_of(CORNERED, container="avi", codec="ffv1")))


@pytest.mark.parametrize("start", [b"", VIDEO[:12]], ids=["bare", "as a video"])
@pytest.mark.parametrize(
    "playlist", ["ffconcat version 1.0\nfile a.mp4\n", "#EXTM3U\n#EXTINF:1,\na.mp4\n"]
)
def test_a_playlist_opens_no_other_file(tmp_path, monkeypatch, start, playlist):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.mp4").write_bytes(VIDEO)
    with pytest.raises(UnreadableError):
        next(frames_of(start + playlist.encode()))


@settings(max_examples=150)
@given(
    st.sampled_from([VIDEO, GIF, video_of(CORNERED, container="webm", codec="libvpx")]),
    st.floats(0, 1),
    st.none() | st.binary(min_size=1, max_size=8),
)
def test_damage_gives_frames_or_a_sentence(clip, share, noise):
    at = int(share * len(clip))
    damaged = clip[:at] + (noise + clip[at + len(noise) :] if noise else b"")
    try:
        times = [frame.time for frame in frames_of(damaged)]
    except UnreadableError as error:
        assert str(error).startswith("That ")
    else:
        assert times == sorted(set(times))
