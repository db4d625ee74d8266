from tests.game.test_story import THINGS, assert_tells
from tests.play.pens import Canvas, lines_of, newest, picture_of


async def test_a_story_from_canvas_and_paper(game, open_table, clock):
    async with open_table(game) as table:
        at_canvas, on_paper, _ = table.seats
        await at_canvas.command("/story")
        await at_canvas.press("Draw")
        canvas = Canvas(game, at_canvas.private)
        assert await canvas.draw(lines_of(THINGS[0]))
        await canvas.press("Hand it in")
        for button, thing in zip(("Draw", "Draw another", "Draw another"), THINGS[1:], strict=True):
            await clock.advance(10)
            await table.settle()
            await on_paper.press(button)
            await on_paper.upload(picture_of(thing))
        await clock.advance(10)
        await table.settle()
        strip = newest(table.public, "Report")
        assert_tells(strip, THINGS)
        assert f"{at_canvas.name} and {on_paper.name}" in strip.text
        assert not table.refusals
