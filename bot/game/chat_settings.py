"""What a chat's admins can choose, and the calendar that follows from their time zone."""

from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo


@dataclass(frozen=True)
class ChatSettings:
    seconds: int = 80
    rounds: int = 6
    admins_draw: bool = False
    """Only admins may draw in party games."""
    packs: list[str] = field(default_factory=list)
    """Empty for all of them."""
    difficulty: str | None = None
    own_words: bool = False
    time_zone: str = "UTC"
    channels: list[str] = field(default_factory=list)
    """Where the hat plays. Empty for everywhere."""

    def allows(self, channel: str) -> bool:
        return not self.channels or channel in self.channels

    def local_time(self, now: float) -> datetime:
        return datetime.fromtimestamp(now, ZoneInfo(self.time_zone))

    def week(self, now: float) -> date:
        """A week is named by its Monday."""
        day = self.local_time(now).date()
        return day - timedelta(day.weekday())

    def week_end(self, week: date) -> float:
        return datetime.combine(week + timedelta(7), time(), ZoneInfo(self.time_zone)).timestamp()
