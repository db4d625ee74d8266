import pytest

from bot.game.chat import Call, Person, Place, Reaction, Say, Span, UploadError
from bot.platforms.discord import uploads
from tests.platforms.discord.harness import CHANNEL, IN_THREAD, MENTION, open_server
from tests.platforms.discord.scripted import saying
from tests.platforms.discord.standin.world import HAT, HAT_ROLE, SILENT, THREAD


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("a cat", Say("a cat", addressed=False)),
        ("/play solo", Say("/play solo", addressed=False)),
        ("<@5> a cat", Say("<@5> a cat", addressed=False)),
        (f"{MENTION} a cat", Say("a cat", addressed=True)),
        (f"a cat {MENTION}", Say("a cat", addressed=True)),
        (f"<@!{HAT}>, a cat", Say("a cat", addressed=True)),
        (f"<@&{HAT_ROLE}> a cat", Say("a cat", addressed=True)),
        (f"{MENTION} /Play  solo", Call("play", {"mode": "solo"})),
        (f"{MENTION} /nonsense now", Call("nonsense")),
    ],
)
async def test_a_channel_message_is_translated(scripted, otter, typed, action):
    message = await otter.write(typed)
    (request,) = scripted.requests
    assert (request.id, request.place, request.action) == (message.id, CHANNEL, action)
    assert request.sender == Person("discord", otter.user.id, "Otter")
    assert not request.discreet


async def test_a_direct_message_is_addressed_and_discreet(server, scripted, otter):
    scripted.answer_with(saying("Draw a cat.", private=True))
    await otter.write_directly("/play solo")
    await otter.write_directly("hello")
    command, greeting = scripted.requests
    assert command.action == Call("play", {"mode": "solo"})
    assert greeting.action == Say("hello", addressed=True)
    assert command.place == Place("discord", otter.user.direct, direct=True)
    assert command.discreet
    assert await command.responder.is_admin()
    assert server.texts(server.whispers(otter)) == ["Draw a cat."] * 2


async def test_a_private_reply_to_a_channel_message_is_refused(server, scripted, otter):
    await otter.write(MENTION)
    with pytest.raises(ValueError, match="private"):
        await scripted.requests[0].responder.reply(saying("cat", private=True))
    assert server.posts() == []


async def test_bots_edits_and_system_messages_are_ignored(server, scripted, otter):
    await server.join("Robot", bot=True).write(f"{MENTION} cat")
    await otter.write(extra={"type": 7})
    await otter.correct(await otter.write("dog"), "cat")
    await otter.write("done")
    assert [request.action.text for request in scripted.requests] == ["dog", "done"]


async def test_an_unknown_server_is_not_taken_for_a_direct_conversation(server, scripted, otter):
    message = server.world.add_message("77", otter.user, content="/play solo")
    await server.deliver("MESSAGE_CREATE", server.world.payload(message) | {"guild_id": "78"})
    assert scripted.requests == []


async def test_an_answer_stays_in_its_thread_and_pings_nobody(server, scripted, otter):
    scripted.answer_with(saying("A lion."))
    asked = await otter.write(MENTION, channel=THREAD)
    (answer,) = server.posts(THREAD)
    assert scripted.requests[0].place == IN_THREAD
    assert (answer.quotes, answer.pings, server.posts()) == (asked, set(), [])


async def test_a_deleted_question_still_gets_its_answer(server, scripted, otter):
    (await otter.write(MENTION)).deleted = True
    assert await scripted.requests[0].responder.reply(saying("A lion."))


async def test_a_notice_is_silent_and_a_reaction_marks_the_message(server, scripted, otter):
    guess = await otter.write("elefant")
    responder = scripted.requests[0].responder
    await responder.notice((Span("Slow down."),))
    assert server.posts()[0].flags & SILENT
    assert await responder.react(Reaction.NEAR)
    assert await responder.react(Reaction.RIGHT)
    assert guess.reactions == ["🤏", "✅"]


@pytest.mark.parametrize("admin", [True, False])
async def test_an_admin_has_manage_messages(server, scripted, admin):
    heron = server.join("Heron", admin=admin)
    await heron.write(MENTION)
    await heron.write(MENTION, channel=THREAD)
    await heron.slash("play")
    assert [await request.responder.is_admin() for request in scripted.requests] == [admin] * 3


