import asyncio

import pytest

from bot.game.chat import (
    Ask,
    Attachment,
    Button,
    Call,
    Press,
    Reaction,
    Reply,
    Say,
    Span,
)
from bot.platforms.web.room import desk, history, routes, wire
from bot.platforms.web.room.desk import PLACE
from tests.platforms.web import doodles
from tests.platforms.web.clients import open_site, text_of


def reply(text, **more):
    return Reply((Span(text),), **more)


def texts(seen):
    return [message.text for message in seen]


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("cat", Say("cat", addressed=False)),
        ("  hot dog\n", Say("hot dog", addressed=False)),
        ("@hat hello", Say("hello", addressed=True)),
        ("@Hat, hello", Say("hello", addressed=True)),
        ("@hatter hello", Say("@hatter hello", addressed=False)),
        ("/", Say("/", addressed=False)),
        ("/HELP ", Call("help")),
        ("@hat /help", Call("help")),
    ],
)
async def test_what_is_typed_becomes_a_request(table, requests, typed, action):
    await table.seats[1].command(typed)
    (request,) = requests
    assert request.action == action
    assert (request.place, request.sender.name, request.discreet) == (PLACE, "Badger", True)


async def test_a_lone_player_is_always_talking_to_the_hat(site, requests):
    await (await site.enter_room()).say("hello")
    assert requests[0].action == Say("hello", addressed=True)


@pytest.mark.parametrize(("typed", "cause"), [("/nonsense", "no such command"), (" ", "nothing")])
async def test_what_cannot_be_sent_is_refused_with_the_cause(table, requests, typed, cause):
    await table.seats[0].command(typed)
    assert cause in table.refusals[0]
    assert not requests


async def test_only_the_owner_is_an_admin(table, requests):
    for seat in table.seats:
        await seat.say("hello")
    assert [await request.responder.is_admin() for request in requests] == [True, False, False]


async def test_a_doodle_gets_a_card_and_only_its_sender_sees_the_upload(table, requests):
    sender, other, _ = table.seats
    await sender.upload(doodles.png(doodles.HOUSE))
    assert requests[0].action == Say("", addressed=True)
    assert "house" in table.public[-1].text.lower()
    assert table.public[-1].picture
    assert [bool(message["upload"]) for message in sender.client.messages.values()] == [True, False]
    assert [bool(message["upload"]) for message in other.client.messages.values()] == [False]


async def test_a_caption_can_be_a_command(table, requests):
    picture = doodles.png(doodles.STAR)
    await table.seats[0].command("/sort", picture)
    assert requests[0].action == Call("sort")
    assert await requests[0].upload.read() == picture


async def test_a_file_is_taken_up_to_the_limit_and_no_further(site, requests, monkeypatch):
    monkeypatch.setattr(routes, "MAX_FILE_BYTES", 300_000)
    room = await site.enter_room()
    assert await room.upload(b"\n" * 300_000) == (204, "")
    assert await room.upload(b"\n" * 300_001) == (413, wire.TOO_LARGE)
    assert [request.upload.size for request in requests] == [300_000]


@pytest.mark.parametrize("body", [b"", b"\x89PNG\n", b"{}\n", b"x" * 900_000], ids=len)
async def test_a_malformed_upload_is_a_bad_request(site, body):
    room = await site.enter_room()
    path = "/room/players/1/uploads"
    async with site.http.post(path, data=body, headers=room.headers) as response:
        assert response.status == 400


async def test_requests_and_uploads_in_flight_are_bounded(game, table, monkeypatch):
    monkeypatch.setattr(desk, "MAX_IN_FLIGHT", routes.MAX_UPLOADS_AT_ONCE)
    arrived, release = asyncio.Queue(), asyncio.Event()

    async def hold(request):
        arrived.put_nowait(request)
        await release.wait()

    monkeypatch.setattr(game, "handle", hold)
    eager, other, _ = (seat.client for seat in table.seats)
    held = [asyncio.create_task(eager.upload(b"file")) for _ in range(desk.MAX_IN_FLIGHT)]
    for _ in held:
        await arrived.get()
    status, _ = await eager.upload(b"file")
    await eager.say("hello")
    await other.socket.send_json({"type": "say", "text": "hello"})
    sender = (await arrived.get()).sender
    release.set()
    await asyncio.gather(*held)
    assert status == 429
    assert "still busy" in eager.sentences("refused")[0]
    assert sender.name == "Badger"


