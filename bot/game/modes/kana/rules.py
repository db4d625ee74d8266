"""A race, but for one of the ten kana, whose modern form everyone is shown."""

from dataclasses import replace
from functools import cache

import numpy as np

from bot import cards
from bot.cards.paint.ink import close_up
from bot.game.modes.race.rules import RaceRules
from bot.game.rounds.events import Event, Look, Submit
from bot.game.rounds.step import Step
from classifier import Kind, Reading, Verdict
from classifier.kana import KanaVerdict
from classifier.kana.tile import Tile, reproduces, tile_of_ink

NO_KANA = "squiggle"
"""The word for what the hat sees in anything that is none of the ten."""
_EXAMPLE_SIDE = 224


class KanaRules(RaceRules):
    entry_kind = Kind.KANA
    reading = Reading.KANA

    def deal(self, step: Step) -> str:
        return step.world.deal_kana()

    def apply(self, step: Step, event: Event) -> None:
        if isinstance(event, Look | Submit) and event.sight:
            event = replace(event, sight={**event.sight, NO_KANA: 1 - sum(event.sight.values())})
        super().apply(step, event)

    def has_shown(self, verdict: Verdict) -> bool:
        assert isinstance(verdict, KanaVerdict)
        return reproduces(verdict.tile, _example_tile(verdict.guesses[0].label))


@cache
def _example_tile(kana: str) -> Tile:
    example = close_up(cards.modern_form(kana), _EXAMPLE_SIDE)
    return tile_of_ink(~np.asarray(example.convert("L")))
