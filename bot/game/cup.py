"""The House Cup: the standings in words and as a card, and the crowning when a week ends."""

from collections.abc import Mapping

from bot import cards
from bot.game.chat import Text
from bot.game.chat_settings import ChatSettings
from bot.game.posts import Post, render
from bot.game.services import Services, place_of
from bot.game.voice import Voice, joined
from classifier import HOUSES
from storage import boards
from storage.chats import Crowning


def leaders(scores: Mapping[str, int]) -> list[str]:
    return [house for house, points in scores.items() if points == max(scores.values())]


def cup_post(
    voice: Voice, scores: Mapping[str, int], heading: Text, footing: Text = (), *, final: bool
) -> Post:
    everyone = {house: scores.get(house, 0) for house in HOUSES}
    rows = [
        voice("cup.row", house=house, points=voice.count("points", everyone[house]))
        for house in sorted(everyone, key=lambda house: -everyone[house])
    ]
    crowned = leaders(scores) if final else []
    text = joined([heading, *rows, footing])
    return Post(
        text, (), lambda _: cards.cup_card(everyone, crowned=crowned), "alt.cup", quiet=final
    )


async def crown(services: Services, crowning: Crowning) -> None:
    """Announce a week's winner where the chat last played."""
    chat = crowning.chat
    scores = await services.db.run(boards.cup, chat.id, crowning.week)
    if scores and ChatSettings(**chat.settings).allows(crowning.channel):
        heading = services.voice("cup.crowned", houses=services.voice.teams(*leaders(scores)))
        reply = await render(services, chat, cup_post(services.voice, scores, heading, final=True))
        await services.platforms[chat.platform].send(place_of(chat, crowning.channel), reply)
