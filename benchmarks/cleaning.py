"""What cleaning drops and keeps: `python -m benchmarks.cleaning --data DIR`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from itertools import islice
from pathlib import Path
from random import Random
from typing import Annotated

import typer
from PIL import Image

from benchmarks.figures import print_table
from benchmarks.junk import scribble, written
from bot.cli.console import fail, muted_libraries
from classifier import HOUSE_OF_BEAST, Classifier
from classifier.kana.letters import KANA
from training.datasets.doodles import Sample
from training.datasets.formats import drawings_in
from training.datasets.kmnist import read_kmnist
from training.datasets.quickdraw import Part, lot_of, stroke_files
from training.doodle.cleaning import Reason, clean

_A_WORD = 6
_A_BEAST = 60
_JUNK = 150
_A_NEW_WORD = 24
_SKETCHES = 300


def main(
    data: Annotated[Path, typer.Option(envvar="DOODLEHAT_DATA", help="The data folder.")],
    seed: Annotated[int, typer.Option(help="Chooses what is spoiled, and how.")] = 0,
) -> None:
    """Spoil validation drawings, which the model never trained on, and clean them."""
    files = stroke_files(data / "quickdraw" / "train")
    if not files.keys() >= HOUSE_OF_BEAST.keys():
        fail(f"The house animals' drawings are not all in {data / 'quickdraw' / 'train'}.")
    with muted_libraries():
        rows = list(_Trial(files, Random(seed)).rows(data))
    columns = ["Spoiled with", "Bad", "Dropped", "For that reason", "Good", "Kept"]
    print_table("Cleaning", columns, rows)


class _Trial:
    def __init__(self, files: dict[str, list[Path]], random: Random) -> None:
        self._files, self._random, self._classifier = files, random, Classifier()

    def rows(self, data: Path) -> Iterator[list[str]]:
        drawings = self._validation(list(self._files), _A_WORD)
        beasts = self._validation(list(HOUSE_OF_BEAST), _A_BEAST)
        yield self._mislabelled("A third mislabelled, among all words", drawings)
        yield self._mislabelled("A third mislabelled, among the ten animals", beasts)
        few = self._random.sample(drawings, min(_JUNK, len(drawings)))
        for name, reason, spoil in (
            ("Scribbles", Reason.SCRIBBLE, self._scribbled),
            ("Written words", Reason.WRITING, self._written),
            ("Copies, as smaller JPEGs", Reason.DUPLICATE, self._copied),
        ):
            yield self._row(name, few, [spoil(sample) for sample in few], reason)
        if (data / "kmnist").is_dir():
            yield from self._new_words(data / "kmnist", drawings)
        if files := sorted(data.glob("sketches/tu-berlin/*/[!.]*")):
            pictures = [
                Sample.from_picture(file.parent.name, file.name, file.read_bytes())
                for file in self._random.sample(files, min(_SKETCHES, len(files)))
            ]
            yield self._mislabelled("A third mislabelled, TU-Berlin pictures", pictures)

    def _new_words(self, kmnist: Path, drawings: list[Sample]) -> Iterator[list[str]]:
        """Cursive characters stand in for words that the model has never seen."""
        characters = read_kmnist(kmnist, "train")
        good = [
            Sample.from_picture(kana, kana, Image.fromarray(picture))
            for label, kana in enumerate(KANA)
            for picture in characters.pictures[characters.labels == label][:_A_NEW_WORD]
        ]
        strays = [replace(self._random.choice(drawings), word=each.word) for each in good[::3]]
        yield self._row("New words: other drawings", good, strays, Reason.WRONG_LABEL)
        scribbles = [self._scribbled(sample) for sample in good[::3]]
        yield self._row("New words: scribbles", good, scribbles, Reason.SCRIBBLE)

    def _validation(self, words: list[str], count: int) -> list[Sample]:
        return [sample for word in words for sample in islice(self._held_out(word), count)]

    def _held_out(self, word: str) -> Iterator[Sample]:
        for number, drawing in drawings_in(self._files[word][0]):
            if lot_of(drawing) in Part.VALIDATION.value:
                yield Sample.from_drawing(word, f"{word}:{number}", drawing)

    def _mislabelled(self, name: str, drawings: list[Sample]) -> list[str]:
        words = sorted({sample.word for sample in drawings})
        shuffled, third = self._random.sample(drawings, len(drawings)), len(drawings) // 3
        bad = [
            replace(sample, word=self._random.choice([w for w in words if w != sample.word]))
            for sample in shuffled[:third]
        ]
        return self._row(name, shuffled[third:], bad, Reason.WRONG_LABEL)

    def _scribbled(self, sample: Sample) -> Sample:
        return Sample.from_strokes(sample.word, "scribble", scribble(self._random))

    def _written(self, sample: Sample) -> Sample:
        return Sample.from_picture(sample.word, "writing", written(sample.word, self._random))

    def _copied(self, sample: Sample) -> Sample:
        file = BytesIO()
        Image.fromarray(~sample.sheet()).resize((200, 200)).save(file, "JPEG", quality=60)
        return Sample.from_picture(sample.word, "copy", file.getvalue())

    def _row(
        self, name: str, good: Sequence[Sample], bad: Sequence[Sample], reason: Reason
    ) -> list[str]:
        cleaned = clean([*good, *bad], self._classifier)
        reasons = {reject.sample: reject.reason for reject in cleaned.thrown_out}
        dropped = sum(sample in reasons for sample in bad) / len(bad)
        named = sum(reasons.get(sample) is reason for sample in bad) / len(bad)
        kept = sum(sample not in reasons for sample in good) / len(good)
        return [
            name,
            *(f"{len(bad):,}", f"{dropped:.1%}", f"{named:.1%}"),
            *(f"{len(good):,}", f"{kept:.1%}"),
        ]


if __name__ == "__main__":
    typer.run(main)
