"""The running game's log, on stderr."""

import logging

from bot.settings import Settings


class _Redacting(logging.Formatter):
    """Telegram's token is part of each request's address, which libraries put in their errors."""

    def __init__(self, secrets: list[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "[hidden]")
        return line


def start_logging(settings: Settings) -> None:
    secrets = (settings.discord_token, settings.telegram_token, settings.database_url)
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting([secret.get_secret_value() for secret in secrets if secret]))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("bot").setLevel(logging.INFO)
