from io import BytesIO

import pytest
from PIL import Image, ImageOps

from benchmarks.scenes.pen import encoded
from bot import cards
from classifier.kana import KANA
from tests.game.moves import choose, paid
from tests.play.brushes import kana_lines, kana_picture, told_kana
from tests.play.pens import Canvas, lines_of, newest, picture_of, told_word


async def begin(table):
    await table.seats[0].command("/play kana")
    await table.seats[0].press("Draw")
    return table.seats[0], told_kana(table.seats[0])


async def test_a_picture_gets_its_modern_form_its_sound_and_the_runners_up(table):
    await table.seats[0].command("/kana", kana_picture("つ", ink="white", paper="black"))
    opinion, odds = table.public[-1].text.split("\n")
    assert "つ" in opinion
    assert "“tsu”" in opinion
    assert odds.startswith("つ (tsu)")
    assert odds.count("%") == 4
    assert newest(table.public[-1:], "Report").picture


async def test_without_a_picture_it_lists_the_ten_and_reads_the_next_one(table):
    otter = table.seats[0]
    await otter.command("/kana")
    assert all(kana in table.public[-1].text for kana in KANA)
    await otter.say("", kana_picture("れ"))
    assert "れ (re)" in table.public[-1].text


async def test_a_doodle_is_no_kana_and_a_blank_is_nothing(table):
    otter = table.seats[0]
    await otter.command("/kana", picture_of("envelope"))
    assert "ten kana" in table.public[-1].text
    await otter.command("/kana", encoded(Image.new("L", (300, 300), "white")))
    assert "no drawing" in table.public[-1].text


async def test_its_canvas_reads_aloud_and_sends_to_the_chat(table, game):
    otter = table.seats[0]
    await otter.command("/kana")
    await otter.press("Draw")
    canvas = Canvas(game, otter.private)
    await canvas.press("Send")
    assert "no drawing" in (await canvas.view()).hat_says
    assert await canvas.draw(kana_lines("を"))
    view = await canvas.view()
    assert "を (wo)" in view.hat_says
    assert [action.label for action in view.actions] == ["Send to the chat"]
    await canvas.press("Send")
    assert "を (wo)" in table.public[-1].text


async def test_a_character_is_not_entered_in_a_doodle_race(table):
    otter = table.seats[0]
    await otter.command("/play race")
    await otter.press("Draw")
    await otter.command("/kana", kana_picture("き"))
    assert "き (ki)" in table.public[-1].text
    await otter.upload(picture_of(told_word(otter)))
    assert "sure" in otter.told


async def test_the_character_is_shown_only_to_those_whose_clock_runs(table, game):
    otter, kana = await begin(table)
    assert otter.private[-1].picture == cards.example_card(kana).data
    view = await Canvas(game, otter.private).view()
    assert view.prompt.startswith(kana)
    assert view.example == cards.modern_form(kana)
    assert kana not in table.seats[1].everything()


@pytest.mark.parametrize(
    "disguise",
    [
        lambda card: card,
        lambda card: card.crop((140, 168, 580, 608)),
        lambda card: card.crop((110, 150, 610, 640)),
        lambda card: ImageOps.invert(card.crop((140, 168, 580, 608))).resize((56, 56)),
        lambda card: ImageOps.expand(card.crop((140, 168, 580, 608)), (0, 400, 700, 0), "white"),
    ],
    ids=["whole", "cut out", "with some sky", "small and inverted", "on a page"],
)
async def test_the_example_sent_back_does_not_count(table, disguise):
    otter, kana = await begin(table)
    with Image.open(BytesIO(otter.private[-1].picture)) as card:
        await otter.upload(encoded(disguise(card), "JPEG"))
    # A tiny JPEG may be turned away sooner, as a photo.
    assert "seen that picture before" in otter.told or "looks like a photo" in otter.told
    await otter.upload(kana_picture(kana))
    assert "sure" in otter.told


async def test_a_doodle_or_another_character_earns_nothing(table, game, clock):
    otter, kana = await begin(table)
    badger, other = table.seats[1], "ま" if kana != "ま" else "れ"
    assert await Canvas(game, otter.private).draw(lines_of("envelope"))
    await badger.press("Draw")
    await badger.upload(kana_picture(other))
    await clock.advance(200)
    await clock.advance(20)
    assert "squiggle" in table.transcript
    assert f"I saw {other}" in table.transcript
    assert not paid(game)


async def test_no_character_comes_twice_and_none_is_made_a_story(table, game, clock):
    otter, asked = table.seats[0], []
    await choose(otter, "Rounds", "5")
    await otter.command("/play kana")
    for _ in range(5):
        await otter.press("Draw")
        asked.append(told_kana(otter))
        assert await Canvas(game, otter.private).draw(kana_lines(asked[-1]))
        await clock.advance(45)
    assert len(set(asked)) == 5
    assert [button.label for button in table.public[-1].buttons] == ["Play again"]
