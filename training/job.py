"""What every model's recipe is given."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from training.progress import Progress, silent


@dataclass(frozen=True)
class Job:
    data: Path
    """Laid out as docs/training.md says: `quickdraw/train`, `dogs/train` and so on."""
    models: Path
    """The operator's `models/` folder, where the live model is looked for first."""
    out: Path
    """The model folder to write."""
    minutes: float = 30
    seed: int = 0
    fresh: bool = False
    """Start from nothing, not from the live model."""
    progress: Progress = silent
    rival: Path | None = None
    """The live model's folder, if the new one is meant to take its place. See `promotion`."""
    warn: Callable[[str], object] = logging.getLogger(__name__).warning
