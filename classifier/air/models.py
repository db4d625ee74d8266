"""MediaPipe's two hand models, and where `doodlehat setup` puts them."""

from pathlib import Path

HANDS_FOLDER = "hands"
PALMS_FILE = "palm_detection_full.tflite"
JOINTS_FILE = "hand_landmark_full.tflite"
SHA256 = {
    PALMS_FILE: "1b14e9422c6ad006cde6581a46c8b90dd573c07ab7f3934b5589e7cea3f89a54",
    JOINTS_FILE: "11c272b891e1a99ab034208e23937a8008388cf11ed2a9d776ed3d01d0ba00e3",
}


def is_installed(models: Path) -> bool:
    return all((models / HANDS_FOLDER / name).is_file() for name in SHA256)
