"""What a model's retraining hands to the gate and the report."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from PIL import Image

from training.progress import Progress
from training.retraining.trial import Trial

if TYPE_CHECKING:
    from training.loop import Step

Picture = Callable[[], Image.Image]
"""Made only if the report shows it."""


@dataclass(frozen=True)
class Discard:
    picture: Picture
    label: str
    reason: str
    source: str


@dataclass
class Curves:
    """Each point is a training step and a figure."""

    loss: list[tuple[int, float]] = field(default_factory=list)
    top1: dict[str, list[tuple[int, float]]] = field(default_factory=dict)
    """On groups of held-out samples. They are only watched: nothing is chosen by them."""

    def add(self, step: int, loss: float, top1: Mapping[str, float]) -> None:
        self.loss.append((step, loss))
        for group, share in top1.items():
            self.top1.setdefault(group, []).append((step, share))

    def following(self, progress: Progress) -> Callable[["Step"], None]:
        """An `on_step` for the loop, which notes each loss and reports how far it is."""

        def note(step: "Step") -> None:
            self.add(len(self.loss) + 1, step.loss, {})
            progress("Training", step.done)

        return note


@dataclass(frozen=True)
class Findings:
    label: str
    """What a label is called, such as "word"."""
    sample: str
    """What a sample is called, such as "drawing"."""
    trial: Trial
    curves: Curves
    public: Counter[str]
    """How many public samples of each label the training data had."""
    own: Counter[str]
    """The same for the operator's and the players'."""
    pictures: Mapping[int, Picture]
    """Of the trial's samples that have one, by their place in it. The operator's come first."""
    discards: Sequence[Discard]
    notes: Sequence[str]
    """Sentences on anything unusual."""
