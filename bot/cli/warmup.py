"""Gets the models ready while the game is already being played."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path

from bot.cli.console import muted_libraries
from bot.cli.install import Part, run_setup
from bot.game.services import Services
from bot.platforms.errors import StartupError
from classifier import Classifier, ModelMissingError, versions
from classifier.photo.expert import Expert

logger = logging.getLogger(__name__)

_FIRST_RETRY_SECONDS = 60
_LONGEST_RETRY_SECONDS = 3600


def load_classifier(models: Path) -> Classifier:
    try:
        with muted_libraries():
            return Classifier(models)
    except (OSError, TypeError, ValueError):
        raise StartupError(
            f"The doodle model can't be loaded: delete {models / 'doodle'} to use the shipped one."
        ) from None


async def warm_up(services: Services, models: Path) -> None:
    classifier = services.classifier
    warn_of_outdated(models)
    if not (was_set_up := classifier.sees_photos):
        await _fetch_dog_model(services)
    try:
        await asyncio.to_thread(classifier.warm)
    except Exception as error:  # A damaged file can raise anything, and doodles need none of them.
        logger.error(
            "The dog model can't be loaded (%s): delete it from %s and start again.", error, models
        )
    if was_set_up and not Expert(models).installed:
        # Photos are read without it, so one quiet try at each start is enough.
        with suppress(ModelMissingError):
            await run_setup(Part.DOG)


def warn_of_outdated(models: Path) -> None:
    for name in versions.MODELS:
        # A damaged model is reported when it is loaded.
        with suppress(OSError, TypeError, ValueError):
            if versions.live(models, name).outdated:
                logger.warning(
                    "An upgrade has brought a new %s model, and your retrained one is still live. "
                    "`/retrain %s` compares the two and goes on from the better.",
                    name,
                    name,
                )


async def _fetch_dog_model(services: Services) -> None:
    logger.info("Fetching the dog model. Everything else can be played meanwhile.")
    retry_seconds = _FIRST_RETRY_SECONDS
    while True:
        try:
            await run_setup(Part.DOG)
            break
        except ModelMissingError as error:
            services.photo_trouble = str(error)
            logger.warning("%s Trying again in %s.", error, services.voice.duration(retry_seconds))
        await asyncio.sleep(retry_seconds)
        retry_seconds = min(2 * retry_seconds, _LONGEST_RETRY_SECONDS)
    services.photo_trouble = None
    logger.info("The dog model is ready.")
