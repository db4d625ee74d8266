"""The hat stays within the flood limits, and spends them on results first."""

import asyncio

import pytest

from bot.game.chat import Reaction, Span
from tests.platforms.telegram.scripted import place, saying
from tests.platforms.telegram.standin.flood import too_many_requests

# The library warns about its own `retry_after` whenever it meets a 429.
pytestmark = pytest.mark.filterwarnings("ignore:.*`retry_after` will be of type")


async def test_a_burst_goes_out_in_order_on_one_budget_for_all_topics(telegram, platform, otter):
    forum = telegram.group(forum=True)
    topics = [telegram.topic(forum, otter), None]
    began = telegram.time.now()
    await asyncio.gather(
        *(platform.send(place(forum, topics[n % 2]), saying(str(n))) for n in range(25))
    )
    assert [posted.text for posted in forum.from_hat] == [str(n) for n in range(25)]
    assert round(telegram.time.now() - began) == 64


async def test_many_chats_share_thirty_a_second(telegram, platform):
    groups = [telegram.group() for _ in range(40)]
    sent = await asyncio.gather(*(platform.send(place(group), saying("Hi.")) for group in groups))
    assert all(sent)


async def test_a_429_is_waited_out_while_other_chats_carry_on(telegram, platform, group, refusals):
    telegram.time.held = True
    telegram.mishaps["sendMessage"] = [too_many_requests(30)]
    result = asyncio.create_task(platform.send(place(group), saying("Otter wins.")))
    await telegram.time.until_someone_waits()
    assert await platform.send(place(telegram.group()), saying("Elsewhere."))
    assert group.from_hat == []
    telegram.time.skip(30)
    assert await result
    assert [posted.text for posted in group.from_hat] == ["Otter wins."]
    assert refusals() == "sendMessage: Too Many Requests: retry after 30"


async def test_frames_leave_room_for_results(telegram, platform, group):
    message = await platform.send(place(group), saying("Guess!"))
    assert not await platform.send_frame(place(group), message, saying("Too soon."))
    sent = 0
    for second in range(30):
        telegram.time.skip(1)
        sent += await platform.send_frame(place(group), message, saying(f"Frame {second}"))
    assert sent == group.from_hat[0].edits == 16
    began = telegram.time.now()
    for _ in range(3):
        await platform.send(place(group), saying("A result."))
    assert round(telegram.time.now() - began) == 2


async def test_frames_at_the_stated_pace_all_go_out(telegram, platform, group):
    message = await platform.send(place(group), saying("Guess!"))
    for frame in range(25):
        telegram.time.skip(platform.frame_seconds)
        assert await platform.send_frame(place(group), message, saying(f"Frame {frame}"))


async def test_a_frame_that_draws_a_429_is_dropped_and_pauses_the_chat(
    telegram, platform, group, refusals
):
    message = await platform.send(place(group), saying("Guess!"))
    telegram.mishaps["editMessageText"] = [too_many_requests(30)]
    for wait, sent in ((6, False), (29, False), (1, True)):
        telegram.time.skip(wait)
        assert await platform.send_frame(place(group), message, saying("Frame")) is sent
    assert len(refusals().splitlines()) == 1


async def test_reactions_and_notices_take_only_a_small_share_of_the_budget(
    write, telegram, platform, group, otter
):
    responder = (await write(group, otter, "/guess@DoodlehatBot cat")).responder
    reacted = [await responder.react(Reaction.NEAR) for _ in range(20)]
    assert reacted == [True] * 4 + [False] * 16
    reacted = [await responder.react(Reaction.RIGHT) for _ in range(20)]
    assert reacted == [True] * 2 + [False] * 18
    await responder.notice((Span("Slow down."),))
    telegram.time.held = True
    await platform.send(place(group), saying("Otter wins."))
    assert [posted.text for posted in group.from_hat] == ["Otter wins."]


async def test_setting_the_clock_back_stalls_nothing(scripted, telegram, platform, group):
    await platform.send(place(group), saying("Before."))
    scripted.now -= 3600
    telegram.methods.flood.spent.clear()
    began = telegram.time.now()
    await platform.send(place(group), saying("After."))
    assert round(telegram.time.now() - began) == 1
