"""The operator's settings, from the environment or `.env`."""

import logging
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

from dotenv.parser import parse_stream
from pydantic import (
    AfterValidator,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from classifier import default_home

logger = logging.getLogger(__name__)

_FILE = Path(".env")
_ENCODING = "utf-8-sig"
_PREFIX = "DOODLEHAT_"


class SettingsError(Exception):
    """The message names the setting, and says what is wrong with it."""


def _web_address(address: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#]+(/[^\s?#]*)?", address, re.IGNORECASE):
        raise ValueError("it must be an address that starts with https:// or http://")
    return address.rstrip("/")


def _folder(path: Path) -> Path:
    # Between double quotes, the \n of C:\new is read as a line break.
    if not str(path).strip() or re.search(r"[\x00-\x1f]", str(path)):
        raise ValueError("it must be a folder's path, without double quotes")
    try:
        return path.expanduser().absolute()
    except RuntimeError:
        raise ValueError("it starts with ~, and that user has no home folder") from None


def _keys(listed: str | tuple[str, ...], pattern: str, example: str) -> tuple[str, ...]:
    if not isinstance(listed, str):
        return listed
    keys = tuple(re.findall(r"[^\s,;]+", re.sub(r"\s*:\s*", ":", listed.lower())))
    if not all(re.fullmatch(pattern, key) for key in keys):
        raise ValueError(f"it must list ids, not names, such as {example}")
    return keys


WebAddress = Annotated[str, AfterValidator(_web_address)]
Folder = Annotated[Path, AfterValidator(_folder)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=_PREFIX,
        env_file=_FILE,
        env_file_encoding=_ENCODING,
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    discord_token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    telegram_token: SecretStr | None = Field(default=None, validation_alias="TELEGRAM_TOKEN")
    telegram_api: WebAddress | None = None
    home: Folder = Field(default_factory=default_home)
    host: str = "127.0.0.1"
    port: int = Field(default=8765, ge=0, le=65535)
    public_url: WebAddress | None = None
    tunnel_status: WebAddress | None = None
    telegram_webhook: bool = False
    discord_shards: int = Field(default=1, ge=1, le=1024)
    database_url: SecretStr | None = None
    metrics_token: SecretStr | None = None
    outside_models: Folder | None = Field(default=None, validation_alias="DOODLEHAT_MODELS")
    hands_url: str = "https://storage.googleapis.com/mediapipe-assets"
    data: Folder | None = None
    operators: Annotated[tuple[str, ...], NoDecode] = ()
    chats: Annotated[tuple[str, ...], NoDecode] = ()

    @field_validator("discord_token", "telegram_token", "metrics_token")
    @classmethod
    def _one_word(cls, token: SecretStr | None) -> SecretStr | None:
        text = token.get_secret_value() if token else ""
        if not text.isascii() or not text.isprintable() or " " in text:
            raise ValueError("it must be the token alone, with no spaces or curly quotes")
        return token

    @field_validator("telegram_webhook")
    @classmethod
    def _has_an_address(cls, wanted: bool, settings: ValidationInfo) -> bool:
        if wanted and not settings.data.get("public_url"):
            raise ValueError("it needs DOODLEHAT_PUBLIC_URL, where Telegram is to post")
        return wanted

    @field_validator("operators", mode="before")
    @classmethod
    def _player_keys(cls, listed: str | tuple[str, ...]) -> tuple[str, ...]:
        return _keys(listed, r"(discord|telegram|room):[0-9]+", "discord:123,telegram:456")

    @field_validator("chats", mode="before")
    @classmethod
    def _chat_keys(cls, listed: str | tuple[str, ...]) -> tuple[str, ...]:
        return _keys(listed, r"discord:[0-9]+|telegram:-?[0-9]+|room", "discord:123,telegram:-456")

    @property
    def models_dir(self) -> Path:
        return self.home / "models"

    @property
    def backups_dir(self) -> Path:
        return self.home / "backups"

    @property
    def database(self) -> str:
        if self.database_url:
            return self.database_url.get_secret_value()
        return f"sqlite:///{quote(str(self.home / 'doodlehat.sqlite'))}"


def load_settings() -> Settings:
    try:
        if _FILE.is_file():
            _proofread()
        return Settings()
    except OSError as error:
        raise SettingsError(f"{_FILE.absolute()} can't be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise SettingsError("Save .env as UTF-8 text, then start again.") from None
    except ValidationError as error:
        # Pydantic's own message would repeat the value, which may be a token.
        problem = error.errors()[0]
        name = _name_of(str(problem["loc"][0]))
        reason = problem["msg"].removeprefix("Value error, ").replace("Input", "it")
        raise SettingsError(f"Correct {name}: {reason}.") from None


def setting_names() -> list[str]:
    fields = Settings.model_fields.items()
    return [_name_of(str(field.validation_alias or name)) for name, field in fields]


def _name_of(field: str) -> str:
    return field if field.isupper() else _PREFIX + field.upper()


def _proofread() -> None:
    """Point out lines that are meant for the hat but would be ignored."""
    names = {name.removeprefix(_PREFIX): name for name in setting_names()}
    with _FILE.open(encoding=_ENCODING) as file:
        for line in parse_stream(file):
            text, name = line.original.string, (line.key or "").upper()
            if not (line.error or name) or not re.search("(?i)doodlehat|discord|telegram", text):
                continue
            if line.error or line.value is None:
                number = line.original.line + text.removesuffix(text.lstrip()).count("\n")
                raise SettingsError(f"Write line {number} of .env as NAME=value.")
            meant = get_close_matches(name.removeprefix(_PREFIX), names, 1, 0.75)
            if meant and name not in names.values():
                logger.warning("%s in .env is ignored. Did you mean %s?", name, names[meant[0]])
