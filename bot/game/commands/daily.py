"""`/daily`, and yesterday's gallery."""

from datetime import date, timedelta

from bot.game.chat import Button, Command, Text
from bot.game.commands.play import brief, open_private_game
from bot.game.commands.routes import Routes
from bot.game.hosting import hosted
from bot.game.hosting.hosted import Hosted
from bot.game.hosting.world import word_of_the_day
from bot.game.modes.solo.daily import share_line, start_of, today
from bot.game.posts import Post, gallery_post
from bot.game.refusal import RefusalError
from bot.game.visit import Visit
from bot.game.voice import joined, quoted
from storage import Connection, dailies, matches

routes = Routes()

_GALLERY_SIZE = 12


@routes.command(Command("daily", "Draw the word of the day, and keep your streak"))
async def daily(visit: Visit) -> None:
    """The clock starts with the button, so that nobody spends their one try by accident."""
    day = today(visit.now)
    yesterday = await visit.db.run(dailies.gallery, visit.chat.id, day - timedelta(1), 1)
    buttons = [Button(visit.voice.label("button.draw"), "daily", primary=True, private=True)]
    if yesterday:
        buttons.append(Button(visit.voice.label("button.yesterday"), "yesterday"))
    text = joined([visit.voice("daily.heading", day=day), await visit.db.run(_standing, visit)])
    await visit.send(Post(text, [buttons], quiet=True))


@routes.button("daily")
async def enter(visit: Visit, _: str) -> None:
    visit.require_person()
    if not visit.request.discreet:
        raise RefusalError("stale_button")
    if game := await visit.db.run(_open, visit):
        await brief(visit, game)
    else:
        await visit.send(Post(await visit.db.run(_standing, visit), private=True))


@routes.button("yesterday")
async def show_gallery(visit: Visit, _: str) -> None:
    day, voice = today(visit.now) - timedelta(1), visit.voice
    exhibits = await visit.db.run(dailies.gallery, visit.chat.id, day, _GALLERY_SIZE)
    if not exhibits:
        raise RefusalError("daily.no_gallery")
    phrase = visit.services.lexicon.phrase(word_of_the_day(visit.services, day))
    lines, details = [voice("daily.gallery", word=phrase)], {}
    for number, exhibit in enumerate(exhibits, 1):
        passed, seconds = exhibit.attempt.passed, exhibit.attempt.seconds
        line = "merit.time" if seconds is not None else "merit.paper" if passed else "merit.failed"
        caption = voice.label(line, seconds=f"{seconds or 0:.1f}")
        details[exhibit.drawing] = (number, caption, passed)
        lines.append(voice("race.row", number=number, name=quoted(exhibit.name), merit=caption))
    await visit.send(gallery_post(joined(lines), phrase, details, quiet=True))


def _open(db: Connection, visit: Visit) -> Hosted | None:
    day, player = today(visit.now), visit.sender.key
    running = matches.in_slot(db, visit.chat.id, hosted.private_slot("daily", player))
    if not running and not dailies.claim(db, day, player, visit.services.player_hash(player)):
        return None
    streak = dailies.streaks(db, player, day).current
    return open_private_game(db, visit, "daily", day=day.isoformat(), streak=streak)


def _standing(db: Connection, visit: Visit) -> Text:
    """Today's result if there is one, and otherwise the invitation."""
    day: date = today(visit.now)
    player, voice = visit.sender.key, visit.voice
    attempt = dailies.attempt(db, day, visit.services.player_hash(player))
    if not attempt:
        return voice("daily.invitation")
    latest = hosted.revive(matches.last_entered(db, player))
    if latest and latest.match.day and not latest.match.over:
        return voice("daily.under_way", name=quoted(visit.sender.name))
    line = share_line(voice, day, attempt, dailies.streaks(db, player, day).current)
    wait = voice.duration(start_of(day + timedelta(1)) - visit.now)
    return voice("daily.done", name=quoted(visit.sender.name), line=line, time=wait)
