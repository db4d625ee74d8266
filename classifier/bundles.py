"""A model's retrained versions as one archive, to make another data folder the same."""

import hashlib
import io
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from classifier.model_folder import MANIFEST_FILE, POINTER_FILE, History, flush
from classifier.versions import lock, prune


def digest(root: Path) -> str:
    """Changes with each promotion and rollback, and is empty for a model never retrained."""
    files = [root / POINTER_FILE, *(folder / MANIFEST_FILE for folder in _versions(root))]
    if not files[0].exists():
        return ""
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


def pack(root: Path) -> tuple[str, bytes]:
    """Return the digest and the archive."""
    archive = io.BytesIO()
    with lock(root), ZipFile(archive, "w") as bundle:
        versions = (file for folder in _versions(root) for file in sorted(folder.iterdir()))
        for file in (*root.glob(POINTER_FILE), *versions):
            bundle.write(file, file.relative_to(root))
        found = digest(root)
    return found, archive.getvalue()


def unpack(archive: bytes, root: Path) -> None:
    """Put the archive's versions in place of those there. The live one changes last."""
    root.mkdir(parents=True, exist_ok=True)
    with lock(root), TemporaryDirectory(dir=root, prefix=".arriving-") as work:
        with ZipFile(io.BytesIO(archive)) as bundle:
            bundle.extractall(work)
        new = Path(work)
        for folder in _versions(new):
            target, manifest = root / folder.name, (folder / MANIFEST_FILE).read_bytes()
            if [file.read_bytes() for file in target.glob(MANIFEST_FILE)] != [manifest]:
                for file in folder.iterdir():
                    flush(file)
                shutil.rmtree(target, ignore_errors=True)
                folder.rename(target)
        if (new / POINTER_FILE).exists():
            History.read(new).write(root)
        else:
            (root / POINTER_FILE).unlink(missing_ok=True)
        prune(root)


def _versions(root: Path) -> list[Path]:
    return [root / str(number) for number, _ in History.read(root).versions]
