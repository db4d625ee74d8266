"""A small gallery of the words that the tests can draw, in place of the hat's own."""

import numpy as np
from sqlalchemy import select

from bot.game.sketchbook import Sketchbook
from classifier.gallery import write_gallery
from classifier.ink.lines import fit_lines
from classifier.model_folder import Manifest
from storage.tables import matches
from tests.play.pens import WORDS, lines_of

DRAWINGS_OF_A_WORD = 3


def simplified(lines):
    strokes = [np.array(line.points, np.float32) for line in lines]
    return [stroke.round() for stroke in fit_lines(strokes, 255, 255)]


def install_gallery(models, words=WORDS):
    folder = models / "artist"
    folder.mkdir(parents=True, exist_ok=True)
    hands = [f"hat {number}" for number in range(DRAWINGS_OF_A_WORD)]
    write_gallery(folder, {w: [simplified(lines_of(w, w + hand)) for hand in hands] for w in words})
    Manifest(list(words), {}, "", 0, {}).write(folder)


def give_sketchbook(game, models):
    install_gallery(models)
    game.services.sketchbook = Sketchbook(models)
    return game.services.sketchbook.gallery


def live_word(game):
    """What only the hat knows."""
    query = select(matches.c.secret).where(matches.c.secret.is_not(None))
    return game.services.db.run_now(lambda db: db.scalar(query))
