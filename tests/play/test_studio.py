from tests.play.pens import picture_of


async def test_a_picture_is_marked_and_tidied(game, open_table, clock):
    async with open_table(game) as table:
        otter = table.seats[0]
        await otter.command("/rate umbrella", picture_of("umbrella"))
        marks = table.public[-1]
        assert marks.picture
        assert "Completeness" in marks.text
        assert "/rate WORD" not in marks.text
        await clock.advance(10)
        await otter.command("/tidy", picture_of("umbrella"))
        assert table.public[-1].picture
        assert "Or perhaps" in table.public[-1].text
        assert not table.refusals
