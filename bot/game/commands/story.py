"""`/story`, and the podium's offer of one."""

from bot.game.chat import Command
from bot.game.commands.play import start_mode
from bot.game.commands.routes import Routes
from bot.game.hosting import hosted
from bot.game.refusal import RefusalError
from bot.game.rounds.events import Retell
from bot.game.visit import Visit

routes = Routes()


@routes.command(Command("story", "Turn any four drawings into a comic strip"))
async def story(visit: Visit) -> None:
    await start_mode(visit, "story")


@routes.button("retell")
async def retell(visit: Visit, match_id: str) -> None:
    game = await visit.db.run(hosted.find, match_id)
    if not game or game.chat.id != visit.chat.id:
        raise RefusalError("story.too_late")
    (await visit.referee.play(match_id, Retell(), visit.request.id)).check()
