"""The room's socket, its uploads and its attachments. Each needs the room's secret."""

import asyncio
import mimetypes
from functools import partial

from aiohttp import web
from aiohttp.http import HttpProcessingError

from bot.game import Game
from bot.game.chat import Upload
from bot.platforms.credentials import is_secret
from bot.platforms.web.connection import Connection, Ping, TurnedAwayError
from bot.platforms.web.room import wire
from bot.platforms.web.room.desk import PLACE, Desk, person
from bot.platforms.web.room.errors import RefusedError
from bot.platforms.web.room.players import Player
from bot.platforms.web.room.room import Room
from bot.platforms.web.switchboard import Hello, Switchboard
from classifier import MAX_FILE_BYTES

MAX_UPLOADS_AT_ONCE = 4
UPLOAD_SECONDS = 120
WRONG_SECRET = "This link does not open the room. Use the one that Doodlehat printed as it started."


class RoomRoutes:
    def __init__(
        self, game: Game, room: Room, desk: Desk, switchboard: Switchboard, secret: str
    ) -> None:
        self._game = game
        self._room = room
        self._desk = desk
        self._switchboard = switchboard
        self._secret = secret
        self._upload_slots = asyncio.Semaphore(MAX_UPLOADS_AT_ONCE)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/room/socket", self._socket),
            web.post("/room/players/{player}/uploads", self._upload),
            web.get("/room/players/{player}/attachments/{message}", self._attachment),
        ]

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        return await self._switchboard.serve(request, self._converse)

    async def _converse(self, connection: Connection, hello: Hello) -> None:
        if not is_secret(hello.credential, self._secret):
            raise TurnedAwayError(WRONG_SECRET)
        players = self._room.players
        player_id = (players.get(hello.player) or players.owner).id
        with self._room.listening(connection, player_id):
            connection.post(
                {
                    "type": "welcome",
                    "you": player_id,
                    "players": [wire.player(each) for each in players],
                    "commands": [wire.command(each) for each in self._game.commands],
                    "messages": [wire.message(each) for each in self._room.seen_by(player_id)],
                    "limits": wire.LIMITS,
                }
            )
            while True:
                sent = await connection.receive(wire.FROM_ROOM)
                if isinstance(sent, Ping):
                    connection.post({"type": "pong"})
                    continue
                try:
                    await self._carry_out(connection, players.require(player_id), sent)
                except RefusedError as reason:
                    connection.post({"type": "refused", "text": str(reason)})

    async def _carry_out(self, connection: Connection, player: Player, sent: wire.Wish) -> None:
        match sent:
            case wire.Typed() | wire.Pressed():
                answering = self._desk.submit(player, sent)
                answering.add_done_callback(lambda _: connection.post({"type": "done"}))
            case wire.OpenCanvas():
                link = self._game.canvases.free_link(PLACE, person(player))
                connection.post({"type": "canvas", "link": link})
                connection.post({"type": "done"})
            case _:
                await self._change_players(player, sent)
                connection.post({"type": "done"})

    async def _change_players(self, by: Player, change: wire.PlayerChange) -> None:
        if not by.is_owner:
            raise RefusedError("Only the room's owner can change its players.")
        match change:
            case wire.AddPlayer():
                await self._room.players.add(change.name)
            case wire.RenamePlayer():
                await self._room.players.rename(change.player, change.name)
            case wire.RemovePlayer():
                await self._room.players.remove(change.player)
        self._room.announce_players()

    async def _upload(self, request: web.Request) -> web.Response:
        player = self._player_of(request)
        if self._upload_slots.locked():
            raise web.HTTPTooManyRequests(text="The hat has its brim full of pictures. Try again.")
        async with self._upload_slots:
            heading, data = await _read_upload(request)
            upload = Upload(partial(_in_hand, data), size=len(data))
            try:
                answering = self._desk.submit(player, heading.action, upload, heading.upload)
            except RefusedError as reason:
                raise web.HTTPConflict(text=str(reason)) from None
            await asyncio.shield(answering)
        return web.Response(status=204)

    async def _attachment(self, request: web.Request) -> web.Response:
        message = self._room.find(request.match_info["message"], self._player_of(request).id)
        if message is None or message.attachment is None:
            raise web.HTTPNotFound(text="That file is no longer in the room.")
        return web.Response(
            body=message.attachment.data,
            content_type=mimetypes.guess_type(message.attachment.name)[0],
            headers={"Cache-Control": "no-store", "Content-Disposition": "attachment"},
        )

    def _player_of(self, request: web.Request) -> Player:
        offered = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if not is_secret(offered, self._secret):
            raise web.HTTPUnauthorized(text=WRONG_SECRET)
        try:
            return self._room.players.require(request.match_info["player"])
        except RefusedError as reason:
            raise web.HTTPNotFound(text=str(reason)) from None


async def _read_upload(request: web.Request) -> tuple[wire.UploadHeading, bytes]:
    """Read the body by hand, because aiohttp's form reader would spool the file to disk."""
    if request.content_length is None:
        raise web.HTTPLengthRequired
    try:
        async with asyncio.timeout(UPLOAD_SECONDS):
            line = await request.content.readline()
            heading = wire.UploadHeading.model_validate_json(line)
            size = request.content_length - len(line)
            if size > MAX_FILE_BYTES:
                raise web.HTTPRequestEntityTooLarge(MAX_FILE_BYTES, size, text=wire.TOO_LARGE)
            return heading, await request.content.read()
    except (ValueError, HttpProcessingError, ConnectionError, TimeoutError):
        raise web.HTTPBadRequest(text="The file did not arrive whole. Send it again.") from None


async def _in_hand(data: bytes) -> bytes:
    return data
