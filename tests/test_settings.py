import os
import re
from pathlib import Path

import pytest

from bot.settings import SettingsError, load_settings, setting_names
from storage import Database

ROOT = Path(__file__).parents[1]
PLAIN = "TELEGRAM_TOKEN=123:abc-DEF\nDOODLEHAT_PORT=9000\n"


@pytest.fixture(autouse=True)
def dotenv(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in set(setting_names()) & set(os.environ):
        monkeypatch.delenv(name)
    return tmp_path / ".env"


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN,
        "\ufeff" + PLAIN.replace("\n", "\r\n"),
        PLAIN.rstrip(),
        "export TELEGRAM_TOKEN='123:abc-DEF'\nexport DOODLEHAT_PORT=\"9000\"\n",
        '# Telegram: below\n\n  TELEGRAM_TOKEN = " 123:abc-DEF "\ndoodlehat_port=9000  # mine\n',
        "TELEGRAM_TOKEN=\nDISCORD_TOKEN=\n" + PLAIN,
        "DATABASE_URL=another/programs\nPORT=3000\nDISCORD_GUILD=1\n" + PLAIN,
    ],
)
def test_it_reads_the_file_as_people_save_it(dotenv, saved, caplog):
    dotenv.write_bytes(saved.encode())
    settings = load_settings()
    assert settings.telegram_token.get_secret_value() == "123:abc-DEF"
    assert (settings.port, settings.discord_token, settings.database_url) == (9000, None, None)
    assert not caplog.text


def test_the_environment_comes_first_unless_it_is_empty(dotenv, monkeypatch):
    dotenv.write_text(PLAIN)
    monkeypatch.setenv("DOODLEHAT_PORT", "9001")
    monkeypatch.setenv("TELEGRAM_TOKEN", "")
    settings = load_settings()
    assert settings.port == 9001
    assert settings.telegram_token


@pytest.mark.parametrize(
    ("saved", "advice"),
    [
        ("DISCORD_TOKEN=Bot hunter2", "Correct DISCORD_TOKEN"),
        ("TELEGRAM_TOKEN=“hunter2”", "Correct TELEGRAM_TOKEN"),
        ("# A token\n\nTELEGRAM_TOKEN: hunter2", "line 3 of .env"),
        ('DISCORD_TOKEN="hunter2', "line 1 of .env"),
        ("DISCORD_TOKEN:hunter2", "line 1 of .env"),
        ("DOODLEHAT_PORT=hunter2", "Correct DOODLEHAT_PORT"),
        ("DOODLEHAT_PORT=70000", "Correct DOODLEHAT_PORT"),
        ("DOODLEHAT_PUBLIC_URL=hat.example", "Correct DOODLEHAT_PUBLIC_URL"),
        ("DOODLEHAT_PUBLIC_URL=https://hat.example/#hunter2", "Correct DOODLEHAT_PUBLIC_URL"),
        (r'DOODLEHAT_HOME="C:\new\table"', "Correct DOODLEHAT_HOME"),
        ("DOODLEHAT_MODELS=~hunter2/models", "Correct DOODLEHAT_MODELS"),
    ],
)
def test_a_mistake_is_named_without_its_value(dotenv, saved, advice):
    dotenv.write_bytes(saved.encode())
    with pytest.raises(SettingsError, match=advice) as raised:
        load_settings()
    assert "hunter2" not in str(raised.value)


def test_a_file_from_powershell_is_explained(dotenv):
    dotenv.write_text(PLAIN, encoding="utf-16")
    with pytest.raises(SettingsError, match="UTF-8"):
        load_settings()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("DOODLEHAT_PROT", "DOODLEHAT_PORT"),
        ("DISCORD_BOT_TOKEN", "DISCORD_TOKEN"),
        ("DOODLEHAT_TELEGRAM_TOKEN", "TELEGRAM_TOKEN"),
    ],
)
def test_a_misspelt_name_is_pointed_out(dotenv, caplog, typed, meant):
    dotenv.write_text(f"{typed}=1\n")
    load_settings()
    assert caplog.messages == [f"{typed} in .env is ignored. Did you mean {meant}?"]


def test_the_data_folder_may_have_any_name(dotenv, tmp_path):
    home = tmp_path / "café 100%25?"
    home.mkdir()
    dotenv.write_bytes(f"DOODLEHAT_HOME={home.name}".encode())
    Database(load_settings().database).close()
    assert (home / "doodlehat.sqlite").exists()


def test_the_example_changes_nothing_until_it_is_filled_in(dotenv):
    defaults = load_settings()
    dotenv.write_bytes((ROOT / ".env.example").read_bytes())
    assert load_settings() == defaults


@pytest.mark.parametrize(
    ("page", "pattern"), [(".env.example", r"^(\w+)="), ("docs/running.md", r"^\| `([A-Z_]+)` \|")]
)
def test_every_setting_is_documented(page, pattern):
    documented = re.findall(pattern, (ROOT / page).read_text("utf-8"), re.MULTILINE)
    assert sorted(documented) == sorted(setting_names())


@pytest.mark.parametrize("typed", ["discord:1,telegram:23", " Discord: 1 ;  TELEGRAM:23, "])
def test_operators_are_read_as_people_type_them(monkeypatch, typed):
    monkeypatch.setenv("DOODLEHAT_OPERATORS", typed)
    assert load_settings().operators == ("discord:1", "telegram:23")


@pytest.mark.parametrize("typed", ["123", "telegram:@otter"])
def test_an_operator_needs_a_platform_and_an_id(monkeypatch, typed):
    monkeypatch.setenv("DOODLEHAT_OPERATORS", typed)
    with pytest.raises(SettingsError, match="DOODLEHAT_OPERATORS"):
        load_settings()


def test_chats_are_read_as_people_type_them(monkeypatch):
    monkeypatch.setenv("DOODLEHAT_CHATS", "Room, Discord: 1; telegram:-10023")
    assert load_settings().chats == ("room", "discord:1", "telegram:-10023")


@pytest.mark.parametrize("typed", ["-10023", "telegram:@otters", "discord:1/2"])
def test_a_chat_needs_a_platform_and_an_id(monkeypatch, typed):
    monkeypatch.setenv("DOODLEHAT_CHATS", typed)
    with pytest.raises(SettingsError, match="DOODLEHAT_CHATS"):
        load_settings()
