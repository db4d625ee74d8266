"""What the report's pictures share: a narrow page and large type, for a phone."""

from contextlib import AbstractContextManager
from dataclasses import dataclass

import matplotlib
from matplotlib.figure import Figure

INK = "#231a3d"
GREY = "#aaa3c2"
VIOLET = "#7a52e8"
GREEN = "#17804a"
RED = "#cf3a2b"
_WIDTH = 6
_LONGEST_LABEL = 20


@dataclass(frozen=True)
class Chart:
    name: str
    description: str
    figure: Figure


def in_use() -> AbstractContextManager[None]:
    return matplotlib.rc_context(
        {
            "font.size": 13,
            "text.color": INK,
            # Otherwise a label with two dollar signs is taken for a formula.
            "text.parse_math": False,
            "axes.spines.top": False,
            "axes.spines.right": False,
            "axes.edgecolor": GREY,
            "axes.titlesize": 14,
            "legend.frameon": False,
            "figure.constrained_layout.w_pad": 0.1,
            "figure.constrained_layout.h_pad": 0.08,
            "savefig.dpi": 160,
        }
    )


def new_figure(title: str, height: float) -> Figure:
    figure = Figure((_WIDTH, height), layout="constrained")
    figure.suptitle(title, size=17, weight="bold")
    return figure


def short(label: str, most: int = _LONGEST_LABEL) -> str:
    label = label.replace("_", " ")
    return label if len(label) <= most else f"{label[: most - 1]}…"
