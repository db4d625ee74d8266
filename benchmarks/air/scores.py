"""What the table's rows share."""

from collections.abc import Sequence
from statistics import fmean

from classifier import Verdict

Row = tuple[str, str, str]
"""What was measured, on what, and the result."""


def in_top_3(word: str, verdict: Verdict) -> bool:
    return word in (guess.label for guess in verdict.guesses[:3])


def share(hits: Sequence[bool]) -> str:
    return f"{fmean(hits):.1%}"
