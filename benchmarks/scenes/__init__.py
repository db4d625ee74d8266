"""Drawings as people send them. This shares no code with the training's varied ink."""

from collections.abc import Callable
from random import Random

from benchmarks.scenes import paper, screens
from benchmarks.scenes.pen import Strokes

SCENES: dict[str, Callable[[Strokes, Random], bytes]] = {
    "Paper photo": paper.paper_photo,
    "Paper photo, coloured in with crayon": paper.crayon_photo,
    "Thick marker": screens.thick_marker,
    "Colour fills": screens.colour_fills,
    "Dark mode": screens.dark_mode,
    "Transparent background": screens.transparent,
    "Tiny on a big page": screens.tiny_on_a_page,
    "Screenshot of an app": screens.screenshot,
}
