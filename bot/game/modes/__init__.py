"""The ways to play. A mode is a folder with its rules and its script, and a line here."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.game.modes.breed.rules import BreedRules
from bot.game.modes.breed.script import BreedScript
from bot.game.modes.hat.rules import HatRules
from bot.game.modes.hat.script import HatScript
from bot.game.modes.kana.rules import KanaRules
from bot.game.modes.kana.script import KanaScript
from bot.game.modes.race.rules import RaceRules
from bot.game.modes.race.script import RaceScript
from bot.game.modes.script import Script
from bot.game.modes.solo import daily
from bot.game.modes.solo.rules import DailyRules, SoloRules
from bot.game.modes.solo.script import SoloScript
from bot.game.modes.story.rules import StoryRules
from bot.game.modes.story.script import StoryScript
from bot.game.modes.turns.rules import TurnsRules
from bot.game.modes.turns.script import TurnsScript
from bot.game.rounds.state import Match
from bot.game.rounds.step import Rules
from storage import Connection


@dataclass(frozen=True)
class Mode:
    rules: Rules
    script: Script
    record: Callable[[Connection, Match], None] | None = None
    """Stores what outlives a game, in the transaction that ends it."""


MODES = {
    "hat": Mode(HatRules(), HatScript()),
    "turns": Mode(TurnsRules(), TurnsScript()),
    "race": Mode(RaceRules(), RaceScript()),
    "breed": Mode(BreedRules(), BreedScript()),
    "kana": Mode(KanaRules(), KanaScript()),
    "story": Mode(StoryRules(), StoryScript()),
    "solo": Mode(SoloRules(), SoloScript()),
    "daily": Mode(DailyRules(), daily.DailyScript(), daily.record),
}
