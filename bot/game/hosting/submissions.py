"""Takes an upload as a player's entry in a round."""

import numpy as np

from bot import cards
from bot.game import uploads
from bot.game.art import pack_picture
from bot.game.chat import Say
from bot.game.hosting import hosted, oracle
from bot.game.hosting.copies import is_hats_own
from bot.game.hosting.hosted import Hosted
from bot.game.rounds.events import Submit
from bot.game.visit import Visit
from classifier import Verdict, fingerprint, same_drawing
from storage import Connection, drawings, fingerprints, matches
from storage.drawings import Drawing


async def open_entry(visit: Visit) -> Hosted | None:
    """The game that waits for this picture. One sent in another group never goes to it."""
    game = hosted.revive(await visit.db.run(matches.last_entered, visit.sender.key))
    if not game or not game.mode.rules.awaits_picture(game.match, visit.sender.key):
        return None
    action, same_chat = visit.request.action, game.chat.id == visit.chat.id
    if isinstance(action, Say) and not action.addressed:
        return game if same_chat and game.channel == visit.place.channel else None
    return game if same_chat or visit.place.direct else None


async def submit(visit: Visit, game: Hosted) -> Hosted:
    """Return the game as the picture leaves it. After a refusal, the entry is still open."""
    services, player, round_ = visit.services, visit.sender.key, game.match.round
    taught_by = game.chat.id if game.uses_lessons else None
    verdict = await uploads.read_entry(visit, taught_by, game.mode.rules.reading)
    game.mode.rules.check_picture(verdict.kind)
    async with services.painters.turn(game.chat.id, patient=True):
        picture, mark = await services.painters.run(_to_keep, verdict)
    copied = game.mode.rules.has_shown(verdict) or await is_hats_own(services, game, verdict)
    word, drawing_id = round_.word or verdict.guesses[0].label, round_.entries[player].drawing
    event = Submit(player, round_.number, verdict.probabilities)

    def enter(db: Connection) -> Hosted:
        alike = {word, *services.lexicon.twins(word), *(guess.label for guess in verdict.guesses)}
        earlier = fingerprints.of_words(db, game.chat.id, alike)
        if copied or any(same_drawing(mark, old) for old in earlier):
            game.mode.rules.meet_copy()
        for name in {word, verdict.guesses[0].label}:
            fingerprints.add(db, game.chat.id, name, mark)
        drawing = Drawing(
            drawing_id, game.chat.id, player, visit.now, game.match.id, word, None, picture
        )
        # The step may end the game, which must find the drawing there. A refusal undoes it all.
        drawings.save(db, drawing)
        ruling = visit.referee.rule(db, game.match.id, event).check()
        if not game.mode.rules.guessed_by_chat:
            oracle.note_named(db, services.lexicon, player, [verdict.guesses[0].label])
        return ruling.game

    return await visit.db.run(enter)


def _to_keep(verdict: Verdict) -> tuple[bytes, bytes]:
    """A picture that is safe to show, and its fingerprint."""
    assert verdict.picture
    if verdict.sheet is not None:
        return pack_picture(verdict.picture), fingerprint(verdict.sheet)
    photo = cards.in_focus(verdict.picture, 1)
    return pack_picture(photo), fingerprint(np.asarray(photo.convert("L")))
