"""The commands, in the order of the menus. A new module goes in the list below."""

from bot.game.commands import (
    boards,
    canvas,
    daily,
    draw,
    guess,
    houses,
    moderation,
    own_words,
    pictures,
    play,
    privacy,
    reports,
    retrain,
    settings,
    story,
    studio,
    teach,
    welcome,
)
from bot.game.commands.routes import Routes
from bot.game.retraining.trainer import Trainer


def all_routes(trainer: Trainer) -> Routes:
    routes = Routes()
    for module in (
        *(play, daily, story, draw, guess, pictures, canvas, studio, houses, boards),
        *(settings, own_words, teach, moderation, reports, privacy),
    ):
        routes.include(module.routes)
    routes.include(retrain.routes_for(trainer))
    routes.include(welcome.routes_listing(routes.commands))
    return routes
