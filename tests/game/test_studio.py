import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from bot import cards
from bot.cards.drawing import CANVAS_SIDE, HATS_PEN, PEN_COLOURS, Line
from bot.cards.paint.lettering import wrap
from bot.game.chat import Press
from bot.game.studio.rating import tip_for
from bot.game.studio.spot import Spot
from classifier.marking import Mark, Marking
from tests.cards.looking import opened
from tests.game.moves import first_turn, paid
from tests.game.test_pictures import as_file
from tests.play.pens import Canvas, lines_of, picture_of, told_word


def marks_in(message):
    return {mark: int(re.search(rf"{mark} (\d+)", message.text, re.I)[1]) for mark in Mark}


async def free_canvas(seat, word):
    await seat.command("/canvas")
    canvas = Canvas(seat.table.parlour.game, seat.private)
    assert await canvas.draw(lines_of(word, 0))
    return canvas


async def swap(game, canvas):
    view = await canvas.view()
    assert await game.canvases.draw(canvas.token, view.sheet, 0, view.offers[0].lines)
    await game.settle()
    return view.offers[0].lines


async def test_rate_marks_a_picture_as_its_word_or_as_the_hats_guess(table):
    otter = table.seats[0]
    for typed in ("/rate", "/rate Umbrellas!", "/rate a ladder"):
        await otter.command(typed, picture_of("umbrella", 0))
    guessed, named, wrong = table.public
    assert "an umbrella" in guessed.text
    assert marks_in(guessed) == marks_in(named)
    assert marks_in(wrong)[Mark.LIKENESS] < marks_in(named)[Mark.LIKENESS]
    assert [button.label for button in guessed.buttons] == ["Report"]
    assert cards.is_card(opened(cards.Card(guessed.picture, "jpg")))


@pytest.mark.parametrize("way", ["message", "button", "canvas"])
async def test_rate_keeps_its_word_for_the_drawing_that_follows(table, game, way):
    otter = table.seats[0]
    await otter.command("/rate snowman")
    if way == "canvas":
        await (await free_canvas(otter, "sun")).press("Rate it")
    elif way == "button":
        await otter.deliver(otter.request(Press("rate"), picture_of("sun")))
    else:
        await otter.say("", picture_of("sun"))
    assert "a snowman" in table.public[-1].text
    assert marks_in(table.public[-1])[Mark.LIKENESS] < 10


async def test_an_unknown_word_and_a_blank_are_refused_with_the_reason(table):
    otter = table.seats[0]
    await otter.command("/rate *snark*", picture_of("sun"))
    assert "I don't know *snark*" in otter.told
    for command in ("/rate", "/tidy"):
        await otter.command(command, as_file(Image.new("RGB", (300, 300), "white")))
        assert "I see no drawing" in table.public[-1].text


@pytest.mark.parametrize(
    ("weakest", "said"),
    [
        (Mark.LIKENESS, "more of an owl"),
        (Mark.ORIGINALITY, "draw"),
        (Mark.TECHNIQUE, "wobble most at the top left"),
        (Mark.COMPLETENESS, "loose ends"),
        (None, "fault|mend"),
    ],
)
async def test_the_tip_is_for_the_lowest_mark(game, weakest, said):
    marks = {mark: 20 if mark is weakest else 80 for mark in Mark}
    marking = Marking("cat", marks, True, "owl", "top_left", "outline")
    assert re.search(said, tip_for(game.services, marking, recognised=False))


async def test_every_tip_fits_the_card(game):
    values = {"rival": "the Great Wall of China", "place": "at the bottom right"}
    for line, wordings in game.services.voice.lines.items():
        for wording in wordings if line.startswith("tip.") else ():
            assert len(wrap(wording.format(**values), 27, 544)) <= 3, wording


async def test_tidy_answers_with_the_hats_drawings_of_its_guesses(table):
    await table.seats[0].command("/tidy", picture_of("umbrella"))
    [card] = table.public
    best, others = card.text.splitlines()
    assert "an umbrella" in best.lower()
    assert others.count(" · ") == 2
    assert cards.is_card(opened(cards.Card(card.picture, "jpg")))


@pytest.mark.parametrize("command", ["/rate", "/tidy"])
async def test_neither_is_an_oracle(table, game, command):
    turn = await first_turn(table)
    badger = table.seats[1]
    await badger.command(command, picture_of(turn.word))
    assert "I read no pictures here" in badger.told
    await badger.command(command, picture_of(turn.word), direct=True)
    await badger.say(turn.word)
    await game.clock.advance(100)
    assert "badger" not in paid(game)


@pytest.mark.parametrize("command", ["/rate", "/tidy"])
async def test_a_picture_that_was_shown_cannot_be_entered(table, command):
    otter = table.seats[0]
    await otter.command("/play race")
    await otter.press("Draw")
    picture = picture_of(told_word(otter))
    await table.seats[1].command(command, picture)
    await otter.upload(picture)
    assert "seen" in otter.told


async def test_a_swapped_drawing_is_shared_as_the_hats_and_never_judged(table, game):
    otter = table.seats[0]
    canvas = await free_canvas(otter, "umbrella")
    assert (await canvas.view()).offers[0].word == "umbrella"
    await swap(game, canvas)
    assert await canvas.draw(lines_of("sun")[:1])
    for action in ("Sort me", "Rate it"):
        await canvas.press(action)
        assert "I drew some of that" in (await canvas.view()).hat_says
    assert not table.public
    await canvas.press("Send to the chat")
    [shared] = table.public
    assert "The neat lines are mine" in shared.text
    assert [button.label for button in shared.buttons] == ["Report"]
    assert not (await canvas.view()).offers


@pytest.mark.parametrize("command", ["/play race", "/story", "/teach our mascot", "/kana"])
async def test_no_other_canvas_offers_or_takes_the_hats_lines(table, game, command):
    otter = table.seats[0]
    hats = await swap(game, await free_canvas(otter, "umbrella"))
    await otter.command(command)
    await otter.press("Draw")
    canvas = Canvas(game, otter.private)
    assert not await canvas.draw(hats)
    assert await canvas.draw(lines_of("umbrella")[:1])
    view = await canvas.view()
    assert not view.offers
    assert not view.offers_hint


points = st.lists(st.tuples(*[st.integers(0, CANVAS_SIDE)] * 2), min_size=1, max_size=4)


@given(points, st.sampled_from(PEN_COLOURS))
def test_a_swap_stays_on_the_canvas_in_the_players_colour(points, colour):
    neat = Spot([Line(points, colour=colour)]).fill_with(lines_of("ladder", 0))
    assert {(line.width, line.colour) for line in neat} == {(HATS_PEN, colour)}
    assert all(0 <= at <= CANVAS_SIDE for line in neat for point in line.points for at in point)


def test_a_swap_takes_the_place_and_size_of_the_doodle():
    [neat] = Spot([Line([(600, 100), (900, 400)])]).fill_with([Line([(0, 0), (800, 400)])])
    assert neat.points == ((600, 175), (900, 325))
