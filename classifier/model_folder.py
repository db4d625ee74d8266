"""A model is a folder: its weights, and a manifest that says how to use and remake them."""

import json
import os
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

SHIPPED_MODELS = Path(__file__).parent / "models"
MANIFEST_FILE = "manifest.json"
NETWORK_FILE = "model.tflite"
POINTER_FILE = "live.json"


@dataclass(frozen=True)
class Manifest:
    labels: list[str]
    """In the order of the model's outputs."""
    input: dict[str, Any]
    data_hash: str
    seed: int
    recipe: dict[str, Any]
    thresholds: dict[str, Any] = field(default_factory=dict)
    measured: dict[str, float] = field(default_factory=dict)

    @classmethod
    def read(cls, folder: Path) -> Self:
        return cls(**json.loads((folder / MANIFEST_FILE).read_bytes()))

    def write(self, folder: Path) -> None:
        text = json.dumps(asdict(self), indent=1, ensure_ascii=False)
        (folder / MANIFEST_FILE).write_text(text + "\n", encoding="utf-8")


@dataclass(frozen=True)
class History:
    """The retrained versions of one model, which are numbered folders beside its file."""

    versions: list[tuple[int, str]]
    """Each one's number, and the digest of the original at the time. The live one is last."""
    issued: int
    """The highest number so far, so that none is used twice."""

    @property
    def live(self) -> int:
        return self.versions[-1][0] if self.versions else 0

    @classmethod
    def read(cls, root: Path) -> Self:
        try:
            return cls(**json.loads((root / POINTER_FILE).read_bytes()))
        except FileNotFoundError:
            return cls([], 0)

    def write(self, root: Path) -> None:
        write_whole(root / POINTER_FILE, json.dumps(asdict(self)).encode())


def find_model(name: str, models: Path | None) -> Path:
    """The live version's folder."""
    if models and (number := History.read(models / name).live):
        return models / name / str(number)
    return find_original(name, models)


def find_original(name: str, models: Path | None) -> Path:
    """The shipped model, unless the operator has put a model folder of their own in its place."""
    if models and (models / name / MANIFEST_FILE).exists():
        return models / name
    return SHIPPED_MODELS / name


def write_whole(file: Path, data: bytes) -> None:
    """A crash leaves the old file or the new one. Writers must take turns."""
    partial = file.with_name(f".{file.name}")
    partial.write_bytes(data)
    flush(partial)
    partial.replace(file)


def flush(file: Path) -> None:
    """After a power cut, the pointer must not name files that never reached the disk."""
    with file.open("rb+") as opened:
        os.fsync(opened.fileno())
