import csv
import io
from dataclasses import replace

import pytest

from bot.game import LinkError
from bot.game.chat import Press
from tests.game.moves import draw_for_hat, first_turn, paid
from tests.play.pens import picture_of


async def won_turn(table, clock):
    turn = await first_turn(table)
    await table.seats[1].say(turn.word)
    await clock.advance(5)
    return turn


async def test_three_players_take_a_live_drawing_down(table, game, clock):
    _, badger, heron, marten = table.seats
    await first_turn(table)
    await clock.advance(3)
    for seat in (badger, badger, badger, heron):
        await seat.press("Report")
    assert table.public[-1].picture
    await marten.press("Report")
    assert not any(message.picture for message in table.public)
    assert "taken down" in table.transcript
    assert "Badger" in table.public[-1].text


async def test_an_admins_report_voids_the_points_and_the_replay(table, game, clock):
    await won_turn(table, clock)
    await table.seats[0].press("Report")
    await table.seats[0].command("/stop")
    assert not paid(game)
    assert not any(message.picture for message in table.public)


async def test_a_report_after_the_game_removes_the_result_and_the_replay(table, game, clock):
    await won_turn(table, clock)
    await table.seats[0].command("/stop")
    await clock.advance(3600)
    await table.seats[0].press("Report")
    assert "Drawn by" not in table.transcript
    assert "drawing of the game" not in table.transcript
    assert not paid(game)


async def test_one_drawing_of_a_gallery_is_reported_and_the_vote_goes_on(table, game, clock):
    otter, badger, heron, _ = table.seats
    await otter.command("/play race")
    for seat in (otter, badger, heron):
        await draw_for_hat(seat)
    await clock.advance(45)
    gallery = table.public[-1]
    await otter.press("Report")
    await otter.press("2")
    assert gallery.picture not in [message.picture for message in table.public]
    assert "Badger" not in table.public[-1].text
    await otter.press("♥ 2")
    await clock.advance(20)
    assert paid(game) == {"otter": 100, "heron": 125}


async def test_a_guess_card_can_be_reported_but_not_from_another_chat(table, parlour):
    await table.seats[1].command("/look", picture_of("sun"))
    await parlour.table(chat="other").seats[0].press(table.seats[0].button("Report"))
    assert table.public[-1].picture
    await table.seats[0].press("Report")
    assert not any(message.picture for message in table.public)


async def test_voiding_a_round_takes_it_off_the_boards_and_the_podium(table, parlour, game, clock):
    otter = table.seats[0]
    await won_turn(table, clock)
    await otter.command("/void")
    await (
        parlour.table(chat="other").seats[0].press(replace(otter.button("Void 1"), message_id=None))
    )
    assert paid(game)
    await otter.press("Void 1")
    await otter.command("/stop")
    assert "nobody scored" in table.public[-1].text
    await otter.command("/top")
    assert "No points yet" in table.public[-1].text


async def test_a_ban_ends_their_turn_and_lasts_until_it_is_lifted(table, game, clock):
    otter, badger, *_ = table.seats
    await won_turn(table, clock)
    await badger.press("Draw")
    await otter.command("/ban badg")
    await otter.press("Ban Badger")
    assert "Heron" in table.public[-1].text

    before = len(table.public)
    await badger.command("/top", discreet=False)
    await badger.say("", picture_of("sun"), addressed=True)
    await badger.press("Join")
    assert len(table.public) == before
    assert "banned" in badger.told
    await otter.command("/top")
    assert "Badger" not in table.public[-1].text

    await otter.command("/ban")
    await otter.press("Unban Badger")
    await otter.command("/top")
    assert "Badger · 125 points" in table.public[-1].text


async def test_a_ban_closes_their_canvas_and_outlives_being_forgotten(table, game):
    otter, badger, *_ = table.seats
    await badger.command("/play race")
    turn = await draw_for_hat(badger)
    await otter.command("/ban")
    await otter.press("Ban Badger")
    with pytest.raises(LinkError):
        await turn.canvas.view()
    await badger.command("/forgetme")
    await badger.press("Erase me")
    await badger.command("/play solo")
    assert "banned" in badger.told


async def test_a_reset_needs_a_fresh_confirmation(table, game, clock):
    otter = table.seats[0]
    await won_turn(table, clock)
    await otter.command("/reset")
    await clock.advance(3600)
    await otter.press("Erase all points")
    assert paid(game)
    await otter.command("/reset")
    await otter.press("Erase all points")
    assert not paid(game)


@pytest.mark.parametrize("name", ["=1+1", "@everyone", 'a,"b"', "Ёж 🦔", "-", "+1"])
async def test_the_export_keeps_names_as_text(table, clock, name):
    table.seats[1].person = replace(table.seats[1].person, name=name)
    await won_turn(table, clock)
    await table.seats[0].command("/export")
    text = table.seats[0].private[-1].picture.decode("utf-8-sig")
    first, second = csv.DictReader(io.StringIO(text, newline=""))
    assert first["name"].removeprefix("'") == name
    assert first["name"][0] not in "=+-@"
    assert (first["points"], second["name"], second["points"]) == ("125", "Otter", "50")


async def test_every_admin_command_and_button_refuses_a_player(table, game):
    badger = table.seats[1]
    for name in ("settings", "words", "void", "ban", "reset", "export", "teach"):
        await badger.command(f"/{name}")
    for data in ("set:rounds:0", "unlist", "void:a-1", "ban:1", "unban", "reset:1", "unlearn:1"):
        await badger.press(Press(data))
    assert [message.text for message in badger.private] == [
        "Only this chat's admins can do that."
    ] * 14


async def test_someone_who_has_only_guessed_can_be_banned(table):
    await first_turn(table)
    await table.seats[3].say("rude")
    await table.seats[0].command("/ban mart")
    await table.seats[0].press("Ban Marten")
    before = len(table.public)
    for typed in ("/privacy", "/settings", "/guess sun"):
        await table.seats[3].command(typed, discreet=False)
    assert len(table.public) == before
