"""Marks a doodle that the classifier has read."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from classifier.errors import ClassifierError
from classifier.marking.norms import NORMS_FOLDER, Mark, Norms
from classifier.marking.traits import traits_of
from classifier.model_folder import find_original
from classifier.verdict import Kind, Verdict


@dataclass(frozen=True)
class Marking:
    word: str
    marks: Mapping[Mark, int]
    """How many of a hundred people's drawings it beats, from 0 to 99."""
    surveyed: bool
    """Those are drawings of this word. Otherwise they are of every word."""
    rival: str
    """The other word that it is most like."""
    shakiest: str
    """Where its lines wobble most, such as `top_left`."""
    lacking: str
    """What would do most for its completeness: `detail`, `outline` or `extent`."""


class Marker:
    def __init__(self, models: Path | None = None) -> None:
        """Norms in `models` come before the shipped ones."""
        self._norms = Norms(find_original(NORMS_FOLDER, models))

    def mark(self, verdict: Verdict, word: str | None = None) -> Marking:
        """Mark a doodle as `word`, or else as the verdict's best guess."""
        if verdict.kind is not Kind.DOODLE or verdict.sheet is None:
            raise ClassifierError("Only a doodle can be marked.")
        word = word or verdict.guesses[0].label
        # The norms were made from pictures alone, but a taught word is not among those odds.
        probabilities = verdict.by_picture if word in verdict.by_picture else verdict.probabilities
        if word not in probabilities:
            raise ClassifierError(f"The doodle model has no word {word!r}.")
        traits = traits_of(verdict.sheet, probabilities, word, self._norms.echoed)
        norm, others = self._norms.of(word), (other for other in probabilities if other != word)
        return Marking(
            word,
            norm.marks(traits),
            surveyed=word in self._norms.words,
            rival=max(others, key=probabilities.__getitem__, default=word),
            shakiest=traits.wobble.place,
            lacking=norm.most_lacking(traits),
        )
