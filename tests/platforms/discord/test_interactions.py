import asyncio

import pytest

from bot.game.chat import Ask, Attachment, Button, Call, Press, Reaction, Span
from bot.platforms.discord import interaction_responder
from tests.platforms.discord.harness import CHANNEL, IN_THREAD, open_server
from tests.platforms.discord.scripted import saying
from tests.platforms.discord.standin.interactions import DEFER_UPDATE, MESSAGE, THINK, UPDATE
from tests.platforms.discord.standin.world import THREAD
from tests.platforms.waiting import until

BUTTONS = [[Button("Join", "join:1"), Button("Draw", "draw:1", private=True)]]
SECRET = saying("walrus", private=True, buttons=[[Button("Pick", "pick")]])


@pytest.fixture(params=["quick", "slow"])
def pace(request, scripted, standin, monkeypatch):
    """A slow game does nothing until Discord has been told to wait."""
    if request.param == "slow":
        monkeypatch.setattr(interaction_responder, "DEFER_SECONDS", 0.001)
        handle = scripted.handle

        async def late(request):
            interaction = list(standin.api.interactions.values())[-1]
            await until(lambda: interaction.response)
            await handle(request)

        scripted.handle = late
    return request.param


@pytest.fixture
async def board(server):
    await server.platform.send(CHANNEL, saying("Round one", buttons=BUTTONS))
    return server.posts()[0]


async def test_a_slash_command_is_a_discreet_call(scripted, otter):
    await otter.slash("guess", word="hot dog", channel=THREAD)
    await otter.slash("look", picture=b"lion")
    guess, look = scripted.requests
    assert (guess.action, guess.place) == (Call("guess", {"word": "hot dog"}), IN_THREAD)
    assert guess.discreet
    assert not await guess.responder.react(Reaction.RIGHT)
    assert (look.action, await look.upload.read()) == (Call("look"), b"lion")


async def test_a_right_click_reads_the_message(server, scripted, otter):
    picture = await otter.write(picture=b"lion")
    await otter.right_click(picture, "Ask the hat")
    await server.join("Heron").right_click(picture, "Ask the hat")
    _, own, other = scripted.requests
    assert own.action == other.action == Call("look")
    assert (own.upload.borrowed, other.upload.borrowed) == (False, True)
    assert await other.upload.read() == b"lion"


@pytest.mark.parametrize("source", ["play", "settings", "Join", "Draw"])
@pytest.mark.parametrize("private_first", [True, False])
async def test_each_reply_reaches_its_own_audience(
    server, scripted, otter, board, pace, source, private_first
):
    card = saying("A lion.", attachment=Attachment(b"card", "card.png"))
    scripted.answer_with(*([SECRET, card] if private_first else [card, SECRET]))
    asked = await (otter.slash(source) if source.islower() else otter.press(board, source))
    deferral = DEFER_UPDATE if source == "Join" else THINK
    assert asked.response == (MESSAGE if pace == "quick" else deferral)
    assert server.texts(server.posts()) == ["Round one", "A lion."]
    assert server.world.file_on(server.posts()[1]) == b"card"
    assert server.texts(server.whispers(otter)) == ["walrus"]
    public = [message for message in server.world.messages.values() if not message.only_for]
    assert not any("walrus" in version for message in public for version in message.versions)


async def test_silence_is_acknowledged_and_leaves_nothing(server, otter, board, pace):
    asked = [
        await otter.slash("play"),
        await otter.press(board, "Join"),
        await otter.press(board, "Draw"),
    ]
    assert all(interaction.response for interaction in asked)
    assert (server.posts(), server.whispers(otter)) == ([board], [])


async def test_a_notice_is_for_the_sender_alone(server, scripted, otter, pace):
    scripted.script = lambda responder: responder.notice((Span("Not now."),))
    await otter.slash("play")
    assert (server.posts(), server.texts(server.whispers(otter))) == ([], ["Not now."])


@pytest.mark.parametrize("label", ["Join", "Draw"])
async def test_an_update_edits_the_pressed_message(server, scripted, otter, board, pace, label):
    scripted.script = lambda responder: responder.update(saying("Otter is in."))
    pressed = await otter.press(board, label)
    assert scripted.requests[0].action == Press(f"{label.lower()}:1", board.id)
    assert (server.texts(server.posts()), board.buttons) == (["Otter is in."], [])
    assert server.whispers(otter) == []
    assert (pressed.response == UPDATE) == (pace == "quick")


async def test_a_private_update_never_edits_a_public_message(server, scripted, otter, board, pace):
    scripted.script = lambda responder: responder.update(SECRET)
    await otter.press(board, "Join")
    assert server.texts(server.posts()) == ["Round one"]
    assert server.texts(server.whispers(otter)) == ["walrus"]


