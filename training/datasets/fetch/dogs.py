"""Stanford Dogs, filed under our breed labels."""

import json
import re
import tarfile
from functools import partial
from pathlib import Path

from classifier import MAX_FILE_BYTES
from training.datasets.fetch.download import damaged, download
from training.datasets.fetch.staging import RECEIPT, staging
from training.progress import Progress, silent, track

HOME = "http://vision.stanford.edu/aditya86/ImageNetDogs"
BREEDS: dict[str, str | None] = json.loads(
    Path(__file__).with_name("stanford_breeds.json").read_bytes()
)
"""Our label for each of its folders. Wild dogs have none, nor do folders that fit no one breed."""

_ARCHIVE = "images.tar"
_PHOTO = re.compile(r"Images/([^/]+)/(n[0-9]{8}_[0-9]{1,8}\.jpg)")


def fetch_dogs(data: Path, progress: Progress = silent, base: str = HOME) -> Path:
    """Write `dogs/train/<breed>/`. The backbone has seen these photos, so none is for testing."""
    folder, url = data / "dogs", f"{base}/{_ARCHIVE}"
    with staging(folder) as stage:
        if not ((folder / RECEIPT).exists() and (folder / "train").exists()):
            archive = stage.downloads / _ARCHIVE
            download(archive, url, partial(progress, "Fetching Stanford Dogs"))
            if not _unpack(archive, stage.ready / "train", progress):
                raise damaged(archive, url)
            (stage.ready / RECEIPT).touch()
    return folder


def _unpack(archive: Path, train: Path, progress: Progress) -> bool:
    """Only the bytes of plain files are taken: the archive chooses no folder, link or mode."""
    try:
        with tarfile.open(archive, "r:") as tar:
            for member in track(tar.getmembers(), "Unpacking Stanford Dogs", progress):
                named = _PHOTO.fullmatch(member.name)
                if not named or not member.isfile() or member.size > MAX_FILE_BYTES:
                    continue
                if (breed := BREEDS.get(named[1])) and (photo := tar.extractfile(member)):
                    (train / breed).mkdir(parents=True, exist_ok=True)
                    (train / breed / named[2]).write_bytes(photo.read())
    except (tarfile.TarError, FileNotFoundError):
        return False
    return train.exists()
