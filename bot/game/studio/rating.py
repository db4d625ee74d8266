"""The hat's marks for a doodle, and its tip."""

from bot import cards
from bot.game import verdicts
from bot.game.chat import Span
from bot.game.posts import Post
from bot.game.refusal import RefusalError
from bot.game.services import Services
from bot.game.visit import Visit
from bot.game.voice import joined, quoted
from classifier import Verdict
from classifier.marking import Mark, Marker, Marking

_NOTHING_TO_MEND = 70
_ORIGINALITY_ALLOWANCE = 15
"""To draw a thing as others do is the least of faults."""


async def show_marks(visit: Visit, verdict: Verdict, art: cards.Art, word: str) -> None:
    """With no word, the doodle is marked as what the hat takes it for."""
    services, voice = visit.services, visit.voice
    if word and word not in verdict.probabilities:
        raise RefusalError("rate.unknown", word=quoted(word))
    async with services.painters.turn(visit.chat.id, patient=True):
        marking = await services.painters.run(
            lambda: Marker(services.classifier.models).mark(verdict, word)
        )
    drawing = await verdicts.note_shown(visit, verdict, [marking.word, marking.rival])
    tip = tip_for(services, marking, recognised=marking.word == verdict.guesses[0].label)
    scores = (voice(f"rate.{mark}", score=score) for mark, score in marking.marks.items())
    text = joined(
        [
            voice(
                "rate.marked", name=quoted(visit.sender.name), word=services.phrase(marking.word)
            ),
            joined(scores, " · "),
            voice("rate.among" if marking.surveyed else "rate.among_all"),
            (Span(tip),),
            () if word else voice("rate.guessed"),
        ]
    )
    title = services.on_cards(marking.word)

    def card(_: object) -> cards.Card:
        return cards.marks_card(art, title, marking.marks, tip, surveyed=marking.surveyed)

    await visit.send(Post(text, (), card, "alt.marks", [drawing]))


def tip_for(services: Services, marking: Marking, *, recognised: bool) -> str:
    """How to raise the lowest mark. It goes on the card, so it holds no player's words."""
    marks, label = dict(marking.marks), services.voice.label
    marks[Mark.ORIGINALITY] += _ORIGINALITY_ALLOWANCE
    # Finishing a drawing mends its likeness too, so completeness wins a tie.
    weakest = min(reversed(marks), key=marks.__getitem__)
    if marks[weakest] >= _NOTHING_TO_MEND:
        return label("tip.none")
    match weakest:
        case Mark.LIKENESS:
            rival = services.lexicon.phrase(services.on_cards(marking.rival))
            return label("tip.nearly" if recognised else "tip.mistaken", rival=rival)
        case Mark.ORIGINALITY:
            return label("tip.usual")
        case Mark.TECHNIQUE:
            return label("tip.shaky", place=label(f"tip.place.{marking.shakiest}"))
        case Mark.COMPLETENESS:
            return label(f"tip.lacking.{marking.lacking}")
