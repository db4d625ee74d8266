from tests.game.moves import choose, draw_for_hat, paid
from tests.play.pens import Canvas, lines_of, newest, other_than, picture_of, told_word


async def test_each_clock_starts_when_its_player_sees_the_word(table, game, clock):
    otter, badger, *_ = table.seats
    await otter.command("/play race")
    for seat, seconds in ((otter, 20), (badger, 5)):
        await seat.press("Draw")
        await clock.advance(seconds)
        await seat.press("Draw")
        await Canvas(game, seat.private).draw(lines_of(told_word(seat)))
    assert told_word(otter) not in table.transcript
    await clock.advance(45)
    assert "1. Badger · 5.0 s +100\n2. Otter · 20.0 s +80" in table.transcript


async def test_uploads_rank_apart_and_a_wrong_drawing_scores_nothing(table, game, clock):
    otter, badger, heron, _ = table.seats
    await otter.command("/play race")
    word = (await draw_for_hat(otter)).word
    for seat, subject in ((badger, word), (heron, other_than(word))):
        await seat.press("Draw")
        await seat.upload(picture_of(subject))
    await clock.advance(45)
    assert paid(game) == {"otter": 60, "badger": 100}
    assert f"3. Heron · I saw {game.services.lexicon.phrase(subject)}\n" in table.transcript


async def test_a_vote_is_one_each_and_never_for_oneself(table, game, clock):
    otter, badger, heron, _ = table.seats
    await otter.command("/play race")
    await draw_for_hat(otter)
    await draw_for_hat(badger)
    await clock.advance(45)
    before = paid(game)
    await otter.press("♥ 1")
    assert "someone else" in otter.told
    for choice in ("♥ 1", "♥ 1", "♥ 2"):
        await heron.press(choice)
    await clock.advance(20)
    assert paid(game) == before | {"badger": before["badger"] + 25}
    await heron.press("♥ 1")
    assert "closed" in heron.told


async def test_ink_after_the_deadline_is_refused(table, game, clock):
    otter = table.seats[0]
    await otter.command("/play race")
    await otter.press("Draw")
    canvas = Canvas(game, otter.private)
    clock.now += 80
    assert not await canvas.draw(lines_of(told_word(otter)))
    assert not paid(game)


async def test_a_race_that_nobody_enters_ends_at_once(table, clock):
    await table.seats[0].command("/play race")
    await clock.advance(45)
    assert [message.text for message in table.public] == [
        "Nobody drew, so I'm going back to my peg."
    ]


async def test_play_again_starts_the_same_mode(table, clock):
    otter, badger, *_ = table.seats
    await choose(otter, "Rounds", "2")
    await otter.command("/play race")
    for _ in range(2):
        await draw_for_hat(otter)
        await clock.advance(45)
    await badger.press("Play again")
    assert "Race 1 of 2" in newest(table.public, "Draw").text


async def test_one_early_bird_cannot_use_up_a_relaxed_race(table, clock):
    otter, badger, *_ = table.seats
    await choose(otter, "Round time", "12 hours")
    await otter.command("/play race")
    for seat in (otter, badger):
        await draw_for_hat(seat)
    for hours in (12, 3):
        await clock.advance(hours * 3600)
    for seat in (otter, badger):
        await draw_for_hat(seat)
    await clock.advance(3600)
    assert "Race 2" in table.public[-1].text


async def test_a_word_that_everyone_gives_up_on_ends_only_its_round(table, clock):
    otter = table.seats[0]
    await otter.command("/play race")
    await otter.press("Draw")
    await otter.press("Give up")
    await clock.advance(45)
    assert "Race 2" in table.public[-1].text
