import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageSequence

from bot.cards import Exhibit, Line, blank_sheet, frame_card, gallery_card, replay_card, uncover
from bot.cards.paint.ink import close_up
from bot.cards.paint.palette import GREEN
from tests.cards.looking import ink, opened, pixels, where
from tests.cards.sketches import BLUE, DOT, LION, ORANGE, RED, SNAIL, as_upload, loop, scribble

PAPER = np.s_[50:480, 40:470]
points = st.tuples(st.integers(0, 1000), st.integers(0, 1000))
drawings = st.lists(st.builds(Line, st.lists(points, min_size=2, max_size=5)), max_size=4)
shares = st.floats(0, 1)


def test_lines_keep_their_place_as_the_drawing_grows():
    first = Line([(100, 100), (300, 100)], 22, RED)
    early, late = (where(frame_card(art), RED) for art in ([first], [first, loop(700, 700, 250)]))
    assert np.array_equal(early, late)
    assert np.argwhere(early).max() < 200


def test_a_dot_is_round():
    ys, xs = np.nonzero(ink(close_up([Line([(0, 0)], 22)], 400)) > 128)
    assert np.ptp(xs) == pytest.approx(np.ptp(ys), abs=1)
    assert len(xs) / ((np.ptp(xs) + 1) * (np.ptp(ys) + 1)) == pytest.approx(np.pi / 4, abs=0.06)


def test_hairlines_survive_a_great_shrinking():
    upload = as_upload([loop(500, 500, 450, width=1)])
    assert ink(close_up(upload, 120)).max() > 150


def test_a_frame_shows_just_what_uncover_gives():
    upload = as_upload(LION)
    assert frame_card(upload, shown=0.3) == frame_card(uncover(upload, 0.3)) != frame_card(upload)


@pytest.mark.parametrize("lines", [LION, SNAIL], ids=["lion", "snail"])
@pytest.mark.parametrize("shown", [0, 0.1, 0.5, 0.9, 1])
def test_uncover_shows_its_share_of_the_ink(lines, shown):
    upload = as_upload(lines, "L")
    share = ink(uncover(upload, shown)).sum() / ink(upload).sum()
    assert share == pytest.approx(shown, abs=0.02 if 0 < shown < 1 else 0)


@settings(max_examples=30)
@given(drawings, st.tuples(st.integers(1, 300), st.integers(1, 300)), shares, shares)
def test_uncover_only_ever_adds_the_pictures_own_ink(lines, size, one, other):
    upload = as_upload(lines, "L").resize(size)
    less, more = (ink(uncover(upload, shown)) for shown in sorted((one, other)))
    assert (less <= more).all()
    assert ((more == 0) | (more == ink(upload))).all()


def test_uncover_follows_a_line_without_gaps():
    half = ink(uncover(as_upload([loop(500, 500, 400, turns=0.9)]), 0.3)) > 128
    assert cv2.connectedComponents(half.astype(np.uint8))[0] == 2


@pytest.mark.parametrize("art", [LION, as_upload(LION)], ids=["lines", "upload"])
def test_a_replay_previews_the_drawing_then_makes_it_and_holds(art):
    gif = opened(replay_card(art))
    assert gif.info["loop"] == 0
    frames = [
        ((ink(frame)[PAPER] > 60).sum(), frame.info["duration"])
        for frame in ImageSequence.Iterator(gif)
    ]
    (preview, *making), durations = zip(*frames, strict=True)
    assert len(making) > 20
    assert making == sorted(making)
    assert (making[0], making[-1]) == (0, preview)
    assert durations[-1] == max(durations) >= 1500


def test_the_busiest_replay_stays_under_a_megabyte():
    card = replay_card(scribble())
    assert len(card.data) < 1_000_000
    assert opened(card).n_frames > 4


@pytest.mark.parametrize("count", [1, 2, 5, 10, 20])
def test_a_gallery_hangs_every_drawing(count):
    ring = [loop(500, 500, 150, BLUE, 22)]
    card = gallery_card("Ring", [Exhibit(ring, n + 1, "4.2 s", True) for n in range(count)])
    assert cv2.connectedComponents(where(card, BLUE, 30).astype(np.uint8))[0] == count + 1


def test_a_gallery_marks_the_drawings_that_passed():
    card = gallery_card("Lion", [Exhibit(LION, 1, "4.2 s", True), Exhibit(DOT, 2, "", False)])
    for colour in (GREEN, ORANGE):
        assert np.argwhere(where(card, colour, 6)[160:])[:, 1].max() < 360


def test_the_blank_sheet_is_pure_white():
    assert (pixels(blank_sheet()) == 255).all()


def test_uncover_leaves_its_picture_alone():
    upload = Image.new("L", (50, 50))
    uncover(upload, 1).paste(255, (0, 0, 50, 50))
    assert ink(upload).all()
