"""Buttons, and the private exchange that a start link opens."""

import asyncio
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.game.chat import Button, Place, Press, Reaction, Span
from bot.game.chat.reply import MAX_BUTTON_DATA, MAX_PRIVATE_BUTTON_DATA
from bot.platforms.telegram import responders
from bot.platforms.telegram.passes import LINK_SECONDS, PAYLOAD, PassError, Passes
from tests.platforms.telegram.scripted import ScriptedGame, card, place, saying
from tests.platforms.waiting import until

LONGEST_DATA = "d" * MAX_BUTTON_DATA
DRAW = Button("Draw", "draw:" + "7" * (MAX_PRIVATE_BUTTON_DATA - 5), private=True)


@pytest.fixture
async def offer(platform, group):
    await platform.send(place(group), saying("Play?", Button("Join", "join")))
    return group.from_hat[0]


@pytest.fixture
async def link(platform, press, group, otter):
    await platform.send(place(group), saying("Your turn.", DRAW))
    return (await press(otter, group.from_hat[0])).url


async def test_a_press_names_its_message(scripted, platform, press, group, otter):
    message = await platform.send(place(group), saying("Play?", Button("Join", LONGEST_DATA)))
    await press(otter, group.from_hat[0])
    (request,) = scripted.requests
    assert (request.action, request.place) == (Press(LONGEST_DATA, message), place(group))
    assert not request.discreet
    assert not await request.responder.react(Reaction.RIGHT)


async def test_a_notice_is_a_toast_an_alert_or_at_worst_a_message(scripted, press, offer, otter):
    async def notice(text):
        scripted.script = lambda request: request.responder.notice((Span(text),))
        answer = await press(otter, offer)
        return answer.text, answer.alert

    assert await notice("<You're in>") == ("<You're in>", False)
    assert await notice("x" * 200) == ("x" * 200, True)
    assert await notice("x" * 201) == ("", False)
    assert [posted.text for posted in offer.chat.from_hat] == ["Play?", "x" * 201]


async def test_a_slow_game_leaves_no_spinner(scripted, telegram, offer, otter, monkeypatch):
    monkeypatch.setattr(responders, "SPINNER_SECONDS", 0)
    finished = asyncio.Event()
    scripted.script = lambda _: finished.wait()
    answer = telegram.press(otter, offer, offer.buttons[0]["callback_data"])
    await until(lambda: answer.answered)
    finished.set()
    assert len(scripted.requests) == 1


async def test_update_replaces_the_pressed_message_or_sends_another(
    scripted, press, offer, group, otter, refusals
):
    board = saying("The board.", Button("Week", "week"), attachment=card())
    scripted.script = lambda request: request.responder.update(board)
    await press(otter, offer)
    assert [(posted.text, posted.file) for posted in group.from_hat] == [
        ("The board.", card().data)
    ]
    group.messages.clear()
    await scripted.requests[0].responder.update(saying("Gone."))
    assert [posted.text for posted in group.from_hat] == ["Gone."]
    assert "not found" in refusals()


async def test_data_that_the_hat_never_wrote_is_turned_away(scripted, press, offer, otter):
    for data in ("join", "!" + "x" * 25, "!é", "@short.join", "@AAAAAAAAAAAAAA.join"):
        assert "no longer works" in (await press(otter, offer, data)).text
    assert scripted.requests == []


async def test_a_private_button_carries_on_in_private_from_its_topic(
    hat, scripted, telegram, platform, press, otter, badger
):
    forum = telegram.group(forum=True, admins=[otter])
    origin = place(forum, telegram.topic(forum, otter))
    await platform.send(origin, saying("Your turn.", DRAW))
    answer = await press(badger, forum.from_hat[0])
    assert scripted.requests == []

    scripted.answers(saying("Pick a word.", Button("lion", LONGEST_DATA), private=True))
    telegram.follow(badger, answer.url)
    await hat.settle()
    (choice,) = telegram.direct(badger).from_hat
    scripted.script = lambda request: request.responder.update(saying("Go!", DRAW, private=True))
    await press(badger, choice)
    await press(badger, choice)

    assert [action.data for action in scripted.actions] == [DRAW.data, LONGEST_DATA, DRAW.data]
    for request in scripted.requests:
        assert (request.place, request.discreet) == (origin, True)
        assert not await request.responder.is_admin()
    assert choice.text == "Go!"
    assert len(forum.from_hat) == 1


async def test_a_private_button_in_a_private_chat_needs_no_link(
    scripted, write, telegram, platform, press, otter
):
    direct = telegram.direct(otter)
    await write(direct, otter, "/start")
    await platform.send(place(direct), saying("Ready?", DRAW))
    assert not (await press(otter, direct.from_hat[0])).url
    assert (scripted.actions[-1].data, scripted.requests[-1].discreet) == (DRAW.data, True)


async def test_a_link_is_useless_to_anyone_else(hat, scripted, telegram, link, badger):
    telegram.follow(badger, link)
    await hat.settle()
    assert "someone else" in telegram.direct(badger).from_hat[0].text
    assert scripted.requests == []


async def test_a_link_expires(hat, scripted, telegram, link, otter):
    scripted.now += LINK_SECONDS + 1
    telegram.follow(otter, link)
    await hat.settle()
    assert "expired" in telegram.direct(otter).from_hat[0].text
    assert scripted.requests == []


async def test_a_whispers_buttons_belong_to_the_group_and_the_person(
    scripted, write, telegram, platform, press, group, otter, badger
):
    for person in (otter, badger):
        await write(telegram.direct(person), person, "/start")
    await platform.send(place(telegram.direct(badger)), saying("Hello."))
    scripted.requests.clear()
    whisper = saying("Next word.", Button("Skip", "skip"), private=True)
    assert await platform.whisper(place(group), str(otter["id"]), whisper)
    (whispered,) = telegram.direct(otter).from_hat

    copied = whispered.buttons[0]["callback_data"]
    assert "no longer" in (await press(badger, telegram.direct(badger).from_hat[0], copied)).text
    await press(otter, whispered)
    (request,) = scripted.requests
    assert (request.place, request.discreet) == (place(group), True)
    assert str(otter["id"]) not in str(scripted.stored)


async def test_a_whisper_to_a_closed_chat_says_so(platform, group, otter, refusals):
    secret = saying("lion", private=True)
    assert not await platform.whisper(place(group), str(otter["id"]), secret)
    assert not await platform.whisper(place(group), str(group.id), secret)
    assert "Forbidden" in refusals()
    assert group.from_hat == []


@given(
    chat=st.integers(-(2**52), -1),
    topic=st.just("") | st.integers(1, 2**31 - 1).map(str),
    data=st.text("azAZ09:_-", max_size=MAX_PRIVATE_BUTTON_DATA),
    changed=st.integers(0, 63),
)
def test_any_place_and_data_fit_a_link_that_cannot_be_altered(chat, topic, data, changed):
    passes, origin = Passes(ScriptedGame()), Place("telegram", str(chat), topic)
    payload = passes.start_payload(42, origin, data)
    assert re.fullmatch("[A-Za-z0-9_-]{1,64}", payload)
    assert PAYLOAD.fullmatch(payload)
    assert passes.redeem(42, payload) == (origin, data)
    at = changed % len(payload)
    with pytest.raises(PassError):
        passes.redeem(42, payload[:at] + ("B" if payload[at] == "A" else "A") + payload[at + 1 :])
