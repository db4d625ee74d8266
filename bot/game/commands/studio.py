"""`/rate` and `/tidy`."""

from bot.game.chat import Command, Option, OptionKind
from bot.game.commands.pictures import take_or_ask
from bot.game.commands.routes import Routes
from bot.game.refusal import RefusalError
from bot.game.visit import Visit
from bot.game.voice import LONGEST_NAME, quoted
from bot.game.words.lexicon import LONGEST_GUESS
from bot.game.words.lookup import word_meant

routes = Routes()

_PICTURE = Option("picture", "A doodle", OptionKind.FILE)
_WORD = Option("word", "What it is meant to be; leave it out and the hat guesses")


@routes.command(Command("rate", "Have a doodle marked, with a tip", (_PICTURE, _WORD)))
async def rate(visit: Visit) -> None:
    typed = visit.option("word")[:LONGEST_GUESS]
    await take_or_ask(visit, "rate", await _word_to_mark(visit, typed) if typed else "")


@routes.command(Command("tidy", "Have a rough doodle drawn neatly", (_PICTURE,)))
async def tidy(visit: Visit) -> None:
    await take_or_ask(visit, "tidy")


@routes.button("rate")
async def rate_by_button(visit: Visit, _: str) -> None:
    await rate(visit)


@routes.button("tidy")
async def tidy_by_button(visit: Visit, _: str) -> None:
    await tidy(visit)


async def _word_to_mark(visit: Visit, typed: str) -> str:
    services = visit.services
    known = services.classifier.words + (await services.eyes.lessons(visit.chat.id)).words
    async with services.painters.turn(visit.chat.id):
        word = await services.painters.run(word_meant, services.lexicon, typed, known)
    if not word:
        raise RefusalError("rate.unknown", word=quoted(" ".join(typed.split())[:LONGEST_NAME]))
    return word
