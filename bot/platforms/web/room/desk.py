"""Turns what a player types or presses into a request, and hands it to the game."""

import asyncio
import re

from bot.game import Game
from bot.game.chat import Call, Command, Person, Place, Press, Reply, Request, Say, Span, Upload
from bot.platforms.web.room.errors import RefusedError
from bot.platforms.web.room.history import Message, new_id
from bot.platforms.web.room.players import Player
from bot.platforms.web.room.responder import RoomResponder
from bot.platforms.web.room.room import Room
from bot.platforms.web.room.wire import Pressed, Typed

PLACE = Place(platform="room", chat="room")
MAX_IN_FLIGHT = 8
"""Unanswered requests for each player."""

_MENTION = re.compile(r"@(?:doodle)?hat\b[\s,:]*", re.IGNORECASE)
_COMMAND = re.compile(r"/(?P<name>\w+)(?:\s+(?P<rest>.*))?", re.DOTALL)


def person(player: Player) -> Person:
    return Person(PLACE.platform, player.id, player.name)


class Desk:
    def __init__(self, game: Game, room: Room) -> None:
        self._game = game
        self._room = room
        self._in_flight: dict[asyncio.Task[None], str] = {}
        self._closed = False

    def submit(
        self,
        player: Player,
        sent: Typed | Pressed,
        upload: Upload | None = None,
        upload_name: str | None = None,
    ) -> asyncio.Task[None]:
        """Start the game on it, and return the task that ends when the hat has answered."""
        if self._closed:
            raise RefusedError("The room is closing.")
        if list(self._in_flight.values()).count(player.id) >= MAX_IN_FLIGHT:
            raise RefusedError("The hat is still busy with your last messages.")
        action: Call | Press | Say
        if isinstance(sent, Typed):
            action, responder = self._typed(player, sent.text.strip(), upload_name)
        else:
            action, responder = self._pressed(player, sent)
        request = Request(new_id(), PLACE, person(player), action, responder, upload, discreet=True)
        task = asyncio.create_task(self._game.handle(request))
        self._in_flight[task] = player.id
        task.add_done_callback(self._in_flight.pop)
        return task

    async def close(self) -> None:
        self._closed = True
        await asyncio.gather(*self._in_flight)

    def _typed(
        self, player: Player, text: str, upload_name: str | None
    ) -> tuple[Call | Say, RoomResponder]:
        has_file = upload_name is not None
        if not text and not has_file:
            raise RefusedError("There is nothing to send.")
        mention = _MENTION.match(text)
        words = text[mention.end() :] if mention else text
        # A file may be a secret drawing, so only the hat decides what the others see of it.
        private = has_file
        action: Call | Say
        if call := _COMMAND.fullmatch(words):
            command = self._command(call["name"].lower())
            action = command.parse(call["rest"] or "")
            private = private or command.private
        else:
            action = Say(words, addressed=has_file or bool(mention) or len(self._room.players) == 1)
        message = Message(
            Reply((Span(text, foreign=True),) if text else ()),
            author=player,
            only_for=player.id if private else None,
            upload=upload_name,
        )
        self._room.post(message)
        return action, RoomResponder(self._room, player, typed=message)

    def _command(self, name: str) -> Command:
        for command in self._game.commands:
            if command.name == name:
                return command
        raise RefusedError("The hat knows no such command. Type / to see them all.")

    def _pressed(self, player: Player, sent: Pressed) -> tuple[Press, RoomResponder]:
        message = self._room.find(sent.message, player.id)
        rows = message.content.buttons if message else ()
        if not any(button.data == sent.data and not button.url for row in rows for button in row):
            raise RefusedError("That button has gone.")
        press = Press(sent.data, sent.message, sent.text)
        return press, RoomResponder(self._room, player, pressed=message)
