"""The real game, played through the real library with privacy mode on."""

import pytest

from bot.game.chat import Role
from tests.classifier.scenes import encoded
from tests.platforms.playing import DOODLE, PNG, assert_lion_card, board, call_drawer, open_a_round
from tests.platforms.telegram.standin.chats import ANONYMOUS_ADMIN
from tests.platforms.telegram.table import open_table
from tests.play.pens import Canvas, lines_of, pick_word, picture_of


@pytest.fixture
async def table(game, drawable):
    async with open_table(game, hears_everything=False) as table:
        yield table
    assert table.refusals == []


@pytest.mark.parametrize("way", ["private", "caption", "reply", "asked", "document", "sticker"])
async def test_a_doodle_gets_a_card(table, way):
    telegram, sender, chat = table.telegram, table.seats[1], table.group
    match way:
        case "private":
            chat = sender.direct
            await sender.upload(encoded(DOODLE, "JPEG"))
        case "caption":
            await sender.command("/look", PNG)
        case "reply":
            picture = telegram.write(chat, table.seats[2].user, content=telegram.photo(PNG))
            telegram.write(chat, sender.user, "/look@DoodlehatBot", reply_to=picture)
        case "asked":
            await sender.command("/sort")
            telegram.write(chat, sender.user, "", telegram.photo(PNG), reply_to=chat.from_hat[0])
        case "document":
            telegram.write(chat, sender.user, "/sort@DoodlehatBot", telegram.document(PNG))
        case "sticker":
            chat = sender.direct
            telegram.write(chat, sender.user, content=telegram.sticker(encoded(DOODLE, "WEBP")))
    await table.settle()
    assert_lion_card(chat.from_hat[-1].text, chat.from_hat[-1].file)
    assert len(chat.from_hat) == (2 if way == "asked" else 1)


async def test_a_file_over_20_mb_is_refused_unfetched(table):
    telegram, sender = table.telegram, table.seats[1]
    huge = telegram.document(PNG)
    huge["document"]["file_size"] = 20 * 2**20 + 1
    telegram.write(sender.direct, sender.user, content=huge)
    await table.settle()
    assert "over 20 MB" in sender.private[0].text
    assert "getFile" not in telegram.calls


async def test_scores_settings_and_the_live_round_move_once_with_their_group(game, table, clock):
    admin, drawer, guesser = table.seats
    old = table.group = table.telegram.group(basic=True, admins=[admin.user])
    await admin.command("/settings Asia/Kathmandu")
    await guesser.say(await open_a_round(table, clock))
    await clock.advance(5)
    scores = await board(table)
    word = await pick_word(drawer)
    await drawer.upload(picture_of(word))

    table.group = table.telegram.upgrade(old, admin.user)
    table.telegram.write(old, admin.user, content={"migrate_to_chat_id": table.group.id})
    await table.settle()
    (stage,) = table.public
    assert stage.picture
    await admin.command("/settings")
    assert "Asia/Kathmandu" in table.public[-1].text
    assert await board(table) == scores
    await guesser.say(word)
    await clock.advance(5)
    assert drawer.name in "".join(await board(table))


async def test_rounds_in_two_topics_and_in_general_stay_where_they_are(game, table, clock):
    telegram, admin = table.telegram, table.seats[0]
    forum = table.group = telegram.group(forum=True, admins=[admin.user])
    topics = telegram.topic(forum, admin.user), telegram.topic(forum, admin.user), None
    guesser, words = telegram.person("Guesser"), []
    for drawer, topic in zip(table.seats, topics, strict=True):
        telegram.write(forum, drawer.user, "/play@DoodlehatBot turns", topic=topic)
        await table.settle()
        await drawer.press("Start")
        words.append(await pick_word(drawer))
        await Canvas(game, drawer.private).draw(lines_of(words[-1]))
    await clock.advance(table.platform.frame_seconds)
    for word, topic in zip(words, topics, strict=True):
        telegram.write(forum, guesser, f"/guess@DoodlehatBot {word}", topic=topic)
    await table.settle()
    await clock.advance(5)
    for drawer, topic, word in zip(table.seats, topics, words, strict=True):
        result, next_turn = [posted for posted in forum.from_hat if posted.topic == topic]
        assert word in result.text.lower()
        assert f"Drawn by {drawer.name}" in result.text
        assert drawer.name in next_turn.text


async def test_an_anonymous_admin_is_never_scored(table, clock):
    word, group = await open_a_round(table, clock), table.group
    as_group = {"sender_chat": group.raw}
    table.telegram.write(group, ANONYMOUS_ADMIN, word, as_group, reply_to=group.from_hat[-1])
    table.telegram.write(group, ANONYMOUS_ADMIN, f"/guess@DoodlehatBot {word}", as_group)
    table.telegram.write(group, ANONYMOUS_ADMIN, "/stop@DoodlehatBot", as_group)
    await table.settle()
    assert [button.label for button in table.public[-1].buttons] == ["Play again"]
    assert await board(table) == []


async def test_an_anonymous_admin_can_set_words_from_a_file_but_has_no_profile(table):
    telegram, as_group = table.telegram, {"sender_chat": table.group.raw}
    words = telegram.document(b"cauldron\nbroomstick\ngoblet\n", "words.txt")
    telegram.write(table.group, ANONYMOUS_ADMIN, "/words@DoodlehatBot", words | as_group)
    telegram.write(table.group, ANONYMOUS_ADMIN, "/me@DoodlehatBot", as_group)
    await table.settle()
    saved, refused = table.public
    assert "3 words" in saved.text
    assert "anonymously" in refused.text


async def test_the_turn_passes_when_the_drawer_has_blocked_the_hat(table, clock):
    telegram, drawer = table.telegram, table.seats[0]
    await call_drawer(table)
    drawer.direct.blocked = True
    await drawer.press("Draw")
    assert "Forbidden" in telegram.refusals.pop()
    await clock.advance(60)
    missed, calling = table.public
    assert (drawer.name in missed.text, table.seats[1].name in calling.text) == (True, True)


async def test_every_command_is_on_the_menu_and_answers(game, table):
    menus = table.telegram.methods.menus
    assert menus["all_chat_administrators"] == [command.name for command in game.commands]
    assert menus["default"] == [c.name for c in game.commands if c.role is Role.ANYONE]
    for name in menus["all_chat_administrators"]:
        before = len(table.group.received)
        await table.seats[0].command(f"/{name}")
        assert len(table.group.received) > before, name
