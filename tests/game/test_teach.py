import math
from random import Random

import pytest

from bot import cards
from bot.cards import Line
from bot.game import LinkError
from tests.game.moves import gather, paid
from tests.play.pens import Canvas, lines_of, newest, told_word

WORD = "Блоб *the* great"


def blob(hand):
    """A mascot: a ring on a zigzag leg, with a cross for a face."""
    chance = Random(hand)

    def line(*points):
        return Line(
            [(round(x + chance.gauss(0, 7)), round(y + chance.gauss(0, 7))) for x, y in points]
        )

    ring = [(500 + 210 * math.cos(a / 2), 300 + 150 * math.sin(a / 2)) for a in range(14)]
    return [
        line(*ring),
        line((420, 230), (580, 370)),
        line((580, 230), (420, 370)),
        line((500, 450), (350, 550), (650, 650), (350, 750), (650, 850)),
        line((200, 850), (800, 850)),
    ]


async def lesson_canvas(seat):
    await seat.press("Draw")
    return Canvas(seat.table.parlour.game, seat.private)


async def teach(table, drawings=5):
    await table.seats[0].command(f"/teach {WORD}")
    for hand in range(drawings):
        canvas = await lesson_canvas(table.seats[1 + hand % 2])
        await canvas.draw(blob(hand))
        await canvas.press("Teach the hat")


async def guess_at(seat, lines):
    await seat.command("/canvas")
    canvas = Canvas(seat.table.parlour.game, seat.private)
    await canvas.draw(lines)
    await canvas.press("Send to the chat")
    return seat.table.public[-1].text.splitlines()[0]


async def test_five_drawings_teach_a_word_to_one_chat(table, parlour, restart, monkeypatch):
    heron, elsewhere = table.seats[2], parlour.table(chat="other").seats[2]
    await teach(table, 4)
    assert "/forgetme" in table.public[0].text
    assert WORD not in await guess_at(heron, blob(9))
    canvas = await lesson_canvas(heron)
    assert (await canvas.view()).prompt == WORD
    await canvas.draw(blob(4))
    await canvas.press("Teach the hat")
    assert f"I know {WORD} now" in table.public[-1].text

    await restart()
    on_cards, doodle_card = [], cards.doodle_card
    monkeypatch.setattr(
        cards, "doodle_card", lambda *a, **k: on_cards.extend(a[1]) or doodle_card(*a, **k)
    )
    assert WORD in await guess_at(heron, blob(9))
    assert on_cards[0].label == "your own word"
    assert all(span.foreign for span in table.messages()[-1].reply.text if WORD in span.text)
    assert "umbrella" in (await guess_at(heron, lines_of("umbrella"))).lower()
    assert WORD not in await guess_at(elsewhere, blob(9))


@pytest.mark.parametrize("mode", ["solo", "race", "turns"])
async def test_it_turns_up_in_games_and_the_hat_knows_it(table, game, clock, monkeypatch, mode):
    monkeypatch.setattr("bot.game.rounds.dealing._TAUGHT_CHANCE", 1)
    otter = table.seats[0]
    await teach(table)
    if mode == "turns":
        await gather(table)
        await otter.press("Draw")
        await otter.press(f"{WORD} 🎩")
    else:
        await otter.command(f"/play {mode}")
        if mode == "race":
            await otter.press("Draw")
    assert WORD in newest(otter.private, "Give up").text
    await Canvas(game, otter.private).draw(blob(9))
    await clock.advance(3)
    await clock.advance(80)
    assert paid(game).keys() == {"otter"}


async def test_an_admin_lists_and_forgets_words(table, parlour):
    otter, _, heron, _ = table.seats
    await teach(table)
    canvas = await lesson_canvas(heron)
    await otter.command("/teach Wobbles")
    await otter.command("/teach “wobbles”")
    await otter.command("/teach")
    assert table.public[-1].text.splitlines()[1:] == [
        f"1. {WORD} · I know it from 5 drawings.",
        "2. Wobbles · I have 0 of the 5 drawings that I need.",
    ]
    await parlour.table(chat="other").seats[0].press(otter.button("Forget 1"))
    assert WORD in table.public[-1].text
    await otter.press("Forget 1")
    assert WORD not in await guess_at(heron, blob(9))
    with pytest.raises(LinkError):
        await canvas.view()


async def test_forgetme_takes_a_players_drawings_out_of_a_lesson(table):
    otter, badger, heron, _ = table.seats
    await teach(table)
    assert WORD in await guess_at(heron, blob(9))
    await badger.command("/forgetme")
    await badger.press("Erase me")
    assert WORD not in await guess_at(heron, blob(9))
    await otter.command("/teach")
    assert "2 of the 5" in table.public[-1].text


async def test_a_blank_sheet_teaches_nothing(table):
    await teach(table, 0)
    canvas = await lesson_canvas(table.seats[1])
    await canvas.press("Teach the hat")
    assert "no drawing" in (await canvas.view()).hat_says


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("Teddy Bear", "already"),
        ("suns", "already"),
        ("?!", "no letters"),
        ("x" * 41, "limit of 40"),
    ],
)
async def test_a_word_that_cannot_be_taught_is_refused(table, typed, answer):
    await table.seats[0].command(f"/teach {typed}")
    assert answer in table.seats[0].told


async def test_a_chat_holds_ten_words(table):
    for letter in "abcdefghijk":
        await table.seats[0].command(f"/teach mascot {letter}")
    assert len(table.public) == 10
    assert "10 words" in table.seats[0].told


async def test_a_lesson_cannot_spoil_one_of_the_hats_own_words(table, game):
    otter, badger, *_ = table.seats
    await otter.command("/play solo")
    word, solo = told_word(otter), Canvas(game, otter.private)
    await otter.command("/teach Wobbles")
    canvas = await lesson_canvas(badger)
    for _ in range(10):
        await canvas.draw(lines_of(word))
        await canvas.press("Teach the hat")
    await solo.draw(lines_of(word))
    assert paid(game) == {"otter": 60}

    await otter.command("/ban")
    await otter.press("Ban Badger")
    assert "Wobbles" not in await guess_at(otter, lines_of(word))
