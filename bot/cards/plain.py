"""Every card as a drawing above lines of text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO

import numpy as np
from PIL import Image, ImageDraw, ImageOps

from bot.cards.card import Card, as_jpeg, as_png
from bot.cards.drawing import CANVAS_SIDE, Art


@dataclass(frozen=True)
class Bar:
    label: str
    probability: float


@dataclass(frozen=True)
class Standing:
    rank: int
    points: int
    house: str | None


@dataclass(frozen=True)
class Profile:
    house: str | None
    week_points: int
    week_rank: int | None
    total_points: int
    rounds: int
    streak: int
    best_streak: int


@dataclass(frozen=True)
class Exhibit:
    art: Art
    number: int
    caption: str
    passed: bool


def _page(art: Art | None, *rows: object) -> Image.Image:
    page = Image.new("RGB", (500, 500), "white")
    draw = ImageDraw.Draw(page)
    if isinstance(art, Image.Image):
        page.paste(ImageOps.contain(art.convert("RGB"), page.size))
    else:
        for line in art or ():
            points = [(x * 500 / CANVAS_SIDE, y * 500 / CANVAS_SIDE) for x, y in line.points]
            draw.line(points, line.colour, line.width // 2)
    draw.text((10, 10), "\n".join(map(str, rows)), "black")
    return page


def doodle_card(
    art: Art,
    bars: Sequence[Bar],
    house: str,
    beast: str,
    *,
    sorting: bool = False,
    sheet: np.ndarray | None = None,
) -> Card:
    return as_jpeg(_page(art, *bars, house, beast))


def dog_card(photo: Image.Image, bars: Sequence[Bar]) -> Card:
    return as_jpeg(_page(photo, *bars))


def lookalike_card(bars: Sequence[Bar]) -> Card:
    return as_jpeg(_page(None, *bars))


def houses_card() -> Card:
    return as_jpeg(_page(None, "Houses"))


def board_card(title: str, standings: Sequence[Standing]) -> Card:
    return as_jpeg(_page(None, title, *standings))


def podium_card(standings: Sequence[Standing]) -> Card:
    return as_jpeg(_page(None, *standings))


def cup_card(scores: Mapping[str, int], *, crowned: Sequence[str] = ()) -> Card:
    return as_jpeg(_page(None, *scores.items(), *crowned))


def profile_card(profile: Profile) -> Card:
    return as_jpeg(_page(None, profile))


def uncover(image: Image.Image, shown: float) -> Image.Image:
    page = Image.new("RGB", image.size, "white")
    page.paste(image.crop((0, 0, image.width, round(image.height * shown))))
    return page


def frame_card(art: Art | None, *, shown: float = 1.0) -> Card:
    return as_jpeg(_page(uncover(art, shown) if isinstance(art, Image.Image) else art))


def gallery_card(title: str, exhibits: Sequence[Exhibit]) -> Card:
    return as_jpeg(_page(exhibits[0].art, title))


def replay_card(art: Art) -> Card:
    file = BytesIO()
    _page(art).save(file, "GIF", save_all=True, append_images=[_page(None)], loop=0, duration=900)
    return Card(file.getvalue(), "gif")


def blank_sheet() -> Card:
    return as_png(Image.new("RGB", (1000, 1000), "white"))


def hat_picture(mood: str, size: int) -> bytes:
    image = Image.new("RGBA", (size, size))
    ImageDraw.Draw(image).regular_polygon((size / 2, size / 2, size / 2), 3, fill="purple")
    return as_png(image).data
