"""The pictures that the hat sends back."""

from bot.cards.card import Card
from bot.cards.drawing import Art, Line
from bot.cards.plain import (
    Bar,
    Exhibit,
    Profile,
    Standing,
    blank_sheet,
    board_card,
    cup_card,
    dog_card,
    doodle_card,
    frame_card,
    gallery_card,
    hat_picture,
    houses_card,
    lookalike_card,
    podium_card,
    profile_card,
    replay_card,
    uncover,
)

__all__ = [
    "Art",
    "Bar",
    "Card",
    "Exhibit",
    "Line",
    "Profile",
    "Standing",
    "blank_sheet",
    "board_card",
    "cup_card",
    "dog_card",
    "doodle_card",
    "frame_card",
    "gallery_card",
    "hat_picture",
    "houses_card",
    "lookalike_card",
    "podium_card",
    "profile_card",
    "replay_card",
    "uncover",
]
