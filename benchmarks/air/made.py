"""Top-3 accuracy on clips that are made from test drawings."""

import pickle
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

import cv2
import numpy as np

from benchmarks.air import puppet
from benchmarks.air.scores import Row, in_top_3, share
from classifier import Classifier, NoTrailError, Reading
from classifier.air.clips import frames_of
from classifier.air.tracker import Sighting, track
from classifier.air.trail import trail_of
from classifier.strokes import Points, parse_drawing


class MadeClips:
    def __init__(self, classifier: Classifier, data: Path, cache: Path | None) -> None:
        self._classifier = classifier
        self._cache = cache
        self._hand = puppet.Puppet(data / "air")
        self._backdrops = sorted((data / "other" / "test").iterdir())
        self._files = sorted((data / "quickdraw" / "test").glob("*.ndjson"))

    def rows(self, count: int) -> Iterator[Row]:
        drawings = list(islice(self._drawings(), count))
        direct = [in_top_3(word, self._classifier.classify_strokes(s)) for word, s in drawings]
        yield "Test drawings, read directly: top-3", f"{count} drawings", share(direct)
        for lifts, some in ((True, drawings), (False, drawings[: max(1, count // 3)])):
            hits = [
                self._is_guessed(word, self._sightings(number, strokes, lifts))
                for number, (word, strokes) in enumerate(some)
            ]
            kind = "with pen lifts" if lifts else "in one line"
            yield f"Made clips of them, {kind}: top-3", f"{len(hits)} clips", share(hits)

    def _drawings(self) -> Iterator[tuple[str, list[Points]]]:
        """Every word comes up once before any comes up twice."""
        random = np.random.default_rng(0)
        for index in cycle(random.permutation(len(self._files))):
            lines = self._files[index].read_text().splitlines()
            yield self._files[index].stem, parse_drawing(lines[random.integers(len(lines))])

    def _is_guessed(self, word: str, sightings: Sequence[Sighting]) -> bool:
        try:
            trail = trail_of(sightings)
        except NoTrailError:
            return False
        return in_top_3(word, self._classifier.classify_strokes(trail, Reading.AIR))

    def _sightings(self, number: int, strokes: list[Points], lifts: bool) -> list[Sighting]:
        if not self._cache:
            return self._film(number, strokes, lifts)
        stored = self._cache / f"{number}-{'lifts' if lifts else 'one-line'}.pickle"
        if not stored.exists():
            self._cache.mkdir(parents=True, exist_ok=True)
            stored.write_bytes(pickle.dumps(self._film(number, strokes, lifts)))
        return list(pickle.loads(stored.read_bytes()))

    def _film(self, number: int, strokes: list[Points], lifts: bool) -> list[Sighting]:
        """Draw in a random style before a photo, and track the H.264 file."""
        random = np.random.default_rng(number)
        style = puppet.Style.random(random)
        style = style if lifts else replace(style, lift=puppet.POINTING)
        photo = np.asarray(cv2.imread(str(self._backdrops[random.integers(len(self._backdrops))])))
        backdrop = np.asarray(cv2.resize(photo[:, :, ::-1], puppet.SIZE), np.uint8)
        frames = self._hand.film(puppet.cues(strokes, style, random), style, backdrop)
        clip = puppet.encoded(frames, style.rate)
        return list(track(self._classifier.tracer.load(), frames_of(clip)))
