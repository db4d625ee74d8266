from tests.game.moves import choose, paid
from tests.play.brushes import kana_lines, kana_picture, told_kana
from tests.play.pens import Canvas, newest
from tests.play.test_whole_games import assert_finale


async def test_a_calligraphy_race(game, open_table, clock):
    async with open_table(game) as table:

        async def wait(seconds):
            await clock.advance(seconds)
            await table.settle()

        quick, slow, on_paper = table.seats
        await choose(quick, "Rounds", "2")
        await quick.command("/play kana")
        for _ in range(2):
            for seat in table.seats:
                await seat.press("Draw")
                assert newest(seat.private, "Give up").picture
            [kana] = {told_kana(seat) for seat in table.seats}
            for seat in (quick, slow):
                await wait(6)
                assert await Canvas(game, seat.private).draw(kana_lines(kana))
            await on_paper.upload(kana_picture(kana))
            await wait(45)

            gallery = newest(table.public, "♥ 1")
            assert gallery.picture
            assert kana in gallery.text
            assert f"1. {quick.name} · 6.0 s +100" in gallery.text
            assert f"2. {slow.name} · 12.0 s +80" in gallery.text
            assert f"3. {on_paper.name}" in gallery.text
            await quick.press("♥ 3")
            await wait(20)
        assert_finale(table)
        assert sorted(paid(game).values()) == [160, 170, 200]


async def test_a_character_from_the_canvas(game, open_table):
    async with open_table(game) as table:
        writer = table.seats[0]
        await writer.command("/kana")
        await writer.press("Draw")
        canvas = Canvas(game, writer.private)
        assert await canvas.draw(kana_lines("な"))
        await canvas.press("Send to the chat")
        await table.settle()
        assert "な (na)" in table.public[-1].text
        assert table.public[-1].picture
        assert not table.refusals