async def test_an_ephemeral_message_is_updated_even_after_a_reply(server, scripted, otter, pace):
    async def script(responder):
        await responder.reply(saying("Otter is drawing."))
        await responder.update(saying("Draw a walrus.", private=True))

    scripted.answer_with(SECRET)
    await otter.slash("play")
    scripted.script = script
    await otter.press(server.whispers(otter)[0], "Pick")
    assert server.texts(server.whispers(otter)) == ["Draw a walrus."]
    assert server.texts(server.posts()) == ["Otter is drawing."]


async def test_a_replys_id_serves_to_edit_and_delete_it(server, scripted, otter):
    ids = []

    async def script(responder):
        ids.extend([await responder.reply(reply) for reply in (saying("public"), SECRET)])

    scripted.script = script
    await otter.slash("play")
    for message_id in ids:
        assert await server.platform.edit(CHANNEL, message_id, saying("changed"))
    assert server.texts(server.posts() + server.whispers(otter)) == ["changed"] * 2
    for message_id in ids:
        await server.platform.delete(CHANNEL, message_id)
    assert server.posts() + server.whispers(otter) == []


async def test_a_private_answer_in_a_direct_conversation_stays_there(server, scripted, otter):
    scripted.answer_with(SECRET)
    await otter.slash("settings", channel=otter.user.direct)
    (answer,) = server.whispers(otter)
    assert (answer.channel, answer.only_for) == (otter.user.direct, None)


async def test_a_missed_deadline_still_delivers_only_what_is_public(server, scripted, otter):
    async def script(responder):
        next(iter(server.standin.api.interactions.values())).respond_by = 0
        assert await responder.reply(SECRET) is None
        await responder.reply(saying("A lion."))

    scripted.script = script
    await otter.slash("play")
    assert (server.texts(server.posts()), server.whispers(otter)) == (["A lion."], [])
    server.standin.refusals.clear()


async def test_a_slow_answer_holds_up_no_other(server, scripted, otter):
    begun, other_done = asyncio.Event(), asyncio.Event()

    async def script(responder):
        if not begun.is_set():
            begun.set()
            await other_done.wait()
            return await responder.reply(saying("slow"))
        await responder.reply(saying("quick"))
        return other_done.set()

    scripted.script = script
    await asyncio.gather(otter.slash("look"), otter.slash("play"))
    assert server.texts(server.posts()) == ["quick", "slow"]


@pytest.mark.parametrize(("asks", "answer"), [(Ask.TEXT, "hot dog"), (Ask.PICTURE, b"lion")])
async def test_a_button_that_asks_opens_a_form(server, scripted, otter, asks, answer):
    await server.platform.send(CHANNEL, saying("Go", buttons=[[Button("Enter", "e:1", asks=asks)]]))
    (message,) = server.posts()
    opened = await otter.press(message, "Enter")
    assert (opened.form["title"], scripted.requests) == ("Enter", [])
    await otter.submit(opened, answer)
    (request,) = scripted.requests
    assert (request.action.data, request.action.message_id) == ("e:1", message.id)
    assert (await request.upload.read() if request.upload else request.action.text) == answer


async def test_buttons_outlive_the_process_and_take_no_memory(standin, scripted):
    async with open_server(standin, scripted) as server:
        await server.platform.send(CHANNEL, saying("Round one", buttons=BUTTONS))
        assert list(server.platform.shards[0].client.persistent_views) == []
    async with open_server(standin, scripted) as server:
        await server.join("Otter").press(server.posts()[0], "Draw")
        assert not server.platform.shards[0].client.cached_messages
    assert scripted.requests[0].action.data == "draw:1"


async def test_a_whisper_goes_on_with_a_private_exchange(server, scripted, otter, board):
    async def whisper(place=CHANNEL):
        return await server.platform.whisper(place, otter.user.id, saying("Next: a cat."))

    await otter.press(board, "Join")
    assert not await whisper()
    await otter.press(board, "Draw")
    scripted.now += 14 * 60
    assert await whisper()
    assert not await whisper(IN_THREAD)
    scripted.now += 60
    assert not await whisper()
    await otter.write_directly("hello")
    assert await whisper()
    ephemeral, direct = server.whispers(otter)
    assert (ephemeral.only_for, direct.channel) == (otter.user, otter.user.direct)
    assert server.posts() == [board]


async def test_closed_direct_messages_only_fail_the_whisper(server, otter):
    await otter.write_directly("hello")
    otter.user.accepts_direct = False
    assert not await server.platform.whisper(CHANNEL, otter.user.id, SECRET)
    assert "50007" in server.standin.refusals.pop()
    assert server.posts() == []
