"""The room and the canvas, on our own web server."""

from bot.platforms.web.platform import WebPlatform

__all__ = ["WebPlatform"]
