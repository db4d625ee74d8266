"""Keeps each worker's retrained models the same, through the database."""

import logging
import shutil
import time
from pathlib import Path

from filelock import FileLock

from classifier import bundles as archives
from classifier.versions import MODELS
from storage import Database, bundles

logger = logging.getLogger(__name__)

_SHARED = (*MODELS, "artist")
"""With another gallery, a worker would pay for a copy of a drawing that the hat has just shown."""


def share_models(db: Database, models: Path) -> bool:
    """Send what has changed here, and fetch what has changed elsewhere. Say if any was sent."""
    notes = models / ".shared"
    notes.mkdir(parents=True, exist_ok=True)
    # Workers on one machine may have the same folder.
    with FileLock(notes / ".lock"):
        stored, sent = db.run_now(bundles.digests), False
        for name in _SHARED:
            try:
                sent |= _share(db, models / name, stored.get(name), notes / name)
            except (OSError, TypeError, ValueError) as error:
                logger.error("The %s model can't be shared with other workers: %r", name, error)
    return sent


def _share(db: Database, root: Path, theirs: str | None, note: Path) -> bool:
    """The note holds the digest that this folder and the database last agreed on."""
    ours, agreed = archives.digest(root), note.read_text("ascii") if note.exists() else ""
    sends = ours != (theirs or "") and theirs in (None, agreed)
    if sends:
        ours, archive = archives.pack(root)
        db.run_now(bundles.save, root.name, ours, archive)
    elif theirs is not None and ours != theirs:
        if ours and ours != agreed:
            aside = root.with_name(f"{root.name}-set-aside-{time.time():.0f}")
            shutil.copytree(root, aside)
            logger.warning("Another worker's %s model replaces ours, now in %s.", root.name, aside)
        archives.unpack(db.run_now(bundles.archive, root.name), root)
        ours = archives.digest(root)
    if ours != agreed:
        note.write_text(ours, "ascii")
    return sends