async def test_nothing_private_reaches_another_player(table, requests):
    drawer, other, _ = table.seats
    await drawer.say("hello")
    platform, responder = table.site.platform, requests[0].responder
    secret = reply("zebra", attachment=Attachment(b"z", "z.png"), buttons=[[Button("Go", "go")]])
    private_id = await responder.reply(Reply(**{**vars(secret), "private": True}))
    await responder.notice((Span("zebra notice"),))
    assert await platform.whisper(PLACE, drawer.client.player, reply("zebra whisper"))
    assert await platform.edit(PLACE, private_id, Reply(**{**vars(secret), "quiet": True}))
    await table.settle()
    assert texts(drawer.private) == ["zebra", "zebra notice", "zebra whisper"]
    assert drawer.private[0].picture == b"z"

    assert await other.client.fetch(private_id) is None
    await other.client.request(type="press", message=private_id, data="go")
    assert table.refusals == ["That button has gone."]
    rejoined = await table.site.enter_room(other.client.player)
    await platform.delete(PLACE, private_id)
    await table.settle()
    for heard in (other.everything(), str(rejoined.events)):
        assert "zebra" not in heard
        assert private_id not in heard


async def test_a_private_reply_is_never_published(table, requests):
    platform = table.site.platform
    public_id = await platform.send(PLACE, reply("Round", buttons=[[Button("Draw", "x")]]))
    await table.settle()
    await table.seats[1].press("Draw")
    secret = reply("zebra", private=True)
    await requests[0].responder.update(secret)
    with pytest.raises(ValueError, match="private"):
        await platform.send(PLACE, secret)
    with pytest.raises(ValueError, match="private"):
        await platform.edit(PLACE, public_id, secret)
    await table.settle()
    assert "zebra" in texts(table.seats[1].private)
    assert "zebra" not in table.seats[0].everything()


async def test_a_press_brings_its_text_or_picture_and_can_replace_its_message(table, requests):
    buttons = [[Button("Guess", "g", asks=Ask.TEXT), Button("Send", "s", asks=Ask.PICTURE)]]
    message_id = await table.site.platform.send(PLACE, reply("Round", buttons=buttons))
    client = table.seats[0].client
    await client.request(type="press", message=message_id, data="g", text="cat")
    await client.upload(b"picture", type="press", message=message_id, data="s")
    await client.request(type="press", message=message_id, data="never offered")
    assert [request.action for request in requests] == [
        Press("g", message_id, "cat"),
        Press("s", message_id),
    ]
    assert await requests[1].upload.read() == b"picture"
    assert not await requests[0].responder.react(Reaction.RIGHT)
    await requests[0].responder.update(reply("Over"))
    await table.settle()
    assert (table.public[0].text, table.public[0].buttons) == ("Over", [])


async def test_edits_reactions_and_deletions_arrive_live(table, requests):
    platform, watcher = table.site.platform, table.seats[2].client
    message_id = await platform.send(PLACE, reply("one", attachment=Attachment(b"1", "a.png")))
    assert await platform.send_frame(
        PLACE, message_id, reply("two", attachment=Attachment(b"2", "a.png"))
    )
    await table.seats[1].say("kat")
    assert await requests[0].responder.react(Reaction.NEAR)
    await table.settle()
    (frame,) = table.public
    assert (frame.text, frame.picture, frame.edits) == ("two", b"2", 1)
    assert watcher.messages[message_id]["attachment"]["version"] == 1
    await platform.delete(PLACE, message_id)
    await table.settle()
    assert [(text_of(m), m["reaction"]) for m in watcher.messages.values()] == [("kat", "near")]
    assert not await platform.edit(PLACE, message_id, reply("three"))


async def test_history_is_bounded_by_count_and_by_size(site, monkeypatch):
    monkeypatch.setattr(history, "MAX_MESSAGES", 3)
    monkeypatch.setattr(history, "MAX_ATTACHMENT_BYTES", 10)
    live = await site.enter_room()

    async def send(text, size):
        await site.platform.send(PLACE, reply(text, attachment=Attachment(b"x" * size, "a.png")))
        await live.catch_up()
        assert (await site.enter_room()).messages == live.messages
        return "".join(map(text_of, live.messages.values()))

    sizes = {"a": 1, "b": 1, "c": 1, "d": 1, "e": 9, "f": 11}
    kept = [await send(text, size) for text, size in sizes.items()]
    assert kept == ["a", "ab", "abc", "bcd", "de", "f"]


async def test_an_id_from_before_a_restart_names_no_new_message(game):
    async with open_site(game) as site:
        old_id = await site.platform.send(PLACE, reply("before"))
    async with open_site(game) as site:
        await site.platform.send(PLACE, reply("after"))
        assert not await site.platform.edit(PLACE, old_id, reply("edited"))
