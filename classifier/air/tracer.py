"""Traces the fingertip in a clip."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from threading import Lock

from classifier.air import models
from classifier.air.clips import frames_of
from classifier.air.finder import HandModels
from classifier.air.tracker import Sighting, track
from classifier.air.trail import trail_of
from classifier.errors import ClassifierError, HandsMissingError, NoTrailError
from classifier.ink.sheet import Stroke


class Tracer:
    """Loads the hand models when they are first needed. Threads may share one."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._loading = Lock()
        self._models: HandModels | None = None

    @property
    def installed(self) -> bool:
        return bool(self._models) or models.is_installed(self._folder)

    def load(self) -> HandModels:
        with self._loading:
            if not self.installed:
                raise HandsMissingError("The hand models aren't set up: run `doodlehat setup`.")
            try:
                self._models = self._models or HandModels(self._folder)
            except (ValueError, RuntimeError) as error:
                raise HandsMissingError(
                    "The hand models are damaged: run `doodlehat setup`."
                ) from error
            return self._models

    def trace(self, data: bytes) -> list[Stroke]:
        """The lines that were drawn in a video or an animated picture."""
        return trail_of(list(self._sightings(data)))

    def trace_if_drawn(self, data: bytes) -> list[Stroke] | None:
        """For an animated picture, which is far more often a still that happens to move."""
        sightings: list[Sighting] = []
        fault = None
        try:
            for sighting in self._sightings(data):
                sightings.append(sighting)
        except ClassifierError as error:
            fault = error
        try:
            trail = trail_of(sightings)
        except NoTrailError:
            return None
        if fault:
            raise fault
        return trail

    def _sightings(self, data: bytes) -> Iterator[Sighting]:
        frames = frames_of(data)
        # What is wrong with the file matters more than whether the models are there.
        first = next(frames)
        return track(self.load(), chain([first], frames))
