from tests.game.moves import draw_for_hat, paid
from tests.play.pens import Canvas, lines_of, other_than, picture_of, told_word


async def test_the_hat_guesses_aloud_as_the_lines_appear(table, game, clock):
    otter = table.seats[0]
    await otter.command("/play solo")
    word, canvas = told_word(otter), Canvas(game, otter.private)
    await canvas.draw(lines_of(other_than(word)))
    assert other_than(word) in (await canvas.view()).hat_says.lower()
    await clock.advance(15)
    await game.canvases.draw(canvas.token, (await canvas.view()).sheet, 0, lines_of(word))
    await game.settle()
    assert "(15.0 s) +50" in (await canvas.view()).hat_says
    assert paid(game) == {"otter": 50}


async def test_it_is_private_but_for_one_line(table, clock):
    otter = table.seats[0]
    await otter.command("/play solo")
    words = []
    for _ in range(6):
        words.append(told_word(otter))
        await otter.upload(picture_of(words[-1]))
        if len(words) < 6:
            await otter.press("Next word")
    [line] = table.public
    assert "Otter got 6 of 6" in line.text
    assert len(set(words)) == 6


async def test_asked_for_in_public_it_offers_a_private_start(table):
    otter = table.seats[0]
    await otter.command("/play solo", discreet=False)
    assert not otter.private
    await otter.press("Start")
    assert told_word(otter) not in table.transcript


async def test_a_picture_sent_in_the_channel_is_judged_in_a_whisper(table, game):
    otter = table.seats[0]
    await otter.command("/play solo")
    word = told_word(otter)
    await otter.say("", picture_of(word))
    assert word in otter.told.lower()
    assert "sure" in otter.told
    assert not table.public


async def test_a_file_that_is_no_drawing_leaves_the_entry_open(table, game):
    otter = table.seats[0]
    await otter.command("/play solo")
    word = told_word(otter)
    await otter.upload(picture_of(word)[:200])
    assert not paid(game)
    await otter.upload(picture_of(word))
    assert paid(game)


async def test_a_picture_in_another_group_is_no_entry(table, parlour, game):
    otter, other_group = table.seats[0], parlour.table(chat="other")
    await otter.command("/play solo")
    await other_group.seats[0].say("", picture_of(told_word(otter)), addressed=True)
    assert other_group.public[-1].picture
    assert not paid(game)


async def test_a_player_who_walks_away_is_told_once(table, clock):
    otter = table.seats[0]
    await otter.command("/play solo")
    for _ in range(20):
        await clock.advance(45)
    assert len(otter.private) == 2
    assert "Time's up" in otter.told
    assert "0 of 6" in table.transcript


async def test_nobody_else_can_open_it(table):
    otter, badger, *_ = table.seats
    await otter.command("/play solo")
    await otter.upload(picture_of("sun"))
    await badger.press(otter.button("Next word"))
    assert "someone else's game" in badger.told


async def test_the_daily_word_is_the_same_everywhere_with_one_entry_each(table, parlour):
    other_group = parlour.table(chat="other")
    await table.seats[0].command("/daily")
    word = (await draw_for_hat(table.seats[0])).word
    otter, badger, *_ = other_group.seats
    await badger.command("/daily")
    assert (await draw_for_hat(badger)).word == word
    await otter.press("Draw")
    assert "has had today's try" in otter.told
    assert word not in table.transcript + other_group.transcript


async def test_a_streak_grows_by_the_day_and_breaks_on_a_gap(table, clock):
    otter, streaks = table.seats[0], []
    for days in (1, 1, 2, 0):
        await otter.command("/daily")
        await draw_for_hat(otter)
        streaks.append(table.public[-1].text.partition("🔥 ")[2])
        await clock.advance(days * 24 * 3600)
    assert streaks == ["1 day", "2 days", "3 days", "1 day"]
    await otter.command("/me")
    assert "1 day (best: 3)" in table.public[-1].text


async def test_the_daily_gallery_opens_the_next_day_in_its_own_chat(table, parlour, clock):
    otter, other_group = table.seats[0], parlour.table(chat="other")
    await otter.command("/daily")
    await draw_for_hat(otter)
    await otter.command("/daily")
    assert [button.label for button in table.public[-1].buttons] == ["Draw"]
    await clock.advance(24 * 3600)
    await otter.command("/daily")
    await other_group.seats[1].press(otter.button("Yesterday"))
    assert "Nobody here" in other_group.seats[1].told
    await otter.press("Yesterday")
    assert "1. Otter" in table.public[-1].text


async def test_an_uploaded_daily_drawing_is_in_the_gallery(table, clock):
    otter = table.seats[0]
    await otter.command("/daily")
    await otter.press("Draw")
    await otter.command("/daily")
    assert "right now" in table.public[-1].text
    await otter.upload(picture_of(told_word(otter)))
    await clock.advance(24 * 3600)
    await otter.command("/daily")
    await otter.press("Yesterday")
    assert "1. Otter · on paper" in table.public[-1].text
