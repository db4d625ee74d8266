"""Starting, receiving and stopping."""

import asyncio
import logging
import os
import socket
import sys
import traceback

import pytest

from bot.game.chat import Button
from bot.platforms.errors import StartupError
from bot.platforms.telegram import TelegramPlatform
from tests.platforms.telegram.running import platform_for
from tests.platforms.telegram.scripted import ScriptedGame, card, saying
from tests.platforms.telegram.standin.refusal import Refusal
from tests.platforms.telegram.standin.server import TOKEN
from tests.platforms.waiting import until


async def test_start_gives_the_links_and_sets_the_menus(hat, scripted, telegram):
    talk, invite, privacy = hat.greeting
    assert talk.endswith("https://t.me/DoodlehatBot")
    assert invite.endswith("https://t.me/DoodlehatBot?startgroup=true")
    assert "privacy mode is on" in privacy
    assert scripted.platform is hat.platform
    assert telegram.methods.menus == {
        "default": ["start", "guess", "look"],
        "all_chat_administrators": ["start", "guess", "look", "ban"],
        "all_private_chats": ["start", "guess", "look", "ban"],
    }


async def test_a_bad_token_is_named_but_not_repeated(telegram, refusals):
    token = TOKEN[::-1]
    with pytest.raises(StartupError, match="TELEGRAM_TOKEN: copy it again") as failure:
        await platform_for(ScriptedGame(), telegram, token).start()
    assert token not in "".join(traceback.format_exception(failure.value))
    assert refusals() == "getMe: Unauthorized"


async def test_the_command_ends_a_bad_start_with_one_sentence(telegram, refusals, tmp_path):
    settings = {
        "TELEGRAM_TOKEN": "1:wrong",
        "DISCORD_TOKEN": "",
        "DOODLEHAT_TELEGRAM_API": telegram.url,
        "DOODLEHAT_HOME": str(tmp_path),
        "DOODLEHAT_DATABASE_URL": "",
        "DOODLEHAT_PORT": "0",
    }
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot.cli"),
        env=os.environ | settings,
        cwd=tmp_path,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    said, _ = await process.communicate()
    assert said.decode() == "Telegram rejected TELEGRAM_TOKEN: copy it again from @BotFather.\n"
    assert (process.returncode, refusals()) == (1, "getMe: Unauthorized")


async def test_a_second_poller_gives_way_to_the_first(telegram, write, otter, refusals):
    await write(telegram.direct(otter), otter, "hello")
    telegram.quick_start = False
    with pytest.raises(StartupError, match="Another program"):
        await platform_for(ScriptedGame(), telegram).start()
    assert await write(telegram.direct(otter), otter, "still there?")
    assert "Conflict" in refusals()


async def test_no_network_is_named():
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        api = f"http://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(StartupError, match=r"Could not reach Telegram \(ConnectError\)"):
            await TelegramPlatform(ScriptedGame(), TOKEN, api).start()


async def test_polling_outlives_an_outage_and_an_odd_update(telegram, write, otter, refusals):
    await write(telegram.direct(otter), otter, "hello")
    telegram.mishaps["getUpdates"] = [Refusal("Bad Gateway", 502)]
    telegram.push(message={"message_id": 1, "sticker": {"shape": "from the future"}})
    assert await write(telegram.direct(otter), otter, "still there?")
    assert "Bad Gateway" in refusals()


async def test_polling_outlives_an_answer_that_is_not_telegrams(telegram, write, otter, refusals):
    class Portal(Refusal):
        def body(self):
            return {"captive": True}

    await write(telegram.direct(otter), otter, "hello")
    telegram.mishaps["getUpdates"] = [Portal("Log in first", 200)]
    assert await write(telegram.direct(otter), otter, "still there?")
    assert refusals()


async def test_old_commands_in_a_group_go_unanswered_after_a_long_stop(
    scripted, telegram, platform, group, otter
):
    await platform.stop()
    for _ in range(120):
        telegram.write(group, otter, "/guess@DoodlehatBot old")
    telegram.write(telegram.direct(otter), otter, "/guess private")
    scripted.now += 3600
    telegram.write(group, otter, "/guess@DoodlehatBot new")
    restarted = platform_for(scripted, telegram)
    await restarted.start()
    await restarted.stop()
    assert {action.arguments["word"] for action in scripted.actions} == {"private", "new"}


async def test_an_update_that_comes_twice_is_handled_once(hat, scripted, telegram, otter):
    telegram.write(telegram.direct(otter), otter, "cat")
    telegram.updates *= 2
    await hat.settle()
    assert len(scripted.requests) == 1


async def test_a_slow_answer_holds_up_only_its_own_person_in_that_chat(
    hat, scripted, telegram, group, otter, badger
):
    thought = asyncio.Event()

    async def think(request):
        if request.action.arguments["word"] == "slow":
            await thought.wait()

    def heard():
        return [action.arguments["word"] for action in scripted.actions]

    scripted.script = think
    telegram.write(group, otter, "/guess@DoodlehatBot slow")
    telegram.write(group, otter, "/guess@DoodlehatBot next")
    telegram.write(group, badger, "/guess@DoodlehatBot neighbour")
    telegram.write(telegram.direct(otter), otter, "/guess elsewhere")
    await telegram.until_fetched()
    assert heard() == ["slow", "neighbour", "elsewhere"]
    thought.set()
    await hat.settle()
    assert heard()[3:] == ["next"]


async def test_stop_finishes_its_replies_and_confirms_its_updates(
    scripted, telegram, platform, otter
):
    async def answer_twice(request):
        await request.responder.reply(saying("One."))
        await request.responder.reply(saying("Two."))

    scripted.script = answer_twice
    telegram.write(telegram.direct(otter), otter, "hello")
    await until(lambda: scripted.requests)
    await platform.stop()
    assert [posted.text for posted in telegram.direct(otter).from_hat] == ["One.", "Two."]
    assert telegram.updates == []


async def test_logs_hold_no_token_text_or_link(scripted, write, telegram, otter, refusals, caplog):
    caplog.set_level(logging.DEBUG)
    link = Button("Draw", url="https://hat.example/canvas#aardvark")
    scripted.answers(saying("aardvark", link, attachment=card()))
    telegram.mishaps["sendPhoto"] = [Refusal(f"entity URL '{link.url}' is invalid")]
    request = await write(telegram.direct(otter), otter, "aardvark", telegram.photo(b"aardvark"))
    await request.upload.read()
    assert refusals()
    assert "Could not send a message" in caplog.text
    assert "aardvark" not in caplog.text
    assert TOKEN.split(":")[1] not in caplog.text
