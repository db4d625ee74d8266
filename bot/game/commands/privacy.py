"""`/privacy` and `/forgetme`."""

from bot.game.chat import Button, Command, Reply
from bot.game.commands.routes import Routes
from bot.game.modes.solo.daily import today
from bot.game.posts import Post
from bot.game.refusal import RefusalError
from bot.game.rounds.events import Remove
from bot.game.visit import Visit
from bot.game.withdrawing import withdraw_drawings
from storage import Connection, erasure, matches

routes = Routes()


@routes.command(Command("privacy", "See what the hat keeps about you", private=True), always=True)
async def privacy(visit: Visit) -> None:
    await visit.send(Post(visit.voice("privacy.kept"), private=True))


@routes.command(Command("forgetme", "Erase yourself from every chat", private=True), always=True)
async def ask_to_forget(visit: Visit) -> None:
    visit.require_person()
    button = Button(visit.voice.label("button.forget"), f"forget:{_ticket(visit)}")
    await visit.send(Post(visit.voice("privacy.warning"), [[button]], private=True))


@routes.button("forget", always=True)
async def forget(visit: Visit, ticket: str) -> None:
    if ticket != _ticket(visit):
        raise RefusalError("privacy.not_yours")
    player = visit.sender.key

    def erase(db: Connection) -> list[str]:
        games = matches.naming(db, player)
        for match_id in games:
            visit.referee.rule(db, match_id, Remove(player))
        erasure.forget_player(db, player, today(visit.now))
        return games

    await withdraw_drawings(visit.services, player)
    for match_id in await visit.db.run(erase):
        visit.referee.changed(match_id)
    visit.services.crew.tell_all("forgotten", player)
    await visit.request.responder.update(Reply(visit.voice("privacy.forgotten")))


def _ticket(visit: Visit) -> str:
    """In a group, someone else could press the button by mistake."""
    return visit.services.signer.digest("forget", visit.sender.key)
