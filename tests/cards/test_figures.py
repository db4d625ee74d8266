from io import BytesIO
from itertools import combinations

import numpy as np
import pytest
from PIL import Image, ImageColor

from bot.cards import hat_picture
from bot.cards.figures.beasts import BEASTS
from bot.cards.figures.emblems import EMBLEMS
from bot.cards.figures.hat import HATS
from bot.cards.paint.palette import CREAM, DEEP, GOLD, INK, pale
from bot.cards.paint.shapes import render
from classifier.houses import HOUSE_OF_BEAST, HOUSES

FIGURES = {**HATS, **EMBLEMS, **BEASTS}


def contrast(*colours):
    """The WCAG contrast ratio."""
    rgb = np.array([ImageColor.getrgb(colour) for colour in colours]) / 255
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    light = linear @ (0.2126, 0.7152, 0.0722) + 0.05
    return light.max() / light.min()


def test_every_house_and_beast_has_a_picture():
    assert EMBLEMS.keys() == {*HOUSES, None}
    assert BEASTS.keys() == HOUSE_OF_BEAST.keys()


@pytest.mark.parametrize("name", FIGURES)
def test_a_figure_fits_its_square(name):
    alpha = np.asarray(render(FIGURES[name], 200))[..., 3]
    assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 255


def test_emblems_differ_in_shape_as_well_as_colour():
    def outline(figure):
        grey = np.asarray(render(figure, 60).convert("L")).astype(int)
        return np.abs(grey - grey[30, 8]) > 60

    for one, other in combinations(map(outline, EMBLEMS.values()), 2):
        assert (one != other)[12:48, 12:48].mean() > 0.2


@pytest.mark.parametrize("house", [*HOUSES, None])
def test_lettering_stands_out_on_a_houses_colours(house):
    pairs = (CREAM, DEEP[house]), (GOLD, DEEP[house]), (INK, pale(house))
    assert min(contrast(*pair) for pair in pairs) >= 4.5


@pytest.mark.parametrize("size", [16, 256, 700])
def test_the_hat_has_four_moods_on_a_clear_ground(size):
    pictures = {hat_picture(m, size) for m in ("waiting", "thinking", "delighted", "stumped")}
    assert len(pictures) == 4
    for picture in pictures:
        hat = Image.open(BytesIO(picture))
        assert (hat.format, hat.size, hat.info) == ("PNG", (size, size), {})
        assert hat.getpixel((0, 0))[3] == 0
        assert hat.getpixel((size // 2, size // 2))[3] == 255
