"""The commands, in the order of the menus. A new module goes in the list below."""

from bot.game.commands import (
    boards,
    daily,
    guess,
    houses,
    moderation,
    own_words,
    pictures,
    play,
    privacy,
    reports,
    settings,
    welcome,
)
from bot.game.commands.routes import Routes


def all_routes() -> Routes:
    routes = Routes()
    for module in (
        *(play, daily, guess, pictures, houses, boards),
        *(settings, own_words, moderation, reports, privacy),
    ):
        routes.include(module.routes)
    routes.include(welcome.routes_listing(routes.commands))
    return routes
