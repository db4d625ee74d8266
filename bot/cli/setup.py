"""`doodlehat setup`."""

import os
from typing import Annotated

import typer

from bot.cli import headroom
from bot.cli.console import progress_bars, stderr
from bot.cli.install import Part
from bot.settings import Settings, load_settings
from classifier import ModelMissingError
from classifier.photo.backbone import is_installed
from classifier.photo.expert import Expert

_QUIET_LIBRARIES = {
    "HF_HUB_VERBOSITY": "error",
    "TF_CPP_MIN_LOG_LEVEL": "3",
    # TensorFlow announces oneDNN whatever the log level, and converting doesn't need it.
    "TF_ENABLE_ONEDNN_OPTS": "0",
}


def setup(
    only: Annotated[
        Part | None, typer.Argument(help="Set up just this.", show_default="both")
    ] = None,
) -> None:
    """Download the dog model and the hand models, unless that is already done."""
    settings, failed = load_settings(), False
    for part in [only] if only else Part:
        try:
            if part is Part.DOG:
                _set_up_dog(settings)
            else:
                _set_up_hands(settings, insist=bool(only))
        except ModelMissingError as error:
            stderr.print(str(error), style="red")
            failed = True
    raise typer.Exit(int(failed))


def _set_up_dog(settings: Settings) -> None:
    models = settings.models_dir
    if not (is_installed(models) and Expert(models).installed):
        os.environ.update(_QUIET_LIBRARIES)
        from training.dog.setup import install, install_expert
        from training.errors import TrainingError

        try:
            if lack := headroom.shortage(headroom.SET_UP, models):
                raise TrainingError(lack)
            headroom.be_killed_first()
            with progress_bars() as progress:
                install(models, settings.outside_models, progress)
                install_expert(models, settings.outside_models, progress)
        except TrainingError as error:
            if not is_installed(models):
                raise ModelMissingError(str(error)) from error
            stderr.print(f"{error} Until then, breeds are a little less accurate.", style="yellow")
    stderr.print("The dog model is ready.")


def _set_up_hands(settings: Settings, *, insist: bool) -> None:
    from bot.cli.hands import DownloadError, install

    try:
        install(settings.models_dir, settings.outside_models, settings.hands_url)
    except DownloadError as error:
        if insist:
            raise
        # A machine with no network and only the dog's weights is still set up for all else.
        stderr.print(f"{error} Only air drawing needs them.", style="yellow")
    else:
        stderr.print("The hand models are ready.")
