"""`/cup`, and the Join button on a doodle's card."""

from datetime import timedelta

from bot.game import sorting
from bot.game.chat import Command
from bot.game.commands.routes import Routes
from bot.game.cup import cup_post, leaders
from bot.game.refusal import RefusalError
from bot.game.visit import Visit
from bot.game.voice import joined
from storage import boards

routes = Routes()


@routes.command(Command("cup", "See this week's House Cup"))
async def cup(visit: Visit) -> None:
    voice, week = visit.voice, visit.settings.week(visit.now)
    scores = await visit.db.run(boards.cup, visit.chat.id, week)
    holders = leaders(await visit.db.run(boards.cup, visit.chat.id, week - timedelta(7)))
    heading = voice("cup.heading", time=voice.duration(visit.settings.week_end(week) - visit.now))
    footing = [
        voice("cup.holders", houses=voice.teams(*holders)) if holders else (),
        voice("cup.rule" if scores else "cup.empty"),
    ]
    await visit.send(cup_post(voice, scores, heading, joined(footing), final=False))


@routes.button("house")
async def join_house(visit: Visit, ticket: str) -> None:
    house = sorting.house_of_ticket(visit, ticket)
    if not house:
        raise RefusalError("house.not_yours")
    await visit.tell(await visit.db.run(sorting.join, visit, house))
