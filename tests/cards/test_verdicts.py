import numpy as np
import pytest
from PIL import Image

from bot.cards import Bar, dog_card, doodle_card, lookalike_card
from bot.cards.paint.palette import DEEP, GOLD
from classifier.houses import HOUSE_OF_BEAST
from tests.cards.looking import changed, where
from tests.cards.sketches import BLUE, DOT, LION, ORANGE, as_upload, loop

BARS = [Bar("lion", 0.9), Bar("sun", 0.05)]


def lion_card(art=LION, bars=BARS, **options):
    return doodle_card(art, bars, "Gryffindor", "lion", **options)


@pytest.mark.parametrize("art", [LION, as_upload(LION)], ids=["lines", "upload"])
def test_the_drawing_keeps_its_colours(art):
    assert where(lion_card(art), ORANGE).sum() > 5000 > 10 * where(lion_card(DOT), ORANGE).sum()


@pytest.mark.parametrize("make", [list, as_upload], ids=["lines", "upload"])
def test_a_drawing_in_a_corner_is_enlarged_and_stays_round(make):
    ys, xs = np.nonzero(where(lion_card(make([loop(180, 820, 170, BLUE)])), BLUE))
    assert np.ptp(xs) > 340
    assert np.ptp(xs) == pytest.approx(np.ptp(ys), rel=0.03)


@pytest.mark.parametrize("probability", [0.2, 0.5, 1.0])
def test_a_bar_is_as_long_as_its_probability(probability):
    gold = where(lion_card(bars=[Bar("lion", probability)]), GOLD)[540:610]
    assert gold.sum(axis=1).max() / 672 == pytest.approx(probability, abs=0.02)


def test_the_hat_changes_its_face_with_its_confidence():
    sure, surer, unsure, lost = (lion_card(bars=[Bar("lion", p)]) for p in (0.7, 0.99, 0.4, 0.1))
    hat = np.s_[150:520, 470:]
    assert not changed(sure, surer)[hat].any()
    assert changed(sure, unsure)[hat].sum() > 1000
    assert changed(unsure, lost)[hat].sum() > 1000


@pytest.mark.parametrize(("beast", "house"), HOUSE_OF_BEAST.items())
def test_sorting_paints_the_card_in_the_house_colour(beast, house):
    plain, sorting = (doodle_card(DOT, BARS, house, beast, sorting=s) for s in (False, True))
    assert 0.05 < where(plain, DEEP[house], 6).mean() < 0.15 < where(sorting, DEEP[house], 6).mean()


def test_the_inset_shows_the_sheet():
    empty, full = (lion_card(sheet=np.full((256, 256), level, np.uint8)) for level in (0, 255))
    assert changed(empty, full).sum() == pytest.approx(128 * 128, rel=0.02)


@pytest.mark.parametrize("size", [(60, 200), (300, 300), (4000, 3000)])
def test_a_photo_is_neither_cropped_nor_stretched(size):
    ys, xs = np.nonzero(where(dog_card(Image.new("RGB", size, "#ff00ff"), BARS), "#ff00ff"))
    assert np.ptp(xs) / np.ptp(ys) == pytest.approx(size[0] / size[1], rel=0.02)


@pytest.mark.parametrize("make", [lookalike_card, lambda bars: lion_card(bars=bars)])
def test_a_long_label_stays_inside_the_margins(make):
    difference = changed(make([Bar("W" * 60, 0.5)]), make([Bar("pug", 0.5)]))
    columns = np.flatnonzero(difference.any(axis=0))
    assert 22 <= columns[0] < 60
    assert 660 < columns[-1] <= 698


def test_the_viewfinder_marks_the_corners_of_where_the_hat_looked():
    photo = Image.new("RGB", (1000, 800), "#ff00ff")
    plain, marked = dog_card(photo, BARS), dog_card(photo, BARS, focus=(100, 200, 500, 700))
    top, left = np.argwhere(where(plain, "#ff00ff")).min(axis=0)
    ys, xs = np.nonzero(changed(plain, marked))
    box = (xs.min() - left, ys.min() - top, xs.max() - left, ys.max() - top)
    assert box == pytest.approx((50, 100, 250, 350), abs=6)
    assert len(xs) < 0.1 * 200 * 250


def test_a_breeds_facts_go_under_the_bars():
    photo = Image.new("RGB", (300, 200))
    hound, toy = (dog_card(photo, BARS, facts=[fact, "Good."]) for fact in ("Hound", "Toy dog"))
    bottom = len(where(dog_card(photo, BARS), GOLD))
    assert np.flatnonzero(changed(hound, toy).any(axis=1)).min() > bottom
