"""Measure the live gallery with the stroke model, which has no part in choosing it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np

from classifier.gallery import Gallery
from classifier.ink.sheet import Stroke, draw_sheet
from classifier.model_folder import NETWORK_FILE, Manifest, find_model
from classifier.network import Network
from classifier.stroke_model import stroke_logits
from training.artist.copies import Sources, indices_of
from training.datasets.quickdraw import read_drawings
from training.errors import TrainingError
from training.progress import Progress, silent, track
from training.report import Report, Table

_PEOPLE_A_WORD = 12
_ROWS = 10
_HAT, _PEOPLE = "The hat's", "People's, from the test set"


class _Judge:
    def __init__(self, folder: Path) -> None:
        self.words = Manifest.read(folder).labels
        self._network = Network(folder / NETWORK_FILE)

    def place(self, strokes: list[Stroke], word: str) -> int:
        """Where the word comes among the guesses, from 1."""
        logits = stroke_logits(self._network, strokes)
        return int((logits >= logits[self.words.index(word)]).sum())


def evaluate(data: Path, models: Path, progress: Progress = silent) -> Report:
    """People's unseen drawings are measured in the same way, as a yardstick."""
    gallery, judge = Gallery(models), _Judge(find_model("strokes", models))
    if not (words := [word for word in gallery.words if word in judge.words]):
        raise TrainingError("The stroke model knows none of the gallery's words.")
    learned, unseen = (
        read_drawings(data / "quickdraw" / part).under(words) for part in ("train", "test")
    )
    places: defaultdict[str, dict[str, list[int]]] = defaultdict(dict)
    copies: defaultdict[str, list[bool]] = defaultdict(list)
    for label, word in enumerate(track(words, "Judging", progress)):
        people = [unseen.strokes(index) for index in indices_of(unseen, label)[:_PEOPLE_A_WORD]]
        sources = Sources(learned, label)
        for whose, drawn in ((_HAT, gallery.drawings(word)), (_PEOPLE, people)):
            places[whose][word] = [judge.place(strokes, word) for strokes in drawn]
            if sources:
                copies[whose] += [sources.has_twin_of(draw_sheet(strokes)) for strokes in drawn]
    title = f"The gallery: {len(gallery.words)} words, judged by the stroke model alone"
    return Report(title, [_overall(places, copies), _worst_words(places[_HAT])])


def _overall(
    places: Mapping[str, Mapping[str, Sequence[int]]], copies: Mapping[str, Sequence[bool]]
) -> Table:
    rows = []
    for whose, by_word in places.items():
        if every := [place for of_word in by_word.values() for place in of_word]:
            twins = f"{sum(copies[whose]):,} of {len(copies[whose]):,}"
            rows.append((whose, f"{len(every):,}", _top(every, 1), _top(every, 3), twins))
    return Table("Drawings", ("Whose", "Count", "Top-1", "Top-3", "Near copies"), rows)


def _worst_words(places: Mapping[str, Sequence[int]]) -> Table:
    worst = sorted(places, key=lambda word: -np.mean(np.minimum(places[word], 5)))[:_ROWS]
    rows = [(word, _top(places[word], 1), _top(places[word], 3)) for word in worst]
    return Table("The hat's worst words", ("Word", "Top-1", "Top-3"), rows)


def _top(places: Iterable[int], k: int) -> str:
    return f"{np.mean([place <= k for place in places]):.1%}"
