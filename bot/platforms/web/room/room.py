"""The conversation, and the one place that decides who is told what."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.game.chat import Reaction, Reply
from bot.platforms.web.connection import Connection, Event
from bot.platforms.web.room import wire
from bot.platforms.web.room.history import History, Message
from bot.platforms.web.room.players import Players


class Room:
    def __init__(self, players: Players) -> None:
        self.players = players
        self._history = History()
        self._listeners: dict[Connection, str] = {}

    @contextmanager
    def listening(self, connection: Connection, player_id: str) -> Iterator[None]:
        """Tell a connection what one player may see. Another player needs another connection."""
        self._listeners[connection] = player_id
        try:
            yield
        finally:
            del self._listeners[connection]

    def seen_by(self, player_id: str) -> list[Message]:
        return [message for message in self._history if message.is_visible_to(player_id)]

    def find(self, message_id: str, player_id: str) -> Message | None:
        message = self._history.get(message_id)
        return message if message and message.is_visible_to(player_id) else None

    def post(self, message: Message) -> str:
        self._history.put(message)
        self._show(message)
        return message.id

    def edit(self, message_id: str, content: Reply) -> bool:
        message = self._history.get(message_id)
        if message is None:
            return False
        if content.private and message.only_for is None:
            raise ValueError("A private reply cannot replace a public message.")
        message.attachment_version += content.attachment != message.attachment
        message.content = content
        self._show(message)
        return True

    def react(self, message_id: str, reaction: Reaction) -> bool:
        message = self._history.get(message_id)
        if message is None:
            return False
        message.reaction = reaction
        self._show(message)
        return True

    def delete(self, message_id: str) -> None:
        if message := self._history.pop(message_id):
            self._tell(message, {"type": "delete", "id": message.id})

    def announce_players(self) -> None:
        """Send everyone the list as it is now, and forget what was private to those who left."""
        for message in self._history:
            if message.only_for and self.players.get(message.only_for) is None:
                self.delete(message.id)
        event = {"type": "players", "players": [wire.player(each) for each in self.players]}
        for connection in self._listeners:
            connection.post(event)

    def _show(self, message: Message) -> None:
        self._tell(message, {"type": "message", "message": wire.message(message)})
        for old in self._history.overflow():
            self.delete(old.id)

    def _tell(self, about: Message, event: Event) -> None:
        for connection, player_id in self._listeners.items():
            if about.is_visible_to(player_id):
                connection.post(event)
