"""Keyed hashes, all made from one stored secret."""

import hmac
import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any


class Signer:
    def __init__(self, secret: bytes) -> None:
        self._secret = secret

    def key(self, purpose: str) -> bytes:
        return hmac.digest(self._secret, purpose.encode(), "sha256")

    def digest(self, purpose: str, *parts: object) -> str:
        """A hash of 22 characters that nobody without the secret can make or undo."""
        return _encode(hmac.digest(self.key(purpose), json.dumps(parts).encode(), "sha256")[:16])

    def seal(self, purpose: str, content: list[Any]) -> str:
        """Make a token that anyone can read, and nobody can change."""
        body = _encode(json.dumps(content, separators=(",", ":"), ensure_ascii=False).encode())
        return f"{body}.{self.digest(purpose, body)}"

    def unseal(self, purpose: str, token: str) -> list[Any] | None:
        body, _, digest = token.partition(".")
        if not token.isascii() or not hmac.compare_digest(digest, self.digest(purpose, body)):
            return None
        content: list[Any] = json.loads(urlsafe_b64decode(body + "=="))
        return content


def _encode(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")
