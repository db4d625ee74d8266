"""The real game, played through the real library."""

import io
import re

import pytest
from PIL import Image

from bot.game.chat import Role
from tests.cards.sketches import LION
from tests.classifier.scenes import clean, encoded
from tests.platforms.telegram.standin.chats import ANONYMOUS_ADMIN
from tests.platforms.telegram.table import open_table

DRAWING = clean([line.points for line in LION], 400, 5)
PNG = encoded(DRAWING)


@pytest.fixture
async def table(game):
    async with open_table(game, hears_everything=False) as table:
        yield table
    assert table.refusals == []


def word_in(brief):
    return re.search(r"Draw (?:an? |the )?(.+)\.", brief.text)[1]


async def open_a_round(table, clock):
    """Start `turns`, and have seat 0 upload a drawing. Return the word."""
    drawer = table.seats[0]
    await drawer.command("/play turns")
    await table.seats[1].press("Join")
    await drawer.press("Start")
    await drawer.press("Draw")
    await drawer.press(drawer.private[-1].buttons[0].label)
    word = word_in(drawer.private[-1])
    await drawer.upload(PNG)
    await clock.advance(table.platform.frame_seconds)
    return word


@pytest.mark.parametrize("way", ["private", "caption", "reply", "document", "sticker"])
async def test_a_doodle_gets_a_card(table, way):
    telegram, sender, chat = table.telegram, table.seats[1], table.group
    match way:
        case "private":
            chat = sender.direct
            await sender.upload(encoded(DRAWING, "JPEG"))
        case "caption":
            await sender.command("/look", PNG)
        case "reply":
            picture = telegram.write(chat, table.seats[2].user, content=telegram.photo(PNG))
            telegram.write(chat, sender.user, "/look@DoodlehatBot", reply_to=picture)
        case "document":
            telegram.write(chat, sender.user, "/sort@DoodlehatBot", telegram.document(PNG))
        case "sticker":
            chat = sender.direct
            telegram.write(chat, sender.user, content=telegram.sticker(encoded(DRAWING, "WEBP")))
    await table.settle()
    (card,) = chat.from_hat
    assert "lion" in card.text
    assert "Gryffindor" in card.text
    assert min(Image.open(io.BytesIO(card.file)).size) > 300


async def test_solo_is_played_in_private_and_posts_one_line(table):
    player = table.seats[1]
    await player.command("/play solo")
    await player.press("Start")
    assert player.private[-1].buttons[0].url.startswith("https://hat.example/canvas#")
    words = [word_in(player.private[-1])]
    await player.upload(PNG)
    for _ in range(5):
        await player.press("Next word")
        words.append(word_in(player.private[-1]))
        await player.press("Give up")
    _, result = table.public
    assert player.name in result.text
    assert len(set(words)) == 6
    assert not [word for word in words if re.search(rf"\b{word}\b", table.seats[2].everything())]


async def test_a_round_is_won_by_reply_with_privacy_mode_on(table, clock):
    word = await open_a_round(table, clock)
    guesser = table.seats[2]
    assert "reply" in table.public[-1].text.lower()
    assert not re.search(rf"\b{word}\b", guesser.everything())
    await guesser.say(word)
    await clock.advance(10)
    assert any(word in seen.text and guesser.name in seen.text for seen in table.public)


async def test_a_live_round_moves_with_its_group(table, clock):
    table.group = table.telegram.group(basic=True, admins=[table.seats[0].user])
    word = await open_a_round(table, clock)
    table.group = table.telegram.upgrade(table.group, table.seats[0].user)
    await table.settle()
    (stage,) = table.public
    assert stage.picture
    await table.seats[2].say(word)
    await clock.advance(10)
    await table.seats[1].command("/top")
    assert table.seats[2].name in table.public[-1].text


async def test_an_anonymous_admin_can_set_words_from_a_file_but_has_no_profile(table):
    telegram, as_group = table.telegram, {"sender_chat": table.group.raw}
    words = telegram.document(b"cauldron\nbroomstick\ngoblet\n", "words.txt")
    telegram.write(table.group, ANONYMOUS_ADMIN, "/words@DoodlehatBot", words | as_group)
    telegram.write(table.group, ANONYMOUS_ADMIN, "/me@DoodlehatBot", as_group)
    await table.settle()
    saved, refused = table.public
    assert "3 words" in saved.text
    assert refused.picture is None


async def test_every_command_is_on_the_menu_and_answers(game, table):
    menus = table.telegram.methods.menus
    assert menus["all_chat_administrators"] == [command.name for command in game.commands]
    assert menus["default"] == [c.name for c in game.commands if c.role is Role.ANYONE]
    for name in menus["all_chat_administrators"]:
        before = len(table.group.received)
        await table.seats[0].command(f"/{name}")
        assert len(table.group.received) > before, name
