"""Messages become the right requests."""

import pytest

from bot.game.chat import Call, Person, Say
from tests.platforms.telegram.scripted import card, place, saying
from tests.platforms.telegram.standin.chats import ANONYMOUS_ADMIN, CHANNEL_BOT, HAT

hears_everything = pytest.mark.parametrize("privacy", [False])


@hears_everything
async def test_what_each_message_in_a_group_means(write, group, otter):
    meanings = {
        "/guess  teddy bear ": Call("guess", {"word": "teddy bear"}),
        "/GUESS@doodlehatbot\ncat": Call("guess", {"word": "cat"}),
        "@DoodlehatBot /look": Call("look"),
        "/guess@OtherBot cat": None,
        "/weather": None,
        "/weather@DoodlehatBot": Call("weather"),
        "/start@DoodlehatBot true": Call("start"),
        "🎩 @doodlehatbot what is this": Say("🎩 what is this", addressed=True),
        "@DoodlehatBotFan hello": Say("@DoodlehatBotFan hello", addressed=False),
        "try /look": Say("try /look", addressed=False),
        "cat": Say("cat", addressed=False),
    }
    for text, meaning in meanings.items():
        request = await write(group, otter, text)
        assert (request and request.action) == meaning, text


async def test_a_request_names_its_sender_and_place(write, group, otter):
    request = await write(group, otter, "/look@DoodlehatBot")
    assert request.sender == Person("telegram", str(otter["id"]), "Otter")
    assert request.place == place(group)
    assert not request.discreet


async def test_everything_in_a_private_chat_is_for_the_hat(write, scripted, telegram, otter):
    for text in ("/start", "/start hello", "/weather", "hello"):
        request = await write(telegram.direct(otter), otter, text)
        assert request.discreet
        assert request.place == place(telegram.direct(otter))
    assert scripted.actions == [Call("start"), Call("start"), Call("weather"), Say("hello", True)]
    assert await request.responder.is_admin()


async def test_with_privacy_mode_on_a_guess_arrives_by_reply_or_command(
    write, platform, group, otter
):
    await platform.send(place(group), saying("Guess!", attachment=card()))
    assert await write(group, otter, "cat") is None
    assert (await write(group, otter, "/guess cat")).action == Call("guess", {"word": "cat"})
    reply = await write(group, otter, "cat", reply_to=group.from_hat[0])
    assert reply.action == Say("cat", addressed=True)
    assert reply.upload is None


async def test_the_hat_hears_everything_once_it_is_an_admin(hat, telegram, platform, group, otter):
    assert await platform.hears_everything(place(telegram.direct(otter)))
    assert await platform.hears_everything(place(telegram.group(hat_is_admin=True)))
    assert not await platform.hears_everything(place(group))
    telegram.promote_hat(group, otter)
    await hat.settle()
    assert await platform.hears_everything(place(group))


@hears_everything
async def test_the_hat_hears_everything_with_privacy_mode_off(hat, group):
    assert await hat.platform.hears_everything(place(group))
    assert "privacy mode is off" in hat.greeting[-1]


@hears_everything
async def test_edits_bots_and_service_messages_are_not_delivered(
    hat, scripted, telegram, group, otter
):
    telegram.rewrite(telegram.write(group, otter, "dog"), "cat")
    telegram.write(group, otter, content={"new_chat_members": [otter]})
    telegram.write(group, telegram.person("Robot") | {"is_bot": True}, "/look@DoodlehatBot")
    await hat.settle()
    assert scripted.actions == [Say("dog", addressed=False)]


async def test_every_message_stays_in_its_topic(write, scripted, telegram, platform, otter):
    forum = telegram.group(forum=True)
    topics = [telegram.topic(forum, otter), telegram.topic(forum, otter), None]
    scripted.answers(saying("word " * 300, attachment=card()))
    for topic in topics:
        request = await write(forum, otter, "/look@DoodlehatBot", topic=topic)
        assert request.place == place(forum, topic)
        await platform.send(request.place, saying("Time is up."))
    assert [posted.topic for posted in forum.from_hat] == [t for t in topics for _ in range(3)]


@hears_everything
async def test_a_topics_first_message_is_not_being_replied_to(write, telegram, otter):
    forum = telegram.group(forum=True)
    request = await write(forum, otter, "cat", topic=telegram.topic(forum, HAT))
    assert request.action == Say("cat", addressed=False)


@hears_everything
async def test_a_chain_of_replies_is_no_topic(write, telegram, group, otter, badger):
    request = await write(group, otter, "/look", reply_to=telegram.write(group, badger, "hello"))
    assert request.place == place(group)


async def test_only_a_groups_own_admins_are_admins(write, telegram, group, otter, badger):
    channel = {"id": -1_001_000_000_005, "type": "channel", "title": "News"}
    senders = [
        (otter, {}, False, True),
        (badger, {}, False, False),
        (ANONYMOUS_ADMIN, {"sender_chat": group.raw}, True, True),
        (CHANNEL_BOT, {"sender_chat": channel}, True, False),
    ]
    for author, content, anonymous, admin in senders:
        request = await write(group, author, "/ban@DoodlehatBot", content)
        assert request.sender.anonymous is anonymous
        assert await request.responder.is_admin() is admin


async def test_links_back_to_each_kind_of_place(telegram, platform, group, otter):
    number = str(group.id).removeprefix("-100")
    assert platform.link_to(place(group, 7)) == f"https://t.me/c/{number}/7"
    assert platform.link_to(place(group)).startswith(f"https://t.me/c/{number}/")
    assert platform.link_to(place(telegram.direct(otter))) == "https://t.me/DoodlehatBot"
    assert platform.link_to(place(telegram.group(basic=True))) is None
