"""The hat's neat drawings, offered for a rough one."""

from collections.abc import Sequence
from functools import lru_cache

from bot import cards
from bot.cards.drawing import Line
from bot.cards.tidy import NEAT_ON_A_CARD
from bot.game import verdicts
from bot.game.canvas.view import Offer
from bot.game.posts import Post
from bot.game.refusal import RefusalError
from bot.game.services import Services
from bot.game.studio.spot import Spot
from bot.game.visit import Visit
from bot.game.voice import joined, quoted
from classifier import Verdict
from classifier.gallery import Gallery
from classifier.tidying import neat_matches

_OFFERS_ON_THE_CANVAS = 6


async def show_tidied(visit: Visit, verdict: Verdict, art: cards.Art) -> None:
    services, voice = visit.services, visit.voice
    async with services.painters.turn(visit.chat.id, patient=True):
        neat = await services.painters.run(
            lambda: neat_drawings(services.sketchbook.gallery, verdict, NEAT_ON_A_CARD)
        )
    if not neat:
        raise RefusalError("tidy.nothing")
    drawing = await verdicts.note_shown(visit, verdict, list(neat))
    (best, *others), name = map(services.phrase, neat), quoted(visit.sender.name)
    line = "tidy.done" if verdict.guesses[0].label == next(iter(neat)) else "tidy.nearest"
    alternatives = joined(((other,) for other in others), " · ")
    text = joined(
        [
            voice(line, name=name, guess=best),
            voice("tidy.others", others=alternatives) if others else (),
        ]
    )
    captioned = {services.on_cards(word): lines for word, lines in neat.items()}
    await visit.send(
        Post(text, (), lambda _: cards.tidy_card(art, captioned), "alt.tidy", [drawing])
    )


async def show_swapped(visit: Visit, verdict: Verdict, lines: Sequence[Line]) -> None:
    """Post a canvas that has the hat's lines on it, with the credit for them and no verdict."""
    drawing = await verdicts.note_shown(visit, verdict, [])
    text = visit.voice("tidy.shared", name=quoted(visit.sender.name))
    await visit.send(Post(text, (), lambda _: cards.frame_card(lines), "alt.drawing", [drawing]))


async def offers_for(
    services: Services, chat_id: int, verdict: Verdict, rough: Sequence[Line]
) -> list[Offer]:
    def choose() -> list[Offer]:
        neat = neat_drawings(services.sketchbook.gallery, verdict, _OFFERS_ON_THE_CANVAS)
        spot = Spot(rough)
        return [Offer(word, spot.fill_with(lines)) for word, lines in neat.items()]

    if not rough:
        return []
    async with services.painters.turn(chat_id, patient=True):
        return await services.painters.run(choose)


def neat_drawings(gallery: Gallery, verdict: Verdict, count: int) -> dict[str, Sequence[Line]]:
    matches = neat_matches(gallery, verdict, count)
    return {word: _lines_of(gallery, word, index) for word, index in matches.items()}


@lru_cache(maxsize=96)
def _lines_of(gallery: Gallery, word: str, index: int) -> Sequence[Line]:
    return tuple(cards.sketch_lines(gallery.drawings(word)[index]))
