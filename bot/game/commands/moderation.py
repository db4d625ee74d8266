"""What admins can undo: `/void`, `/ban`, `/reset`; and `/export`."""

import csv
from io import StringIO

from bot.game.chat import Attachment, AttachmentKind, Button, Command, Option, Reply, Role
from bot.game.commands.routes import Routes
from bot.game.posts import Post, in_rows
from bot.game.refusal import RefusalError
from bot.game.rounds.events import Remove, Void
from bot.game.visit import Visit
from bot.game.voice import joined, quoted
from bot.game.withdrawing import withdraw_drawings
from storage import Connection, boards, ledger, matches, members

routes = Routes()

_ROUNDS_LISTED = 8
_SCORERS_LISTED = 3
_PLAYERS_LISTED = 12


@routes.command(
    Command("void", "Take back the points of a round", role=Role.ADMIN, private=True), always=True
)
async def list_rounds(visit: Visit) -> None:
    rounds = await visit.db.run(ledger.latest_rounds, visit.chat.id, _ROUNDS_LISTED)
    if not rounds:
        raise RefusalError("void.none")
    voice, lines, buttons = visit.voice, [], []
    for number, scored in enumerate(rounds, 1):
        scores = [
            voice("turns.result.score", name=quoted(name), amount=amount)
            for name, amount in scored.points_by_name.most_common(_SCORERS_LISTED)
        ]
        when = visit.settings.local_time(scored.awarded_at).strftime("%a %H:%M")
        details = {"when": when, "mode": scored.mode, "scores": joined(scores, ", ")}
        lines.append(voice("void.row", number=number, **details))
        buttons.append(Button(voice.label("button.void", number=number), f"void:{scored.round}"))
    await visit.send(
        Post(joined([voice("void.heading"), *lines]), in_rows(buttons, 4), private=True)
    )


@routes.button("void", role=Role.ADMIN, always=True)
async def void_round(visit: Visit, round_id: str) -> None:
    match_id = round_id.partition("-")[0]

    def void(db: Connection) -> int:
        stored = matches.find(db, match_id)
        if stored and stored.chat.id == visit.chat.id:
            visit.referee.rule(db, match_id, Void(round_id))
        return ledger.void_round(db, visit.chat.id, round_id)

    points = await visit.db.run(void)
    visit.referee.changed(match_id)
    await visit.revise(Post(visit.voice("void.done", points=visit.voice.count("points", points))))


@routes.command(
    Command(
        "ban",
        "Ban a player from the hat's games, or let them back",
        (Option("name", "Part of their name"),),
        Role.ADMIN,
        private=True,
    ),
    always=True,
)
async def list_players(visit: Visit) -> None:
    voice, wanted = visit.voice, visit.option("name").lstrip("@").casefold()
    everyone = await visit.db.run(_everyone, visit)
    banned = await visit.db.run(members.banned, visit.chat.id)
    found = [m for m in everyone if wanted in m.name.casefold() and m.player != visit.sender.key]
    buttons = []
    for member in found[:_PLAYERS_LISTED]:
        verb = "unban" if member.player in banned else "ban"
        label = voice.label(f"button.{verb}", name=member.name, points=member.points)
        buttons.append(Button(label, f"{verb}:{member.id}"))
    if None in banned:
        buttons.append(Button(voice.label("button.unban_forgotten"), "unban"))
    if not buttons:
        raise RefusalError("ban.nobody")
    await visit.send(Post(voice("ban.heading"), in_rows(buttons, 3), private=True))


@routes.button("ban", role=Role.ADMIN, always=True)
async def ban(visit: Visit, member_id: str) -> None:
    member = await _member(visit, member_id)

    def expel(db: Connection) -> list[str]:
        members.ban(db, visit.chat.id, member.player, visit.services.player_hash(member.player))
        games = matches.naming(db, member.player, visit.chat.id)
        for match_id in games:
            visit.referee.rule(db, match_id, Remove(member.player))
        return games

    for match_id in await visit.db.run(expel):
        visit.referee.changed(match_id)
    await withdraw_drawings(visit.services, member.player, visit.chat.id)
    await visit.revise(Post(visit.voice("ban.done", name=quoted(member.name))))


@routes.button("unban", role=Role.ADMIN, always=True)
async def unban(visit: Visit, member_id: str) -> None:
    player = (await _member(visit, member_id)).player if member_id else None
    await visit.db.run(members.lift_ban, visit.chat.id, player)
    await visit.revise(Post(visit.voice("ban.lifted")))


@routes.command(
    Command("reset", "Erase all points in this chat", role=Role.ADMIN, private=True), always=True
)
async def ask_to_reset(visit: Visit) -> None:
    # The time keeps a button that was left in the chat from erasing a later board.
    confirm = Button(visit.voice.label("button.reset"), f"reset:{int(visit.now // 300)}")
    buttons = [[confirm, Button(visit.voice.label("button.cancel"), "cancel")]]
    await visit.send(Post(visit.voice("reset.warning"), buttons, private=True))


@routes.button("reset", role=Role.ADMIN, always=True)
async def reset(visit: Visit, asked: str) -> None:
    if asked not in (str(int(visit.now // 300) - age) for age in (0, 1)):
        raise RefusalError("stale_button")
    await visit.db.run(ledger.reset, visit.chat.id)
    await visit.revise(Post(visit.voice("reset.done")))


@routes.button("cancel", role=Role.ADMIN, always=True)
async def cancel(visit: Visit, _: str) -> None:
    await visit.revise(Post(visit.voice("reset.cancelled")))


@routes.command(
    Command("export", "Get the leaderboard as a CSV file", role=Role.ADMIN, private=True),
    always=True,
)
async def export(visit: Visit) -> None:
    week = await visit.db.run(boards.board, visit.chat.id, visit.settings.week(visit.now))
    week_points = {placing.player: placing.points for placing in week}
    file = StringIO()
    writer = csv.writer(file)
    writer.writerow(["rank", "name", "house", "points", "points_this_week"])
    for p in await visit.db.run(boards.board, visit.chat.id, None):
        writer.writerow([p.rank, _as_text(p.name), p.house, p.points, week_points.get(p.player, 0)])
    # Without the byte order mark, Excel garbles names that aren't ASCII.
    data = file.getvalue().encode("utf-8-sig")
    attachment = Attachment(data, "leaderboard.csv", kind=AttachmentKind.DOCUMENT)
    reply = Reply(visit.voice("export.done"), attachment, private=visit.request.discreet)
    await visit.request.responder.reply(reply)


def _everyone(db: Connection, visit: Visit) -> list[members.Member]:
    """Someone who has only guessed in this game is no member yet."""
    for key, player in visit.game.match.players.items() if visit.game else ():
        if not members.find(db, visit.chat.id, key):
            members.greet(db, visit.chat.id, key, player.name, visit.now)
    return members.latest_first(db, visit.chat.id)


def _as_text(name: str) -> str:
    """Keep a spreadsheet from running a name as a formula."""
    return f"'{name}" if name.startswith(("=", "+", "-", "@")) else name


async def _member(visit: Visit, member_id: str) -> members.Member:
    for member in await visit.db.run(members.latest_first, visit.chat.id):
        if str(member.id) == member_id:
            return member
    raise RefusalError("stale_button")
