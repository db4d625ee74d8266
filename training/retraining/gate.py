"""Decides whether a new model may take the live one's place."""

from dataclasses import dataclass

from training.retraining.trial import Trial
from training.retraining.wording import listed

LEARNED_TOP3 = 0.5
_NEW_LABELS_COST_UNDER = 1
_MOST_A_HOUSE_MAY_LOSE = 2


@dataclass(frozen=True)
class Ruling:
    passed: bool
    reason: str
    """It completes "because"."""


def judge(trial: Trial) -> Ruling:
    if trial.lost:
        return Ruling(False, f"the new one has lost {listed(trial.lost)}")
    cost = _points_lost(*trial.old_top(1))
    if cost >= _NEW_LABELS_COST_UNDER:
        return Ruling(False, f"the new one is {cost:.1f} points worse at what that one knows")
    for house, shares in trial.houses().items():
        if (loss := _points_lost(*shares)) > _MOST_A_HOUSE_MAY_LOSE:
            return Ruling(
                False, f"{house} would lose {loss:.1f} points, and no house may lose over 2"
            )
    if learned := [label for label, top3 in trial.new_top(3).items() if top3 >= LEARNED_TOP3]:
        return Ruling(True, f"it has learned {listed(learned)} and kept what it knew")
    if cost < 0:
        return Ruling(True, f"it is {-cost:.2f} points better")
    if trial.new:
        return Ruling(False, f"the new one has not learned {listed(trial.new)}")
    return Ruling(False, "the new one is no better")


def _points_lost(before: float, after: float) -> float:
    # Rounding keeps an exact tie or limit from being decided by a float's last digit.
    return round(100 * (before - after), 6)
