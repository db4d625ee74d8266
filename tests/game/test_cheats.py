"""Each test tries a trick."""

import io
from dataclasses import replace

import pytest
from PIL import Image

from bot.game import LinkError
from bot.game.chat import Press, Say
from tests.game.moves import draw_for_hat, first_turn, gather, paid
from tests.play.pens import WORDS, Canvas, lines_of, other_than, pick_word, picture_of, told_word


async def solo_with(seat, word):
    """Play solo until the word comes up."""
    for _ in range(50):
        await seat.command("/play solo")
        if told_word(seat) == word:
            return
        await seat.press("Give up")
        await seat.table.parlour.game.clock.advance(1)
    pytest.fail(f"{word} was never dealt")


def recompressed(picture):
    image, file = Image.open(io.BytesIO(picture)).convert("RGB"), io.BytesIO()
    image.resize((image.width * 3 // 4, image.height * 3 // 4)).save(file, "JPEG", quality=50)
    return file.getvalue()


async def test_machine_gunning_guesses(table, game, clock):
    badger, turn = table.seats[1], await first_turn(table)
    for word in (other_than(turn.word), *WORDS):
        await badger.say(word)
        await clock.advance(0.2)
    assert not paid(game)


async def test_pasting_the_word_list(table, game):
    turn = await first_turn(table)
    await table.seats[1].say(" ".join(WORDS))
    await table.seats[2].say(f"{turn.word}, {other_than(turn.word)}")
    assert not paid(game)


async def test_guessing_right_twice(table, game, clock):
    badger, turn = table.seats[1], await first_turn(table)
    await badger.say(turn.word)
    await clock.advance(3)
    await badger.say(turn.word)
    assert paid(game) == {"badger": 125}


async def test_guessing_ones_own_drawing(table, game):
    otter, turn = table.seats[0], await first_turn(table)
    await otter.command(f"/guess {turn.word}")
    assert "your own drawing" in otter.told
    assert not paid(game)


async def test_the_drawer_typing_the_word(table, game):
    otter, badger, *_ = table.seats
    turn = await first_turn(table)
    await otter.say(f"psst, it's a {turn.word}")
    await badger.say(turn.word)
    assert "gave the word away" in table.transcript
    assert not paid(game)


async def test_pressing_the_drawers_buttons(table):
    otter, badger, *_ = table.seats
    await gather(table)
    await badger.press("Draw")
    await otter.press("Draw")
    await badger.press(otter.button("🎩"))
    await badger.press(replace(otter.button("🎩"), data=otter.button("🎩").data[:-1] + "9"))
    await otter.press("🎩")
    for label in ("Use paper", "Give up"):
        await badger.press(otter.button(label))
    assert not any(word in badger.everything() for word in WORDS)
    assert "Otter is drawing" in table.public[-1].text


async def test_pressing_a_games_button_from_another_chat(table, parlour):
    await table.seats[0].command("/play race")
    outsider = parlour.table(chat="other").seats[3]
    await outsider.press(table.seats[0].button("Draw"))
    assert "over" in outsider.told


@pytest.mark.parametrize(
    "data", ["", "draw", "draw:x:1:-1", "pick:::", "vote:a:1:" + "9" * 30, "?"]
)
async def test_made_up_buttons(table, data):
    await first_turn(table)
    await table.seats[1].press(Press(data))
    assert table.seats[1].told == "That button is out of date."


async def test_drawing_or_peeking_through_the_watch_link(table, game):
    turn = await first_turn(table)
    watching = Canvas(game, table.public, "Watch live")
    assert turn.word not in repr(await watching.view()) + watching.token
    assert not await watching.draw(lines_of("sun"))
    await game.canvases.act(watching.token, (await turn.canvas.view()).actions[0].id)
    assert (await turn.canvas.view()).can_draw

    watching.token = turn.canvas.token.partition(".")[0] + "." + watching.token.partition(".")[2]
    with pytest.raises(LinkError):
        await watching.view()


async def test_keeping_a_canvas_link_for_someone_elses_turn(table, game, clock):
    first = await first_turn(table)
    await clock.advance(80)
    word = await pick_word(table.seats[1])
    assert word not in repr(await first.canvas.view())
    assert not await first.canvas.draw(lines_of("sun"))


async def test_reading_near_misses_off_the_live_view(table, game):
    turn = await first_turn(table)
    await table.seats[1].command(f"/guess {turn.word} or {other_than(turn.word)}")
    view = await Canvas(game, table.public, "Watch live").view()
    assert [(remark.name, remark.text) for remark in view.remarks] == [("Badger", "is close!")]


async def test_asking_the_hat_about_the_round_in_its_channel(table, clock):
    badger, turn = table.seats[1], await first_turn(table)
    await clock.advance(3)
    await badger.command("/look", table.public[-1].picture, borrowed=True)
    assert "Nice try" in badger.told
    assert turn.word not in badger.everything()


@pytest.mark.parametrize("where", ["direct", "another chat", "the free canvas", "solo"])
async def test_asking_the_hat_about_the_round_elsewhere(table, parlour, game, clock, where):
    _, badger, heron, _ = table.seats
    turn = await first_turn(table)
    await clock.advance(3)
    frame, elsewhere = table.public[-1].picture, parlour.table(chat="other").seats[1]
    if where == "direct":
        await badger.upload(frame)
    elif where == "another chat":
        await elsewhere.command("/look", frame)
    else:
        await elsewhere.command("/canvas" if where == "the free canvas" else "/play solo")
        await Canvas(game, elsewhere.private).draw(lines_of(turn.word))
    before = paid(game).get("badger")
    await badger.say(turn.word)
    await heron.say(turn.word)
    await clock.advance(5)
    assert paid(game).get("badger") == before
    assert "heron" in paid(game)
    assert "No points for Badger" in table.transcript


@pytest.mark.parametrize("source", ["an entry", "a guess card", "a round's result", "a frame"])
async def test_entering_a_picture_that_was_seen_before(table, game, clock, source):
    otter, badger, *_ = table.seats
    word, picture = "umbrella", picture_of("umbrella")
    if source == "an entry":
        await solo_with(otter, word)
        await otter.upload(picture)
    elif source == "a guess card":
        await otter.command("/look", picture)
    else:
        word = (await first_turn(table)).word
        await clock.advance(3)
        picture = table.public[-1].picture
        await otter.command("/skip")
        if source == "a round's result":
            picture = next(m.picture for m in table.public if "Drawn by" in m.text)
            await otter.command("/stop")
    await solo_with(badger, word)
    await badger.upload(recompressed(picture))
    assert "seen that picture before" in badger.told
    assert "badger" not in paid(game)
    await badger.upload(picture_of(word))
    assert "badger" in paid(game)


async def test_entering_a_drawing_cropped_from_the_hats_card(table, game):
    otter, badger, *_ = table.seats
    word = (await first_turn(table)).word
    await otter.command("/stop")
    result, file = next(m.picture for m in table.public if "Drawn by" in m.text), io.BytesIO()
    Image.open(io.BytesIO(result)).crop((40, 45, 460, 490)).save(file, "PNG")
    await solo_with(badger, word)
    await badger.upload(recompressed(file.getvalue()))
    assert "seen that picture before" in badger.told


async def test_entering_someone_elses_picture_by_replying_to_it(table, game):
    otter = table.seats[0]
    await otter.command("/play solo")
    await otter.command("/hat", picture_of(told_word(otter)), borrowed=True)
    assert not paid(game)


async def test_playing_alone_all_night(table, game):
    otter = table.seats[0]
    for _ in range(25):
        await otter.command("/play solo")
        await Canvas(game, otter.private).draw(lines_of(told_word(otter)))
    await otter.command("/top")
    assert paid(game) == {"otter": 25 * 60}
    assert "Otter · 1,200 points" in table.public[-1].text


async def test_farming_the_board_with_the_chats_own_words(table, game):
    otter, badger, *_ = table.seats
    await otter.command("/words aa, bb, cc, dd, ee")
    await badger.say((await first_turn(table)).word)
    await otter.command("/stop")
    assert "Badger · 100 points" in table.public[-1].text
    assert not paid(game)


async def test_scoring_under_the_anonymous_admins_id(table, game):
    turn, masked = await first_turn(table), table.seats[3]
    masked.person = replace(masked.person, anonymous=True)
    await masked.say(turn.word)
    await masked.command("/play solo")
    assert "anonymously" in masked.told
    assert not paid(game)


async def test_a_message_delivered_twice(table, game, clock):
    badger, turn = table.seats[1], await first_turn(table)
    wrong = badger.request(Say(other_than(turn.word), addressed=False))
    await badger.deliver(wrong)
    await clock.advance(4)
    await badger.deliver(wrong)
    await badger.say(turn.word)
    assert paid(game) == {"badger": 97 - 5 + 25}


async def test_stopping_a_game_that_others_enjoy(table):
    otter, badger, heron, marten = table.seats
    await badger.command("/play turns")
    for seat in (otter, heron):
        await seat.press("Join")
    await badger.press("Start")
    for seat in (marten, badger, badger):
        await seat.command("/stop")
    assert "Only those who are playing" in marten.told
    assert "Play again" not in repr(table.public)
    await heron.command("/stop")
    assert "Play again" in repr(table.public)


async def test_the_starter_may_stop_a_small_game(table):
    badger = table.seats[1]
    await badger.command("/play turns")
    await table.seats[2].press("Join")
    await badger.command("/stop")
    assert "Play again" in repr(table.public)


async def test_a_second_daily_try_after_being_forgotten(table):
    otter = table.seats[0]
    await otter.command("/daily")
    await draw_for_hat(otter)
    await otter.command("/forgetme")
    await otter.press("Erase me")
    await otter.press("Draw")
    assert "has had today's try" in otter.told


async def test_flooding_a_game_with_commands(table, game, clock):
    marten, turn = table.seats[3], await first_turn(table)
    before = len(table.public)
    for typed in ("/help", "/guess", "/settings", "/top") * 5:
        await marten.command(typed, discreet=False)
    assert len(table.public) == before + 4
    await marten.command(f"/guess {turn.word}", discreet=False)
    assert "marten" in paid(game)


async def test_cutting_off_a_rival_in_a_race(table, game):
    _, badger, heron, _ = table.seats
    await badger.command("/play race")
    await heron.press("Draw")
    await draw_for_hat(badger)
    await badger.command("/skip")
    assert not paid(game)


async def test_being_forgotten_to_escape_a_report(table):
    otter, badger, *_ = table.seats
    await badger.command("/look", picture_of("sun"))
    await badger.command("/forgetme")
    await badger.press("Erase me")
    await otter.press("Report")
    assert not any(message.picture for message in table.public)
