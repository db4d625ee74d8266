"""`doodlehat setup`."""

import os

from bot.cli.console import fail, progress_bars, stderr
from bot.settings import SettingsError, load_settings
from classifier.photo.backbone import is_installed

_QUIET_LIBRARIES = {
    "HF_HUB_VERBOSITY": "error",
    "TF_CPP_MIN_LOG_LEVEL": "3",
    # TensorFlow announces oneDNN whatever the log level, and converting doesn't need it.
    "TF_ENABLE_ONEDNN_OPTS": "0",
}


def setup() -> None:
    """Download and convert the dog model, unless that is already done."""
    try:
        settings = load_settings()
    except SettingsError as error:
        fail(str(error))
    if not is_installed(settings.models_dir):
        os.environ.update(_QUIET_LIBRARIES)
        from training.dog.setup import install
        from training.errors import TrainingError

        try:
            with progress_bars() as progress:
                install(settings.models_dir, settings.outside_models, progress)
        except TrainingError as error:
            fail(str(error))
    stderr.print("The dog model is ready.")
