"""`/retrain`, for those who run the hat. All chats share its models, so no chat's admin may."""

import asyncio
import re

from bot.game.chat import Command, Option, Role, Text
from bot.game.commands.routes import Routes
from bot.game.posts import Post
from bot.game.refusal import RefusalError
from bot.game.retraining import report
from bot.game.retraining.trainer import Trainer
from bot.game.visit import Visit
from bot.game.voice import joined
from classifier import versions

_USUAL_MINUTES = 10
_MOST_MINUTES = 24 * 60
_MINUTES = re.compile(r"(\d{1,6}(?:\.\d{1,3})?) ?(?:m|mins?|minutes?)?", re.ASCII)

COMMAND = Command(
    "retrain",
    "Retrain a model (for whoever runs the hat)",
    (
        Option(
            "what",
            "A model to train, or what to do",
            choices=(*versions.MODELS, "status", "cancel", "rollback"),
        ),
        Option("detail", "Minutes to train for, or the model to roll back"),
    ),
    Role.OPERATOR,
)


def routes_for(trainer: Trainer) -> Routes:
    routes = Routes()

    @routes.command(COMMAND, always=True)
    async def retrain(visit: Visit) -> None:
        what, detail = visit.option("what").casefold(), visit.option("detail").casefold()
        if what in versions.MODELS:
            trainer.start(what, _minutes(detail), visit.place)
        elif what == "cancel":
            await trainer.cancel()
            await visit.send(Post(await _status(visit, trainer), quiet=True))
        elif what == "rollback" and detail in versions.MODELS:
            await _roll_back(visit, trainer, detail)
        elif what == "status":
            await visit.send(Post(await _status(visit, trainer), quiet=True))
        else:
            models = ", ".join(versions.MODELS)
            raise RefusalError("retrain.usage", models=models, minutes=_USUAL_MINUTES)

    @routes.button("findings", role=Role.OPERATOR, always=True)
    async def send_report(visit: Visit, model: str) -> None:
        if not visit.request.discreet:
            raise RefusalError("stale_button")
        for reply in await report.private_part(visit.services, model):
            await visit.request.responder.reply(reply)

    return routes


def _minutes(typed: str) -> float:
    found = _MINUTES.fullmatch(typed or str(_USUAL_MINUTES))
    if not found or not 0.1 <= float(found[1]) <= _MOST_MINUTES:
        raise RefusalError("retrain.minutes", most=_MOST_MINUTES)
    return float(found[1])


async def _roll_back(visit: Visit, trainer: Trainer, model: str) -> None:
    if trainer.status():
        raise RefusalError("retrain.busy_rollback")
    if not await asyncio.to_thread(versions.roll_back, visit.services.classifier.models, model):
        raise RefusalError("retrain.at_shipped", model=model)
    await visit.services.eyes.follow_live_models()
    await visit.send(Post(joined([visit.voice("retrain.rolled_back"), await _live(visit, model)])))


async def _status(visit: Visit, trainer: Trainer) -> Text:
    models = [await _live(visit, model) for model in versions.MODELS]
    return joined([trainer.status() or visit.voice("retrain.idle"), *models])


async def _live(visit: Visit, model: str) -> Text:
    live = await asyncio.to_thread(versions.live, visit.services.classifier.models, model)
    line = "retrain.version" if live.number else "retrain.shipped"
    text = visit.voice(line, model=model, number=live.number, labels=live.labels)
    return joined(
        [text, visit.voice("retrain.outdated", model=model) if live.outdated else ()], " "
    )