async def test_a_picture_is_fetched_only_when_it_is_read(server, scripted, otter):
    files = [server.world.add_file(b"notes", "notes.txt"), server.world.add_file(b"lion")]
    await otter.write(MENTION, attachments=files)
    upload = scripted.requests[0].upload
    assert (upload.size, upload.borrowed, server.standin.downloads) == (4, False, [])
    assert await upload.read() == b"lion"


async def test_a_huge_file_is_refused_unfetched(server, scripted, otter):
    await otter.write(MENTION, attachments=[server.world.add_file(b"", size=26 * 2**20)])
    with pytest.raises(UploadError, match="25 MB"):
        await scripted.requests[0].upload.read()
    assert server.standin.downloads == []


async def test_a_vanished_file_is_explained(server, scripted, otter):
    await otter.write(MENTION, picture=b"lion")
    server.world.files.clear()
    with pytest.raises(UploadError, match="send it again"):
        await scripted.requests[0].upload.read()


async def test_stickers_previews_and_forwards_are_pictures_too(server, scripted, otter):
    world = server.world
    world.files["stickers/9.png"] = b"sticker"
    sticker = {"id": "9", "name": "lion", "format_type": 1}
    preview = {"url": "https://example.org/a.png", "proxy_url": world.add_file(b"preview")["url"]}
    original = world.payload(await otter.write(picture=b"forward")) | {"edited_timestamp": None}
    await otter.write_directly(extra={"sticker_items": [sticker]})
    await otter.write_directly(embeds=[{"type": "image", "thumbnail": preview}])
    await otter.write_directly(extra={"message_snapshots": [{"message": original}]})
    read = [await request.upload.read() for request in scripted.requests[1:]]
    assert read == [b"sticker", b"preview", b"forward"]


async def test_a_preview_is_capped_and_comes_only_from_discord(
    server, scripted, otter, monkeypatch
):
    monkeypatch.setattr(uploads, "MOST_BYTES", 10)
    url = server.world.add_file(b"x" * 11)["url"]
    await otter.write_directly(embeds=[{"image": {"url": url}}])
    await otter.write_directly(embeds=[{"image": {"url": url, "proxy_url": url}}])
    assert scripted.requests[0].upload is None
    with pytest.raises(UploadError, match="over"):
        await scripted.requests[1].upload.read()


async def test_a_mention_in_reply_to_a_picture_reads_it(server, scripted, otter):
    heron = server.join("Heron")
    picture = await otter.write(picture=b"lion")
    await otter.write(MENTION, quotes=picture)
    await heron.write(f"{MENTION} /look", quotes=picture)
    await heron.write("nice", quotes=picture)
    _, own, borrowed, chatter = (request.upload for request in scripted.requests)
    assert (own.borrowed, borrowed.borrowed, chatter) == (False, True, None)
    assert await borrowed.read() == b"lion"


@pytest.mark.parametrize("typed", ["cat", f"{MENTION} cat"])
async def test_a_reply_to_the_hats_picture_is_only_a_guess(server, scripted, otter, typed):
    await server.platform.send(CHANNEL, saying("What is this?"))
    (frame,) = server.posts()
    frame.attachments = [server.world.add_file(b"frame")]
    await otter.write(typed, quotes=frame)
    (request,) = scripted.requests
    assert (request.action, request.upload) == (Say("cat", addressed=True), None)


async def test_without_message_content_it_hears_replies_and_says_what_it_cannot(standin, scripted):
    standin.gateway.content_allowed = False
    async with open_server(standin, scripted) as server:
        otter, heron = server.join("Otter"), server.join("Heron")
        await server.platform.send(CHANNEL, saying("What is this?"))
        (question,) = server.posts()
        picture = await otter.write("dog", picture=b"lion")
        await otter.write("cat", quotes=question)
        actions = [request.action for request in scripted.requests]
        assert actions == [Say("", addressed=False), Say("cat", addressed=True)]

        unheard = await otter.write("cat", quotes=question, ping=False)
        await otter.write("cat", quotes=question, ping=False)
        unseen = await heron.write(MENTION, quotes=picture)
        hints = server.posts()[1:]
        assert [hint.quotes for hint in hints] == [unheard, unseen]
        assert "Mention me" in hints[0].content
        assert len(scripted.requests) == 2
