"""Whole clips, through the hand models and the classifier."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from benchmarks.air.made import MadeClips
from benchmarks.air.puppet import LIFTED, POINTING, Style
from classifier import HandsMissingError, Kind, NoTrailError, Reading, UnreadableError
from classifier.air.clips import frames_of
from classifier.air.live import LivePen
from classifier.air.tracker import track
from tests.air import STAR, animation_of, pictures_of, video_of
from tests.classifier.scenes import SHAPES, clean, quickdraw_line

ENVELOPE = clean(SHAPES["envelope"])
DOODLE_GIF = animation_of([ENVELOPE, ENVELOPE.rotate(3, fillcolor="white")], 100)


@pytest.mark.parametrize("reading", [Reading.AIR, Reading.AUTO])
def test_a_video_is_a_doodle_of_its_trail(with_hands, star_video, reading):
    verdict = with_hands.classify(star_video, reading)
    assert (verdict.kind, verdict.guesses[0].label, len(verdict.trail)) == (Kind.DOODLE, "star", 1)
    pixels = np.asarray(verdict.picture)
    assert (pixels == pixels[:, :, :1]).all()
    assert (pixels == 255).mean() > 0.9


def test_a_mirrored_gif_with_pen_lifts_is_traced(with_hands, film):
    frames = film(SHAPES["envelope"], speed=800, mirrored=True, lift=LIFTED[2])
    verdict = with_hands.classify(animation_of(pictures_of(frames), 70, "WEBP", method=0))
    assert verdict.guesses[0].label == "envelope"
    assert len(verdict.trail) == len(SHAPES["envelope"])


def test_a_drawing_in_a_gif_that_is_too_long_is_refused(with_hands, film):
    pictures = pictures_of(film(STAR, speed=1200, ways=False))
    delays = [70] * (len(pictures) - 2) + [31_000, 70]
    with pytest.raises(UnreadableError, match="30 seconds"):
        with_hands.classify(animation_of(pictures, delays, "WEBP", method=0))


def test_an_animated_picture_with_no_hand_is_a_still_unless_air_is_asked_for(with_hands):
    endless = animation_of([ENVELOPE, ENVELOPE.rotate(3, fillcolor="white")], 40_000)
    for gif in (DOODLE_GIF, endless):
        verdict = with_hands.classify(gif)
        assert (verdict.guesses[0].label, verdict.trail) == ("envelope", ())
    for clip, reading in ((DOODLE_GIF, Reading.AIR), (video_of(ENVELOPE), Reading.AUTO)):
        with pytest.raises(NoTrailError, match="no hand"):
            with_hands.classify(clip, reading)


def test_without_the_hand_models_only_tracing_fails(classifier):
    assert classifier.classify(DOODLE_GIF).guesses[0].label == "envelope"
    with pytest.raises(HandsMissingError, match="doodlehat setup"):
        classifier.classify(video_of(ENVELOPE))


def test_a_real_hand_is_followed_from_behind(with_hands, shared):
    frames = frames_of((shared / "data/air/clips/ti1k_translation_2.mp4").read_bytes())
    hands = [each.hand for each in track(with_hands.tracer.load(), frames) if each.hand]
    assert len(hands) >= 40
    assert np.mean([hand.pointing > 0 for hand in hands]) > 0.8


def test_the_hand_that_points_is_preferred_to_one_that_was_there_first(with_hands, puppet):
    style = Style(scale=0.6)
    [idle] = puppet.film([(LIFTED[0], np.array([520, 200]))], style)
    away, down = [(100, 900)] * 5, np.linspace((100, 60), (200, 260), 15)
    frames = puppet.film([(POINTING, np.array(at)) for at in (*away, *down)], style, idle.pixels)
    *_, last = track(with_hands.tracer.load(), frames)
    assert np.abs(last.hand.tip - down[-1]).max() < 10


def test_a_live_pen_takes_back_the_way_out_and_then_settles(with_hands, film):
    frames = film(STAR, speed=700)
    blank = np.asarray(Image.new("RGB", (640, 480), "grey"))
    frames += [replace(frames[-1], time=frames[-1].time + wait, pixels=blank) for wait in (0.1, 1)]
    pen = LivePen(with_hands.tracer.load())
    glimpses = [pen.see(frame) for frame in frames]
    [line] = [line for glimpse in glimpses if glimpse.settled for line in glimpse.lines]
    assert line[:, 1].max() < 320 < max(g.lines[0][:, 1].max() for g in glimpses if g.lines)
    assert with_hands.classify_strokes([line]).guesses[0].label == "star"
    assert any(glimpse.pen_down for glimpse in glimpses)
    assert not glimpses[-1].pen_down


def test_the_benchmark_scores_its_stored_sightings_again(with_hands, classifier, shared, tmp_path):
    for name in ("air", "other"):
        (tmp_path / name).symlink_to(shared / "data" / name)
    (drawings := tmp_path / "quickdraw/test").mkdir(parents=True)
    (drawings / "line.ndjson").write_text(quickdraw_line([[(0, 0), (200, 10)]]))
    rows = list(MadeClips(with_hands, tmp_path, tmp_path / "cache").rows(1))
    assert [result for *_, result in rows] == ["100.0%"] * 3
    assert list(MadeClips(classifier, tmp_path, tmp_path / "cache").rows(1)) == rows
