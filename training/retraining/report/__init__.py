"""The report: pictures that can be read on a phone, and one HTML file that holds them all."""

import shutil
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from training.retraining.findings import Findings
from training.retraining.report import charts, grids, page, style, tsne

PAGE_FILE = "report.html"


@dataclass(frozen=True)
class Figure:
    path: Path
    description: str
    has_drawings: bool
    """It shows someone's drawings or photos."""

    def moved_to(self, folder: Path) -> Self:
        return replace(self, path=folder / self.path.name)


def write(folder: Path, title: str, summary: Sequence[str], found: Findings) -> list[Figure]:
    """A picture that would have nothing to show is left out."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    plain = (
        charts.before_and_after,
        charts.learning,
        charts.counts,
        charts.confusions,
        tsne.map_of,
    )
    private = (grids.samples, grids.thrown_out)
    figures = []
    with style.in_use(), warnings.catch_warnings():
        # A label in a script that the font lacks can still be read in the page's table.
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        for draw in (*plain, *private):
            if chart := draw(found):
                path = folder / f"{chart.name}.png"
                chart.figure.savefig(path)
                figures.append(Figure(path, chart.description, draw in private))
    pictures = {figure.path: figure.description for figure in figures}
    (folder / PAGE_FILE).write_text(
        page.render(title, summary, pictures, found), "utf-8", "replace"
    )
    return figures
