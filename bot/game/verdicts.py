"""The hat's answer to a picture that isn't an entry in a game."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from PIL import Image

from bot import cards
from bot.game import sorting as houses
from bot.game.breeds import breed_facts
from bot.game.chat import Span, Text
from bot.game.hosting import oracle
from bot.game.posts import Post
from bot.game.visit import Visit
from bot.game.voice import Voice, joined, quoted
from classifier import HOUSES, Kind, Verdict, fingerprint
from classifier.photo import DogVerdict, breed_name
from storage import Connection, drawings, fingerprints
from storage.drawings import Drawing

_SURE = 0.6
_FAIRLY_SURE = 0.25
_GUESSES_SHOWN = 3


async def show_doodle(visit: Visit, verdict: Verdict, art: cards.Art, *, sorting: bool) -> None:
    house, beast, sheet = verdict.house, verdict.beast, verdict.sheet
    assert house and beast and sheet is not None
    voice, guesses = visit.voice, verdict.guesses[:_GUESSES_SHOWN]
    upload = visit.request.upload
    drawing = await note_shown(visit, verdict, [beast, *(guess.label for guess in guesses)])
    own = not visit.sender.anonymous and not (upload and upload.borrowed)

    def sort(db: Connection) -> tuple[Text, bool]:
        joining = houses.join(db, visit, house) if sorting and own else ()
        return joining, own and not sorting and houses.could_join(db, visit, house)

    joining, offer = await visit.db.run(sort)
    bars = [cards.Bar(guess.label, guess.probability) for guess in guesses]
    is_beast = guesses[0].label == beast
    text = joined(
        [
            _opinion(visit, "doodle", bars, visit.services.phrase(guesses[0].label)),
            voice("sorted.beast" if is_beast else "sorted.nearest", house=house, beast=beast),
            joining,
        ]
    )
    bars = [cards.Bar(visit.services.on_cards(bar.label), bar.probability) for bar in bars]
    # For an upload the inset shows what the hat made of it. Canvas lines need no such check.
    inset = sheet if upload else None
    post = Post(
        text,
        [[houses.join_button(visit, house)] if offer else []],
        lambda _: cards.doodle_card(art, bars, house, beast, sorting=sorting, sheet=inset),
        "alt.doodle",
        [drawing],
    )
    if verdict.trail:
        post = replace(post, card=lambda _: cards.trail_card(verdict.trail), alt="alt.trail")
    await visit.send(post)


async def note_shown(visit: Visit, verdict: Verdict, named: Sequence[str]) -> str:
    """Note that a drawing is to be shown and some words named. Return its id."""
    assert verdict.sheet is not None
    drawing, mark = _new_drawing(visit), fingerprint(verdict.sheet)

    def record(db: Connection) -> None:
        drawings.save(db, drawing)
        fingerprints.add(db, visit.chat.id, verdict.guesses[0].label, mark)
        oracle.note_named(db, visit.services.lexicon, visit.sender.key, named)

    await visit.db.run(record)
    return drawing.id


async def show_photo(visit: Visit, verdict: Verdict) -> None:
    guesses, photo = verdict.guesses[:_GUESSES_SHOWN], verdict.picture
    bars = [cards.Bar(breed_name(guess.label), guess.probability) for guess in guesses]
    if verdict.kind is Kind.DOG and photo:
        drawing = _new_drawing(visit)
        await visit.db.run(drawings.save, drawing)
        post = _dog_post(visit, verdict, photo, bars, drawing)
    elif verdict.kind is Kind.BLANK:
        post = Post(visit.voice("photo.blank"))
    else:
        text = visit.voice("photo.sees" if verdict.sees else "photo.other", sees=verdict.sees)
        post = Post(text)
        if bars:
            line = "photo.person" if verdict.kind is Kind.PERSON else "photo.lookalike"
            likeness = visit.voice(line, breed=bars[0].label)
            text = likeness if verdict.kind is Kind.PERSON else joined([text, likeness], " ")
            post = Post(text, (), lambda _: cards.lookalike_card(bars), "alt.lookalike")
    await visit.send(post)


def _dog_post(
    visit: Visit, verdict: Verdict, photo: Image.Image, bars: list[cards.Bar], drawing: Drawing
) -> Post:
    best = verdict.guesses[0]
    text, lines = _opinion(visit, "dog", bars, bars[0].label), []
    # When no breed stands out, one breed's story would pass for the dog's ancestry.
    if best.probability >= _FAIRLY_SURE and (facts := breed_facts().get(best.label)):
        lines = [facts.summary, facts.character]
        text = joined([text, *((Span(line),) for line in [*lines, facts.also_called] if line)])
    focus = verdict.focus if isinstance(verdict, DogVerdict) else None
    return Post(
        text, (), lambda _: cards.dog_card(photo, bars, focus, lines), "alt.dog", [drawing.id]
    )


def houses_and_beasts(voice: Voice) -> Text:
    return joined(
        voice("ask.house", house=house, beasts=", ".join(beasts))
        for house, beasts in HOUSES.items()
    )


def _new_drawing(visit: Visit) -> Drawing:
    """A row with no art: enough for the card to be reported."""
    return Drawing(secrets.token_hex(8), visit.chat.id, visit.sender.key, visit.now)


def _opinion(visit: Visit, subject: str, bars: Sequence[cards.Bar], phrase: Span | str) -> Text:
    best, voice = bars[0], visit.voice
    certainty = "sure" if best.probability >= _SURE else "likely"
    if best.probability < _FAIRLY_SURE:
        certainty = "unsure"
    odds = [(quoted(bar.label), Span(f" {percent(bar.probability)}")) for bar in bars]
    name = quoted(visit.sender.name)
    verdict = voice(f"{subject}.{certainty}", name=name, guess=phrase)
    return joined([verdict, joined(odds, " · ")])


def percent(probability: float) -> str:
    return "<1%" if probability < 0.005 else f"{min(probability, 0.99):.0%}"
