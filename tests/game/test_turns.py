import pytest

from bot.game.chat import Reaction
from tests.game.moves import choose, draw_turn, first_turn, gather, paid
from tests.play.pens import Canvas, lines_of, newest, other_than, pick_word, picture_of


def pings(table):
    versions = (version for message in table.messages() for version in message.versions)
    return [span.pings for version in versions for span in version.text if span.pings]


async def test_faster_guesses_earn_more_and_wrong_ones_cost(table, game, clock):
    _, badger, heron, marten = table.seats
    turn = await first_turn(table)
    await clock.advance(8)
    await clock.advance(4)
    await marten.say(turn.word)
    await clock.advance(5)
    turn = await draw_turn(badger)
    await clock.advance(8)
    await heron.say(other_than(turn.word))
    await clock.advance(32)
    await heron.say(turn.word)
    await clock.advance(5)
    assert paid(game) == {"marten": 91, "heron": 70 - 5, "otter": 50, "badger": 50}


async def test_guesses_in_the_grace_earn_half_and_later_ones_nothing(table, game, clock):
    _, badger, heron, marten = table.seats
    turn = await first_turn(table)
    await badger.say(turn.word)
    await clock.advance(4.9)
    await heron.say(turn.word)
    clock.now += 0.2
    await marten.say(turn.word)
    assert paid(game) == {"badger": 100 + 25, "heron": 50, "otter": 60}


async def test_only_right_and_near_guesses_get_a_response(parlour, clock):
    table = parlour.table()
    await table.seats[0].command("/words red sofa, old bike, wet sock, big tent, hot bath")
    badger, turn = table.seats[1], await first_turn(table)
    before = len(parlour.messages)
    for guess, reaction in (
        ("potato", None),
        (turn.word.split()[1], Reaction.NEAR),
        (f"A {turn.word.upper()}!", Reaction.RIGHT),
    ):
        await badger.say(guess)
        assert badger.reaction is reaction
        await clock.advance(2)
    assert len(parlour.messages) == before


async def test_the_hat_announces_that_it_knows_without_saying_what(table, game, clock):
    turn = await first_turn(table)
    knowing = set(game.services.voice.lines["turns.hat.has_it"])
    await clock.advance(2)
    assert not any(line in table.public[-1].text for line in knowing)
    await clock.advance(4)
    assert any(line in table.public[-1].text for line in knowing)
    assert turn.word not in table.transcript
    await clock.advance(80)
    assert paid(game) == {"otter": 15}


async def test_the_hat_sees_only_frames_that_the_chat_was_sent(table, parlour, game, clock):
    async def no_room(*_):
        return False

    parlour.send_frame = no_room
    turn = await first_turn(table)
    for _ in range(4):
        await clock.advance(2)
    await table.seats[1].say(turn.word)
    assert paid(game) == {"badger": 94 + 25}


async def test_a_round_that_a_moderator_deleted_comes_back(table, clock):
    await first_turn(table)
    table.messages()[-1].deleted = True
    for _ in range(5):
        await clock.advance(2)
    assert "Otter is drawing" in table.transcript


async def test_a_call_to_draw_that_was_lost_is_sent_again(table, parlour, clock, monkeypatch):
    async def lose(*_):
        return None

    await table.seats[0].command("/play turns")
    with monkeypatch.context() as patch:
        patch.setattr(parlour, "send", lose)
        await table.seats[0].press("Start")
    await clock.advance(2)
    assert newest(table.public, "Draw")


async def test_hints_come_late(table, clock):
    turn = await first_turn(table)
    await clock.advance(39)
    assert "Hint" not in table.transcript
    await clock.advance(2)
    await clock.advance(4)
    assert f"Hint: {' '.join('_' * len(turn.word))}" in table.transcript
    await clock.advance(20)
    hint = (await Canvas(table.parlour.game, table.public, "Watch live").view()).prompt
    assert 0 < len(hint.replace("_", "").split()) <= len(turn.word) // 3
    assert hint in table.transcript


async def test_an_upload_is_uncovered_bit_by_bit(table, game, clock):
    game.services.public_url = None
    otter, badger, *_ = table.seats
    await gather(table)
    word = await pick_word(otter)
    assert otter.private[-1].picture, "a blank sheet"
    await badger.command(f"/guess {word}")
    assert "nothing to see yet" in badger.told
    await clock.advance(170)
    await otter.upload(picture_of(word))
    frames = set()
    for _ in range(10):
        frames.add(table.public[-1].picture)
        await clock.advance(6)
    assert len(frames) >= 6


