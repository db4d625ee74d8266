"""Gets the models ready while the game is already being played."""

import asyncio
import logging

from bot.cli.install import run_setup
from bot.game.services import Services
from classifier import ModelMissingError

logger = logging.getLogger(__name__)

_FIRST_RETRY_SECONDS = 60
_LONGEST_RETRY_SECONDS = 3600


async def warm_up(services: Services, retry_seconds: float = _FIRST_RETRY_SECONDS) -> None:
    classifier = services.classifier
    while not classifier.sees_photos:
        logger.info("Fetching the dog model. Everything else can be played meanwhile.")
        try:
            await run_setup()
        except ModelMissingError as error:
            services.photo_trouble = str(error)
            logger.warning("%s Trying again in %s.", error, services.voice.duration(retry_seconds))
            await asyncio.sleep(retry_seconds)
            retry_seconds = min(2 * retry_seconds, _LONGEST_RETRY_SECONDS)
        else:
            logger.info("The dog model is ready.")
            break
    services.photo_trouble = None
    await asyncio.to_thread(classifier.warm)
