import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PIL import Image

from bot import cards
from bot.cards import Bar, Exhibit, Line, Panel, Profile, Standing
from bot.cards.paint.lettering import letter
from bot.cards.paint.shapes import sprite
from classifier.marking import Mark
from tests.cards.looking import opened
from tests.cards.sketches import DOT, HORIZON, LION, as_upload

BARS = [Bar("Petit Basset Griffon Vendéen", 1.0), Bar("owl", 0.0)]
TIED = [Standing(1, 1_234_567, "Ravenclaw"), Standing(1, 1_234_567, None), Standing(3, 0, None)]
MARKS = dict(zip(Mark, (0, 1, 50, 99), strict=True))
AWKWARD_ART = {
    "dot": DOT,
    "horizon": HORIZON,
    "no lines": [],
    "a line without points": [Line([])],
    "one pixel": Image.new("L", (1, 1)),
    "white": Image.new("RGB", (40, 40), "white"),
    "sliver": Image.new("1", (2000, 2)),
    "palette": as_upload(LION, "P"),
}


def tagged_photo(size):
    photo = Image.new("RGB", size, "peru")
    photo.info.update(comment=b"home address", exif=b"Exif\0\0home address", icc_profile=b"home")
    return photo


CARDS = {
    "doodle": lambda: cards.doodle_card(LION, BARS, "Gryffindor", "lion"),
    "sorting": lambda: cards.doodle_card(
        tagged_photo((90, 60)),
        BARS * 4,
        "Death Eater",
        "skull",
        sorting=True,
        sheet=np.eye(256, dtype=np.uint8) * 255,
    ),
    "tall dog": lambda: cards.dog_card(tagged_photo((1, 3000)), BARS),
    "wide dog": lambda: cards.dog_card(tagged_photo((3000, 1)), BARS[1:]),
    "lookalike": lambda: cards.lookalike_card(BARS),
    "kana": lambda: cards.kana_card(
        tagged_photo((90, 60)), [Bar("つ", 1.0), *[Bar("を", 0.0)] * 3], "stumped"
    ),
    "kana example": lambda: cards.example_card("お"),
    "kana chart": cards.kana_chart_card,
    "houses": cards.houses_card,
    "board": lambda: cards.board_card("This week", TIED),
    "empty board": lambda: cards.board_card("", []),
    "podium": lambda: cards.podium_card(TIED),
    "crowded podium": lambda: cards.podium_card([Standing(1, 0, None)] * 200),
    "empty cup": lambda: cards.cup_card({}),
    "shared cup": lambda: cards.cup_card(
        {"Slytherin": 5, "Hufflepuff": 5}, crowned=["Slytherin", "Hufflepuff"]
    ),
    "newcomer": lambda: cards.profile_card(Profile(None, 0, None, 0, 0, 0, 0)),
    "veteran": lambda: cards.profile_card(Profile("Slytherin", 900, 1, 1_234_567, 4000, 9, 365)),
    "easel": lambda: cards.frame_card(None),
    "frame": lambda: cards.frame_card(tagged_photo((90, 60)), shown=0.5),
    "gallery": lambda: cards.gallery_card(
        "Lion", [Exhibit(DOT, number, "4.2 s", number < 9) for number in range(1, 21)]
    ),
    "strip": lambda: cards.strip_card(
        "The Heist", [Panel(tagged_photo((90, 60)), "Once upon a time. " * n) for n in (0, 9, 9, 1)]
    ),
    "marks": lambda: cards.marks_card(tagged_photo((90, 60)), "The Great Wall of China", MARKS, ""),
    "tidy": lambda: cards.tidy_card(tagged_photo((90, 60)), {"lion": LION}),
    "replay": lambda: cards.replay_card(tagged_photo((90, 60))),
    "blank sheet": cards.blank_sheet,
}


@pytest.mark.parametrize("name", CARDS)
def test_a_card_is_a_small_picture_without_metadata(name):
    card = CARDS[name]()
    image = opened(card)
    assert image.format == Image.registered_extensions()[f".{card.extension}"]
    assert 0.5 < image.width / image.height < 2
    assert len(card.data) < 400_000
    assert not {"comment", "exif", "icc_profile", "xmp"} & image.info.keys()
    assert b"home" not in card.data


@pytest.mark.parametrize("name", AWKWARD_ART)
def test_awkward_art_leaves_the_layout_alone(name):
    def sizes(art):
        made = (
            cards.doodle_card(art, BARS, "Ravenclaw", "owl"),
            cards.frame_card(art, shown=0.4),
            cards.gallery_card("Owl", [Exhibit(art, 1, "", False)]),
            cards.marks_card(art, "owl", MARKS, "A tip."),
            cards.tidy_card(art, dict.fromkeys("abcde", LION)),
            cards.replay_card(art),
            cards.strip_card("Owl", [Panel(art, "An owl.")] * 4),
        )
        return [opened(card).size for card in made]

    assert sizes(AWKWARD_ART[name]) == sizes(LION)


def test_threads_draw_the_same_cards_as_one_thread():
    alone = [make() for make in CARDS.values()]
    letter.cache_clear()
    sprite.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda make: make(), [*CARDS.values()] * 2)) == alone * 2


def test_importing_draws_nothing():
    script = "from PIL import Image, ImageFont; Image.Image._new = ImageFont.truetype = None; "
    subprocess.run([sys.executable, "-c", script + "import bot.cards"], check=True)
