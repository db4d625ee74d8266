"""The first drawings of each word, from QuickDraw's simplified files."""

import json
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from urllib.parse import quote

from classifier.model_folder import SHIPPED_MODELS, Manifest
from training.datasets.fetch.download import damaged, extend
from training.datasets.fetch.staging import RECEIPT, staging
from training.datasets.formats import drawings_in, plain
from training.datasets.quickdraw import Part, lot_of, stroke_files
from training.errors import TrainingError
from training.progress import Progress, silent, track

HOME = "https://storage.googleapis.com/quickdraw_dataset/full/simplified"
COUNT = 2000

_USUAL_LINE_BYTES = 600
_LONGEST_LINE_BYTES = 100_000


def published_words() -> list[str]:
    return Manifest.read(SHIPPED_MODELS / "doodle").labels


def published_spellings(words: Sequence[str]) -> list[str]:
    spellings = {plain(word): word for word in published_words()}
    if unknown := [word for word in words if plain(word) not in spellings]:
        raise TrainingError(f"QuickDraw has no drawings of {', '.join(unknown)}.")
    return [spellings[plain(word)] for word in words]


def fetch_quickdraw(
    data: Path,
    progress: Progress = silent,
    base: str = HOME,
    *,
    count: int = COUNT,
    words: Sequence[str] | None = None,
) -> Path:
    """Write `quickdraw/{train,test}/<word>.ndjson`, for all 345 words unless some are named."""
    folder = data / "quickdraw"
    with staging(folder) as stage:
        fetched, present = _counts(folder / RECEIPT), stroke_files(folder / "train")
        # A file that no fetch wrote is the operator's own, and stays.
        wanted = [
            word
            for word in dict.fromkeys(words or published_words())
            if word not in present or fetched.get(word, count) < count
        ]
        for word in track(wanted, "Fetching QuickDraw", progress):
            file, url = stage.downloads / f"{word}.ndjson", f"{base}/{quote(word)}.ndjson"
            _download_lines(file, url, count)
            _split(file, url, count, stage.ready)
        receipt = json.dumps(fetched | dict.fromkeys(wanted, count))
        (stage.ready / RECEIPT).write_text(receipt, encoding="utf-8")
    return folder


def _counts(receipt: Path) -> dict[str, int]:
    try:
        return dict(json.loads(receipt.read_bytes()))
    except (FileNotFoundError, ValueError):
        return {}


def _download_lines(file: Path, url: str, count: int) -> None:
    file.touch()
    while (lines := (content := file.read_bytes()).count(b"\n")) < count:
        if len(content) > (lines + 1) * _LONGEST_LINE_BYTES:
            raise damaged(file, url)
        line_bytes = len(content) // lines if lines else _USUAL_LINE_BYTES
        # A tenth to spare usually saves a third request.
        if not extend(file, url, (count - lines + 1) * line_bytes * 11 // 10):
            return


def _split(file: Path, url: str, count: int, ready: Path) -> None:
    try:
        drawings = [drawing for _, drawing in islice(drawings_in(file), count)]
    except TrainingError:
        drawings = []
    if not drawings:
        raise damaged(file, url)
    parts = defaultdict(list)
    for drawing in drawings:
        line = json.dumps({"word": file.stem, "drawing": drawing}, separators=(",", ":"))
        parts["test" if lot_of(drawing) in Part.TEST.value else "train"].append(line + "\n")
    for part, lines in parts.items():
        (ready / part).mkdir(exist_ok=True)
        (ready / part / file.name).write_text("".join(lines), encoding="utf-8")
