"""The JSON that passes between the room's page and the server."""

from dataclasses import asdict
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from bot.game.chat import Command
from bot.platforms.web.connection import Event, Incoming, Ping
from bot.platforms.web.room.history import Message
from bot.platforms.web.room.players import Player
from classifier import MAX_FILE_BYTES

MAX_TEXT = 4000
TOO_LARGE = f"That file is over {MAX_FILE_BYTES >> 20} MB, which is more than the hat can take."
LIMITS = {
    "text": MAX_TEXT,
    "uploadBytes": MAX_FILE_BYTES,
    "tooLarge": TOO_LARGE,
}

_Text = Annotated[str, Field(max_length=MAX_TEXT)]
_Id = Annotated[str, Field(max_length=64)]


class Typed(Incoming):
    type: Literal["say"]
    text: _Text


class Pressed(Incoming):
    type: Literal["press"]
    message: _Id
    data: _Id
    text: _Text = ""


class OpenCanvas(Incoming):
    type: Literal["canvas"]


class AddPlayer(Incoming):
    type: Literal["add"]
    name: str


class RenamePlayer(Incoming):
    type: Literal["rename"]
    player: _Id
    name: str


class RemovePlayer(Incoming):
    type: Literal["remove"]
    player: _Id


class UploadHeading(Incoming):
    """The first line of an upload's body. The file's bytes follow it, and its name never does."""

    upload: _Id
    action: Typed | Pressed


PlayerChange = AddPlayer | RenamePlayer | RemovePlayer
Wish = Typed | Pressed | OpenCanvas | PlayerChange
FROM_ROOM: TypeAdapter[Wish | Ping] = TypeAdapter(
    Annotated[Wish | Ping, Field(discriminator="type")]
)


def player(player: Player) -> Event:
    return {"id": player.id, "name": player.name, "owner": player.is_owner}


def command(command: Command) -> Event:
    return {
        "name": command.name,
        "help": command.help,
        "role": command.role,
        "options": [asdict(option) for option in command.options],
    }


def message(message: Message) -> Event:
    attachment = message.attachment
    return {
        "id": message.id,
        "author": message.author and player(message.author),
        "text": [asdict(span) for span in message.content.text],
        "buttons": [[asdict(button) for button in row] for row in message.content.buttons],
        "attachment": attachment
        and {
            "name": attachment.name,
            "description": attachment.description,
            "kind": attachment.kind,
            "version": message.attachment_version,
        },
        "private": message.only_for is not None,
        "notice": message.is_notice,
        "upload": message.upload,
        "reaction": message.reaction,
    }
