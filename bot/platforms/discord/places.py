"""Discord's servers, channels and users as the game's places and people."""

import discord

from bot.game.chat import Person, Place

NAME = "discord"


def place_of(guild_id: int | None, channel_id: int) -> Place:
    if guild_id is None:
        return Place(NAME, str(channel_id), direct=True)
    return Place(NAME, str(guild_id), str(channel_id))


def channel_of(place: Place) -> int:
    return int(place.channel or place.chat)


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(NAME, str(user.id), user.display_name)
