import asyncio
from dataclasses import replace

import pytest

from bot.game.chat import Attachment, Button, Place, Reaction, Reply, Span
from tests.platforms.discord.harness import CHANNEL, IN_THREAD, MENTION, open_server
from tests.platforms.discord.scripted import saying
from tests.platforms.discord.standin.limits import flood
from tests.platforms.discord.standin.world import GENERAL, GUILD, SILENT, THREAD

CARD = Attachment(b"card", "card.png", "A lion, 93%")
FRAME = saying("Drawing", attachment=CARD)


async def test_a_message_has_its_picture_alt_text_and_buttons(server):
    buttons = [[Button("A" * 99, "same", primary=True), Button("B", "same")]]
    buttons.append([Button("Watch", url="https://example.org/canvas#a_b")])
    await server.platform.send(CHANNEL, saying("Hi", attachment=CARD, buttons=buttons, quiet=True))
    (message,) = server.posts()
    assert server.world.file_on(message) == b"card"
    assert message.attachments[0]["description"] == "A lion, 93%"
    assert message.flags & SILENT
    styles = [[button["style"] for button in row["components"]] for row in message.components]
    assert styles == [[1, 2], [5]]


async def test_an_edit_replaces_everything_until_the_message_is_gone(server):
    platform = server.platform
    message_id = await platform.send(CHANNEL, replace(FRAME, buttons=[[Button("Draw", "d")]]))
    assert await platform.edit(CHANNEL, message_id, saying("Over"))
    assert not await platform.edit(CHANNEL, message_id, saying("walrus", private=True))
    (message,) = server.posts()
    assert (message.content, message.attachments, message.buttons) == ("Over", [], [])
    await platform.delete(CHANNEL, message_id)
    assert not await platform.edit(CHANNEL, message_id, saying("Again"))
    assert "10008" in server.standin.refusals.pop()


async def test_only_a_pinging_span_pings_in_edits_too(server, otter):
    heron = server.join("Heron").user
    trick = f"```@everyone <@{heron.id}> <@&{GUILD}>"
    text = Span(trick, foreign=True), Span(trick), Span("Otter", pings=otter.user.id)
    message_id = await server.platform.send(CHANNEL, Reply(text))
    await server.platform.edit(CHANNEL, message_id, Reply(text[:2]))
    assert server.posts()[0].pings == {otter.user.id}


async def test_long_text_is_split_when_sent_and_cut_when_edited(server):
    lines = [f"Line_{number} 🎩" for number in range(300)]
    reply = saying("\n".join(lines), attachment=CARD)
    message_id = await server.platform.send(CHANNEL, reply)
    *first, last = server.posts()
    assert "\n".join(server.texts(server.posts())).splitlines() == lines
    assert (last.id, bool(last.attachments), first[0].attachments) == (message_id, True, [])
    assert await server.platform.edit(CHANNEL, message_id, reply)
    assert last.content.endswith("…")


async def test_what_discord_would_refuse_is_left_out(server):
    huge = replace(CARD, data=bytes(11 * 2**20))
    await server.platform.send(CHANNEL, saying("Replay", attachment=huge))
    await server.platform.send(CHANNEL, Reply(()))
    replay, empty = server.texts(server.posts())
    assert (replay, empty) == ("Replay\nThe file is over Discord's limit of 10 MB.", "")


@pytest.mark.parametrize("url", ["https://example.org/#" + "a_" * 300, "http://attic:8765/canvas"])
async def test_a_link_that_fits_no_button_moves_into_the_text(server, url):
    buttons = [[Button("Draw", url=url)], [Button("Give up", "pass")]]
    await server.platform.send(CHANNEL, saying("Go.", buttons=buttons))
    (message,) = server.posts()
    assert message.content == f"Go.\nDraw: <{url}>"
    assert [button["label"] for button in message.buttons] == ["Give up"]


