"""The operator's settings, from the environment or `.env`."""

from pathlib import Path
from typing import Annotated
from urllib.parse import quote, urlsplit

from pydantic import AfterValidator, Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from classifier import default_home


class SettingsError(Exception):
    """The message names the setting, and says what is wrong with it."""


def _web_address(address: str) -> str:
    parts = urlsplit(address)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise ValueError("it must be an address that starts with https:// or http://")
    return address.rstrip("/")


WebAddress = Annotated[str, AfterValidator(_web_address)]
Folder = Annotated[Path, AfterValidator(lambda path: path.expanduser().absolute())]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="DOODLEHAT_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    discord_token: SecretStr | None = Field(None, validation_alias="DISCORD_TOKEN")
    telegram_token: SecretStr | None = Field(None, validation_alias="TELEGRAM_TOKEN")
    telegram_api: WebAddress | None = None
    home: Folder = Field(default_factory=default_home)
    host: str = "127.0.0.1"
    port: int = Field(8765, ge=0, le=65535)
    public_url: WebAddress | None = None
    database_url: SecretStr | None = None
    outside_models: Folder | None = Field(None, validation_alias="DOODLEHAT_MODELS")
    data: Folder | None = None

    @field_validator("discord_token", "telegram_token")
    @classmethod
    def _one_word(cls, token: SecretStr | None) -> SecretStr | None:
        text = token.get_secret_value() if token else ""
        if not text.isascii() or not text.isprintable() or " " in text:
            raise ValueError("it must be the token alone, with no spaces or curly quotes")
        return token

    @property
    def models_dir(self) -> Path:
        return self.home / "models"

    @property
    def database(self) -> str:
        if self.database_url:
            return self.database_url.get_secret_value()
        return f"sqlite:///{quote(str(self.home / 'doodlehat.sqlite'))}"


def load_settings() -> Settings:
    try:
        return Settings()
    except UnicodeDecodeError:
        raise SettingsError("Save .env as UTF-8 text, then start again.") from None
    except ValidationError as error:
        # Pydantic's own message would repeat the value, which may be a token.
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        name = name if name.isupper() else f"DOODLEHAT_{name.upper()}"
        reason = problem["msg"].removeprefix("Value error, ").replace("Input", "it")
        raise SettingsError(f"Correct {name}: {reason}.") from None
