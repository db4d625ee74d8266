"""What every model's training is given."""

import hashlib
import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from training.progress import Progress, silent

if TYPE_CHECKING:
    from training.datasets.doodles import Sample

FINISHING_SECONDS = 15
"""For exporting a model and drawing the report."""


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
    warn: Callable[[str], object] = logging.getLogger(__name__).warning
    replaces_live: bool = False
    """The model goes live if it passes the gate."""
    roots: Sequence[Path] = ()
    """Folders that may hold the operator's `doodles/`, `breeds/` and `kana/`."""
    gifts: Sequence["Sample"] = ()
    cleaning: bool = True
    started: float = field(default_factory=time.monotonic)

    def seconds_left(self) -> float:
        return self.started + 60 * self.minutes - time.monotonic()

    def seconds_to_train(self, reserve: float) -> float:
        """What is left but for `reserve`, and a fifth of the job's time even if it is late."""
        return max(self.seconds_left() - reserve, 60 * self.minutes / 5)

    def checkpoint(self, model: str, *material: object) -> tuple[Path, int]:
        """This run's checkpoint, and a seed with which it won't see the same batches over again.

        Only the same run goes on from a checkpoint, so those of the model's other runs are deleted.
        """
        run = (*material, self.minutes, self.seed, self.cleaning)
        file = self.models / f".{model}-{hashlib.sha256(repr(run).encode()).hexdigest()[:16]}.npz"
        for other in set(self.models.glob(f".{model}-*.npz")) - {file}:
            other.unlink()
        return file, self.seed + (file.stat().st_mtime_ns if file.exists() else 0)