async def test_missing_permissions_cost_only_their_own_feature(standin, scripted):
    standin.world.hat_permissions.update(
        attach_files=False, read_message_history=False, add_reactions=False
    )
    scripted.answer_with(FRAME)
    async with open_server(standin, scripted) as server:
        await server.join("Otter").write(MENTION)
        (answer,) = server.posts()
        assert "Attach Files" in answer.content
        assert (answer.quotes, answer.attachments) == (None, [])
        assert not await scripted.requests[0].responder.react(Reaction.NEAR)
        assert await server.platform.send_frame(CHANNEL, answer.id, saying("Hint", attachment=CARD))
        assert (answer.content.splitlines()[0], answer.attachments) == ("Hint", [])


@pytest.mark.parametrize(
    ("lacking", "muted", "allowed"),
    [("send_messages", CHANNEL, IN_THREAD), ("send_messages_in_threads", IN_THREAD, CHANNEL)],
)
async def test_whoever_starts_a_game_learns_that_the_hat_may_not_post(
    standin, scripted, lacking, muted, allowed
):
    standin.world.hat_permissions.update(**{lacking: False})
    async with open_server(standin, scripted) as server:
        otter = server.join("Otter")
        await otter.slash("play", channel=muted.channel)
        assert await server.platform.send(muted, FRAME) is None
        assert await server.platform.send(muted, FRAME) is None
        (notice,) = server.whispers(otter)
        assert "Send Messages" in notice.content
        assert await server.platform.send(allowed, FRAME)


async def test_whoever_starts_a_game_learns_that_the_hat_is_not_in_the_thread(server, otter):
    server.standin.api.hidden_channels.add(THREAD)
    await otter.slash("play", channel=THREAD)
    assert await server.platform.send(IN_THREAD, FRAME) is None
    assert "50001" in server.standin.refusals.pop()
    assert "private thread" in server.whispers(otter)[0].content


async def test_frames_are_dropped_while_the_budget_is_short(server, scripted):
    platform = server.platform
    here, there = await platform.send(CHANNEL, FRAME), await platform.send(IN_THREAD, FRAME)
    sent = [await platform.send_frame(CHANNEL, here, FRAME) for _ in range(4)]
    assert sent == [True, True, False, False]
    assert await platform.send_frame(IN_THREAD, there, FRAME)
    scripted.now += 5
    for _ in range(10):
        assert await platform.send_frame(CHANNEL, here, FRAME)
        scripted.now += platform.frame_seconds


async def test_a_result_passes_a_stuck_frame_and_an_edit_lands_after_it(server):
    platform, standin = server.platform, server.standin
    message_id = await platform.send(CHANNEL, FRAME)
    release = standin.hold["PATCH"] = asyncio.Event()
    frame = asyncio.create_task(platform.send_frame(CHANNEL, message_id, FRAME))
    await standin.holding.wait()
    del standin.hold["PATCH"]
    assert not await platform.send_frame(CHANNEL, message_id, FRAME)
    ending = asyncio.create_task(platform.edit(CHANNEL, message_id, saying("Over")))
    assert await platform.send(CHANNEL, saying("Otter wins."))
    release.set()
    assert await asyncio.gather(frame, ending) == [True, True]
    assert server.texts(server.posts()) == ["Over", "Otter wins."]


async def test_flood_control_is_waited_out_and_delivers_once(server, scripted, otter):
    scripted.answer_with(FRAME)
    for ask in (lambda: otter.write(MENTION), lambda: otter.slash("look")):
        server.standin.refuse_next["POST"] = flood(0.01)
        await ask()
        assert server.standin.refusals.pop().startswith("429")
    assert [server.world.file_on(message) for message in server.posts()] == [b"card"] * 2


async def test_links_lead_back_to_the_place(server):
    link_to = server.platform.link_to
    assert link_to(CHANNEL) == f"https://discord.com/channels/{GUILD}/{GENERAL}"
    assert link_to(IN_THREAD) == f"https://discord.com/channels/{GUILD}/{THREAD}"
    assert link_to(Place("discord", "7", direct=True)) == "https://discord.com/channels/@me/7"
