"""The pictures that the hat sends back."""

from bot.cards.board import Standing, board_card
from bot.cards.card import Card
from bot.cards.cup import cup_card
from bot.cards.drawing import Art, Line
from bot.cards.easel import blank_sheet, frame_card
from bot.cards.figures.hat import hat_picture
from bot.cards.figures.kana import modern_form
from bot.cards.focus import focus_card, in_focus
from bot.cards.gallery import Exhibit, gallery_card
from bot.cards.houses import houses_card
from bot.cards.kana import example_card, kana_card, kana_chart_card
from bot.cards.likeness import is_card
from bot.cards.marks import marks_card
from bot.cards.podium import podium_card
from bot.cards.profile import Profile, profile_card
from bot.cards.replay import replay_card
from bot.cards.reveal import uncover
from bot.cards.sketch import sketch_lines
from bot.cards.strip import Panel, strip_card
from bot.cards.tidy import tidy_card
from bot.cards.trail import trail_card
from bot.cards.verdicts import Bar, dog_card, doodle_card, lookalike_card

__all__ = [
    "Art",
    "Bar",
    "Card",
    "Exhibit",
    "Line",
    "Panel",
    "Profile",
    "Standing",
    "blank_sheet",
    "board_card",
    "cup_card",
    "dog_card",
    "doodle_card",
    "example_card",
    "focus_card",
    "frame_card",
    "gallery_card",
    "hat_picture",
    "houses_card",
    "in_focus",
    "is_card",
    "kana_card",
    "kana_chart_card",
    "lookalike_card",
    "marks_card",
    "modern_form",
    "podium_card",
    "profile_card",
    "replay_card",
    "sketch_lines",
    "strip_card",
    "tidy_card",
    "trail_card",
    "uncover",
]
