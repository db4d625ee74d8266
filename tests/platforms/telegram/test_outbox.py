"""Replies reach the chat whole, and edits replace them."""

import pytest

from bot.game.chat import Ask, Attachment, AttachmentKind, Button, Reaction, Reply, Span
from bot.platforms.telegram.letter import blank_strip
from tests.platforms.telegram.running import platform_for
from tests.platforms.telegram.scripted import card, place, saying
from tests.platforms.telegram.standin.refusal import Refusal


async def test_a_reply_quotes_its_command_even_if_that_is_gone(write, group, otter):
    request = await write(group, otter, "/look@DoodlehatBot")
    await request.responder.reply(saying("A lion."))
    del group.messages[1]
    await request.responder.reply(saying("Or a cat.", quiet=True))
    first, second = group.from_hat
    assert (first.raw["reply_to_message"]["message_id"], first.silent) == (1, False)
    assert (second.text, second.silent) == ("Or a cat.", True)


async def test_a_hostile_name_arrives_as_text(platform, group):
    name = "```@everyone <test/> a_b &lt; /ban evil.com"
    await platform.send(place(group), Reply((Span(name, foreign=True), Span(" wins"))))
    assert group.from_hat[0].text == f"{name} wins"
    assert group.from_hat[0].marks == [("code", name)]
    assert group.received[0]["link_preview_options"] == {"is_disabled": True}


async def test_each_kind_of_file_goes_by_its_own_method(telegram, platform, group):
    files = [
        card(),
        Attachment(b"GIF89a", "replay.gif", kind=AttachmentKind.ANIMATION),
        Attachment(b"name,points", "board.csv", kind=AttachmentKind.DOCUMENT),
    ]
    for file in files:
        await platform.send(place(group), saying("Here.", attachment=file))
    assert telegram.calls[-3:] == ["sendPhoto", "sendAnimation", "sendDocument"]
    assert [posted.file for posted in group.from_hat] == [file.data for file in files]
    assert [call["file_names"] for call in group.received] == [[file.name] for file in files]


async def test_a_private_reply_is_never_published(write, platform, group, otter):
    request = await write(group, otter, "/look@DoodlehatBot")
    message = await platform.send(place(group), saying("Draw!"))
    secret = saying("lion", private=True)
    for publish in (request.responder.reply, request.responder.update):
        with pytest.raises(ValueError, match="private"):
            await publish(secret)
    with pytest.raises(ValueError, match="private"):
        await platform.edit(place(group), message, secret)
    assert "lion" not in str(group.received)


async def test_a_long_text_is_sent_edited_and_deleted_whole(platform, group):
    def words():
        return " ".join(posted.text for posted in group.from_hat).split()

    long = saying("lion " * 1500, Button("Again", "again"), attachment=card())
    message = await platform.send(place(group), long)
    assert words() == ["lion"] * 1500
    assert [bool(posted.buttons) for posted in group.from_hat] == [True, False, False]
    assert await platform.edit(place(group), message, saying("owl " * 400, attachment=card()))
    assert words() == ["owl"] * 400
    await platform.delete(place(group), message)
    assert group.from_hat == []


async def test_an_edit_can_add_change_and_remove_a_picture(platform, group):
    message = await platform.send(place(group), saying("Wait.", Button("Skip", "skip")))
    (posted,) = group.from_hat
    for colour in ("red", "blue"):
        frame = saying(colour, Button("Report", "report"), attachment=card(colour))
        assert await platform.edit(place(group), message, frame)
        assert (posted.text, posted.file) == (colour, card(colour).data)
        assert posted.buttons[0]["text"] == "Report"
    assert await platform.edit(place(group), message, saying("Taken down."))
    assert (posted.text, posted.file, posted.buttons) == ("Taken down.", blank_strip().data, [])


async def test_an_edit_that_changes_nothing_costs_nothing(telegram, platform, group):
    message = await platform.send(place(group), saying("Same."))
    assert await platform.edit(place(group), message, saying("Same."))
    assert "editMessageText" not in telegram.calls


