"""From sightings to lines. The joints are those of real poses, moved about without a camera."""

from dataclasses import replace

import numpy as np
import pytest

from benchmarks.air.puppet import LIFTED, POINTING, SIZE, Style, cues
from classifier import NoTrailError
from classifier.air.finder import HandFinder
from classifier.air.tracker import Sighting
from classifier.air.trail import trail_of

RATE = 30
SQUARE = [[(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]]
CROSS = [[(0, 0), (1, 1)], [(1, 0), (0, 1)]]
CORNERS = np.array([(185, 40), (455, 310)])
"""Where the puppet puts a square drawing."""


@pytest.fixture(scope="module")
def sight(with_hands, puppet):
    finder, origin = HandFinder(with_hands.tracer.load()), np.array([300, 100])
    poses = (POINTING, *LIFTED)
    frames = puppet.film([(pose, origin) for pose in poses], Style())
    hands = {pose: finder.search(f.pixels)[0] for pose, f in zip(poses, frames, strict=True)}

    def sight(strokes, **how):
        script = cues(strokes, Style(RATE, **{"ways": False} | how), np.random.default_rng(0))
        return [
            Sighting(index / RATE, SIZE, moved(hands[pose], at - origin) if at[1] < 420 else None)
            for index, (pose, at) in enumerate(script)
        ]

    return sight


def moved(hand, by, **changes):
    return replace(hand, joints=hand.joints + by, **changes)


def changed(sightings, span, change):
    return [
        replace(each, hand=change(each.hand)) if index in span else each
        for index, each in enumerate(sightings)
    ]


def assert_square(trail):
    [line] = trail
    assert np.abs([line.min(axis=0), line.max(axis=0)] - CORNERS).max() < 10
    assert np.hypot(*np.diff(line, axis=0).T).sum() == pytest.approx(4 * 270, rel=0.07)


@pytest.mark.parametrize("lift", LIFTED)
def test_an_open_hand_or_a_fist_lifts_the_pen(sight, lift):
    down, up = trail_of(sight(CROSS, lift=lift))
    assert np.abs(down[[0, -1]] - CORNERS).max() < 10
    assert up[0, 0] > up[-1, 0]


def test_jitter_is_smoothed_away(sight):
    assert_square(trail_of(sight(SQUARE, speed=150, jitter=3)))


def test_the_ways_in_and_out_are_dropped(sight):
    assert_square(trail_of(sight(SQUARE, ways=True)))


def test_a_line_that_begins_at_the_edge_of_the_first_frame_is_kept(sight):
    low = changed(sight([[(0, 1), *SQUARE[0][:4]]]), range(999), lambda h: moved(h, (0, 60)))
    assert low[0].hand.edges_touched(SIZE)
    assert_square([line - (0, 60) for line in trail_of(low)])


def test_a_short_loss_is_bridged_and_a_long_one_is_not(sight):
    sightings = sight(SQUARE, speed=200)
    assert_square(trail_of(changed(sightings, range(10, 20), lambda _: None)))
    assert len(trail_of(changed(sightings, range(90, 112), lambda _: None))) == 2


def test_a_doubtful_frame_neither_lifts_the_pen_nor_throws_it(sight):
    fist = next(each.hand for each in sight(CROSS, lift=LIFTED[2]) if each.hand.pointing < 0)
    sightings = changed(sight(SQUARE), [8], lambda h: replace(h, shape=fist.shape, presence=0.8))
    assert_square(trail_of(changed(sightings, [30], lambda h: moved(h, 80, presence=0.8))))


def test_a_pattern_that_was_taken_for_a_hand_draws_nothing(sight):
    sightings = sight(SQUARE, ways=True)
    phantom = moved(sightings[20].hand, (200, 100), presence=0.85)
    assert_square(trail_of(changed(sightings, range(999), lambda hand: hand or phantom)))


def test_no_hand_and_no_drawing_are_told_apart(sight):
    sightings = sight(SQUARE)
    with pytest.raises(NoTrailError, match="no hand"):
        trail_of(changed(sightings, range(999), lambda _: None))
    with pytest.raises(NoTrailError, match="raise one index finger"):
        trail_of(changed(sightings, range(999), lambda _: sightings[0].hand))
