"""Measure the live doodle model on labelled drawings, read just as the game reads them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from classifier import HOUSE_OF_BEAST, HOUSES, Classifier, Reading, UnreadableError, Verdict
from classifier.files import files_under
from classifier.strokes import is_ndjson, ndjson_lines, parse_drawing
from training.datasets.formats import plain
from training.doodle.answers import Answer, calibration_error, house_accuracy, top_k
from training.errors import TrainingError
from training.progress import Progress, silent, track
from training.report import Report, Table

_ROWS = 10
_BANDS = 10


def evaluate(data: Path, models: Path, progress: Progress = silent) -> Report:
    """`data` holds `quickdraw/test`, or else a folder of pictures or an `.ndjson` for each word."""
    classifier, folder = Classifier(models), folder_to_measure(data)
    words = {plain(word): word for word in classifier.words}
    answers: list[Answer] = []
    left_out: list[tuple[str, str]] = []
    for file in track([Path(name) for name in files_under(str(folder))], "Reading", progress):
        word = words.get(plain(file.stem)) if is_ndjson(file) else None
        if not (word := word or words.get(plain(file.absolute().parent.name))):
            left_out.append((str(file), "It is not filed under a word that the model knows."))
            continue
        for name, result in _read(classifier, file):
            if isinstance(result, Verdict):
                answers.append(Answer(word, result.guesses, result.house))
            else:
                left_out.append((name, str(result)))
    if not answers:
        raise TrainingError(
            f"There are no readable drawings in {folder}, as <word>.ndjson or <word>/<picture>."
        )
    tables = [
        _accuracy(answers),
        _houses(answers),
        _calibration(answers),
        _worst_words(answers),
        _confusions(answers),
        _left_out(left_out),
    ]
    return Report(f"The doodle model on {folder}", [table for table in tables if table.rows])


def folder_to_measure(data: Path) -> Path:
    """Where training drawings lie beside the test ones, they are never measured."""
    if (data / "quickdraw").is_dir():
        return data / "quickdraw" / "test"
    return data / "test" if (data / "test").is_dir() else data


def _read(classifier: Classifier, file: Path) -> Iterator[tuple[str, Verdict | UnreadableError]]:
    try:
        if not is_ndjson(file):
            yield str(file), classifier.classify(file, Reading.DOODLE)
            return
        for number, line in ndjson_lines(file):
            try:
                yield f"{file}:{number}", classifier.classify_strokes(parse_drawing(line))
            except UnreadableError as error:
                yield f"{file}:{number}", error
    except UnreadableError as error:
        yield str(file), error


def _accuracy(answers: Sequence[Answer]) -> Table:
    rows = [
        ("Drawings", f"{len(answers):,}"),
        ("Words", str(len({answer.word for answer in answers}))),
        ("Top-1", f"{top_k(answers, 1):.1%}"),
        ("Top-3", f"{top_k(answers, 3):.1%}"),
        ("Expected calibration error", f"{calibration_error(answers):.3f}"),
    ]
    if beasts := [answer for answer in answers if answer.word in HOUSE_OF_BEAST]:
        rows.append(("House of the ten animals", f"{house_accuracy(beasts):.1%}"))
    return Table("Accuracy", ["Measure", "Value"], rows)


def _houses(answers: Sequence[Answer]) -> Table:
    rows = []
    for house, beasts in HOUSES.items():
        if own := [answer for answer in answers if answer.word in beasts]:
            sorted_into = Counter(answer.house for answer in own)
            counts = [str(sorted_into[other]) for other in HOUSES]
            rows.append([house, *counts, f"{house_accuracy(own):.1%}"])
    return Table("Where each house's animals were sorted", ["Animals of", *HOUSES, "Right"], rows)


def _calibration(answers: Sequence[Answer]) -> Table:
    rows = []
    for band in range(_BANDS):
        if own := [a for a in answers if min(int(a.confidence * _BANDS), _BANDS - 1) == band]:
            limits = f"{band / _BANDS:.0%} to {(band + 1) / _BANDS:.0%}"
            claimed = sum(answer.confidence for answer in own) / len(own)
            rows.append([limits, f"{len(own):,}", f"{claimed:.1%}", f"{top_k(own, 1):.1%}"])
    return Table("Calibration", ["Confidence", "Drawings", "Claimed", "Right"], rows)


def _worst_words(answers: Sequence[Answer]) -> Table:
    drawn = Counter(answer.word for answer in answers)
    right = Counter(answer.word for answer in answers if answer.is_among(1))
    worst = sorted(drawn, key=lambda word: (right[word] / drawn[word], word))[:_ROWS]
    rows = [[word, f"{drawn[word]:,}", f"{right[word] / drawn[word]:.1%}"] for word in worst]
    return Table("Worst words", ["Word", "Drawings", "Top-1"], rows)


def _confusions(answers: Sequence[Answer]) -> Table:
    pairs = Counter(
        (answer.word, answer.guesses[0].label if answer.guesses else "(blank)")
        for answer in answers
        if not answer.is_among(1)
    )
    rows = [[word, guess, str(count)] for (word, guess), count in pairs.most_common(_ROWS)]
    return Table("Most confused pairs", ["Drawn", "Taken for", "Times"], rows)


def _left_out(inputs: Sequence[tuple[str, str]]) -> Table:
    rows = list(inputs[:_ROWS])
    if len(inputs) > _ROWS:
        rows.append((f"and {len(inputs) - _ROWS:,} more", ""))
    return Table("Left out", ["Input", "Why"], rows)
