"""What a check of the set-up has to tell the operator."""

from dataclasses import dataclass
from enum import StrEnum


class Grade(StrEnum):
    OK = "ok"
    NOTE = "note"
    """The game can be played, and could be better."""
    FIX = "FIX"


@dataclass(frozen=True)
class Finding:
    grade: Grade
    text: str
    """Unless all is well, it says what to do."""
