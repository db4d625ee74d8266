"""A newly trained model takes the live one's place only if it is shown to be no worse."""

from collections.abc import Collection
from pathlib import Path

from classifier.model_folder import Manifest

TRIAL = "trial_top1"
LIVE_TRIAL = "live_trial_top1"
"""A recipe records both in `Manifest.measured`, if it has enough held-out samples to compare."""

_LABELS_NAMED = 3


def lacking(live: Path, labels: Collection[str]) -> str | None:
    known = Manifest.read(live).labels
    lost = [label for label in known if label not in labels]
    if not lost:
        return None
    examples = ", ".join(lost[:_LABELS_NAMED])
    return f"the data lacks {len(lost)} of its {len(known)} labels (such as {examples})"


def objection(live: Path, new: Manifest) -> str | None:
    """Why the live model must stay, if it must."""
    if reason := lacking(live, new.labels):
        return reason
    if TRIAL not in new.measured:
        return "the data is too small to show that the new one is as good"
    theirs, ours = new.measured[LIVE_TRIAL], new.measured[TRIAL]
    if ours < theirs:
        return f"it gets {theirs:.2%} of held-out samples right, and the new one {ours:.2%}"
    return None
