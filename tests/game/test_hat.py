"""`/play hat`."""

import io
import re

import numpy as np
import pytest
from PIL import Image

from bot.game.modes.hat.rules import BREATHER_SECONDS
from bot.game.rounds.guessing import GRACE_SECONDS
from tests.game.moves import choose, paid
from tests.game.sketches import DRAWINGS_OF_A_WORD, give_sketchbook, install_gallery, live_word
from tests.play.pens import WORDS, newest, other_than, picture_of


@pytest.fixture(autouse=True)
def gallery(game, tmp_path):
    return give_sketchbook(game, tmp_path)


def ink(picture):
    return np.asarray(Image.open(io.BytesIO(picture)).convert("L").crop((40, 45, 460, 490))) < 128


def frame(table):
    return next(m for m in reversed(table.public) if "What am I drawing" in m.text)


def result(table):
    return next(m for m in reversed(table.public) if m.picture and "What am I" not in m.text)


async def win(seat, game, clock):
    word = live_word(game)
    await seat.say(word)
    await clock.advance(GRACE_SECONDS)
    await clock.advance(BREATHER_SECONDS)
    return word


async def test_it_is_the_first_choice(table):
    await table.seats[0].command("/play")
    await table.seats[0].press(table.public[-1].buttons[0].label)
    assert "Drawing 1 of 6" in frame(table).text


async def test_the_drawing_unfolds_by_the_clock_and_then_come_the_hints(table, game, clock):
    await table.seats[0].command("/play hat")
    word, frames = live_word(game), {}
    for second in range(80):
        frames[second] = frame(table)
        assert not re.search(rf"\b{word}\b", table.seats[1].everything(), re.IGNORECASE)
        await clock.advance(1)
    whole = ink(result(table).picture).sum()
    shares = [ink(frames[second].picture).sum() / whole for second in range(0, 45, 4)]
    assert shares == sorted(shares)
    assert len(set(shares)) >= 9
    assert all(share <= (4 * step + 2.5) / 40 + 0.1 for step, share in enumerate(shares))
    assert shares[-1] == 1
    assert "Hint" not in frames[39].text
    assert " ".join("_" * len(word)) in frames[43].text
    assert word in result(table).text.lower()


async def test_points_are_those_of_turns_with_no_bonus_for_beating_the_hat(table, game, clock):
    otter, badger, heron, _ = table.seats
    await otter.command("/play hat")
    word = live_word(game)
    await badger.say(other_than(word))
    await clock.advance(20)
    await badger.say(f"is it a {word}?")
    shown = frame(table).picture
    await clock.advance(4)
    assert frame(table).picture == shown
    await heron.command(f"/guess {word}")
    await clock.advance(1)
    assert "Badger +80 · Heron +42" in result(table).text
    assert paid(game) == {"badger": 80, "heron": 42}


async def test_a_late_guess_costs_nothing_in_the_next_round(table, game, clock):
    otter, badger, *_ = table.seats
    await otter.command("/play hat")
    word = live_word(game)
    await otter.say(word)
    await clock.advance(GRACE_SECONDS)
    await badger.say(word)
    await clock.advance(BREATHER_SECONDS)
    await win(badger, game, clock)
    assert paid(game) == {"otter": 100, "badger": 100}


async def test_the_end_has_a_replay_a_podium_and_a_story(table, game, clock):
    otter = table.seats[0]
    await otter.command("/play hat")
    words = [await win(otter, game, clock) for _ in range(6)]
    assert len(set(words)) == 6
    replay, podium = table.public[-2:]
    assert replay.text.endswith(", by me.")
    assert replay.picture.startswith(b"GIF")
    assert "Otter · 600 points" in podium.text
    await otter.press("Make it a story")
    assert "Drawn by me." in table.public[-1].text
    assert sum(word in table.public[-1].text.lower() for word in words) >= 4


