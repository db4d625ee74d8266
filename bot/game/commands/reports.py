"""The Report button, with which one admin or three players take a picture down."""

from dataclasses import replace

from bot.game.chat import Button, Press, Reply
from bot.game.commands.routes import Routes
from bot.game.posts import Post, in_rows
from bot.game.refusal import RefusalError
from bot.game.rounds.events import Void
from bot.game.visit import Visit
from bot.game.withdrawing import erase_report
from storage import Connection, drawings, gifts, ledger, matches
from storage.drawings import Drawing

routes = Routes()

_REPORTS_NEEDED = 3


@routes.button("report")
async def report(visit: Visit, drawing_id: str) -> None:
    assert isinstance(visit.request.action, Press)
    if not drawing_id:
        message = (visit.place.channel, visit.request.action.message_id or "")
        shown = await visit.db.run(drawings.shown_in, visit.chat.id, *message)
        if len(shown) > 1:
            buttons = [Button(str(number), f"report:{id_}") for number, id_ in shown.items()]
            await visit.send(Post(visit.voice("report.which"), in_rows(buttons), private=True))
            return
        drawing_id = next(iter(shown.values()), "")
    drawing = (await visit.db.run(drawings.find, [drawing_id])).get(drawing_id)
    if not drawing or drawing.hidden or drawing.chat_id != visit.chat.id:
        raise RefusalError("report.gone")
    if not await visit.is_admin():
        visit.require_person()
        missing = _REPORTS_NEEDED - await visit.db.run(
            drawings.report, drawing.id, visit.sender.key
        )
        if missing > 0:
            await visit.tell(visit.voice("report.noted", missing=missing))
            return
    await _take_down(visit, drawing)


async def _take_down(visit: Visit, drawing: Drawing) -> None:
    def hide(db: Connection) -> list[tuple[str, str]]:
        if drawing.match_id and matches.find(db, drawing.match_id):
            visit.referee.rule(db, drawing.match_id, Void(drawing.id))
        ledger.void_drawing(db, visit.chat.id, drawing.id)
        return drawings.hide(db, drawing.id)

    messages = await visit.db.run(hide)
    if await visit.db.run(gifts.remove, drawing.id):
        await erase_report(visit.services)
    await visit.tell(visit.voice("report.thanks"))
    platform = visit.services.platforms[visit.place.platform]
    for channel, message_id in messages:
        await platform.delete(replace(visit.place, channel=channel), message_id)
    await platform.send(visit.place, Reply(visit.voice("report.taken_down"), quiet=True))
    if drawing.match_id:
        visit.referee.changed(drawing.match_id)
