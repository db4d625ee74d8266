"""Proof, carried into a private chat, that a person pressed a button in a group."""

import hmac
import re
import struct
from base64 import urlsafe_b64decode, urlsafe_b64encode

from bot.game import Game
from bot.game.chat import Place
from bot.platforms.telegram.addresses import place_at, topic_of

LINK_SECONDS = 10 * 60
# A start payload's 64 characters hold 48 bytes: 8 of signature, these 16, and 24 of button data.
SIGNATURE_BYTES = 8
CHAT_TOPIC_EXPIRY = struct.Struct(">qII")
PAYLOAD = re.compile(r"(?:[A-Za-z0-9_-]{4}){8,16}")
HANDLE_LENGTH = 14
PLACE_LENGTH = 7


class PassError(Exception):
    """The message is a sentence for whoever showed the pass."""


class Passes:
    def __init__(self, game: Game) -> None:
        self._game = game

    def start_payload(self, person: int, place: Place, data: str) -> str:
        expiry = int(self._game.clock()) + LINK_SECONDS
        body = CHAT_TOPIC_EXPIRY.pack(int(place.chat), topic_of(place) or 0, expiry)
        body += data.encode("ascii")
        # Whole base64 blocks need no "=", which a payload may not hold.
        body += bytes(-(SIGNATURE_BYTES + len(body)) % 3)
        signature = self._sign("start link", person, body)[:SIGNATURE_BYTES]
        return urlsafe_b64encode(signature + body).decode()

    def redeem(self, person: int, payload: str) -> tuple[Place, str]:
        """The place and button data in a payload that matches `PAYLOAD`."""
        packed = urlsafe_b64decode(payload)
        signature, body = packed[:SIGNATURE_BYTES], packed[SIGNATURE_BYTES:]
        expected = self._sign("start link", person, body)[:SIGNATURE_BYTES]
        if not hmac.compare_digest(signature, expected):
            raise PassError(
                "That link was made for someone else. Press the button in your group for your own."
            )
        chat, topic, expiry = CHAT_TOPIC_EXPIRY.unpack_from(body)
        if self._game.clock() > expiry:
            raise PassError("That link has expired. Press the button in your group again.")
        return place_at(chat, topic), body[CHAT_TOPIC_EXPIRY.size :].rstrip(b"\0").decode()

    async def issue_handle(self, person: int, place: Place) -> str:
        """A short name for a place, good for one person, that fits beside a button's data."""
        handle = self._handle(person, place)
        if await self.open_handle(person, handle) is None:
            await self._game.remember(
                f"telegram:place:{handle[:PLACE_LENGTH]}", f"{place.chat}/{place.channel}"
            )
        return handle

    async def open_handle(self, person: int, handle: str) -> Place | None:
        stored = await self._game.recall(f"telegram:place:{handle[:PLACE_LENGTH]}")
        if not isinstance(stored, str):
            return None
        chat, topic = stored.split("/")
        place = place_at(int(chat), int(topic or 0))
        return place if hmac.compare_digest(handle, self._handle(person, place)) else None

    def _handle(self, person: int, place: Place) -> str:
        """Its first part names the place alone, so that nothing stored is about a person."""
        where = f"{place.chat}/{place.channel}".encode()
        name, proof = (urlsafe_b64encode(self._sign("place", who, where)) for who in (0, person))
        return (name[:PLACE_LENGTH] + proof)[:HANDLE_LENGTH].decode()

    def _sign(self, purpose: str, person: int, body: bytes) -> bytes:
        key = self._game.secret(f"telegram {purpose}")
        return hmac.digest(key, f"{person}:".encode() + body, "sha256")
