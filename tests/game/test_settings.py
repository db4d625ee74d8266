from datetime import date

import pytest

from bot.game.chat_settings import ChatSettings
from bot.game.words import Difficulty
from tests.game.moves import choose, gather
from tests.play.pens import picture_of


async def offered(table):
    await gather(table, joining=1)
    await table.seats[0].press("Draw")
    words = [button.label.removesuffix(" 🎩") for button in table.seats[0].private[-1].buttons]
    await table.seats[0].command("/stop")
    return words


async def test_every_choice_of_every_page_can_be_pressed(table):
    otter = table.seats[0]
    await otter.command("/words one, two, three, four, five")
    await otter.command("/settings")
    [panel] = table.messages()
    for page in panel.buttons:
        opening = otter.button(page.label)
        await otter.press(opening)
        assert len(panel.reply.buttons) <= 5
        for choice in panel.buttons[:-1]:
            await otter.press(type(opening)(choice.data, panel.id))
            await otter.press(opening)
            label = choice.label.removeprefix("✓ ")
            assert f"✓ {label}" in [button.label for button in panel.buttons]
        await otter.press("Back")


async def test_packs_and_difficulty_choose_the_words(parlour, game):
    table = parlour.table()
    await choose(table.seats[0], "Packs", "Food")
    await choose(table.seats[0], "Difficulty", "Easy")
    words = [game.services.lexicon.words[name] for _ in range(3) for name in await offered(table)]
    assert {(word.pack, word.difficulty) for word in words} == {("food", Difficulty.EASY)}


async def test_settings_belong_to_one_chat(table, parlour):
    await choose(table.seats[0], "Rounds", "3")
    for place, rounds in ((parlour.table(channel="art"), 3), (parlour.table(chat="other"), 6)):
        await place.seats[1].command("/play race")
        assert f"Race 1 of {rounds}" in place.transcript


async def test_only_admins_draw_if_so_chosen(table):
    otter, badger, *_ = table.seats
    await choose(otter, "Who may draw", "Admins")
    await badger.command("/play turns")
    await badger.press("Join")
    assert "Only admins draw" in badger.told
    await otter.press("Join")
    await badger.press("Start")
    assert "Otter" in table.public[-1].text


async def test_the_hat_keeps_to_its_channels(table, parlour):
    await choose(table.seats[0], "Channels", "This one")
    elsewhere = parlour.table(channel="serious")
    otter, badger, *_ = elsewhere.seats
    await badger.say("", picture_of("sun"), addressed=True)
    await badger.command("/play race")
    assert not elsewhere.public
    assert "I don't play here" in badger.told
    await choose(otter, "Channels", "This one")
    await badger.command("/play race")
    assert "Race 1" in elsewhere.transcript


@pytest.mark.parametrize("typed", ["Asia/Kathmandu", "asia/kathmandu", " kathmandu "])
async def test_a_time_zone_can_be_typed(table, typed):
    await table.seats[0].command(f"/settings {typed}")
    assert "Time zone: Asia/Kathmandu" in table.transcript


@pytest.mark.parametrize("typed", ["Narnia", "GMT+3", "../etc/passwd"])
async def test_an_unknown_time_zone_is_refused(table, typed):
    await table.seats[0].command(f"/settings {typed}")
    assert "don't know that time zone" in table.seats[0].told


def test_a_week_ends_at_local_midnight_when_the_clocks_change():
    settings = ChatSettings(time_zone="Europe/London")
    end = settings.week_end(date(2027, 3, 22))
    assert end - settings.week_end(date(2027, 3, 15)) == (7 * 24 - 1) * 3600
    assert (settings.week(end - 1), settings.week(end)) == (date(2027, 3, 22), date(2027, 3, 29))


async def test_a_word_file_is_used_and_a_bad_one_loses_nothing(table):
    otter, words = table.seats[0], ["jet lag", "Бабушка", "café", "the boss", "tax return"]
    await otter.command("/words", "\r\n".join(words).encode("utf-8-sig"))
    await otter.command("/words", picture_of("sun"))
    assert "kept the list as it was" in otter.told
    await otter.command("/words", b"word,pack,level\r\n")
    assert set(await offered(table)) <= set(words)
    await otter.press("Delete the list")
    assert not set(await offered(table)) & set(words)
