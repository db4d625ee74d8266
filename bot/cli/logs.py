"""The running game's log, on stderr."""

import logging
import traceback
from collections.abc import Iterator
from urllib.parse import quote

from pydantic import SecretStr

from bot.settings import Settings

_MISTAKES = (AttributeError, ImportError, IndexError, MemoryError, NameError, TypeError)


class _Redacting(logging.Formatter):
    """Telegram's token is part of each request's address, which libraries put in their errors."""

    def __init__(self, secrets: list[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._secrets = [*secrets, *map(quote, secrets)]

    def format(self, record: logging.LogRecord) -> str:
        if record.name == "asyncio":
            # Its further lines spell out the task, with its error's message.
            record.msg = str(record.msg).partition("\n")[0]
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "[hidden]")
        return line

    def formatException(self, ei: "logging._SysExcInfoType") -> str:  # noqa: N802
        """Say where it failed and how, but not with what: that may be a word or a picture."""
        return "\n\nThat led to:\n\n".join(map(_outline, _chain(ei[1]))) if ei[1] else ""


def _chain(error: BaseException) -> Iterator[BaseException]:
    """The error last, after those that caused it or that it groups."""
    earlier = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    grouped = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for each in filter(None, (earlier, *grouped)):
        yield from _chain(each)
    yield error


def _outline(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    name = f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    return f"Traceback (most recent call last):\n{frames}{name}: {_reason(error)}".rstrip(": ")


def _reason(error: BaseException) -> str:
    """Most kinds of error can quote the value that they failed on. These name only its type."""
    if isinstance(error, OSError):
        return error.strerror or ""
    plain = isinstance(error, _MISTAKES) or type(error).__name__ == "OperationalError"
    return str(error).partition("\n")[0] if plain else ""


def start_logging(settings: Settings) -> None:
    secrets = [value.get_secret_value() for _, value in settings if isinstance(value, SecretStr)]
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting([secret for secret in secrets if secret]))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("bot").setLevel(logging.INFO)
