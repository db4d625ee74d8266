"""The hat's own drawings earn nothing, however they come back."""

from functools import lru_cache
from itertools import islice

from bot.game.hosting.hosted import Hosted
from bot.game.services import Services
from classifier import Kind, Verdict
from classifier.copies import Originals, innards
from classifier.gallery import Gallery

_LIKELY = 0.1
_CUTS_TRIED = 16
_SLACK_FOR_A_CUT = 2
"""Tracing a sheet a second time wears its line ends down."""


async def is_hats_own(services: Services, game: Hosted, verdict: Verdict) -> bool:
    """An entry is checked only where it is for a word, and so for points."""
    word = game.match.round.word
    if not word or verdict.kind is not Kind.DOODLE:
        return False
    async with services.painters.turn(game.chat.id, patient=True):
        return await services.painters.run(
            lambda: is_in_gallery(services.sketchbook.gallery, verdict, word)
        )


def is_in_gallery(gallery: Gallery, verdict: Verdict, word: str) -> bool:
    """Among the drawings of the word, and of any other that the entry looks like."""
    likely = (guess.label for guess in verdict.guesses if guess.probability >= _LIKELY)
    known = [_originals(gallery, each) for each in {word, *likely}.intersection(gallery.words)]
    if verdict.sheet is None or not known:
        return False
    if any(each.include(verdict.sheet) for each in known):
        return True
    cuts = islice(innards(verdict.sheet), _CUTS_TRIED) if verdict.picture else ()
    return any(each.include(cut, _SLACK_FOR_A_CUT) for cut in cuts for each in known)


@lru_cache(maxsize=32)
def _originals(gallery: Gallery, word: str) -> Originals:
    return Originals(gallery.drawings(word))
