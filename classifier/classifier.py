"""The one class that callers need."""

import logging
import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from threading import Lock

import platformdirs
from PIL import Image

from classifier import pictures
from classifier.air import clips, trail
from classifier.air.tracer import Tracer
from classifier.doodle import DoodleModel
from classifier.houses import HOUSE_OF_BEAST, sort_into_house
from classifier.ink.finder import Ink
from classifier.ink.lines import mirrored
from classifier.ink.looks import Looks
from classifier.ink.sheet import Sheet, Stroke, draw_sheet
from classifier.kana import KanaModel
from classifier.model_folder import find_model
from classifier.photo.model import PLAINLY_DRAWN, OtherVerdict, PhotoModel
from classifier.stroke_model import StrokeModel
from classifier.strokes import Points, lines_of, sheet_of
from classifier.verdict import Kind, Reading, Verdict
from classifier.versions import MODELS, stamp

logger = logging.getLogger(__name__)

Source = bytes | str | os.PathLike[str] | Image.Image

_MAY_BE_DRAWN = 0.3
_MAY_BE_PAPER = 0.3


def default_home() -> Path:
    """The data folder: `DOODLEHAT_HOME`, or else the system's place for a user's data."""
    home = os.environ.get("DOODLEHAT_HOME", "").strip()
    return Path(home).expanduser() if home else platformdirs.user_data_path("doodlehat")


