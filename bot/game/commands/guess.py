"""Guesses, whether typed in the chat, sent with `/guess` or entered in a form."""

from contextlib import suppress

from bot.game.chat import Command, Option, Press, Reaction
from bot.game.commands.routes import Routes
from bot.game.refusal import RefusalError
from bot.game.rounds.events import Guess
from bot.game.visit import Visit

routes = Routes()


@routes.command(
    Command(
        "guess",
        "Guess the drawing",
        (Option("word", "What you think it is", required=True),),
        private=True,
    )
)
async def guess(visit: Visit) -> None:
    await _answer(visit, visit.option("word"))


@routes.button("guess")
async def guess_by_form(visit: Visit, _: str) -> None:
    assert isinstance(visit.request.action, Press)
    await _answer(visit, visit.request.action.text.strip())


async def overhear(visit: Visit, text: str) -> None:
    """Take an ordinary message as a guess. Only a right or near one gets a response."""
    with suppress(RefusalError):
        await _judge(visit, text, public=True)


async def _answer(visit: Visit, text: str) -> None:
    if not text:
        raise RefusalError("guess.empty")
    if visit.game and not visit.request.discreet:
        await overhear(visit, text)
    elif not await _judge(visit, text, public=False):
        await visit.tell(visit.voice("guess.wrong"))


async def _judge(visit: Visit, text: str, *, public: bool) -> Reaction | None:
    visit.require_person()
    if not visit.game or not visit.game.mode.rules.guessed_by_chat:
        raise RefusalError("guess.no_round")
    event = Guess(visit.sender, text, public)
    ruling = await visit.referee.play(visit.game.match.id, event, visit.request.id)
    reaction = ruling.check().step.reaction
    if reaction and not await visit.request.responder.react(reaction) and not public:
        await visit.tell(visit.voice(f"guess.{reaction}"))
    return reaction
