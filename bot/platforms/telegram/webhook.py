"""Updates that Telegram posts to any worker. Each is stored, and then handed on once."""

import asyncio
import json
from collections.abc import Callable

from aiohttp import web
from telegram import Update
from telegram.error import BadRequest

from bot.game import Game
from bot.platforms.credentials import is_secret
from bot.platforms.errors import StartupError
from bot.platforms.telegram.addresses import NAME
from bot.platforms.telegram.client import UPDATE_KINDS, Client, describe
from bot.platforms.telegram.lanes import Lanes
from storage import OutageError

PATH = "/telegram"
_KIND = "Telegram update"


class Webhook:
    def __init__(
        self,
        game: Game,
        client: Client,
        public_url: str,
        receive: Callable[[Update, bool], None],
        lanes: Lanes,
    ) -> None:
        self._errands = game.errands
        self._secret = game.secret("telegram webhook").hex()
        self._client = client
        self._address = public_url + PATH
        self._receive = receive
        self._lanes = lanes
        game.errands.runners[_KIND] = self._hand_on

    def routes(self) -> list[web.RouteDef]:
        return [web.post(PATH, self._store)]

    async def start(self) -> None:
        try:
            await self._client.set_webhook(
                self._address, allowed_updates=UPDATE_KINDS, secret_token=self._secret
            )
        except BadRequest as error:
            raise StartupError(
                f"Telegram won't post to {self._address} ({describe(error)}): "
                "correct DOODLEHAT_PUBLIC_URL, or unset DOODLEHAT_TELEGRAM_WEBHOOK."
            ) from None

    async def stop(self) -> None:
        """It stays set, for the other workers. With none, Telegram keeps updates for a day."""

    async def _store(self, request: web.Request) -> web.Response:
        if not is_secret(request.headers.get("X-Telegram-Bot-Api-Secret-Token", ""), self._secret):
            raise web.HTTPForbidden
        try:
            update = json.loads(await request.read())
            # Each bot counts its own updates, and the database may outlive a bot.
            key = f"{self._client.id} {update['update_id']:d}"
        except (KeyError, RecursionError, TypeError, ValueError):
            raise web.HTTPBadRequest(text="That is no update.") from None
        try:
            await self._errands.leave(NAME, _KIND, json.dumps(update), key)
        except OutageError:
            raise web.HTTPServiceUnavailable from None
        return web.Response()

    async def _hand_on(self, body: str) -> None:
        update = Update.de_json(json.loads(body), self._client)
        # Any update may have waited, at Telegram or here.
        await asyncio.gather(*self._lanes.queued_by(lambda: self._receive(update, True)))
