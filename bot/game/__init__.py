"""Commands, rounds, judging, scoring and the hat's lines. It knows no platform."""

from bot.game.canvas.links import LinkError
from bot.game.game import Game

__all__ = ["Game", "LinkError"]
