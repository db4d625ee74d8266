"""The workers that host one game between them. On SQLite there is only ever one."""

from bot.game.crew.crew import Crew, Duty

__all__ = ["Crew", "Duty"]