async def test_watchers_share_one_uncovering_which_halts_at_a_right_guess(table, game, clock):
    otter, badger, *_ = table.seats
    await gather(table)
    word = await pick_word(otter)
    await otter.upload(picture_of(word))
    one, other = (Canvas(game, table.public, "Watch live") for _ in range(2))
    first = (await one.view()).picture
    assert (await other.view()).picture is first
    await clock.advance(10)
    second = (await one.view()).picture
    await badger.say(word)
    await clock.advance(4)
    assert first != second == (await other.view()).picture


async def test_the_round_says_how_to_guess_where_plain_messages_go_unheard(table, parlour):
    parlour.hears = False
    await first_turn(table)
    assert "Reply to this message" in newest(table.public, "Guess").text


async def test_the_round_is_reposted_quietly_when_talk_buries_it(table, clock):
    await first_turn(table)
    first = table.public[-1]
    for _ in range(12):
        await table.seats[3].say("what a day")
        await clock.advance(2)
    [stage] = [message for message in table.messages() if not message.deleted]
    assert stage.id != first.id
    assert stage.reply.quiet


async def test_the_longest_wait_draws_first_and_only_they_are_pinged(table, clock):
    otter, badger, heron, _ = table.seats
    await gather(table, joining=2)
    await draw_turn(otter)
    await heron.press("Join")
    for seat in (badger, heron, otter):
        await clock.advance(80)
        await draw_turn(seat)
    assert pings(table) == ["otter", "badger", "heron", "otter"]


async def test_a_game_that_everyone_left_stops_quietly(table, clock):
    await gather(table, joining=2)
    for _ in range(10):
        await clock.advance(45)
    assert pings(table) == ["otter", "badger"] * 2
    assert "Nobody drew" in table.public[-1].text
    assert all(message.reply.quiet for message in table.messages() if not message.deleted)


async def test_a_lone_drawer_can_give_up(table):
    otter = table.seats[0]
    await gather(table, joining=1)
    await pick_word(otter)
    await otter.press("Give up")
    assert otter.told == "Your turn is over."


async def test_a_channel_holds_one_game_and_another_channel_its_own(table, parlour, game):
    elsewhere = parlour.table(channel="art")
    turn = await first_turn(table)
    await table.seats[1].command("/play race")
    assert "already on" in table.seats[1].told
    await elsewhere.seats[1].command("/play race")
    await elsewhere.seats[2].say(turn.word)
    assert "Race 1" in elsewhere.transcript
    assert "Race" not in table.transcript
    assert not paid(game)


async def test_a_relaxed_game_waits_for_those_who_drop_in(table, game, clock):
    otter, badger, *_ = table.seats
    await choose(otter, "Round time", "12 hours")
    await gather(table)
    await clock.advance(11 * 3600)
    word = await pick_word(otter)
    await Canvas(game, otter.private).draw(lines_of(word))
    await clock.advance(11 * 3600)
    await badger.say(word)
    assert "badger" in paid(game)


@pytest.mark.parametrize("ending", ["won", "lost"])
async def test_the_hat_does_not_repeat_itself_in_the_longest_game(table, clock, ending):
    otter, *_, marten = table.seats
    await choose(otter, "Rounds", "8")
    await gather(table, joining=1)
    words, lines = [], []
    for _ in range(8):
        lines.append(table.public[-1].text.splitlines()[1])
        turn = await draw_turn(otter)
        words.append(turn.word)
        lines.append(table.public[-1].text.splitlines()[-1])
        if ending == "won":
            await marten.say(turn.word)
        await clock.advance(80)
        result = next(m for m in reversed(table.public) if "Drawn by" in m.text)
        lines.append(result.text.splitlines()[0].lower().replace(turn.word, ""))
    assert len(set(words)) == 8
    assert len(set(lines)) == len(lines)
    assert newest(table.public, "Play again")


async def test_the_drawer_can_get_their_word_and_canvas_back(table):
    otter, badger, *_ = table.seats
    turn = await first_turn(table)
    for seat in (otter, badger):
        await seat.press("My word")
    assert turn.word in newest(otter.private[-1:], "Open the canvas").text
    assert turn.word not in badger.everything()
