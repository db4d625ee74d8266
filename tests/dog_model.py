"""The `models_home` fixture: a `models/` folder with the dog model's networks installed."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from classifier.photo.backbone import is_installed
from classifier.photo.expert import Expert

# A child process keeps TensorFlow out of the tests, and may reach the hub.
INSTALL = """
import sys
from pathlib import Path
from training.dog.setup import install, install_expert
for each in (install, install_expert):
    each(Path(sys.argv[1]), Path(sys.argv[2]) if sys.argv[2] else None)
"""


@pytest.fixture(scope="session")
def models_home(pytestconfig):
    """It is kept between runs, so tests must not write to it."""
    kept = os.environ.get("DOODLEHAT_TEST_MODELS")
    models = Path(kept) if kept else pytestconfig.cache.mkdir("doodlehat") / "models"
    if not (is_installed(models) and Expert(models).installed):
        command = [sys.executable, "-c", INSTALL, models, os.environ.get("DOODLEHAT_MODELS", "")]
        child = subprocess.run(command, capture_output=True, text=True)
        if "could not be downloaded" in child.stderr:
            pytest.skip("needs the Hugging Face hub, or the published weights in DOODLEHAT_MODELS")
        assert child.returncode == 0, child.stderr
    return models
