"""What must hold on both Discord and Telegram, with the real game and the real libraries."""

import re

import pytest

from tests.platforms.discord.table import open_table as on_discord
from tests.platforms.playing import (
    PNG,
    board,
    open_a_round,
    while_the_model_is_stuck,
)
from tests.platforms.telegram.table import open_table as on_telegram
from tests.platforms.waiting import until
from tests.play.pens import other_than, picture_of, told_word

pytestmark = pytest.mark.filterwarnings("ignore:.*`retry_after` will be of type")


@pytest.fixture(params=[on_discord, on_telegram], ids=["discord", "telegram"])
async def table(request, game, drawable):
    """Telegram's privacy mode is on, and Discord's Message Content is off."""
    async with request.param(game, hears_everything=False) as table:
        yield table
    assert table.refusals == []


async def test_a_round_says_how_to_guess_and_is_won_by_reply(table, clock):
    word, guesser = await open_a_round(table, clock), table.seats[2]
    assert "Reply to this message" in table.public[-1].text
    assert not re.search(rf"\b{word}\b", guesser.everything())
    await guesser.say(word)
    await clock.advance(5)
    assert guesser.name in (await board(table))[0]


async def test_a_round_is_won_by_command(table, clock):
    word, guesser = await open_a_round(table, clock), table.seats[2]
    await guesser.command(f"/guess {word}")
    await clock.advance(5)
    assert guesser.name in (await board(table))[0]


async def test_a_guess_edited_into_the_answer_earns_nothing(table, clock):
    word, guesser = await open_a_round(table, clock), table.seats[2]
    await guesser.say(other_than(word))
    await clock.advance(3)
    await guesser.correct(word)
    await table.seats[0].command("/stop")
    assert await board(table) == []


async def test_awkward_names_are_shown_as_text_and_ping_only_the_drawer(table, clock):
    names = "```@everyone <@1>", "<test/> a_b_c", "\u202e\u200fשלום*"
    for seat, name in zip(table.seats, names, strict=True):
        seat.rename(name)
    word = await open_a_round(table, clock)
    for seat in table.seats[1:]:
        await seat.say(word)
    await clock.advance(5)
    rows = [re.sub("[\u2066-\u2069\u200f]", "", row) for row in await board(table)]
    shown = [re.fullmatch(r"\d\. (.+) · \d+ points", row)[1] for row in rows]
    assert sorted(shown) == sorted([*names[:2], "שלום*"])
    assert table.pinged == list(names[:2])


async def test_a_result_that_meets_flood_control_comes_later_and_scores_once(table, clock):
    word, guesser = await open_a_round(table, clock), table.seats[2]
    await guesser.say(word)
    table.flood_next_message()
    await clock.advance(5)
    assert re.search("429|Too Many", table.refusals.pop())
    (result,) = [seen for seen in table.public if "Drawn by" in seen.text]
    points = re.search(rf"{guesser.name} \+(\d+)", result.text)[1]
    assert f"{guesser.name} · {points} points" in (await board(table))[0]


async def test_a_slow_model_holds_up_no_other_command(table, classifier):
    async with while_the_model_is_stuck(table, classifier) as players:
        players.create_task(table.seats[1].command("/play"))
        await until(lambda: any(seen.buttons for seen in table.public))


@pytest.mark.parametrize(
    ("file", "cause"),
    [(b"Dear hat, hello.", "picture"), (PNG[: len(PNG) // 2], "cut short")],
    ids=["text", "half"],
)
async def test_a_file_that_cannot_be_read_is_answered_with_the_cause(table, file, cause):
    await table.seats[1].upload(file)
    (answer,) = table.seats[1].private
    assert (cause in answer.text, answer.picture) == (True, None)


async def test_solo_is_played_in_private_and_posts_one_line(table):
    player, words = table.seats[1], []
    await table.seats[0].command("/play")
    await player.press("Solo")
    assert player.private[-1].buttons[0].url.startswith("https://hat.example/canvas#")
    for _ in range(5):
        words.append(told_word(player))
        await player.upload(picture_of(words[-1]))
        await player.press("Next word")
    words.append(told_word(player))
    await player.press("Give up")
    _, result = table.public
    assert player.name in result.text
    assert not re.search(rf"\b({'|'.join(words)})\b", table.seats[2].everything())


async def test_a_round_that_a_moderator_deletes_is_posted_again(table, clock):
    await open_a_round(table, clock)
    table.delete_the_hats_messages()
    for _ in range(10):
        await clock.advance(table.platform.frame_seconds)
    (stage,) = table.public
    assert stage.picture
    assert all(re.search("Unknown Message|not found", refusal) for refusal in table.refusals)
    table.refusals.clear()


async def test_a_reported_card_comes_down(table):
    await table.seats[1].command("/look", PNG)
    await table.seats[0].press("Report")
    (notice,) = table.public
    assert ("taken down" in notice.text, notice.picture) == (True, None)
