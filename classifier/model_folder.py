"""A model is a folder: its weights, and a manifest that says how to use and remake them."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

SHIPPED_MODELS = Path(__file__).parent / "models"
MANIFEST_FILE = "manifest.json"
NETWORK_FILE = "model.tflite"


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


def find_model(name: str, models: Path | None) -> Path:
    """The operator's own version of a model if there is one, else the shipped one."""
    if models and (models / name / MANIFEST_FILE).exists():
        return models / name
    return SHIPPED_MODELS / name
