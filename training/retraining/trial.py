"""The live model and a new one, tried on the same samples, which neither has trained on."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from classifier.houses import HOUSE_OF_BEAST, HOUSES, sort_into_house


@dataclass(frozen=True)
class Marks:
    """How one model did."""

    labels: Sequence[str]
    """The model's own."""
    truth: Sequence[str]
    probabilities: NDArray[np.float32]
    """A row for each of `truth`, and a column for each of `labels`."""

    @cached_property
    def guesses(self) -> list[list[str]]:
        """The best three for each sample."""
        best = np.argsort(-self.probabilities, axis=1)[:, :3]
        return [[self.labels[column] for column in row] for row in best.tolist()]

    def by_label(self, k: int = 1) -> dict[str, float]:
        pairs = zip(self.truth, self.guesses, strict=True)
        right = Counter(label for label, guesses in pairs if label in guesses[:k])
        return {label: right[label] / count for label, count in Counter(self.truth).items()}

    def top(self, k: int, labels: Collection[str]) -> float:
        """Each label that has samples counts equally, however many it has."""
        wanted = set(labels)
        shares = [share for label, share in self.by_label(k).items() if label in wanted]
        return sum(shares) / max(len(shares), 1)

    def houses(self) -> dict[str, float]:
        """How often each house's animals are sorted into it."""
        columns = {label: at for at, label in enumerate(self.labels) if label in HOUSE_OF_BEAST}
        results: dict[str, list[bool]] = {house: [] for house in HOUSES}
        for label, row in zip(self.truth, self.probabilities, strict=True):
            if own := HOUSE_OF_BEAST.get(label):
                house, _ = sort_into_house({beast: row[at] for beast, at in columns.items()})
                results[own].append(house == own)
        return {house: sum(each) / len(each) for house, each in results.items() if each}

    def confusions(self) -> Counter[tuple[str, str]]:
        pairs = zip(self.truth, self.guesses, strict=True)
        return Counter((label, guesses[0]) for label, guesses in pairs if guesses[0] != label)


@dataclass(frozen=True)
class Trial:
    before: Marks
    after: Marks

    @property
    def new(self) -> list[str]:
        return [label for label in self.after.labels if label not in self.before.labels]

    @property
    def lost(self) -> list[str]:
        return [label for label in self.before.labels if label not in self.after.labels]

    def old_top(self, k: int) -> tuple[float, float]:
        """Before and after, on the labels of the live model."""
        return self.before.top(k, self.before.labels), self.after.top(k, self.before.labels)

    def new_top(self, k: int) -> dict[str, float]:
        shares = self.after.by_label(k)
        return {label: shares.get(label, 0) for label in self.new}

    def houses(self) -> dict[str, tuple[float, float]]:
        after = self.after.houses()
        return {house: (share, after[house]) for house, share in self.before.houses().items()}