class Classifier:
    """Reads doodles, photos and kana. Threads may share one."""

    def __init__(self, models: Path | None = None) -> None:
        """`models` holds converted and retrained models, which come before the shipped ones."""
        self.models = Path(models) if models else default_home() / "models"
        self._stamps = {name: stamp(self.models, name) for name in MODELS}
        self._refreshing = Lock()
        self._doodles = DoodleModel(find_model("doodle", self.models))
        self._strokes: StrokeModel | None = None
        self._photos = PhotoModel(self.models)
        self._kana: KanaModel | None = None
        self.tracer = Tracer(self.models)

    @property
    def doodles(self) -> DoodleModel:
        """The doodle model that is live now."""
        return self._doodles

    @property
    def strokes(self) -> StrokeModel:
        """The stroke model that is live now. It is loaded when first asked for."""
        self._strokes = self._strokes or StrokeModel(find_model("strokes", self.models))
        return self._strokes

    @property
    def kana(self) -> KanaModel:
        """The kana model that is live now. It is loaded when first asked for."""
        self._kana = self._kana or KanaModel(find_model("kana", self.models))
        return self._kana

    @property
    def words(self) -> list[str]:
        return list(self._doodles.manifest.labels)

    @property
    def sees_photos(self) -> bool:
        """Whether `doodlehat setup` has installed the photo model."""
        return self._photos.installed

    def pass_mark(self, word: str) -> float:
        """The probability at which a drawing counts as this word."""
        return float(self._doodles.manifest.thresholds["pass_marks"][word])

    def warm(self) -> None:
        """Load and run the installed models, so that the first answer is as quick as the rest."""
        self.classify_strokes([[(0, 0), (1, 1)]])
        if self.sees_photos:
            self._photos.warm()

    def refresh(self) -> bool:
        """Take up any model that has gone live since the last call, and say whether one has.

        The old model answers while the new one loads, and stays if the new one cannot be loaded.
        """
        swapped = False
        with self._refreshing:
            for name in MODELS:
                if (now := stamp(self.models, name)) != self._stamps[name]:
                    self._stamps[name] = now
                    try:
                        self._load(name)
                        swapped = True
                    except Exception as error:  # A damaged file can raise anything.
                        logger.error("The %s model stays as it was: %r", name, error)
        return swapped

    def classify(self, source: Source, reading: Reading = Reading.AUTO) -> Verdict:
        """Read a picture or a clip, given as a file's bytes, its path or a Pillow image."""
        if isinstance(source, str | os.PathLike):
            source = pictures.read_file(Path(source))
        if not isinstance(source, Image.Image) and (
            traced := self.classify_clip(bytes(source), Reading(reading))
        ):
            return traced
        reading, picture = Reading(reading), _picture_of(source)
        if reading is Reading.DOG:
            return self._photos.read(picture, as_dog=True)
        if reading is Reading.KANA:
            return self.kana.read_picture(picture)
        ink = Ink(picture)
        doubtful = reading is Reading.AUTO and ink.looks is not Looks.DRAWN
        if doubtful and (self.sees_photos or ink.looks is Looks.PHOTOGRAPHED):
            return self._photo_or_drawing(picture, ink)
        return replace(self._read_sheet(ink.sheet, reading, ink.picture()), provisional=doubtful)

    def classify_clip(self, data: bytes, reading: Reading = Reading.AUTO) -> Verdict | None:
        """Read what a fingertip draws in a clip. None if the file is to be read as a still."""
        if reading is Reading.DOG or not clips.is_clip(data):
            return None
        must_be_drawn = reading is Reading.AIR or clips.video_format(data)
        lines = self.tracer.trace(data) if must_be_drawn else self.tracer.trace_if_drawn(data)
        if not lines:
            return None
        reading = Reading.AIR if reading in (Reading.AUTO, Reading.DOODLE) else reading
        # A camera may or may not mirror. A doodle is the same either way, but not a letter.
        views = [lines, mirrored(lines)] if reading is Reading.KANA else [lines]
        verdict = max(
            (replace(self.classify_strokes(view, reading), trail=view) for view in views),
            key=lambda verdict: max(verdict.probabilities.values(), default=0),
        )
        return replace(verdict, picture=trail.picture_of(verdict.trail))

    def classify_strokes(
        self, strokes: Iterable[Points], reading: Reading = Reading.AUTO
    ) -> Verdict:
        """Read lines of (x, y) points at any scale, with y running down the page."""
        reading, lines = Reading(reading), lines_of(strokes)
        sheet = draw_sheet(lines)
        if reading is Reading.KANA:
            return self.kana.read_sheet(sheet)
        if reading is Reading.DOG and sheet.any():
            return self.classify(Image.fromarray(~sheet), reading)
        return self._read_sheet(sheet, reading, lines=lines)

    def is_photo(self, picture: Image.Image) -> bool:
        """Whether a picture shows something other than marks on paper or a screen.

        A forced reading doesn't ask, and finds lines in anything, even a face.
        """
        picture = pictures.normalise(picture)
        # The photo model would take a blurred brush stroke for a dog, so it may only acquit.
        if Ink(picture).looks is not Looks.PHOTOGRAPHED:
            return False
        photo = self._photos.read(picture) if self.sees_photos else None
        return not isinstance(photo, OtherVerdict) or (
            photo.paper < _MAY_BE_PAPER and photo.drawn < PLAINLY_DRAWN
        )

    def _load(self, name: str) -> None:
        if name == "doodle":
            doodles = DoodleModel(find_model(name, self.models))
            doodles.read(sheet_of([[(0, 0), (1, 1)]]))
            self._doodles = doodles
        elif name == "strokes":
            self._strokes = StrokeModel(find_model(name, self.models))
        elif name == "kana":
            self._kana = KanaModel(find_model(name, self.models))
        else:
            photos = PhotoModel(self.models)
            if photos.installed:
                photos.warm()
            self._photos = photos

    def _photo_or_drawing(self, picture: Image.Image, ink: Ink) -> Verdict:
        """A drawing is one plainly to the photo model, or else by two signs out of three."""
        photo = self._photos.read(picture)
        if not isinstance(photo, OtherVerdict):
            return photo
        signs = (
            ink.looks is not Looks.PHOTOGRAPHED,
            photo.drawn >= _MAY_BE_DRAWN,
            photo.paper >= _MAY_BE_PAPER,
        )
        if photo.drawn < PLAINLY_DRAWN and sum(signs) < 2:
            return photo
        return self._read_sheet(ink.sheet, Reading.AUTO, ink.picture())

    def _read_sheet(
        self,
        sheet: Sheet,
        reading: Reading,
        picture: Image.Image | None = None,
        lines: Sequence[Stroke] = (),
    ) -> Verdict:
        if not sheet.any():
            return Verdict(Kind.BLANK)
        probabilities = by_picture = self._doodles.read(sheet)
        if lines:
            probabilities = self.strokes.refine(by_picture, lines, in_air=reading is Reading.AIR)
        house, beast = sort_into_house(probabilities)
        if reading is Reading.HOUSE:
            beasts = {word: p for word, p in probabilities.items() if word in HOUSE_OF_BEAST}
            total = sum(beasts.values())
            probabilities = {word: p / total for word, p in beasts.items()}
        return Verdict(
            Kind.DOODLE,
            probabilities,
            house,
            beast,
            sheet=sheet,
            picture=picture,
            by_picture=by_picture,
        )


def _picture_of(source: bytes | Image.Image) -> Image.Image:
    if isinstance(source, Image.Image):
        return pictures.normalise(source)
    return clips.still_of(bytes(source))
