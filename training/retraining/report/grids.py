"""The report's pictures of samples."""

import math
from collections.abc import Iterable, Sequence
from itertools import chain, islice, zip_longest
from random import Random
from typing import TypeVar

from matplotlib.figure import Figure
from PIL import ImageOps

from training.retraining.findings import Discard, Findings, Picture
from training.retraining.report.style import GREEN, GREY, INK, RED, Chart, new_figure, short

Item = TypeVar("Item")

_COLUMNS = 4
_CELLS = 16
_CAPTION = 15
_SIDE = 220


def samples(found: Findings) -> Chart | None:
    marks = found.trial.after
    places = list(found.pictures)
    own = [at for at in places if marks.truth[at] in found.own]
    others = [at for at in places if marks.truth[at] not in found.own]
    own = _in_turn(own, [marks.truth[at] for at in own])[: _CELLS // 2 if others else _CELLS]
    cells = []
    for at in own + Random(0).sample(others, min(len(others), _CELLS - len(own))):
        label, guess = marks.truth[at], marks.guesses[at][0]
        said, colour = ("✓", GREEN) if guess == label else (f"✗ {guess}", RED)
        cells.append((found.pictures[at], label, said, colour))
    if not cells:
        return None
    description = (
        f"Held-out {found.sample}s, each with its {found.label} and the new model's guess."
    )
    return Chart("samples", description, _grid(f"Held-out {found.sample}s", cells))


def thrown_out(found: Findings) -> Chart | None:
    if not (discards := found.discards):
        return None
    shown: list[Discard] = _in_turn(discards, [each.reason for each in discards])[:_CELLS]
    cells = [(each.picture, each.label, each.reason, RED) for each in shown]
    title = f"Thrown out: {len(shown)} of {len(discards):,}" if discards[_CELLS:] else "Thrown out"
    description = f"The {found.sample}s that cleaning threw out, each with the reason."
    return Chart("thrown-out", description, _grid(title, cells))


def _in_turn(items: Sequence[Item], kinds: Iterable[str]) -> list[Item]:
    """One of each kind, then a second of each, and so on."""
    groups: dict[str, list[Item]] = {}
    for item, kind in zip(items, kinds, strict=True):
        groups.setdefault(kind, []).append(item)
    turns = chain.from_iterable(zip_longest(*groups.values()))
    return list(islice((item for item in turns if item is not None), _CELLS))


def _grid(title: str, cells: Sequence[tuple[Picture, str, str, str]]) -> Figure:
    rows = math.ceil(len(cells) / _COLUMNS)
    figure = new_figure(title, 0.5 + 1.95 * rows)
    for place, (picture, label, remark, colour) in enumerate(cells, 1):
        axes = figure.add_subplot(rows, _COLUMNS, place, xticks=[], yticks=[])
        axes.imshow(ImageOps.pad(picture().convert("RGB"), (_SIDE, _SIDE), color="white"))
        axes.spines[:].set(visible=True, color=GREY)
        axes.set_title(short(label, _CAPTION), size=11.5, color=INK, pad=4)
        axes.set_xlabel(short(remark, _CAPTION), size=11.5, color=colour, labelpad=3)
    return figure
