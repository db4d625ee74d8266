import pytest

from storage import gifts
from tests.game.moves import draw_for_hat, draw_turn, first_turn
from tests.play.pens import Canvas, lines_of, picture_of, told_word


def given(game):
    return [(gift.player, gift.word) for gift in game.services.db.run_now(gifts.everything)]


async def offers(canvas):
    return [action for action in (await canvas.view()).actions if "Give your" in action.label]


async def finished_turn(table, clock):
    turn = await first_turn(table)
    await clock.advance(80)
    return turn


async def test_nothing_is_kept_without_the_drawers_tap(table, game, clock):
    turn = await first_turn(table)
    assert not await offers(turn.canvas)
    watching = Canvas(game, table.public, "Watch live")
    await clock.advance(80)
    [offer] = await offers(turn.canvas)
    assert "/forgetme" in offer.note
    other = await draw_turn(table.seats[1])
    for token in (watching.token, other.canvas.token):
        await game.canvases.act(token, offer.id)
    assert not given(game)

    for _ in range(2):
        await game.canvases.act(turn.canvas.token, offer.id)
    assert given(game) == [("parlour:otter", turn.word)]
    assert not await offers(turn.canvas)


async def test_a_games_last_drawing_can_be_given_for_a_few_minutes(table, game, clock):
    await table.seats[0].command("/daily")
    turn = await draw_for_hat(table.seats[0])
    await clock.advance(200)
    await turn.canvas.press("Give your")
    assert given(game) == [("parlour:otter", turn.word)]
    assert "study it" in (await turn.canvas.view()).hat_says


async def test_an_upload_cannot_be_given(table, game):
    otter = table.seats[0]
    await otter.command("/play solo")
    canvas = Canvas(game, otter.private)
    await otter.upload(picture_of(told_word(otter)))
    assert not await offers(canvas)


@pytest.mark.parametrize("cap", ["MOST_OF_A_WORD", "MOST_FROM_A_PLAYER", "MOST_FROM_A_CHAT"])
async def test_each_cap_holds(table, game, clock, monkeypatch, cap):
    monkeypatch.setattr(gifts, cap, 1)
    otter, words = table.seats[0], set()
    for _ in range(12):
        await otter.command("/play solo")
        word, canvas = told_word(otter), Canvas(game, otter.private)
        await canvas.draw(lines_of(word))
        await clock.advance(1)
        words.add(word)
        if await offers(canvas):
            await canvas.press("Give your")
    assert len(given(game)) == (len(words) if cap == "MOST_OF_A_WORD" else 1)


@pytest.mark.parametrize("how", ["forgetme", "report", "ban"])
async def test_a_gift_goes_with_its_giver_or_its_picture(table, game, clock, how):
    otter, badger, *_ = table.seats
    await finished_turn(table, clock)
    turn = await draw_turn(badger)
    await clock.advance(80)
    await turn.canvas.press("Give your")
    assert given(game)
    if how == "report":
        await otter.press("Report")
    else:
        seat, button = (badger, "Erase me") if how == "forgetme" else (otter, "Ban Badger")
        await seat.command(f"/{how}")
        await seat.press(button)
    assert not given(game)