async def test_no_drawing_repeats_until_the_words_are_used_up(table, game, tmp_path, restart):
    install_gallery(tmp_path, ["sun"])
    otter, sketchbook, seen = table.seats[0], game.services.sketchbook, []
    for _ in range(2 * DRAWINGS_OF_A_WORD):
        await otter.command("/play hat")
        await otter.command("/stop")
        seen.append(result(table).picture)
        (await restart()).services.sketchbook = sketchbook
    assert len(set(seen[:DRAWINGS_OF_A_WORD])) == DRAWINGS_OF_A_WORD
    assert seen[:DRAWINGS_OF_A_WORD] == seen[DRAWINGS_OF_A_WORD:]


async def test_a_round_outlasts_a_restart_and_a_new_gallery(table, game, clock, tmp_path, restart):
    otter, sketchbook = table.seats[0], game.services.sketchbook
    await otter.command("/play hat")
    word = live_word(game)
    await clock.advance(10)
    before = ink(frame(table).picture)
    install_gallery(tmp_path, [other_than(word)])
    game = await restart(after=10)
    game.services.sketchbook = sketchbook
    after = ink(frame(table).picture)
    assert after[before].mean() > 0.95
    assert after.sum() > before.sum()
    assert await win(otter, game, clock) == word
    assert paid(game) == {"otter": 85}
    assert live_word(game) == other_than(word)


async def test_a_damaged_gallery_leaves_the_last_one_in_use(table, game, tmp_path, caplog):
    install_gallery(tmp_path, ["sun"])
    (tmp_path / "artist/gallery.npz").write_bytes(b"half a file")
    await table.seats[0].command("/play hat")
    assert game.services.sketchbook.gallery.words == list(WORDS)
    assert "gallery cannot be read" in caplog.text
    assert frame(table).picture


async def test_a_game_that_nobody_plays_stops_quietly(table, clock):
    await table.seats[0].command("/play hat")
    for seconds in (80, BREATHER_SECONDS, 80):
        assert "Play again" not in repr(table.public)
        await clock.advance(seconds)
    assert "putting the pen away" in newest(table.public, "Play again").text
    assert table.messages()[-1].reply.quiet


async def test_skipping_between_rounds_uses_none_up(table, clock):
    otter = table.seats[0]
    await otter.command("/play hat")
    for _ in range(3):
        await otter.command("/skip")
    await clock.advance(BREATHER_SECONDS)
    assert table.transcript.count("Skipped") == 1
    assert "Drawing 2 of 6" in frame(table).text


async def test_a_chats_own_words_and_admins_pen_change_nothing(table, game, clock):
    otter, badger, *_ = table.seats
    await otter.command("/words aa, bb, cc, dd, ee")
    await choose(otter, "Who may draw", "Admins")
    await badger.command("/play hat")
    assert await win(badger, game, clock) in WORDS
    assert paid(game) == {"badger": 100}


async def test_alone_in_a_direct_chat(table, game):
    otter = table.seats[0]
    await otter.command("/play hat", direct=True)
    await otter.say(live_word(game), addressed=True, direct=True)
    assert paid(game) == {"otter": 100}


async def test_the_hat_is_no_oracle_for_its_own_drawing(table, game, clock):
    otter, badger, *_ = table.seats
    await otter.command("/play hat")
    word = live_word(game)
    await badger.command("/look", picture_of(word))
    assert "Nice try" in badger.told
    await badger.upload(picture_of(word))
    await badger.say(word)
    await win(otter, game, clock)
    assert "No points for Badger" in result(table).text
    assert paid(game) == {"otter": 100}


async def test_a_reported_drawing_goes_and_the_game_goes_on(table, clock):
    await table.seats[0].command("/play hat")
    await table.seats[0].press("Report")
    assert not any(message.picture for message in table.public)
    await clock.advance(BREATHER_SECONDS)
    assert "Drawing 2 of 6" in frame(table).text
