"""However a drawing arrives, the model is shown the same lines."""

from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw

from benchmarks.scenes import SCENES
from benchmarks.scenes.paper import RULINGS, paper_photo, photographed
from benchmarks.scenes.pen import stencil
from classifier import Kind, Reading
from tests.classifier.scenes import FLAG, SHAPES, clean, encoded, likeness

DRAWINGS = [FLAG, SHAPES["snowman"], SHAPES["envelope"], SHAPES["ladder"]]
INKS = [("black", "white"), ("white", "black")]


@pytest.mark.parametrize(("ink", "paper"), INKS)
@pytest.mark.parametrize(
    ("size", "width"), [(28, 1), (28, 1.5), (64, 1), (64, 3), (256, 1), (256, 14), (1500, 1)]
)
def test_neither_size_nor_line_width_matters(classifier, size, width, ink, paper):
    verdict = classifier.classify(clean(FLAG, size, width, ink, paper))
    assert likeness(verdict.sheet, FLAG) > 0.95


@pytest.mark.parametrize("size", [28, 48, 64, 100])
def test_hard_edged_pixels_get_no_halo(classifier, size):
    assert likeness(classifier.classify(stencil(FLAG, size, 1, smooth=1)).sheet, FLAG, 8) > 0.95


def test_a_thick_line_in_unjoined_pieces_grows_no_whiskers(classifier):
    picture = Image.new("L", (300, 300), 255)
    for stroke in SHAPES["snowman"]:
        ImageDraw.Draw(picture).line([(3 * x, 3 * y - 6) for x, y in stroke], 0, 12)
    assert likeness(classifier.classify(picture).sheet, SHAPES["snowman"], 3) > 0.95


@pytest.mark.parametrize("resample", [Image.Resampling.NEAREST, Image.Resampling.BICUBIC])
def test_an_enlarged_bitmap_is_still_a_doodle(classifier, resample):
    bitmap = clean(FLAG, 28, 1.5, "white", "black").resize((300, 300), resample)
    assert likeness(classifier.classify(bitmap).sheet, FLAG, 8) > 0.9


@pytest.mark.parametrize("scene", SCENES)
def test_every_scene_gives_the_drawing_and_nothing_else(classifier, scene):
    random = Random(0)
    for strokes in DRAWINGS:
        verdict = classifier.classify(SCENES[scene](strokes, random))
        assert verdict.kind is Kind.DOODLE
        # A page that runs out of the photo is not straightened, so its drawing leans.
        assert likeness(verdict.sheet, strokes, 18 if "photo" in scene else 7) > 0.85


@pytest.mark.parametrize("ruling", RULINGS)
def test_printed_rules_are_not_ink(classifier, ruling):
    assert likeness(classifier.classify(paper_photo(FLAG, Random(3), ruling)).sheet, FLAG, 16) > 0.9


@pytest.mark.parametrize("ruling", RULINGS)
def test_a_photo_of_an_empty_page_is_blank(classifier, ruling):
    photo = photographed(Image.new("RGB", (9, 9), "white"), Random(3), ruling)
    assert classifier.classify(photo).kind is Kind.BLANK


def test_a_drawn_grid_is_not_ruling(classifier):
    grid = [[(0, at), (90, at)] for at in range(0, 91, 15)]
    grid += [[point[::-1] for point in line] for line in grid]
    assert likeness(classifier.classify(clean(grid, 500)).sheet, grid) > 0.95


def test_a_drawn_box_is_not_a_canvas(classifier):
    television = [
        [(0, 12), (100, 12), (100, 100), (0, 100), (0, 12)],
        [(35, 0), (50, 12), (65, 0)],
        [(30, 40), (70, 70)],
    ]
    assert likeness(classifier.classify(clean(television, 600)).sheet, television) > 0.95


def test_a_toolbar_is_not_the_canvas(classifier):
    screen = Image.new("RGB", (640, 480), "#f0f0f0")
    draw = ImageDraw.Draw(screen)
    draw.rectangle((0, 0, 640, 88), "#dcdcdc")
    for x in range(10, 600, 60):
        draw.rectangle((x, 50, x + 22, 70), "teal", "black")
    draw.rectangle((30, 110, 610, 450), "white")
    screen.paste("black", (170, 130), stencil(FLAG, 300, 3))
    assert likeness(classifier.classify(screen).sheet, FLAG) > 0.95


def test_a_silhouette_is_read_by_its_outline(classifier):
    [corners] = SHAPES["triangle"]
    picture = Image.new("L", (400, 400), 255)
    ImageDraw.Draw(picture).polygon([(4 * x, 4 * y) for x, y in corners], 0)
    assert likeness(classifier.classify(picture).sheet, [corners], 8) > 0.9


@pytest.mark.parametrize(("ink", "paper"), INKS)
def test_a_thin_small_drawing_in_a_corner_gets_the_clean_guess(classifier, ink, paper):
    strokes = SHAPES["envelope"]
    page = Image.new("L", (1000, 1000), paper)
    page.paste(ink, (840, 30), stencil(strokes, 120, 1, smooth=1))
    guess = classifier.classify(encoded(page)).guesses[0]
    assert guess.label == classifier.classify(clean(strokes)).guesses[0].label


def test_a_real_photo_gives_its_arrow_and_none_of_the_ruling(classifier, shared):
    verdict = classifier.classify(shared / "data/formats/heic/arrow.heic")
    arrow = [(48, 2), (96, 56), (63, 54), (61, 72), (70, 101), (28, 100), (34, 74), (32, 53)]
    assert verdict.kind is Kind.DOODLE
    assert likeness(verdict.sheet, [[*arrow, (0, 55), arrow[0]]], 9) > 0.97
    assert (np.asarray(verdict.picture.convert("L")) < 240).mean() < 0.07


def test_the_picture_to_show_keeps_the_colour_of_the_ink(classifier):
    shown = classifier.classify(clean(FLAG, 400, 8, "#d62828", "#fff8dc")).picture
    colours = [colour for _, colour in sorted(shown.getcolors(9999), reverse=True)]
    assert colours[:2] == [(255, 255, 255), (0xD6, 0x28, 0x28)]


@pytest.mark.parametrize(
    "size", [(1, 1), (2, 1), (1, 900), (900, 2), (3000, 1), (7, 9), (330, 330)]
)
def test_noise_of_any_shape_gets_a_verdict(classifier, size):
    noise = np.random.default_rng(0).integers(0, 256, (*size, 3), np.uint8)
    for pixels in (noise, (noise[:, :, 0] > 250).astype(np.uint8) * 255):
        verdict = classifier.classify(Image.fromarray(pixels), Reading.DOODLE)
        assert verdict.kind in (Kind.DOODLE, Kind.BLANK)
