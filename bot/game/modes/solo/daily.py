"""The daily word: what it says, and what it leaves for streaks and tomorrow's gallery."""

from datetime import UTC, date, datetime, time, timedelta

from bot.game.chat import Button, Span, Text
from bot.game.modes.script import Scene
from bot.game.modes.solo.script import SoloScript
from bot.game.posts import Post
from bot.game.rounds.state import Match
from bot.game.voice import Voice, joined
from storage import Connection, dailies, drawings
from storage.dailies import Attempt


class DailyScript(SoloScript):
    def heading(self, scene: Scene) -> Text:
        return scene.say("daily.heading", day=scene.match.day)

    def news(self, scene: Scene, kind: str) -> Post | None:
        # A replay invites sharing, which would give the word away.
        return None if kind == "replay" else super().news(scene, kind)

    def summary(self, scene: Scene) -> Text:
        match = scene.match
        attempt, day = attempt_of(match), date.fromisoformat(match.day)
        line = share_line(scene.services.voice, day, attempt, match.streak + 1)
        return joined([(scene.name(match.starter), Span(":")), line], " ")

    def farewell(self, scene: Scene) -> Text:
        return scene.say("daily.farewell")

    def ending_buttons(self, scene: Scene) -> list[Button]:
        return [Button(scene.label("button.daily"), "daily", private=True)]


def today(now: float) -> date:
    """One word for every chat needs one midnight, which is UTC's."""
    return datetime.fromtimestamp(now, UTC).date()


def start_of(day: date) -> float:
    return datetime.combine(day, time(), UTC).timestamp()


def share_line(voice: Voice, day: date, attempt: Attempt, streak: int) -> Text:
    """It gives away neither the word nor the picture."""
    if not attempt.passed:
        return voice("daily.share.failed", day=day)
    days = voice.count("days", streak)
    if attempt.seconds is None:
        return voice("daily.share.paper", day=day, days=days)
    return voice("daily.share.canvas", day=day, seconds=f"{attempt.seconds:.1f}", days=days)


def attempt_of(match: Match) -> Attempt:
    entry = match.round.entries.get(match.starter)
    timed = entry and not entry.uploaded
    return Attempt(bool(entry and entry.passed), entry.passed_in if entry and timed else None)


def record(db: Connection, match: Match) -> None:
    if entry := match.round.entries.get(match.starter):
        day = date.fromisoformat(match.day)
        dailies.finish(db, day, match.starter, attempt_of(match), entry.drawing)
        drawings.keep(db, entry.drawing, until=start_of(day + timedelta(2)))