async def test_messages_from_before_a_restart_can_be_edited(
    scripted, telegram, platform, group, refusals
):
    text = await platform.send(place(group), saying("Same."))
    picture = await platform.send(place(group), saying("Look.", attachment=card()))
    await platform.stop()
    telegram.time.skip(1)
    restarted = platform_for(scripted, telegram)
    await restarted.start()
    assert await restarted.edit(place(group), text, saying("Same."))
    assert await restarted.edit(place(group), picture, saying("Taken down."))
    await restarted.stop()
    assert group.from_hat[1].file == blank_strip().data
    assert len(refusals().splitlines()) == 2


async def test_a_message_that_is_gone_says_so(platform, group, refusals):
    message = await platform.send(place(group), saying("Guess!"))
    group.messages.clear()
    assert not await platform.edit(place(group), message, saying("Too late."))
    await platform.delete(place(group), message)
    assert refusals().count("not found") == 2


async def test_buttons_that_ask_are_left_out(platform, group):
    guess = Button("Guess", "guess", asks=Ask.TEXT)
    rows = [[guess], [guess, Button("Draw", "draw", primary=True)]]
    await platform.send(place(group), Reply((Span("Go."),), buttons=rows))
    ((draw,),) = group.from_hat[0].raw["reply_markup"]["inline_keyboard"]
    assert (draw["text"], draw["style"]) == ("Draw", "primary")


async def test_a_link_that_telegram_refuses_moves_into_the_text(platform, group, refusals):
    good = Button("Watch", url="https://hat.example/canvas#watch")
    for host in ("localhost:8765", "192.168.1.4:8765", "[::1]", "attic"):
        url = f"http://{host}/canvas#a&b"
        await platform.send(place(group), saying("Go.", Button("Draw", url=url), good))
        assert group.from_hat[-1].text == f"Go.\nDraw: {url}"
        assert group.from_hat[-1].buttons == [{"text": "Watch", "url": good.url}]
    assert not refusals()
    await platform.send(place(group), saying("Go.", Button("Draw", url="ftp://hat.example")))
    assert group.from_hat[-1].text == "Go.\nDraw: ftp://hat.example"
    assert "button URL" in refusals()


async def test_a_group_that_forbids_pictures_still_gets_the_result(telegram, platform, refusals):
    group = telegram.group(allows_media=False)
    assert await platform.send(place(group), saying("A lion.", attachment=card()))
    assert (group.from_hat[0].text, group.from_hat[0].file) == ("A lion.", None)
    assert "not enough rights" in refusals()


async def test_a_result_outlasts_an_outage_and_a_frame_does_not(
    telegram, platform, group, refusals
):
    telegram.mishaps["sendMessage"] = [Refusal("Bad Gateway", 502)] * 10
    message = await platform.send(place(group), saying("A lion."))
    telegram.mishaps["editMessageText"] = [Refusal("Bad Gateway", 502)]
    telegram.time.skip(60)
    assert not await platform.send_frame(place(group), message, saying("A frame."))
    assert [posted.text for posted in group.from_hat] == ["A lion."]
    assert refusals().count("Bad Gateway") == 11


async def test_a_picture_too_old_to_delete_is_blanked(telegram, platform, group, refusals):
    rude = saying("A lion.", Button("Report", "report"), attachment=card())
    message = await platform.send(place(group), rude)
    telegram.time.skip(49 * 3600)
    await platform.delete(place(group), message)
    (posted,) = group.from_hat
    assert (posted.text, posted.file, posted.buttons) == ("", blank_strip().data, [])
    assert "can't be deleted" in refusals()


async def test_reactions_are_ones_that_telegram_allows(write, group, otter, refusals):
    for reaction in Reaction:
        request = await write(group, otter, "/guess@DoodlehatBot cat")
        assert await request.responder.react(reaction)
    assert len({posted.reaction for posted in group.messages.values()} - {None}) == len(Reaction)
    group.allows_reactions = False
    assert not await request.responder.react(Reaction.NEAR)
    assert refusals() == "setMessageReaction: Bad Request: REACTION_INVALID"


async def test_a_notice_is_a_quiet_reply(write, group, otter):
    request = await write(group, otter, "/ban@DoodlehatBot")
    await request.responder.reply(saying("Hm."))
    await request.responder.notice((Span("Admins only."),))
    assert (group.from_hat[1].text, group.from_hat[1].silent) == ("Admins only.", True)
