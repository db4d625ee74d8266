import logging
from dataclasses import replace

import pytest
from sqlalchemy import select

from storage import tables
from tests.game.moves import draw_for_hat, draw_turn, first_turn, gather
from tests.play.pens import Canvas, lines_of, pick_word, picture_of


def stored(game, *columns):
    def read(db):
        wanted = [columns] if columns else [table.c for table in tables.metadata.sorted_tables]
        return [tuple(row) for each in wanted for row in db.execute(select(*each))]

    return game.services.db.run_now(read)


async def test_forgetme_erases_a_player_from_every_chat_and_game(table, parlour, game, clock):
    otter, badger, heron, _ = table.seats
    elsewhere = parlour.table(chat="other").seats[1]
    await elsewhere.command("/daily")
    await draw_for_hat(elsewhere)
    await badger.upload(picture_of("sun"))
    await badger.command("/sort", picture_of("ladder"))
    await badger.say((await first_turn(table)).word)
    await clock.advance(5)
    await draw_turn(badger)

    await badger.command("/forgetme")
    await heron.press(badger.button("Erase me"))
    assert "badger" in repr(stored(game))
    await badger.press("Erase me")
    assert "badger" not in repr(stored(game)).lower()
    await otter.command("/top")
    assert "Otter · 50 points" in table.public[-1].text


@pytest.mark.parametrize("direct", [False, True])
async def test_a_canvas_that_is_left_open_is_wiped_and_brings_nobody_back(table, game, direct):
    otter = table.seats[0]
    await otter.command("/canvas", direct=direct)
    canvas = Canvas(game, otter.private)
    await canvas.draw(lines_of("ladder"))
    await otter.command("/forgetme")
    await otter.press("Erase me")
    assert not (await canvas.view()).lines
    assert "otter" not in repr(stored(game)).lower()


async def test_an_upload_is_gone_when_its_game_ends(table, game):
    otter = table.seats[0]
    await gather(table)
    await otter.upload(picture_of(await pick_word(otter)))
    assert stored(game, tables.drawings.c.picture) != [(None,)]
    await otter.command("/stop")
    await otter.command("/look", picture_of("sun"))
    assert stored(game, tables.drawings.c.picture, tables.drawings.c.lines) == [(None, None)] * 2


async def test_a_daily_drawing_is_gone_after_its_gallery(table, game, clock):
    await table.seats[0].command("/daily")
    await draw_for_hat(table.seats[0])
    await clock.advance(2 * 24 * 3600)
    assert stored(game, tables.drawings.c.lines) == [(None,)]


async def test_talk_leaves_no_trace(table, game, clock):
    otter, *_, marten = table.seats
    before = stored(game)
    await marten.say("before the hat was spoken to")
    assert stored(game) == before
    await first_turn(table)
    await marten.say("my secret plans")
    await otter.command("/stop")
    await clock.advance(300)
    assert "plans" not in repr(stored(game))


async def test_the_word_is_in_no_log(table, clock, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    turn = await first_turn(table)
    await table.seats[1].say(turn.word)
    await clock.advance(5)
    assert turn.word not in caplog.text


async def test_a_name_stays_one_line_of_foreign_text(table):
    otter = table.seats[0]
    otter.person = replace(otter.person, name="*a*\n`{name}`\x00" + "b" * 99)
    await otter.command("/me")
    [name] = [span for span in table.messages()[0].reply.text if span.foreign]
    assert name.text == "*a* `{name}` " + "b" * 19


async def test_stale_buttons_do_not_keep_a_game_stored(table, game, clock):
    await first_turn(table)
    join = table.seats[1].button("Join")
    await table.seats[0].command("/stop")
    for _ in range(4):
        await table.seats[1].press(join)
        await clock.advance(100)
    assert stored(game, tables.drawings.c.lines) == [(None,)]
