"""`/top` and `/me`."""

from bot import cards
from bot.game.chat import Button, Command, Option
from bot.game.commands.routes import Routes
from bot.game.modes.solo.daily import today
from bot.game.posts import Post
from bot.game.visit import Visit
from bot.game.voice import joined, quoted
from storage import Connection, boards, dailies, members

routes = Routes()

_PLACES = 10


@routes.command(
    Command("top", "See the leaderboard", (Option("board", "Which one", choices=("week", "all")),))
)
async def top(visit: Visit) -> None:
    await show_board(visit, visit.option("board").casefold())


@routes.button("top")
async def show_board(visit: Visit, which: str) -> None:
    voice, all_time = visit.voice, which.startswith("all")
    this, other = ("all", "week") if all_time else ("week", "all")
    week = None if all_time else visit.settings.week(visit.now)
    placings = await visit.db.run(boards.board, visit.chat.id, week, _PLACES)
    title = voice.label(f"board.{this}")
    rows = [
        voice("board.row", rank=p.rank, name=quoted(p.name), points=voice.count("points", p.points))
        for p in placings
    ]
    text = joined([voice("board.heading", title=title), *(rows or [voice("board.empty")])])
    standings = [cards.Standing(p.rank, p.points, p.house) for p in placings]
    buttons = [[Button(voice.label(f"board.{other}"), f"top:{other}")]]
    await visit.revise(
        Post(text, buttons, lambda _: cards.board_card(title, standings), "alt.board")
    )


@routes.command(Command("me", "See your house, points and streak"))
async def me(visit: Visit) -> None:
    visit.require_person()
    profile, voice = await visit.db.run(_profile, visit), visit.voice
    name, this_week = quoted(visit.sender.name), voice.count("points", profile.week_points)
    team = profile.house and voice.teams(profile.house)
    lines = [
        voice("me.sorted" if team else "me.unsorted", name=name, house=team),
        voice(
            "me.ranked" if profile.week_rank else "me.week",
            points=this_week,
            rank=profile.week_rank,
        ),
        voice(
            "me.all_time",
            points=voice.count("points", profile.total_points),
            rounds=voice.count("rounds", profile.rounds),
        ),
        voice("me.streak", days=voice.count("days", profile.streak), best=profile.best_streak),
    ]
    await visit.send(Post(joined(lines), (), lambda _: cards.profile_card(profile), "alt.profile"))


def _profile(db: Connection, visit: Visit) -> cards.Profile:
    player = visit.sender.key
    member = members.find(db, visit.chat.id, player)
    board = boards.board(db, visit.chat.id, visit.settings.week(visit.now))
    placing = next((placing for placing in board if placing.player == player), None)
    streaks = dailies.streaks(db, player, today(visit.now))
    return cards.Profile(
        house=member.house if member else None,
        week_points=placing.points if placing else 0,
        week_rank=placing.rank if placing else None,
        total_points=member.points if member else 0,
        rounds=member.rounds if member else 0,
        streak=streaks.current,
        best_streak=streaks.best,
    )
