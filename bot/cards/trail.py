"""What a fingertip drew in the air, being drawn again."""

from collections.abc import Sequence

from bot.cards.card import Card
from bot.cards.drawing import CANVAS_SIDE, Line
from bot.cards.replay import replay_card
from classifier.air.trail import fitted
from classifier.ink.sheet import Stroke


def trail_card(trail: Sequence[Stroke]) -> Card:
    lines = fitted(trail, CANVAS_SIDE)
    return replay_card([Line([(x, y) for x, y in line.tolist()]) for line in lines])
