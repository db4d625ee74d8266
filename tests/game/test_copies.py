"""The hat's own drawing, sent back as an entry, earns nothing."""

import io
from random import Random

import pytest
from PIL import Image

from benchmarks.copies import PICTURES, STROKES
from bot import cards
from bot.game.hosting.copies import is_in_gallery
from classifier.gallery import Gallery
from tests.game.moves import draw_for_hat, gather, paid
from tests.game.sketches import give_sketchbook
from tests.game.test_cheats import recompressed
from tests.play.pens import WORDS, Canvas, lines_of, other_than, pick_word, picture_of, told_word


@pytest.fixture
def hats(game, tmp_path):
    gallery = give_sketchbook(game, tmp_path)
    return lambda word: cards.sketch_lines(gallery.drawings(word)[1])


def cut_out(lines, box=(30, 40, 470, 495)):
    file = io.BytesIO()
    Image.open(io.BytesIO(cards.frame_card(lines).data)).crop(box).save(file, "PNG")
    return recompressed(file.getvalue())


async def take_pen(table, mode):
    otter = table.seats[0]
    if mode == "turns":
        await gather(table)
        return await pick_word(otter)
    await otter.command("/daily" if mode == "daily" else f"/play {mode}")
    if mode != "solo":
        await otter.press("Draw")
    return told_word(otter)


@pytest.mark.parametrize("mode", ["turns", "race", "solo", "daily"])
async def test_as_a_picture_it_is_refused_and_the_clock_runs_on(table, hats, mode):
    otter, word = table.seats[0], await take_pen(table, mode)
    for copied in (word, other_than(word)):
        await otter.upload(cut_out(hats(copied)))
        assert "seen that picture before" in otter.told
    await otter.upload(picture_of(word))
    assert "seen that picture before" not in otter.told


async def test_the_animation_sent_straight_back(table, game, hats):
    otter, word = table.seats[0], await take_pen(table, "solo")
    await otter.command(f"/draw {word}")
    await otter.upload(table.public[-1].picture)
    assert not paid(game)
    await otter.upload(picture_of(word))
    assert paid(game)


@pytest.mark.parametrize("box", [(30, 32, 490, 500), (10, 45, 500, 495), (0, 0, 600, 600)])
async def test_scraps_of_the_easel_are_no_disguise(table, hats, box):
    otter, word = table.seats[0], await take_pen(table, "solo")
    await otter.upload(cut_out(hats(word), box))
    assert "seen that picture before" in otter.told


@pytest.mark.parametrize("mode", ["race", "solo", "daily"])
async def test_line_by_line_on_the_canvas_it_never_passes(table, game, clock, hats, mode):
    word = await take_pen(table, mode)
    canvas = Canvas(game, table.seats[0].private)
    for line in hats(word):
        assert await canvas.draw([line])
    assert "one of mine" in (await canvas.view()).hat_says
    await clock.advance(100)
    assert not paid(game)


async def test_a_player_who_starts_afresh_can_pass(table, game, hats):
    word = await take_pen(table, "solo")
    canvas = Canvas(game, table.seats[0].private)
    await canvas.draw(hats(word))
    await game.canvases.draw(canvas.token, (await canvas.view()).sheet, 0, lines_of(word))
    await game.settle()
    assert paid(game) == {"otter": 60}


async def test_in_turns_only_the_guessers_earn_even_if_it_is_wiped(table, game, clock, hats):
    word = await take_pen(table, "turns")
    canvas = Canvas(game, table.seats[0].private)
    await canvas.draw(hats(word))
    await table.seats[1].say(word)
    await game.canvases.draw(canvas.token, (await canvas.view()).sheet, 0, lines_of(word))
    await game.settle()
    await clock.advance(5)
    assert "Otter passed off one of my drawings" in table.transcript
    assert list(paid(game)) == ["badger"]


async def test_it_is_no_crowds_favourite(table, game, clock, hats):
    otter, badger, heron, _ = table.seats
    word = await take_pen(table, "race")
    await Canvas(game, otter.private).draw(hats(word))
    await draw_for_hat(badger)
    await clock.advance(80)
    await clock.advance(15)
    assert "2. Otter · one of mine" in table.public[-1].text
    await heron.press("♥ 2")
    await clock.advance(20)
    assert list(paid(game)) == ["badger"]


async def test_a_story_may_use_it(table, hats):
    otter = table.seats[0]
    await otter.command("/story")
    await otter.press("Draw")
    await otter.upload(cut_out(hats("sun")))
    assert "sun" in otter.told.lower()


@pytest.mark.parametrize(
    "form", [*STROKES, "Cut from a card", "Its strokes, drawn with another pen"]
)
def test_the_shipped_gallery_is_known(classifier, form):
    gallery, random = Gallery(), Random(0)
    for word in random.sample(gallery.words, 6):
        entry = (STROKES | PICTURES)[form](random.choice(gallery.drawings(word)), random)
        read = classifier.classify if form in PICTURES else classifier.classify_strokes
        assert is_in_gallery(gallery, read(entry), word), word


# Three corners leave the tests' hands too little to differ in.
@pytest.mark.parametrize("word", [word for word in WORDS if word != "triangle"])
def test_the_same_design_in_another_hand_is_no_copy(classifier, game, hats, word):
    gallery = game.services.sketchbook.gallery
    drawings = ([line.points for line in lines_of(word)] for _ in range(10))
    assert not any(is_in_gallery(gallery, classifier.classify_strokes(d), word) for d in drawings)
