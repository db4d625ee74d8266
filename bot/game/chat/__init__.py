"""The language that the game and every platform share. No platform's name appears in it."""

from bot.game.chat.command import Command, Option, OptionKind, Role
from bot.game.chat.platform import Platform, Responder
from bot.game.chat.reply import Ask, Attachment, AttachmentKind, Button, Reaction, Reply
from bot.game.chat.request import Call, Person, Place, Press, Request, Say, Upload, UploadError
from bot.game.chat.text import Span, Style, Text, plain

__all__ = [
    "Ask",
    "Attachment",
    "AttachmentKind",
    "Button",
    "Call",
    "Command",
    "Option",
    "OptionKind",
    "Person",
    "Place",
    "Platform",
    "Press",
    "Reaction",
    "Reply",
    "Request",
    "Responder",
    "Role",
    "Say",
    "Span",
    "Style",
    "Text",
    "Upload",
    "UploadError",
    "plain",
]
