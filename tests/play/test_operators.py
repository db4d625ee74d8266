from tests.play.pens import Canvas, lines_of


async def test_a_player_is_told_the_id_that_would_make_them_an_operator(game, open_table):
    async with open_table(game) as table:
        player = table.seats[1]
        await player.command("/retrain status")
        [refusal] = table.public + player.private
        game.appoint(refusal.text.partition("add ")[2].split()[0])
        await player.command("/retrain status")
        assert "No training is under way" in table.public[-1].text
        assert not table.refusals


async def test_a_lesson_is_drawn_from_a_private_link(game, open_table):
    async with open_table(game) as table:
        admin, player, _ = table.seats
        await admin.command("/teach Wobbles")
        await player.press("Draw")
        canvas = Canvas(game, player.private)
        for _ in range(5):
            await canvas.draw(lines_of("snowman"))
            await canvas.press("Teach the hat")
        await table.settle()
        assert "I know Wobbles now" in table.public[-1].text
        assert canvas.token not in admin.everything()
        assert not table.refusals
