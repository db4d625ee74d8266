"""What answers without a credential: the health check, and pages that hold nobody's data."""

import asyncio
from functools import cache
from importlib.resources import files
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.cards import hat_picture
from bot.game.canvas.view import Mood

STATIC = Path(__file__).with_name("static")
HAT_SIDE = 400
_CARDS_FONT = Path(str(files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf"))

_POLICY = (
    "default-src 'self'",
    "img-src 'self' blob: data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'self'",
    # With this, the browser itself refuses to turn a string into markup.
    "require-trusted-types-for 'script'",
)


def page_routes() -> list[web.AbstractRouteDef]:
    return [
        web.get("/healthz", _health),
        web.get("/", _file(STATIC / "room.html")),
        web.get("/canvas", _file(STATIC / "canvas.html")),
        web.get("/headings.ttf", _file(_CARDS_FONT)),
        web.get(f"/hat/{{mood:{'|'.join(Mood)}}}.png", _hat),
        web.static("/static", STATIC),
    ]


async def protect(request: web.Request, response: web.StreamResponse) -> None:
    """Add the headers that every response carries."""
    response.headers["Content-Security-Policy"] = "; ".join(_POLICY)
    response.headers["Referrer-Policy"] = "no-referrer"
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers.setdefault("Cache-Control", "no-cache")


async def _health(request: web.Request) -> web.Response:
    return web.Response(text="ok")


def _file(path: Path) -> Handler:
    async def serve(request: web.Request) -> web.FileResponse:
        return web.FileResponse(path)

    return serve


async def _hat(request: web.Request) -> web.Response:
    picture = await asyncio.to_thread(_hat_picture, request.match_info["mood"])
    return web.Response(
        body=picture, content_type="image/png", headers={"Cache-Control": "max-age=86400"}
    )


@cache
def _hat_picture(mood: str) -> bytes:
    return hat_picture(mood, HAT_SIDE)
