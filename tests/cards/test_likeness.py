import io

import pytest
from PIL import Image, ImageOps

from bot import cards
from tests.cards.sketches import LION, SNAIL, as_upload

BARS = [cards.Bar("lion", 0.9)]
WITH_DRAWINGS = {
    "frame": lambda: cards.frame_card(LION),
    "replay": lambda: cards.replay_card(LION),
    "guess": lambda: cards.doodle_card(LION, BARS, "Gryffindor", "lion", sorting=False, sheet=None),
    "sorting": lambda: cards.doodle_card(
        LION, BARS, "Slytherin", "snail", sorting=True, sheet=None
    ),
    "gallery": lambda: cards.gallery_card("a lion", [cards.Exhibit(LION, 1, "9 s", True)]),
}


@pytest.mark.parametrize("name", WITH_DRAWINGS)
def test_a_card_is_known_shrunk_recompressed_and_in_a_screenshot(name):
    card, file = Image.open(io.BytesIO(WITH_DRAWINGS[name]().data)).convert("RGB"), io.BytesIO()
    ImageOps.contain(card, (350, 350)).save(file, "JPEG", quality=60)
    assert cards.is_card(Image.open(file))
    assert cards.is_card(ImageOps.expand(card, (40, 200), "#313338"))


@pytest.mark.parametrize("frame", ["white", "#1e1f22", "#24212e", "#35266b"])
def test_a_drawing_is_none_whatever_its_app_looks_like(frame):
    for drawing in (as_upload(LION), ImageOps.invert(as_upload(SNAIL))):
        assert not cards.is_card(ImageOps.expand(drawing, 200, frame))
